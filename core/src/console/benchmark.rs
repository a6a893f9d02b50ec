//! The memory study, run on the machine in the player's hands.

use core::fmt;

use heapless::Vec;

use super::context::Context;
use super::gfx::{LINE, Pen, Scene, Target, rect};
use super::input::{Button, Input, step, wrapped};
use super::stopwatch::{Solve, Stopwatch};
use super::text::{Phrase, Plain};
use super::ui::colours::{FADED, GOLD, JADE, LACQUER, MUTED, PANEL, PAPER};
use super::ui::{footer, header, icons, keys};
use crate::klotski::{Board, Direction, Klotski, Metric, Path};
use crate::search::{Algorithm, Extent, Outcome, Search, Solver, WORD_BYTES};

const LAYOUTS: [(Phrase, &str); 3] = [
    (Phrase("Classic", "横刀立马"), "VCCV/VCCV/VHHV/VSSV/S..S"),
    (Phrase("The Winding Road", "峰回路转"), "SSSV/CCVV/CCVV/.HHV/.SHH"),
    (Phrase("The Empty Fort", "空城退敌"), "SCCS/SCCS/VSSV/V..V/SHHS"),
];
const BUDGETS_KIB: [usize; 3] = [16, 48, 128];
const CELLS: usize = Algorithm::ALL.len() * BUDGETS_KIB.len();
/// IDA* would otherwise keep a microcontroller busy for many minutes.
const IDA_STATES: u64 = 20_000;
const WORK_BETWEEN_LOOKS: u32 = 256;

#[derive(Default)]
pub struct Benchmark {
    layout: usize,
    /// By algorithm, then by budget.
    results: Vec<Solve, CELLS>,
    pub is_running: bool,
}

impl Benchmark {
    /// Whether the player is done.
    pub fn input(&mut self, input: Input) -> bool {
        match input {
            Input::Button(Button::B) => return !core::mem::take(&mut self.is_running),
            Input::Button(Button::A) => {
                self.results.clear();
                self.is_running = true;
            }
            Input::Button(Button::Pad(way)) if step(way).x != 0 => {
                let layout = wrapped(self.layout, step(way).x, LAYOUTS.len());
                *self = Self { layout, ..Self::default() };
            }
            _ => {}
        }
        false
    }

    /// Runs the next search, all at once, since it borrows only a part of the memory.
    pub fn think(&mut self, cx: &mut Context, stopwatch: &mut dyn Stopwatch) -> Option<Solve> {
        let cell = Some(self.results.len()).filter(|_| self.is_running)?;
        let algorithm = *Algorithm::ALL.get(cell / BUDGETS_KIB.len())?;
        let memory =
            cx.memory.get_mut(..BUDGETS_KIB[cell % BUDGETS_KIB.len()] * 1024 / WORD_BYTES)?;
        let start: Board = LAYOUTS[self.layout].1.parse().ok()?;
        let (mut path, began) = (Path::new(), stopwatch.micros());
        let puzzle = Klotski::new(start, Metric::Move);
        let mut solver = Solver::with(algorithm, puzzle, start, Extent::WholePath, memory);
        let outcome = loop {
            match solver.advance(WORK_BETWEEN_LOOKS, &mut path) {
                Some(outcome) => break outcome,
                None if stopwatch.is_interrupted() => return None,
                None if algorithm == Algorithm::Ida && solver.progress().expanded >= IDA_STATES => {
                    break Outcome::GaveUp;
                }
                None => {}
            }
        };
        let micros = stopwatch.micros().saturating_sub(began);
        let solve = Solve { algorithm, outcome, progress: solver.progress(), micros };
        self.is_running = self.results.push(solve).is_ok() && !self.results.is_full();
        Some(solve)
    }

    pub fn draw(&self, scene: &mut Scene) {
        header(scene, icons::CHART, Phrase("Benchmark", "性能测试"));
        scene.text(LAYOUTS[self.layout].0, rect(40, 27, 160, LINE), Pen::centre(GOLD));
        for (x, way) in [(46, Direction::Left), (194, Direction::Right)] {
            scene.arrowhead((x, 33).into(), way, 6, GOLD);
            scene.target(rect(x - 20, 24, 40, 18), Target::Button(Button::Pad(way)));
        }
        let column = |budget: usize, top, height| rect(56 + 61 * budget as i32, top, 60, height);
        for (budget, kib) in BUDGETS_KIB.into_iter().enumerate() {
            scene.text(
                Plain(format_args!("{kib} KiB")),
                column(budget, 42, LINE),
                Pen::centre(MUTED),
            );
        }
        for (row, algorithm) in Algorithm::ALL.into_iter().enumerate() {
            let top = 56 + 28 * row as i32;
            scene.text(Plain(algorithm.name()), rect(4, top, 51, 27), Pen::left(PAPER));
            for budget in 0..BUDGETS_KIB.len() {
                let (cell, area) = (row * BUDGETS_KIB.len() + budget, column(budget, top, 27));
                let is_next = self.is_running && cell == self.results.len();
                scene.fill(area, if is_next { LACQUER } else { PANEL });
                match self.results.get(cell).map(|solve| (solve, solve.outcome)) {
                    None if is_next => {
                        scene.text(Phrase("running", "运行中"), area, Pen::centre(GOLD))
                    }
                    None => {}
                    Some((_, Outcome::OutOfMemory)) => {
                        scene.text(Phrase("too small", "内存不足"), area, Pen::centre(FADED));
                    }
                    Some((_, Outcome::GaveUp)) => {
                        scene.text(Phrase("too slow", "太慢"), area, Pen::centre(FADED));
                    }
                    Some((solve, _)) => {
                        let bytes = format_args!("{} B", solve.progress.peak_bytes);
                        scene.text(
                            Plain(time(solve.micros)),
                            column(budget, top + 1, LINE),
                            Pen::centre(JADE),
                        );
                        scene.text(
                            Plain(bytes),
                            column(budget, top + 14, LINE),
                            Pen::centre(MUTED),
                        );
                    }
                }
            }
        }
        let b = if self.is_running { keys::CANCEL } else { keys::BACK };
        footer(scene, &[keys::pad("Layout", "布局"), keys::on(Button::A, "Run", "运行"), b]);
    }
}

/// A shell without a clock has no time to show.
fn time(micros: u64) -> impl fmt::Display {
    let micros = u32::try_from(micros).unwrap_or(u32::MAX);
    fmt::from_fn(move |f| match micros {
        0 => f.write_str("- ms"),
        1..10_000 => write!(f, "{}.{:02} ms", micros / 1000, micros / 10 % 100),
        _ => write!(f, "{} ms", micros / 1000),
    })
}
