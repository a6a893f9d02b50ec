//! What each key of the keyboard does.

use huarong_core::console::{Button, Event};
use huarong_core::klotski::Direction;
use winit::keyboard::{Key, ModifiersState, NamedKey};

/// The screen names buttons, so the window's title says which keys they are.
pub const TITLE: &str = "huarong   A: Enter   B: Backspace   X: H   Y: Esc";

pub const HELP: &str = "\
Keys:
  pad  arrows, WASD     A  Enter, Space     B  Backspace, U
  X    H (hint)         Y  Esc, M (menu)    R  redo     N  restart
  Ctrl+C and Ctrl+V copy and paste a layout; Ctrl+Q quits. The mouse works too.";

pub enum Meaning {
    Console(Event),
    Copy,
    Paste,
    Quit,
}

pub fn meaning(key: &Key, modifiers: ModifiersState, wants_letters: bool) -> Option<Meaning> {
    let letter = match key {
        Key::Character(text) => text.chars().next().map(|letter| letter.to_ascii_lowercase()),
        _ => None,
    };
    let press = |button| Meaning::Console(Event::Press(button));
    if modifiers.control_key() || modifiers.super_key() {
        return Some(match letter? {
            'c' => Meaning::Copy,
            'v' => Meaning::Paste,
            'q' => Meaning::Quit,
            'z' if !modifiers.shift_key() => press(Button::B),
            'z' | 'y' => Meaning::Console(Event::Redo),
            _ => return None,
        });
    }
    Some(match (key, letter) {
        (_, Some(letter)) if wants_letters => Meaning::Console(Event::Letter(letter)),
        (Key::Named(NamedKey::ArrowUp), _) | (_, Some('w')) => press(Button::Pad(Direction::Up)),
        (Key::Named(NamedKey::ArrowDown), _) | (_, Some('s')) => {
            press(Button::Pad(Direction::Down))
        }
        (Key::Named(NamedKey::ArrowLeft), _) | (_, Some('a')) => {
            press(Button::Pad(Direction::Left))
        }
        (Key::Named(NamedKey::ArrowRight), _) | (_, Some('d')) => {
            press(Button::Pad(Direction::Right))
        }
        (Key::Named(NamedKey::Enter | NamedKey::Space), _) => press(Button::A),
        (Key::Named(NamedKey::Backspace), _) | (_, Some('u' | 'b')) => press(Button::B),
        (_, Some('h' | 'x')) => press(Button::X),
        (Key::Named(NamedKey::Escape), _) | (_, Some('m' | 'y')) => press(Button::Y),
        (_, Some('r')) => Meaning::Console(Event::Redo),
        (_, Some('n')) => Meaning::Console(Event::Restart),
        _ => return None,
    })
}
