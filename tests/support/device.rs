//! A handheld in the emulator of `tests/emulator`, running the UF2 that players get.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;

use defmt_decoder::{DecodeError, StreamDecoder, Table};
use huarong_core::console::Button;
pub use huarong_firmware_tool::Board;
use huarong_firmware_tool::{Image, ROOT};
use object::{Object, ObjectSymbol};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// As long as a script's press.
const TAP_MS: f64 = 60.0;
/// Longer than a contact bounces.
const BETWEEN_TAPS_MS: f64 = 20.0;

/// A board's firmware, built once.
pub struct Firmware {
    /// Its files and sizes.
    pub image: Image,
    /// The address and the demangled name of each symbol, by address.
    pub symbols: Vec<(u32, String)>,
    table: Table,
}

static FIRMWARE: LazyLock<Vec<Firmware>> = LazyLock::new(|| {
    let setup = Command::new("bash").arg(format!("{ROOT}/tests/emulator/setup")).status();
    assert!(setup.expect("bash runs").success(), "the emulator is installed");
    let read = |image: Image| {
        let elf = fs::read(&image.elf).expect("it was just built");
        let program = object::File::parse(elf.as_slice()).expect("it is an ELF file");
        let named = program.symbols().filter_map(|symbol| {
            let name = symbol.name().ok().filter(|name| !name.starts_with(['$', '.']))?;
            Some((symbol.address() as u32 & !1, format!("{:#}", rustc_demangle::demangle(name))))
        });
        let mut symbols: Vec<_> = named.collect();
        symbols.sort();
        Firmware { image, symbols, table: Table::parse(&elf).unwrap().expect("it logs by defmt") }
    };
    huarong_firmware_tool::build().expect("the firmware builds").into_iter().map(read).collect()
});

impl Firmware {
    /// The firmware of a board.
    pub fn of(board: Board) -> &'static Self {
        &FIRMWARE[board as usize]
    }

    /// The address of the symbol whose name ends so.
    pub fn address(&self, name: &str) -> u32 {
        self.symbols.iter().find(|(_, known)| known.ends_with(name)).expect(name).0
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Happenings {
    now: f64,
    is_powered: bool,
    log: Vec<u8>,
    events: Vec<(String, f64)>,
    faults: Vec<String>,
    frames: Vec<(f64, f64)>,
    sweeps: Vec<(f64, f64)>,
    asleep_ms: f64,
}

/// What can be seen and heard.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    /// Whether the panel is awake and on.
    pub is_showing: bool,
    /// When a pixel last changed.
    pub changed_at: f64,
    /// The part of the time for which the backlight is on.
    pub backlight: f64,
    /// The buzzer's pitch, or zero.
    pub hertz: f64,
    /// The deepest that the stack has been.
    pub stack_bytes: u32,
}

/// Times are in emulated milliseconds. Any misuse of the panel, the flash or a pin is a panic.
pub struct Device {
    /// Which it is.
    pub board: Board,
    /// What it runs.
    pub firmware: &'static Firmware,
    /// The time.
    pub now: f64,
    /// Whether it is on.
    pub is_powered: bool,
    /// The decoded log.
    pub log: Vec<String>,
    /// Each `erase`, `program`, `power cut` and `restart`, with its time.
    pub events: Vec<(String, f64)>,
    /// For each waking of the processor that changed pixels: when it woke, and when the last did.
    pub frames: Vec<(f64, f64)>,
    /// The same for each sweep of pixels down the screen. A press begins one.
    pub sweeps: Vec<(f64, f64)>,
    /// The time for which the processor has been stopped.
    pub asleep_ms: f64,
    emulator: Child,
    answers: BufReader<ChildStdout>,
    decoder: Box<dyn StreamDecoder + Send + Sync>,
}

impl Drop for Device {
    fn drop(&mut self) {
        let _ = self.emulator.kill();
        let _ = self.emulator.wait();
    }
}

impl Device {
    /// A board that has just been flashed, and is still off.
    pub fn new(board: Board) -> Self {
        let firmware = Firmware::of(board);
        let symbols = json!({
            "log": firmware.address("_SEGGER_RTT"),
            "stackTop": firmware.address("_stack_start"),
        });
        let mut node = Command::new("node");
        node.args([
            &format!("{ROOT}/tests/emulator/dist/main.js"),
            board.name(),
            &symbols.to_string(),
        ]);
        let mut emulator =
            node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("node runs");
        let mut device = Self {
            board,
            firmware,
            now: 0.0,
            is_powered: false,
            log: Vec::new(),
            events: Vec::new(),
            frames: Vec::new(),
            sweeps: Vec::new(),
            asleep_ms: 0.0,
            answers: BufReader::new(emulator.stdout.take().expect("it is piped")),
            emulator,
            decoder: firmware.table.new_stream_decoder(),
        };
        device.copy(&firmware.image.uf2);
        device
    }

    /// Sends one of the requests of `tests/emulator/src/main.ts`.
    pub fn ask<T: DeserializeOwned>(&mut self, request: Value) -> T {
        let requests = self.emulator.stdin.as_mut().expect("it is piped");
        requests.write_all(format!("{request}\n").as_bytes()).expect("the emulator is running");
        let mut answer = String::new();
        self.answers.read_line(&mut answer).expect("the emulator answers");
        serde_json::from_str(&answer).unwrap_or_else(|error| panic!("{request}: {error}"))
    }

    /// Copies a UF2 to the board in boot mode.
    pub fn copy(&mut self, uf2: &Path) {
        self.ask(json!({ "do": "copy", "uf2": uf2 }))
    }

    /// Puts bytes at an offset in the flash, by way of a UF2.
    pub fn put(&mut self, offset: u32, bytes: &[u8]) {
        let file = tempfile::NamedTempFile::new().expect("there is a folder for such files");
        let blocks = huarong_uf2::blocks(huarong_uf2::FLASH_START + offset, bytes);
        fs::write(&file, blocks.flatten().collect::<Vec<u8>>()).expect("there is room");
        self.copy(file.path());
    }

    /// Switches the power off, if it is on, and then on, and waits for the first screen.
    pub fn switch_on(&mut self) -> &mut Self {
        self.ask::<()>(json!({ "do": "switch on" }));
        (self.decoder, self.is_powered) = (self.firmware.table.new_stream_decoder(), true);
        self.until("settled")
    }

    fn advance(&mut self, ms: f64, until_log: bool) {
        let ran: Happenings = self.ask(json!({ "do": "run", "ms": ms, "untilLog": until_log }));
        assert!(ran.faults.is_empty(), "{:?} after {:?}", ran.faults, self.log);
        (self.now, self.is_powered) = (ran.now, ran.is_powered);
        self.asleep_ms += ran.asleep_ms;
        self.events.extend(ran.events);
        for (all, new) in [(&mut self.frames, ran.frames), (&mut self.sweeps, ran.sweeps)] {
            for span in new {
                all.pop_if(|last| last.0 == span.0);
                all.push(span);
            }
        }
        self.decoder.received(&ran.log);
        loop {
            match self.decoder.decode() {
                Ok(frame) => self.log.push(frame.display_message().to_string()),
                Err(DecodeError::UnexpectedEof) => return,
                Err(DecodeError::Malformed) => {
                    panic!("the log does not decode after {:?}", self.log)
                }
            }
        }
    }

    /// Lets time pass.
    pub fn wait(&mut self, ms: f64) -> &mut Self {
        self.advance(ms, false);
        self
    }

    /// Runs until the log gains a line that starts so, or the power fails.
    #[track_caller]
    pub fn until(&mut self, start: &str) -> &mut Self {
        self.until_after(self.log.len(), start)
    }

    #[track_caller]
    fn until_after(&mut self, line: usize, start: &str) -> &mut Self {
        let deadline = self.now + 60_000.0;
        while self.is_powered && !self.log[line..].iter().any(|line| line.starts_with(start)) {
            assert!(self.now < deadline, "no {start:?} in {:?}", &self.log[line..]);
            self.advance(1000.0, true);
        }
        self
    }

    /// Closes or opens a button's contact.
    pub fn set(&mut self, button: Button, is_down: bool) -> &mut Self {
        let index = Button::ALL.iter().position(|&known| known == button);
        self.ask::<()>(json!({ "do": "button", "index": index, "isDown": is_down }));
        self
    }

    /// Holds a button down for a time.
    pub fn hold(&mut self, button: Button, ms: f64) -> &mut Self {
        self.set(button, true).wait(ms).set(button, false)
    }

    /// Taps a button, and runs until searches and slides have ended.
    pub fn press(&mut self, button: Button) -> &mut Self {
        let before = self.log.len();
        self.hold(button, TAP_MS).wait(BETWEEN_TAPS_MS).until_after(before, "pressed");
        let pressed = self.log.iter().rposition(|line| line.starts_with("pressed"));
        self.until_after(pressed.unwrap_or(before), "settled")
    }

    /// [`press`](Self::press) for each of `^v<>ABXY`. Spaces are for the eye.
    pub fn press_all(&mut self, buttons: &str) -> &mut Self {
        crate::buttons(buttons).for_each(|button| _ = self.press(button));
        self
    }

    /// The name of the screen that the log last gave.
    pub fn screen(&self) -> &str {
        self.log.iter().rev().find_map(|line| line.strip_prefix("settled on ")).unwrap_or_default()
    }

    /// What can be seen and heard.
    pub fn look(&mut self) -> Look {
        self.ask(json!({ "do": "look" }))
    }

    /// The panel's RGB565 pixels.
    pub fn pixels(&mut self) -> Vec<u16> {
        self.ask(json!({ "do": "pixels" }))
    }

    /// The cycles of each function since the last call, most first.
    pub fn profile(&mut self) -> Vec<(u64, &'static str)> {
        let (symbols, mut totals) = (&self.firmware.symbols, std::collections::HashMap::new());
        for (address, cycles) in self.ask::<Vec<(u32, u64)>>(json!({ "do": "profile" })) {
            let before = &symbols[..symbols.partition_point(|symbol| symbol.0 <= address)];
            let name =
                before.last().filter(|_| address >= 0x4000).map_or("boot ROM", |symbol| &symbol.1);
            *totals.entry(name).or_insert(0) += cycles;
        }
        let mut totals: Vec<_> = totals.into_iter().map(|(name, cycles)| (cycles, name)).collect();
        totals.sort_by(|one, other| other.cmp(one));
        totals
    }
}
