//! The three grids: a symbol for each cell.

use core::fmt;

use super::ParseError;
use crate::klotski::board::Builder;
use crate::klotski::geometry::{CELLS, COLUMNS, Cells, ROWS, Shape};
use crate::klotski::{Board, Cell, Piece};

/// By shape: the symbols of its cells in reading order.
pub struct Alphabet([&'static [u8]; 4]);

pub const SHAPES: Alphabet = Alphabet([b"S", b"VV", b"HH", b"CCCC"]);
pub const ARROWS: Alphabet = Alphabet([b"2", b"^v", b"<>", b"1111"]);

/// The first valid reading, or else the fault in the reading that was most likely meant.
pub fn read(cells: &[char; CELLS]) -> Result<Board, ParseError> {
    let mut likely_fault = None;
    for alphabet in [SHAPES, ARROWS] {
        match alphabet.read(cells) {
            Ok(board) => return Ok(board),
            Err(fault) if alphabet.is_meant(cells) => likely_fault = likely_fault.or(Some(fault)),
            Err(_) => {}
        }
    }
    read_pieces(cells).map_err(|fault| likely_fault.unwrap_or(fault))
}

fn is(symbol: char, letter: u8) -> bool {
    symbol.eq_ignore_ascii_case(&letter.into())
}

impl Alphabet {
    /// Whether all but a few slips are in this alphabet.
    fn is_meant(&self, cells: &[char; CELLS]) -> bool {
        let letters = || self.0.into_iter().flatten().chain(b".");
        cells.iter().filter(|&&symbol| !letters().any(|&letter| is(symbol, letter))).count() <= 3
    }

    fn read(&self, cells: &[char; CELLS]) -> Result<Board, ParseError> {
        let mut builder = Builder::default();
        for (anchor, &symbol) in Cell::all().zip(cells) {
            if symbol == '.' || builder.is_covered(anchor) {
                continue;
            }
            let shape = Shape::ALL.into_iter().find(|&shape| is(symbol, self.0[shape as usize][0]));
            let piece =
                Piece { shape: shape.ok_or(ParseError::StraySymbol(symbol, anchor))?, anchor };
            builder.place(piece)?;
            let mut letters = piece.cells().zip(self.0[piece.shape as usize]);
            if let Some((cell, _)) =
                letters.find(|(cell, letter)| !is(cells[cell.index()], **letter))
            {
                return Err(ParseError::Incomplete(piece, cell));
            }
        }
        Ok(builder.finish()?)
    }

    pub fn write(&self, board: Board, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = Shape::ALL.into_iter().flat_map(|shape| board.pieces_of(shape));
        write_cells(
            cells.flat_map(|piece| piece.cells().zip(self.0[piece.shape as usize].iter().copied())),
            f,
        )
    }
}

fn read_pieces(cells: &[char; CELLS]) -> Result<Board, ParseError> {
    let mut builder = Builder::default();
    for (anchor, &symbol) in Cell::all().zip(cells) {
        if matches!(symbol, '.' | '0' | '_' | '@') || builder.is_covered(anchor) {
            continue;
        }
        let marked: Cells =
            cells.iter().rev().fold(0, |set, &other| set << 1 | u32::from(other == symbol));
        let shape = Shape::ALL.into_iter().find(|shape| shape.cover(1 << anchor.index()) == marked);
        builder.place(Piece { shape: shape.ok_or(ParseError::OddShape(symbol))?, anchor })?;
    }
    Ok(builder.finish()?)
}

/// The letters stop short of `s` and `v`, so the result never reads as a shape grid.
pub fn write_pieces(board: Board, f: &mut fmt::Formatter) -> fmt::Result {
    let pieces = board.pieces().zip(b'a'..);
    write_cells(pieces.flat_map(|(piece, letter)| piece.cells().map(move |cell| (cell, letter))), f)
}

fn write_cells(letters: impl Iterator<Item = (Cell, u8)>, f: &mut fmt::Formatter) -> fmt::Result {
    let mut text: [u8; CELLS + ROWS - 1] = *b"..../..../..../..../....";
    letters.for_each(|(cell, letter)| text[cell.row() * (COLUMNS + 1) + cell.column()] = letter);
    f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
}
