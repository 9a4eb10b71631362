//! The hero's reach, drawn in characters that need no colour.

use masmorra_solong::{Sketch, Tile};

use crate::style::{BOLD, ERROR, GREEN, SUCCESS};

const LEGEND: &str = "`.` within reach, blank out of reach, `!` a piece or door out of reach, `#` wall";

pub(super) fn render(path: &str, sketch: &Sketch) -> String {
    let size = sketch.cells.size();
    let mut text = format!("{SUCCESS}note{SUCCESS:#}{BOLD}: where the hero can walk in {path}{BOLD:#}\n");
    let digits = sketch.lines.last().map_or(1, |line| line.to_string().len());
    for (line, row) in sketch.lines.iter().zip(sketch.cells.rows()) {
        let row: String = row.iter().map(|&(tile, reached)| glyph(tile, reached)).collect();
        text += &format!("{line:digits$} | {}\n", row.trim_end());
    }
    if size != sketch.whole {
        let first = sketch.corner.x + 1;
        let last = sketch.corner.x + size.width;
        text += &format!("{:digits$} = a part of the {} map: columns {first} to {last}\n", "", sketch.whole);
    }
    text + &format!("{:digits$} = {LEGEND}", "")
}

fn glyph(tile: Tile, reached: bool) -> String {
    match (tile, reached) {
        (Tile::Wall, _) => "#".to_owned(),
        (Tile::Piece | Tile::Door, false) => format!("{ERROR}!{ERROR:#}"),
        (_, false) => " ".to_owned(),
        (Tile::Floor | Tile::Octorok, true) => format!("{GREEN}.{GREEN:#}"),
        (_, true) => format!("{SUCCESS}{}{SUCCESS:#}", tile.letter()),
    }
}
