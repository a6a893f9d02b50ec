//! Work on several threads, results in order.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Applies `work` to each item, with one `scratch` for each thread, and hands the results to
/// `deliver` in the order of the items. Stops at the first error from `deliver`.
pub fn map_in_order<T: Sync, S, R: Send>(
    items: &[T],
    threads: usize,
    scratch: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &T) -> R + Sync,
    deliver: impl FnMut(R) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    let next_item = AtomicUsize::new(0);
    let delivery = Mutex::new((deliver, 0, BTreeMap::new()));
    let worker = || -> anyhow::Result<()> {
        let mut scratch = scratch();
        loop {
            let index = next_item.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else {
                return Ok(());
            };
            let result = work(&mut scratch, item);
            // Whoever finishes the item that is due delivers, so a slow reader slows every thread.
            let (deliver, due, early) = &mut *delivery.lock().expect("no worker panics");
            early.insert(index, result);
            while let Some(result) = early.remove(due) {
                deliver(result).inspect_err(|_| next_item.store(items.len(), Ordering::Relaxed))?;
                *due += 1;
            }
        }
    };
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads.min(items.len())).map(|_| scope.spawn(worker)).collect();
        let own = worker();
        helpers
            .into_iter()
            .map(|helper| helper.join().expect("no worker panics"))
            .fold(own, Result::and)
    })
}
