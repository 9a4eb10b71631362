//! Keeps the engine's advice out of the player's online games, and out of puzzles that they have yet to solve.

use masmorra_core::Game;
use masmorra_ghosts::{Action, Ghosts, Position, Setup};

use super::online::LiveGames;
use super::puzzles;
use crate::shell::{Context, Playthrough};

/// With fewer actions than this, two games may share a position by chance.
const MIN_TELLING_ACTIONS: usize = 4;

/// Whether the engine may advise on a game's actions so far. If not, a remark says why.
pub(super) fn admit(game: &Playthrough<Ghosts>, cx: &mut Context) -> bool {
    if game.source().puzzle().is_some() && !puzzles::is_solved(game) {
        cx.remark("review-unsolved");
        return false;
    }
    if follows_online_game(game, cx) {
        cx.remark("review-online");
        return false;
    }
    if game.source().puzzle().is_none() {
        puzzles::note_revealed(game.setup(), &mut cx.store);
    }
    true
}

/// Whether a game has come through the position in which one of the player's online games stands.
pub(super) fn follows_online_game(game: &Playthrough<Ghosts>, cx: &mut Context) -> bool {
    LiveGames::in_play(cx).iter().any(|(setup, actions)| {
        let present = positions(setup, actions).pop();
        actions.len() >= MIN_TELLING_ACTIONS
            && present.is_some_and(|present| positions(game.setup(), game.actions()).contains(&present))
    })
}

/// The first position, and the one after each action.
fn positions(setup: &Setup, actions: &[Action]) -> Vec<Position> {
    let mut game = Ghosts::new(setup);
    let mut positions = vec![setup.position];
    for &action in actions {
        if game.play(action, drop).is_err() {
            break;
        }
        positions.push(game.view().position);
    }
    positions
}
