//! Events, refusals and results of 18 Ghosts, put into words.

use masmorra_ghosts::{Action, Colour, Draw, Event, Ghost, Outcome, Refusal, Variant};
use masmorra_scene::{Ink, Text};

use super::Players;
use crate::shell::Texts;

pub(super) fn colour(colour: Colour, texts: &Texts) -> String {
    say!(texts, ["colour-red", "colour-blue", "colour-yellow"][colour as usize])
}

/// What an action did, where the board alone may not tell.
pub(super) fn events(events: &[Event], players: &Players, texts: &Texts) -> Text {
    let about = |id, ghost: Ghost| {
        say!(texts, id, name = players.shown_name(ghost.owner, texts), colour = colour(ghost.colour, texts))
    };
    let mut text = Text::default();
    for &event in events {
        let (ink, sentence) = match event {
            Event::Fought { loser, .. } => (Ink::Plain, about("ghosts-lost-fight", loser)),
            Event::Escaped { ghost, .. } => (Ink::Good, about("ghosts-escapes", ghost)),
            Event::Released(ghost) => (Ink::Plain, about("ghosts-released", ghost)),
            Event::Passed(seat) => {
                (Ink::Plain, say!(texts, "ghosts-passed", name = players.shown_name(seat, texts)))
            }
            Event::Placed { .. } | Event::Moved { .. } | Event::PortalTurned { .. } => continue,
        };
        text = text.sentence(ink, sentence);
    }
    text
}

/// A headline, and the reason for it.
pub(super) fn result(
    outcome: Outcome,
    variant: Variant,
    players: &Players,
    texts: &Texts,
) -> (String, String) {
    let (headline, reason) = match outcome {
        Outcome::Won(seat) => {
            let reason = if variant == Variant::Quick { "ghosts-won-quick" } else { "ghosts-won-standard" };
            (say!(texts, "ghosts-wins", name = players.shown_name(seat, texts)), reason)
        }
        Outcome::Drawn(Draw::BothFinished) => (say!(texts, "ghosts-draw"), "ghosts-draw-both"),
        Outcome::Drawn(Draw::Repetition) => (say!(texts, "ghosts-draw"), "ghosts-draw-repetition"),
        Outcome::Drawn(Draw::Stalled) => (say!(texts, "ghosts-draw"), "ghosts-draw-stalled"),
    };
    (headline, say!(texts, reason))
}

pub(super) fn refusal(refusal: Refusal, texts: &Texts) -> String {
    let of = |id, which| say!(texts, id, colour = colour(which, texts));
    match refusal {
        Refusal::GameOver => say!(texts, "refused-game-over"),
        Refusal::MustPlace => say!(texts, "refused-must-place"),
        Refusal::NothingToPlace => say!(texts, "refused-nothing-to-place"),
        Refusal::NoCarpet(room) => say!(texts, "refused-no-carpet", room = room.to_string()),
        Refusal::Occupied(room) => say!(texts, "refused-occupied", room = room.to_string()),
        Refusal::WrongCarpet(which) => of("refused-wrong-carpet", which),
        Refusal::NoneInHand(which) => of("refused-none-in-hand", which),
        Refusal::NoGhost(room) => say!(texts, "refused-no-ghost", room = room.to_string()),
        Refusal::NotYours(room) => say!(texts, "refused-not-yours", room = room.to_string()),
        Refusal::IntoPortal => say!(texts, "refused-into-portal"),
        Refusal::OutOfReach => say!(texts, "refused-out-of-reach"),
        Refusal::JumpIntoFight => say!(texts, "refused-jump-into-fight"),
        Refusal::SameColour(which) => of("refused-same-colour", which),
        Refusal::NotInDungeon(which) => of("refused-not-in-dungeon", which),
        Refusal::NoEmptyCarpet(which) => of("refused-no-empty-carpet", which),
        Refusal::MustAct => say!(texts, "refused-must-act"),
    }
}

pub(super) fn action(action: Action, texts: &Texts) -> String {
    match action {
        Action::Place(room) => say!(texts, "action-place", room = room.to_string()),
        Action::Move { from, to } => say!(texts, "action-move", from = from.to_string(), to = to.to_string()),
        Action::Release(which) => say!(texts, "action-release", colour = colour(which, texts)),
        Action::Pass => say!(texts, "action-pass"),
    }
}
