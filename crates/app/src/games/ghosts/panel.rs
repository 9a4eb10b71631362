//! The panel beside the castle: each player's ghosts outside it, the portals, the colour cycle and the moves.

use masmorra_core::{Seat, Status};
use masmorra_ghosts::{Colour, Ghost, Position, Tally, Variant, View};
use masmorra_scene::{Content, Fact, Ink, Item, Sprite, Text};

use super::art::{self, hue, sprite};
use super::{Castle, commands, words};
use crate::shell::{Stage, Texts};

/// The number of actions left, before the draw for want of an escape, at which the players are warned.
const STALL_WARNING: usize = 30;
/// The number of escapes that win the quick game.
pub(super) const QUICK_GOAL: usize = 3;

/// A click on a ghost of a releasable colour releases it for the player to act.
pub(super) fn items(castle: &Castle, releasable: &[Colour], texts: &Texts) -> Vec<Item> {
    let game = castle.game();
    let view = castle.game().view();
    let mut items = Vec::new();
    for seat in Seat::BOTH {
        let is_to_act = castle.status() == Status::ToAct(seat);
        let facts = ghosts_outside(view, seat, if is_to_act { releasable } else { &[] }, texts);
        items.push(Item::Facts { heading: Some(player(castle, seat, texts)), facts });
    }

    let mut facts = vec![portals(&view.position, texts), cycle_fact(texts)];
    if view.actions_to_stall <= STALL_WARNING && !game.is_over() {
        let warning = say!(texts, "ghosts-stall-warning", left = view.actions_to_stall);
        facts.push(Text::new(Ink::Bad, warning).into());
    }
    items.push(Item::Facts { heading: None, facts });
    items.push(log(castle, texts));
    items
}

/// A player's side and name, which stands out while that player is to act.
pub(super) fn player(castle: &Castle, seat: Seat, texts: &Texts) -> Text {
    let ink = if castle.status() == Status::ToAct(seat) { Ink::Chosen } else { Ink::Strong };
    Text::with_icon(art::side(seat), ink, castle.name(seat, texts))
}

/// A player's ghosts that have escaped, and those that wait to come in.
pub(super) fn ghosts_outside(view: View, seat: Seat, releasable: &[Colour], texts: &Texts) -> Vec<Fact> {
    let fact = |id, value| Fact::labelled(say!(texts, id), value).in_hud();
    let waiting = if view.position.hand().is_empty() {
        fact("ghosts-dungeon", counts(view.position.dungeon(), seat, releasable, texts))
    } else {
        fact("ghosts-in-hand", counts(view.position.hand(), seat, &[], texts))
    };
    vec![fact("ghosts-escaped", escaped(view, seat, texts)), waiting]
}

/// Both players' ghosts that have escaped, those in the dungeon, and who beats whom, in as few rows as can be.
pub(super) fn all_ghosts_outside(castle: &Castle, texts: &Texts) -> [Fact; 3] {
    let position = castle.position();
    let fact = |id, tally: Tally| {
        let add = |text, ghost| words::add_ghost(text, ghost, castle.players(), texts);
        let value = if tally.is_empty() {
            Text::new(Ink::Dim, "-")
        } else {
            tally.ghosts().fold(Text::default(), add)
        };
        Fact::labelled(say!(texts, id), value).in_hud()
    };
    [
        fact("ghosts-escaped", position.escaped()),
        fact("ghosts-dungeon", position.dungeon()),
        cycle_fact(texts),
    ]
}

pub(super) fn cycle_fact(texts: &Texts) -> Fact {
    Fact::from(colour_cycle(texts)).in_hud()
}

pub(super) fn colour_cycle(texts: &Texts) -> Text {
    let emblem = |text: Text, colour| text.icon(Sprite::Emblem(hue(colour)), words::colour(colour, texts));
    let mut cycle = emblem(Text::default(), Colour::Red);
    for colour in Colour::ALL {
        cycle = emblem(cycle.words(Ink::Dim, say!(texts, "ghosts-beats")), colour.prey());
    }
    cycle
}

fn log(castle: &Castle, texts: &Texts) -> Item {
    let game = castle.game();
    let played = (1..).zip(&castle.move_list()[..game.cursor()]);
    Item::Log(
        played.map(|(number, each)| each.line(number, (Ink::Plain, ""), castle.players(), texts)).collect(),
    )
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

/// A player's ghosts in some place. A click on one that is releasable releases it.
fn counts(tally: Tally, seat: Seat, releasable: &[Colour], texts: &Texts) -> Text {
    if tally.total(seat) == 0 {
        return Text::new(Ink::Dim, "-");
    }
    let mut text = Text::default();
    for colour in Colour::ALL {
        let command = releasable.contains(&colour).then(|| commands::release(colour));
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

/// The room on which each portal opens.
fn portals(position: &Position, texts: &Texts) -> Fact {
    let mut value = Text::default();
    for colour in Colour::ALL {
        let (id, ink, room) = match position.way_out(colour) {
            Some(room) => ("ghosts-portal-open", Ink::Plain, room.to_string()),
            None => ("ghosts-portal-shut", Ink::Dim, "--".to_owned()),
        };
        let alt = say!(texts, id, colour = words::colour(colour, texts));
        value = value.icon(Sprite::Emblem(hue(colour)), alt).words(ink, room + " ");
    }
    Fact::labelled(say!(texts, "ghosts-portals"), value)
}
