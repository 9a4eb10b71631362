//! The native format: the mine as drawn.

use masmorra_core::text::Word;
use masmorra_core::{Grid, Pos, Size};

use super::heading::Heading;
use super::rows::{self, Row, Spacing};
use super::{WorldError, WorldFault, ambiguity, cell};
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

    /// The grid of a native world file, with its columns lined up.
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

/// The world, and the rules that have their entrance in its corner. `rules` gives the corner if none is marked.
pub(super) fn read(
    text: &str,
    heading: &Heading,
    rules: Option<Rules>,
) -> Result<(Rules, World), WorldError> {
    let spacing = Spacing::of(text);
    let rows = rows::read(text, spacing)?;
    let first = &rows[0];
    let mut contents = Vec::new();
    for row in &rows {
        contents.push(row.cells.iter().map(|&word| read_cell(word)).collect::<Result<Vec<_>, _>>()?);
        if row.cells.len() != first.cells.len() {
            let fault = WorldFault::UnevenRow {
                cells: row.cells.len(),
                first_line: first.line.number,
                first_cells: first.cells.len(),
            };
            return Err(fault.in_line(row.line));
        }
    }
    ambiguity::check(&rows, spacing, heading)?;

    let rules = match marked_corner(&rows)? {
        Some(rules) => rules,
        None => unmarked_corner(&rows, rules)?,
    };
    if rules.is_drawn_upwards() {
        contents.reverse();
    }
    let size = Size::new(first.cells.len() as i32, rows.len() as i32);
    Ok((rules, World { cells: Grid::from_cells(size, contents.concat()) }))
}

fn read_cell(word: Word) -> Result<Contents, WorldError> {
    cell::contents(word.text).ok_or_else(|| WorldFault::NotACell(word.text.to_owned()).at(word))
}

/// The rules whose corner has the entrance, if the grid marks one.
fn marked_corner(rows: &[Row]) -> Result<Option<Rules>, WorldError> {
    let mut entrances = rows.iter().flat_map(|row| &row.cells).filter(|word| cell::is_entrance(word.text));
    let Some(&entrance) = entrances.next() else { return Ok(None) };
    if let Some(&second) = entrances.next() {
        return Err(WorldFault::SecondEntrance { first_line: entrance.line }.at(second));
    }
    let rules = [Rules::Mine, Rules::Classic].into_iter().find(|&rules| corner(rows, rules) == entrance);
    rules.map(Some).ok_or_else(|| WorldFault::MisplacedEntrance.at(entrance))
}

fn unmarked_corner(rows: &[Row], rules: Option<Rules>) -> Result<Rules, WorldError> {
    let rules = rules.ok_or(WorldFault::NoEntrance.at_start_of(rows[0].line.number))?;
    let entrance = corner(rows, rules);
    if read_cell(entrance)?.is_empty() { Ok(rules) } else { Err(WorldFault::OnEntrance.at(entrance)) }
}

/// The cell in which these rules have their entrance.
fn corner<'a>(rows: &[Row<'a>], rules: Rules) -> Word<'a> {
    rows[if rules.is_drawn_upwards() { rows.len() - 1 } else { 0 }].cells[0]
}
