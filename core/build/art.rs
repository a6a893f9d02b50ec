//! Turns each PNG in a folder of `art` into the source of a `Sprite`.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use color_quant::NeuQuant;
use image::{Rgba, RgbaImage};

/// The index past the end of the largest palette.
const CLEAR: u8 = 255;

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=art");
    // A picture that has been deleted must not live on from an earlier build.
    let _ = fs::remove_dir_all(out.join("art"));
    for folder in fs::read_dir("art")? {
        let folder = folder?.path();
        if !folder.is_dir() {
            continue;
        }
        fs::create_dir_all(out.join(&folder))?;
        for file in fs::read_dir(folder)? {
            let file = file?.path();
            if file.extension().is_some_and(|extension| extension == "png") {
                let picture =
                    image::open(&file).map_err(|error| format!("{}: {error}", file.display()))?;
                fs::write(out.join(&file).with_extension("rs"), sprite(picture.into_rgba8()))?;
            }
        }
    }
    Ok(())
}

fn sprite(mut picture: RgbaImage) -> String {
    if palette(&picture).len() > CLEAR.into() {
        let reduced = NeuQuant::new(1, CLEAR.into(), &picture);
        for pixel in picture.pixels_mut().filter(|pixel| rgb565(pixel).is_some()) {
            reduced.map_pixel(&mut pixel.0);
            pixel.0[3] = u8::MAX;
        }
    }
    let palette = palette(&picture);
    let pixels: Vec<u8> = picture
        .pixels()
        .map(|pixel| rgb565(pixel).and_then(|colour| palette.binary_search(&colour).ok()))
        .map(|index| index.map_or(CLEAR, |index| index as u8))
        .collect();
    let (width, height, pixels) = (picture.width(), picture.height(), pixels.escape_ascii());
    let palette: String = palette.iter().map(|colour| format!("{colour}_u16.to_be(),")).collect();
    format!(
        "Sprite {{ width: {width}, height: {height}, palette: &[{palette}], pixels: b\"{pixels}\" }}"
    )
}

fn palette(picture: &RgbaImage) -> Vec<u16> {
    picture.pixels().filter_map(rgb565).collect::<BTreeSet<_>>().into_iter().collect()
}

/// `None` if the pixel is more clear than not.
fn rgb565(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Option<u16> {
    (alpha >= 128)
        .then(|| u16::from(red >> 3) << 11 | u16::from(green >> 2) << 5 | u16::from(blue >> 3))
}
