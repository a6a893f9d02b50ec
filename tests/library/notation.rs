//! Reading and writing single layouts, and describing moves.

use huarong_core::klotski::{Board, Direction, Form, Layout, Metric, ParseError, Role};
use huarong_tests::random::{self, LAYOUTS};
use proptest::prelude::*;

use crate::{board, seeded};

const CLASSIC: &str = "VCCV/VCCV/VHHV/VSSV/S..S";

fn names(text: &str) -> String {
    let layout: Layout = text.parse().unwrap();
    layout.pieces().map(|(_, role)| role.to_string()).collect::<Vec<_>>().join(",")
}

#[test]
fn every_form_of_the_classic_layout_reads_the_same() {
    for text in [
        "vccv/vccv/vhhv/vssv/s..s",
        "VCCVVCCVVHHVVSSVS..S",
        "VCCV\r\nVCCV\r\nVHHV\r\nVSSV\r\nS..S\r\n",
        " V C C V / V C C V / VHHV / VSSV / S..S /,",
        "ＶＣＣＶ／VCCV／VHHV／VSSV／S．．S",
        "HAAIHAAIJBBKJNOKP@@Q",
        "2113/2113/4556/4786/900a",
        "aAAb/aAAb/cBBd/cCDd/e__E",
        "张曹曹赵/张曹曹赵/马关关黄/马甲乙黄/丙..丁",
        "^11^/v11v/^<>^/v22v/2..2",
        "^11^/V11V/^<>^/V22V/2..2",
        "5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0,11",
        "5，1，－1，4，-1，-1，-1，-1，3，2，-1，6，-1，１１，11，-1，11，0，0，11，",
        "5, 1, -1, 4, -1,-1,-1,-1, 3,2,-1,6, -1,11,11,-1, 11,0,0,11 ,",
        "5 1 -1 4  -1 -1 -1 -1\t3 2 -1 6 -1 11 11 -1 11 0 0 11",
        "5;1;-1;4;-1;-1;-1;-1;3;2;-1;6;-1;11;11;-1;11;0;0;11",
        "1A9BF0C00",
        "1a9bf0c",
        "0x1A9BF0C00",
        "0X1a9bf0c0",
        "4WVE1",
        "4wve1",
        "横刀立马",
        "CLASSIC",
        "heng-dao-li-ma",
        "HengDaoLiMa",
    ] {
        assert_eq!(
            text.parse::<Board>().map(|board| board.to_string()).as_deref(),
            Ok(CLASSIC),
            "{text}"
        );
    }
}

#[test]
fn the_classic_layout_is_written_in_every_form() {
    let layout: Layout = CLASSIC.parse().unwrap();
    let written = Form::ALL.map(|form| layout.written(form).to_string());
    let config = "3,1,-1,4,-1,-1,-1,-1,5,2,-1,6,-1,11,11,-1,11,0,0,11";
    assert_eq!(
        written,
        [
            CLASSIC,
            "abbc/abbc/deef/dghf/i..j",
            "^11^/v11v/^<>^/v22v/2..2",
            config,
            "1A9BF0C00",
            "4WVE1"
        ]
    );
}

#[test]
fn the_first_valid_reading_of_a_grid_wins() {
    // As a piece grid, the two S would be one domino.
    assert_eq!(board("CC../CC../SS../..../....").to_string(), "CC../CC../SS../..../....");
    assert_eq!(board("11../11../22../..../....").to_string(), "CC../CC../SS../..../....");
    assert_eq!(board("11../11../33../..../....").to_string(), "CC../CC../HH../..../....");
    assert_eq!(board("SS../SS../CC../..../....").to_string(), "CC../CC../HH../..../....");
}

#[test]
fn the_codes_reach_both_ends() {
    assert_eq!(board("11111").to_string(), "CC../CC../..../..../....");
    assert_eq!(board("000000"), board("11111"));
    assert_eq!(random::short_code(LAYOUTS - 1), "VZ7Z2");
    assert_eq!(board("VZ7Z2").to_string(), "SSSS/SSSS/SSSS/SSCC/..CC");
    assert_eq!(random::board(4_091_296), board(CLASSIC));
}

#[test]
fn each_fault_names_its_cause() {
    for (text, cause) in [
        ("", "the layout is missing"),
        ("横刀立牛", "not a built-in name"),
        ("my favourite level of them all", "not a built-in name"),
        ("CCCC/CCCC/VHHV/VSSV/S..S", "two 2x2 pieces, the second at row 1, column 3"),
        ("AABB/AABB/..../..../....", "two 2x2 pieces"),
        ("VSSV/VSSV/VHHV/VSSV/S..S", "no 2x2 piece"),
        ("VCCV/VCCV/VHHV/VSSV/SS.S", "at least two blanks, and this one has 1"),
        ("VCCV/VCCV/VHHV/VSSV/V..S", "vertical domino at row 5, column 1 runs off the edge"),
        ("VCCV/VCCV/VHHV/VSSV/S..H", "horizontal domino at row 5, column 4 runs off the edge"),
        (
            "VCCV/VCCV/VHSV/VSSV/S..S",
            "horizontal domino at row 3, column 2 is missing its cell at row 3, column 3",
        ),
        ("VCCV/VCCV/VHHV/VSXV/S..S", "'X' at row 4, column 3 starts no piece"),
        ("^11^/v11v/^><^/v22v/2..2", "'>' at row 3, column 2 starts no piece"),
        ("abbc/abbc/deef/dggf/g..j", "cells marked 'g'"),
        ("VCCV/VCCV/VHHV/VSSV", "5 rows, but this one has 4"),
        ("VCCV/VCC/VHHV/VSSV/S..SS", "row 2 has 3"),
        ("VCCVVCCVVHHVVSSVS..", "20 cells, but this one has 19"),
        ("5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0", "20 numbers, but this one has 19"),
        ("5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0,11,0", "this one has 21"),
        (
            "5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,-1,0,11",
            "-1 at row 5, column 2 belongs to no piece",
        ),
        (
            "5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0,2",
            "horizontal domino at row 5, column 4 runs off the edge",
        ),
        ("5,1,-1,4,-1,-1,-1,-1,3,2,0,6,-1,11,11,-1,11,0,0,11", "needs -1 at row 3, column 3"),
        (
            "0,3,0,0,2,-1,0,0,1,-1,0,0,-1,-1,0,0,0,0,0,0",
            "horizontal domino at row 2, column 1 overlaps",
        ),
        ("1,-1,1,-1,-1,-1,-1,-1,0,0,0,0,0,0,0,0,0,0,0,0", "two 2x2 pieces"),
        ("5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,12,11,-1,11,0,0,11", "entry 14"),
        ("5,1,,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0,11", "entry 3"),
        ("5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,000111,11,-1,11,0,0,11", "entry 14"),
        ("1A9BF0C01", "pieces left over"),
        ("1A9BF0C000", "6 to 9 hexadecimal digits"),
        ("0x1A9BF", "6 to 9 hexadecimal digits"),
        ("3A9BF0C00", "2x2 piece at row 1, column 4 runs off the edge"),
        ("4WVEO", "'O' is not a digit"),
        ("VZ7Z3", "past the last one"),
    ] {
        let message = text.parse::<Layout>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn pieces_take_their_names() {
    assert_eq!(names(CLASSIC), "张飞,曹操,赵云,马超,关羽,黄忠,兵 1,兵 2,兵 3,兵 4");
    let config = "4,1,-1,11,-1,-1,-1,11,7,-1,11,11,6,2,-1,5,-1,0,0,-1";
    assert_eq!(names(config), "赵云,曹操,兵 1,兵 2,魏延,兵 3,兵 4,黄忠,关羽,马超");
    assert_eq!(config.parse::<Layout>().unwrap().written(Form::ConfigLine).to_string(), config);
    let repeated = "3,1,-1,3,-1,-1,-1,-1,4,2,-1,4,-1,0,0,-1,0,0,0,0";
    assert_eq!(names(repeated), "张飞,曹操,马超,赵云,关羽,黄忠");
}

#[test]
fn only_one_legal_move_can_be_played() {
    let start: Layout = CLASSIC.parse().unwrap();
    for next in [
        CLASSIC,
        "VCCV/VCCV/VHHV/V..V/SSSS",
        "VCCV/VCCV/V..V/VSSV/SHHS",
        "VCCV/VCCV/VHHV/VSSV/S...",
        "VCCV/VCCV/VHHV/V..V/HHSS",
    ] {
        let mut layout = start;
        assert_eq!((layout.play(board(next)), layout), (None, start), "{next}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_form_reads_back(index in 0..LAYOUTS) {
        let layout = Layout::from(random::board(index));
        prop_assert_eq!(layout.written(Form::ShortCode).to_string(), random::short_code(index));
        for form in Form::ALL {
            prop_assert_eq!(layout.written(form).to_string().parse(), Ok(layout.board()), "{:?}", form);
        }
    }

    #[test]
    fn short_codes_follow_the_order_of_common_codes(index in 1..LAYOUTS) {
        let code = |index| Layout::from(random::board(index)).written(Form::CommonCode).to_string();
        prop_assert!(code(index - 1) < code(index));
    }

    #[test]
    fn a_moves_legs_are_legal_slides_and_names_follow_their_pieces(index in 0..LAYOUTS) {
        let start = Layout::from(random::board(index));
        let roles: std::collections::HashSet<Role> = start.pieces().map(|(_, role)| role).collect();
        prop_assert_eq!(roles.len(), start.pieces().count());
        start.board().moves(Metric::Move, |next| {
            let mut layout = start;
            let played = layout.play(next).unwrap();
            let (mut at, mut walked) = (played.piece, start.board());
            for leg in &played.legs {
                let (row, column, cells) = (at.anchor.row(), at.anchor.column(), usize::from(leg.cells));
                let (row, column) = match leg.direction {
                    Direction::Up => (row - cells, column),
                    Direction::Down => (row + cells, column),
                    Direction::Left => (row, column - cells),
                    Direction::Right => (row, column + cells),
                };
                let others = walked.pieces().filter(move |&piece| piece != at);
                at.anchor = huarong_core::klotski::Cell::new(row, column).unwrap();
                let (after, mut is_legal) = (Board::new(others.chain([at])).unwrap(), false);
                walked.moves(Metric::Slide, |slid| is_legal |= slid == after);
                assert!(is_legal, "{played} from {}", start.board());
                walked = after;
            }
            assert_eq!(walked, next);
            assert!(layout.pieces().any(|named| named == (at, played.role)));
        });
    }

    #[test]
    fn any_text_is_a_legal_layout_or_an_error(text in "[-0-9a-fxCHVS<>^.,/ \n＝，横]{0,60}|[CHVS.]{20}|[12<>^v.]{20}|[0-9A-F]{5,10}|\\PC{0,24}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(Board::new(board.pieces()), Ok(board)),
            Err(error) => prop_assert!(ParseError::to_string(&error).len() > 10),
        }
    }
}
