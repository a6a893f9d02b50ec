//! The `huarong` command.

fn main() -> std::process::ExitCode {
    huarong_sim::run()
}
