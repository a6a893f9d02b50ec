//! What the programs share.

#![no_std]

pub mod job;

use huarong_core::klotski::ANY_BOARD_BYTES;
use huarong_core::search::WORD_BYTES;

pub type Buffer = [u32; ANY_BOARD_BYTES / WORD_BYTES];

/// Where the console would look at its buttons. The emulator times the stretches in between.
#[unsafe(no_mangle)]
#[inline(never)]
pub fn pause() {
    core::hint::black_box(());
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: an undefined instruction only raises a fault, which the emulator reports.
    unsafe { core::arch::asm!("udf #0", options(noreturn)) }
}
