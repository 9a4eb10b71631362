//! The castle's rooms and ghosts, while an action's events are acted out one after another.

use std::time::Duration;

use masmorra_core::{Dir, Pos, Seat};
use masmorra_ghosts::{Colour, Event, Floor, Ghost, Position, Room};
use masmorra_scene::{Board, Effect, Light, Mood, Spot, Sprite};

use crate::games::ghosts::art::{hue, sprite};
use crate::shell::motion::{arc, burst_frame, during, ease_out, glide, jolt, millis, part, progress};

const CELEBRATION: Duration = millis(1000);
/// How far from the middle of their room two ghosts stand to fight, in cells.
const FIGHTING_DISTANCE: f32 = 0.3;

/// How long an event takes to show.
pub(in crate::games::ghosts) fn length(event: Event) -> Duration {
    millis(match event {
        Event::Placed { .. } => 240,
        Event::Moved { from, to, .. } if is_jump(from, to) => 320,
        Event::Moved { .. } | Event::PortalTurned { .. } => 160,
        Event::Fought { .. } => 400,
        Event::Escaped { .. } => 450,
        Event::Released(_) => 300,
        Event::Passed(_) => 0,
    })
}

pub(super) fn total_length(events: &[Event], winner: Option<Seat>) -> Duration {
    let mut total: Duration = events.iter().copied().map(length).sum();
    if winner.is_some() && !events.is_empty() {
        total += CELEBRATION;
    }
    total
}

/// Draws `position` as it looks `age` after the action that brought these events and led to it.
pub(super) fn draw(
    board: &mut Board,
    position: &Position,
    events: &[Event],
    winner: Option<Seat>,
    age: Duration,
) {
    let mut start = Duration::ZERO;
    let mut pending = events;
    while let [event, rest @ ..] = pending
        && age >= start + length(*event)
    {
        start += length(*event);
        pending = rest;
    }
    let current = pending.first().map(|&event| (event, progress(age - start, length(event))));
    let celebration = if events.is_empty() { None } else { during(age, start, CELEBRATION) };

    for room in Room::all() {
        let floor = match room.floor() {
            Floor::Carpet(colour) => Sprite::Carpet(hue(colour)),
            Floor::Mirror => Sprite::Mirror,
            Floor::Portal(colour) => portal(colour, position.facing(colour), pending, current),
        };
        board.tiles.push((room.pos(), floor));
        if current.is_some_and(|(event, _)| room_of(event) == Some(room)) {
            continue;
        }
        let Some(ghost) = position.ghost_at(room).or_else(|| yet_to_escape(room, pending)) else { continue };
        if let Some(winner) = winner
            && current.is_none()
        {
            put_at_the_end(board, ghost, room.pos(), winner, celebration);
        } else {
            board.put(room.pos(), sprite(ghost));
        }
    }
    if let Some((event, done)) = current {
        draw_event(board, position, event, events, done);
    }
}

/// The ghost that the rules have let out of this room, and that is still to be seen leaving.
fn yet_to_escape(room: Room, pending: &[Event]) -> Option<Ghost> {
    pending.iter().find_map(|&event| match event {
        Event::Escaped { ghost, room: from } if from == room => Some(ghost),
        _ => None,
    })
}

/// The room whose ghosts an event draws itself.
fn room_of(event: Event) -> Option<Room> {
    match event {
        Event::Placed { room, .. }
        | Event::Moved { to: room, .. }
        | Event::Fought { room, .. }
        | Event::Escaped { room, .. } => Some(room),
        Event::PortalTurned { .. } | Event::Released(_) | Event::Passed(_) => None,
    }
}

fn portal(colour: Colour, facing: Dir, pending: &[Event], current: Option<(Event, f32)>) -> Sprite {
    let turns = |event: &Event| matches!(*event, Event::PortalTurned { portal, .. } if portal == colour);
    match current {
        Some((event, done)) if turns(&event) && done < 0.7 => {
            Sprite::TurningPortal(hue(colour), facing.turned(3))
        }
        _ if pending.iter().skip(1).any(turns) => Sprite::Portal(hue(colour), facing.turned(3)),
        _ => Sprite::Portal(hue(colour), facing),
    }
}

fn draw_event(board: &mut Board, position: &Position, event: Event, events: &[Event], done: f32) {
    match event {
        Event::Placed { ghost, room } => place(board, ghost, room.pos(), done),
        Event::Moved { ghost, from, to } if is_jump(from, to) => {
            jump(board, ghost, from.pos(), to.pos(), done)
        }
        Event::Moved { ghost, from, to } => match Fight::among(events) {
            Some(fight) => fight.close_in(board, done),
            None => {
                board.put(glide(from.pos(), to.pos(), ease_out(done)), sprite(ghost)).effect =
                    Effect::Lifted(0.12 * arc(done))
            }
        },
        Event::Fought { .. } => {
            if let Some(fight) = Fight::among(events) {
                fight.clash(board, done);
            }
        }
        Event::PortalTurned { portal, .. } => {
            for room in Room::all().filter(|room| room.floor() == Floor::Portal(portal)) {
                board.light(room.pos(), arc(done), Light::Bright);
            }
        }
        Event::Escaped { ghost, room } => {
            escape(board, ghost, room.pos(), position.facing(ghost.colour).opposite(), done)
        }
        // The ghost is not yet anywhere, so the carpets that could take it call for it.
        Event::Released(ghost) => {
            let carpets = Room::all().filter(|room| room.floor() == Floor::Carpet(ghost.colour));
            for room in carpets.filter(|&room| position.ghost_at(room).is_none()) {
                board.light(room.pos(), 0.8 * arc(done), Light::Bright);
                board.put(room.pos(), Sprite::Sparkle(burst_frame(done)));
            }
        }
        Event::Passed(_) => {}
    }
}

pub(in crate::games::ghosts) fn is_jump(from: Room, to: Room) -> bool {
    from.pos().distance(to.pos()) > 1
}

fn moody(ghost: Ghost, mood: Mood) -> Sprite {
    Sprite::MoodyGhost(ghost.owner, hue(ghost.colour), mood)
}

/// It drops onto the carpet, and raises dust.
fn place(board: &mut Board, ghost: Ghost, at: Pos, done: f32) {
    let fall = part(done, 0.0, 0.5);
    let landed = part(done, 0.5, 1.0);
    board.put(at, moody(ghost, Mood::Glad)).effect =
        Effect::Lifted(0.4 * (1.0 - fall * fall) + 0.06 * arc(landed));
    if landed > 0.0 {
        for side in [-0.2, 0.2] {
            board.put(Spot::from(at).shifted(side, 0.12), Sprite::Dust(burst_frame(landed)));
        }
    }
}

/// It turns edge-on in one mirror, and turns back in the other.
fn jump(board: &mut Board, ghost: Ghost, from: Pos, to: Pos, done: f32) {
    let (at, gone) = if done < 0.5 { (from, 2.0 * done) } else { (to, 2.0 - 2.0 * done) };
    board.put(at, sprite(ghost)).effect = Effect::Narrowed(gone);
    for (at, glint) in [(from, part(done, 0.3, 0.8)), (to, part(done, 0.4, 1.0))] {
        if 0.0 < glint && glint < 1.0 {
            board.put(at, Sprite::Sparkle(burst_frame(glint)));
        }
    }
}

fn escape(board: &mut Board, ghost: Ghost, from: Pos, way: Dir, done: f32) {
    let portal = from.step(way);
    let flight = part(done, 0.0, 0.45);
    let inside = part(done, 0.45, 0.8);
    let effect = if flight < 1.0 { Effect::Lifted(0.25 * arc(flight)) } else { Effect::Shrunk(inside) };
    board.put(glide(from, portal, flight), moody(ghost, Mood::Glad)).effect = effect;
    board.light(portal, 1.6 * arc(part(done, 0.3, 1.0)), Light::Bright);
    if done > 0.65 {
        board.put(portal, Sprite::Sparkle(burst_frame(part(done, 0.65, 1.0))));
    }
}

/// The winner's ghosts hop in a wave across the castle, and the faces stay.
fn put_at_the_end(board: &mut Board, ghost: Ghost, at: Pos, winner: Seat, celebration: Option<f32>) {
    if ghost.owner != winner {
        board.put(at, moody(ghost, Mood::Beaten));
        return;
    }
    let delay = 0.05 * at.x as f32;
    let hop = celebration.map_or(0.0, |done| (3.0 * part(done, delay, delay + 0.8)).fract());
    board.put(at, moody(ghost, Mood::Cheering)).effect = Effect::Lifted(0.2 * arc(hop));
    if hop > 0.0 {
        board.put(Spot::from(at).shifted(0.0, -0.7), Sprite::Sparkle(2));
    }
}

struct Fight {
    at: Pos,
    /// The way the attacker came.
    heading: Dir,
    attacker: Ghost,
    winner: Ghost,
    loser: Ghost,
}

impl Fight {
    fn among(events: &[Event]) -> Option<Self> {
        let &[Event::Moved { ghost, from, to }, Event::Fought { winner, loser, .. }, ..] = events else {
            return None;
        };
        Some(Self { at: to.pos(), heading: from.pos().dir_to(to.pos())?, attacker: ghost, winner, loser })
    }

    /// So far from the middle of the room, on this ghost's side of it.
    fn corner(&self, ghost: Ghost, cells: f32) -> Spot {
        Spot::from(self.at).towards(self.heading, if ghost == self.attacker { -cells } else { cells })
    }

    fn close_in(&self, board: &mut Board, done: f32) {
        let defender = if self.attacker == self.winner { self.loser } else { self.winner };
        board.put(self.corner(defender, FIGHTING_DISTANCE * done), moody(defender, Mood::Fierce));
        let charge = 1.0 - (1.0 - FIGHTING_DISTANCE) * done * done;
        board.put(self.corner(self.attacker, charge), moody(self.attacker, Mood::Fierce));
    }

    fn clash(&self, board: &mut Board, done: f32) {
        let recoil = 0.15 * ease_out(part(done, 0.0, 0.3));
        let fate = if done < 0.15 { Effect::Flashing } else { Effect::Sunk(part(done, 0.4, 1.0)) };
        board
            .put(self.corner(self.loser, FIGHTING_DISTANCE + 2.0 * recoil), moody(self.loser, Mood::Beaten))
            .effect = fate;
        let mood = if done < 0.6 { Mood::Fierce } else { Mood::Cheering };
        let back = (FIGHTING_DISTANCE + recoil) * (1.0 - part(done, 0.6, 1.0));
        board.put(self.corner(self.winner, back), moody(self.winner, mood));
        if done < 0.45 {
            board.shake = jolt(done / 0.45);
            board.put(self.at, Sprite::Impact(burst_frame(done / 0.45)));
        }
    }
}
