//! Shows a solution that was found elsewhere, in any metric.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::DrawTarget;
use fixed::types::I16F16;

use super::courtyard::Courtyard;
use super::{KlotskiGame, Level};
use crate::console::frame::{Par, Remark, Score, Standing, View};
use crate::console::gfx::{Painter, Scene, rect};
use crate::console::text::{Language, shortened};
use crate::console::ui::colours::{GOLD, NIGHT, RULE};
use crate::console::ui::footer;
use crate::klotski::{Board, Layout};

/// The playing screen without its buttons, for making a film of a solution.
pub struct Replay {
    level: Level,
    layout: Layout,
    played: u16,
    view: Courtyard,
    painter: Painter,
}

impl Replay {
    /// Shows the start of a solution that is `length` long, or that there is none.
    pub fn new(name: Option<&str>, layout: Layout, length: Option<u16>) -> Self {
        let level = Level::unlisted(layout, length.map_or(Par::Unsolvable, Par::Moves));
        let level = Level { name: shortened(name.unwrap_or_default()), ..level };
        Self { level, layout, played: 0, view: Courtyard::new(&layout), painter: Painter::NEW }
    }

    /// Starts the slide to the next board. Does nothing if no move leads there.
    pub fn play(&mut self, next: Board) {
        let before = self.layout;
        if self.layout.play(next).is_some() {
            self.view.show_move(&before, &self.layout, I16F16::lit("1.5"));
            self.played = self.played.saturating_add(1);
        }
        if next.is_solved() && self.level.par == Par::Moves(self.played) {
            self.view.celebrate();
        }
    }

    /// Lets time pass, and says whether anything is still moving.
    pub fn tick(&mut self, ms: u32) -> bool {
        self.view.tick(ms);
        self.view.is_moving()
    }

    /// Draws all that has changed, and says whether anything had. Fails if the target does.
    pub fn draw<D: DrawTarget<Color = Rgb565>>(
        &mut self,
        target: &mut D,
    ) -> Result<bool, D::Error> {
        let (scene, par) = (&mut Scene::new(), self.level.par);
        scene.clear(Language::English);
        let (remark, length) =
            par.moves().map_or((Remark::Unsolvable, 0), |length| (Remark::Caption, length));
        let score = Score { moves: self.played.into(), is_helped: false, par, best: None };
        let standing = Standing { level: &self.level, score, remark, hint: None };
        self.view.draw(scene, &KlotskiGame, &self.layout, standing);
        footer(scene, &[]);
        scene.plate(rect(6, 228, 228, 9), NIGHT, RULE);
        let done = 224 * i32::from(self.played.min(length)) / i32::from(length.max(1));
        scene.fill(rect(8, 230, done, 5), GOLD);
        self.painter.draw(scene, target)
    }
}
