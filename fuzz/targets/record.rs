//! Records of all three games, with their setups, positions, actions and notes.
#![no_main]

use masmorra_app::{App, Host, Recording};
use masmorra_core::{Game, Session, text};
use masmorra_fuzz::{assert_placed, tour};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    let Ok(recording) = Recording::load(&text).inspect_err(|error| assert_placed(error, &text)) else {
        return;
    };
    match &recording {
        Recording::SoLong(session) => check(session),
        Recording::Ghosts(session) => check(session),
        Recording::Wumpus(session) => check(session),
    }
    tour(&mut App::open(recording.clone().open(), Host::default()), "du\n");
    tour(&mut App::open(recording.at(0).replay(), Host::default()), "d");
});

fn check<G: Game>(session: &Session<G>) {
    let (game, written) = (session.game(), session.record().to_string());
    assert_eq!(game.legal_actions().is_empty(), game.status().is_over());
    let mut again = Session::<G>::load(&written).expect("a written record");
    assert_eq!((&again.record().setup, again.record().to_string()), (&session.record().setup, written));
    again.seek(0);
    again.seek(usize::MAX);
    assert_eq!(again.game().view(), game.view());
}
