//! What a puzzle tells the searches that keep no keys.

use core::ops::ControlFlow;

use super::Puzzle;

/// A puzzle whose states can be numbered without gaps.
pub trait Ranked: Puzzle {
    /// The numbering.
    type Ranking: Ranking;

    /// Numbers all the states that `start` can reach; goals may be left out.
    ///
    /// A ranking that needs tables builds them at the front of `buffer`, and is `None` if they do
    /// not fit.
    fn ranking(&self, start: Self::State, buffer: &mut [u32]) -> Option<Self::Ranking>;

    /// Builds the [`ranking`](Self::ranking) a part at a time. Override it if the whole takes long.
    ///
    /// `so_far` is `None` at first, and then what the last call continued with.
    fn ranking_in_parts(
        &self,
        start: Self::State,
        buffer: &mut [u32],
        _so_far: Option<Self::Ranking>,
    ) -> ControlFlow<Option<Self::Ranking>, Self::Ranking> {
        ControlFlow::Break(self.ranking(start, buffer))
    }

    /// Whether the lower bound rules out enough states to pay for expanding the others up to
    /// three times, which is what it costs to use it without keys.
    fn has_strong_bound(&self) -> bool {
        false
    }
}

/// Maps keys to the numbers below [`count`](Self::count), and back.
///
/// `index` is always the part of the buffer that the ranking took when it was built.
pub trait Ranking {
    /// How many numbers there are.
    fn count(&self) -> u32;

    /// How many words of the buffer the ranking took.
    fn index_words(&self) -> usize {
        0
    }

    /// The number of a key, whatever its note.
    fn rank(&self, index: &[u32], key: u64) -> u32;

    /// [`rank`](Self::rank) for a run of keys. Override it to share work between similar ones.
    fn ranker(&self, index: &[u32]) -> impl FnMut(u64) -> u32 {
        move |key| self.rank(index, key)
    }

    /// The key that has a number.
    fn unrank(&self, index: &[u32], rank: u32) -> u64;

    /// [`unrank`](Self::unrank) for a run of numbers. Override it to share work between close ones.
    fn unranker(&self, index: &[u32]) -> impl FnMut(u32) -> u64 {
        move |rank| self.unrank(index, rank)
    }
}
