//! The hero's reach, drawn in characters that need no colour.

use masmorra_solong::{Sketch, Tile};

const LEGEND: &str = "`.` within reach, blank out of reach, `!` a piece or door out of reach, `#` wall";

pub(super) fn render(path: &str, sketch: &Sketch) -> String {
    let size = sketch.cells.size();
    let mut text = format!("\x1b[1;32mnote\x1b[0m\x1b[1m: where the hero can walk in {path}\x1b[0m\n");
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
        (Tile::Piece | Tile::Door, false) => "\x1b[1;31m!\x1b[0m".to_owned(),
        (_, false) => " ".to_owned(),
        (Tile::Floor | Tile::Octorok, true) => "\x1b[32m.\x1b[0m".to_owned(),
        (_, true) => format!("\x1b[1;32m{}\x1b[0m", tile.letter()),
    }
}
