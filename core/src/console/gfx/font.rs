//! The 12-pixel font, as the build script leaves it.

/// The width of the widest glyph, and the number of rows that each has.
pub const GLYPH_SIDE: usize = 12;
/// How far above a line of text an accent may reach.
pub const ABOVE: i32 = 3;
/// The rows that any glyph may use, from the highest.
pub const ROWS: i32 = 18;

/// The character, a byte with the top row and the advance, and the bitmap.
type Entry = [u8; 3 + GLYPH_SIDE * GLYPH_SIDE / 8];

/// Sorted by character, from the space on.
static TABLE: &[Entry] = include_bytes!(concat!(env!("OUT_DIR"), "/font.bin")).as_chunks().0;

/// A box, for the characters that the font lacks.
static MISSING: Entry = {
    let mut entry = [0; _];
    entry[2] = 4 << 4 | 10;
    let mut bit = 0;
    while bit < 10 * GLYPH_SIDE {
        if matches!((bit % GLYPH_SIDE, bit / GLYPH_SIDE), (0 | 8, _) | (0..=8, 0 | 9)) {
            entry[3 + bit / 8] |= 1 << (bit % 8);
        }
        bit += 1;
    }
    entry
};

#[derive(Clone, Copy)]
pub struct Glyph(&'static Entry);

impl Glyph {
    pub fn of(symbol: char) -> Self {
        let index = match symbol {
            ' '..='~' => Some(symbol as usize - ' ' as usize),
            _ => {
                let code = |entry: &Entry| u32::from(u16::from_le_bytes([entry[0], entry[1]]));
                TABLE.binary_search_by_key(&symbol.into(), code).ok()
            }
        };
        Self(index.and_then(|index| TABLE.get(index)).unwrap_or(&MISSING))
    }

    pub fn advance(self) -> i32 {
        (self.0[2] & 0xF).into()
    }

    /// Where the first of the rows lies, from the top of the line.
    pub fn top(self) -> i32 {
        i32::from(self.0[2] >> 4) - ABOVE
    }

    /// The pixels of one row, with the leftmost in the lowest bit.
    pub fn row(self, row: usize) -> u32 {
        let byte = 3 + row * GLYPH_SIDE / 8;
        u32::from(u16::from_le_bytes([self.0[byte], self.0[byte + 1]])) >> (row % 2 * 4) & 0xFFF
    }
}

pub fn width(text: &str) -> i32 {
    text.chars().map(|symbol| Glyph::of(symbol).advance()).sum()
}
