//! The conquest on the console.

use std::collections::BTreeSet;

use huarong_core::conquest::war::{General, Order, Unplayable};
use huarong_core::conquest::{City, MAPS, Map, Road, THREE_KINGDOMS};
use huarong_core::console::{Button, ConquestStatus, Language};
use huarong_tests::conquest::{awkward, map};
use huarong_tests::flash::Flash;

use crate::random::assert_text_is_tidy;
use crate::rig::Rig;
use crate::saves::sitting;

fn at_war(map: Map<'static>) -> Rig<'static> {
    let mut rig = Rig::new();
    rig.open_conquest("a map", map).unwrap();
    rig
}

fn game(rig: &Rig) -> ConquestStatus {
    rig.status().conquest.unwrap()
}

/// As many cities, roads and factions as there can be, with long names and all in one spot.
fn fullest() -> Map<'static> {
    let city = |place: usize| City {
        name: format!("{place}{}", "城".repeat(9)).leak(),
        faction: ["one", "吴", "three", "four", "five", "the sixth faction of all"][place % 6],
        defenders: 1000,
        walls: 10,
        resources: 1000,
        position: [7, 7],
    };
    let road = |place: u32| {
        let (from, to) =
            ((place % 64) as u8, ((place + 6 * (1 + place / 64) - place / 192) % 64) as u8);
        Road { from, to, distance: 1 + place, is_one_way: !place.is_multiple_of(4) }
    };
    map((0..64).map(city).collect(), (0..256).map(road).collect())
}

#[test]
fn an_order_is_answered_by_every_rival_and_undone_with_their_replies() {
    let mut rig = at_war(THREE_KINGDOMS);
    let start = game(&rig).war;
    rig.press("^").assert_shows("Hanzhong, Wei").assert_shows("Siege: 170 troops (aid 63, line 5)");
    let after = game(rig.press("A"));
    assert_eq!(
        (after.moves, after.war.turn(), after.war.mover(), after.is_helped),
        (1, 2, 0, false)
    );
    assert_eq!(game(rig.press("B")).war, start);
    assert_eq!(game(rig.press("YA")).war, after.war, "redone");
    assert_eq!(game(rig.press("BA")).war, after.war, "given again");

    rig.tap(Button::A);
    rig.tap(Button::A);
    assert_eq!(game(&rig).war.mover(), 1, "no order is taken out of turn");
    assert_eq!(game(rig.press("B")).war, after.war);
}

#[test]
fn a_click_selects_a_city_and_another_gives_the_order() {
    let mut rig = at_war(THREE_KINGDOMS);
    assert_eq!(game(rig.click((67, 107).into())).moves, 0);
    assert_eq!((game(&rig).cursor, game(rig.click((67, 107).into())).moves), (1, 1));
}

#[test]
fn the_adviser_names_a_target_with_a_reason_and_all_text_fits_through_whole_campaigns() {
    let (mut reasons, mut endings, mut reroutes) = (BTreeSet::new(), BTreeSet::new(), 0);
    for (round, language) in (0..6).zip([Language::English, Language::Chinese].into_iter().cycle())
    {
        let mut rig = Rig::new();
        rig.set_language(language);
        rig.press(&format!("vvvA A v{} v{} ^^A", ">".repeat(round / 2), ">".repeat(round % 3)));
        let mut check = |rig: &mut Rig| {
            assert_text_is_tidy(rig);
            assert!(!rig.text().contains("..."), "{}", rig.text());
            reroutes += usize::from(rig.text().contains('→'));
        };
        while rig.screen() == "conquest" {
            "^>v<^^>>vv<<".chars().for_each(|way| check(rig.press(&way.to_string())));
            let advised = game(rig.press("X"));
            check(&mut rig);
            let (order, text) = (advised.hint.unwrap(), rig.text());
            assert!(advised.is_helped && advised.cursor == order.city());
            if language == Language::Chinese {
                let verb = match order {
                    Order::Besiege(_) => "攻取",
                    Order::Guard(_) => "增防",
                    Order::Muster(_) => "再图",
                };
                let name = &rig.theatre().sites()[usize::from(order.city())].name;
                let (_, reason) = text.split_once(&format!("{verb}{name}。")).expect(&text);
                reasons.insert(reason.chars().take(4).collect::<String>());
            }
            assert_eq!(game(rig.press("X")).moves, advised.moves + 1);
        }
        check(&mut rig);
        endings.insert(rig.screen());
    }
    assert!(reasons.len() >= 6 && reroutes > 0, "{reasons:?} {reroutes}");
    assert!(endings.contains("victory"));
}

#[test]
fn a_defeat_can_be_undone_or_played_again() {
    let mut rig = at_war(THREE_KINGDOMS);
    while rig.screen() == "conquest" {
        rig.press("A");
    }
    let lost = game(&rig);
    assert_eq!((rig.screen(), lost.is_lost, lost.is_won), ("defeat", true, false));
    assert_eq!((game(rig.press("B")).moves + 1, rig.screen()), (lost.moves, "conquest"));
    assert_eq!(rig.press("YA").screen(), "defeat");
    assert_eq!((game(rig.press("X")).moves, rig.screen()), (0, "conquest"));
}

#[test]
fn autoplay_ends_a_campaign_and_a_win_goes_on_record() {
    let mut rig = Rig::new();
    rig.press("vvvA A vv>> ^^A YvvA");
    while rig.screen() == "conquest" {
        rig.settle().wait(500);
    }
    rig.assert_shows("Wu has outfought the Captains").assert_shows("Won with help");
    rig.press("B").assert_shows("Won with help in").press("BB").assert_shows("1/9 solved");
}

#[test]
fn a_new_campaign_asks_before_it_ends_one_in_progress() {
    let mut rig = at_war(THREE_KINGDOMS);
    assert_eq!(rig.press("A YvvvA ^< vA").screen(), "question");
    assert_eq!(game(rig.press("B")).moves, 1);
    assert_eq!((game(rig.press("AA")).moves, game(&rig).rivals), (0, General::Sage));
}

#[test]
fn a_campaign_on_the_fullest_map_resumes_without_its_file_even_in_a_rivals_turn() {
    let (flash, due) = sitting(Flash::holding(&[]), |rig| {
        rig.open_conquest("a map", fullest()).unwrap();
        let due = (game(rig.press_times("A", 3)).war, rig.picture());
        rig.press("B").tap(Button::A);
        due
    });
    assert_eq!(due.0.turn(), 4);
    sitting(flash, |rig| {
        assert_eq!(game(rig).war.mover(), 1);
        assert!((game(rig.settle()).war, rig.picture()) == due);
        rig.press("Y^^A >> A Y").assert_shows("a map");
    });
}

#[test]
fn the_pad_reaches_every_city_from_every_other() {
    let maps = (0..12).map(|seed| awkward(9 + 5 * seed as u8, seed));
    for map in maps.chain(MAPS.map(|(_, map)| *map)).chain([fullest()]) {
        let (mut rig, mut rng) = (Rig::new(), fastrand::Rng::with_seed(1));
        if rig.open_conquest("", map) == Err(Unplayable) {
            continue;
        }
        for _ in 0..2 {
            let mut seen = BTreeSet::new();
            let visits = (0..100_000).find(|_| {
                rig.tap(Button::ALL[rng.usize(..4)]);
                seen.insert(game(&rig).cursor);
                seen.len() == map.cities().len()
            });
            assert!(visits.is_some(), "{seen:?}");
        }
    }
}
