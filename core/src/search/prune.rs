//! Frees the interior of a search tree.
//!
//! An old node matters only as an ancestor of a live one, and lines of descent merge quickly, so
//! most can simply go. When that is not enough, only the ancestors at every second, fourth, ...
//! depth stay, as *relays* between which the path is searched for again.

use super::node::Node;
use super::tree::Tree;

/// How many nodes one step goes through, in whole groups of 32.
pub const STEP: usize = 512;

#[derive(Clone, Copy)]
pub struct Pruner {
    /// Relays stand at the depths that this power of two divides.
    stride: u8,
    widest: u8,
}

/// A pruning under way. The tree is of no other use until it ends.
#[derive(Clone, Copy)]
pub struct Pruning {
    pass: Pass,
    /// The node at which the pass goes on.
    at: usize,
    /// By the strides before the present one.
    dropped: usize,
}

#[derive(Clone, Copy)]
enum Pass {
    Bypass,
    Mark,
    CloseUp { len: usize },
}

/// For 32 nodes: which of them stay, and the new number of the first that does.
type Group = [u32; 2];

impl Pruner {
    /// Depths are kept modulo 256, so a longer gap could not be measured.
    const WIDEST: u8 = 128;

    /// Leaves as few gaps in the path as memory allows.
    pub const FOR_PATH: Self = Self { stride: 1, widest: Self::WIDEST };

    /// Frees as much as it can. The first move is always kept.
    pub const FOR_FIRST_MOVE: Self = Self { stride: Self::WIDEST, widest: Self::WIDEST };

    /// Splits a gap of `length` moves into gaps of half that at most.
    pub fn for_gap(length: u8) -> Self {
        Self { stride: 1, widest: 1 << (length / 2).max(1).ilog2() }
    }

    /// `None` if too few nodes are old to pay for the work.
    pub fn begin(tree: &Tree) -> Option<Pruning> {
        let root = tree.root();
        let pruning = Pruning { pass: Pass::Bypass, at: root, dropped: 0 };
        ((tree.first_live() - root) * 16 > tree.len() - root).then_some(pruning)
    }

    /// Goes on by a [`STEP`]. At the end, returns how many nodes were dropped.
    ///
    /// Every old node goes but the root, its children and the relays, and those too if no live node
    /// descends from them.
    #[inline(never)]
    pub fn step(
        &mut self,
        Pruning { pass, at, dropped }: &mut Pruning,
        tree: &mut Tree,
    ) -> Option<usize> {
        let (root, first_live, end) = (tree.root(), tree.first_live(), tree.len());
        let (nodes, scratch) = tree.nodes_and_scratch();
        let groups = &mut scratch.as_chunks_mut().0[..end.div_ceil(32)];
        let from = *at;
        match pass {
            Pass::Bypass if from < end && self.stride > 1 => {
                *at = end.min(from + STEP);
                bypass(&mut nodes[..*at], from, root, first_live, self.stride);
            }
            Pass::Bypass => {
                groups.fill([0; 2]);
                (*pass, *at) = (Pass::Mark, end);
            }
            Pass::Mark if from > root => {
                *at = root.max(from.saturating_sub(STEP));
                mark(&nodes[..from], *at, first_live, groups);
            }
            Pass::Mark => (*pass, *at) = (Pass::CloseUp { len: root }, root / 32 * 32),
            Pass::CloseUp { len } if from < end => {
                *at = from + STEP;
                for group in from / 32..groups.len().min(*at / 32) {
                    *len = close_up(nodes, groups, group, *len);
                }
            }
            &mut Pass::CloseUp { len } => {
                tree.shorten(end - len);
                *dropped += end - len;
                if tree.first_live() - root <= *dropped || self.stride == self.widest {
                    tree.rebuild();
                    return Some(*dropped);
                }
                self.stride *= 2;
                (*pass, *at) = (Pass::Bypass, root);
            }
        }
        None
    }
}

/// Links the nodes from `from` on past the old nodes that are not relays.
#[inline(never)]
fn bypass(nodes: &mut [Node], from: usize, root: usize, first_live: usize, stride: u8) {
    // A parent comes before its children, so it already points at a node that may stay.
    for index in from..nodes.len() {
        let parent = nodes[index].link.parent();
        let link = nodes[parent].link;
        if parent < first_live
            && link.depth() & (stride - 1) != 0
            && !(link.parent() == root && link.depth() == 1)
        {
            nodes[index].set_parent(link.parent());
        }
    }
}

/// Marks the live nodes, and the parents of marked ones, from the last back to `from`.
#[inline(never)]
fn mark(nodes: &[Node], from: usize, first_live: usize, groups: &mut [Group]) {
    let keep = |groups: &mut [Group], node: usize| groups[node / 32][0] |= 1 << (node % 32);
    (from.max(first_live)..nodes.len()).for_each(|live| keep(groups, live));
    let mut end = nodes.len();
    while end > from {
        end -= 1;
        // This node's bit on top, and below it those of the group's earlier nodes.
        let mut marks = groups[end / 32][0] << (31 - end % 32);
        if marks == 0 {
            end -= end % 32;
            continue;
        }
        while marks >> 31 == 0 {
            (marks, end) = (marks << 1, end - 1);
        }
        keep(groups, nodes[end].link.parent());
    }
}

/// Moves a group's marked nodes down to `len`, and returns the new length.
#[inline(never)]
fn close_up(nodes: &mut [Node], groups: &mut [Group], group: usize, mut len: usize) -> usize {
    groups[group][1] = len as u32;
    let mut staying = groups[group][0];
    while staying != 0 {
        let mut node = nodes[group * 32 + staying.trailing_zeros() as usize];
        let parent = node.link.parent();
        let [kept, first] = groups[parent / 32];
        node.set_parent((first + (kept & !(!0 << (parent % 32))).count_ones()) as usize);
        nodes[len] = node;
        len += 1;
        staying &= staying - 1;
    }
    len
}
