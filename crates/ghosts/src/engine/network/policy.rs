//! The policy head: a logit for each action.

use multiversion::multiversion;

use super::Network;
use super::features::active_features;
use super::layers::{DOTS, HALF, UNIT_QUANTISATION, WeightRow, fastest_dots, gate, read_rows, sum_rows};
use crate::castle::{ROOM_NUMBERS, Rooms};
use crate::position::MAX_ACTIONS;
use crate::{Action, Colour, Position, Room, Variant};

/// A logit of this much is a factor of e in the odds.
pub(crate) const LOGIT_QUANTISATION: i32 = 64;
/// The policy learnt to make an action e times less likely for so many points that it loses.
pub(crate) const TEMPERATURE: i32 = 40;

/// For each pair of rooms that one move joins, its number. The second part is how many there are.
const LINKS: ([[u8; ROOM_NUMBERS]; ROOM_NUMBERS], usize) = {
    let mut numbers = [[0; ROOM_NUMBERS]; ROOM_NUMBERS];
    let mut count = 0;
    let mut pair = 0;
    while pair < ROOM_NUMBERS * ROOM_NUMBERS {
        let from = Room((pair / ROOM_NUMBERS) as u8);
        let to = Room((pair % ROOM_NUMBERS) as u8);
        let is_step = Rooms::HABITABLE.has(from) && from.bit().neighbours().has(to);
        let is_jump = Rooms::MIRRORS.has(from) && Rooms::MIRRORS.has(to) && from.0 != to.0;
        if is_step || is_jump {
            numbers[from.0 as usize][to.0 as usize] = count;
            count += 1;
        }
        pair += 1;
    }
    (numbers, count as usize)
};
/// A move ends in an empty room, or on either player's ghost, which is either weaker or stronger.
const TARGETS: usize = 5;

const FIRST_OPENING_OUTPUT: usize = Colour::ALL.len() * TARGETS * LINKS.1;
const FIRST_RELEASED_OUTPUT: usize = FIRST_OPENING_OUTPUT + ROOM_NUMBERS;
const FIRST_RELEASE_OUTPUT: usize = FIRST_RELEASED_OUTPUT + ROOM_NUMBERS;
const PASS_OUTPUT: usize = FIRST_RELEASE_OUTPUT + Colour::ALL.len();
pub(crate) const OUTPUTS: usize = PASS_OUTPUT + 1;

/// A row for each [`output`].
pub(super) struct PolicyHead(Vec<WeightRow<i16, HALF>>);

impl PolicyHead {
    pub(super) fn read(bytes: &mut &[u8]) -> Self {
        Self(read_rows(bytes, OUTPUTS))
    }
}

impl Network {
    /// The logit of each action, in units of one over [`LOGIT_QUANTISATION`].
    #[inline]
    pub(crate) fn logits(
        &self,
        position: &Position,
        variant: Variant,
        actions: &[Action],
    ) -> [i32; MAX_ACTIONS] {
        forward(self, position, variant, actions)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn forward(
    network: &Network,
    position: &Position,
    variant: Variant,
    actions: &[Action],
) -> [i32; MAX_ACTIONS] {
    let mut units = [0; HALF];
    gate(&sum_rows(&network.first[0], &active_features(position, variant)), &mut units);

    let PolicyHead(outputs) = &network.policy;
    let mut logits = [0; MAX_ACTIONS];
    for (logits, actions) in logits.chunks_mut(DOTS).zip(actions.chunks(DOTS)) {
        let mut rows = [&outputs[PASS_OUTPUT].0; DOTS];
        for (row, &action) in rows.iter_mut().zip(actions) {
            *row = &outputs[output(position, action)].0;
        }
        for (logit, sum) in logits.iter_mut().zip(fastest_dots!(&units, rows)) {
            *logit = sum / (UNIT_QUANTISATION * UNIT_QUANTISATION / LOGIT_QUANTISATION);
        }
    }
    logits
}

/// Which output judges this action.
#[inline(always)]
pub(crate) fn output(position: &Position, action: Action) -> usize {
    match action {
        Action::Move { from, to } => {
            let colour = position.colour_at(from);
            let is_fight = position.occupied().has(to);
            let is_own = position.owners[position.mover as usize].has(to);
            let is_weaker = position.colours[colour.prey() as usize].has(to);
            let target = usize::from(is_fight) + usize::from(is_own) + 2 * usize::from(is_weaker);
            let link = LINKS.0[usize::from(from.0)][usize::from(to.0)];
            (colour as usize * TARGETS + target) * LINKS.1 + usize::from(link)
        }
        Action::Place(room) if position.released.is_some() => FIRST_RELEASED_OUTPUT + usize::from(room.0),
        Action::Place(room) => FIRST_OPENING_OUTPUT + usize::from(room.0),
        Action::Release(colour) => FIRST_RELEASE_OUTPUT + colour as usize,
        Action::Pass => PASS_OUTPUT,
    }
}
