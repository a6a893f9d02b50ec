//! Numbers the boards of one mix without gaps.
//!
//! A board is a *skeleton*, the square and the dominoes, and a choice of which open cells hold
//! soldiers. Every skeleton of a mix leaves as many cells open, so the rank is the skeleton's
//! number times the number of choices, plus the choice's. A mix has a few thousand skeletons at
//! most. They are listed in the lent buffer, in 16 bits each, by *group*: the square's place and
//! the *outer* dominoes, the rarer kind, which a table look-up numbers.
//!
//! ```text
//! | for each group, its first skeleton | for each skeleton, its inner dominoes |
//! ```

use core::hint::select_unpredictable;
use core::ops::{ControlFlow, Range};

use super::geometry::{Cells, EXIT, Shape};
use super::squeeze::{gather, scatter};
use super::{Mix, key, subset, two_blanks};
use crate::search::Ranking;

/// Which boards of a mix get a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// One of each pair of mirror images, and none that is solved.
    FoldedUnsolved,
    Folded,
    Everything,
}

impl Scope {
    fn squares(self) -> &'static [u8] {
        match self {
            Self::FoldedUnsolved => &SQUARES[..UNSOLVED_SQUARES],
            Self::Folded => &SQUARES[..=UNSOLVED_SQUARES],
            Self::Everything => &SQUARES,
        }
    }
}

/// The square's anchors in the order of their groups. Each scope has the first so many.
/// A two-bit search scans in this order, and ends sooner if it starts near the exit.
const SQUARES: [u8; 12] = [12, 9, 8, 5, 4, 1, 0, EXIT as u8, 2, 6, 10, 14];
const UNSOLVED_SQUARES: usize = 7;
const SQUARE_ORDER: [u8; 16] = [6, 5, 8, 0, 4, 3, 9, 0, 2, 1, 10, 0, 0, 7, 11, 0];

/// The numbering of the boards that have one [`Mix`] of pieces.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct MixRanking {
    /// Whether the search keys are those of `two_blanks`, and not the boards' own.
    is_packed: bool,
    outer: Shape,
    /// How many of the [`SQUARES`] have their skeletons listed.
    listed: u8,
    outer_count: u32,
    groups_per_square: usize,
    groups: usize,
    skeletons: usize,
    /// How many halvings it takes to search the largest group.
    steps: u32,
    /// Whether the blanks are fewer than the soldiers, and so the ones to be ranked.
    ranks_blanks: bool,
    chosen: u32,
    choices: u32,
}

impl MixRanking {
    pub(super) fn new(mix: Mix, scope: Scope, buffer: &mut [u32]) -> Option<Self> {
        let mut so_far = None;
        loop {
            match Self::in_parts(mix, scope, buffer, so_far) {
                ControlFlow::Continue(ranking) => so_far = Some(ranking),
                ControlFlow::Break(ranking) => return ranking,
            }
        }
    }

    /// Lists the skeletons round one more place of the square.
    #[inline(never)]
    pub(super) fn in_parts(
        mix: Mix,
        scope: Scope,
        buffer: &mut [u32],
        so_far: Option<Self>,
    ) -> ControlFlow<Option<Self>, Self> {
        let mut ranking = so_far.unwrap_or_else(|| Self::unlisted(mix, scope));
        let Some((firsts, inners)) =
            bytemuck::must_cast_slice_mut(buffer).split_at_mut_checked(ranking.groups + 1)
        else {
            return ControlFlow::Break(None);
        };
        if so_far.is_none() {
            firsts.fill(0_u16);
            return ControlFlow::Continue(ranking);
        }
        if let Some(&square) = scope.squares().get(usize::from(ranking.listed)) {
            // A board whose square is on the left is folded already.
            let takes_all = scope == Scope::Everything || square % 4 == 0;
            mix.skeletons(square.into(), ranking.outer, &mut |skeleton| {
                if takes_all || key::folded(skeleton) == skeleton {
                    let (group, inner) = ranking.group_and_inner(skeleton);
                    firsts[group + 1] += 1;
                    inners.get_mut(ranking.skeletons).into_iter().for_each(|place| *place = inner);
                    ranking.skeletons += 1;
                }
            });
            ranking.listed += 1;
            return ControlFlow::Continue(ranking);
        }
        ranking.steps = firsts.iter().max().map_or(0, |most| most.next_power_of_two().ilog2());
        (1..firsts.len()).for_each(|group| firsts[group] += firsts[group - 1]);
        ControlFlow::Break((ranking.skeletons <= inners.len()).then_some(ranking))
    }

    fn unlisted(mix: Mix, scope: Scope) -> Self {
        let (soldiers, blanks) = (mix.count(Shape::Soldier), mix.blanks());
        let has_fewer_verticals = mix.count(Shape::Vertical) < mix.count(Shape::Horizontal);
        let outer = if has_fewer_verticals { Shape::Vertical } else { Shape::Horizontal };
        let groups_per_square = subset::count(16, mix.count(outer)) as usize;
        Self {
            is_packed: blanks == 2 && scope != Scope::Everything,
            outer,
            listed: 0,
            outer_count: mix.count(outer),
            groups_per_square,
            groups: scope.squares().len() * groups_per_square,
            skeletons: 0,
            steps: 0,
            ranks_blanks: blanks < soldiers,
            chosen: soldiers.min(blanks),
            choices: subset::count(soldiers + blanks, soldiers.min(blanks)),
        }
    }

    #[inline(always)]
    fn group_and_inner(&self, key: u64) -> (usize, u16) {
        let (horizontals, verticals) = (code(key, Shape::Horizontal), code(key, Shape::Vertical));
        let (outer, inner) = if self.outer == Shape::Vertical {
            (verticals, horizontals)
        } else {
            (horizontals, verticals)
        };
        let square = usize::from(SQUARE_ORDER[key::square(key)]);
        (square * self.groups_per_square + subset::rank(outer, self.outer_count), inner)
    }

    #[inline(always)]
    fn lists<'i>(&self, index: &'i [u32]) -> (&'i [u16], &'i [u16]) {
        bytemuck::must_cast_slice(index).split_at_checked(self.groups + 1).unwrap_or_default()
    }

    /// The number of a key's skeleton.
    #[inline(always)]
    fn number(&self, index: &[u32], key: u64) -> u32 {
        let (firsts, inners) = self.lists(index);
        let (group, inner) = self.group_and_inner(key);
        let Some(&[first, end]) = firsts.get(group..group + 2) else {
            return 0;
        };
        // The number of steps is fixed, so that there is no branch to mispredict.
        let (mut skeleton, mut size) = (usize::from(first), usize::from(end.wrapping_sub(first)));
        for _ in 0..self.steps {
            let half = size / 2;
            let Some(&middle) = inners.get(skeleton + half) else {
                return 0;
            };
            skeleton = select_unpredictable(middle <= inner, skeleton + half, skeleton);
            size -= half;
        }
        skeleton as u32
    }

    /// The key, without soldiers, of the skeleton that has a number.
    #[inline(always)]
    fn skeleton(&self, index: &[u32], number: usize) -> u64 {
        let (firsts, inners) = self.lists(index);
        let group = firsts.partition_point(|&first| usize::from(first) <= number).saturating_sub(1);
        let (Some(&square), Some(&inner)) =
            (SQUARES.get(group / self.groups_per_square), inners.get(number))
        else {
            return 0;
        };
        key::piece(Shape::Square, square.into())
            | decode(subset::unrank(group % self.groups_per_square, self.outer_count), self.outer)
            | decode(inner, self.outer.turned())
    }

    /// The ranks of the solved boards, in the scope [`Scope::Folded`].
    pub(super) fn solved(&self, index: &[u32]) -> Range<u32> {
        let first = self.lists(index).0.get(UNSOLVED_SQUARES * self.groups_per_square);
        first.map_or(0, |&first| u32::from(first) * self.choices)..self.count()
    }
}

impl Ranking for MixRanking {
    fn count(&self) -> u32 {
        self.skeletons as u32 * self.choices
    }

    fn index_words(&self) -> usize {
        (self.groups + 1 + self.skeletons).div_ceil(2)
    }

    fn rank(&self, index: &[u32], key: u64) -> u32 {
        self.ranker(index)(key)
    }

    /// A parent's soldier moves come one after another, and all have its skeleton.
    #[inline(always)]
    fn ranker(&self, index: &[u32]) -> impl FnMut(u64) -> u32 {
        const SKELETON: u64 = !0 << key::first_slot(Shape::Vertical);
        let (mut skeleton, mut first_rank, mut open) = (!0, 0, 0);
        #[inline(always)]
        move |key| {
            let key = if self.is_packed { two_blanks::unpack_folded(key) } else { key };
            if key & SKELETON != skeleton {
                skeleton = key & SKELETON;
                (first_rank, open) = (self.number(index, key) * self.choices, key::open_cells(key));
            }
            let soldiers = key::anchors(key, Shape::Soldier);
            let choice = gather(if self.ranks_blanks { !soldiers } else { soldiers }, open);
            first_rank + subset::rank(choice, self.chosen) as u32
        }
    }

    fn unrank(&self, index: &[u32], rank: u32) -> u64 {
        self.unranker(index)(rank)
    }

    /// Close ranks have one skeleton, which takes two divisions and two searches to find.
    #[inline(always)]
    fn unranker(&self, index: &[u32]) -> impl FnMut(u32) -> u64 {
        let (mut ranks, mut skeleton, mut open) = (0..0, 0, 0);
        move |rank| {
            if !ranks.contains(&rank) {
                let number = rank / self.choices;
                ranks = number * self.choices..(number + 1) * self.choices;
                skeleton = self.skeleton(index, number as usize);
                open = key::open_cells(skeleton);
            }
            let chosen = scatter(subset::unrank((rank - ranks.start) as usize, self.chosen), open);
            let soldiers = if self.ranks_blanks { open ^ chosen } else { chosen };
            let key = skeleton | key::pieces(Shape::Soldier, soldiers);
            if self.is_packed { two_blanks::pack(key) } else { key }
        }
    }
}

/// The anchors of one shape in 16 bits, in the same order. No horizontal starts in the last column.
#[inline(always)]
fn code(key: u64, shape: Shape) -> u16 {
    let anchors = key::anchors(key, shape);
    match shape {
        Shape::Horizontal => {
            (anchors & 0x7F | anchors >> 1 & 0x380 | anchors >> 2 & 0x1C00 | anchors >> 3 & 0xE000)
                as u16
        }
        _ => anchors as u16,
    }
}

#[inline(always)]
fn decode(code: u16, shape: Shape) -> u64 {
    let code = Cells::from(code);
    match shape {
        Shape::Horizontal => key::pieces(
            shape,
            code & 0x7F | (code & 0x380) << 1 | (code & 0x1C00) << 2 | (code & 0xE000) << 3,
        ),
        _ => key::pieces(shape, code),
    }
}
