//! Finding a display, and saying what is missing if there is none.

use anyhow::anyhow;
use winit::event_loop::EventLoop;

pub fn no_window(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!(
        "cannot open a window: {cause}. The other commands need none: solve, script, pack and the rest of `huarong --help`"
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

/// winit panics where a keyboard library is missing, and does not say which of the others is.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn check_unix() -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let need = |is_there: bool, library: &str, package: &str| {
        let message =
            || format!("the library {library} is missing (package {package} on Debian and Ubuntu)");
        is_there.then_some(()).ok_or_else(message)
    };
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        return Err("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)".into());
    }
    need(xkbcommon_dl::xkbcommon_option().is_some(), "libxkbcommon", "libxkbcommon0")?;
    if is_wayland {
        return Ok(());
    }
    need(x11_dl::xlib::Xlib::open().is_ok(), "libX11", "libx11-6")?;
    need(x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(), "libX11-xcb", "libx11-xcb1")?;
    need(x11_dl::xcursor::Xcursor::open().is_ok(), "libXcursor", "libxcursor1")?;
    need(x11_dl::xinput2::XInput2::open().is_ok(), "libXi", "libxi6")?;
    need(
        xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
        "libxkbcommon-x11",
        "libxkbcommon-x11-0",
    )
}
