//! The `huarong` binary, end to end.

mod conquest;
#[cfg(target_os = "linux")]
mod failures;
mod files;
mod river;
mod runner;
mod script;
mod solve;
mod tools;
#[cfg(target_os = "linux")]
mod window;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const CLASSIC: &str = "VCCV/VCCV/VHHV/VSSV/S..S";

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    /// Standard output must be JSON lines and nothing else.
    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// One key of every record.
    fn column(&self, key: &str) -> Value {
        self.records().iter().map(|record| record.get(key).expect(key).clone()).collect()
    }

    #[track_caller]
    fn only_record(&self) -> Value {
        assert_eq!((self.code, self.records().len()), (0, 1), "{}", self.err);
        self.records().remove(0)
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_huarong"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_with_input(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(args), input)
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(args: &[&str]) -> Ran {
    run_with_input(args, "")
}

fn strings(array: &Value) -> Vec<&str> {
    array.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}
