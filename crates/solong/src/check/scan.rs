//! One pass over the rows, for all that needs no flood fill: form, letters, widths, walls and counts.

use std::collections::BTreeSet;

use masmorra_core::Pos;
use masmorra_core::text::{self, quoted};

use super::rows::{Row, Shape};
use super::{Code, Options, Place, Report};
use crate::Tile;

/// What the rows hold. An unknown character counts as floor, or as wall on the border, so that it is
/// reported once and not again as a gap or a blocked way.
#[derive(Default)]
pub(super) struct Found {
    pub(super) tiles: Vec<Tile>,
    /// The first few; only a map that is invalid anyway has more than one.
    pub(super) starts: Vec<Pos>,
    pub(super) door: Option<Pos>,
    pub(super) pieces: usize,
    pub(super) octoroks: usize,
}

const MOST_STARTS_KEPT: usize = 1000;

pub(super) fn scan(text: &str, shape: Shape, options: &Options, report: &mut Report) -> Found {
    let mut scanner = Scanner {
        shape,
        alphabet: options.alphabet(),
        report,
        found: Found { tiles: Vec::with_capacity(shape.cells), ..Found::default() },
        y: 0,
        first_start: None,
        first_door: None,
        strange_letters: BTreeSet::new(),
    };
    let mut lines = text::lines(text).map(Row::new).peekable();
    while let Some(row) = lines.next() {
        if row.letters.is_empty() {
            let more = std::iter::from_fn(|| lines.next_if(|next| next.letters.is_empty())).count();
            scanner.blank_lines(row, 1 + more);
        } else {
            scanner.row(row);
        }
    }
    scanner.finish()
}

struct Scanner<'a> {
    shape: Shape,
    alphabet: [Option<Tile>; 256],
    report: &'a mut Report,
    found: Found,
    y: i32,
    first_start: Option<Place>,
    first_door: Option<Place>,
    /// Unknown letters, which in public maps nearly always mean enemies.
    strange_letters: BTreeSet<char>,
}

impl Scanner<'_> {
    fn blank_lines(&mut self, first: Row, count: usize) {
        let place = Place { line: first.line, column: 1, length: first.indent };
        self.report.add_form(Code::BlankLine, Some(place), || match count {
            1 => ("a blank line".to_owned(), "delete it"),
            _ => (format!("{count} blank lines"), "delete them"),
        });
    }

    fn row(&mut self, row: Row) {
        let first_cell = self.found.tiles.len();
        let known = |byte: u8| self.alphabet[usize::from(byte)];
        if row.letters.bytes().all(|byte| known(byte).is_some()) {
            self.found.tiles.extend(row.letters.bytes().map(|byte| known(byte).unwrap_or(Tile::Floor)));
        } else {
            self.read_faulty_letters(row);
        }
        let tiles = std::mem::take(&mut self.found.tiles);
        let cells = &tiles[first_cell..];
        self.check_padding(row, cells.len());
        self.check_width(row, cells.len());
        self.check_walls(row, cells);
        self.count(row, cells);
        self.found.tiles = tiles;
        self.y += 1;
    }

    fn read_faulty_letters(&mut self, row: Row) {
        let (width, outer) = (row.letters.chars().count(), self.is_outer_row());
        let mut letters = row.letters.chars().enumerate().peekable();
        while let Some((x, letter)) = letters.next() {
            let length = 1 + std::iter::from_fn(|| letters.next_if(|&(_, next)| next == letter)).count();
            let meaning = |letter: char| self.alphabet.get(letter as usize).copied().flatten();
            let (capital, place) = (letter.to_ascii_uppercase(), row.place(x, length));
            let tile = meaning(capital);
            if tile.is_none() {
                self.strange(letter, place);
            } else if meaning(letter).is_none() {
                let cause = || format!("`{letter}` should be `{capital}`");
                self.report.add_form(Code::LetterCase, place, || (cause(), "write map letters as capitals"));
            }
            let stand_in = |x| if outer || x == 0 || x == width - 1 { Tile::Wall } else { Tile::Floor };
            self.found.tiles.extend((x..x + length).map(|x| tile.unwrap_or_else(|| stand_in(x))));
        }
    }

    fn strange(&mut self, letter: char, place: Option<Place>) {
        let may_be_enemy = letter.is_ascii_alphabetic() && !letter.eq_ignore_ascii_case(&'O');
        if may_be_enemy {
            self.strange_letters.insert(letter);
        }
        let problem = self.report.add(Code::Character, place, || {
            let (name, cure) = describe(letter);
            (format!("{name} is not a map letter"), cure)
        });
        if let Some(problem) = problem.filter(|_| may_be_enemy) {
            // Filled in at the end, when all such letters are known.
            problem.option = Some(String::new());
        }
    }

    fn check_padding(&mut self, row: Row, width: usize) {
        for (length, column, side) in
            [(row.indent, 1, "before"), (row.trailing, row.indent + width + 1, "after")]
        {
            if length > 0 {
                let place = Some(Place { line: row.line, column, length });
                self.report.add_form(Code::Whitespace, place, || {
                    (format!("white space {side} the row"), "delete it")
                });
            }
        }
    }

    fn check_width(&mut self, row: Row, width: usize) {
        let (usual, model_line) = (self.shape.size.width as usize, self.shape.model_line);
        if width != usual {
            self.report.add(
                Code::NotRectangular,
                row.place(width.min(usual), width.saturating_sub(usual)),
                || {
                    let mend = if width < usual { "add" } else { "remove" };
                    let cause = format!("this row is {width} wide, but line {model_line} is {usual}");
                    (cause, format!("{mend} cells until it is {usual} wide"))
                },
            );
        }
    }

    fn check_walls(&mut self, row: Row, cells: &[Tile]) {
        let outer = self.is_outer_row().then_some(if self.y == 0 { "top" } else { "bottom" });
        let mut gap = |x, length, side| {
            let words = || (format!("a gap in the {side} wall"), "make every cell of the border a `1`");
            self.report.add(Code::OpenWall, row.place(x, length), words);
        };
        if let Some(side) = outer {
            let mut x = 0;
            for run in cells.chunk_by(|&a, &b| (a == Tile::Wall) == (b == Tile::Wall)) {
                if run[0] != Tile::Wall {
                    gap(x, run.len(), side);
                }
                x += run.len();
            }
            return;
        }
        for (x, side) in [(0, "left"), (cells.len() - 1, "right")].into_iter().take(cells.len()) {
            if cells[x] != Tile::Wall {
                gap(x, 1, side);
            }
        }
    }

    fn count(&mut self, row: Row, cells: &[Tile]) {
        // Separate simple loops vectorise; one loop with a match would not.
        let count = |kind| cells.iter().map(|&tile| u32::from(tile == kind)).sum::<u32>() as usize;
        self.found.pieces += count(Tile::Piece);
        self.found.octoroks += count(Tile::Octorok);
        if count(Tile::Start) + count(Tile::Door) == 0 {
            return;
        }
        for (x, &tile) in cells.iter().enumerate() {
            let pos = Pos::new(x as i32, self.y);
            let (first, code, name) = match tile {
                Tile::Start => {
                    if self.found.starts.len() < MOST_STARTS_KEPT {
                        self.found.starts.push(pos);
                    }
                    (&mut self.first_start, Code::ManyPlayers, "start")
                }
                Tile::Door => {
                    self.found.door = Some(pos);
                    (&mut self.first_door, Code::ManyExits, "door")
                }
                _ => continue,
            };
            match *first {
                None => *first = row.place(x, 1),
                Some(Place { line, column, .. }) => drop(self.report.add(code, row.place(x, 1), || {
                    let cause = format!("another {name}; the first is at line {line}, column {column}");
                    (cause, format!("keep exactly one `{}`", tile.letter()))
                })),
            }
        }
    }

    fn finish(self) -> Found {
        let missing = [
            (
                self.first_start.is_none(),
                Code::NoPlayer,
                "the map has no start",
                "put one `P` inside the walls",
            ),
            (self.first_door.is_none(), Code::NoExit, "the map has no door", "put one `E` inside the walls"),
            (
                self.found.pieces == 0,
                Code::NoCollectible,
                "the map has no piece to collect",
                "put at least one `C` inside the walls",
            ),
        ];
        for (_, code, cause, cure) in missing.into_iter().filter(|&(missing, ..)| missing) {
            self.report.add(code, None, || (cause, cure));
        }
        for option in self.report.problems_mut().iter_mut().filter_map(|problem| problem.option.as_mut()) {
            *option = format!("--enemy {}", String::from_iter(&self.strange_letters));
        }
        self.found
    }

    fn is_outer_row(&self) -> bool {
        self.y == 0 || self.y == self.shape.size.height - 1
    }
}

/// A name for a character that may be invisible, and the likeliest cure.
fn describe(letter: char) -> (String, &'static str) {
    const LETTERS: &str =
        "use 0 for floor, 1 for a wall, C for a piece, P for the start, E for the door, X for an Octorok";
    match letter {
        ' ' => ("a space".to_owned(), "write floor as `0`, with nothing between cells"),
        '\t' => ("a tab".to_owned(), "write floor as `0`, with nothing between cells"),
        '\0' => ("a NUL byte".to_owned(), "save the file as UTF-8 text"),
        char::REPLACEMENT_CHARACTER => ("a byte that is not UTF-8".to_owned(), "save the file as UTF-8 text"),
        'O' | 'o' => (format!("the letter `{letter}`"), "floor is the digit `0`"),
        _ if letter.is_ascii_graphic() => (quoted(&letter.to_string()), LETTERS),
        _ => (format!("the character U+{:04X}", letter as u32), LETTERS),
    }
}
