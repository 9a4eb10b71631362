//! Boards of a recorded game, for pictures outside the app.

use masmorra_core::Size;
use masmorra_scene::{Board, Light};
use masmorra_wumpus::{Mistake, Odds, Outcome, View};

use super::board::{self, MAX_ANIMATION};
use super::viewport::Viewport;
use super::{heat_map, mistakes};

/// What the view shows within `reach` cells, with any odds as a heat map, and a mistake that is about to be made.
/// The light is even, so that a cell looks the same wherever the explorer is.
pub fn still_board(
    view: View,
    outcome: Option<Outcome>,
    odds: Option<&Odds>,
    mistake: Option<&Mistake>,
    reach: Size,
) -> Board {
    let viewport = Viewport::new(view);
    let journal = view.journal;
    let mut board = board::draw(view, outcome, &[], MAX_ANIMATION, reach);
    board.ambient = Light::Plain;
    board.lamps.clear();
    if let Some(odds) = odds {
        let mut heat = Vec::new();
        for drawn in board.visible_cells(reach) {
            let pos = viewport.flip(drawn);
            let is_beside_visited =
                pos.neighbours().into_iter().any(|beside| journal.sensed(beside).is_some());
            if is_beside_visited && journal.sensed(pos).is_none() {
                heat.extend(heat_map::pieces(journal, odds, pos, drawn));
            }
        }
        board.pieces.splice(..0, heat);
    }
    if let Some(mistake) = mistake {
        mistakes::mark(mistake, viewport, &mut board);
    }
    board
}
