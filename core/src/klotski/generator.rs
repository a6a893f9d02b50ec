//! New levels of a chosen difficulty.
//!
//! Hard layouts are too rare to find by solving random ones. So the generator takes the mixes with
//! two blanks in random order, lists each one's boards by optimum, and samples those in range.

use core::ops::{ControlFlow, RangeInclusive};

use fastrand::Rng;
use heapless::Vec;

use super::{Board, Metric, Mix, MixRanking, Optima, Shape};
use crate::search::Full;

/// A level and its optimum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Generated {
    /// The start.
    pub board: Board,
    /// The length of its shortest solution.
    pub moves: u32,
}

/// Makes levels with two blanks whose optimum is in a range. It needs a buffer of 48 KiB.
///
/// No two are the same or mirror images. The same seed gives the same levels on any processor, in
/// any buffer that is large enough, however the work is divided.
///
/// ```
/// use huarong_core::klotski::{Generator, Metric};
///
/// let mut buffer = [0; 12 * 1024];
/// let mut levels = [None; 1];
/// let mut generator = Generator::new(40..=50, Metric::Move, 7, &mut buffer);
/// while generator.advance(1000, &mut levels)? {}
/// assert!((40..=50).contains(&levels[0].unwrap().moves));
/// # Ok::<(), huarong_core::search::Full>(())
/// ```
pub struct Generator<'m> {
    moves: RangeInclusive<u32>,
    metric: Metric,
    seed: u64,
    /// There is at most one for each count of the two kinds of domino.
    untried: Vec<Mix, 36>,
    /// The search of the present mix, or the idle buffer.
    optima: Result<Optima<'m>, &'m mut [u32]>,
    /// The next mix's ranking, while it is being built in the idle buffer.
    ranking: Option<MixRanking>,
    /// How many mixes have had a board in range, and whether the present one is among them.
    fruitful: usize,
    is_fruitful: bool,
}

impl<'m> Generator<'m> {
    /// Prepares to make the levels of a seed.
    pub fn new(
        moves: RangeInclusive<u32>,
        metric: Metric,
        seed: u64,
        buffer: &'m mut [u32],
    ) -> Self {
        let is_promising = |&mix: &Mix| mix.blanks() == 2 && deepest(mix, metric) >= *moves.start();
        let mut untried: Vec<Mix, _> = Mix::all().filter(is_promising).collect();
        untried.sort_unstable_by_key(|mix| lot(seed, mix.example()));
        Self {
            moves,
            metric,
            seed,
            untried,
            optima: Err(buffer),
            ranking: None,
            fruitful: 0,
            is_fruitful: false,
        }
    }

    /// Does about `work` more states' worth of work. Returns whether any is left.
    ///
    /// Pass the same `levels`, all `None` at first, each time. At the end they are all filled,
    /// unless there are no more such levels. Fails if the buffer is too small.
    pub fn advance(&mut self, work: u32, levels: &mut [Option<Generated>]) -> Result<bool, Full> {
        let Ok(optima) = &mut self.optima else {
            return self.start_mix(levels);
        };
        let is_running = optima.advance(work, |board, moves| {
            if self.moves.contains(&moves) {
                self.is_fruitful = true;
                keep_lowest_lots(levels, self.seed, Generated { board, moves });
            }
        });
        if !is_running || optima.progress().at_least > *self.moves.end() {
            self.fruitful += usize::from(core::mem::take(&mut self.is_fruitful));
            self.optima = Err(self.take_buffer());
        }
        Ok(true)
    }

    /// The optimum that the search of the present mix has come to. It stops at the range's end.
    pub fn depth(&self) -> u32 {
        self.optima.as_ref().map_or(0, |optima| optima.progress().at_least)
    }

    /// Ends the search and gives the buffer back.
    pub fn release(mut self) -> &'m mut [u32] {
        self.take_buffer()
    }

    fn take_buffer(&mut self) -> &'m mut [u32] {
        core::mem::replace(&mut self.optima, Err(&mut []))
            .map_or_else(|buffer| buffer, Optima::release)
    }

    /// One level needs one mix that has any; more levels draw on as many mixes, for variety.
    fn start_mix(&mut self, levels: &mut [Option<Generated>]) -> Result<bool, Full> {
        let Some(&mix) = self.untried.last().filter(|_| self.fruitful < levels.len()) else {
            levels.sort_unstable_by_key(|level| {
                level.map_or((true, 0), |level| (false, lot(self.seed, level.board)))
            });
            return Ok(false);
        };
        let buffer = self.take_buffer();
        let ranking = match MixRanking::in_parts(mix, Optima::SCOPE, buffer, self.ranking.take()) {
            ControlFlow::Continue(ranking) => {
                (self.optima, self.ranking) = (Err(buffer), Some(ranking));
                return Ok(true);
            }
            ControlFlow::Break(ranking) => ranking,
        };
        self.optima = Optima::with_ranking(mix, self.metric, ranking, buffer);
        self.optima.as_ref().map_err(|_| Full)?;
        self.untried.pop();
        Ok(true)
    }
}

/// The greatest optimum among the boards of a mix with two blanks, from the census. Most mixes have
/// no hard level, and searching them to find that out would take most of the time.
fn deepest(mix: Mix, metric: Metric) -> u32 {
    // By metric, horizontal dominoes and vertical dominoes.
    const DEEPEST: [[&[u8]; 8]; 3] = [
        [
            &[22, 26, 34, 36, 44, 19, 7],
            &[31, 40, 47, 75, 93, 28, 0],
            &[40, 51, 65, 138, 17, 4],
            &[45, 62, 135, 17, 1],
            &[56, 97, 77, 6],
            &[56, 8, 0],
            &[53, 2],
            &[],
        ],
        [
            &[27, 32, 40, 44, 50, 21, 7],
            &[35, 46, 56, 82, 101, 33, 0],
            &[47, 58, 75, 150, 18, 4],
            &[51, 69, 145, 18, 1],
            &[61, 109, 81, 6],
            &[58, 10, 0],
            &[55, 2],
            &[],
        ],
        [
            &[35, 43, 50, 53, 63, 26, 7],
            &[46, 57, 73, 100, 126, 39, 0],
            &[61, 69, 90, 179, 20, 5],
            &[66, 87, 178, 22, 1],
            &[80, 138, 107, 7],
            &[77, 12, 0],
            &[73, 2],
            &[],
        ],
    ];
    let [across, down] =
        [Shape::Horizontal, Shape::Vertical].map(|shape| mix.count(shape) as usize);
    DEEPEST[metric as usize][across].get(down).copied().unwrap_or(0).into()
}

/// A board's number in the lottery of a seed. Unlike a stream of draws, it does not depend on the
/// order in which boards are met.
// Inlined into the two sorts, it would take 40 KiB of flash.
#[inline(never)]
fn lot(seed: u64, board: Board) -> u64 {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ board.key()).u64(..)
}

/// `levels` is a heap whose top is the first to give way: an empty place, or the highest lot.
fn keep_lowest_lots(levels: &mut [Option<Generated>], seed: u64, mut new: Generated) {
    let lot_of = |level: Option<Generated>| level.map_or(u64::MAX, |level| lot(seed, level.board));
    if Rng::with_seed(lot(seed, new.board)).bool() {
        new.board = new.board.mirrored();
    }
    let (own, mut at) = (lot(seed, new.board), 0);
    if levels.first().is_none_or(|&top| lot_of(top) <= own) {
        return;
    }
    while let Some(child) =
        (2 * at + 1..levels.len().min(2 * at + 3)).max_by_key(|&child| lot_of(levels[child]))
        && lot_of(levels[child]) > own
    {
        (levels[at], at) = (levels[child], child);
    }
    levels[at] = Some(new);
}
