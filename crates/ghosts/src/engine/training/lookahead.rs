//! The short search that labels examples. It is apart from the engine's, so that tuning that one does not change
//! the weights that a seed gives, and because it can score every action.

use arrayvec::ArrayVec;

use crate::engine::network::Network;
use crate::engine::ordering::Picker;
use crate::engine::path::Path;
use crate::engine::score::WIN;
use crate::position::MAX_ACTIONS;
use crate::{Action, Ghosts, Position, Variant};

const ROOT_WIDTH: Width = Width { actions: 9, shortfall: 260 };
const INNER_WIDTH: Width = Width { actions: 6, shortfall: 160 };
/// The most actions of the root that are searched to the full depth.
const MAX_CANDIDATES: usize = 4;
/// One that seems so many points worse than the best is not.
const CANDIDATE_MARGIN: i32 = 80;

/// Which of a position's actions are tried: at most so many, whose logits are within this of the highest.
struct Width {
    actions: usize,
    shortfall: i32,
}

/// An action's place among the position's, and its score.
pub(super) type Scored = (usize, i32);

/// The likely actions of an unfinished game, or all of them, from the best. The most promising are searched to
/// `depth`, and the rest to 1.
pub(super) fn rank_actions(
    network: &Network,
    game: &Ghosts,
    depth: u32,
    is_full_width: bool,
) -> ArrayVec<Scored, MAX_ACTIONS> {
    let root = &game.position;
    let actions = root.actions();
    let mut lookahead = Lookahead { network, variant: game.variant, path: Path::new(game) };
    let tried =
        if is_full_width { actions.clone() } else { lookahead.likely_actions(root, ROOT_WIDTH).collect() };
    let mut ranking = ArrayVec::<Scored, MAX_ACTIONS>::new();
    for (index, &action) in actions.iter().enumerate().filter(|(_, action)| tried.contains(action)) {
        ranking.push((index, lookahead.score(root, action, 0, 1, -WIN, WIN)));
    }
    ranking.sort_by_key(|&(_, score)| -score);

    let mut best = -WIN;
    for (rank, (index, score)) in ranking.iter_mut().enumerate() {
        let alpha = best - CANDIDATE_MARGIN;
        if rank < MAX_CANDIDATES && *score > alpha {
            *score = lookahead.score(root, actions[*index], depth - 1, 1, alpha, WIN);
            best = best.max(*score);
        }
        // An action that was not searched is never the best.
        *score = best.min(*score);
    }
    ranking.sort_by_key(|&(_, score)| -score);
    ranking
}

struct Lookahead<'a> {
    network: &'a Network,
    variant: Variant,
    path: Path<'a>,
}

impl Lookahead<'_> {
    /// The score of an action for the player who takes it, with `depth` more after it.
    fn score(
        &mut self,
        parent: &Position,
        action: Action,
        depth: u32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut child = *parent;
        child.apply(action, drop);
        if let Some(final_score) = self.path.enter(parent, &child, ply) {
            return final_score;
        }
        let score = if child.mover == parent.mover {
            self.search(&child, depth, ply, alpha, beta)
        } else {
            -self.search(&child, depth, ply, -beta, -alpha)
        };
        self.path.leave();
        score
    }

    /// Fail-soft alpha-beta over the actions that the policy likes.
    fn search(&mut self, position: &Position, depth: u32, ply: usize, alpha: i32, beta: i32) -> i32 {
        // A release is half of a turn, so it is extended to its placement.
        let depth = depth + u32::from(position.released.is_some());
        if depth == 0 {
            return self.network.evaluate(position, self.variant);
        }
        let mut best = -WIN;
        for action in self.likely_actions(position, INNER_WIDTH) {
            best = best.max(self.score(position, action, depth - 1, ply + 1, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// From the likeliest.
    fn likely_actions(&self, position: &Position, width: Width) -> impl Iterator<Item = Action> + use<> {
        let actions = position.actions();
        let logits = self.network.logits(position, self.variant, &actions);
        let picker = Picker::new(actions, |index, _| logits[index]).take(width.actions);
        picker.take_while(move |&(_, shortfall)| shortfall <= width.shortfall).map(|(action, _)| action)
    }
}
