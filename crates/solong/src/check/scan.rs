//! One pass over the rows, for all that needs no flood fill: formatting, letters, widths, walls and counts.

use masmorra_core::Pos;
use masmorra_core::text::{self, quoted};

use super::alphabet::Alphabet;
use super::dimensions::Dimensions;
use super::problem::{Code, Place};
use super::report::Report;
use super::rows::MapRow;
use crate::Tile;

const MAX_STARTS_KEPT: usize = 1000;

/// What the rows hold. An unknown character counts as floor, or as wall on the border, so that it is
/// reported once and not again as a gap or a blocked way.
#[derive(Default)]
pub(super) struct ScannedMap {
    pub(super) tiles: Vec<Tile>,
    /// The first few; only a map that is invalid anyway has more than one.
    pub(super) starts: Vec<Pos>,
    pub(super) door: Option<Pos>,
    pub(super) pieces: usize,
    pub(super) octoroks: usize,
}

pub(super) fn scan(
    text: &str,
    dimensions: Dimensions,
    alphabet: &Alphabet,
    report: &mut Report,
) -> ScannedMap {
    let mut scanner = Scanner {
        text,
        dimensions,
        alphabet,
        report,
        map: ScannedMap::default(),
        y: 0,
        first_start: None,
        first_door: None,
    };
    let mut tiles = Vec::with_capacity(dimensions.cells);
    let mut lines = text::lines(text).map(|line| MapRow::new(line, alphabet)).peekable();
    while let Some(row) = lines.next() {
        if row.is_blank() {
            let mut count = 1;
            while lines.next_if(|next| next.is_blank()).is_some() {
                count += 1;
            }
            scanner.report_blank_lines(row, count);
        } else {
            scanner.scan_row(row, &mut tiles);
        }
    }
    scanner.report_missing();
    ScannedMap { tiles, ..scanner.map }
}

struct Scanner<'a> {
    text: &'a str,
    dimensions: Dimensions,
    alphabet: &'a Alphabet,
    report: &'a mut Report,
    /// All but the tiles.
    map: ScannedMap,
    y: i32,
    first_start: Option<Place>,
    first_door: Option<Place>,
}

impl Scanner<'_> {
    fn report_blank_lines(&mut self, first: MapRow, count: usize) {
        let place = Place { line: first.line, column: 1, length: first.indent };
        self.report.add_formatting_error(Code::BlankLine, Some(place), || match count {
            1 => ("a blank line".to_owned(), "delete it"),
            _ => (format!("{count} blank lines"), "delete them"),
        });
    }

    /// Checks the row, and appends its cells to `tiles`.
    fn scan_row(&mut self, row: MapRow, tiles: &mut Vec<Tile>) {
        let row_start = tiles.len();
        let tile_of = |byte: u8| self.alphabet.ascii_tile(byte);
        if row.letters.bytes().all(|byte| tile_of(byte).is_some()) {
            tiles.extend(row.letters.bytes().map(|byte| tile_of(byte).unwrap_or(Tile::Floor)));
        } else {
            self.read_row_by_characters(row, tiles);
        }
        let cells = &tiles[row_start..];
        self.check_padding(row, cells.len());
        self.check_width(row, cells.len());
        self.check_walls(row, cells);
        self.count_tiles(row, cells);
        self.y += 1;
    }

    /// The slow path. A run of the same wrong character is one problem.
    fn read_row_by_characters(&mut self, row: MapRow, tiles: &mut Vec<Tile>) {
        let width = row.letters.chars().count();
        let mut letters = row.letters.chars().enumerate().peekable();
        while let Some((run_start, letter)) = letters.next() {
            let mut length = 1;
            while letters.next_if(|&(_, next)| next == letter).is_some() {
                length += 1;
            }
            let tile = self.read_letter(letter, row.place(run_start, length));
            for x in run_start..run_start + length {
                let is_border = self.is_top_or_bottom() || x == 0 || x == width - 1;
                let substitute = if is_border { Tile::Wall } else { Tile::Floor };
                if tile.is_none() && (x == run_start || x == width - 1) {
                    self.report.unknown_letters.add(letter, is_border);
                }
                tiles.push(tile.unwrap_or(substitute));
            }
        }
    }

    /// The letter's tile, in either case. Reports an unknown letter, or the wrong case.
    fn read_letter(&mut self, letter: char, place: Place) -> Option<Tile> {
        if let Some(tile) = self.alphabet.tile(letter) {
            return Some(tile);
        }
        let capital = letter.to_ascii_uppercase();
        let Some(tile) = self.alphabet.tile(capital) else {
            self.report.add_error(Code::Character, Some(place), || {
                let (name, cure) = describe(letter, self.text);
                (format!("{name} is not a map letter"), cure)
            });
            return None;
        };
        self.report.add_formatting_error(Code::LetterCase, Some(place), || {
            (format!("`{letter}` should be `{capital}`"), "write map letters as capitals")
        });
        Some(tile)
    }

    fn check_padding(&mut self, row: MapRow, width: usize) {
        let before = Place { line: row.line, column: 1, length: row.indent };
        let after = row.place(width, row.trailing);
        for (place, side) in [(before, "before"), (after, "after")] {
            if place.length > 0 {
                self.report.add_formatting_error(Code::Whitespace, Some(place), || {
                    (format!("white space {side} the row"), "delete it")
                });
            }
        }
    }

    fn check_width(&mut self, row: MapRow, width: usize) {
        let expected = self.dimensions.size.width as usize;
        if width == expected {
            return;
        }
        let reference_line = self.dimensions.reference_line;
        let place = row.place(width.min(expected), width.saturating_sub(expected));
        self.report.add_error(Code::NotRectangular, Some(place), || {
            let verb = if width < expected { "add" } else { "remove" };
            let cause = format!("this row is {width} wide, but line {reference_line} is {expected}");
            (cause, format!("{verb} cells until it is {expected} wide"))
        });
    }

    fn check_walls(&mut self, row: MapRow, cells: &[Tile]) {
        if self.is_top_or_bottom() {
            let side = if self.y == 0 { "top" } else { "bottom" };
            let mut x = 0;
            for run in cells.chunk_by(|&a, &b| (a == Tile::Wall) == (b == Tile::Wall)) {
                if run[0] != Tile::Wall {
                    self.report_gap(row.place(x, run.len()), side);
                }
                x += run.len();
            }
            return;
        }
        if cells[0] != Tile::Wall {
            self.report_gap(row.place(0, 1), "left");
        }
        let last = cells.len() - 1;
        if last > 0 && cells[last] != Tile::Wall {
            self.report_gap(row.place(last, 1), "right");
        }
    }

    fn report_gap(&mut self, place: Place, side: &str) {
        self.report.add_error(Code::OpenWall, Some(place), || {
            (format!("a gap in the {side} wall"), "make every cell of the border a `1`")
        });
    }

    fn count_tiles(&mut self, row: MapRow, cells: &[Tile]) {
        // Separate simple loops vectorise; one loop with a match would not.
        let count = |kind| cells.iter().map(|&tile| u32::from(tile == kind)).sum::<u32>() as usize;
        self.map.pieces += count(Tile::Piece);
        self.map.octoroks += count(Tile::Octorok);
        if count(Tile::Start) + count(Tile::Door) == 0 {
            return;
        }
        for (x, &tile) in cells.iter().enumerate() {
            let pos = Pos::new(x as i32, self.y);
            match tile {
                Tile::Start => self.add_start(pos, row.place(x, 1)),
                Tile::Door => self.add_door(pos, row.place(x, 1)),
                _ => {}
            }
        }
    }

    fn add_start(&mut self, pos: Pos, place: Place) {
        if self.map.starts.len() < MAX_STARTS_KEPT {
            self.map.starts.push(pos);
        }
        match self.first_start {
            None => self.first_start = Some(place),
            Some(first) => self.report_duplicate(Code::ManyPlayers, "start", Tile::Start, first, place),
        }
    }

    fn add_door(&mut self, pos: Pos, place: Place) {
        self.map.door = Some(pos);
        match self.first_door {
            None => self.first_door = Some(place),
            Some(first) => self.report_duplicate(Code::ManyExits, "door", Tile::Door, first, place),
        }
    }

    fn report_duplicate(&mut self, code: Code, name: &str, tile: Tile, first: Place, place: Place) {
        self.report.add_error(code, Some(place), || {
            let cause =
                format!("another {name}; the first is at line {}, column {}", first.line, first.column);
            (cause, format!("keep exactly one `{}`", tile.letter()))
        });
    }

    fn report_missing(&mut self) {
        let mut add = |code, cause: &str, cure: &str| {
            self.report.add_error(code, None, || (cause, cure));
        };
        if self.first_start.is_none() {
            add(Code::NoPlayer, "the map has no start", "put one `P` inside the walls");
        }
        if self.first_door.is_none() {
            add(Code::NoExit, "the map has no door", "put one `E` inside the walls");
        }
        if self.map.pieces == 0 {
            add(
                Code::NoCollectible,
                "the map has no piece to collect",
                "put at least one `C` inside the walls",
            );
        }
    }

    fn is_top_or_bottom(&self) -> bool {
        self.y == 0 || self.y == self.dimensions.size.height - 1
    }
}

/// A name for a character of the file that may be invisible, and the likeliest cure.
fn describe(letter: char, file: &str) -> (String, &'static str) {
    const LETTERS: &str =
        "use 0 for floor, 1 for a wall, C for a piece, P for the start, E for the door, X for an Octorok";
    let recode = || {
        if text::is_binary(file) {
            "a map is text, and this file is not"
        } else {
            "save the file as UTF-8 text"
        }
    };
    match letter {
        ' ' => ("a space".to_owned(), "write floor as `0`, with nothing between cells"),
        '\t' => ("a tab".to_owned(), "write floor as `0`, with nothing between cells"),
        '\0' => ("a NUL byte".to_owned(), recode()),
        char::REPLACEMENT_CHARACTER => ("a byte that is not UTF-8".to_owned(), recode()),
        'O' | 'o' => (format!("the letter `{letter}`"), "floor is the digit `0`"),
        _ if letter.is_ascii_graphic() => (quoted(&letter.to_string()), LETTERS),
        _ => (format!("the character U+{:04X}", letter as u32), LETTERS),
    }
}
