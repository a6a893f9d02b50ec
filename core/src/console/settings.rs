//! The player's choices, and the screen that changes them.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::gfx::{Pen, Scene, rect};
use super::input::{Button, Input, step, wrapped};
use super::sound;
use super::text::{Language, Phrase, Plain};
use super::ui::colours::{MUTED, NIGHT, RULE};
use super::ui::{Entry, Menu, footer, header, icons, keys};

/// How many settings the brightness and the speed have.
pub const NOTCHES: u8 = 5;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    pub language: Language,
    pub has_sound: bool,
    /// From zero, below [`NOTCHES`].
    pub brightness: u8,
    /// Of autoplay. From zero, below [`NOTCHES`].
    pub speed: u8,
    /// The source of all chance.
    seed: u64,
}

impl Settings {
    pub const FIRST: Self = Self {
        language: Language::English,
        has_sound: true,
        brightness: NOTCHES - 1,
        speed: 1,
        seed: 208,
    };

    pub fn is_valid(&self) -> bool {
        self.brightness < NOTCHES && self.speed < NOTCHES
    }

    pub fn switch_language(&mut self) {
        self.language = match self.language {
            Language::English => Language::Chinese,
            Language::Chinese => Language::English,
        };
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A seed that has not been used before.
    pub fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }
}

/// A setting from zero as a row of beads.
pub fn gauge(notch: u8) -> impl super::text::Text {
    Plain(core::fmt::from_fn(move |f| {
        (0..NOTCHES).try_for_each(|bead| f.write_str(if bead <= notch { "●" } else { "○" }))
    }))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Language,
    Sound,
    Brightness,
    Speed,
    Benchmark,
}

/// The screen that the player wants.
pub enum Next {
    Back,
    Benchmark,
}

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

impl SettingsScreen {
    fn entries() -> [Entry<Setting>; 5] {
        [
            Entry::new(Setting::Language, icons::LANGUAGE, "Language 语言", "语言 Language"),
            Entry::new(Setting::Sound, icons::SOUND, "Sound", "声音"),
            Entry::new(Setting::Brightness, icons::BRIGHTNESS, "Brightness", "亮度"),
            Entry::new(Setting::Speed, icons::SPEED, "Autoplay speed", "演示速度"),
            Entry::new(Setting::Benchmark, icons::CHART, "Benchmark", "性能测试"),
        ]
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) -> Option<Next> {
        let entries = Self::entries();
        let (setting, by) = match input {
            Input::Button(Button::B | Button::Y) => return Some(Next::Back),
            Input::Button(Button::Pad(way)) if step(way).x != 0 => {
                (self.menu.selected(&entries), step(way).x)
            }
            _ => (self.menu.input(&entries, input, cx), 0),
        };
        // The pad stops at the ends. A and the mouse have only one way to go, so they go round.
        let turn = |notch: &mut u8| match by {
            0 => *notch = wrapped((*notch).into(), 1, NOTCHES.into()) as u8,
            _ => *notch = notch.saturating_add_signed(by as i8).min(NOTCHES - 1),
        };
        match setting {
            Some(Setting::Language) => cx.settings.switch_language(),
            Some(Setting::Sound) => cx.settings.has_sound ^= true,
            Some(Setting::Brightness) => turn(&mut cx.settings.brightness),
            Some(Setting::Speed) => turn(&mut cx.settings.speed),
            Some(Setting::Benchmark) => return (by == 0).then_some(Next::Benchmark),
            None => return None,
        }
        cx.play(sound::LIFT);
        None
    }

    pub fn draw(&self, scene: &mut Scene, settings: &Settings) {
        header(scene, icons::SETTINGS, Phrase("Settings", "设置"));
        let (area, entries) = (rect(8, 32, 224, 136), &Self::entries()[..]);
        self.menu.draw(scene, area, entries);
        let (menu, rows) = (self.menu, (area, entries));
        menu.draw_value(scene, rows, Setting::Language, Phrase("English", "中文"));
        let sound = if settings.has_sound { Phrase("On", "开") } else { Phrase("Off", "关") };
        menu.draw_value(scene, rows, Setting::Sound, sound);
        menu.draw_value(scene, rows, Setting::Brightness, gauge(settings.brightness));
        menu.draw_value(scene, rows, Setting::Speed, gauge(settings.speed));
        let about = match menu.selected(entries) {
            Some(Setting::Sound) => {
                Phrase("For handhelds that have a buzzer.", "适用于带蜂鸣器的掌机。")
            }
            Some(Setting::Brightness) => {
                Phrase("A dimmer screen makes the battery last longer.", "屏幕越暗，电池越耐用。")
            }
            Some(Setting::Speed) => Phrase(
                "Up and down also change it while autoplay runs.",
                "自动演示时也可按上下键调节。",
            ),
            Some(Setting::Benchmark) => Phrase(
                "Time each of the solver's algorithms in more and less memory.",
                "测量各个求解算法在不同内存下的用时。",
            ),
            _ => Phrase("English, or 中文.", "中文或 English。"),
        };
        scene.plate(rect(8, 176, 224, 40), NIGHT, RULE);
        scene.text(about, rect(16, 180, 208, 32), Pen::centre(MUTED));
        footer(scene, &[keys::SELECT, keys::OK, keys::BACK]);
    }
}
