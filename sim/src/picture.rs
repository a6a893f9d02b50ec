//! A layout drawn for the terminal, in ASCII lines that stay straight beside Chinese names.

use huarong_core::klotski::{COLUMNS, Layout, ROWS};

const CELL_WIDTH: usize = 7;
const CELL_HEIGHT: usize = 2;
const WIDTH: usize = COLUMNS * CELL_WIDTH + 1;
const HEIGHT: usize = ROWS * CELL_HEIGHT + 1;
/// Every name takes four columns: two wide characters, or one and a number.
const NAME_WIDTH: usize = 4;
/// The second column of a wide character.
const TAKEN: char = '\0';

struct Canvas([[char; WIDTH]; HEIGHT]);

impl Canvas {
    fn line(&mut self, row: usize, column: usize, stroke: char) {
        let cell = &mut self.0[row][column];
        *cell = if *cell == ' ' || *cell == stroke { stroke } else { '+' };
    }

    fn frame(&mut self, top: usize, left: usize, height: usize, width: usize) {
        for column in left..=left + width {
            self.line(top, column, '-');
            self.line(top + height, column, '-');
        }
        for row in top..=top + height {
            self.line(row, left, '|');
            self.line(row, left + width, '|');
        }
    }

    fn text(&mut self, row: usize, column: usize, text: &str) {
        let columns = text.chars().flat_map(|symbol| {
            [symbol, TAKEN].into_iter().take(if symbol.is_ascii() { 1 } else { 2 })
        });
        self.0[row][column..].iter_mut().zip(columns).for_each(|(cell, symbol)| *cell = symbol);
    }
}

pub fn draw(layout: &Layout) -> String {
    let mut canvas = Canvas([[' '; WIDTH]; HEIGHT]);
    canvas.frame(0, 0, HEIGHT - 1, WIDTH - 1);
    canvas.text(HEIGHT - 1, CELL_WIDTH, "+             +");
    for (piece, role) in layout.pieces() {
        let (top, left) = (piece.anchor.row() * CELL_HEIGHT, piece.anchor.column() * CELL_WIDTH);
        let (height, width) =
            (piece.shape.height() * CELL_HEIGHT, piece.shape.width() * CELL_WIDTH);
        canvas.frame(top, left, height, width);
        canvas.text(top + height / 2, left + (width - NAME_WIDTH).div_ceil(2), &role.to_string());
    }
    let rows = canvas.0.iter().flat_map(|row| row.iter().chain(&['\n']));
    rows.filter(|&&symbol| symbol != TAKEN).collect::<String>()
        + format!("{:^WIDTH$}", "exit").trim_end()
        + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_layout_has_its_names_and_an_open_gate() {
        let expected = "\
+------+-------------+------+
|      |             |      |
| 张飞 |    曹操     | 赵云 |
|      |             |      |
+------+-------------+------+
|      |    关羽     |      |
| 马超 +------+------+ 黄忠 |
|      | 兵 1 | 兵 2 |      |
+------+------+------+------+
| 兵 3 |             | 兵 4 |
+------+             +------+
            exit
";
        assert_eq!(draw(&"classic".parse().unwrap()), expected);
    }
}
