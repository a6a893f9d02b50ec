//! What the buzzer plays. The tunes keep to the pentatonic scale.

/// A tone for the shell to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// Its pitch.
    pub hertz: u16,
    /// Its length.
    pub ms: u16,
}

pub type Tune = &'static [Note];

const fn note(hertz: u16, ms: u16) -> Note {
    Note { hertz, ms }
}

pub const TICK: Tune = &[note(1568, 8)];
pub const LIFT: Tune = &[note(784, 20), note(1047, 25)];
pub const MOVE: Tune = &[note(523, 25)];
pub const REFUSE: Tune = &[note(196, 60)];
pub const HINT: Tune = &[note(1319, 40), note(1760, 60)];
pub const LOSE: Tune = &[note(392, 140), note(330, 140), note(262, 320)];
pub const WIN: Tune = &[
    note(523, 110),
    note(587, 110),
    note(659, 110),
    note(784, 220),
    note(659, 110),
    note(880, 110),
    note(1047, 400),
];
