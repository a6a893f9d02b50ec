//! The loop: time and buttons in; pixels, tones and saves out; sleep in between.

use embassy_futures::select::select;
use embassy_rp::spi::Instance;
use embassy_time::{Duration, Instant, Timer};
use huarong_core::console::{
    Console, Event, MEMORY_WORDS, Pack, PackError, Stopwatch, Store, Topic,
};

use crate::buzzer::Buzzer;
use crate::fault::{Guard, Trust};
use crate::flash::{SaveFlash, pack_bytes};
use crate::panel::Strips;
use crate::power::Backlight;
use crate::sleep::wait;
use crate::{Battery, Board, Buttons, Panel};

/// A few milliseconds' worth, between looks at the buttons.
const WORK_AT_ONCE: u32 = 128;

struct Shell<'s, T: Instance + 'static> {
    console: &'s mut Console<'static>,
    store: &'s mut Store<SaveFlash>,
    panel: Panel<T>,
    backlight: Backlight,
    buttons: Buttons,
    buzzer: Option<Buzzer>,
    battery: Option<Battery>,
    guard: Guard,
    /// The moment up to which the console has been told the time.
    told: Instant,
    /// Whether something has happened since the log last said "settled".
    is_stirred: bool,
}

/// Runs the console on a board.
pub fn run<T: Instance>(board: Board<T>) -> ! {
    let (guard, trust) = Guard::start(board.watchdog);
    defmt::info!(
        "huarong {=str} on {=str}, trusting {}",
        env!("CARGO_PKG_VERSION"),
        board.name,
        trust
    );
    let mut shell = Shell {
        console: &mut Console::new(memory()),
        store: &mut Store::new(SaveFlash::new(board.flash)),
        panel: board.panel,
        backlight: Backlight::new(board.backlight),
        buttons: board.buttons,
        buzzer: board.buzzer.map(Buzzer::new),
        battery: board.battery,
        guard,
        told: Instant::now(),
        is_stirred: true,
    };
    // Loading takes up the time that the panel needs after its reset.
    shell.load(trust);
    shell.play()
}

/// Not on the stack, where making it would take room for two.
#[allow(unsafe_code)]
fn memory() -> &'static mut [u32; MEMORY_WORDS] {
    static mut MEMORY: [u32; MEMORY_WORDS] = [0; _];
    let memory = &raw mut MEMORY;
    // SAFETY: `run` calls this once, never returns, and takes peripherals that exist only once.
    unsafe { &mut *memory }
}

impl<T: Instance> Shell<'_, T> {
    fn load(&mut self, trust: Trust) {
        if trust == Trust::Nothing {
            return self.console.notify(Topic::SaveLeftOut, "");
        }
        self.load_save(trust);
        match Pack::read(pack_bytes()).inspect_err(|error| defmt::info!("level pack: {}", error)) {
            Ok(pack) => self.console.set_pack(pack),
            Err(PackError::Absent) => {}
            Err(PackError::Damaged) => self.console.notify(Topic::DamagedPack, ""),
            Err(PackError::Newer) => self.console.notify(Topic::NewerPack, ""),
        }
    }

    #[inline(never)]
    fn load_save(&mut self, trust: Trust) {
        let loaded = match trust {
            Trust::Everything => wait(self.store.load(self.console)),
            _ => wait(self.store.load_without_games(self.console)),
        };
        if loaded.is_err() {
            self.console.notify(Topic::CannotSave, "");
        } else if trust == Trust::NotTheGame {
            self.console.notify(Topic::GameLeftOut, "");
        }
    }

    /// Not inlined, so that the strips take no stack while the save is loading.
    #[inline(never)]
    fn play(&mut self) -> ! {
        let strips = &mut [[0; _]; _];
        self.read_battery();
        self.panel.start(self.console, strips);
        loop {
            self.turn(strips);
        }
    }

    fn turn(&mut self, strips: &mut Strips) {
        self.guard.feed();
        let frame = Duration::from_millis(self.console.frame_ms().unwrap_or(0).into());
        if self.told.elapsed() >= frame || self.buttons.has_news() {
            self.take_input();
            self.read_battery();
            self.panel.show(self.console, strips);
        }
        self.backlight.update(self.console.brightness_percent());
        self.buzzer.iter_mut().for_each(|buzzer| buzzer.update(self.console.take_tune()));

        if self.console.is_thinking() || self.console.is_moving() {
            self.backlight.note_activity();
        }
        if !self.console.is_settled() {
            self.is_stirred = true;
        } else if core::mem::take(&mut self.is_stirred) {
            defmt::info!("settled on {=str}", self.console.screen_name());
        }

        if self.console.is_thinking() {
            self.think();
        } else if self.console.is_save_due() {
            self.save();
        } else if self.backlight.is_time_to_sleep() {
            self.sleep();
        } else {
            self.rest();
        }
    }

    fn take_input(&mut self) {
        let ms = self.told.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
        self.told += Duration::from_millis(ms.into());
        self.console.tick(ms);
        self.buttons.poll(|event| {
            if let Event::Press(button) = event {
                defmt::info!("pressed {}", button);
                self.is_stirred = true;
            }
            self.backlight.note_activity();
            self.console.handle(event);
        });
    }

    fn read_battery(&mut self) {
        if let Some(percent) = self.battery.as_mut().and_then(Battery::poll) {
            self.console.set_battery(percent);
        }
    }

    #[inline(never)]
    fn think(&mut self) {
        let stopwatch = &mut Clock { guard: &mut self.guard, buttons: &self.buttons };
        if let Some(solve) = self.console.think_timed(WORK_AT_ONCE, stopwatch) {
            defmt::info!(
                "search {=str}: {=str}, {=u64} states, {=usize} bytes, {=u64} us",
                solve.algorithm.name(),
                solve.outcome.name(),
                solve.progress.expanded,
                solve.progress.peak_bytes,
                solve.micros
            );
        }
    }

    #[inline(never)]
    fn save(&mut self) {
        if self.buttons.latched_during(|| wait(self.store.save(self.console))).is_ok() {
            defmt::info!("saved");
        } else {
            defmt::error!("the flash cannot be written");
            self.console.notify(Topic::CannotSave, "");
        }
    }

    /// Stops the processor until something is due or a button changes.
    fn rest(&mut self) {
        let console =
            self.console.patience_ms().map(|ms| self.told + Duration::from_millis(ms.into()));
        if console.is_none() {
            self.guard.vouch();
        }
        let note_end = self.buzzer.as_ref().and_then(|buzzer| buzzer.deadline);
        let deadlines = [console, note_end, self.buttons.deadline()].into_iter().flatten();
        let deadline = deadlines.fold(self.backlight.deadline(), Instant::min);
        self.guard.resting(|| _ = wait(select(Timer::at(deadline), self.buttons.changed())));
    }

    /// The press that wakes the screen does nothing else, since the player could not see it.
    fn sleep(&mut self) {
        defmt::info!("asleep");
        self.backlight.set(0);
        self.buttons.latched_during(|| self.panel.set_awake(false));
        if !self.buttons.has_news() {
            self.guard.resting(|| wait(self.buttons.changed()));
        }
        self.buttons.poll(|event| {
            if matches!(event, Event::Release(_)) {
                self.console.handle(event);
            }
        });
        self.panel.set_awake(true);
        self.backlight.note_activity();
        self.is_stirred = true;
    }
}

struct Clock<'s> {
    guard: &'s mut Guard,
    buttons: &'s Buttons,
}

impl Stopwatch for Clock<'_> {
    fn micros(&mut self) -> u64 {
        Instant::now().as_micros()
    }

    fn is_interrupted(&mut self) -> bool {
        self.guard.feed();
        self.buttons.has_news()
    }
}
