//! The `picture` check: the walls, the pieces and the door are drawn, and the hero moves as each key says.

use masmorra_core::{Dir, Pos};
use masmorra_solong::Tile;

use super::game::Game;
use super::log::PlayLog;
use crate::display::Picture;
use crate::sheet::{Check, CheckResult};
use crate::steering::{Board, Layout, Sight};

pub(super) fn check(game: &Game, log: &PlayLog) -> CheckResult {
    let result = match log.controls.sight {
        _ if log.last_picture.shows_only_text() && log.last_step.before.shows_only_text() => {
            CheckResult::unknown(Check::Picture, "it showed no picture")
        }
        Some(Sight::Hero { layout, .. }) => judge(&Cells { board: &game.board, layout }, log),
        _ if log.counts_steps() && hero_stands_still(&game.board, log) => {
            CheckResult::fail(Check::Picture, "its count rises, but the hero does not move in the window")
        }
        _ => CheckResult::unknown(
            Check::Picture,
            "the hero could not be followed from cell to cell, as when a camera moves; look at the picture yourself",
        ),
    };
    let picture = (!result.passed()).then_some(&*log.last_step.before);
    result.with_evidence(log.evidence.clone()).with_screenshot("at the end of the route", picture)
}

/// Whether no cell of floor that the hero crossed ever changed.
fn hero_stands_still(board: &Board, log: &PlayLog) -> bool {
    let first = &log.steps[0];
    let Some(layout) = Layout::filling(&first.before, board.level.size()) else {
        return first.before == log.steps[1].before;
    };
    let mut onto_floor = log.steps.iter().filter(|step| board.level.tile(step.to) == Tile::Floor);
    onto_floor.all(|step| {
        log.steps.iter().all(|other| first.before.changes_in(&other.after, layout.cell(step.to)) == 0)
    })
}

fn judge(cells: &Cells, log: &PlayLog) -> CheckResult {
    let mut faults: Vec<_> = cells.never_drawn(log).map(|thing| format!("{thing} never drawn")).collect();
    for (key, dir) in log.controls.keys.misdirected() {
        faults.push(format!("{key} moves the hero {}", ["up", "right", "down", "left"][dir as usize]));
    }
    if !faults.is_empty() {
        return CheckResult::fail(Check::Picture, faults.join(", and "));
    }
    let is_seen = |dir| log.steps.iter().any(|step| step.from.step(dir) == step.to);
    if log.at_door.is_none() && !Dir::ALL.into_iter().all(is_seen) {
        return CheckResult::unknown(Check::Picture, log.why_unclear());
    }
    CheckResult::pass(
        Check::Picture,
        "it shows the walls, the pieces, the door, and a hero who follows the keys",
    )
}

/// A map's cells in the game's pictures.
struct Cells<'a> {
    board: &'a Board,
    layout: Layout,
}

impl Cells<'_> {
    /// What is missing from every picture in which the hero is not on it, each as the subject of a clause.
    fn never_drawn(&self, log: &PlayLog) -> impl Iterator<Item = &'static str> {
        let things =
            [(Tile::Wall, "the walls are"), (Tile::Piece, "the pieces are"), (Tile::Door, "the door is")];
        // A door may appear only with the last piece.
        let is_judged = move |tile| tile != Tile::Door || log.at_door.is_some();
        let is_missing = move |tile| {
            is_judged(tile) && !self.board.cells_with(tile).any(|pos| self.is_ever_drawn(pos, log))
        };
        things.into_iter().filter(move |&(tile, _)| is_missing(tile)).map(|(_, name)| name)
    }

    fn is_ever_drawn(&self, pos: Pos, log: &PlayLog) -> bool {
        let Some(first) = log.steps.first() else { return true };
        let floor = (&*first.before, first.to);
        let steps = log.steps.iter().chain([&log.last_step]);
        steps.filter(|step| step.from != pos).any(|step| self.is_drawn(&step.before, pos, floor))
    }

    /// `floor` is a picture, and a cell that is empty in it.
    fn is_drawn(&self, picture: &Picture, pos: Pos, floor: (&Picture, Pos)) -> bool {
        // Black walls are seen against a floor, but a black piece or door is a cell that nothing was drawn in.
        let is_unpainted = picture.pixels_in(self.layout.cell(pos)).all(|pixel| pixel == [0; 3]);
        if is_unpainted && self.board.level.tile(pos) != Tile::Wall {
            return false;
        }
        self.layout.differs_from_floor(picture, pos, floor)
    }
}
