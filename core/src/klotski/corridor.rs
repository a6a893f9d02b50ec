//! The lower bound for boards with five blanks or more.
//!
//! The square sweeps a corridor on its way out, and every piece that stands in it has to move at
//! least once. So the bound is the fewest pieces in any corridor, plus the square's own moves.

use super::geometry::{COLUMNS, Cells, EXIT, FOLDED_SQUARES, Metric, Shape, folded_index};
use super::key::{self, table};

const MOST: usize = 5;

/// By the square's anchor: the column in which it leaves each row, for every corridor that does
/// not contain another. Folded anchors only.
const fn descents(square: usize) -> &'static [&'static [usize]] {
    match square {
        0 => &[&[0, 0, 0], &[0, 0, 1], &[0, 1, 1], &[1, 1, 1], &[2, 2, 2]],
        1 => &[&[0, 0, 0], &[1, 1, 1], &[2, 2, 2]],
        4 => &[&[0, 0], &[0, 1], &[1, 1]],
        5 => &[&[1, 1]],
        8 => &[&[0], &[1]],
        9 => &[&[1]],
        12 => &[&[]],
        _ => &[],
    }
}

/// The cells that the square sweeps if it goes down in these columns and then to the exit.
const fn swept(mut square: usize, columns: &[usize]) -> Cells {
    let (mut cells, mut row) = (0, 0);
    loop {
        cells |= Shape::Square.cover(1 << square);
        let column = if row < columns.len() { columns[row] } else { EXIT % COLUMNS };
        if square % COLUMNS < column {
            square += 1;
        } else if square % COLUMNS > column {
            square -= 1;
        } else if row < columns.len() {
            (square, row) = (square + COLUMNS, row + 1);
        } else {
            return cells;
        }
    }
}

/// By folded square and slot: the corridors that the piece stands in, one bit each.
static STANDS_IN: [[u8; 64]; 7] = table!(|row: 7| [0; 64] => table!(|slot: 64| 0 => {
    let (square, mut corridors, mut index) = (FOLDED_SQUARES[row], 0, 0);
    while index < descents(square).len() {
        if let Some((shape, anchor)) = key::piece_in(slot)
            && shape.cover(1 << anchor) & swept(square, descents(square)[index]) != 0
        {
            corridors |= 1 << index;
        }
        index += 1;
    }
    corridors
}));

/// By folded square and corridor: the slots that stand in it.
static BLOCKERS: [[u64; MOST]; 7] = table!(|row: 7| [0; MOST] => {
    table!(|index: MOST| 0 => {
        let (mut slots, mut slot) = (0, 0);
        while slot < 64 {
            slots |= (STANDS_IN[row][slot] as u64 >> index & 1) << slot;
            slot += 1;
        }
        slots
    })
});

/// The corridors of one board.
pub struct Corridors {
    stands_in: &'static [u8; 64],
    /// Those with the fewest pieces, and those with one more.
    clearest: u8,
    runners_up: u8,
    /// The slots that stand in any of the clearest.
    in_clearest: u64,
    bound: u32,
}

impl Corridors {
    /// `None` unless the board is folded and unsolved.
    #[inline(always)]
    pub fn of(key: u64, blank_count: u32, metric: Metric) -> Option<Self> {
        let square = key::square(key);
        let stands_in = STANDS_IN.get(folded_index(square))?;
        let blockers = &BLOCKERS[folded_index(square)][..descents(square).len()];
        let mut counts = [0; MOST];
        let mut fewest = u32::MAX;
        for (count, slots) in counts.iter_mut().zip(blockers) {
            *count = (key & slots).count_ones();
            fewest = fewest.min(*count);
        }
        let bound = fewest.checked_add(own_moves(square, blank_count, metric))?;
        let mut corridors = Self { stands_in, clearest: 0, runners_up: 0, in_clearest: 0, bound };
        for (index, (count, &slots)) in counts.into_iter().zip(blockers).enumerate() {
            corridors.clearest |= u8::from(count == fewest) << index;
            corridors.runners_up |= u8::from(count == fewest + 1) << index;
            corridors.in_clearest |= slots & u64::from(count == fewest).wrapping_neg();
        }
        Some(corridors)
    }

    /// The slots from which a move may have the wanted detour. The bound falls only if a piece
    /// leaves one of the clearest corridors, and rises only if it enters them all.
    #[inline(always)]
    pub fn candidates(&self, wanted: Option<u32>) -> u64 {
        match wanted {
            Some(0) => self.in_clearest,
            Some(2) => !self.in_clearest,
            _ => !0,
        }
    }

    #[inline(always)]
    pub fn bound(&self) -> u32 {
        self.bound
    }

    /// One more than the change in the bound when a piece goes from one slot to another.
    #[inline(always)]
    pub fn detour(&self, from: usize, to: usize) -> u32 {
        let (before, after) = (self.stands_in[from], self.stands_in[to]);
        let (left, entered) = (before & !after, after & !before);
        let falls = self.clearest & left != 0;
        let holds = self.clearest & !entered | self.runners_up & left != 0;
        2 - u32::from(falls) - u32::from(holds)
    }
}

/// The fewest moves that the square itself needs. Each cell of a move takes two blanks.
#[inline(always)]
fn own_moves(square: usize, blank_count: u32, metric: Metric) -> u32 {
    let down = (EXIT / COLUMNS - square / COLUMNS) as u32;
    let across = (square % COLUMNS).abs_diff(EXIT % COLUMNS) as u32;
    // No distance is over twice the reach, which spares the Cortex-M0+ a division.
    let moves_for = |cells: u32| u32::from(cells > 0) + u32::from(cells > blank_count / 2);
    match metric {
        Metric::Move => moves_for(down + across),
        Metric::Slide => moves_for(down) + across,
        Metric::Step => down + across,
    }
}
