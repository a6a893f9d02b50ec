//! Cargo for the Cortex-M0+, by whichever route this machine has.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, ensure};
use wait_timeout::ChildExt;

use crate::ROOT;

/// The name of the target.
pub const TARGET: &str = "thumbv6m-none-eabi";
/// Where rustup cannot download, it hangs.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(60);

/// A cargo command for that target. First installs the target, or else the sources of `core`.
pub fn cargo(command: &str) -> anyhow::Result<Command> {
    let rustlib = PathBuf::from(rustc(&["--print", "sysroot"])?).join("lib/rustlib");
    let has_target = || rustlib.join(TARGET).exists();
    if !has_target() && !rustlib.join("src/rust/library").exists() && !add_target() {
        add_sources(&rustlib).with_context(|| format!("run `rustup target add {TARGET}`"))?;
    }
    let mut cargo = Command::new("cargo");
    cargo.args([command, "--target", TARGET, "--target-dir", &format!("{ROOT}/target")]);
    if !has_target() {
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
    }
    Ok(cargo)
}

fn rustc(args: &[&str]) -> anyhow::Result<String> {
    let output = Command::new("rustc").args(args).output().context("cannot run rustc")?;
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

fn add_target() -> bool {
    let Ok(mut rustup) = Command::new("rustup").args(["target", "add", TARGET]).spawn() else {
        return false;
    };
    let status = rustup.wait_timeout(RUSTUP_PATIENCE);
    let _ = rustup.kill();
    status.is_ok_and(|status| status.is_some_and(|status| status.success()))
}

/// With conda-forge's sources, at exactly the compiler's version, cargo builds the target itself.
fn add_sources(rustlib: &Path) -> anyhow::Result<()> {
    let version = rustc(&["--version"])?;
    let package = format!("rust-src={}", version.split(' ').nth(1).unwrap_or_default());
    let prefix =
        dirs::cache_dir().context("there is no cache folder")?.join("huarong").join(&package);
    let mut micromamba = Command::new("micromamba");
    micromamba.args(["create", "--yes", "--quiet", "--no-deps", "-c", "conda-forge", &package]);
    let status =
        micromamba.arg("--prefix").arg(&prefix).status().context("there is no micromamba")?;
    ensure!(status.success(), "micromamba could not install {package}");
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_dir as symlink;
    // A link that an earlier run left to a cache since cleared.
    let _ = std::fs::remove_file(rustlib.join("src"));
    Ok(symlink(prefix.join("lib/rustlib/src"), rustlib.join("src"))?)
}
