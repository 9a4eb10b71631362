//! A game that arrives as a link or a file, and how it meets the player's saved games.

use std::cmp::Ordering;

use masmorra_core::Session;

use super::{Context, Extras, Kind, Launch, Playable, Playthrough, Screen, Source, Watch};

/// How a game that has arrived stands to a saved one, from the closest match to the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    Same,
    /// It goes on from the saved game.
    Newer,
    /// The saved game goes on from it, and is unfinished.
    Older,
    /// The saved game went on from it to its end.
    FromFinished,
    /// The two games agree for this number of actions, and then differ.
    Diverged(usize),
}

/// Plays on from the session's cursor, or shows the game if it is over or a program's.
pub(crate) fn receive<G: Playable>(session: Session<G>) -> Launch {
    Launch::new(move |cx| {
        let mut arrived = Playthrough::received(session.clone(), cx.store.settings());
        if arrived.extras().is_by_program() {
            if arrived.cursor() > 0 {
                return Watch::replay(arrived.replay(), cx.now);
            }
            arrived = arrived.for_person().with_preferences(cx.store.settings());
        }
        match closest_saved(&arrived, cx) {
            Some((relation, saved)) if arrived.kind() == Kind::Match => {
                join_match(arrived, saved, relation, cx)
            }
            Some((relation, saved)) => join_solo(arrived, saved, relation, cx),
            None => open(arrived, cx),
        }
    })
}

/// The saved game that is closest to this one. Of equals it is the latest.
fn closest_saved<G: Playable>(
    arrived: &Playthrough<G>,
    cx: &mut Context,
) -> Option<(Relation, Playthrough<G>)> {
    let mut candidates = Vec::new();
    for saved in cx.store.saved_games::<G>() {
        let saved = saved.game;
        if !saved.is_same_game(arrived) {
            continue;
        }
        let relation = relation(arrived, &saved);
        let is_relevant = match relation {
            // What someone else went on to do in a game for one says nothing about the player's own try.
            Relation::Newer => arrived.kind() == Kind::Match,
            Relation::FromFinished | Relation::Diverged(_) => saved.source().is_unique() || !saved.is_over(),
            Relation::Same | Relation::Older => true,
        };
        if is_relevant {
            candidates.push((relation, saved));
        }
    }
    candidates.into_iter().min_by_key(|&(relation, _)| relation)
}

fn relation<G: Playable>(arrived: &Playthrough<G>, saved: &Playthrough<G>) -> Relation {
    let theirs = arrived.actions();
    let ours = saved.actions();
    if let Some(agreed) = theirs.iter().zip(ours).position(|(theirs, ours)| theirs != ours) {
        return Relation::Diverged(agreed);
    }
    match theirs.len().cmp(&ours.len()) {
        Ordering::Equal => Relation::Same,
        Ordering::Greater => Relation::Newer,
        Ordering::Less if saved.can_continue() => Relation::Older,
        Ordering::Less => Relation::FromFinished,
    }
}

/// In a game for two, a link is the other player's turn.
fn join_match<G: Playable>(
    arrived: Playthrough<G>,
    mut saved: Playthrough<G>,
    relation: Relation,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let texts = &cx.texts;
    let (sentences, screen) = match relation {
        Relation::Same => return G::play_screen(saved),
        Relation::Newer => {
            saved.catch_up(arrived);
            return G::play_screen(saved);
        }
        Relation::Older => {
            let remedy = say!(texts, "link-older-remedy", count = saved.cursor() - arrived.cursor());
            ([say!(texts, "link-older"), remedy], G::play_screen(saved))
        }
        Relation::FromFinished => {
            ([say!(texts, "link-from-finished"), say!(texts, "link-end-shown")], G::play_screen(saved))
        }
        Relation::Diverged(agreed) => {
            let problem = say!(texts, "link-diverged", number = agreed + 1);
            ([problem, say!(texts, "link-opens-apart")], open(arrived, cx))
        }
    };
    cx.alert(sentences.into());
    screen
}

/// In a game for one, the player's own try counts for more than a link to its start.
fn join_solo<G: Playable>(
    arrived: Playthrough<G>,
    saved: Playthrough<G>,
    relation: Relation,
    cx: &mut Context,
) -> Box<dyn Screen> {
    match relation {
        Relation::Same if arrived.is_over() => open(saved.detached(), cx),
        Relation::Same => G::play_screen(saved),
        Relation::Older => {
            cx.remark("link-already-begun");
            G::play_screen(saved)
        }
        Relation::FromFinished if arrived.cursor() == 0 && saved.kind() != Kind::Level => {
            G::play_screen(saved.detached().retry())
        }
        _ => open(arrived, cx),
    }
}

/// An unfinished game is played on, and a finished one replayed.
fn open<G: Playable>(game: Playthrough<G>, cx: &Context) -> Box<dyn Screen> {
    if game.ending().is_some() { Watch::replay(game.replay(), cx.now) } else { G::play_screen(game) }
}
