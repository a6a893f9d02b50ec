//! Priests and Devils, against the reference values and a search that shares no code with it.

use std::collections::HashMap;

use huarong_core::river::{Distances, Graph, River};
use huarong_core::search::{AStar, Extent, Full, Search};

fn graph(priests: u8, devils: u8, seats: u8) -> Graph<Vec<Distances>> {
    let river = River::new(priests, devils, seats).unwrap();
    let count = river.position_count();
    Graph::explore(river, vec![Distances::default(); count], &mut vec![0; (8 * count).max(256)])
        .unwrap()
}

fn answer(priests: u8, devils: u8, seats: u8) -> (Option<u16>, Option<u128>) {
    let graph = graph(priests, devils, seats);
    (
        graph.crossings(),
        graph.count_solutions(&mut vec![None; graph.river().position_count()]).unwrap(),
    )
}

/// Counts the walks of each length, until one ends with everyone across.
fn by_brute_force(priests: i32, devils: i32, seats: i32) -> (Option<u16>, Option<u128>) {
    let is_safe = |p: i32, d: i32| {
        (0..=priests).contains(&p)
            && (0..=devils).contains(&d)
            && (p == 0 || p >= d)
            && (p == priests || priests - p >= devils - d)
    };
    let mut walks: HashMap<(i32, i32), u128> = [((priests, devils), 1)].into();
    walks.retain(|&(p, d), _| is_safe(p, d));
    for length in 0..40 {
        if let Some(&count) = walks.get(&(0, 0)) {
            return (Some(length), Some(count));
        }
        let (sign, mut next) = (if length % 2 == 0 { -1 } else { 1 }, HashMap::new());
        for ((p, d), count) in walks {
            for (some, more) in
                (0..=seats).flat_map(|some| (0..=seats - some).map(move |more| (some, more)))
            {
                if some + more > 0 && is_safe(p + sign * some, d + sign * more) {
                    let sum: &mut u128 =
                        next.entry((p + sign * some, d + sign * more)).or_default();
                    *sum = sum.saturating_add(count);
                }
            }
        }
        walks = next;
    }
    (None, Some(0))
}

#[test]
fn the_reference_values_hold() {
    let table = [
        [(5, 4), (11, 4), (0, 0), (0, 0), (0, 0), (0, 0), (0, 0)],
        [(3, 5), (5, 6), (9, 32), (11, 25), (0, 0), (0, 0), (0, 0)],
        [(1, 1), (3, 5), (5, 28), (7, 43), (9, 155), (11, 361), (17, 361)],
        [(1, 1), (3, 16), (3, 2), (5, 34), (7, 113), (7, 9), (13, 729)],
    ];
    for (row, seats) in table.into_iter().zip(2..) {
        for ((crossings, solutions), n) in row.into_iter().zip([2, 3, 4, 5, 6, 7, 10]) {
            assert_eq!(
                answer(n, n, seats),
                ((crossings > 0).then_some(crossings), Some(solutions)),
                "{n}, {seats}"
            );
        }
    }
    let classic = graph(3, 3, 2);
    assert_eq!((classic.nodes().count(), classic.edges().count()), (16, 17));
}

#[test]
fn every_small_river_agrees_with_brute_force_and_with_a_star() {
    for (priests, devils, seats) in
        (0..8).flat_map(|p| (0..8).flat_map(move |d| (1..7).map(move |s| (p, d, s))))
    {
        let due = by_brute_force(priests.into(), devils.into(), seats.into());
        assert_eq!(answer(priests, devils, seats), due, "{priests}, {devils}, {seats}");

        let (river, mut buffer) = (River::new(priests, devils, seats).unwrap(), [0; 2048]);
        let outcome = AStar::new(river, river.start(), Extent::WholePath, &mut buffer)
            .solve(&mut heapless::Vec::<_, 64>::new());
        assert_eq!(outcome.moves(), due.0.map(u32::from));
    }
}

#[test]
fn a_count_that_is_too_large_is_none_and_too_little_room_is_an_error() {
    assert!(matches!(answer(100, 50, 3), (Some(149), None)));
    let river = River::new(9, 5, 3).unwrap();
    assert_eq!(
        Graph::explore(river, [Distances::default(); 119], &mut [0; 1024]).err(),
        Some(Full)
    );
    assert_eq!(Graph::explore(river, [Distances::default(); 120], &mut [0; 64]).err(), Some(Full));
    assert_eq!([River::new(101, 1, 2), River::new(1, 1, 0), River::new(1, 1, 21)], [None; 3]);
}
