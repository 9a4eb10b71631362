//! The marks of a stench, once a Wumpus has died.

use masmorra_scene::{Board, Effect, Sense, Sprite};
use masmorra_wumpus::View;

use super::viewport::Viewport;

/// Takes away each mark that only a dead Wumpus explains, and fades those that a living one may still explain.
pub(super) fn clear_after_kills(board: &mut Board, view: View) {
    let journal = view.journal;
    let viewport = Viewport::new(view);
    board.pieces.retain_mut(|piece| {
        if piece.sprite != Sprite::SenseMark(Sense::Stench) {
            return true;
        }
        let pos = viewport.flip(piece.spot.cell);
        if journal.has_stale_stench(pos) {
            piece.effect = Effect::Faded(0.5);
            return journal.may_be_beside_wumpus(pos);
        }
        !journal.are_all_wumpuses_dead()
    });
}
