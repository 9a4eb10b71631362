//! The native format: the mine as drawn, with white space between cells, or as a spreadsheet saves it.

use masmorra_core::text::{self, Line, Word};
use masmorra_core::{Grid, Pos, Size};

use super::spreadsheet::{SEPARATORS, with_spaces};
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
    // Cells that are copied from a spreadsheet come with tabs. With no `.`, nothing else marks the empty ones.
    let has_empty_cell = |line: Line| line.text.starts_with('\t') || line.text.contains("\t\t");
    if !text.contains(['.', ',', ';']) && text::lines(text).any(has_empty_cell) {
        return read(&text.replace('\t', ","));
    }
    let mut lines = rows_of(text).peekable();
    let first_line = lines.peek().map_or(1, |line| line.number);
    let mut rows: Vec<Vec<Contents>> = Vec::new();
    let mut entrance = None;
    for line in lines {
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

/// The lines that hold rows, without what a spreadsheet may add around them.
fn rows_of(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = || text::lines(text).filter(|line| !line.is_blank());
    // Where empty cells have their dots, a separator at the end of every row begins no cell.
    let has_spare_separators =
        text.contains('.') && lines().all(|line| line.text.trim_end().ends_with(SEPARATORS));

    // Empty rows below a title are no part of a world that begins with its entrance.
    let is_empty = |line: &Line| with_spaces(line.text).trim().is_empty();
    let mut filled = lines().skip_while(is_empty);
    let begins_with_entrance =
        filled.next().is_some_and(|line| with_spaces(line.text).trim_start().starts_with(['E', 'e']));
    let has_title = lines().next().is_some_and(|line| line.number > 1);
    let skips_empty = has_title && begins_with_entrance && filled.next().is_some();

    lines().skip_while(move |line| skips_empty && is_empty(line)).map(move |line| {
        match line.text.trim_end().strip_suffix(SEPARATORS) {
            Some(text) if has_spare_separators => Line { text, ..line },
            _ => line,
        }
    })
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
