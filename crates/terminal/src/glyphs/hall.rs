//! The title picture in characters.

use ratatui::style::Style;

use super::glyph::{Glyph, Role};
use super::palette::{GOLD, GREY, ORANGE, RED, SAND, SKY};

const PICTURE: [&str; 11] = [
    "▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄",
    "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀",
    " ╭──────╮  ╭──────╮  ╭──────╮ ",
    "╭╯ ┌──┐ ╰╮╭╯ .--. ╰╮╭╯╤════╤╰╮",
    "│  │╬╬│  ││ ( @@ ) ││ │    │ │",
    "¡  └──┘  ¡¡  `--'  ¡¡ │    │ ¡",
    "│        ││        ││        │",
    "│        ││        ││        │",
    "┴────────┴┴────────┴┴────────┴",
    "▀▀▀▀▀▀▀▀▀▀▀▀▒▒▒▒▒▒▀▀▀▀▀▀▀▀▀▀▀▀",
    "          ▒▒▒▒▒▒▒▒▒▒          ",
];

/// The two characters of one cell.
pub(super) fn glyph(column: usize, row: usize) -> Glyph {
    let line = PICTURE[row];
    let start = |column: usize| line.char_indices().nth(2 * column).map_or(line.len(), |(index, _)| index);
    let text = &line[start(column)..start(column + 1)];
    let colour = match (column, row) {
        _ if text.contains('¡') => ORANGE,
        _ if text.contains('▒') => RED,
        (1..=3, 3..=5) => GOLD,
        (6..=8, 3..=5) => SKY,
        (11..=13, 3..=5) => SAND,
        _ => GREY,
    };
    Glyph { text, style: Style::new().fg(colour), role: Role::Fill }
}
