//! Seeded mutations of good input, for every reader.
//!
//! `FUZZ_SCALE=100 FUZZ_SEED=7 cargo test --test fuzz` runs a hundred times as many, and others.

mod binary;
mod text;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use huarong_core::console::{Button, Console, Event, STRIP_PIXELS};

fn setting(name: &str) -> u64 {
    std::env::var(name).map_or(1, |value| value.parse().expect(name))
}

/// Checks `cases` inputs, of which `check` must say that it has accepted some.
fn fuzz<T: Debug>(
    cases: u64,
    mut input: impl FnMut(&mut Rng) -> T,
    mut check: impl FnMut(&T, &mut Rng) -> bool,
) {
    let (cases, mut accepted) = (cases * setting("FUZZ_SCALE"), 0);
    for case in 0..cases {
        let mut rng = Rng::with_seed(setting("FUZZ_SEED") << 32 | case);
        let input = input(&mut rng);
        let checked = catch_unwind(AssertUnwindSafe(|| check(&input, &mut rng)));
        accepted += u64::from(checked.unwrap_or_else(|_| panic!("case {case}: {input:?}")));
    }
    assert!(accepted > cases / 50, "only {accepted} of {cases} got past the reader");
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.usize(..items.len())]
}

/// A few changes, most of them small. `words` are what the format gives a meaning.
fn mutated(sample: &[u8], words: &[impl AsRef<[u8]> + Copy], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..pick(&[1, 1, 1, 2, 2, 3, 8], rng) {
        let at = rng.usize(..=bytes.len());
        let mut span = |lengths: &[usize]| at..bytes.len().min(at + pick(lengths, rng));
        let (one, short, long) = (span(&[1]), span(&[0, 0, 1, 1, 2, 4]), span(&[1, 5, 30, 200]));
        match rng.u8(..10) {
            0..4 => _ = bytes.splice(short, pick(words, rng).as_ref().iter().copied()),
            4 => bytes[one].iter_mut().for_each(|byte| *byte ^= 1 << rng.u8(..8)),
            5 => bytes[one]
                .iter_mut()
                .for_each(|byte| *byte = byte.wrapping_add_signed(rng.i8(-3..4))),
            6 => bytes[one].fill(*rng.choice(sample).unwrap_or(&0)),
            7 => bytes[one].fill(rng.u8(..)),
            8 => _ = bytes.drain(long),
            _ => {
                let (copy, to) = (bytes[long].to_vec(), rng.usize(..=bytes.len()));
                bytes.splice(to..to, copy);
            }
        }
    }
    bytes
}

/// Presses the buttons that are named and then any, and draws after each.
fn play_on(console: &mut Console, first: &str, presses: usize, rng: &mut Rng) {
    let mut strip = [0; STRIP_PIXELS];
    let others = std::iter::repeat_with(|| Button::ALL[pick(&[0, 1, 2, 3, 4, 4, 5, 6, 6, 7], rng)]);
    for button in huarong_tests::buttons(first).chain(others.take(presses)) {
        while console.next_strip(&mut strip).is_some() {}
        console.status();
        console.handle(Event::Press(button));
        console.handle(Event::Release(button));
        for _ in 0..2 {
            console.think(2000);
            console.tick(300);
        }
    }
}
