//! The values that any correct build reproduces.

use huarong_core::klotski::{Form, Layout, LevelFile, Metric, Mix, Traditional};
use huarong_core::search::Algorithm;
use huarong_tests::data;

use crate::{PLENTY, answer, solve};

#[test]
fn every_set_has_its_optima_in_every_metric() {
    for known in data::SETS.into_iter().flat_map(data::set) {
        for metric in Metric::ALL {
            let (outcome, _) = solve(Algorithm::Auto, known.board(), metric, PLENTY);
            assert_eq!(outcome, answer(known.optimum(metric)), "{} {metric:?}", known.name);
        }
    }
}

#[test]
fn traditional_layouts_have_their_names_and_codes() {
    let set = data::set("traditional");
    assert_eq!(set.len(), Traditional::ALL.len());
    for (known, built_in) in set.iter().zip(Traditional::ALL) {
        let [common, short] = known.codes.unwrap();
        for text in [known.name, built_in.pinyin, built_in.english, common, short] {
            assert_eq!(text.parse(), Ok(known.board()), "{text}");
        }
        let layout = Layout::from(known.board());
        assert_eq!(layout.written(Form::ShapeGrid).to_string(), known.grid);
        assert_eq!(layout.written(Form::CommonCode).to_string(), common);
        assert_eq!(layout.written(Form::ShortCode).to_string(), short);
    }
}

#[test]
fn the_players_config_file_has_its_optima() {
    let text = std::fs::read_to_string(data::path("config.txt")).unwrap();
    let levels: Vec<_> = LevelFile::new(&text)
        .map(|level| {
            let board = level.layout.unwrap().board();
            let optimum = |metric| solve(Algorithm::Auto, board, metric, PLENTY).0.moves().unwrap();
            (level.name.unwrap(), Metric::ALL.map(optimum))
        })
        .collect();
    assert_eq!(levels, [("横刀立马", [81, 90, 116]), ("层拦叠障", [62, 68, 77])]);
}

#[test]
fn the_mixes_hold_all_the_layouts() {
    assert_eq!(Mix::all().count(), 203);
    assert_eq!(Mix::all().map(Mix::board_count).sum::<u32>(), 29_334_498);
    assert_eq!(
        Mix::all().filter(|mix| mix.blanks() == 2).map(Mix::board_count).sum::<u32>(),
        1_588_914
    );
    for mix in Mix::all() {
        assert_eq!(
            mix.example().to_string().parse().map(|layout: Layout| layout.board().mix()),
            Ok(mix)
        );
    }
}
