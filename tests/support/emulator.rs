//! Runs the solver, built for the RP2040, on an emulated Cortex-M0+.

use std::process::Command;
use std::sync::LazyLock;

use huarong_core::klotski::{ANY_BOARD_BYTES, Board, Metric};
use huarong_core::search::{Extent, Outcome, WORD_BYTES};
use object::{Object, ObjectSection, ObjectSymbol, SectionKind};
use rp2040_emu::{Bus, CortexM0Plus};

#[path = "../bare/src/job.rs"]
mod job;

const RAM_END: u32 = 0x2004_2000;
const BUFFER: u32 = RAM_END - ANY_BOARD_BYTES as u32;
const JOB: u32 = BUFFER - 128;
/// The program returns to this address, which holds nothing.
const EXIT: u32 = 0x2000_0000;
const SP: usize = 13;
const LR: usize = 14;
const PC: usize = 15;

static IMAGE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    let built =
        Command::new("bash").arg(format!("{root}/tests/cross")).status().expect("bash runs");
    assert!(built.success(), "tests/cross builds the bare program");
    std::fs::read(format!("{root}/target/thumbv6m-none-eabi/release/huarong-bare"))
        .expect("it was just built")
});

fn program() -> object::File<'static> {
    object::File::parse(IMAGE.as_slice()).expect("the image is an ELF file")
}

fn bytes_of(kind: SectionKind) -> u64 {
    program()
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

/// What a solve took.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// Processor cycles, from RAM.
    pub cycles: u64,
    /// The deepest stack, with the solver itself on it but not the path.
    pub stack_bytes: u32,
}

/// Solves a board by `Algorithm::Auto`.
pub fn solve(board: Board, metric: Metric, extent: Extent, budget_bytes: usize) -> Run {
    let (program, mut bus, mut core) = (program(), Bus::new(), CortexM0Plus::new());
    for section in program.sections().filter(|section| section.address() != 0) {
        let bytes = section.data().expect("a section has its bytes");
        (section.address() as u32..)
            .zip(bytes)
            .for_each(|(address, &byte)| bus.write8(address, byte));
    }
    let mut job = job::Job {
        shapes: [u32::MAX; _],
        metric: metric as u32,
        buffer_words: (budget_bytes / WORD_BYTES) as u32,
        is_hint: (extent == Extent::FirstMove).into(),
    };
    board.pieces().for_each(|piece| job.shapes[piece.anchor.index()] = piece.shape as u32);
    let words = job.shapes.into_iter().chain([job.metric, job.buffer_words, job.is_hint]);
    (JOB..).step_by(WORD_BYTES).zip(words).for_each(|(address, word)| bus.write32(address, word));
    for (register, value) in
        [(0, JOB), (1, BUFFER), (SP, JOB), (LR, EXIT | 1), (PC, program.entry() as u32 & !1)]
    {
        core.set_reg(register, value);
    }

    let search =
        program.symbol_by_name("search").expect("the program has `search`").address() as u32 & !1;
    let (mut cycles, mut stack_top, mut stack_bottom) = (0, 0, JOB);
    while core.reg(PC) != EXIT {
        let address = core.reg(PC);
        if address == search {
            (stack_top, stack_bottom) = (core.reg(SP), core.reg(SP));
        }
        let taken = core.step(&mut bus);
        assert!(
            !core.is_in_hardfault() && !core.is_halted(),
            "the solver faulted at {address:#x} on {board}"
        );
        cycles += u64::from(taken);
        stack_bottom = stack_bottom.min(core.reg(SP));
    }
    let outcome = match core.reg(0) {
        job::UNSOLVABLE => Outcome::Unsolvable,
        job::OUT_OF_MEMORY => Outcome::OutOfMemory,
        moves => Outcome::Solved { moves },
    };
    Run { outcome, cycles, stack_bytes: stack_top - stack_bottom }
}
