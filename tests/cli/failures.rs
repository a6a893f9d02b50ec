//! Closed pipes, full disks and endless input, for every command.

use std::fs::{self, File, Permissions};
use std::io::{Write, pipe};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::{TempDir, tempdir};

use crate::{Ran, command, finish, run};

/// Each command that writes a file, which is `out` or else the one that is named.
const WRITERS: [(&str, &str); 11] = [
    ("solve VHHV/VCCV/SCCS/..../.SS. --gif out", "out"),
    ("explore 前呼后拥 --dot out", "out"),
    ("river --dot out", "out"),
    ("river --svg out", "out"),
    ("conquest --svg out", "out"),
    ("pack levels --out out", "out"),
    ("train --examples 10 --out out", "out"),
    ("script screenshot", "out"),
    ("script record", "out"),
    ("study 走投无路 --budgets 0,1,2 --out .", "study.csv"),
    ("study 走投无路 --budgets 0 --out .", "study.svg"),
];
const PRINTERS: [&str; 8] = [
    "layouts",
    "convert classic",
    "generate --moves 5",
    "runner",
    "runner --compare 1 --length 20",
    "tournament greedy --duels 2",
    "completions bash",
    "--help",
];

fn workplace() -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in [
        ("levels", "classic"),
        ("screenshot", "status\nscreenshot out"),
        ("record", "status\nrecord out\npress down"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn huarong(folder: &TempDir, line: &str) -> Command {
    let mut huarong = command(&line.split(' ').collect::<Vec<_>>());
    huarong.current_dir(folder);
    huarong
}

/// No file can grow past 512 bytes, as on a disk that fills up.
fn with_little_room(folder: &TempDir, line: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {line}")]);
    shell.arg(env!("CARGO_BIN_EXE_huarong")).current_dir(folder);
    finish(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
}

fn closed() -> Stdio {
    pipe().unwrap().1.into()
}

fn full() -> File {
    File::options().write(true).open("/dev/full").unwrap()
}

fn drafts(folder: &Path) -> usize {
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    names.filter(|name| name.as_encoded_bytes().starts_with(b".")).count()
}

#[test]
fn files_are_written_though_nobody_reads_the_output() {
    for (line, file) in WRITERS {
        let folder = workplace();
        let ran = finish(huarong(&folder, line).stdout(closed()).stderr(closed()), "");
        assert_eq!((ran.code, drafts(folder.path())), (0, 0), "{line}");
        assert!(fs::read(folder.path().join(file)).unwrap().len() > 512, "{line}");
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_one_is_an_error() {
    let folder = workplace();
    for line in PRINTERS.into_iter().chain(WRITERS.map(|(line, _)| line)) {
        let ran = finish(huarong(&folder, line).stdout(closed()), "");
        assert!(ran.code == 0 && !ran.err.contains("pipe"), "{line}: {}", ran.err);
        let ran = finish(huarong(&folder, line).stdout(full()), "");
        let is_told = ran.code == 1 && ran.err.contains("cannot write the output: No space");
        assert!(is_told || line == "--help", "{line}: {}", ran.err);
    }
    for (line, code) in [("solve classic nonsense", 1), ("solve --nonsense", 2)] {
        assert_eq!(finish(huarong(&folder, line).stdout(closed()).stderr(full()), "").code, code);
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_file() {
    for (line, file) in WRITERS {
        let folder = workplace();
        fs::write(folder.path().join(file), "precious").unwrap();
        let ran = with_little_room(&folder, line);
        assert!(ran.code == 1 && ran.err.contains("cannot write"), "{line}: {}", ran.err);
        assert_eq!(fs::read(folder.path().join(file)).unwrap(), b"precious", "{line}");
        assert_eq!(drafts(folder.path()), 0, "{line}");
    }
}

#[test]
fn a_full_device_is_reported() {
    for (line, file) in WRITERS {
        let folder = workplace();
        symlink("/dev/full", folder.path().join(file)).unwrap();
        let ran = finish(&mut huarong(&folder, line), "");
        let message = format!("{file}: ");
        assert!(ran.code == 1 && ran.err.contains(&message), "{line}: {}", ran.err);
        assert!(ran.err.contains("No space"), "{line}: {}", ran.err);
    }
}

#[test]
fn a_file_keeps_its_links_and_permissions_and_a_pipe_is_written_to() {
    let folder = workplace();
    let (link, file) = (folder.path().join("out"), folder.path().join("real"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    symlink("real", &link).unwrap();
    assert_eq!(finish(&mut huarong(&folder, "river --dot out"), "").code, 0);
    assert!(link.is_symlink() && file.metadata().unwrap().permissions().mode() & 0o777 == 0o640);
    let dot = fs::read_to_string(file).unwrap();
    assert!(dot.len() > 512 && run(&["river", "--dot", "/dev/stdout"]).out.ends_with(&dot));
}

#[test]
fn an_input_is_never_its_own_output() {
    let folder = workplace();
    for line in ["pack levels --out ./levels", "conquest levels --svg ./levels"] {
        let ran = finish(&mut huarong(&folder, line), "");
        assert!(ran.code == 1 && ran.err.contains(" itself"), "{}", ran.err);
    }
}

#[test]
fn a_save_outlasts_a_full_disk() {
    let folder = workplace();
    let play = |text| finish(&mut huarong(&folder, "script - --save game"), text);
    assert_eq!(play("open klotski classic\npress x 4\nstatus").only_record()["moves"], 2);
    fs::write(folder.path().join("more"), "press x 4").unwrap();
    let ran = with_little_room(&folder, "script more --save game");
    assert!(ran.code == 1 && ran.err.contains("cannot write the save"), "{}", ran.err);
    assert_eq!(play("status").only_record()["moves"], 2);

    for save in ["/dev/full", "/dev/stdin", ".", "levels/game"] {
        let ran = finish(&mut huarong(&folder, &format!("script more --save {save}")), "");
        assert!(ran.code == 1 && ran.err.contains(&format!("{save}: ")), "{}", ran.err);
    }
}

#[test]
fn endless_input_is_refused() {
    let folder = workplace();
    for (line, limit) in [
        ("solve --file", "64 MiB"),
        ("convert --file", "64 MiB"),
        ("study --file", "64 MiB"),
        ("pack", "64 MiB"),
        ("script", "64 MiB"),
        ("script record --levels", "64 MiB"),
        ("runner --track", "64 MiB"),
        ("conquest", "1 MiB"),
        ("tournament --map", "1 MiB"),
    ] {
        let mut piped = huarong(&folder, &format!("{line} -")).spawn().unwrap();
        let (mut input, lines) = (piped.stdin.take().unwrap(), "classic\n".repeat(8192));
        while input.write_all(lines.as_bytes()).is_ok() {}
        let zeros = huarong(&folder, &format!("{line} /dev/zero")).output().unwrap();
        for output in [piped.wait_with_output().unwrap(), zeros] {
            let err = String::from_utf8(output.stderr).unwrap();
            assert_eq!(output.status.code(), Some(1), "{line}");
            assert!(err.contains(&format!("the limit for a file is {limit}")), "{line}: {err}");
        }
    }
}
