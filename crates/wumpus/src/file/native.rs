//! The native format: the mine as drawn, with white space between cells.

use masmorra_core::text::{self, Line, Word, quoted};
use masmorra_core::{Grid, ParseError, Pos, Size};

use crate::rules::MAX_SIDE;
use crate::{Contents, ENTRANCE, Rules, World};

/// A cell's word, by its bits for a pit, a Wumpus and gold.
const WORDS: [&str; 8] = [".", "P", "W", "PW", "G", "PG", "WG", "PWG"];

impl World {
    /// The cells' words in a native world file, in rows from the top of the drawing.
    pub fn drawn_rows(&self, rules: Rules) -> impl Iterator<Item = Vec<&'static str>> {
        let Size { width, height } = self.size();
        (0..height).map(move |row| {
            let y = if rules.is_drawn_upwards() { height - 1 - row } else { row };
            (0..width).map(|x| self.word(Pos::new(x, y))).collect()
        })
    }

    /// The text of a native world file, with its columns lined up.
    pub fn to_text(&self, rules: Rules) -> String {
        let width = self.drawn_rows(rules).flatten().map(str::len).max().unwrap_or(1);
        let line = |row: Vec<&str>| {
            let padded: String = row.iter().map(|word| format!("{word:width$} ")).collect();
            format!("{}\n", padded.trim_end())
        };
        self.drawn_rows(rules).map(line).collect()
    }

    fn word(&self, pos: Pos) -> &'static str {
        if pos == ENTRANCE {
            return "E";
        }
        let contents = self.at(pos).difference(Contents::CARCASS);
        WORDS[usize::from(contents.bits())]
    }
}

/// Where a file has its `E`.
struct Entrance<'a> {
    word: Word<'a>,
    column: usize,
    row: usize,
}

pub(super) fn read(text: &str) -> Result<(Rules, World), ParseError> {
    let lines = || text::lines(text).filter(|line| !line.is_blank());
    let first_line = lines().next().map_or(1, |line| line.number);
    let mut rows: Vec<Vec<Contents>> = Vec::new();
    let mut entrance = None;
    for line in lines() {
        let row = read_row(line, rows.len(), &mut entrance)?;
        if let Some(first) = rows.first()
            && first.len() != row.len()
        {
            let cause =
                format!("this row has {} cells, but line {first_line} has {}", row.len(), first.len());
            return Err(line.error(cause));
        }
        rows.push(row);
    }

    let corner = "the top-left or bottom-left corner";
    let rules = match entrance {
        Some(Entrance { column: 0, row: 0, .. }) => Rules::Mine,
        Some(Entrance { column: 0, row, .. }) if row == rows.len() - 1 => Rules::Classic,
        Some(Entrance { word, .. }) => return Err(word.error(format!("the entrance belongs in {corner}"))),
        None => {
            let cause = format!("there is no entrance: put an `E` in {corner}");
            return Err(ParseError::new(first_line, 1, cause));
        }
    };
    if rules.is_drawn_upwards() {
        rows.reverse();
    }
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    Ok((rules, World { cells: Grid::from_cells(size, rows.concat()) }))
}

/// Reads the row with this index, and notes the entrance if it is there.
fn read_row<'a>(
    line: Line<'a>,
    row: usize,
    entrance: &mut Option<Entrance<'a>>,
) -> Result<Vec<Contents>, ParseError> {
    let mut cells = Vec::new();
    for (column, word) in line.words().enumerate() {
        if column.max(row) >= MAX_SIDE as usize {
            return Err(word.error(format!("a mine's side is at most {MAX_SIDE} cells")));
        }
        if !word.text.eq_ignore_ascii_case("E") {
            cells.push(read_cell(word)?);
            continue;
        }
        if let Some(first) = entrance {
            return Err(word.error(format!("a second entrance; the first is in line {}", first.word.line)));
        }
        *entrance = Some(Entrance { word, column, row });
        cells.push(Contents::empty());
    }
    Ok(cells)
}

fn read_cell(word: Word) -> Result<Contents, ParseError> {
    let mut contents = Contents::empty();
    if word.text == "." {
        return Ok(contents);
    }
    let not_a_cell = || {
        let hint = "write `.`, `E` alone, or any of `P`, `W` and `G` together, with spaces between cells";
        word.error(format!("{} is not a cell; {hint}", quoted(word.text)))
    };
    for letter in word.text.chars() {
        let kind = match letter.to_ascii_uppercase() {
            'P' => Contents::PIT,
            'W' => Contents::WUMPUS,
            'G' => Contents::GOLD,
            _ => return Err(not_a_cell()),
        };
        if contents.contains(kind) {
            return Err(not_a_cell());
        }
        contents |= kind;
    }
    Ok(contents)
}
