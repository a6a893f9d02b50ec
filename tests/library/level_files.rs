//! Files of layouts.

use huarong_core::klotski::{Form, LevelFile};
use proptest::prelude::*;

use crate::seeded;

/// Each entry as `line name code`, or with the error in place of the code.
fn read(text: &str) -> Vec<String> {
    let entries = LevelFile::new(text).map(|level| {
        let layout = level.layout.map_or_else(
            |error| error.to_string(),
            |layout| layout.written(Form::ShortCode).to_string(),
        );
        format!("{} {} {layout}", level.line, level.name.unwrap_or("-"))
    });
    entries.collect()
}

const ROWS: &str = "VCCV\nVCCV\nVHHV\nVSSV\nS..S\n";

#[test]
fn any_form_may_have_a_name() {
    let text = "a=4WVE1\n b c ＝ 1A9BF0C, \nclassic\nmine = classic\n1+1=2=4WVE1\n=4WVE1\n\"quoted=4WVE1\"";
    assert_eq!(
        read(text),
        [
            "1 a 4WVE1",
            "2 b c 4WVE1",
            "3 横刀立马 4WVE1",
            "4 mine 4WVE1",
            "5 1+1=2 4WVE1",
            "6 - 4WVE1",
            "7 quoted 4WVE1"
        ]
    );
}

#[test]
fn a_name_keeps_its_punctuation() {
    for name in ["a, b;", "the \"wall\"", "\"a\" or \"b\"", "横刀立马，之二"] {
        assert_eq!(read(&format!("{name}=4WVE1")), [format!("1 {name} 4WVE1")]);
    }
}

#[test]
fn comments_and_empty_lines_are_skipped_and_counted() {
    let text = "# a = b\n\n  \t\n,,,\n  #1=x\n4WVE1 # par = 81\nLevel #3 = 4WVE1 #easy\nC#=4WVE1";
    assert_eq!(read(text), ["6 - 4WVE1", "7 Level #3 4WVE1", "8 C# 4WVE1"]);
}

#[test]
fn every_line_end_counts_once() {
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            read(&format!("4WVE1\n\nx=\n{ROWS}4WVE1").replace('\n', end)),
            ["1 - 4WVE1", "3 x 4WVE1", "9 - 4WVE1"]
        );
    }
}

#[test]
fn a_grid_may_take_five_lines() {
    assert_eq!(
        read(&format!("{ROWS}{ROWS}a={ROWS}b=\n{ROWS}")),
        ["1 - 4WVE1", "6 - 4WVE1", "11 a 4WVE1", "16 b 4WVE1"]
    );
    assert_eq!(read(&format!("{ROWS}{ROWS}").replace('\n', "\n\n")), ["1 - 4WVE1", "11 - 4WVE1"]);
    assert_eq!(read("V C C V # top\nVCCV/\n# middle\nVHHV,\n VSSV\nS..S"), ["1 - 4WVE1"]);
    assert_eq!(read(&format!("横刀立马\n{ROWS}")), ["1 横刀立马 4WVE1", "2 - 4WVE1"]);
}

#[test]
fn a_broken_grid_takes_no_other_with_it() {
    let short = "1 - a grid has 5 rows, but this one has 4";
    assert_eq!(read(&format!("{}\n{ROWS}", &ROWS[5..])), [short, "6 - 4WVE1"]);
    assert_eq!(read(&format!("{}a={ROWS}", &ROWS[5..])), [short, "5 a 4WVE1"]);
    assert_eq!(read(&format!("abcd\n\n{ROWS}"))[1], "3 - 4WVE1");
}

#[test]
fn rows_that_do_not_divide_into_grids_are_not_guessed_at() {
    assert_eq!(
        read(&format!("....\n{ROWS}4WVE1")),
        ["1 - a grid has 5 rows, but this one has 6", "7 - 4WVE1"]
    );
}

#[test]
fn a_table_is_read_by_its_header() {
    assert_eq!(
        read("move\tLayout\tname\n81\t4WVE1\tfirst\n81\tclassic\t\nx=4WVE1"),
        ["2 first 4WVE1", "3 横刀立马 4WVE1", "4 x 4WVE1"]
    );
}

#[test]
fn a_table_may_have_commas_or_semicolons_and_quoted_cells() {
    let table = "name,layout,par\n\"a, b\",\"5,1,-1,4,-1,-1,-1,-1,3,2,-1,6,-1,11,11,-1,11,0,0,11\",81\nc,4WVE1,81";
    assert_eq!(read(table), ["2 a, b 4WVE1", "3 c 4WVE1"]);
    assert_eq!(read(&table.replace(',', ";")), ["2 a; b 4WVE1", "3 c 4WVE1"]);
}

#[test]
fn a_hash_in_a_cell_hides_no_layout() {
    let table =
        "name,layout\nStage #2,4WVE1 #1\nStage # 3,4WVE1 # a, b\n# off,4WVE1\nclassic # c, d";
    assert_eq!(read(table), ["2 Stage #2 4WVE1", "3 Stage # 3 4WVE1", "5 横刀立马 4WVE1"]);
    assert_eq!(read("layout;name\n4WVE1;Stage #2 # easy"), ["2 Stage #2 4WVE1"]);
}

#[test]
fn a_title_above_a_header_is_skipped_and_a_grid_is_not() {
    assert_eq!(read("Mine\nin May, 2024\nlayout\n4WVE1"), ["4 - 4WVE1"]);
    assert_eq!(read(&format!("{ROWS}layout\n4WVE1")), ["1 - 4WVE1", "7 - 4WVE1"]);
}

#[test]
fn a_level_called_layout_is_not_a_header() {
    assert_eq!(read("layout, hard=4WVE1"), ["1 layout, hard 4WVE1"]);
    let table = "name\tlayout\nLayout\t4WVE1\nname\tlayout\nb\t4WVE1";
    assert_eq!(read(table), ["2 Layout 4WVE1", "4 b 4WVE1"]);
}

#[test]
fn a_name_with_no_layout_is_an_error() {
    assert_eq!(read("a=\nb=4WVE1"), ["1 a the layout is missing", "2 b 4WVE1"]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_good_line_is_read_whatever_comes_before(before in "(([CHVS.]{4}|[-0-9a-z=＝#＃,\t \"横𝄞]{0,9}|𝄞𝄞𝄞𝄞|layout)[\r\n]{1,2}){0,14}") {
        let last = read(&format!("{before}good=4WVE1")).pop().unwrap();
        prop_assert!(last.ends_with(" good 4WVE1"), "{}", last);
    }
}
