//! From the linker's ELF to a UF2.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use huarong_uf2::{FIRMWARE, FLASH_START};
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, Object, ObjectSymbol};

use crate::cross::TARGET;
use crate::{Board, ROOT};

/// One board's firmware.
#[derive(Clone, Debug)]
pub struct Image {
    /// The file to copy to the board.
    pub uf2: PathBuf,
    /// The same program with its symbols, for a probe.
    pub elf: PathBuf,
    /// The flash that it takes.
    pub flash_bytes: usize,
    /// The RAM that it takes besides the stack: data, and the code that is copied there.
    pub static_bytes: u32,
    /// The rest of the RAM.
    pub stack_bytes: u32,
}

impl Image {
    pub(crate) fn package(board: Board) -> anyhow::Result<Self> {
        let target = Path::new(ROOT).join("target");
        let elf_bytes = fs::read(target.join(TARGET).join("release").join(board.name()))?;
        let program = ElfFile32::<LittleEndian>::parse(elf_bytes.as_slice())?;
        let flash = flash_contents(&program)?;
        ensure!(flash.len() <= FIRMWARE.len(), "the firmware would overwrite the level pack");
        let address = |name| {
            let symbol = program.symbol_by_name(name).with_context(|| format!("{name} is missing"));
            symbol.map(|symbol| symbol.address() as u32)
        };
        let stack_top = address("_stack_start")?;

        let uf2 = target.join(format!("firmware/huarong-{}.uf2", board.name()));
        let elf = uf2.with_extension("elf");
        fs::create_dir_all(target.join("firmware"))?;
        fs::write(&uf2, huarong_uf2::blocks(FLASH_START, &flash).flatten().collect::<Vec<_>>())?;
        fs::write(&elf, &elf_bytes)?;
        Ok(Self {
            uf2,
            elf,
            flash_bytes: flash.len(),
            static_bytes: address("__sheap")? - stack_top,
            stack_bytes: stack_top - address("_stack_end")?,
        })
    }
}

fn flash_contents(program: &ElfFile32<LittleEndian>) -> anyhow::Result<Vec<u8>> {
    let mut flash = Vec::new();
    for segment in program.elf_program_headers() {
        let bytes =
            segment.data(LittleEndian, program.data()).ok().context("the ELF is cut short")?;
        if segment.p_type(LittleEndian) == object::elf::PT_LOAD && !bytes.is_empty() {
            let start = segment.p_paddr(LittleEndian).wrapping_sub(FLASH_START);
            ensure!(FIRMWARE.contains(&start), "a part of the program lies outside the flash");
            let place = start as usize..start as usize + bytes.len();
            flash.resize(flash.len().max(place.end), 0xFF);
            flash[place].copy_from_slice(bytes);
        }
    }
    Ok(flash)
}
