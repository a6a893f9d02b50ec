//! Builds the firmware and gets it onto a board. The tests run the images that this makes.

pub mod cross;
pub mod drive;
mod image;

pub use image::Image;

use anyhow::ensure;

/// The top of the repository.
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A handheld that the firmware runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Board {
    /// Pimoroni PicoSystem
    Picosystem,
    /// Raspberry Pi Pico with the Waveshare Pico-LCD-1.3
    PicoLcd,
}

impl Board {
    /// Every board.
    pub const ALL: [Self; 2] = [Self::Picosystem, Self::PicoLcd];

    /// The name of its description in `firmware/src/bin`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Picosystem => "picosystem",
            Self::PicoLcd => "pico-lcd",
        }
    }

    fn boot_mode(self) -> &'static str {
        match self {
            Self::Picosystem => "plug it in, and hold X while you switch it on",
            Self::PicoLcd => "hold BOOTSEL while you plug it in",
        }
    }
}

/// Builds every board's image into `target/firmware`, in the order of [`Board::ALL`].
pub fn build() -> anyhow::Result<Vec<Image>> {
    let mut cargo = cross::cargo("build")?;
    cargo.args(["--release", "--locked"]).current_dir(format!("{ROOT}/firmware"));
    ensure!(cargo.status()?.success(), "the firmware did not build");
    Board::ALL.into_iter().map(Image::package).collect()
}
