//! The console with a desktop's parts: a frame buffer for its panel, and a file for its flash.

use std::path::{MAIN_SEPARATOR, Path};

use anyhow::Context;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::Size;
use embedded_graphics_simulator::{OutputSettings, SimulatorDisplay};
use huarong_core::console::{Console, Language, MEMORY_WORDS, Pack, SIDE, Store, Topic};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::conquest::map_file;
use crate::output::complain;
use crate::save_file::{FileError, SaveFile};
use crate::text_file::EncodingOption;
use crate::{Status, level_pack};

pub type Panel = SimulatorDisplay<Rgb565>;

pub fn blank_panel() -> Panel {
    Panel::new(Size::new_equal(SIDE))
}

pub fn png(panel: &Panel) -> anyhow::Result<Vec<u8>> {
    let (image, mut bytes) = (panel.to_rgb_output_image(&OutputSettings::default()), Vec::new());
    // Pixel art repeats exactly, which a filter would hide.
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::NoFilter);
    image.as_image_buffer().write_with_encoder(encoder)?;
    Ok(bytes)
}

pub struct Handheld {
    pub console: Console<'static>,
    pub panel: Panel,
    store: Store<SaveFile>,
}

impl Handheld {
    /// `language` is for a player who has not chosen one.
    pub fn switch_on(save: SaveFile, language: Language) -> anyhow::Result<Self> {
        // There is one console, and it lasts as long as the process.
        let mut console = Console::new(Box::leak(Box::new([0; MEMORY_WORDS])));
        console.set_language(language);
        let mut store = Store::new(save);
        let loaded = pollster::block_on(store.load(&mut console));
        loaded.map_err(|FileError(error)| error).context("cannot mend the save")?;
        Ok(Self { console, panel: blank_panel(), store })
    }

    /// Whether the panel has changed.
    pub fn draw(&mut self) -> bool {
        let Ok(has_changed) = self.console.draw(&mut self.panel);
        has_changed
    }

    pub fn save(&mut self) -> anyhow::Result<()> {
        let saved = pollster::block_on(self.store.save(&mut self.console));
        let saved = saved.and_then(|()| self.store.flash().sync());
        saved.map_err(|FileError(error)| error).context("cannot write the save")
    }

    /// Says whether the file had any levels. Its faults go to the screen and to standard error.
    pub fn load_levels(&mut self, path: &Path, encoding: EncodingOption) -> (bool, Status) {
        let (bytes, input) = level_pack::from_file(path, encoding);
        input.first_fault.iter().for_each(|fault| self.show_fault(Topic::BadLevels, path, fault));
        let pack = bytes.and_then(|bytes| Pack::read(bytes.leak()).ok());
        (pack.map(|pack| self.console.set_pack(pack)).is_some(), input.status())
    }

    /// Offers a map, or shows why it cannot be played.
    pub fn load_map(&mut self, path: &Path, encoding: EncodingOption) {
        let map = map_file::playable(path, encoding);
        if let Err(error) = map.and_then(|(name, map)| Ok(self.console.offer_map(name, map)?)) {
            complain(format_args!("{error:#}"));
            self.show_fault(Topic::BadMap, path, &format!("{error:#}"));
        }
    }

    /// The screen has no room for the file's folder.
    fn show_fault(&mut self, topic: Topic, path: &Path, fault: &str) {
        let folder = path.parent().and_then(Path::to_str).unwrap_or_default();
        let fault = fault.strip_prefix(folder).unwrap_or(fault);
        self.console.notify(topic, fault.trim_start_matches(MAIN_SEPARATOR));
    }
}
