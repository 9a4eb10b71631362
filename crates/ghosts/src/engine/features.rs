//! A position as the network's inputs, always from the side of the player to act.
//!
//! The inputs are one-hot. A ghost's feature is chosen by its kind, its role, its portal's turns and its
//! place. After those come a feature for the three portals' turns together, and one for the phase of the game.

use arrayvec::ArrayVec;
use masmorra_core::Seat;

use crate::{Colour, Ghost, Position, Variant};

/// Places 0 to 29 are the rooms' numbers. The next three are for one, two or three ghosts in the dungeon.
const DUNGEON_PLACE: usize = 30;
const RELEASED_PLACE: usize = 33;
const PLACES: usize = 34;
const TURNS: usize = 4;
const ROLES: usize = 3;
const KINDS: usize = 6;

const FIRST_PORTAL_FEATURE: usize = KINDS * ROLES * TURNS * PLACES;
const FIRST_PHASE_FEATURE: usize = FIRST_PORTAL_FEATURE + TURNS.pow(3);
/// The phase is the number of ghosts that the opening has placed.
const PHASES: usize = Ghost::TOTAL + 1;
pub(super) const FEATURES: usize = FIRST_PHASE_FEATURE + PHASES;

/// There is an output layer for each pair of numbers of ghosts, 1 to 3, that the players have yet to get out.
pub(super) const OUTPUT_BUCKETS: usize = 9;

/// The indices of the inputs that are on.
pub(super) type ActiveFeatures = ArrayVec<usize, 32>;

/// What a kind of ghost is worth to its owner.
#[derive(Clone, Copy)]
enum Role {
    /// None of its colour has escaped.
    Needed,
    Spare,
    /// In the quick game, any ghost will do.
    Quick,
}

#[inline]
pub(super) fn push_active_features(position: &Position, variant: Variant, active: &mut ActiveFeatures) {
    for (side, owner) in [position.mover, position.mover.other()].into_iter().enumerate() {
        for colour in Colour::ALL {
            let ghost = Ghost::new(owner, colour);
            let kind = 3 * side + colour as usize;
            let role = match variant {
                Variant::Quick => Role::Quick,
                Variant::Standard if position.escaped.count(ghost) > 0 => Role::Spare,
                Variant::Standard => Role::Needed,
            };
            let turns = usize::from(position.turns[colour as usize]);
            let first = ((kind * ROLES + role as usize) * TURNS + turns) * PLACES;

            for room in position.rooms_of(ghost) {
                active.push(first + usize::from(room.0));
            }
            let in_dungeon = usize::from(position.dungeon.count(ghost));
            if in_dungeon > 0 {
                active.push(first + DUNGEON_PLACE + in_dungeon - 1);
            }
            // A released ghost is always the opponent's.
            if side == 1 && position.released == Some(colour) {
                active.push(first + RELEASED_PLACE);
            }
        }
    }

    let [red, blue, yellow] = position.turns.map(usize::from);
    active.push(FIRST_PORTAL_FEATURE + (red * TURNS + blue) * TURNS + yellow);
    let is_opening = !position.hand.is_empty();
    let phase = if is_opening { position.occupied().0.count_ones() as usize } else { Ghost::TOTAL };
    active.push(FIRST_PHASE_FEATURE + phase);
}

/// Which output layer scores this position. The game must not be over.
#[inline]
pub(super) fn output_bucket(position: &Position, variant: Variant) -> usize {
    let own = escapes_needed(position, variant, position.mover);
    let opponents = escapes_needed(position, variant, position.mover.other());
    3 * (own - 1) + (opponents - 1)
}

#[inline]
fn escapes_needed(position: &Position, variant: Variant, owner: Seat) -> usize {
    match variant {
        Variant::Standard => {
            let is_missing = |&colour: &Colour| position.escaped.count(Ghost::new(owner, colour)) == 0;
            Colour::ALL.into_iter().filter(is_missing).count()
        }
        Variant::Quick => 3 - usize::from(position.escaped.total(owner)),
    }
}
