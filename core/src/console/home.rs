//! The first screen.

use heapless::Vec;

use super::context::Context;
use super::gfx::{Scene, rect, sprite};
use super::input::Input;
use super::klotski::Cartridge;
use super::text::{Phrase, Plain};
use super::ui::{Entry, Menu, footer, icons, keys};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue,
    Klotski,
    Settings,
    Language,
}

#[derive(Default)]
pub struct Home {
    menu: Menu,
}

impl Home {
    fn entries(klotski: &Cartridge) -> Vec<Entry<Choice>, 4> {
        let resume = Entry::new(Choice::Continue, icons::PLAY, "Continue", "继续");
        let always = [
            Entry::new(Choice::Klotski, icons::KLOTSKI, "Klotski", "华容道"),
            Entry::new(Choice::Settings, icons::SETTINGS, "Settings", "设置"),
            Entry::new(Choice::Language, icons::LANGUAGE, "中文", "English"),
        ];
        klotski.unfinished().map(|_| resume).into_iter().chain(always).collect()
    }

    pub fn input(&mut self, input: Input, klotski: &Cartridge, cx: &mut Context) -> Option<Choice> {
        self.menu.input(&Self::entries(klotski), input, cx)
    }

    pub fn draw(&self, scene: &mut Scene, klotski: &Cartridge, cx: &Context) {
        scene.sprite(sprite!("ui/home", 240 x 112), 0, 0);
        let (area, entries) = (rect(10, 114, 220, 108), &Self::entries(klotski)[..]);
        self.menu.draw(scene, area, entries);
        if let Some(title) = klotski.unfinished() {
            self.menu.draw_value(scene, (area, entries), Choice::Continue, title);
        }
        let (solved, all) = Cartridge::solved(&cx.results);
        let count = format_args!("{solved}/{all}");
        let progress = Phrase("{} solved", "已过 {}").with(Plain(count));
        self.menu.draw_value(scene, (area, entries), Choice::Klotski, progress);
        footer(scene, &[keys::SELECT, keys::OK]);
    }
}
