//! The drive that an RP2040 shows in boot mode.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use sysinfo::{DiskRefreshKind, Disks};

use crate::Board;

/// Where each of this machine's drives is mounted.
pub fn mounted() -> Vec<PathBuf> {
    let disks = Disks::new_with_refreshed_list_specifics(DiskRefreshKind::nothing());
    disks.iter().map(|disk| disk.mount_point().into()).collect()
}

fn is_rp2040(drive: &Path) -> bool {
    fs::read_to_string(drive.join("INFO_UF2.TXT")).is_ok_and(|info| info.contains("RPI-RP2"))
}

/// Copies a UF2 to the one of `drives` that is a board, and returns that drive.
pub fn flash<'d>(board: Board, uf2: &Path, drives: &'d [PathBuf]) -> anyhow::Result<&'d Path> {
    let drive = match drives.iter().filter(|drive| is_rp2040(drive)).collect::<Vec<_>>()[..] {
        [drive] => drive,
        [] if Path::new("/dev/disk/by-label/RPI-RP2").exists() => {
            bail!("the board is not mounted: run `udisksctl mount -b /dev/disk/by-label/RPI-RP2`")
        }
        [] => {
            bail!("no board is in boot mode: {}, and wait for the drive RPI-RP2", board.boot_mode())
        }
        ref several => bail!("several boards are in boot mode; pick one with --drive: {several:?}"),
    };
    let bytes = fs::read(uf2)?;
    let cannot_copy = || format!("cannot copy to {}", drive.display());
    let mut file = File::create(drive.join("huarong.uf2")).with_context(cannot_copy)?;
    file.write_all(&bytes).with_context(cannot_copy)?;
    // The board restarts on the last block, so the drive may be gone before it can answer.
    let _ = file.sync_all();
    Ok(drive)
}
