//! Events, refusals and results of 18 Ghosts, put into words.

use masmorra_ghosts::{Action, Colour, Draw, Event, Ghost, Outcome, Refusal, Variant};
use masmorra_scene::{Ink, Text};

use super::{Players, art};
use crate::shell::Texts;

pub(super) fn colour(colour: Colour, texts: &Texts) -> String {
    say!(texts, ["colour-red", "colour-blue", "colour-yellow"][colour as usize])
}

/// The text `id`, which takes the `name` of a ghost's owner and its `colour`.
pub(super) fn about_ghost(id: &str, ghost: Ghost, players: &Players, texts: &Texts) -> String {
    say!(texts, id, name = players.shown_name(ghost.owner, texts), colour = colour(ghost.colour, texts))
}

/// What an action did, where the board alone may not tell.
pub(super) fn events(events: &[Event], players: &Players, texts: &Texts) -> Text {
    events.iter().fold(Text::default(), |text, &event| add_event(text, event, players, texts))
}

pub(super) fn add_event(text: Text, event: Event, players: &Players, texts: &Texts) -> Text {
    let about = |id, ghost| about_ghost(id, ghost, players, texts);
    let (ink, sentence) = match event {
        Event::Fought { loser, .. } => (Ink::Plain, about("ghosts-lost-fight", loser)),
        Event::Escaped { ghost, .. } => (Ink::Good, about("ghosts-escapes", ghost)),
        Event::Released(ghost) => (Ink::Plain, about("ghosts-released", ghost)),
        Event::Passed(seat) => {
            (Ink::Plain, say!(texts, "ghosts-passed", name = players.shown_name(seat, texts)))
        }
        Event::Placed { .. } | Event::Moved { .. } | Event::PortalTurned { .. } => return text,
    };
    text.sentence(ink, sentence)
}

/// Adds a ghost's icon, which a screen reader names.
pub(super) fn add_ghost(text: Text, ghost: Ghost, players: &Players, texts: &Texts) -> Text {
    text.icon(art::sprite(ghost), about_ghost("ghosts-ghost", ghost, players, texts))
}

/// Adds a clause of a ghost's icon and a verb, given by its ink and the id of its text.
pub(super) fn add_fate(
    text: Text,
    ghost: Ghost,
    verb: (Ink, &str),
    players: &Players,
    texts: &Texts,
) -> Text {
    let (ink, id) = verb;
    add_ghost(text.words(Ink::Plain, ", "), ghost, players, texts).words(ink, say!(texts, id))
}

pub(super) fn add_losses_and_escapes(text: Text, events: &[Event], players: &Players, texts: &Texts) -> Text {
    events.iter().fold(text, |text, &event| match event {
        Event::Fought { loser, .. } => add_fate(text, loser, (Ink::Dim, "ghosts-brief-loss"), players, texts),
        Event::Escaped { ghost, .. } => {
            add_fate(text, ghost, (Ink::Good, "ghosts-brief-escape"), players, texts)
        }
        _ => text,
    })
}

pub(super) fn headline(outcome: Outcome, players: &Players, texts: &Texts) -> String {
    match outcome {
        Outcome::Won(seat) => say!(texts, "ghosts-wins", name = players.shown_name(seat, texts)),
        Outcome::Drawn(_) => say!(texts, "ghosts-draw"),
    }
}

/// Why the game ended.
pub(super) fn reason(outcome: Outcome, variant: Variant, texts: &Texts) -> String {
    let id = match outcome {
        Outcome::Won(_) if variant == Variant::Quick => "ghosts-won-quick",
        Outcome::Won(_) => "ghosts-won-standard",
        Outcome::Drawn(Draw::BothFinished) => "ghosts-draw-both",
        Outcome::Drawn(Draw::Repetition) => "ghosts-draw-repetition",
        Outcome::Drawn(Draw::Stalled) => "ghosts-draw-stalled",
    };
    say!(texts, id)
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

/// An action as the object of "chose" or "better was".
pub(super) fn choice(chosen: Action, texts: &Texts) -> String {
    let words = action(chosen, texts);
    match chosen {
        Action::Move { .. } => words,
        Action::Place(_) | Action::Release(_) | Action::Pass => {
            say!(texts, "action-infinitive", action = words)
        }
    }
}
