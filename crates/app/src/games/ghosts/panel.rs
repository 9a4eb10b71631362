//! The panel beside the castle: each player's ghosts outside it, the portals and the colour cycle.

use masmorra_core::{Seat, Status};
use masmorra_ghosts::{Colour, Ghost, Ghosts, Position, Tally, Variant, View};
use masmorra_scene::{Content, Fact, Ink, Item, Sprite, Text};

use super::art::{self, hue, sprite};
use super::{commands, words};
use crate::shell::{Playthrough, Texts};

/// The players are warned when so few actions are left before the draw for want of an escape.
const STALL_WARNING: usize = 30;
/// So many escapes win the quick game.
const QUICK_GOAL: usize = 3;

pub(super) fn items(game: &Playthrough<Ghosts>, texts: &Texts) -> Vec<Item> {
    let view = game.view();
    let mut items = players(game, texts);
    let portals = Colour::ALL.map(|colour| portal(&view.position, colour, texts));
    items.push(Item::Facts { heading: None, facts: portals.into() });

    let mut notes = vec![colour_cycle(texts)];
    if view.actions_to_stall <= STALL_WARNING && !game.is_over() {
        notes.push(Text::new(Ink::Bad, say!(texts, "ghosts-stall-warning", left = view.actions_to_stall)));
    }
    items.push(Item::Notes(notes));
    items
}

/// An item for each player.
pub(super) fn players(game: &Playthrough<Ghosts>, texts: &Texts) -> Vec<Item> {
    let player = |seat| {
        let ink = if game.status() == Status::ToAct(seat) { Ink::Chosen } else { Ink::Strong };
        let heading = Text::with_icon(art::side(seat), ink, game.source().shown_name(seat, texts));
        Item::Facts { heading: Some(heading), facts: ghosts_outside(game, seat, texts) }
    };
    Seat::BOTH.map(player).into()
}

/// A player's ghosts that have escaped, and those that wait to come in.
pub(super) fn ghosts_outside(game: &Playthrough<Ghosts>, seat: Seat, texts: &Texts) -> Vec<Fact> {
    let view = game.view();
    let fact = |id, value| Fact { label: Some(say!(texts, id)), value };
    let waiting = if view.position.hand().is_empty() {
        let is_releasable = game.status() == Status::ToAct(seat);
        fact("ghosts-dungeon", counts(view.position.dungeon(), seat, is_releasable, texts))
    } else {
        fact("ghosts-in-hand", counts(view.position.hand(), seat, false, texts))
    };
    vec![fact("ghosts-escaped", escaped(view, seat, texts)), waiting]
}

pub(super) fn colour_cycle(texts: &Texts) -> Text {
    let emblem = |text: Text, colour| text.icon(Sprite::Emblem(hue(colour)), words::colour(colour, texts));
    let mut cycle = emblem(Text::default(), Colour::Red);
    for colour in Colour::ALL {
        cycle = emblem(cycle.words(Ink::Dim, say!(texts, "ghosts-beats")), colour.prey());
    }
    cycle
}

fn escaped(view: View, seat: Seat, texts: &Texts) -> Text {
    let tally = view.position.escaped();
    let mut text = Text::default();
    if view.variant == Variant::Quick {
        for ghost in tally.ghosts().filter(|ghost| ghost.owner == seat).take(QUICK_GOAL) {
            text = text.icon(sprite(ghost), words::colour(ghost.colour, texts));
        }
        return text.sentence(Ink::Plain, say!(texts, "ghosts-out-of-three", count = tally.total(seat)));
    }
    for colour in Colour::ALL {
        let ghost = Ghost::new(seat, colour);
        let content = match tally.count(ghost) {
            0 => Content::Count { sprite: Sprite::EmblemSlot(hue(colour)), alt: String::new(), count: 1 },
            _ => count_of(ghost, tally, texts),
        };
        text = text.span(content, None);
    }
    text
}

/// A player's ghosts in some place. A click on one releases it, if they can be released.
fn counts(tally: Tally, seat: Seat, is_releasable: bool, texts: &Texts) -> Text {
    if tally.total(seat) == 0 {
        return Text::new(Ink::Dim, "-");
    }
    let mut text = Text::default();
    for colour in Colour::ALL {
        let command = is_releasable.then(|| commands::release(colour));
        text = text.span(count_of(Ghost::new(seat, colour), tally, texts), command);
    }
    text
}

fn count_of(ghost: Ghost, tally: Tally, texts: &Texts) -> Content {
    Content::Count {
        sprite: sprite(ghost),
        alt: words::colour(ghost.colour, texts),
        count: tally.count(ghost),
    }
}

fn portal(position: &Position, colour: Colour, texts: &Texts) -> Fact {
    let (ink, state) = match position.way_out(colour) {
        Some(room) => (Ink::Plain, say!(texts, "ghosts-portal-open", room = room.to_string())),
        None => (Ink::Dim, say!(texts, "ghosts-portal-shut")),
    };
    Text::default()
        .icon(Sprite::Emblem(hue(colour)), words::colour(colour, texts))
        .sentence(ink, state)
        .into()
}
