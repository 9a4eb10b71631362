//! The native format: the mine as drawn, with white space between cells.

use masmorra_core::text::{self, Word, quoted};
use masmorra_core::{Grid, ParseError, Size};

use crate::rules::LONGEST_SIDE;
use crate::{Contents, Rules, World};

pub(super) fn read(text: &str) -> Result<(Rules, World), ParseError> {
    let too_large = || format!("a mine's side is at most {LONGEST_SIDE} cells");
    let mut rows: Vec<Vec<Contents>> = Vec::new();
    let mut entrance: Option<(Word, usize, usize)> = None;
    let mut first_line = None;

    for line in text::lines(text).filter(|line| !line.is_blank()) {
        let mut row = Vec::new();
        for word in line.words() {
            if row.len().max(rows.len()) == LONGEST_SIDE as usize {
                return Err(word.error(too_large()));
            }
            if !word.text.eq_ignore_ascii_case("E") {
                row.push(read_cell(word)?);
            } else if let Some((first, ..)) = entrance.replace((word, row.len(), rows.len())) {
                return Err(word.error(format!("a second entrance; the first is in line {}", first.line)));
            } else {
                row.push(Contents::empty());
            }
        }
        let first = *first_line.get_or_insert(line);
        if let Some(width) = rows.first().map(Vec::len).filter(|&width| width != row.len()) {
            let cause = format!("this row has {} cells, but line {} has {width}", row.len(), first.number);
            return Err(line.error(cause));
        }
        rows.push(row);
    }

    let corner = "the top-left or bottom-left corner";
    let rules = match entrance {
        Some((_, 0, 0)) => Rules::Mine,
        Some((_, 0, y)) if y == rows.len() - 1 => Rules::Classic,
        Some((word, ..)) => return Err(word.error(format!("the entrance belongs in {corner}"))),
        None => {
            let line = first_line.map_or(1, |line| line.number);
            return Err(ParseError::new(line, 1, format!("there is no entrance: put an `E` in {corner}")));
        }
    };
    if rules.is_drawn_upwards() {
        rows.reverse();
    }
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    Ok((rules, World { cells: Grid::from_cells(size, rows.concat()) }))
}

fn read_cell(word: Word) -> Result<Contents, ParseError> {
    let mut contents = Contents::empty();
    for letter in word.text.chars().filter(|_| word.text != ".") {
        match Contents::LETTERS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter)) {
            Some((_, kind)) if !contents.contains(kind) => contents |= kind,
            _ => {
                let cells =
                    "write `.`, `E` alone, or any of `P`, `W` and `G` together, with spaces between cells";
                return Err(word.error(format!("{} is not a cell; {cells}", quoted(word.text))));
            }
        }
    }
    Ok(contents)
}
