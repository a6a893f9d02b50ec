//! A flash chip whose power can fail.

use embedded_graphics::prelude::Point;
use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use huarong_core::conquest::Map;
use huarong_core::conquest::war::TURNS;
use huarong_core::console::{
    Button, Console, Event, FLASH_WORD_BYTES, SAVE_BYTES, SECTOR_BYTES, Store,
};
use huarong_core::klotski::Board;

/// What an interrupted erase leaves.
#[derive(Clone, Copy, Debug)]
pub enum Tear {
    /// A file is cleared from its start.
    StartErased,
    /// The same from the end.
    EndErased,
    /// A chip first programs every bit.
    StartZeroed,
    /// The bits have risen at random.
    Noise,
}

impl Tear {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::StartErased, Self::EndErased, Self::StartZeroed, Self::Noise];
}

/// The flash of a save.
#[derive(Clone)]
pub struct Flash {
    /// What it holds.
    pub bytes: Vec<u8>,
    /// How many bytes have been written or erased.
    pub used: usize,
    /// The value of `used` at the start of each erase, and the sector.
    pub erases: Vec<(usize, usize)>,
    /// The value of `used` at which the power fails.
    pub cut: Option<(usize, Tear)>,
}

impl Flash {
    /// Erased after these bytes.
    pub fn holding(bytes: &[u8]) -> Self {
        let mut bytes = bytes.to_vec();
        bytes.resize(SAVE_BYTES, 0xFF);
        Self { bytes, used: 0, erases: Vec::new(), cut: None }
    }

    /// How many of these bytes are done, if the power fails before the last.
    fn spend(&mut self, bytes: usize) -> Option<(usize, Tear)> {
        let left = self.cut.map(|(at, tear)| (at.saturating_sub(self.used), tear));
        self.used += bytes;
        left.filter(|&(left, _)| left < bytes)
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = FLASH_WORD_BYTES;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        SAVE_BYTES
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = FLASH_WORD_BYTES;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.erases.push((self.used, from as usize / SECTOR_BYTES));
        let torn = self.spend((to - from) as usize);
        let sector = &mut self.bytes[from as usize..to as usize];
        match torn {
            None => sector.fill(0xFF),
            Some((done, Tear::StartErased)) => sector[..done].fill(0xFF),
            Some((done, Tear::EndErased)) => sector[SECTOR_BYTES - done..].fill(0xFF),
            Some((done, Tear::StartZeroed)) => sector[..done].fill(0),
            Some((done, Tear::Noise)) => {
                let mut rng = fastrand::Rng::with_seed(done as u64);
                let mut bit = || u8::from(rng.usize(..SECTOR_BYTES) < done);
                sector.fill_with(|| (0..8).fold(0, |byte, _| byte << 1 | bit()));
            }
        }
        torn.map_or(Ok(()), |_| Err(NorFlashErrorKind::Other))
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        assert!((offset as usize | bytes.len()).is_multiple_of(FLASH_WORD_BYTES));
        let torn = self.spend(bytes.len());
        let done = &bytes[..torn.map_or(bytes.len(), |(done, _)| done)];
        self.bytes[offset as usize..].iter_mut().zip(done).for_each(|(old, new)| *old &= new);
        torn.map_or(Ok(()), |_| Err(NorFlashErrorKind::Other))
    }
}

/// Whether 曹操 has only to step down to the gate.
pub fn is_a_step_from_won(board: Board) -> bool {
    let rows = board.to_string();
    [&rows[11..13], &rows[16..18], &rows[21..23]] == ["CC", "CC", ".."]
}

/// A save that takes long to load: it has 1,500 results, and the first level has been played again
/// for 1,000 moves, which fill every sector. The next save has to erase one.
pub fn fullest_save() -> Vec<u8> {
    let (mut memory, mut store) = ([0; _], Store::new(Flash::holding(&[])));
    let mut console = Console::new(&mut memory);
    pollster::block_on(store.load(&mut console)).expect("the power is on");
    let drag = |console: &mut Console, from: Point, to: Point| {
        console.handle(Event::PointerDown(from));
        console.handle(Event::PointerUp(to));
    };
    let cell = |column: i32| Point::new(26 + 40 * column, 186);
    let shuffle = [(1, 0), (2, 3), (0, 1), (3, 2)].map(|(from, to)| (cell(from), cell(to)));
    let win = [shuffle[0], shuffle[1], (Point::new(86, 86), Point::new(86, 166))];
    for board in crate::random::boards(6).filter(|&board| is_a_step_from_won(board)).take(1500) {
        console.open_klotski(None, board.into());
        drag(&mut console, Point::new(86, 126), Point::new(86, 166));
    }
    for moves in [win.to_vec(), shuffle.repeat(250)] {
        let level = "VHHV/VCCV/SCCS/..../.SS.".parse().expect("it is valid");
        console.open_klotski(Some(&"名".repeat(18)), level);
        moves.into_iter().for_each(|(from, to)| drag(&mut console, from, to));
    }
    while store.flash().erases.is_empty() {
        shuffle.into_iter().for_each(|(from, to)| drag(&mut console, from, to));
        pollster::block_on(store.save(&mut console)).expect("the power is on");
    }
    store.flash().bytes.clone()
}

/// A save with a conquest on this map that has come to its last turn.
pub fn late_conquest(map: Map<'static>) -> Vec<u8> {
    let (mut memory, mut store) = ([0; _], Store::new(Flash::holding(&[])));
    let mut console = Console::new(&mut memory);
    pollster::block_on(store.load(&mut console)).expect("the power is on");
    let game = |console: &Console| console.status().conquest;
    while game(&console).is_none_or(|game| game.war.turn() < TURNS || game.is_lost) {
        if game(&console).is_none_or(|game| game.is_lost) {
            console.open_conquest("late", map).expect("it is playable");
        }
        console.handle(Event::Press(Button::A));
        while !console.is_settled() {
            console.think(u32::MAX);
            console.tick(1000);
        }
    }
    pollster::block_on(store.save(&mut console)).expect("the power is on");
    store.flash().bytes.clone()
}
