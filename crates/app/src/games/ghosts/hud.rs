//! The castle's head-up display: each player's last action and ghosts outside it, and who beats whom.

use masmorra_core::Seat;
use masmorra_ghosts::{Colour, Ghost, Tally, Variant, View};
use masmorra_scene::{Fact, Hud, Ink, PlayerBar, Sprite, Text};

use super::art::{hue, sprite};
use super::panel::{self, QUICK_GOAL};
use super::{Castle, words};
use crate::shell::{Stage, Texts};

pub(super) fn of(castle: &Castle, texts: &Texts) -> Hud {
    let bars = Seat::BOTH.map(|seat| bar(castle, seat, texts));
    Hud::Players { bars: bars.into(), legend: panel::colour_cycle(texts) }
}

pub(super) fn without_players(texts: &Texts) -> Hud {
    Hud::Players { bars: Vec::new(), legend: panel::colour_cycle(texts) }
}

fn bar(castle: &Castle, seat: Seat, texts: &Texts) -> PlayerBar {
    let view = castle.game().view();
    let are_all_placed = view.position.hand().is_empty();
    let (id, waiting) = if are_all_placed {
        ("ghosts-dungeon", view.position.dungeon())
    } else {
        ("ghosts-in-hand", view.position.hand())
    };
    PlayerBar {
        name: panel::player(castle, seat, texts),
        last_action: last_action(castle, seat, texts),
        scored: Fact::labelled(say!(texts, "ghosts-escaped"), escaped(view, seat, texts)),
        waiting: Fact::labelled(say!(texts, id), ghosts(waiting, seat, texts)),
        are_captives: are_all_placed,
    }
}

/// It is stressed if nothing has been played since.
fn last_action(castle: &Castle, seat: Seat, texts: &Texts) -> Text {
    let actions = castle.game().actions();
    let Some(index) = castle.move_list()[..actions.len()].iter().rposition(|played| played.seat == seat)
    else {
        return Text::default();
    };
    let ink = if index + 1 == actions.len() { Ink::Strong } else { Ink::Dim };
    Text::new(ink, words::action(actions[index], texts))
}

/// In the standard game each colour has its place, which shows the emblem until a ghost has escaped.
fn escaped(view: View, seat: Seat, texts: &Texts) -> Text {
    let tally = view.position.escaped();
    if view.variant == Variant::Quick {
        let mut text = ghosts(tally, seat, texts);
        text.spans.truncate(QUICK_GOAL);
        return text;
    }
    Colour::ALL.into_iter().fold(Text::default(), |text, colour| {
        let ghost = Ghost::new(seat, colour);
        match tally.count(ghost) {
            0 => text.icon(Sprite::EmblemSlot(hue(colour)), ""),
            _ => add_ghost(text, ghost, texts),
        }
    })
}

fn ghosts(tally: Tally, seat: Seat, texts: &Texts) -> Text {
    let own = tally.ghosts().filter(|ghost| ghost.owner == seat);
    own.fold(Text::default(), |text, ghost| add_ghost(text, ghost, texts))
}

fn add_ghost(text: Text, ghost: Ghost, texts: &Texts) -> Text {
    text.icon(sprite(ghost), words::colour(ghost.colour, texts))
}
