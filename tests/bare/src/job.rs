//! What the emulator and the program tell each other. Both compile this file.

/// Every field is a word, so both processors lay it out alike.
#[repr(C)]
pub struct Job {
    /// By cell: the index in `Shape::ALL` of the piece anchored there, or more for none.
    pub shapes: [u32; 20],
    /// The index in `Metric::ALL`.
    pub metric: u32,
    pub buffer_words: u32,
    pub is_hint: u32,
}

/// The answer, unless it is the number of moves.
pub const UNSOLVABLE: u32 = u32::MAX;
pub const OUT_OF_MEMORY: u32 = u32::MAX - 1;
