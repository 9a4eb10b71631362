//! An online game's place among the saves. The save is only a copy, for the menu and for when the server is done
//! with the game.

use masmorra_ghosts::{Action, Ghosts, Setup, Variant};
use masmorra_online::{GameLink, State};

use crate::games::ghosts::{GameSource, Players, source};
use crate::shell::{AnyPlaythrough, Name, Playthrough, SaveStore, Source};

/// The players, as a state names them.
pub(super) fn players(state: &State) -> Players {
    let name = |name: &Option<String>| Name::clipped(name.as_deref().unwrap_or_default());
    Players {
        names: [name(&state.names.a), name(&state.names.b)],
        resigned: state.resigned,
        ..Players::default()
    }
}

pub(super) fn find(link: &GameLink, store: &mut SaveStore) -> Option<Playthrough<Ghosts>> {
    store.find_saved(|game: &Playthrough<Ghosts>| game.source().link() == Some(link))
}

/// Saves a game that has no actions yet, as the latest.
pub(super) fn create(link: &GameLink, players: Players, variant: Variant, store: &mut SaveStore) {
    let source = GameSource::Online(players, link.clone());
    let mut game = Playthrough::<Ghosts>::own(source.clone(), Setup { variant, ..Setup::default() });
    // A new game is saved only once it has changed.
    game.set_source(source);
    game.save(store);
}

/// Makes a save the latest, so that Continue leads to it.
pub(super) fn make_latest(mut game: Playthrough<Ghosts>, store: &mut SaveStore) {
    game.set_source(game.source().clone());
    game.save(store);
}

/// Brings a save to this source and these actions. False if its file has gone, or was changed by someone else.
///
/// It keeps its place, so that an opponent's action does not change where Continue leads. A game that ends becomes the
/// latest, or else newer ones could push it out before it is seen.
pub(super) fn update(
    game: &mut Playthrough<Ghosts>,
    source: GameSource,
    actions: &[Action],
    store: &mut SaveStore,
) -> bool {
    if *game.source() == source && game.actions() == actions {
        return true;
    }
    let was_over = is_over(game);
    game.set_source(source);
    game.set_actions(actions);
    if is_over(game) && !was_over {
        game.save(store);
        return true;
    }
    game.save_in_place(store)
}

pub(super) fn remove(mut game: Playthrough<Ghosts>, store: &mut SaveStore) {
    // A game for one screen with no actions is forgotten when it is closed.
    game.set_source(game.source().for_others());
    game.save(store);
    game.close(store);
}

/// The game on the screen, as one for two at that screen, in its own place among the saves.
pub(super) fn take_over(shown: &Playthrough<Ghosts>, store: &mut SaveStore) -> Playthrough<Ghosts> {
    let source = shown.source().for_others();
    let is_its_save = |game: &Playthrough<Ghosts>| {
        // Another copy of the program may have taken it over first.
        let is_taken_over = *game.source() == source && game.actions() == shown.actions();
        is_taken_over || game.source().link() == shown.source().link()
    };
    let mut game =
        store.find_saved(is_its_save).unwrap_or_else(|| Playthrough::own(source.clone(), *shown.setup()));
    game.set_source(source);
    game.set_actions(shown.actions());
    game
}

pub(super) fn is_over(game: &Playthrough<Ghosts>) -> bool {
    source::status(game).is_over()
}
