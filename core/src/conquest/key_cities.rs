//! Tarjan's cut vertices: a city is one if nothing below a child of it in a depth-first walk has a
//! road to a city above it. The walk keeps its own stack.

use heapless::Vec;

use super::roads::slot;
use super::{Cities, MAX_CITIES, Roads};

impl<L: Copy + Default + Into<u32>> Roads<L> {
    /// Those of `among` whose loss would part two others, with roads taken both ways.
    ///
    /// Only the roads for which `is_open(end, other_end)` count.
    pub fn key_cities(&self, among: Cities, is_open: impl Fn(u8, u8) -> bool) -> Cities {
        // For each city, when the walk came to it, and the earliest that it or those below it touch.
        let (mut visited, mut earliest) = ([0_u8; MAX_CITIES], [0_u8; MAX_CITIES]);
        let (mut keys, mut clock) = (Cities::NONE, 0);
        let mut walk = Vec::<_, MAX_CITIES>::new();
        for root in among.iter() {
            let (mut next, mut branches) = ((visited[slot(root)] == 0).then_some(root), 0);
            loop {
                if let Some(city) = next.take() {
                    clock += 1;
                    (visited[slot(city)], earliest[slot(city)]) = (clock, clock);
                    let _ = walk.push((city, self.neighbours(city)));
                }
                let Some(&mut (city, ref mut untried)) = walk.last_mut() else { break };
                let low = earliest[slot(city)];
                match untried.find(|&other| among.has(other) && is_open(city, other)) {
                    Some(other) if visited[slot(other)] == 0 => next = Some(other),
                    Some(other) => earliest[slot(city)] = low.min(visited[slot(other)]),
                    None => {
                        walk.pop();
                        let Some(&(parent, _)) = walk.last() else { break };
                        earliest[slot(parent)] = earliest[slot(parent)].min(low);
                        branches += u32::from(parent == root);
                        // Nothing is above the root, so it needs two branches.
                        if low >= visited[slot(parent)] && (parent != root || branches > 1) {
                            keys.insert(parent);
                        }
                    }
                }
            }
        }
        keys
    }
}
