//! Best results, and the end of a run.

use super::road::last_pose;
use super::run::{Mode, Record};
use crate::console::cartridge::GameId;
use crate::console::context::Context;
use crate::console::frame::{Best, Results};
use crate::console::gfx::{LINE, Pen, Scene, parts, rect};
use crate::console::input::Button;
use crate::console::text::{Phrase, Plain};
use crate::console::ui::colours::{GOLD, JADE, MUTED, PAPER, RULE, WHITE};
use crate::console::ui::{footer, icons, keys, window};
use crate::runner::Ending;

/// The table of results counts less as better, so it holds the shortfall from this.
const TOP: u32 = 250_000;

/// The highest score of a finished race or the furthest endless run, and whether it had help.
pub fn best(mode: Mode, results: &Results) -> Option<(u32, bool)> {
    let best = results.get(GameId::Runner.result_id(mode as u64))?;
    Some((TOP.saturating_sub(best.moves), best.is_helped))
}

/// Whether it is a new best.
pub fn record(
    Record { mode, runner, is_helped, .. }: Record,
    ending: Ending,
    cx: &mut Context,
) -> bool {
    let achieved = match (mode, ending) {
        (Mode::Endless, _) => runner.column,
        (_, Ending::Finished) => runner.score,
        _ => return false,
    };
    let before = best(mode, &cx.results);
    cx.record(
        GameId::Runner.result_id(mode as u64),
        Best { is_helped, moves: TOP.saturating_sub(achieved) },
        true,
    );
    best(mode, &cx.results) != before
}

pub fn draw(
    scene: &mut Scene,
    record: Record,
    ending: Ending,
    is_new_best: bool,
    results: &Results,
) {
    let (title, words) = match ending {
        Ending::Finished => {
            (Phrase("Finished!", "突围成功！"), Phrase("The child is safe.", "阿斗平安无事。"))
        }
        Ending::Crashed => (
            Phrase("Crashed", "撞上了"),
            Phrase("Jump the stakes, and slide under the arrows.", "拒马要跳过，火箭要滑过。"),
        ),
        Ending::Exhausted => (
            Phrase("Exhausted", "力竭"),
            Phrase("Dodges cost energy. Eat to get it back.", "闪避耗费体力，吃东西可以恢复。"),
        ),
    };
    let (x, y, width, _) = parts(window(scene, title, 196, 122));
    scene.sprite(last_pose(ending), x + 4, y + 2);
    scene.text(words, rect(x + 44, y, width - 44, 3 * LINE), Pen::left(PAPER));
    scene.fill(rect(x, y + 42, width, 1), RULE);

    let cell = |column: i32, row: i32| rect(x + 52 + 72 * column, y + 47 + 17 * row, 72, LINE);
    scene.text(Phrase("Distance", "距离"), rect(x + 4, y + 64, 52, LINE), Pen::left(MUTED));
    scene.text(Phrase("Score", "得分"), rect(x + 4, y + 81, 52, LINE), Pen::left(MUTED));
    let own =
        (Phrase("This run", "本次"), Some((record.runner.column, record.runner.score)), WHITE);
    for ((label, figures, colour), column) in
        [own, (Phrase("Best possible", "最优解"), record.best, GOLD)].into_iter().zip(0..)
    {
        if let Some((distance, score)) = figures {
            scene.text(label, cell(column, 0), Pen::centre(MUTED));
            scene.text(Plain(distance), cell(column, 1), Pen::centre(colour));
            scene.text(Plain(score), cell(column, 2), Pen::centre(colour));
        }
    }
    let verdict = rect(x, y + 105, width, LINE);
    match best(record.mode, results) {
        _ if record.is_helped => {
            scene.sprite(icons::LANTERN, x + 44, y + 105);
            scene.text(Phrase("Run with help", "借助了提示"), verdict, Pen::centre(JADE));
        }
        _ if is_new_best => {
            scene.text(Phrase("A new best!", "新纪录！"), verdict, Pen::centre(JADE))
        }
        Some((best, _)) => scene.text(
            Phrase("Your best: {}", "纪录 {}").with(Plain(best)),
            verdict,
            Pen::centre(MUTED),
        ),
        None => {}
    }
    footer(
        scene,
        &[
            keys::on(Button::A, "New track", "新赛道"),
            keys::BACK,
            keys::on(Button::X, "Again", "再来"),
        ],
    );
}
