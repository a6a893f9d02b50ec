//! A column of entries to choose from.

use embedded_graphics::primitives::Rectangle;

use super::colours::{FADED, GOLD, LACQUER, MUTED, PAPER, WHITE};
use super::icons::Icon;
use crate::console::context::Context;
use crate::console::gfx::{Pen, Scene, Target, parts, rect};
use crate::console::input::{Button, Input, step, wrapped};
use crate::console::sound;
use crate::console::text::{Phrase, Text};

const TALLEST_ROW: i32 = 26;

/// One line of a menu, which stands for `action`.
#[derive(Clone, Copy)]
pub struct Entry<A> {
    pub action: A,
    icon: Icon,
    label: Phrase,
    is_enabled: bool,
}

impl<A> Entry<A> {
    pub fn new(action: A, icon: Icon, english: &'static str, chinese: &'static str) -> Self {
        Self { action, icon, label: Phrase(english, chinese), is_enabled: true }
    }

    pub fn only_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// Which entry is selected. The entries are passed in each time, so they are never out of date.
#[derive(Clone, Copy, Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    pub fn selected<A: Copy>(self, entries: &[Entry<A>]) -> Option<A> {
        entries.get(self.selected).map(|entry| entry.action)
    }

    /// The action that the player has chosen, if any.
    pub fn input<A: Copy>(
        &mut self,
        entries: &[Entry<A>],
        input: Input,
        cx: &mut Context,
    ) -> Option<A> {
        match input {
            Input::Button(Button::Pad(way)) | Input::Scroll(way) if step(way).y != 0 => {
                self.selected = wrapped(self.selected, step(way).y, entries.len());
                cx.play(sound::TICK);
            }
            Input::Hover(index) | Input::Pick(index) => self.selected = index,
            _ => {}
        }
        if !matches!(input, Input::Button(Button::A) | Input::Pick(_)) {
            return None;
        }
        let chosen = entries.get(self.selected).filter(|entry| entry.is_enabled);
        cx.play(if chosen.is_some() { sound::LIFT } else { sound::REFUSE });
        chosen.map(|entry| entry.action)
    }

    pub fn draw<A>(self, scene: &mut Scene, area: Rectangle, entries: &[Entry<A>]) {
        for (index, entry) in entries.iter().enumerate() {
            let row = Self::row(area, entries.len(), index);
            let (x, y, width, height) = parts(row);
            if index == self.selected {
                scene.plate(row, LACQUER, GOLD);
            }
            scene.sprite(entry.icon, x + 5, y + (height - 14) / 2);
            let label = rect(x + 24, y + 1, width - 28, height - 1);
            let colour = if index == self.selected { WHITE } else { PAPER };
            scene.text(
                entry.label,
                label,
                Pen::left(if entry.is_enabled { colour } else { FADED }),
            );
            if !entry.is_enabled {
                scene.fill(rect(x + 23, y + height / 2, scene.width_of(entry.label) + 1, 1), FADED);
            }
            scene.target(row, Target::Entry(index));
        }
    }

    /// Writes `value` at the right of the entry for `action`, in the room that its label leaves.
    pub fn draw_value<A: PartialEq>(
        self,
        scene: &mut Scene,
        (area, entries): (Rectangle, &[Entry<A>]),
        action: A,
        value: impl Text,
    ) {
        if let Some(index) = entries.iter().position(|entry| entry.action == action) {
            let (x, y, width, height) = parts(Self::row(area, entries.len(), index));
            let taken = 32 + scene.width_of(entries[index].label);
            let pen = Pen::right(if index == self.selected { GOLD } else { MUTED });
            scene.text(value, rect(x + taken, y + 1, width - taken - 7, height - 1), pen);
        }
    }

    fn row(area: Rectangle, count: usize, index: usize) -> Rectangle {
        let (x, y, width, height) = parts(area);
        let pitch = (height / count.max(1) as i32).min(TALLEST_ROW);
        rect(x, y + (height - pitch * count as i32) / 2 + pitch * index as i32, width, pitch - 1)
    }
}
