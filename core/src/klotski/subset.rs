//! Numbers the 16-bit sets of one size in ascending order, with two table look-ups.
//!
//! The sets that lie within the low `n` bits come first, so one table serves every `n`.
//! The build script compiles this file too, so it depends on nothing else in the crate.

/// The largest set that can be ranked. The complement of any larger one is within reach.
pub const MAX_SIZE: u32 = 8;

/// How many smaller bytes have as many bits set.
static LOW_RANK: [u8; 256] = {
    let (mut ranks, mut seen) = ([0; 256], [0; 9]);
    let mut byte = 0;
    while byte < ranks.len() {
        let size = byte.count_ones() as usize;
        ranks[byte] = seen[size];
        seen[size] += 1;
        byte += 1;
    }
    ranks
};

/// By size less one: how many sets of that size have a smaller high byte.
static HIGH_RANK: [[u16; 256]; MAX_SIZE as usize] = {
    let mut ranks = [[0; 256]; MAX_SIZE as usize];
    let mut size = 1;
    while size <= MAX_SIZE {
        let (mut byte, mut before) = (0, 0);
        while byte < 256 {
            ranks[size as usize - 1][byte] = before;
            if let Some(low_size) = size.checked_sub(byte.count_ones()) {
                before += count(8, low_size) as u16;
            }
            byte += 1;
        }
        size += 1;
    }
    ranks
};

/// The number of ways to choose `size` out of `from`.
pub const fn count(from: u32, size: u32) -> u32 {
    let (mut ways, mut chosen) = (1, 0);
    while chosen < size {
        ways = ways * from.saturating_sub(chosen) / (chosen + 1);
        chosen += 1;
    }
    ways
}

/// How many smaller sets there are of `size` members, which is how many `set` has.
#[inline(always)]
pub const fn rank(set: u16, size: u32) -> usize {
    // The empty set wraps to another size's row, and every row starts with zero.
    let high_rank = &HIGH_RANK[(size.wrapping_sub(1) % MAX_SIZE) as usize];
    let [low, high] = set.to_le_bytes();
    high_rank[high as usize] as usize + LOW_RANK[low as usize] as usize
}

/// The bytes in order of their number of bits, then of their value.
static BY_SIZE: [u8; 256] = {
    let (mut bytes, mut byte) = ([0; 256], 0);
    while byte < bytes.len() {
        bytes[FIRST_OF_SIZE[byte.count_ones() as usize] + LOW_RANK[byte] as usize] = byte as u8;
        byte += 1;
    }
    bytes
};

const FIRST_OF_SIZE: [usize; 9] = [0, 1, 9, 37, 93, 163, 219, 247, 255];

/// The set of `size` members that has this rank.
#[inline(always)]
pub fn unrank(rank: usize, size: u32) -> u16 {
    if size == 0 {
        return 0;
    }
    // A high byte that no set has shares its rank with the next that some set has.
    let high_rank = &HIGH_RANK[((size - 1) % MAX_SIZE) as usize];
    let is_before = |&first: &u16| usize::from(first) <= rank;
    let high = if is_before(&high_rank[1]) { high_rank.partition_point(is_before) - 1 } else { 0 };
    let low_size = size.saturating_sub(high.count_ones()).min(8) as usize;
    let low = BY_SIZE[(FIRST_OF_SIZE[low_size] + rank - usize::from(high_rank[high])) % 256];
    u16::from_le_bytes([low, high as u8])
}
