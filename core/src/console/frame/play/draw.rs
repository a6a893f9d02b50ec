//! Puts the screens of a level together.

use super::{Hint, Mode, Play};
use crate::console::context::Context;
use crate::console::frame::autoplay::Autoplay;
use crate::console::frame::panel::{Remark, Score, Standing};
use crate::console::frame::victory::Victory;
use crate::console::frame::{Advice, Game, Thinking, View};
use crate::console::gfx::Scene;
use crate::console::input::Button;
use crate::console::ui::{footer, keys, window};

impl<G: Game> Play<G> {
    pub fn draw(&self, scene: &mut Scene, game: &G, thinking: Option<Thinking>, cx: &Context) {
        let (level, (state, moves), hint) = (self.history.level(), self.shown(game), self.hint());
        if let (Mode::Won { previous }, false) = (self.mode, self.is_moving()) {
            let victory = Victory { result: self.result(), previous, par: level.par };
            return G::View::draw_victory(scene, game, &state, victory);
        }
        let is_asking = self.hint == Hint::Wanted || self.autoplay().is_some();
        let remark = match (thinking, self.autoplay(), hint) {
            (Some(thinking), ..) if is_asking || hint.is_none() => Remark::Thinking(thinking),
            _ if G::is_lost(&state) && !self.is_moving() => Remark::Lost,
            _ if self.is_hopeless() => Remark::Unsolvable,
            _ if self.hint == Hint::Given(Advice::Unknown) => Remark::Stumped,
            (_, Some(Autoplay { is_paused, .. }), _) => {
                Remark::Autoplay { is_paused, speed: cx.settings.speed }
            }
            (.., Some((_, left))) => Remark::Hint { left },
            _ => Remark::Caption,
        };
        let best = cx.results.get(G::id(&level.start));
        let score = Score { moves, is_helped: self.history.is_helped(), par: level.par, best };
        let standing = Standing { level, score, remark, hint: hint.map(|(next, _)| next) };
        self.view.draw(scene, game, &state, standing);

        let [pad, a, b] = self.view.keys(game, &state);
        match self.mode {
            Mode::Menu(menu) => {
                let room = window(scene, G::title(level), 150, 7 * 22);
                menu.draw(scene, room, &self.commands());
                footer(scene, &[keys::SELECT, keys::OK, keys::BACK]);
            }
            Mode::Autoplay(Autoplay { is_paused, .. }) => {
                let (english, chinese) =
                    if is_paused { ("Go on", "继续") } else { ("Pause", "暂停") };
                let (speed, pause) =
                    (keys::pad("Speed", "速度"), keys::on(Button::A, english, chinese));
                let stop = keys::on(Button::B, "Take over", "接手");
                footer(scene, &[speed, pause, stop, keys::on(Button::X, "Step", "单步")]);
            }
            _ if is_asking && matches!(remark, Remark::Thinking(_)) => {
                footer(scene, &[pad, a, keys::CANCEL, keys::MENU]);
            }
            _ => {
                let x =
                    if hint.is_some() { keys::on(Button::X, "Play", "照走") } else { keys::HINT };
                footer(scene, &[pad, a, b, x, keys::MENU]);
            }
        }
    }
}
