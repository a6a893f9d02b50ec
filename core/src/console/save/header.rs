//! The first sector, which any version can read whatever becomes of the others.

use embedded_storage_async::nor_flash::NorFlash;

/// The bytes that a save starts with.
pub const SAVE_MAGIC: [u8; 8] = *b"huarong\0";
pub const VERSION: u32 = 1;

/// The magic, the version and its complement.
type Stamp = [u8; 16];

fn stamp(version: u32) -> Stamp {
    bytemuck::must_cast([SAVE_MAGIC, bytemuck::must_cast([version.to_le(), !version.to_le()])])
}

/// The highest version that has a whole stamp. A later version can add its own without an erase.
pub async fn read<F: NorFlash>(flash: &mut F) -> Result<Option<u32>, F::Error> {
    let mut stamps = [Stamp::default(); 16];
    flash.read(0, stamps.as_flattened_mut()).await?;
    let versions = stamps.into_iter().filter_map(|found| {
        let version = u32::from_le(bytemuck::must_cast::<Stamp, [u32; 4]>(found)[2]);
        (found == stamp(version)).then_some(version)
    });
    Ok(versions.max())
}

/// Twice, so that one damaged byte does not hide the version.
pub async fn write<F: NorFlash>(flash: &mut F) -> Result<(), F::Error> {
    flash.write(0, [stamp(VERSION); 2].as_flattened()).await
}
