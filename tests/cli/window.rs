//! The real window, on an X server of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::{TempDir, tempdir};

use crate::{command, finish};

/// Stops its process when the test ends, however it ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !is_so() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

struct Desktop {
    _server: Process,
    display: String,
    home: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let home = tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "800x800x24",
            "-fbdir",
        ]);
        let server = server.arg(home.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("tests/run installs Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home }
    }

    fn on_it<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command.env("DISPLAY", &self.display).env("XDG_DATA_HOME", self.home.path());
        command
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE")
            .env_remove("WAYLAND_DISPLAY")
            .current_dir(&self.home)
    }

    #[track_caller]
    fn xdotool(&self, words: &str) {
        let status = self
            .on_it(Command::new("timeout").args(["30", "xdotool"]).args(words.split(' ')))
            .status();
        assert!(status.unwrap().success(), "xdotool {words}");
    }

    /// With no window manager, the window is at the corner and has to be given the keyboard.
    fn open(&self, args: &[&str]) -> Process {
        let game = Process(self.on_it(&mut command(args)).spawn().unwrap());
        self.xdotool(
            "mousemove 799 799 search --sync --onlyvisible --name huarong windowfocus --sync",
        );
        game
    }

    fn quit(&self, mut game: Process) {
        self.xdotool("key ctrl+q");
        eventually("the window to close", || game.0.try_wait().unwrap().is_some());
        assert!(game.0.wait().unwrap().success());
    }

    /// Waits until every pixel is as a script leaves it, at this scale and this far from the corner.
    #[track_caller]
    fn shows(&self, script: &str, scale: usize, [left, top]: [usize; 2]) {
        let text = format!("{script}\nscreenshot due.png");
        assert_eq!(finish(self.on_it(&mut command(&["script", "-"])), text).code, 0);
        let due = image::open(self.home.path().join("due.png")).unwrap().into_rgb8();
        eventually(script, || {
            let dump = fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
            let screen = dump[dump.len() - 800 * 800 * 4..].as_chunks::<4>().0;
            (0..240 * scale).flat_map(|y| (0..240 * scale).map(move |x| (x, y))).all(|(x, y)| {
                let [blue, green, red, _] = screen[(top + y) * 800 + left + x];
                due[((x / scale) as u32, (y / scale) as u32)].0 == [red, green, blue]
            })
        });
    }
}

#[test]
fn the_window_is_played_by_keyboard_and_mouse_and_resumes() {
    let desktop = Desktop::new();
    let game = desktop.open(&[]);
    desktop.shows("", 3, [0, 0]);
    desktop.xdotool("key Return space Return s Return Left Return");
    let mut played = String::from("press a 3\npress down\npress a\npress left\npress a");
    desktop.shows(&played, 3, [0, 0]);

    desktop.xdotool("search --name huarong windowsize --sync 600 500");
    desktop.shows(&played, 2, [60, 10]);
    desktop.xdotool("mousemove 272 382 click 1 mousemove 352 382 click 1 key u r");
    played += "\nclick 106 186\nclick 146 186";
    desktop.shows(&played, 2, [60, 10]);
    desktop.quit(game);

    let game = desktop.open(&["play"]);
    desktop.xdotool("mousemove 258 258 mousedown 1 mousemove 258 380 mousemove 258 498 mouseup 1");
    desktop.shows(&(played + "\ndrag 86 86 86 166"), 3, [0, 0]);
    desktop.quit(game);
    let status = finish(
        desktop.on_it(&mut command(&["script", "-", "--save", "huarong/save.bin"])),
        "status",
    );
    assert!(status.only_record()["text"].to_string().contains("1/64 solved"));
}

#[test]
fn the_window_copies_pastes_and_finds_config_txt() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.home.path().join("huarong")).unwrap();
    fs::write(desktop.home.path().join("huarong/config.txt"), "Mine=4XC8E").unwrap();
    let game = desktop.open(&["play", "classic"]);
    desktop.shows("open klotski classic", 3, [0, 0]);
    desktop.xdotool("key ctrl+c Escape Up Return Down Return Down Return Return");
    desktop.shows("open klotski Mine=4XC8E", 3, [0, 0]);
    desktop.xdotool("key ctrl+v h");
    desktop.shows("open klotski classic\npress x", 3, [0, 0]);
    desktop.quit(game);
}

#[test]
fn an_idle_window_never_wakes() {
    let desktop = Desktop::new();
    let game = desktop.open(&["play", "classic"]);
    desktop.xdotool("key h h");
    desktop.shows("open klotski classic\npress x 2", 3, [0, 0]);
    let activity = || {
        let status = fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
        let lines = status
            .lines()
            .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"));
        lines.collect::<String>()
    };
    eventually("two seconds of sleep", || {
        let before = activity();
        thread::sleep(Duration::from_secs(2));
        before.contains("sleeping") && activity() == before
    });
}

#[test]
fn without_a_display_it_says_so_and_names_the_other_commands() {
    let mut huarong = command(&[]);
    let ran = finish(
        huarong.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET"),
        "",
    );
    assert_eq!(ran.code, 1);
    assert!(
        ran.err.contains("there is no display") && ran.err.contains("solve, script"),
        "{}",
        ran.err
    );
}
