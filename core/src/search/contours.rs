//! One pass of A*, without a priority queue.
//!
//! A move adds 0, 1 or 2 to a state's *estimate*, its depth plus its lower bound. So A* is a
//! breadth-first search over the *contours* of equal estimate, and a successor belongs to the
//! present contour, the next or the one after. Those of later contours wait, unchecked, on two
//! small stacks. Once a stack overflows they are dropped instead, and generated again when they
//! are due, so a wide search stores only the states that it has reached by a shortest path.
//!
//! Successors are generated in batches and looked up in batches, which keeps both loops tight.

use core::ops::Range;

use super::allowance::Allowance;
use super::batch::{Batch, Target};
use super::node::{Link, NODE_WORDS, Node};
use super::prune::{self, Pruner, Pruning};
use super::tree::Tree;
use super::{BATCH, BRANCHES_ARE_CHEAP, Puzzle};

const MOST_WAITING: usize = 4096;
/// Pruning goes through this many nodes in about the time of one look-up.
const NODES_PER_LOOK_UP: usize = 4;

pub enum End {
    /// The number of the target's node.
    Found(usize),
    Exhausted,
    Full,
}

pub struct Contours<'m> {
    pub tree: Tree<'m>,
    /// For the present contour and the next two.
    waiting: [Stack; 3],
    /// The first nodes of the contour before and of the present one.
    starts: [usize; 2],
    /// The next node to expand.
    cursor: usize,
    /// The nodes of earlier contours whose successors are due and were dropped.
    to_revisit: Range<usize>,
    batch_size: usize,
    target: Target,
    pruner: Option<Pruner>,
    /// The pruning under way, with the room that there was before it.
    pruning: Option<(Pruning, usize)>,
    allowance: Allowance,
    pub has_pruned: bool,
    pub estimate: u32,
    pub expanded: u64,
}

/// The successors that wait for one contour, in the tree's reserved nodes.
#[derive(Clone, Copy)]
struct Stack {
    bottom: usize,
    top: usize,
    end: usize,
    highest: usize,
    /// The oldest node whose successors were dropped.
    dropped_from: Option<usize>,
}

impl<'m> Contours<'m> {
    pub fn new<P: Puzzle>(
        puzzle: &P,
        start: P::State,
        target: Target,
        pruner: Option<Pruner>,
        buffer: &'m mut [u32],
    ) -> Self {
        let size = (buffer.len() / NODE_WORDS / 16).min(MOST_WAITING);
        let mut tree = Tree::new(buffer, 3 * size, puzzle.note_bits());
        let root = tree.root();
        if tree.room() > 0 {
            tree.nodes_mut()[root] = Node { key: puzzle.key(start), link: Link::new(root, 0) };
            tree.admit(root + 1);
        }
        let stack = |bottom| Stack {
            bottom,
            top: bottom,
            end: bottom + size,
            highest: bottom,
            dropped_from: None,
        };
        Self {
            tree,
            waiting: [0, size, 2 * size].map(stack),
            starts: [root; 2],
            cursor: root,
            to_revisit: root..root,
            batch_size: BATCH,
            target,
            pruner,
            pruning: None,
            allowance: Allowance::new(0),
            has_pruned: false,
            estimate: puzzle.lower_bound(start),
            expanded: 0,
        }
    }

    pub fn peak_words(&self) -> usize {
        let waiting: usize = self.waiting.iter().map(|stack| stack.highest - stack.bottom).sum();
        self.tree.peak_words() + waiting * NODE_WORDS
    }

    /// Searches until `work` is spent.
    #[inline(never)]
    pub fn advance<P: Puzzle>(&mut self, puzzle: &P, work: u32) -> Option<End> {
        if self.tree.len() == self.tree.root() {
            return Some(End::Full);
        }
        let mut batch = Batch::default();
        self.allowance = Allowance::new(work);
        while !self.allowance.is_spent() {
            if self.pruning.is_some() {
                if !self.prune() {
                    return Some(End::Full);
                }
                continue;
            }
            let pending = self.cursor..self.tree.len().min(self.cursor + self.batch_size);
            let is_due = self.waiting[0].top > self.waiting[0].bottom;
            let fitted = if is_due && pending.len() < self.batch_size && self.tree.room() > BATCH {
                self.take_due()
            } else if !pending.is_empty() {
                if let Err(found) = batch.load(
                    puzzle,
                    (self.target, self.estimate),
                    self.tree.nodes(),
                    pending.clone(),
                ) {
                    return self.allowance.covers_recovery().then_some(End::Found(found));
                }
                let fitted = if self.waiting[1..].iter().all(|stack| stack.dropped_from.is_some()) {
                    self.expand_due(puzzle, &mut batch, 0)
                } else {
                    self.expand(puzzle, &mut batch)
                };
                self.cursor = if fitted { pending.end } else { pending.start };
                fitted
            } else if is_due {
                self.take_due()
            } else if !self.to_revisit.is_empty() {
                self.revisit(puzzle, &mut batch)
            } else if self.next_contour() {
                true
            } else {
                return Some(End::Exhausted);
            };
            if fitted {
                self.batch_size = BATCH.min(self.batch_size + 1);
            } else if !self.make_room() {
                return Some(End::Full);
            }
        }
        None
    }

    /// Admits the successors that are due and stacks the others. False if they do not fit.
    #[inline(never)]
    fn expand<P: Puzzle>(&mut self, puzzle: &P, batch: &mut Batch) -> bool {
        let room = self.tree.len()..self.tree.len() + self.tree.room();
        let [_, next, after] = self.waiting.each_ref().map(Stack::room);
        let Ok([due, next, after]) =
            self.tree.nodes_mut().get_disjoint_mut([room.clone(), next, after])
        else {
            return false;
        };
        let offered = due.len() + next.len() + after.len();
        let mut rooms = [due.iter_mut(), next.iter_mut(), after.iter_mut(), Default::default()];
        let parents = batch.expand(puzzle, None, |node, ahead| {
            if let Some(free) = rooms[ahead as usize % 4].next() {
                *free = node;
            }
        });
        self.expanded += parents as u64;
        self.allowance.spend(parents, offered - rooms.iter().map(|room| room.len()).sum::<usize>());
        if rooms[0].len() == 0 {
            return false;
        }
        for (stack, room) in self.waiting[1..].iter_mut().zip(&rooms[1..]) {
            if room.len() == 0 {
                stack.highest = stack.end;
                stack.dropped_from.get_or_insert(self.cursor);
            } else {
                stack.top = stack.end - room.len();
                stack.highest = stack.highest.max(stack.top);
            }
        }
        let end = room.end - rooms[0].len();
        self.tree.admit(end);
        true
    }

    /// Admits the successors with this detour and drops the others. False if they do not fit.
    #[inline(never)]
    fn expand_due<P: Puzzle>(&mut self, puzzle: &P, batch: &mut Batch, detour: u32) -> bool {
        let (len, room) = (self.tree.len(), self.tree.room());
        let room = &mut self.tree.nodes_mut()[len..len + room];
        let mut staged = 0;
        let parents = batch.expand(puzzle, Some(detour), |node, ahead| {
            if BRANCHES_ARE_CHEAP && ahead != detour {
                return;
            }
            if let Some(free) = room.get_mut(staged) {
                *free = node;
                staged += usize::from(ahead == detour);
            }
        });
        self.expanded += parents as u64;
        self.allowance.spend(parents, staged);
        let fitted = staged < room.len();
        if fitted {
            self.tree.admit(len + staged);
        }
        fitted
    }

    /// Generates dropped successors again. The newest parents go first, because they tend to be
    /// the nearest to a goal.
    fn revisit<P: Puzzle>(&mut self, puzzle: &P, batch: &mut Batch) -> bool {
        let Range { start, end } = self.to_revisit;
        let (oldest, detour) =
            if end > self.starts[0] { (start.max(self.starts[0]), 1) } else { (start, 2) };
        let start = end.saturating_sub(self.batch_size).max(oldest);
        // They have been expanded before, so none of them is the target.
        let _ = batch.load(puzzle, (self.target, self.estimate), self.tree.nodes(), start..end);
        let fitted = self.expand_due(puzzle, batch, detour);
        if fitted {
            self.to_revisit.end = start;
        }
        fitted
    }

    fn take_due(&mut self) -> bool {
        let due = &mut self.waiting[0];
        let count = (due.top - due.bottom).min(8 * BATCH).min(self.tree.room());
        due.top -= count;
        self.tree.admit_from(due.top..due.top + count);
        self.allowance.spend(0, count);
        count > 0
    }

    /// Moves on to the next estimate, unless two contours in a row were empty.
    fn next_contour(&mut self) -> bool {
        let len = self.tree.len();
        self.waiting.rotate_left(1);
        self.tree.expire(self.starts[0]);
        self.starts = [self.starts[1], len];
        self.to_revisit = self.waiting[0].dropped_from.take().unwrap_or(len)..len;
        self.estimate += 1;
        self.tree.first_live() < len
    }

    /// Sets about freeing memory, or else asks for less at a time. False if neither can be done.
    #[inline(never)]
    fn make_room(&mut self) -> bool {
        let room = self.tree.room();
        if room <= BATCH || self.batch_size == 1 {
            if let Some(pruning) = self.pruner.and_then(|_| Pruner::begin(&self.tree)) {
                self.pruning = Some((pruning, room));
                return true;
            }
            self.tree.rebalance();
        }
        self.adapt_batch(room)
    }

    /// Goes on with the pruning. False if it ends with no way to continue the search.
    #[inline(never)]
    fn prune(&mut self) -> bool {
        let (Some(pruner), Some((pruning, room))) = (&mut self.pruner, &mut self.pruning) else {
            return true;
        };
        self.allowance.spend(0, prune::STEP / NODES_PER_LOOK_UP);
        let (Some(dropped), room) = (pruner.step(pruning, &mut self.tree), *room) else {
            return true;
        };
        self.pruning = None;
        self.allowance.spend(0, self.tree.len() - self.tree.first_live());
        if dropped > 0 {
            self.renumber(dropped);
        }
        self.adapt_batch(room)
    }

    /// Halves the batch unless there is more room than before. False if none is left.
    fn adapt_batch(&mut self, room_before: usize) -> bool {
        if self.tree.room() <= room_before {
            self.batch_size /= 2;
        }
        self.batch_size > 0
    }

    /// Follows the live nodes, which have all moved down by `dropped`.
    fn renumber(&mut self, dropped: usize) {
        self.has_pruned = true;
        self.cursor -= dropped;
        self.to_revisit = self.to_revisit.start - dropped..self.to_revisit.end - dropped;
        self.starts = self.starts.map(|start| start - dropped);
        for stack in &mut self.waiting {
            stack.dropped_from = stack.dropped_from.map(|node| node - dropped);
            for waiting in &mut self.tree.nodes_mut()[stack.bottom..stack.top] {
                waiting.set_parent(waiting.link.parent() - dropped);
            }
        }
    }
}

impl Stack {
    fn room(&self) -> Range<usize> {
        if self.dropped_from.is_some() { self.end..self.end } else { self.top..self.end }
    }
}
