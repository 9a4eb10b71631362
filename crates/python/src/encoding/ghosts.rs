//! 18 Ghosts in numbers: each action's number, the observation and the action mask.

use std::sync::LazyLock;

use masmorra_core::{Game, Seat, Status};
use masmorra_ghosts::{Action, CASTLE_SIZE, Colour, Floor, Ghost, Ghosts, Room, Setup};

// The planes. Those from `GHOSTS` on come in sixes: the player's red, blue and yellow, then the opponent's.
const GHOSTS: usize = 0;
const HAND: usize = 6;
const DUNGEON: usize = 12;
const ESCAPED: usize = 18;
const RELEASED: usize = 24;
const WAYS_OUT: usize = 30;
const TO_ACT: usize = 33;
const ACTIONS_TO_STALL: usize = 34;
pub(crate) const PLANES: usize = 35;

/// Every action that is ever legal. An action's number is its place here.
pub(crate) static ACTIONS: LazyLock<Vec<Action>> = LazyLock::new(|| {
    let carpets = Room::all().filter(|room| matches!(room.floor(), Floor::Carpet(_)));
    let mut actions: Vec<Action> = carpets.map(Action::Place).collect();
    for from in Room::all() {
        let destinations = Room::all().filter(|&to| is_ever_a_move(from, to));
        actions.extend(destinations.map(|to| Action::Move { from, to }));
    }
    actions.extend(Colour::ALL.map(Action::Release));
    actions.push(Action::Pass);
    actions
});

fn is_ever_a_move(from: Room, to: Room) -> bool {
    match (from.floor(), to.floor()) {
        (Floor::Portal(_), _) | (_, Floor::Portal(_)) => false,
        (Floor::Mirror, Floor::Mirror) => from != to,
        _ => from.pos().distance(to.pos()) == 1,
    }
}

/// The greatest value in each plane.
pub(crate) fn highs() -> Vec<u8> {
    let mut highs = vec![1; PLANES];
    highs[HAND..RELEASED].fill(3);
    highs[ACTIONS_TO_STALL] = Ghosts::new(&Setup::default()).view().actions_to_stall as u8;
    highs
}

/// Writes the planes, as one player sees them, over zeros.
pub(crate) fn observe(game: &Ghosts, seat: Seat, out: &mut [u8]) {
    let view = game.view();
    let position = view.position;
    let area = CASTLE_SIZE.area();
    let offset = |ghost: Ghost| 3 * usize::from(ghost.owner != seat) + ghost.colour as usize;

    let mut mark = |plane: usize, room: Room| out[plane * area + CASTLE_SIZE.index(room.pos())] = 1;
    for room in Room::all() {
        if let Some(ghost) = position.ghost_at(room) {
            mark(GHOSTS + offset(ghost), room);
        }
    }
    for colour in Colour::ALL {
        if let Some(room) = position.way_out(colour) {
            mark(WAYS_OUT + colour as usize, room);
        }
    }

    let mut fill = |plane: usize, value: u8| out[plane * area..][..area].fill(value);
    let tallies = [(HAND, position.hand()), (DUNGEON, position.dungeon()), (ESCAPED, position.escaped())];
    for (first_plane, tally) in tallies {
        for ghost in tally.ghosts() {
            fill(first_plane + offset(ghost), tally.count(ghost));
        }
    }
    if let Some(ghost) = position.released() {
        fill(RELEASED + offset(ghost), 1);
    }
    fill(TO_ACT, u8::from(game.status() == Status::ToAct(seat)));
    fill(ACTIONS_TO_STALL, view.actions_to_stall as u8);
}

/// Writes 1 for each of [`ACTIONS`] that is legal, and 0 for the others.
pub(crate) fn mask(game: &Ghosts, out: &mut [i8]) {
    let legal = game.legal_actions();
    for (entry, action) in out.iter_mut().zip(ACTIONS.iter()) {
        *entry = legal.contains(action).into();
    }
}
