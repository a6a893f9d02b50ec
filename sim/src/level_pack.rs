//! A level file, solved and laid out for the console.

use std::path::Path;

use huarong_core::console::{Pack, PackedLevel};
use huarong_core::klotski::Metric;
use huarong_core::search::Algorithm;

use crate::engine::{Contender, Engine};
use crate::input::{Input, Named};
use crate::options::cores;
use crate::parallel::map_in_order;
use crate::text_file::EncodingOption;

/// The pack, unless the file gave no levels, and what was wrong with the file.
pub fn from_file(path: &Path, encoding: EncodingOption) -> (Option<Vec<u8>>, Input) {
    let (mut input, most) = (Input::default(), Pack::MOST_LEVELS);
    input.add_file(path, encoding, most + 1);
    if input.layouts.len() > most {
        (input.layouts, input.first_fault) = (Vec::new(), None);
        let file = path.display();
        input.report(format!("{file}: the console holds {most} levels, but this file has more"));
    }
    let levels = input.layouts.iter().zip(pars(&input.layouts)).map(|(named, par)| PackedLevel {
        name: named.name.as_deref(),
        layout: named.layout,
        par,
    });
    let levels: Vec<_> = levels.collect();
    let pack = Pack::write(&levels, &mut [0; _]).filter(|_| !levels.is_empty()).map(Vec::from);
    (pack, input)
}

fn pars(layouts: &[Named]) -> Vec<Option<u8>> {
    let solve = |engine: &mut Engine, named: &Named| {
        let auto = Contender::Lent(Algorithm::Auto);
        engine.solve(auto, Metric::Move, named.layout.board()).outcome.moves()
    };
    let mut pars = Vec::new();
    let keep = |moves: Option<u32>| {
        pars.push(moves.map(|moves| moves as u8));
        Ok(())
    };
    map_in_order(layouts, cores(), || Engine::new(None), solve, keep).expect("keeping cannot fail");
    pars
}
