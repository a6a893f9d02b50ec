//! Every fault ends in a restart, and restarts in a row leave out more and more of the save.

use cortex_m_rt::{ExceptionFrame, exception};
use embassy_rp::peripherals::WATCHDOG;
use embassy_rp::watchdog::Watchdog;
use embassy_rp::{Peri, pac};
use embassy_time::Duration;

/// Longer than erasing the whole save usually takes.
const PATIENCE: Duration = Duration::from_secs(3);
/// The watchdog's scratch registers outlive a restart, and are zero when the power comes on.
const STARTS: usize = 0;
/// Time for a probe to fetch the last message.
const LAST_WORDS_CYCLES: u32 = 2_500_000;

/// How much of the flash to trust.
#[derive(Clone, Copy, PartialEq, Eq, defmt::Format)]
pub enum Trust {
    Everything,
    NotTheGame,
    Nothing,
}

pub struct Guard(Watchdog);

impl Guard {
    /// Counts this start as a failure until [`vouch`](Self::vouch).
    pub fn start(watchdog: Peri<'static, WATCHDOG>) -> (Self, Trust) {
        fence_off_stack();
        let mut watchdog = Watchdog::new(watchdog);
        if pac::WATCHDOG.reason().read().timer() {
            defmt::warn!("restarted by the watchdog: a hang, a stack overflow, or a new UF2");
        }
        let failures = watchdog.get_scratch(STARTS);
        watchdog.set_scratch(STARTS, failures.saturating_add(1));
        watchdog.pause_on_debug(true);
        watchdog.start(PATIENCE);
        let trust = match failures {
            0..2 => Trust::Everything,
            2..4 => Trust::NotTheGame,
            4.. => Trust::Nothing,
        };
        (Self(watchdog), trust)
    }

    /// The console has done all that the save asked of it, and waits for the player.
    pub fn vouch(&mut self) {
        self.0.set_scratch(STARTS, 0);
    }

    pub fn feed(&mut self) {
        self.0.feed(PATIENCE);
    }

    /// For a wait that may rightly go on for ever.
    pub fn resting(&mut self, rest: impl FnOnce()) {
        self.0.stop();
        rest();
        self.0.start(PATIENCE);
    }
}

/// Makes the addresses just below the stack fault. The processor then has no stack for the fault's
/// handler either, so it locks up, and the watchdog restarts it.
#[allow(unsafe_code)]
fn fence_off_stack() {
    const BELOW_RAM: u32 = 0x1F00_0000;
    const VALID: u32 = 1 << 4;
    const NO_ACCESS_16_MIB: u32 = 1 << 28 | 23 << 1 | 1;
    const ENABLED_OVER_DEFAULT_MAP: u32 = 0b101;
    // SAFETY: nothing else uses the MPU, and nothing lies in that region.
    unsafe {
        let mpu = &*cortex_m::peripheral::MPU::PTR;
        mpu.rbar.write(BELOW_RAM | VALID);
        mpu.rasr.write(NO_ACCESS_16_MIB);
        mpu.ctrl.write(ENABLED_OVER_DEFAULT_MAP);
    }
}

fn restart() -> ! {
    cortex_m::interrupt::disable();
    cortex_m::asm::delay(LAST_WORDS_CYCLES);
    pac::WATCHDOG.ctrl().write(|control| control.set_trigger(true));
    loop {
        cortex_m::asm::nop();
    }
}

#[panic_handler]
fn panic(panic: &core::panic::PanicInfo) -> ! {
    let (file, line) = panic.location().map_or(("?", 0), |place| (place.file(), place.line()));
    defmt::error!("panic at {=str}:{=u32}", file, line);
    restart()
}

// SAFETY: the handler reads the frame and never returns, so it breaks no critical section.
#[allow(unsafe_code)]
#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    defmt::error!("hard fault at {=u32:#010x}", frame.pc());
    restart()
}
