//! Labelled maps for testing other people's programs.
//!
//! They avoid all that graders differ on: square maps, maps with no floor, a way that leads over the door,
//! enemies, line endings, a blank last line, a file named only `.ber`, and a limit on size, which the
//! assignment lacks.

use crate::Code;

/// A path to give to a program, and whether the program should accept it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// `valid/NAME` or `invalid/CODE/NAME`.
    pub path: String,
    /// The one rule that it breaks, if any.
    pub fault: Option<Code>,
    /// What is at the path.
    pub content: Content,
}

/// What is at a sample's path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Content {
    File(String),
    Folder,
    Nothing,
}

const GOOD: &str = "1111111/1P0C001/10000E1/1111111/";

/// Wider than the fixed buffers that programs tend to have, while at 64 pixels a cell its window still fits
/// the 8192 pixels that graphics cards allow.
const WIDE_MAP_WIDTH: usize = 110;

/// Names and maps, in which `/` ends a line.
type Maps = &'static [(&'static str, &'static str)];

const VALID: Maps = &[
    ("smallest.ber", "111111/1P0CE1/111111/"),
    ("room.ber", GOOD),
    ("upright.ber", "111/1E1/101/1C1/1P1/111/"),
    ("start-in-the-middle.ber", "111111111/1C00000C1/1000P0001/1C00E00C1/111111111/"),
    ("full-of-pieces.ber", "11111111/1PCCCCC1/1CC0CCC1/1CCCCCE1/11111111/"),
    ("spiral.ber", "11111111111/1P000000001/11111111101/10000C0E101/10111111101/10000C00001/11111111111/"),
    ("pillars.ber", "1111111111111/1E0000C000001/1010101010101/1C000000000P1/1111111111111/"),
    ("sealed-empty-cell.ber", "111111111/1P0C01101/1000E1111/111111111/"),
];

const INVALID: &[(Code, Maps)] = &[
    (
        Code::Name,
        &[("map.txt", GOOD), ("mapber", GOOD), ("map.ber.txt", GOOD), ("map.be", GOOD), ("map.berr", GOOD)],
    ),
    (Code::Empty, &[("no-bytes.ber", ""), ("one-newline.ber", "/"), ("only-newlines.ber", "///")]),
    (
        Code::BlankLine,
        &[
            ("first.ber", "/1111111/1P0C001/10000E1/1111111/"),
            ("middle.ber", "1111111/1P0C001//10000E1/1111111/"),
            ("before-last-row.ber", "1111111/1P0C001/10000E1///1111111/"),
        ],
    ),
    (
        Code::Whitespace,
        &[
            ("space-before.ber", "1111111/ 1P0C001/10000E1/1111111/"),
            ("space-after.ber", "1111111/1P0C001 /10000E1/1111111/"),
            ("tab-before-each-row.ber", "\t1111111/\t1P0C001/\t10000E1/\t1111111/"),
        ],
    ),
    (
        Code::LetterCase,
        &[
            ("start.ber", "1111111/1p0C001/10000E1/1111111/"),
            ("second-piece.ber", "1111111/1P0C0c1/10000E1/1111111/"),
            ("door.ber", "1111111/1P0C001/10000e1/1111111/"),
        ],
    ),
    // No capitals here, since the assignment's bonus may take any of them for an enemy.
    (
        Code::Character,
        &[
            ("digit.ber", "1111111/1P0C001/17000E1/1111111/"),
            ("sign.ber", "1111111/1P0C0?1/10000E1/1111111/"),
            ("space-inside.ber", "1111111/1P0C001/10 00E1/1111111/"),
        ],
    ),
    (
        Code::NotRectangular,
        &[
            ("short-first-row.ber", "111111/1P0C001/10000E1/1111111/"),
            ("short-middle-row.ber", "1111111/1P0C01/10000E1/1111111/"),
            ("long-middle-row.ber", "1111111/1P0C0011/10000E1/1111111/"),
            ("short-last-row.ber", "1111111/1P0C001/10000E1/111111/"),
            ("long-last-row.ber", "1111111/1P0C001/10000E1/11111111/"),
        ],
    ),
    (
        Code::OpenWall,
        &[
            ("top.ber", "1110111/1P0C001/10000E1/1111111/"),
            ("bottom.ber", "1111111/1P0C001/10000E1/1101111/"),
            ("left.ber", "1111111/1P0C001/00000E1/1111111/"),
            ("right.ber", "1111111/1P0C000/10000E1/1111111/"),
            ("corner.ber", "1111111/1P0C001/10000E1/1111110/"),
            ("door-in-the-wall.ber", "1111111/1P0C001/100000E/1111111/"),
        ],
    ),
    (Code::NoPlayer, &[("room.ber", "1111111/100C001/10000E1/1111111/"), ("hall.ber", "11111/10CE1/11111/")]),
    (
        Code::ManyPlayers,
        &[
            ("side-by-side.ber", "1111111/1PPC001/10000E1/1111111/"),
            ("three.ber", "1111111/1P0C0P1/10P00E1/1111111/"),
        ],
    ),
    (Code::NoExit, &[("room.ber", "1111111/1P0C001/1000001/1111111/"), ("hall.ber", "11111/1PC01/11111/")]),
    (
        Code::ManyExits,
        &[
            ("side-by-side.ber", "1111111/1P0C001/1000EE1/1111111/"),
            ("far-apart.ber", "1111111/1P0C0E1/1E00001/1111111/"),
        ],
    ),
    (
        Code::NoCollectible,
        &[("room.ber", "1111111/1P00001/10000E1/1111111/"), ("hall.ber", "11111/1P0E1/11111/")],
    ),
    (
        Code::UnreachableCollectible,
        &[
            ("walled-off.ber", "1111111/1P001C1/100E101/1111111/"),
            ("one-of-three.ber", "11111111/1PC0C1C1/1000E101/11111111/"),
            ("diagonal.ber", "1111111/1P001C1/1E00011/1111111/"),
        ],
    ),
    (
        Code::UnreachableExit,
        &[
            ("walled-off.ber", "1111111/1P0C101/10001E1/1111111/"),
            ("diagonal.ber", "1111111/1P0C011/10001E1/1111111/"),
        ],
    ),
];

/// The whole set, the valid maps first.
pub fn samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for (name, map) in VALID {
        samples.push(Sample { path: format!("valid/{name}"), fault: None, content: file(map) });
    }
    samples.push(Sample { path: "valid/wide.ber".to_owned(), fault: None, content: file(&wide_map()) });
    for &(code, maps) in INVALID {
        for (name, map) in maps {
            samples.push(invalid(code, name, file(map)));
        }
    }
    // A file without read permission would not survive a copy, nor stop root.
    samples.push(invalid(Code::Unreadable, "missing.ber", Content::Nothing));
    samples.push(invalid(Code::Unreadable, "folder.ber", Content::Folder));
    samples
}

fn wide_map() -> String {
    let wall = "1".repeat(WIDE_MAP_WIDTH);
    let floor = "0".repeat(WIDE_MAP_WIDTH - 4);
    format!("{wall}/1P{floor}C1/1C{floor}E1/{wall}/")
}

fn invalid(code: Code, name: &str, content: Content) -> Sample {
    Sample { path: format!("invalid/{code}/{name}"), fault: Some(code), content }
}

fn file(map: &str) -> Content {
    Content::File(map.replace('/', "\n"))
}
