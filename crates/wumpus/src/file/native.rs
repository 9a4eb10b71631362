//! The native format: the mine as drawn, with white space between cells, or as a spreadsheet saves it.

use masmorra_core::text::{self, Line, Word};
use masmorra_core::{Grid, Pos, Size};

use super::format::SEPARATORS;
use super::{WorldError, WorldFault};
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

pub(super) fn read(text: &str) -> Result<(Rules, World), WorldError> {
    // Cells that are copied from a spreadsheet come with tabs. With no `.`, nothing else can mark the empty ones.
    if text.contains('\t') && !text.contains(['.', ',', ';']) {
        return read(&text.replace('\t', ","));
    }
    let lines = || text::lines(text).filter(|line| !line.is_blank());
    let first_line = lines().next().map_or(1, |line| line.number);
    let mut rows: Vec<Vec<Contents>> = Vec::new();
    let mut entrance = None;
    for line in lines() {
        let row = if line.text.contains(SEPARATORS) {
            read_row(spreadsheet_cells(line), rows.len(), &mut entrance)?
        } else {
            read_row(line.words(), rows.len(), &mut entrance)?
        };
        if let Some(first) = rows.first()
            && first.len() != row.len()
        {
            let fault = WorldFault::UnevenRow { cells: row.len(), first_line, first_cells: first.len() };
            return Err(fault.in_line(line));
        }
        rows.push(row);
    }

    let rules = match entrance {
        Some(Entrance { column: 0, row: 0, .. }) => Rules::Mine,
        Some(Entrance { column: 0, row, .. }) if row == rows.len() - 1 => Rules::Classic,
        Some(Entrance { word, .. }) => return Err(WorldFault::MisplacedEntrance.at(word)),
        None => return Err(WorldFault::NoEntrance.at_start_of(first_line)),
    };
    if rules.is_drawn_upwards() {
        rows.reverse();
    }
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    Ok((rules, World { cells: Grid::from_cells(size, rows.concat()) }))
}

/// A spreadsheet leaves an empty cell empty, and may quote the others.
fn spreadsheet_cells(line: Line<'_>) -> impl Iterator<Item = Word<'_>> {
    let mut next_column = 1;
    line.text.split(SEPARATORS).map(move |field| {
        let column = next_column;
        next_column += field.chars().count() + 1;
        let text = field.trim().trim_matches('"').trim();
        Word { text: if text.is_empty() { "." } else { text }, line: line.number, column }
    })
}

/// Reads the row with this index, and notes the entrance if it is there.
fn read_row<'a>(
    words: impl Iterator<Item = Word<'a>>,
    row: usize,
    entrance: &mut Option<Entrance<'a>>,
) -> Result<Vec<Contents>, WorldError> {
    let mut cells = Vec::new();
    for (column, word) in words.enumerate() {
        if column.max(row) >= MAX_SIDE as usize {
            return Err(WorldFault::TOO_LARGE.at(word));
        }
        if !word.text.eq_ignore_ascii_case("E") {
            cells.push(read_cell(word)?);
            continue;
        }
        if let Some(first) = entrance {
            return Err(WorldFault::SecondEntrance { first_line: first.word.line }.at(word));
        }
        *entrance = Some(Entrance { word, column, row });
        cells.push(Contents::empty());
    }
    Ok(cells)
}

pub(super) fn is_cell(text: &str) -> bool {
    text.eq_ignore_ascii_case("E") || read_cell(Word { text, line: 1, column: 1 }).is_ok()
}

fn read_cell(word: Word) -> Result<Contents, WorldError> {
    let mut contents = Contents::empty();
    if word.text == "." {
        return Ok(contents);
    }
    let not_a_cell = || WorldFault::NotACell(word.text.to_owned()).at(word);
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
