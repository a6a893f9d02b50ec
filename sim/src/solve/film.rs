//! `solve --gif`.

use std::path::Path;

use huarong_core::console::Replay;
use huarong_core::klotski::Board;

use crate::handheld::blank_panel;
use crate::input::Named;
use crate::recording::{Recording, SHORTEST_FRAME_MS};

const OPENING_MS: u32 = 1000;
const BETWEEN_MOVES_MS: u32 = 200;
const FRAME_MS: u32 = 2 * SHORTEST_FRAME_MS;

/// `solution` is empty if there is none.
pub fn make(file: &Path, named: &Named, solution: &[Board]) -> anyhow::Result<()> {
    let length = solution.len().checked_sub(1).map(|moves| moves as u16);
    let (mut replay, mut panel) =
        (Replay::new(named.name.as_deref(), named.layout, length), blank_panel());
    let Ok(_) = replay.draw(&mut panel);
    let mut recording = Recording::start(file, &panel)?;
    recording.wait(OPENING_MS);
    for &board in solution.iter().skip(1) {
        replay.play(board);
        let mut is_moving = true;
        while is_moving {
            is_moving = replay.tick(FRAME_MS);
            let Ok(_) = replay.draw(&mut panel);
            recording.show(&panel)?;
            recording.wait(FRAME_MS);
        }
        recording.wait(BETWEEN_MOVES_MS);
    }
    recording.finish()
}
