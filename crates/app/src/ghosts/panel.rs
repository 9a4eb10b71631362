//! The panel beside the castle: each player's ghosts outside it, the colour cycle and the portals.

use masmorra_core::{Game, Seat, Status};
use masmorra_ghosts::{Colour, Ghost, Ghosts, Position, Tally, Variant};

use super::{hue, release_key, sprite};
use crate::texts::Texts;
use crate::{Hue, Ink, Input, Key, Line, Sprite};

/// The players are warned when so few actions are left before the draw for want of an escape.
const STALL_WARNING: usize = 30;

pub(super) fn lines(game: &Ghosts, names: &[String; 2], texts: &Texts) -> Vec<Line> {
    let view = game.view();
    let mut lines = Vec::new();
    for seat in Seat::BOTH {
        let acts = game.status() == Status::ToAct(seat);
        let (ink, name) = (if acts { Ink::Chosen } else { Ink::Strong }, &names[seat as usize]);
        lines.push(Line::with_icon(Sprite::Ghost(seat, Hue::Blue), ink, format!(" {name} ")));
        lines.extend(own_ghosts(game, seat, texts));
        lines.push(Line::default());
    }
    lines.extend(Colour::ALL.map(|colour| portal(&view.position, colour, texts)));
    lines.extend([Line::default(), colour_cycle(texts)]);
    if view.actions_to_stall <= STALL_WARNING && !game.status().is_over() {
        lines.push(
            Line::new(Ink::Bad, say!(texts, "ghosts-stall-warning", left = view.actions_to_stall)).centre(),
        );
    }
    lines
}

/// A player's ghosts that have escaped, and those that wait to come in.
pub(super) fn own_ghosts(game: &Ghosts, seat: Seat, texts: &Texts) -> [Line; 2] {
    let view = game.view();
    let waiting = if view.position.hand().is_empty() {
        label(texts, "ghosts-dungeon").then(counted(
            view.position.dungeon(),
            seat,
            game.status() == Status::ToAct(seat),
        ))
    } else {
        label(texts, "ghosts-in-hand").then(counted(view.position.hand(), seat, false))
    };
    [label(texts, "ghosts-escaped").then(escaped(&view.position, seat, view.variant, texts)), waiting]
}

pub(super) fn colour_cycle(texts: &Texts) -> Line {
    let beats = |line: Line, colour: Colour| {
        line.text(Ink::Dim, say!(texts, "ghosts-beats")).icon(Sprite::Emblem(hue(colour.prey())))
    };
    Colour::ALL.into_iter().fold(Line::default().icon(Sprite::Emblem(Hue::Red)), beats).centre()
}

fn label(texts: &Texts, id: &str) -> Line {
    Line::new(Ink::Dim, format!("{:9}", say!(texts, id)))
}

fn escaped(position: &Position, seat: Seat, variant: Variant, texts: &Texts) -> Line {
    let tally = position.escaped();
    if variant == Variant::Quick {
        let ghosts = tally.ghosts().filter(|ghost| ghost.owner == seat).take(3);
        let count = say!(texts, "ghosts-out-of-three", count = tally.total(seat));
        return ghosts.map(sprite).fold(Line::default(), Line::icon).text(Ink::Plain, count);
    }
    Colour::ALL.into_iter().fold(Line::default(), |line, colour| {
        match tally.count(Ghost::new(seat, colour)) {
            0 => line.icon(Sprite::EmblemSlot(hue(colour))).text(Ink::Dim, "   "),
            count => line.then(with_count(Ghost::new(seat, colour), count)),
        }
    })
}

/// A player's ghosts in some place. A click on one releases it, if they are `releasable`.
fn counted(tally: Tally, seat: Seat, releasable: bool) -> Line {
    if tally.total(seat) == 0 {
        return Line::new(Ink::Dim, " -");
    }
    Colour::ALL.into_iter().fold(Line::default(), |line, colour| {
        let ghost = Ghost::new(seat, colour);
        line.then(match tally.count(ghost) {
            0 => Line::new(Ink::Dim, "      "),
            count if releasable => {
                with_count(ghost, count).on_click(Input::Press(Key::letter(release_key(colour))))
            }
            count => with_count(ghost, count),
        })
    })
}

fn with_count(ghost: Ghost, count: u8) -> Line {
    Line::default()
        .icon(sprite(ghost))
        .text(Ink::Plain, if count > 1 { format!("x{count} ") } else { "   ".to_owned() })
}

fn portal(position: &Position, colour: Colour, texts: &Texts) -> Line {
    let (ink, text) = match position.way_out(colour) {
        Some(room) => (Ink::Plain, say!(texts, "ghosts-portal-open", room = room.to_string())),
        None => (Ink::Dim, say!(texts, "ghosts-portal-shut")),
    };
    Line::with_icon(Sprite::Emblem(hue(colour)), ink, text)
}
