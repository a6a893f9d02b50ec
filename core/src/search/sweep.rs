//! Search with two bits a state.
//!
//! A state's two bits hold its contour modulo 3, and states wait to be expanded in a queue. The
//! queue need not be large enough, because expanding a state again does no harm. A state that does
//! not fit leaves a mark on its block of ranks, and all the states of that colour in the block are
//! expanded in its place. So a narrow search runs on the queue, a wide one on the marks, and
//! memory never runs out.

use super::allowance::Allowance;
use super::colours::{Colour, Scan};
use super::plan::{Key, Parts, Plan, STAGED};
use super::{BATCH, BRANCHES_ARE_CHEAP, Progress, Ranked, Ranking, WORD_BYTES};

/// What a state's contour is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Its depth, as in breadth-first search.
    Depth,
    /// Its depth plus its lower bound, as in A*. A state is expanded as soon as it is reached, and
    /// again from a mark whenever more of its successors are due.
    Estimate,
}

pub struct Sweep<'m, P: Ranked> {
    pub puzzle: P,
    ranking: P::Ranking,
    buffer: &'m mut [u32],
    plan: Plan,
    front: Front,
    /// How many contours back the states being scanned lie.
    age: u32,
    scan: Scan,
    pub expanded: u64,
}

/// The contour being filled.
struct Front {
    order: Order,
    contour: u32,
    /// The last contour that any state lies in.
    last_reached: u32,
    goal: Option<u64>,
    /// The queue is a ring. The first `ready` of its keys may be expanded now.
    head: usize,
    queued: usize,
    ready: usize,
    /// Whether a state of this contour that should be expanded now has only a mark.
    overflowed: bool,
    /// How many successors have been ranked since the last step ended.
    look_ups: usize,
}

impl<'m, P: Ranked> Sweep<'m, P> {
    /// Gives the buffer back if it is too small for the states that go with `like`.
    pub fn new(
        puzzle: P,
        like: P::State,
        order: Order,
        ranking: Option<P::Ranking>,
        buffer: &'m mut [u32],
    ) -> Result<Self, &'m mut [u32]> {
        let Some((ranking, plan)) = ranking.and_then(|ranking| {
            let (wanted, eighths) = match order {
                Order::Depth => (ranking.count() as usize / 4, 7),
                Order::Estimate => (1024, 2),
            };
            let plan =
                Plan::new(buffer.len(), ranking.index_words(), ranking.count(), wanted, eighths)?;
            Some((ranking, plan))
        }) else {
            return Err(buffer);
        };
        plan.split(buffer).0.colours.clear();
        let contour = if order == Order::Estimate { puzzle.lower_bound(like) } else { 0 };
        let front = Front {
            order,
            contour,
            last_reached: contour,
            goal: None,
            head: 0,
            queued: 0,
            ready: 0,
            overflowed: false,
            look_ups: 0,
        };
        Ok(Self {
            puzzle,
            ranking,
            buffer,
            plan,
            front,
            age: 1,
            scan: Scan::default(),
            expanded: 0,
        })
    }

    pub fn take_buffer(&mut self) -> &'m mut [u32] {
        core::mem::take(&mut self.buffer)
    }

    pub fn progress(&self) -> Progress {
        Progress {
            expanded: self.expanded,
            peak_bytes: self.plan.words() * WORD_BYTES,
            at_least: self.front.contour,
        }
    }

    /// The key of a goal in the present contour, once one has been met.
    pub fn goal(&self) -> Option<u64> {
        self.front.goal
    }

    pub fn ranking(&self) -> (&P::Ranking, &[u32]) {
        (&self.ranking, &self.buffer[..self.ranking.index_words()])
    }

    /// Whether a state has been reached, at a depth that equals this one modulo 3.
    pub fn may_lie_at(&self, state: P::State, depth: u32) -> bool {
        let bound =
            if self.front.order == Order::Estimate { self.puzzle.lower_bound(state) } else { 0 };
        let (index, colours) = self.buffer.split_at(self.ranking.index_words());
        Colour::at(colours, self.ranking.rank(index, self.puzzle.key(state)))
            == Colour::of(depth + bound)
    }

    /// Puts a state in the first contour.
    pub fn seed(&mut self, key: u64, mut reached: impl FnMut(u64, u32)) {
        let (mut parts, _) = self.plan.split(self.buffer);
        self.front.admit(&self.puzzle, &self.ranking, &mut parts, &mut [Key(key)], &mut reached);
    }

    /// Expands one batch, or moves on to the next scan. False once every state has been reached.
    #[inline(never)]
    pub fn step(&mut self, allowance: &mut Allowance, mut reached: impl FnMut(u64, u32)) -> bool {
        let mut keys = [0; BATCH];
        let (count, age) = self.next_batch(&mut keys);
        if count > 0 {
            self.expand(&mut keys[..count], age, &mut reached);
        }
        // Even a step that finds no state may have scanned a whole map.
        allowance.spend(count.max(BATCH / 4), core::mem::take(&mut self.front.look_ups));
        count > 0 || self.next_scan()
    }

    /// Takes states from the queue, or else from the marked blocks. Returns how many, and how many
    /// contours back they lie.
    #[inline(never)]
    fn next_batch(&mut self, keys: &mut [u64; BATCH]) -> (usize, u32) {
        let (Parts { index, mut colours, queue }, _) = self.plan.split(self.buffer);
        let front = &mut self.front;
        if front.ready > 0 {
            let count = front.ready.min(BATCH).min(queue.len() - front.head);
            keys.iter_mut()
                .zip(&queue[front.head..][..count])
                .for_each(|(key, queued)| *key = queued.0);
            front.head = wrapped(front.head + count, queue);
            (front.queued, front.ready) = (front.queued - count, front.ready - count);
            return (count, u32::from(front.order == Order::Depth));
        }
        let mut ranks = [0; BATCH];
        let count =
            colours.scan(&mut self.scan, Colour::of(front.contour + 3 - self.age), &mut ranks);
        let mut unrank = self.ranking.unranker(index);
        keys.iter_mut().zip(&ranks[..count]).for_each(|(key, &rank)| *key = unrank(rank));
        (count, self.age)
    }

    /// Admits the successors that are due, and marks the parents if later ones may come.
    #[inline(never)]
    fn expand(&mut self, keys: &mut [u64], age: u32, reached: &mut impl FnMut(u64, u32)) {
        let Self { puzzle, ranking, front, .. } = self;
        let (mut parts, staged) = self.plan.split(self.buffer);
        let wanted = (front.order == Order::Estimate).then_some(age);
        let mut count = 0;
        puzzle.expand(keys, wanted, |successor| {
            let is_due = wanted.is_none() | (successor.detour == age);
            if BRANCHES_ARE_CHEAP && !is_due {
                return;
            }
            staged[count % STAGED] = Key(successor.key);
            count += usize::from(is_due);
            if count == STAGED {
                front.admit(puzzle, ranking, &mut parts, staged, reached);
                count = 0;
            }
        });
        front.admit(puzzle, ranking, &mut parts, &mut staged[..count], reached);
        if wanted.is_some_and(|detour| detour < 2) {
            let (mut rank, colour) =
                (ranking.ranker(parts.index), Colour::of(front.contour + 3 - age));
            keys.iter().for_each(|&key| parts.colours.mark(rank(key), colour));
        }
        self.expanded += keys.len() as u64;
    }

    fn next_scan(&mut self) -> bool {
        let front = &mut self.front;
        let oldest = if front.order == Order::Depth { 1 } else { 2 };
        self.scan = Scan::default();
        // The younger go first, because they tend to be the nearer to a goal.
        if self.age == 1 && oldest == 2 {
            self.age = 2;
        } else if core::mem::take(&mut front.overflowed) {
            self.age = 0;
        } else if front.contour < front.last_reached + oldest {
            (front.contour, front.ready, self.age) = (front.contour + 1, front.queued, 1);
        } else {
            return false;
        }
        true
    }
}

#[inline(always)]
fn wrapped(place: usize, ring: &[Key]) -> usize {
    place.min(place.wrapping_sub(ring.len()))
}

impl Front {
    /// Colours and queues those of the staged states that have no colour.
    #[inline(never)]
    fn admit<P: Ranked>(
        &mut self,
        puzzle: &P,
        ranking: &P::Ranking,
        parts: &mut Parts,
        staged: &mut [Key],
        reached: &mut impl FnMut(u64, u32),
    ) {
        self.look_ups += staged.len();
        let (colour, mut new) = (Colour::of(self.contour), 0);
        let mut rank = ranking.ranker(parts.index);
        for place in 0..staged.len() {
            let Key(key) = staged[place];
            if puzzle.is_goal(puzzle.state(key)) {
                self.goal = Some(key);
                return;
            }
            let is_new = parts.colours.paint(rank(key), colour);
            if BRANCHES_ARE_CHEAP && !is_new {
                continue;
            }
            staged[new] = Key(key);
            new += usize::from(is_new);
        }
        for &Key(key) in &staged[..new] {
            reached(key, self.contour);
            self.last_reached = self.contour;
            if self.queued < parts.queue.len() {
                parts.queue[wrapped(self.head + self.queued, parts.queue)] = Key(key);
                self.queued += 1;
            } else {
                self.mark(ranking, parts, key);
            }
        }
        if self.order == Order::Estimate {
            self.ready = self.queued;
        }
    }

    #[inline(never)]
    fn mark(&mut self, ranking: &impl Ranking, parts: &mut Parts, key: u64) {
        parts.colours.mark(ranking.rank(parts.index, key), Colour::of(self.contour));
        self.overflowed = self.order == Order::Estimate;
    }
}
