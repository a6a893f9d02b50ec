//! The small pictures that screens share.

use crate::console::gfx::{Sprite, sprite};

pub type Icon = &'static Sprite;

pub static PLAY: Icon = sprite!("icons/play", 14 x 14);
pub static PAUSE: Icon = sprite!("icons/pause", 14 x 14);
pub static KLOTSKI: Icon = sprite!("icons/klotski", 14 x 14);
pub static LEVELS: Icon = sprite!("icons/levels", 14 x 14);
pub static MINE: Icon = sprite!("icons/mine", 14 x 14);
pub static FILE: Icon = sprite!("icons/file", 14 x 14);
pub static DICE: Icon = sprite!("icons/dice", 14 x 14);
pub static CODE: Icon = sprite!("icons/code", 14 x 14);
pub static EDIT: Icon = sprite!("icons/edit", 14 x 14);
pub static HELP: Icon = sprite!("icons/help", 14 x 14);
pub static SETTINGS: Icon = sprite!("icons/settings", 14 x 14);
pub static LANGUAGE: Icon = sprite!("icons/language", 14 x 14);
pub static REDO: Icon = sprite!("icons/redo", 14 x 14);
pub static RESTART: Icon = sprite!("icons/restart", 14 x 14);
pub static AUTOPLAY: Icon = sprite!("icons/autoplay", 14 x 14);
pub static HOME: Icon = sprite!("icons/home", 14 x 14);
pub static SAVE: Icon = sprite!("icons/save", 14 x 14);
pub static MIRROR: Icon = sprite!("icons/mirror", 14 x 14);
pub static CLEAR: Icon = sprite!("icons/clear", 14 x 14);
pub static SOUND: Icon = sprite!("icons/sound", 14 x 14);
pub static BRIGHTNESS: Icon = sprite!("icons/brightness", 14 x 14);
pub static SPEED: Icon = sprite!("icons/speed", 14 x 14);
pub static CHART: Icon = sprite!("icons/chart", 14 x 14);
pub static RIVER: Icon = sprite!("icons/river", 14 x 14);
pub static RUNNER: Icon = sprite!("icons/runner", 14 x 14);
pub static GRAPH: Icon = sprite!("icons/graph", 14 x 14);
pub static ENDLESS: Icon = sprite!("icons/endless", 14 x 14);
pub static HARD: Icon = sprite!("icons/hard", 14 x 14);
pub static AGENT: Icon = sprite!("icons/agent", 14 x 14);
pub static CONQUEST: Icon = sprite!("icons/conquest", 14 x 14);
pub static BANNER: Icon = sprite!("icons/banner", 14 x 14);
pub static LAYERS: Icon = sprite!("icons/layers", 14 x 14);
pub static MAP: Icon = sprite!("icons/map", 14 x 14);

pub static STAR: Icon = sprite!("ui/star", 11 x 11);
pub static NO_STAR: Icon = sprite!("ui/star-empty", 11 x 11);
pub static BIG_STAR: Icon = sprite!("ui/big-star", 23 x 23);
pub static NO_BIG_STAR: Icon = sprite!("ui/big-star-empty", 23 x 23);
pub static SEAL: Icon = sprite!("ui/seal", 22 x 22);
pub static LANTERN: Icon = sprite!("ui/lantern", 11 x 13);
pub static PAD: Icon = sprite!("ui/pad", 11 x 11);
