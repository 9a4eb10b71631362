//! Records of all three games, with their setups, positions, actions and notes; and literals to prove.
#![no_main]

use masmorra_app::{App, Host, Recording};
use masmorra_core::{Game, Session, text};
use masmorra_fuzz::{assert_placed, tour};
use masmorra_wumpus::{Answer, Contents, KnowledgeBase, Literal, ProofError, Symbol, Wumpus};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    if let Ok(literal) = text.parse::<Literal>() {
        assert_eq!(literal.to_string().parse(), Ok(literal));
    }
    let Ok(recording) = Recording::load(&text).inspect_err(|error| assert_placed(error, &text)) else {
        return;
    };
    match &recording {
        Recording::SoLong(session) => check(session),
        Recording::Ghosts(session) => check(session),
        Recording::Wumpus(session) => {
            check(session);
            check_proofs(session);
        }
    }
    tour(&mut App::open(recording.clone().open(), Host::default()), "du\n");
    tour(&mut App::open(recording.at(0).replay(), Host::default()), "deyk");
});

/// Nothing that is entailed may be false of the real mine.
fn check_proofs(session: &Session<Wumpus>) {
    let record = session.record();
    let knowledge = match KnowledgeBase::of(&record.setup, &record.actions) {
        Ok(knowledge) => knowledge,
        Err(error) => return assert_ne!(error, ProofError::Contradiction),
    };
    for cell in knowledge.size().cells().take(16) {
        let pit = Symbol::Pit.at(cell);
        let falsehood = if record.setup.world().at(cell).contains(Contents::PIT) { !pit } else { pit };
        assert!(!matches!(knowledge.prove(falsehood), Ok(Answer::Entailed(_))), "{falsehood}");
    }
}

fn check<G: Game>(session: &Session<G>) {
    let (game, written) = (session.game(), session.record().to_string());
    assert_eq!(game.legal_actions().is_empty(), game.status().is_over());
    let mut again = Session::<G>::load(&written).expect("a written record");
    assert_eq!((&again.record().setup, again.record().to_string()), (&session.record().setup, written));
    again.seek(0);
    again.seek(usize::MAX);
    assert_eq!(again.game().view(), game.view());
}
