//! A level file, solved and laid out for the console.

use std::path::Path;

use huarong_core::console::{Pack, PackedLevel};
use huarong_core::klotski::Metric;
use huarong_core::search::Algorithm;

use crate::engine::{Contender, Engine};
use crate::input::Input;
use crate::text_file::EncodingOption;

/// The pack, unless the file gave no levels, and what was wrong with the file.
pub fn from_file(path: &Path, encoding: EncodingOption) -> (Option<Vec<u8>>, Input) {
    let mut input = Input::default();
    input.add_file(path, encoding);
    if input.layouts.len() > Pack::MOST_LEVELS {
        let (file, most) = (path.display(), Pack::MOST_LEVELS);
        let count = std::mem::take(&mut input.layouts).len();
        input.first_fault = None;
        input.report(format!("{file}: the console holds {most} levels, but this file has {count}"));
    }
    let mut engine = Engine::new(None);
    let levels = input.layouts.iter().map(|named| {
        let auto = Contender::Lent(Algorithm::Auto);
        let moves = engine.solve(auto, Metric::Move, named.layout.board()).outcome.moves();
        let par = moves.map(|moves| moves as u8);
        PackedLevel { name: named.name.as_deref(), layout: named.layout, par }
    });
    let levels: Vec<_> = levels.collect();
    let pack = Pack::write(&levels, &mut [0; _]).filter(|_| !levels.is_empty()).map(Vec::from);
    (pack, input)
}
