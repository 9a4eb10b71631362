//! The regions of so_long, the campaign's map and its last picture, in characters.

use masmorra_scene::{Joins, Region};
use ratatui::style::{Color, Style};

use super::glyph::{Glyph, Role};

const SEA: u8 = 17;

/// A letter for each cell, as `landscape` reads them.
const ISLAND: [&str; 11] = [
    "~ ~   ^^^   ~  ",
    "  ~   |||,AAAA ",
    " &&&&,___,rAArA",
    " &&&&,____rrrr ",
    ".&,&&,____ArArA",
    ".&,&&,____rrArA",
    ".&,,&&,,,,ArrrA",
    " .&,,&&,  ,...~",
    "  .&,,,.......~",
    "~  ...........~",
    "  ~    ~   ~   ",
];
const SUMMIT: [&str; 11] = [
    "|1111111111111|",
    "|1111111111111|",
    "|2222222222222|",
    "|2222222222222|",
    "|3333333333333|",
    "|4444444444444|",
    "|55555555555AA|",
    "|&& ~ ___ ~AAA|",
    "|&&&._____ AAA|",
    "_______________",
    "_______________",
];

pub(super) fn floor(region: Region) -> Glyph {
    let colour = match region {
        Region::Wood => 22,
        Region::Shore => 94,
        Region::Cave => 23,
        Region::Temple => 60,
    };
    painted("  ", colour, colour)
}

pub(super) fn litter(region: Region, variant: u8) -> Glyph {
    let colour = match region {
        Region::Wood => 28,
        Region::Shore => 136,
        Region::Cave => 30,
        Region::Temple => 61,
    };
    decoration([", ", " .", "' "][usize::from(variant % 3)], colour)
}

pub(super) fn wall(region: Region, joins: Joins) -> Glyph {
    let colour = match region {
        Region::Wood => 234,
        Region::Shore if joins.is_enclosed() => SEA,
        Region::Cave | Region::Temple if joins.is_enclosed() => 234,
        Region::Shore => 237,
        Region::Cave => 236,
        Region::Temple => 17,
    };
    painted("██", colour, colour)
}

pub(super) fn scenery(region: Region, variant: u8) -> Glyph {
    let is_far_back = variant > 3;
    match region {
        Region::Wood => decoration(
            if variant.is_multiple_of(2) { "&&" } else { "&%" },
            if is_far_back { 236 } else { 22 },
        ),
        Region::Shore if is_far_back => decoration("", 0),
        Region::Shore => decoration("▒▒", 240),
        Region::Cave => decoration("░░", if is_far_back { 236 } else { 240 }),
        Region::Temple if is_far_back => decoration("░░", 236),
        Region::Temple => decoration("║║", 97),
    }
}

pub(super) fn glimmer(region: Region, frame: u8) -> Glyph {
    let (text, colours) = match region {
        Region::Wood => ("&•", [104, 147, 104]),
        Region::Shore => ("~ ", [25, 32, 31]),
        Region::Cave => ("♦ ", [75, 159, 117]),
        Region::Temple => ("¡ ", [208, 214, 220]),
    };
    decoration(text, colours[usize::from(frame)])
}

pub(super) fn critter(region: Region, frame: u8) -> Glyph {
    let (texts, colour) = match region {
        Region::Wood => (["&'", "&\"", "'&"], 109),
        Region::Shore => (["' ", "v ", "- "], 248),
        Region::Cave => (["\" ", "^^", "~~"], 104),
        Region::Temple => ([". ", "' ", "` "], 187),
    };
    decoration(texts[usize::from(frame)], colour)
}

pub(super) fn island(column: usize, row: usize) -> Glyph {
    landscape(ISLAND[row].as_bytes()[column])
}

pub(super) fn summit(column: usize, row: usize) -> Glyph {
    landscape(SUMMIT[row].as_bytes()[column])
}

fn landscape(letter: u8) -> Glyph {
    match letter {
        b'&' => painted("&&", 28, 22),
        b',' => floor(Region::Wood),
        b'.' => floor(Region::Shore),
        b'r' => painted("  ", 0, 239),
        b'_' => floor(Region::Temple),
        b'A' => painted("^^", 110, 237),
        b'^' => painted("▄▄", 179, SEA),
        b'|' => painted("║║", 146, 60),
        b'~' => painted("~ ", 31, SEA),
        // The bands of the sky, from the top.
        b'1'..=b'5' => painted("  ", 0, [18, 54, 96, 132, 174][usize::from(letter - b'1')]),
        _ => painted("  ", 0, SEA),
    }
}

fn painted(text: &'static str, ink: u8, paper: u8) -> Glyph {
    Glyph { text, style: Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper)), role: Role::Fill }
}

fn decoration(text: &'static str, ink: u8) -> Glyph {
    Glyph { text, style: Style::new().fg(Color::Indexed(ink)), role: Role::Decoration }
}
