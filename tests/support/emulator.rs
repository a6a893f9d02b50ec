//! Runs the solver and the generator, built for the RP2040, on an emulated Cortex-M0+.

use std::ops::RangeInclusive;
use std::process::Command;
use std::sync::LazyLock;

use huarong_core::klotski::{ANY_BOARD_BYTES, Board, Metric};
use huarong_core::runner::Agent;
use huarong_core::search::{Extent, Outcome, WORD_BYTES};
use object::{Object, ObjectSection, ObjectSymbol, SectionKind};
use rp2040_emu::{Bus, CortexM0Plus};

#[path = "../bare/src/job.rs"]
mod job;

pub use job::{AGENTS, TRACK_LENGTH, digest};

/// The RP2040's, at 125 MHz.
pub const CYCLES_PER_MILLISECOND: u64 = 125_000;
/// What each call is asked for, which is about what the console asks.
pub const WORK: u32 = 200;

/// The slowest layouts known of each kind, in moves and 128 KiB.
pub const SLOWEST: [&str; 6] = [
    "SVCC/SVCC/S.HH/SVSV/.VSV", // two blanks
    ".CCV/SCCV/V..V/VSSV/HHHH", // three or four
    "CCS./CC../SSVS/SSVS/.HH.", // more
    "VCC./VCCS/VSSV/VVVV/SVV.", // unsolvable, with two blanks
    "CC.V/CCVV/.SVS/V.VV/VSVV", // unsolvable, with more
    "..../.CC./SCCS/.SS./HHS.", // the longest pause
];

const RAM_END: u32 = 0x2004_2000;
const BUFFER: u32 = RAM_END - ANY_BOARD_BYTES as u32;
const ANSWER: u32 = BUFFER - size_of::<job::Answer>() as u32;
/// The stack starts below it, aligned.
const JOB: u32 = (ANSWER - size_of::<job::Job>() as u32) & !7;
/// The program returns to this address, which holds nothing.
const EXIT: u32 = 0x2000_0000;
const SP: usize = 13;
const LR: usize = 14;
const PC: usize = 15;

#[derive(Clone, Copy)]
enum Program {
    Solver,
    Generator,
    Runner,
}

static IMAGES: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    let built =
        Command::new("bash").arg(format!("{root}/tests/cross")).status().expect("bash runs");
    assert!(built.success(), "tests/cross builds the bare programs");
    ["huarong-bare", "generate", "runner"].map(|name| {
        std::fs::read(format!("{root}/target/thumbv6m-none-eabi/release/{name}"))
            .expect("it was just built")
    })
});

impl Program {
    fn file(self) -> object::File<'static> {
        object::File::parse(IMAGES[self as usize].as_slice()).expect("the image is an ELF file")
    }
}

fn bytes_of(kind: SectionKind) -> u64 {
    Program::Solver
        .file()
        .sections()
        .filter(|section| section.kind() == kind)
        .map(|section| section.size())
        .sum()
}

/// The size of the solver's machine code.
pub fn code_bytes() -> u64 {
    bytes_of(SectionKind::Text)
}

/// The size of the solver's read-only data.
pub fn table_bytes() -> u64 {
    bytes_of(SectionKind::ReadOnlyData)
}

/// The size of the solver's writable statics.
pub fn static_bytes() -> u64 {
    bytes_of(SectionKind::Data) + bytes_of(SectionKind::UninitializedData)
}

/// What a program found, and what that took.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// The [`digest`] of the path, or of the new level.
    pub digest: u32,
    /// As in the solver's `Progress`.
    pub expanded: u64,
    /// As in the solver's `Progress`.
    pub peak_bytes: usize,
    /// Processor cycles, from RAM.
    pub cycles: u64,
    /// The cycles of the longest call, whether to `new` or to `advance` with [`WORK`].
    pub longest_pause: u64,
    /// The deepest stack, with the solver itself on it but not the path.
    pub stack_bytes: u32,
}

/// Solves a board by `Algorithm::Auto`.
pub fn solve(board: Board, metric: Metric, extent: Extent, budget_bytes: usize) -> Run {
    let mut job = job::Job {
        shapes: [u32::MAX; _],
        is_hint: (extent == Extent::FirstMove).into(),
        ..job_with(metric, budget_bytes)
    };
    board.pieces().for_each(|piece| job.shapes[piece.anchor.index()] = piece.shape as u32);
    run(Program::Solver, &job)
}

/// Makes one level. The outcome is that of solving it, and `Unsolvable` if there is none.
pub fn generate(moves: RangeInclusive<u32>, metric: Metric, seed: u32, budget_bytes: usize) -> Run {
    let moves = moves.into_inner().into();
    run(Program::Generator, &job::Job { moves, seed, ..job_with(metric, budget_bytes) })
}

/// Decides for a fresh runner at a column of a seed's track, in 32 KiB and calls of work 128.
///
/// The outcome's `moves` is the action's index in `Action::ALL`.
pub fn decide(agent: Agent, seed: u32, column: u32, streak_cost: u8) -> Run {
    let agent = AGENTS.iter().position(|&known| known == agent).expect("it is one of AGENTS");
    let runner = [agent as u32, column, streak_cost.into()];
    run(Program::Runner, &job::Job { runner, seed, work: 128, ..job_with(Metric::Move, 32 << 10) })
}

fn job_with(metric: Metric, budget_bytes: usize) -> job::Job {
    let buffer_words = (budget_bytes / WORD_BYTES) as u32;
    job::Job { metric: metric as u32, buffer_words, work: WORK, ..Default::default() }
}

fn run(program: Program, job: &job::Job) -> Run {
    let (program, mut bus, mut core) = (program.file(), Bus::new(), CortexM0Plus::new());
    for section in program.sections().filter(|section| section.address() != 0) {
        let bytes = section.data().expect("a section has its bytes");
        (section.address() as u32..)
            .zip(bytes)
            .for_each(|(address, &byte)| bus.write8(address, byte));
    }
    let job::Job { metric, buffer_words, work, shapes, is_hint, moves, seed, runner } = *job;
    let words =
        [&[metric, buffer_words, work][..], &shapes, &[is_hint], &moves, &[seed], &runner].concat();
    (JOB..).step_by(WORD_BYTES).zip(words).for_each(|(address, word)| bus.write32(address, word));
    let entry = program.entry() as u32 & !1;
    for (register, value) in
        [(0, JOB), (1, BUFFER), (2, ANSWER), (SP, JOB), (LR, EXIT | 1), (PC, entry)]
    {
        core.set_reg(register, value);
    }

    let [search, pause] = ["search", "pause"].map(|name| {
        program.symbol_by_name(name).expect("every program has it").address() as u32 & !1
    });
    let (mut cycles, mut since_pause, mut longest_pause) = (0, 0, 0);
    let (mut stack_top, mut stack_bottom) = (0, JOB);
    while core.reg(PC) != EXIT {
        let address = core.reg(PC);
        if address == search {
            (stack_top, stack_bottom, since_pause) = (core.reg(SP), core.reg(SP), 0);
        } else if address == pause {
            longest_pause = longest_pause.max(since_pause);
            cycles += std::mem::take(&mut since_pause);
        }
        since_pause += u64::from(core.step(&mut bus));
        assert!(!core.is_in_hardfault() && !core.is_halted(), "a fault at {address:#x}");
        stack_bottom = stack_bottom.min(core.reg(SP));
    }

    let [moves, expanded, peak_bytes, digest] = [0, 4, 8, 12].map(|at| bus.read32(ANSWER + at));
    let outcome = match moves {
        job::UNSOLVABLE => Outcome::Unsolvable,
        job::OUT_OF_MEMORY => Outcome::OutOfMemory,
        moves => Outcome::Solved { moves },
    };
    Run {
        outcome,
        digest,
        expanded: expanded.into(),
        peak_bytes: peak_bytes as usize,
        cycles,
        longest_pause,
        stack_bytes: stack_top - stack_bottom,
    }
}
