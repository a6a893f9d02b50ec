//! Puts the runner's screens together.

use embedded_graphics::prelude::Point;

use super::coach::Role;
use super::routes::{Command, Door};
use super::run::{Mode, Run};
use super::{NAME, RunnerCartridge, Screen, report, road};
use crate::console::context::Context;
use crate::console::gfx::{LINE, Pen, Scene, parts, rect, sprite};
use crate::console::input::Button;
use crate::console::text::{Phrase, Plain, Text};
use crate::console::ui::colours::{GOLD, NIGHT, PAPER};
use crate::console::ui::{Dialog, Rules, footer, icons, keys, lobby, window};

static PICTURE: icons::Icon = sprite!("runner/lobby", 88 x 100);

static RULES: Rules = Rules {
    aim: Phrase(
        "Carry the infant heir out of Changban. Every step costs energy and every dodge costs more; food gives it back. Coins score.",
        "护送阿斗冲出长坂坡。奔跑消耗体力，闪避消耗更多，吃东西可以恢复。拾取铜钱得分。",
    ),
    points: [
        Phrase(
            "Up and down change lane. A jumps over stakes, and B slides under arrows.",
            "上下键换道。\nA 跳过拒马，B 滑过火箭。",
        ),
        Phrase(
            "Every race can be finished. In a hard one, dodges in a row cost extra.",
            "每条赛道都能跑完。困难模式下，连续闪避更费体力。",
        ),
        Phrase(
            "X shows an agent's next action. From the menu, it can take over.",
            "X 显示军师的下一步。也可以在菜单里让他代跑。",
        ),
    ],
};

impl RunnerCartridge {
    pub(super) fn draw_screen(&self, scene: &mut Scene, cx: &Context) {
        match (&self.screen, &self.run) {
            (Screen::Rules, _) => RULES.draw(scene, |scene| scene.sprite(PICTURE, 0, 22)),
            (Screen::Lobby | Screen::Question(_) | Screen::Dealing { .. }, _) | (_, None) => {
                self.draw_lobby(scene, cx)
            }
            (_, Some(run)) => self.draw_run(scene, run, cx),
        }
    }

    fn draw_lobby(&self, scene: &mut Scene, cx: &Context) {
        let rows = (lobby::MENU_AREA, &Self::doors()[..]);
        lobby::draw(scene, (icons::RUNNER, NAME), PICTURE, self.lobby, rows.1);
        for mode in [Mode::Race, Mode::Hard, Mode::Endless] {
            if let Some((best, is_helped)) = report::best(mode, &cx.results) {
                let best = format_args!("{best}{}", if is_helped { "*" } else { "" });
                self.lobby.draw_value(scene, rows, Door::Mode(mode), Plain(best));
            }
        }
        match self.screen {
            Screen::Dealing { waiting, .. } if waiting.shows() => {
                let (x, y, width, _) = parts(window(scene, NAME, 160, 32));
                waiting.draw(scene, Point::new(x + 20, y + 16));
                let text = Phrase("Scouting the road", "正在探路");
                scene.text(text, rect(x + 40, y + 10, width - 40, LINE), Pen::left(PAPER));
                footer(scene, &[keys::CANCEL]);
            }
            Screen::Question(_) => Dialog::ask_to_start(scene),
            _ => {}
        }
    }

    fn draw_run(&self, scene: &mut Scene, run: &Run, cx: &Context) {
        road::draw(scene, run, self.coach.advice.filter(|_| self.coach.role == Role::Advising));
        let mut announce = |text: &dyn Text| {
            scene.plate(rect(104, 30, 130, 20), NIGHT, GOLD);
            scene.text(text, rect(106, 33, 126, 14), Pen::centre(GOLD));
        };
        let agent = Plain(self.coach.choice.agent());
        match (&self.screen, self.coach.role) {
            (Screen::Ready, _) => announce(&Phrase("Press → to run", "按 → 起跑")),
            (Screen::Running { .. }, Role::Playing) => {
                announce(&Phrase("Agent: {}", "军师：{}").with(&agent))
            }
            _ => {}
        }
        match (&self.screen, run.ending) {
            (Screen::Menu(menu), _) => {
                let rows = (window(scene, run, 170, 7 * 22), &Self::commands()[..]);
                menu.draw(scene, rows.0, rows.1);
                menu.draw_value(scene, rows, Command::Agent, agent);
                footer(scene, &[keys::SELECT, keys::OK, keys::BACK]);
            }
            (&Screen::Over { aftermath_ms: 0, is_new_best }, Some(ending)) => {
                report::draw(scene, run.record, ending, is_new_best, &cx.results);
            }
            _ if self.coach.role == Role::Playing => {
                footer(scene, &[keys::pad("Take over", "接手"), keys::HINT, keys::MENU])
            }
            _ => {
                let (jump, slide) =
                    (keys::on(Button::A, "Jump", "跳跃"), keys::on(Button::B, "Slide", "滑铲"));
                footer(scene, &[keys::pad("Lane", "换道"), jump, slide, keys::HINT, keys::MENU]);
            }
        }
    }
}
