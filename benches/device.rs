//! The firmware's response times, in emulated time at 125 MHz with the panel's wire time.
//! The emulator is exact, so one run is enough. `--profile` also lists where the cycles go.

use huarong_core::conquest::MAPS;
use huarong_core::console::{Button, Pack, PackedLevel};
use huarong_core::klotski::{Form, Layout, SHORT_CODE_DIGITS};
use huarong_tests::device::{Board, Device};
use huarong_tests::flash::{fullest_save, late_conquest};
use huarong_tests::{buttons, random};
use huarong_uf2::{PACK, SAVE};

/// The slowest that we have found: see docs/performance.md.
const SLOWEST_WITH_TWO_BLANKS: &str = "SVCC/SVCC/S.HH/SVSV/.VSV";
const SLOWEST: &str = "CCS./CC../SSVS/SSVS/.HH.";

/// From home, through every kind of screen.
const TOUR: &str =
    "A ^A B vA >>> <<< A v A < A Y vvvv A ^ A B A B B Y ^^ A A X Y B B ^^ A v A B B B ^^ A";

struct Bench {
    device: Device,
    is_profiling: bool,
}

impl Bench {
    fn new() -> Self {
        let is_profiling = std::env::args().any(|argument| argument == "--profile");
        Self { device: Device::new(Board::Picosystem), is_profiling }
    }

    fn report(
        &mut self,
        what: &str,
        limit_ms: Option<f64>,
        measure: impl FnOnce(&mut Device) -> f64,
    ) {
        if self.is_profiling {
            self.device.profile();
        }
        let ms = measure(&mut self.device);
        let limit = limit_ms
            .map(|limit| format!("{} {limit}", if ms <= limit { "within" } else { "OVER" }));
        println!("{what:<58} {ms:>8.1} ms  {}", limit.unwrap_or_default());
        if self.is_profiling {
            for (cycles, name) in self.device.profile().into_iter().take(25) {
                println!("    {:>8.2} ms  {name:.120}", cycles as f64 / 125_000.0);
            }
        }
    }

    /// From home with no game in progress, up to the last press of "Enter a code".
    fn type_code(&mut self, layout: &str) {
        let code =
            layout.parse::<Layout>().expect("it is valid").written(Form::ShortCode).to_string();
        let mut key = 0;
        self.device.switch_on().press_all("A vvv A");
        for digit in code.bytes() {
            let next =
                SHORT_CODE_DIGITS.iter().position(|&known| known == digit).expect("it is one");
            let (across, down) = ((next + 8 - key % 8) % 8, (next / 8 + 4 - key / 8) % 4);
            self.device.press_all(&(">".repeat(across) + &"v".repeat(down) + "A"));
            key = next;
        }
    }
}

fn boot(device: &mut Device) -> f64 {
    let start = device.now;
    device.switch_on().now - start
}

/// From the contact's closing to the last pixel of all that follows.
fn response(device: &mut Device, button: Button) -> f64 {
    let start = device.now;
    device.press(button).look().changed_at - start
}

/// From the contact's closing to the last pixel of the first frame.
fn first_frame(device: &mut Device, button: Button) -> f64 {
    let (start, sweeps) = (device.now, device.sweeps.len());
    device.press(button).sweeps.get(sweeps).map_or(0.0, |sweep| sweep.1 - start)
}

/// The longest wait for the menu to open or close, which redraws the whole screen, at many moments
/// of a search.
fn while_thinking(device: &mut Device) -> f64 {
    // The spinner is in the panel, and turns by itself, so only the rest counts.
    let rest = |device: &mut Device| -> Vec<u16> {
        device.pixels().chunks(240).flat_map(|row| &row[..172]).copied().collect()
    };
    let mut worst = 0.0_f64;
    for _ in 0..40 {
        let (start, mut shown) = (device.wait(61.0).now, rest(device));
        device.set(Button::Y, true).wait(15.0);
        for _ in 0..50 {
            let now = rest(device.wait(0.5));
            if now != shown {
                (shown, worst) = (now, worst.max(device.now - start));
            }
        }
        device.set(Button::Y, false);
    }
    assert!(!device.log.iter().any(|line| line.starts_with("search")), "it still thinks");
    worst
}

/// Each part gives the most stack that it has seen in use.
fn klotski() -> u32 {
    let mut bench = Bench::new();
    bench.report("reset to the first screen, empty save", Some(600.0), boot);
    bench.report("press to the changed pixels, worst of a tour", Some(33.0), |device| {
        buttons(TOUR).map(|button| first_frame(device, button)).fold(0.0, f64::max)
    });

    let mut bench = Bench::new();
    let level =
        |board| PackedLevel {
            name: Some("马谡失街亭"), layout: Layout::from(board), par: Some(1)
        };
    let levels: Vec<_> = random::boards(1).take(Pack::MOST_LEVELS).map(level).collect();
    bench.device.put(PACK.start, Pack::write(&levels, &mut [0; _]).expect("they fit"));
    bench.device.put(SAVE.start, &fullest_save());
    bench.report("the same, with the fullest save and 1,000 levels", Some(600.0), boot);
    bench.report("press to the changed pixels, the same", Some(33.0), |device| {
        let tour = buttons("B B YA Y vvvA B vA ^ < < A B");
        tour.map(|button| first_frame(device.wait(1200.0), button)).fold(0.0, f64::max)
    });
    let stack_bytes = bench.device.look().stack_bytes;

    let mut bench = Bench::new();
    bench.type_code("classic");
    bench.device.press(Button::A);
    bench.report("X to the hint, 横刀立马", Some(100.0), |device| response(device, Button::X));
    let mut periods = Vec::new();
    bench.report("a frame of a sliding piece, worst of 81 moves", Some(16.7), |device| {
        let mut worst = 0.0_f64;
        for left in (0..81).rev() {
            let first = device.frames.len();
            let frames = &device.press(Button::X).frames[first..];
            // The last move ends in a whole new screen.
            let slide = frames.iter().take(frames.len() - usize::from(left == 0));
            worst = slide.fold(worst, |worst, (woke, drawn)| worst.max(drawn - woke));
            periods.extend(frames.array_windows().map(|[frame, next]| next.0 - frame.0));
            device.press(Button::X);
        }
        worst
    });
    periods.sort_by(f64::total_cmp);
    bench.report("from one such frame to the next, median", Some(16.7), |_| {
        periods[periods.len() / 2]
    });

    for (what, layout, limit) in
        [("two blanks", SLOWEST_WITH_TWO_BLANKS, 1000.0), ("any", SLOWEST, 10_000.0)]
    {
        let mut bench = Bench::new();
        bench.type_code(layout);
        // Opening a layout starts the search for its par, which is the same search as the hint's.
        bench.report(
            &format!("opening the slowest layout to its hint: {what}"),
            Some(limit),
            |device| {
                let start = device.now;
                device.hold(Button::A, 30.0).press(Button::X).look().changed_at - start
            },
        );
        println!(
            "    {}",
            bench.device.log.iter().rfind(|line| line.starts_with("search")).expect("it is logged")
        );
    }

    let mut bench = Bench::new();
    bench.type_code(SLOWEST);
    bench.device.hold(Button::A, 60.0);
    bench.report("press to the changed pixels, while thinking", Some(33.0), while_thinking);

    for (row, name) in ["easy", "medium", "hard", "master"].into_iter().enumerate() {
        let mut bench = Bench::new();
        bench.device.switch_on().press_all("A vvA").press_all(&"v".repeat(row));
        bench.report(&format!("a new puzzle: {name}"), None, |device| response(device, Button::A));
    }

    stack_bytes
}

fn river() -> u32 {
    let mut bench = Bench::new();
    bench.device.switch_on();
    bench.report("river: press to the changed pixels, largest level", Some(33.0), |device| {
        let tour = buttons("vA vA B ^A ^A >> v> A B X X Y ^^A B Y vvvA B");
        tour.map(|button| first_frame(device, button)).fold(0.0, f64::max)
    });
    bench.device.look().stack_bytes
}

fn runner() -> u32 {
    let mut runner = Bench::new();
    runner.device.switch_on();
    runner.report("runner: press to the changed pixels, in its menus", Some(33.0), |device| {
        buttons("vvA ^A B v").map(|button| first_frame(device, button)).fold(0.0, f64::max)
    });
    runner.report("runner: dealing a race", None, |device| response(device, Button::A));
    for (agent, buttons) in [("optimal", "Y vvA"), ("mcts", "Y vvvA ^A")] {
        let what = format!("runner: from frame to frame under {agent}, mean");
        runner.report(&what, Some(33.3), |device| {
            let first = device.press_all(buttons).wait(100.0).sweeps.len();
            4000.0 / (device.wait(4000.0).sweeps.len() - first) as f64
        });
    }

    runner.device.look().stack_bytes
}

fn conquest() -> u32 {
    let mut stack_bytes = 0;
    for (place, (name, map)) in MAPS.iter().enumerate() {
        let mut bench = Bench::new();
        let setup = format!("vvvA ^A B vA v{} ^ A ^>v< A Y ^^A >> A Y B B", ">".repeat(place));
        bench.device.switch_on();
        bench.report(&format!("{name}: press to the changed pixels"), Some(33.0), |device| {
            buttons(&setup).map(|button| first_frame(device, button)).fold(0.0, f64::max)
        });
        bench.report(
            &format!("{name}: X to the advice, worst of 3 turns"),
            Some(1000.0),
            |device| {
                let mut turn = || (response(device, Button::X), device.press(Button::X)).0;
                (0..3).map(|_| turn()).fold(0.0, f64::max)
            },
        );
        bench.report(&format!("{name}: an order, to its first frame"), Some(33.0), |device| {
            first_frame(device, Button::A)
        });
        bench.report(
            &format!("{name}: press to the changed pixels, while thinking"),
            Some(33.0),
            |device| {
                let wait = |pause: u32| {
                    device.hold(Button::X, f64::from(pause) * 37.0);
                    let (start, before) = (device.now, device.pixels());
                    device.set(Button::Y, true).wait(5.0);
                    // The footer is the last part to be sent.
                    while device.wait(0.5).pixels()[230 * 240..] == before[230 * 240..] {}
                    let waited = device.now - start;
                    device.set(Button::Y, false).wait(30.0).press_all("B");
                    waited
                };
                (5..9).map(wait).fold(0.0, f64::max)
            },
        );
        bench.device.put(SAVE.start, &late_conquest(**map));
        bench.report(&format!("{name}: reset to a game in its last turn"), Some(600.0), boot);
        bench.report(&format!("{name}: an undo in that turn"), Some(33.0), |device| {
            first_frame(device, Button::B)
        });
        stack_bytes = stack_bytes.max(bench.device.look().stack_bytes);
    }

    stack_bytes
}

/// The names of games among the arguments choose those alone.
fn main() {
    let parts = [
        ("klotski", klotski as fn() -> u32),
        ("river", river),
        ("runner", runner),
        ("conquest", conquest),
    ];
    let is_named = |name| std::env::args().any(|argument| argument == name);
    let wants_all = !parts.iter().any(|&(name, _)| is_named(name));
    let stacks =
        parts.iter().filter(|&&(name, _)| wants_all || is_named(name)).map(|(_, part)| part());
    println!("deepest stack {} B", stacks.max().unwrap_or(0));
    let image = &Bench::new().device.firmware.image;
    println!(
        "flash {} B, RAM {} B and a stack of {} B",
        image.flash_bytes, image.static_bytes, image.stack_bytes
    );
}
