//! The reference values, and the two rules of thumb.

use huarong_core::conquest::{Campaign, Network, Optimal, Plan, THREE_KINGDOMS};

use crate::{awkward_maps, oracle};

fn names(cities: impl IntoIterator<Item = u8>) -> String {
    let name = |city| THREE_KINGDOMS.cities()[usize::from(city)].name;
    cities.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_standard_map_has_the_reference_values() {
    let map = THREE_KINGDOMS;
    let summary = |plan: Plan| (names(plan.order().to_vec()), plan.cost());
    let best = ("南郡 汉中 荆州 襄阳 江陵 合肥 长安 洛阳 建业".into(), 4_543_775);
    assert_eq!(summary(Plan::greedy(&map)), best);
    assert_eq!(summary(Optimal::new(&map, &mut [0; 1024]).solve().unwrap()), best);
    let severing = ("南郡 江陵 汉中 荆州 襄阳 洛阳 合肥 长安 建业".into(), 4_711_075);
    assert_eq!(summary(Plan::sever(&map)), severing);

    let start = Campaign::new(&map);
    let distances: Vec<_> = (0..10).filter_map(|city| start.distances().length(city)).collect();
    assert_eq!(distances, [0, 5, 9, 9, 10, 11, 14, 16, 13, 7]);
    let keys = ["shu", "wei", "wu"].map(|faction| names(start.key_cities(faction).iter()));
    assert_eq!(keys, ["", "洛阳", "江陵"]);
    assert_eq!(Network::joining(&map, Plan::greedy(&map).held()).length, 36);
}

#[test]
fn greedy_and_sever_follow_their_rules() {
    for map in awkward_maps(400, 20) {
        for (plan, is_severing) in [(Plan::greedy(&map), false), (Plan::sever(&map), true)] {
            assert_eq!(plan.order(), oracle::order_by_rule(&map, is_severing), "{map:?}");
            assert_eq!(plan.cost(), oracle::cost(&map, plan.order()));
            assert_eq!(plan.held().len() + plan.unreachable().len(), map.cities().len());
        }
    }
}

#[test]
fn each_siege_is_supplied_along_roads_through_held_cities() {
    for map in awkward_maps(400, 20) {
        let (plan, mut held, mut clock) = (Plan::greedy(&map), map.cities_of(map.attacker()), 0);
        for siege in plan.sieges() {
            assert_eq!((siege.line[0], siege.line.last()), (map.capital(), Some(&siege.city)));
            let distance = |leg: &[u8]| {
                let steps = oracle::steps(&map).filter(|&(from, to, _)| [from, to] == leg);
                steps.filter(|step| held.has(step.0)).map(|step| step.2).min().unwrap()
            };
            assert_eq!(siege.line.windows(2).map(distance).sum::<u32>(), siege.length);
            clock += siege.time;
            assert_eq!(siege.falls_at, clock);
            held.insert(siege.city);
        }
        assert_eq!(plan.sieges().map(|siege| siege.cost).sum::<u64>(), plan.cost());
    }
}

#[test]
fn a_city_that_is_held_unsupplied_or_off_the_map_cannot_be_taken() {
    let mut campaign = Campaign::new(&THREE_KINGDOMS);
    assert_eq!([0, 7, 10, 65, 255].map(|city| campaign.take(city)), [const { None }; 5]);
    assert_eq!(campaign.held().len(), 1);
}
