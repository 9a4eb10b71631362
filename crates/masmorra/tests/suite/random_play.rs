//! What must hold for every `Game`, tried on random games of all three.

use masmorra_core::{Game, Rng, Session, link};
use masmorra_ghosts::{Action, Colour, Ghosts, Room, Variant};
use masmorra_solong::{Level, SoLong, campaign};
use masmorra_wumpus::{Recipe, Rules, Wumpus};
use strum::VariantArray;

const GAMES: u64 = 40;
const LONGEST_GAME: usize = 600;

/// `every_action` holds the illegal ones too. Returns each state that the game passed through.
fn check<G: Game + PartialEq + std::fmt::Debug>(
    setup: G::Setup,
    every_action: &[G::Action],
    seed: u64,
) -> Vec<G> {
    let mut rng = Rng::new(seed);
    let mut session = Session::<G>::new(setup);
    let mut history = vec![(session.game().clone(), Vec::new())];
    while history.len() < LONGEST_GAME {
        let (game, legal) = (session.game().clone(), session.game().legal_actions());
        assert_eq!(legal.is_empty(), game.status().is_over());
        for _ in 0..10 {
            let (action, mut tried, mut events) = (rng.pick(every_action).unwrap(), game.clone(), 0);
            assert_eq!(action.to_string().parse(), Ok(action));
            let refused = tried.play(action, |_| events += 1).is_err();
            assert_eq!(refused, !legal.contains(&action), "{action} in {game:?}");
            assert!(!refused || tried == game && events == 0, "a refused {action} changed {game:?}");
        }
        let Some(action) = rng.pick(&legal) else { break };
        let mut events = Vec::new();
        session.play(action, |event| events.push(event)).unwrap();
        history.push((session.game().clone(), events));
    }

    session.notes_mut().set(masmorra_ghosts::notes::NAMES[0], "Inês Brandão".to_owned());
    let written = session.record().to_string();
    let loaded = Session::<G>::load(&written).unwrap();
    assert_eq!((loaded.record(), loaded.game()), (session.record(), session.game()));
    assert_eq!(link::decode(&link::encode(&written).unwrap()), Ok(written));

    for _ in 0..5 {
        let cursor = 1 + rng.index(history.len() - 1);
        session.seek(cursor);
        assert!(session.undo());
        assert_eq!(*session.game(), history[cursor - 1].0);
        let mut events = Vec::new();
        session.redo(|event| events.push(event)).unwrap();
        assert_eq!((session.game(), &events), (&history[cursor].0, &history[cursor].1));
    }
    history.into_iter().map(|(game, _)| game).collect()
}

#[test]
fn ghosts() {
    let moves = Room::all().flat_map(|from| Room::all().map(move |to| Action::Move { from, to }));
    let others = Room::all().map(Action::Place).chain(Colour::ALL.map(Action::Release)).chain([Action::Pass]);
    let every_action: Vec<_> = moves.chain(others.collect::<Vec<_>>().repeat(10)).collect();
    for seed in 0..GAMES {
        let variant = if seed % 2 == 0 { Variant::Standard } else { Variant::Quick };
        let setup = masmorra_ghosts::Setup { variant, ..Default::default() };
        for game in check::<Ghosts>(setup, &every_action, seed) {
            let position = game.view().position;
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

#[test]
fn wumpus() {
    let every_action = [Rules::Mine.actions(), Rules::Classic.actions()].concat();
    for seed in 0..10 * GAMES {
        let setup = format!("6x4 {}", Rules::VARIANTS[seed as usize % 3])
            .parse::<Recipe>()
            .unwrap()
            .generate(seed, 0)
            .unwrap();
        check::<Wumpus>(if seed % 2 == 0 { setup } else { setup.for_person() }, &every_action, seed);
    }
}

#[test]
fn solong() {
    let mut levels = campaign().into_iter().map(|chapter| chapter.level).collect::<Vec<Level>>();
    levels.push("exit walkable\n111111\n1PE0C1\n111111".parse().unwrap());
    for seed in 0..GAMES {
        check::<SoLong>(levels[seed as usize % levels.len()].clone(), &masmorra_solong::Action::ALL, seed);
    }
}

#[test]
fn undo_is_right_in_a_long_game_that_branches() {
    let level: Level = "1111111\n1P000E1\n1111C11\n1111111".parse().unwrap();
    let (mut session, mut rng) = (Session::<SoLong>::new(level.clone()), Rng::new(1));
    let mut history = vec![SoLong::new(&level)];
    while history.len() < 20_000 {
        if rng.chance(1, 500) {
            history.truncate(history.len().saturating_sub(rng.index(500)).max(1));
            session.seek(history.len() - 1);
            assert_eq!(Some(session.game()), history.last());
        }
        session.play(rng.pick(&['a', 'd', '.']).unwrap().try_into().unwrap(), drop).unwrap();
        history.push(session.game().clone());
    }
}
