//! A position as the network's one-hot inputs, always from the side of the player to act.
//!
//! Every position has equally many active features, so that no loop's end is mispredicted: one for each ghost,
//! two for each portal, and one for the three portals together.

use crate::castle::{ROOM_NUMBERS, Rooms};
use crate::{Colour, Ghost, Position, Room, Variant};

const COLOURS: usize = Colour::ALL.len();
const KINDS: usize = 2 * COLOURS;
const ROLES: usize = 3;
const TURNS: usize = 4;

// Where a kind's three ghosts are is a set of bits: the rooms, and then three slots in each other place.
const FIRST_DUNGEON_BIT: usize = ROOM_NUMBERS;
const FIRST_ESCAPED_BIT: usize = FIRST_DUNGEON_BIT + 3;
const FIRST_HAND_BIT: usize = FIRST_ESCAPED_BIT + 3;
const RELEASED_BIT: usize = FIRST_HAND_BIT + 3;

/// For the dungeon, the escaped and the hand, the bits of 0 to 3 ghosts there.
const SLOTS: [[u64; 4]; 3] = [slots(FIRST_DUNGEON_BIT), slots(FIRST_ESCAPED_BIT), slots(FIRST_HAND_BIT)];

const fn slots(first_bit: usize) -> [u64; 4] {
    [0, 0b1 << first_bit, 0b11 << first_bit, 0b111 << first_bit]
}

/// Numbers those bits, leaving out the ones where no ghost can stand. It is as long as `trailing_zeros` can count,
/// which spares a bounds check.
const PLACE_OF_BIT: [u8; 65] = {
    let mut places = [0; 65];
    let mut count = 0;
    let mut bit = 0;
    while bit <= RELEASED_BIT {
        if bit >= ROOM_NUMBERS || Rooms::HABITABLE.has(Room(bit as u8)) {
            places[bit] = count;
            count += 1;
        }
        bit += 1;
    }
    places
};
const PLACES: usize = PLACE_OF_BIT[RELEASED_BIT] as usize + 1;

const FIRST_TURNING_FEATURE: usize = KINDS * ROLES * TURNS * PLACES;
const TURNING_FEATURES: usize = TURNS * 3 * 3 * 3;
const FIRST_WAY_OUT_FEATURE: usize = FIRST_TURNING_FEATURE + COLOURS * TURNING_FEATURES;
const WAY_OUT_FEATURES: usize = 3 * 2 * 4 * 4;
const FIRST_PORTALS_FEATURE: usize = FIRST_WAY_OUT_FEATURE + COLOURS * WAY_OUT_FEATURES;
pub(crate) const FEATURES: usize = FIRST_PORTALS_FEATURE + TURNS.pow(3);

/// The indices of the inputs that are on.
pub(crate) type ActiveFeatures = [u16; Ghost::TOTAL + 2 * COLOURS + 1];

/// What a kind of ghost is worth to its owner.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// None of its colour has escaped.
    Needed,
    Spare,
    /// In the quick game, any ghost will do.
    Quick,
}

#[inline(always)]
pub(crate) fn active_features(position: &Position, variant: Variant) -> ActiveFeatures {
    let mut active = ActiveFeatures::default();
    let mut count = 0;
    let mut push = |feature: usize| {
        active[count] = feature as u16;
        count += 1;
    };

    for colour in Colour::ALL {
        let ghosts = [Ghost::new(position.mover, colour), Ghost::new(position.mover.other(), colour)];
        let roles = [role(position, variant, ghosts[0]), role(position, variant, ghosts[1])];
        let turns = usize::from(position.turns[colour as usize]);
        for side in 0..2 {
            let kind = COLOURS * side + colour as usize;
            let first = ((kind * ROLES + roles[side] as usize) * TURNS + turns) * PLACES;
            let mut bits = whereabouts(position, ghosts[side]);
            for _ in 0..Ghost::OF_A_KIND {
                push(first + usize::from(PLACE_OF_BIT[bits.trailing_zeros() as usize]));
                bits &= bits - 1;
            }
        }
        push(FIRST_TURNING_FEATURE + colour as usize * TURNING_FEATURES + turning(position, ghosts));
        push(FIRST_WAY_OUT_FEATURE + colour as usize * WAY_OUT_FEATURES + way_out(position, ghosts, roles));
    }

    let [red, blue, yellow] = position.turns.map(usize::from);
    push(FIRST_PORTALS_FEATURE + (red * TURNS + blue) * TURNS + yellow);
    active
}

#[inline(always)]
fn role(position: &Position, variant: Variant, ghost: Ghost) -> Role {
    match variant {
        Variant::Quick => Role::Quick,
        Variant::Standard if position.escaped.count(ghost) > 0 => Role::Spare,
        Variant::Standard => Role::Needed,
    }
}

/// A bit for each ghost of this kind, and always the last, which is among the first three only if one is released.
#[inline(always)]
fn whereabouts(position: &Position, ghost: Ghost) -> u64 {
    let in_dungeon = usize::from(position.dungeon.count(ghost));
    let escaped = usize::from(position.escaped.count(ghost));
    let in_hand = usize::from(position.hand.count(ghost));
    u64::from(position.rooms_of(ghost).0)
        | SLOTS[0][in_dungeon]
        | SLOTS[1][escaped]
        | SLOTS[2][in_hand]
        | 1 << RELEASED_BIT
}

/// Who can turn a portal by a fight, and whose ghost that would free. `ghosts` are the two kinds of its
/// colour, the mover's first.
#[inline(always)]
fn turning(position: &Position, ghosts: [Ghost; 2]) -> usize {
    let colour = ghosts[0].colour;
    let turns = position.turns[colour as usize];
    let faced_next = Rooms::faced(colour, turns + 1);
    let predators = position.colours[colour.predator() as usize];

    let mut feature = usize::from(turns);
    for ghost in ghosts {
        let beside = position.rooms_of(ghost).neighbours();
        let can_lose_a_fight = beside.meets(predators);
        let can_be_attacked = beside.meets(predators & position.owners[ghost.owner.other() as usize]);
        feature = 3 * feature + usize::from(can_lose_a_fight) + usize::from(can_be_attacked);
    }
    let frees_own = position.rooms_of(ghosts[0]).meets(faced_next);
    let frees_opponents = position.rooms_of(ghosts[1]).meets(faced_next);
    3 * feature + usize::from(frees_own) + 2 * usize::from(frees_opponents)
}

/// What stands in the room that a portal faces, whether a ghost of its colour can be released, and for each
/// player whether such a ghost is needed and whether one is a step away.
#[inline(always)]
fn way_out(position: &Position, ghosts: [Ghost; 2], roles: [Role; 2]) -> usize {
    let colour = ghosts[0].colour;
    let faced = position.faced(colour);
    let is_taken = faced.meets(position.occupied());
    let is_guarded = faced.meets(position.colours[colour.predator() as usize]);
    let has_free_carpet = Rooms::carpets(colour).meets(position.vacant());

    let mut feature = 2 * (usize::from(is_taken) + usize::from(is_guarded)) + usize::from(has_free_carpet);
    for side in 0..2 {
        let is_near = position.rooms_of(ghosts[side]).meets(faced.neighbours());
        feature = 4 * feature + 2 * usize::from(roles[side] == Role::Spare) + usize::from(is_near);
    }
    feature
}
