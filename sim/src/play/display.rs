//! Finding a display, and saying what is missing if there is none.

use anyhow::anyhow;
use winit::event_loop::EventLoop;

pub fn no_window(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!(
        "cannot open a window: {cause}. These commands need none: solve, script, pack, river, runner, explore, census, generate, study, layouts and convert; see `huarong --help`"
    )
}

pub fn connect() -> anyhow::Result<EventLoop<()>> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    check_unix().map_err(no_window)?;
    // winit starts its messages with the place in its own source.
    EventLoop::new().map_err(|error| {
        let message = error.to_string();
        no_window(
            message
                .strip_prefix("os error at ")
                .and_then(|rest| rest.split_once(": "))
                .map_or(&*message, |(_, cause)| cause),
        )
    })
}

/// winit panics where either keyboard library is missing.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn check_unix() -> Result<(), &'static str> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        Err("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)")
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        Err("the library libxkbcommon is missing (package libxkbcommon0 on Debian and Ubuntu)")
    } else if !is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        Err(
            "the library libxkbcommon-x11 is missing (package libxkbcommon-x11-0 on Debian and Ubuntu)",
        )
    } else {
        Ok(())
    }
}
