//! Why a cell is safe or not, for the page: an explanation, and pictures of the mines that it speaks of.

use masmorra_app::wumpus::{Explanation, ExplanationSection};
use masmorra_canvas::Canvas;
use masmorra_core::Pos;
use masmorra_scene::{Board, BoardKind, Sprite};
use masmorra_wumpus::{CellName, ENTRANCE, Journal, PossibleMine};
use serde::Serialize;

use crate::picture::rgba;

#[derive(Serialize)]
pub(crate) struct Proof {
    /// Says that the agent has labelled the cell safe, if it has done so with no proof.
    pub(crate) warning: Option<String>,
    headline: String,
    sections: Vec<Section>,
}

#[derive(Serialize)]
struct Section {
    title: String,
    lines: Vec<Line>,
    sketch: Option<Sketch>,
}

#[derive(Serialize)]
struct Line {
    symbols: Option<String>,
    words: String,
    /// The names of the cells to light.
    cells: Vec<String>,
}

/// A picture of a possible mine.
#[derive(Serialize)]
struct Sketch {
    columns: i32,
    rows: i32,
    /// The column and the row, from the top left, of the cell in question.
    chosen: (i32, i32),
    /// Red, green, blue and alpha, in reading order.
    pixels: Vec<u8>,
}

impl Proof {
    pub(crate) fn new(explanation: Explanation, cell: Pos, journal: &Journal, canvas: &mut Canvas) -> Self {
        let section = |ExplanationSection { title, lines, mine }| Section {
            title,
            lines: Vec::from_iter(lines.into_iter().map(|line| Line {
                symbols: line.symbols,
                words: line.words,
                cells: line.cells.into_iter().map(|cell| CellName(cell).to_string()).collect(),
            })),
            sketch: mine.map(|mine| sketch(&mine, cell, journal, canvas)),
        };
        let sections = explanation.sections.into_iter().map(section).collect();
        Self { warning: None, headline: explanation.headline, sections }
    }
}

fn sketch(mine: &PossibleMine, chosen: Pos, journal: &Journal, canvas: &mut Canvas) -> Sketch {
    let upwards = journal.rules().is_drawn_upwards();
    let drawn = |pos: Pos| if upwards { Pos::new(pos.x, mine.size.height - 1 - pos.y) } else { pos };
    let mut board = Board::new(mine.size, BoardKind::Rooms { upwards }, drawn(ENTRANCE).into());
    for pos in mine.size.cells() {
        let ground = match journal.sensed(pos) {
            _ if pos == ENTRANCE => Sprite::Entrance,
            Some(_) => Sprite::Cave(0),
            None => Sprite::UnlitCave(0),
        };
        board.tiles.push((drawn(pos), ground));
    }
    let dangers =
        [(&mine.pits, Sprite::Pit), (&mine.carcasses, Sprite::Carcass), (&mine.wumpuses, Sprite::Wumpus)];
    for (cells, sprite) in dangers {
        for &pos in cells {
            board.put(drawn(pos), sprite);
        }
    }
    Sketch {
        columns: mine.size.width,
        rows: mine.size.height,
        chosen: (drawn(chosen).x, drawn(chosen).y),
        pixels: rgba(&board, canvas),
    }
}
