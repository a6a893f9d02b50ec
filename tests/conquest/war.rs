//! The game's rules, and the generals who play it.

use huarong_core::conquest::war::{
    Council, Duel, Event, General, NOBODY, Order, Outlook, POOL_WORDS, Reason, TURNS, Theatre,
    Unplayable, War,
};
use huarong_core::conquest::{City, MAPS, Map, THREE_KINGDOMS};
use huarong_core::search::Full;
use huarong_tests::conquest::{Terrain, connected, map, road};
use petgraph::algo::dijkstra;
use petgraph::graph::DiGraph;

use crate::awkward_maps;

const SHU: u8 = 0;
const WEI: u8 = 1;

fn city(
    name: &'static str,
    faction: &'static str,
    defenders: u32,
    resources: u32,
) -> City<'static> {
    City { name, faction, defenders, walls: 4, resources, position: [0, 0] }
}

/// Home faces Gate, which joins Wei's Seat to its Farm. It is at the game's scale already.
fn gate() -> Theatre {
    let cities = vec![
        city("Home", "shu", 100, 10),
        city("Seat", "wei", 80, 50),
        city("Gate", "wei", 40, 10),
        city("Farm", "wei", 48, 20),
    ];
    Theatre::survey(&map(cities, vec![road(0, 2, 4), road(2, 1, 4), road(2, 3, 8), road(0, 0, 2)]))
        .unwrap()
}

fn after(theatre: &Theatre, war: War, orders: &[Order]) -> War {
    orders.iter().fold(war, |war, &order| war.after(theatre, order).unwrap())
}

/// Every position of a war that this general plays for all sides, and the order given in it.
fn played(theatre: &Theatre, general: General, seed: u32) -> (Vec<(War, Order)>, War) {
    let (mut pool, mut war, mut line) = (vec![0; POOL_WORDS], War::new(theatre, SHU, seed), vec![]);
    while war.winner().is_none() {
        let order =
            Council::new(general, line.len() as u64).finish(theatre, &war, &mut pool).unwrap();
        line.push((war, order));
        war = war.after(theatre, order).expect("a general's order is legal");
    }
    (line, war)
}

#[test]
fn the_built_in_maps_are_sound_and_the_standard_one_is_at_the_games_scale() {
    for (_, map) in MAPS {
        assert_eq!(Map::new(map.capital(), map.cities(), map.roads()), Ok(*map));
        assert_eq!(map.factions().collect::<Vec<_>>(), ["shu", "wei", "wu"]);
    }
    let theatre = Theatre::survey(&THREE_KINGDOMS).unwrap();
    for (site, city) in theatre.sites().iter().zip(THREE_KINGDOMS.cities()) {
        assert_eq!(
            [site.defenders, site.resources].map(u32::from),
            [city.defenders, city.resources]
        );
    }
    let distances = theatre.roads().iter().map(|road| u32::from(road.distance));
    assert!(distances.eq(THREE_KINGDOMS.roads().iter().map(|road| road.distance)));
    assert!(theatre.factions().iter().map(|&(_, capital)| capital).eq([0, 1, 2]));
}

#[test]
fn a_siege_pays_for_walls_support_and_its_supply_line() {
    let (theatre, siege) = (gate(), Order::Besiege(2));
    let war = War::new(&theatre, SHU, 0);
    let outlook = Outlook::new(&theatre, &war, SHU);
    assert_eq!((war.troops(SHU), war.troops(WEI), outlook.levy()), (60 + 3 * 70, 60, 32));
    // 40 behind walls of 4, an eighth of the other 128, and a quarter more for a line of 4.
    assert_eq!(outlook.offer(2), Some((siege, 70)));
    assert_eq!((outlook.offer(0), outlook.offer(3)), (None, None));
    assert_eq!(after(&theatre, war, &[siege]).troops(SHU), 270 - 70 + 32);
    assert_eq!(after(&theatre, war, &[Order::Muster(3)]).troops(SHU), 270 + 32 + 16);
    for illegal in
        [Order::Besiege(3), Order::Besiege(0), Order::Guard(0), Order::Guard(2), Order::Muster(4)]
    {
        assert_eq!(war.after(&theatre, illegal), None, "{illegal:?}");
    }
}

#[test]
fn taking_a_key_city_cuts_a_rival_in_two() {
    let theatre = gate();
    let war = War::new(&theatre, SHU, 0);
    assert!(Outlook::new(&theatre, &war, SHU).key_cities().iter().eq([2]));
    assert_eq!(Reason::of(Order::Besiege(2), &theatre, &war), Reason::Severs(1));
    assert_eq!(Outlook::new(&theatre, &war, WEI).levy(), 30 + 80 / 4);

    let war = after(&theatre, war, &[Order::Besiege(2)]);
    let (shu, wei) = (Outlook::new(&theatre, &war, SHU), Outlook::new(&theatre, &war, WEI));
    assert!(shu.is_cut_off(3) && !shu.is_cut_off(1));
    assert_eq!((wei.levy(), shu.support(3)), (30 + 50 / 4, 0));
    assert_eq!(shu.offer(3), Some((Order::Besiege(3), 24 * (16 + 12) / 16)));
    assert_eq!(war.after(&theatre, Order::Besiege(2)), None, "60 troops are too few");
}

#[test]
fn a_guard_adds_defenders_and_a_lost_capital_moves() {
    let theatre = gate();
    let war = after(&theatre, War::new(&theatre, SHU, 0), &[Order::Muster(0), Order::Guard(2)]);
    assert_eq!((war.defenders(2), war.troops(WEI)), (65, 60 - 35 + 50));

    let standard = Theatre::survey(&THREE_KINGDOMS).unwrap();
    let war = War::new(&standard, SHU, 0);
    assert_eq!(Reason::of(Order::Besiege(1), &standard, &war), Reason::Beheads);
    let war = after(&standard, war, &[Order::Besiege(1)]);
    assert_eq!((war.capital(WEI), war.troops(WEI)), (Some(5), 30));
}

#[test]
fn two_thirds_win_at_once_and_otherwise_the_most_at_the_end() {
    let standard = Theatre::survey(&THREE_KINGDOMS).unwrap();
    let ends = (0..20).map(|seed| played(&standard, General::Greedy, seed));
    let (line, won) = ends.min_by_key(|(_, end)| end.turn()).unwrap();
    let ((before, order), winner) = (line[line.len() - 1], won.winner().unwrap());
    assert!(before.resources(winner) < 214 && won.resources(winner) >= 214 && won.turn() < TURNS);
    assert_eq!(Reason::of(order, &standard, &before), Reason::Wins);
    assert_eq!(won.after(&standard, Order::Muster(0)), None);

    let theatre = gate();
    assert_eq!(theatre.goal(), 90, "Wei begins with two thirds");
    let peace = [Order::Muster(0); 2 * TURNS as usize];
    let last = after(&theatre, War::new(&theatre, SHU, 0), &peace[1..]);
    assert_eq!(
        (last.turn(), last.winner(), last.event(), last.troops(SHU)),
        (TURNS, None, None, 999)
    );
    assert_eq!(after(&theatre, last, &peace[..1]).winner(), Some(WEI));
}

#[test]
fn a_map_needs_two_to_six_factions_and_something_to_fight_for() {
    let of = |factions: &[&'static str], resources| {
        let cities = factions.iter().map(|&name| city(name, name, 1, resources)).collect();
        Theatre::survey(&map(cities, vec![])).map(drop)
    };
    assert_eq!(of(&["a", "neutral"], 1), Err(Unplayable));
    assert_eq!(of(&["a", "b"], 0), Err(Unplayable));
    assert_eq!(of(&["neutral", "a", "b", "c", "d", "e", "f"], u32::MAX), Ok(()));
    assert_eq!(of(&["a", "b", "c", "d", "e", "f", "g"], 1), Err(Unplayable));
}

/// The awkward maps' positions have nothing to do with their distances.
#[test]
fn supply_lines_by_a_star_are_shortest_on_any_map_whatever_road_is_cut() {
    let (mut reroutes, mut kinds) = (0, [0; 3]);
    let geometric = (0..6).map(|seed| connected(Terrain::Geometric, 40, seed));
    let maps = awkward_maps(64, 64).chain(geometric).chain(MAPS.map(|(_, map)| *map));
    for (theatre, seed) in maps.filter_map(|map| Theatre::survey(&map).ok()).zip(0..) {
        for (war, order) in played(&theatre, General::Captain, seed).0 {
            let (own, cities) = (war.mover(), 0..theatre.sites().len() as u8);
            let steps = theatre.roads().iter().flat_map(|road| {
                let back = (!road.is_one_way).then_some((road.to, road.from, road.distance));
                back.into_iter().chain([(road.from, road.to, road.distance)])
            });
            let is_cut = |from, to| {
                [(from, to), (to, from)]
                    .iter()
                    .any(|&(a, b)| war.event() == Some(Event::RoadCut(a, b)))
            };
            let open = steps.filter(|&(from, to, _)| war.owner(from) == own && !is_cut(from, to));
            let mut graph = DiGraph::<(), u32>::new();
            graph.extend_with_edges(
                open.map(|(a, b, length)| (u32::from(a), u32::from(b), u32::from(length)))
                    .chain([(63, 63, 1)]),
            );
            let due = dijkstra(&graph, u32::from(war.capital(own).unwrap()).into(), None, |edge| {
                *edge.weight()
            });
            for city in cities.clone() {
                let length = war.supply_line(&theatre, own, city).length(city);
                assert_eq!(length, due.get(&petgraph::graph::NodeIndex::new(city.into())).copied());
                let usual = war.without_event().supply_line(&theatre, own, city).length(city);
                reroutes += usize::from(length > usual);
            }
            let held = cities.filter(|&city| war.owner(city) == own);
            let resources =
                held.map(|city| u16::from(theatre.sites()[usize::from(city)].resources));
            assert_eq!(war.resources(own), resources.sum::<u16>());
            assert!(own != NOBODY && war.owner(war.capital(own).unwrap()) == own);
            Reason::of(order, &theatre, &war);
            match war.event() {
                Some(Event::Reinforcements(_)) => kinds[0] += 1,
                Some(Event::Shortage(_)) => kinds[1] += 1,
                Some(Event::RoadCut(..)) => kinds[2] += 1,
                None => {}
            }
        }
    }
    assert!(reroutes > 100 && kinds.iter().all(|&count| count > 100), "{reroutes} {kinds:?}");
}

#[test]
fn a_star_settles_fewer_cities_than_dijkstra_on_a_map_that_is_to_scale() {
    let theatre = Theatre::survey(MAPS[2].1).unwrap();
    let (_, war) = played(&theatre, General::Greedy, 1);
    let (own, mut settled) = (war.winner().unwrap(), [0; 2]);
    let outlook = Outlook::new(&theatre, &war, own);
    for (before, &city) in outlook.lines().reached().iter().enumerate() {
        settled[0] += war.supply_line(&theatre, own, city).reached().len();
        settled[1] += before + 1;
    }
    assert!(4 * settled[0] < 3 * settled[1], "{settled:?}");
}

#[test]
fn a_shortage_stops_the_levy_of_a_city_and_its_neighbours() {
    let theatre = gate();
    let third_turn = |seed| after(&theatre, War::new(&theatre, SHU, seed), &[Order::Muster(0); 4]);
    let with = |event| (0..100).map(third_turn).find(|war| war.event() == Some(event)).unwrap();
    assert_eq!(Outlook::new(&theatre, &with(Event::Shortage(3)), WEI).levy(), 30 + 50 / 4);
    assert_eq!(with(Event::Reinforcements(1)).defenders(1), 120);
    assert!(Outlook::new(&theatre, &with(Event::RoadCut(2, 3)), SHU).is_cut_off(3));
}

#[test]
fn an_order_depends_on_neither_pauses_nor_the_buffer_nor_coming_events() {
    let theatre = Theatre::survey(MAPS[1].1).unwrap();
    for (general, first) in
        General::ALL.into_iter().flat_map(|own| [0, 1, 2].map(|first| (own, first)))
    {
        let [war, other] = [1, 2].map(|seed| War::new(&theatre, first, seed));
        let due =
            Council::new(general, 5).finish(&theatre, &war, &mut vec![0; POOL_WORDS]).unwrap();
        let (mut council, mut pool) = (Council::new(general, 5), vec![0xDEAD_BEEF; POOL_WORDS + 9]);
        let order =
            std::iter::repeat_with(|| council.advance(1, &theatre, &other, &mut pool).unwrap());
        assert_eq!(order.flatten().next(), Some(due));
        assert_eq!(
            Council::new(general, 5).finish(&theatre, &war, &mut pool[..POOL_WORDS - 1]),
            Err(Full)
        );
    }
}

fn wins(general: General, against: General, seeds: u32) -> u32 {
    let mut pool = vec![0; POOL_WORDS];
    let duels = (0..seeds).map(|seed| Duel::new(MAPS[seed as usize % 3].1, 7000 + seed).unwrap());
    let mut play = |duel: &Duel, seats| duel.play(seats, &mut pool).unwrap();
    duels
        .map(|duel| {
            u32::from(play(&duel, [general, against]) == 0)
                + u32::from(play(&duel, [against, general]) == 1)
        })
        .sum()
}

#[test]
fn the_sage_wins_seven_in_ten_against_the_greedy_rule() {
    let wins = wins(General::Sage, General::Greedy, 15);
    assert!(wins >= 21, "{wins}");
}

#[test]
fn each_general_beats_the_one_below() {
    let results =
        [wins(General::Marshal, General::Captain, 12), wins(General::Sage, General::Marshal, 12)];
    assert!(results.iter().all(|&wins| wins > 14), "{results:?}");
    assert_eq!(wins(General::Greedy, General::Greedy, 21), 21);
}
