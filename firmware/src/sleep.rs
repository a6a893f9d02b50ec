//! Waiting with the processor stopped.

use core::pin::pin;
use core::sync::atomic::{AtomicBool, Ordering};
use core::task::{Context, Poll, RawWaker, RawWakerVTable, Waker};

static IS_WOKEN: AtomicBool = AtomicBool::new(false);
static WAKER: RawWakerVTable =
    RawWakerVTable::new(|data| RawWaker::new(data, &WAKER), wake, wake, |_| {});

fn wake(_: *const ()) {
    IS_WOKEN.store(true, Ordering::Relaxed);
}

/// Runs a future to its end. There is only ever one, so it needs no executor.
pub fn wait<T>(future: impl Future<Output = T>) -> T {
    // SAFETY: the table's functions ignore the pointer, and touch nothing but an atomic.
    #[allow(unsafe_code)]
    let waker = unsafe { Waker::new(core::ptr::null(), &WAKER) };
    let mut future = pin!(future);
    loop {
        IS_WOKEN.store(false, Ordering::Relaxed);
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
            return output;
        }
        // An interrupt counts as an event even if it comes between the test and the wait.
        while !IS_WOKEN.load(Ordering::Relaxed) {
            cortex_m::asm::wfe();
        }
    }
}
