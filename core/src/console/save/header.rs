//! The first sector, which any version can read whatever becomes of the others.

use embedded_storage_async::nor_flash::NorFlash;

/// The bytes that a save starts with.
pub const SAVE_MAGIC: [u8; 8] = *b"huarong\0";
pub const VERSION: u32 = 2;

/// The magic, the version and its complement.
type Stamp = [u8; 16];

fn stamp(version: u32) -> Stamp {
    bytemuck::must_cast([SAVE_MAGIC, bytemuck::must_cast([version.to_le(), !version.to_le()])])
}

async fn stamps<F: NorFlash>(flash: &mut F) -> Result<[Stamp; 16], F::Error> {
    let mut stamps = [Stamp::default(); _];
    flash.read(0, stamps.as_flattened_mut()).await?;
    Ok(stamps)
}

/// The highest version that has a whole stamp.
pub async fn read<F: NorFlash>(flash: &mut F) -> Result<Option<u32>, F::Error> {
    let versions = stamps(flash).await?.into_iter().filter_map(|found| {
        let version = u32::from_le(bytemuck::must_cast::<Stamp, [u32; 4]>(found)[2]);
        (found == stamp(version)).then_some(version)
    });
    Ok(versions.max())
}

/// Adds this version's stamp twice, so that one damaged byte does not hide it. False if there is no
/// blank room left.
pub async fn add<F: NorFlash>(flash: &mut F) -> Result<bool, F::Error> {
    let pair = [stamp(VERSION); 2];
    let blank = stamps(flash).await?.chunks(2).position(|found| found == [[0xFF; 16]; 2]);
    let Some(place) = blank else { return Ok(false) };
    flash.write((place * size_of_val(&pair)) as u32, pair.as_flattened()).await?;
    Ok(true)
}
