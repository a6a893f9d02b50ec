//! The config line: twenty numbers, each piece's at its anchor and -1 in its other cells.

use core::fmt;

use heapless::String;

use super::{ParseError, plain};
use crate::klotski::board::Builder;
use crate::klotski::geometry::{CELLS, Shape};
use crate::klotski::{Cell, General, Layout, Piece, Role};

const COVERED: i8 = -1;
const BLANK: i8 = 0;
const SQUARE: i8 = 1;
const SOLDIER: i8 = 11;

fn is_comma(symbol: char) -> bool {
    matches!(plain(symbol), ',' | ';' | '、')
}

/// Whether the text has commas, or is numbers with spaces between them and a minus among them.
pub fn is_meant(text: &str) -> bool {
    let symbols = || text.chars().map(plain);
    text.contains(is_comma)
        || symbols().all(|symbol| matches!(symbol, '0'..='9' | '-' | ' '))
            && symbols().any(|symbol| symbol == '-')
            && symbols().any(|symbol| symbol == ' ')
}

fn numbers(text: &str) -> Result<[i8; CELLS], ParseError> {
    let has_commas = text.contains(is_comma);
    let entries = text
        .split(|symbol| if has_commas { is_comma(symbol) } else { plain(symbol) == ' ' })
        .filter(|entry| has_commas || !entry.is_empty());
    let (mut numbers, mut count) = ([BLANK; CELLS], 0);
    for entry in entries {
        count += 1;
        let mut digits = String::<4>::new();
        // A spreadsheet may have given it a fraction.
        let entry = super::trimmed(entry);
        let entry = entry
            .split_once('.')
            .filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'))
            .map_or(entry, |(whole, _)| whole);
        let fits = entry.chars().all(|symbol| digits.push(plain(symbol)).is_ok());
        match digits.parse() {
            Ok(number @ COVERED..=SOLDIER) if fits => numbers[(count - 1) % CELLS] = number,
            _ => return Err(ParseError::BadNumber(count)),
        }
    }
    if count == CELLS { Ok(numbers) } else { Err(ParseError::NumberCount(count)) }
}

pub fn read(text: &str) -> Result<Layout, ParseError> {
    let numbers = numbers(text)?;
    let generals =
        numbers.map(|number| General::ALL.into_iter().find(|&general| general as i8 == number));
    let mut builder = Builder::default();
    for anchor in Cell::all() {
        let shape = match (numbers[anchor.index()], generals[anchor.index()]) {
            (_, Some(general)) => general.config_shape(),
            (SQUARE, _) => Shape::Square,
            (SOLDIER, _) => Shape::Soldier,
            (COVERED, _) if !builder.is_covered(anchor) => {
                return Err(ParseError::StrayMinusOne(anchor));
            }
            _ => continue,
        };
        let piece = Piece { shape, anchor };
        builder.place(piece)?;
        if let Some(cell) = piece.cells().skip(1).find(|cell| numbers[cell.index()] != COVERED) {
            return Err(ParseError::MissingMinusOne(piece, cell));
        }
    }
    Ok(Layout::with_generals(builder.finish()?, generals))
}

/// A number fixes the shape, so a general who lies the other way takes a spare number instead.
pub fn write(layout: &Layout, f: &mut fmt::Formatter) -> fmt::Result {
    let is_taken = |general: General| {
        layout.pieces().any(|(piece, role)| {
            role == Role::General(general) && piece.shape == general.config_shape()
        })
    };
    let mut numbers = [BLANK; CELLS];
    for (piece, role) in layout.pieces() {
        let number = match role {
            Role::CaoCao => SQUARE,
            Role::Soldier(_) => SOLDIER,
            Role::General(general) if general.config_shape() == piece.shape => general as i8,
            Role::General(_) => General::ALL
                .into_iter()
                .filter(|spare| spare.config_shape() == piece.shape)
                .min_by_key(|&spare| is_taken(spare) || numbers.contains(&(spare as i8)))
                .map_or(BLANK, |spare| spare as i8),
        };
        piece.cells().for_each(|cell| numbers[cell.index()] = COVERED);
        numbers[piece.anchor.index()] = number;
    }
    write!(f, "{}", numbers[0])?;
    numbers[1..].iter().try_for_each(|number| write!(f, ",{number}"))
}
