//! The rules of 18 Ghosts, case by case.

use masmorra_core::{Game, Rng, Seat, Status};
use masmorra_ghosts::{Action, Colour, Draw, Ghosts, Outcome, Position, Refusal, Room, Setup, Variant};

/// Builds a position from its rows, turns, escaped ghosts and mover. All other ghosts are in the dungeon.
fn start(variant: Variant, rows: &str, turns: &str, escaped: &str, mover: &str) -> Ghosts {
    let elsewhere = |kind| rows.matches(kind).count() + escaped.matches(kind).count();
    let dungeon: String = "RBYrby".chars().flat_map(|kind| vec![kind; 3 - elsewhere(kind)]).collect();
    let position = format!("{rows} {turns} {dungeon} {escaped} {mover} -").parse().unwrap();
    Ghosts::new(&Setup { variant, position })
}

fn standard(rows: &str, turns: &str) -> Ghosts {
    start(Variant::Standard, rows, turns, "-", "A")
}

fn play(mut game: Ghosts, actions: &str) -> Ghosts {
    for word in actions.split_whitespace() {
        game.play(word.parse().unwrap(), drop).unwrap_or_else(|refusal| panic!("{word}: {refusal}"));
    }
    game
}

fn field(game: &Ghosts, number: usize) -> String {
    game.view().position.to_string().split(' ').nth(number - 1).unwrap().to_owned()
}

fn refusal(game: &Ghosts, action: &str) -> Refusal {
    game.clone().play(action.parse().unwrap(), drop).unwrap_err()
}

#[test]
fn the_opening_goes_a_b_b_then_by_turns_and_a_moves_first() {
    let mut game = Ghosts::new(&Setup::default());
    let mut movers = String::new();
    for _ in 0..19 {
        movers += &field(&game, 5);
        game.play(game.legal_actions()[0], drop).unwrap();
    }
    assert_eq!(movers, "ABBABABABABABABABAA");
}

#[test]
fn a_player_places_only_three_of_a_colour() {
    let game = play(Ghosts::new(&Setup::default()), "@b1 @a1 @d1 @e1 @b3 @a3 @a2");
    assert_eq!(refusal(&game, "@c3"), Refusal::NoneInHand(Colour::Red));
    assert_eq!(refusal(&game, "@b2").to_string(), "b2 has no carpet");
    assert_eq!(refusal(&game, "a3a4"), Refusal::MustPlace);
}

#[test]
fn mirrors_are_jumped_from_not_stepped_through() {
    let game = play(standard("..#../R..y./....#/...../..#.b", "000"), "a2b2 e5e4");
    assert_eq!(field(&game, 1), "..#../.R.y./....#/....b/..#..");
    assert_eq!(refusal(&game, "b2d2"), Refusal::JumpIntoFight);
    assert_eq!(refusal(&game, "b2c3"), Refusal::OutOfReach);
    assert_eq!(field(&play(game, "b2d4"), 1), "..#../...y./....#/...Rb/..#..");
}

#[test]
fn the_winner_holds_the_attacked_room_and_the_losers_portal_turns() {
    let game = standard("..#../..y../.bRB#/..r../..#..", "000");
    for (attack, rows, turns) in [
        ("c3b3", "..#../..y../.R.B#/..r../..#..", "010"),
        ("c3c2", "..#../..y../.b.B#/..r../..#..", "100"),
        ("c3d3", "..#../..y../.b.R#/..r../..#..", "010"),
    ] {
        let after = play(game.clone(), attack);
        assert_eq!((field(&after, 1), field(&after, 2)), (rows.to_owned(), turns.to_owned()), "{attack}");
    }
    assert_eq!(refusal(&game, "c3c4"), Refusal::SameColour(Colour::Red));
    assert_eq!(refusal(&game, "d3e3"), Refusal::IntoPortal);
    assert_eq!(refusal(&game, "b3a3").to_string(), "the ghost in b3 is the opponent's");
}

#[test]
fn a_fourth_turn_brings_a_portal_back_to_the_wall() {
    assert_eq!(field(&play(standard("..#../...../Rb..#/...../..#..", "030"), "a3b3"), 2), "000");
}

#[test]
fn the_opponent_places_a_released_ghost_and_then_takes_a_turn() {
    let released = play(standard("R.#../...../....#/...../..#.y", "000"), "+b");
    assert_eq!((field(&released, 5), field(&released, 6)), ("B".to_owned(), "B".to_owned()));
    assert_eq!(refusal(&released, "@b1"), Refusal::WrongCarpet(Colour::Blue));
    let placed = play(released, "@d1");
    assert_eq!(field(&placed, 1), "R.#B./...../....#/...../..#.y");
    assert_eq!(placed.status(), Status::ToAct(Seat::B));
}

#[test]
fn a_release_needs_an_empty_carpet() {
    let game = standard(".r#.r/...../r.y.#/....y/.y#..", "000");
    assert_eq!(refusal(&game, "+r"), Refusal::NoEmptyCarpet(Colour::Red));
}

#[test]
fn a_released_ghost_can_escape_as_it_is_placed() {
    assert_eq!(field(&play(standard("..#../...../....#/...../..#.y", "300"), "+r @b1"), 4), "R");
}

#[test]
fn one_fight_frees_two_ghosts_and_both_finishing_is_a_draw() {
    let game = start(Variant::Standard, "..#b./...R./....#/...../.b#..", "100", "BYry", "A");
    let after = play(game, "d2d1");
    assert_eq!(field(&after, 4), "RBYrby");
    assert_eq!(after.status(), Status::Over(Outcome::Drawn(Draw::BothFinished)));
    assert_eq!(refusal(&after, "pass"), Refusal::GameOver);
}

#[test]
fn three_of_a_colour_win_only_the_quick_game() {
    let after =
        |variant| play(start(variant, "..#.R/...../....#/...../..#.y", "100", "RR", "A"), "e1d1").status();
    assert_eq!(after(Variant::Quick), Status::Over(Outcome::Won(Seat::A)));
    assert_eq!(after(Variant::Standard), Status::ToAct(Seat::B));
}

#[test]
fn only_a_player_with_no_action_passes() {
    let stuck = start(Variant::Standard, "Yy#../y..../....#/...../..#..", "000", "RRRBBB", "A");
    assert!(stuck.legal_actions().contains(&"+y".parse().unwrap()));
    assert_eq!(refusal(&stuck, "pass"), Refusal::MustAct);
    let stuck = start(Variant::Standard, "YY#../Yy.../y...#/...../..#..", "000", "RRRBBB", "A");
    assert_eq!(stuck.legal_actions(), [Action::Pass]);
}

#[test]
fn the_third_occurrence_is_a_draw() {
    let shuffle = "a1b1 e5d5 b1a1 d5e5 ";
    let twice = play(standard("R.#../...../....#/...../..#.y", "000"), shuffle);
    assert!(!twice.status().is_over());
    assert_eq!(play(twice, shuffle).status(), Status::Over(Outcome::Drawn(Draw::Repetition)));
}

#[test]
fn two_hundred_actions_without_an_escape_are_a_draw() {
    let mut game = standard("RR#../...../....#/...../..#rr", "000");
    let mut seen = vec![game.view().position];
    while !game.status().is_over() {
        let moves = game.legal_actions().into_iter().filter(|action| matches!(action, Action::Move { .. }));
        let mut afters = moves.map(|action| play(game.clone(), &action.to_string()));
        game = afters.find(|after| !seen.contains(&after.view().position)).unwrap();
        seen.push(game.view().position);
    }
    assert_eq!((seen.len() - 1, game.status()), (200, Status::Over(Outcome::Drawn(Draw::Stalled))));
}

#[test]
fn actions_read_in_any_case() {
    for word in ["@B1", "B1b2", "+R", "PASS"] {
        assert_eq!(word.parse::<Action>().unwrap().to_string(), word.to_lowercase());
    }
    for word in ["", "@", "@f1", "a0a1", "+g", "é1é"] {
        assert!(word.parse::<Action>().is_err(), "{word}");
    }
}

#[test]
fn an_impossible_position_is_refused_at_its_place() {
    for (text, column, cause) in [
        ("..#../...../....#/...../..#..", 1, "six fields"),
        ("...../...../....#/...../..#.. 000 - - A -", 3, "c1 is a portal"),
        ("..#../..x../....#/...../..#.. 000 - - A -", 9, "`x` is no ghost"),
        ("..#../RRRR./....#/...../..#.. 000 - - A -", 10, "only 3 `R`"),
        ("..#../...../....#/...../..#.. 004 - - A -", 31, "three digits"),
        ("..#../...../....#/...../..#.. 000 - - B -", 39, "A places the next"),
        ("R.#../...../....#/...../..#.. 000 - - B -", 1, "not on a carpet"),
        ("..#R./...../....#/...../..#.. 100 RRBBBYYYrrrbbbyyy - A -", 1, "would have escaped"),
        ("..#../...../....#/...../..#.. 000 RRBBBYYYrrrbbbyyy - A R", 57, "opponent"),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert!(error.column == column && error.cause.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_position_allows_exactly_its_legal_actions() {
    let mut every_action: Vec<Action> = Room::all().map(Action::Place).collect();
    every_action.extend(Room::all().flat_map(|from| Room::all().map(move |to| Action::Move { from, to })));
    every_action.extend(Colour::ALL.map(Action::Release));
    every_action.push(Action::Pass);
    let mut rng = Rng::new(1);
    for _ in 0..30 {
        let mut game = Ghosts::new(&Setup::default());
        while let Some(next) = rng.pick(&game.legal_actions()) {
            let position = game.view().position;
            let legal = game.legal_actions();
            for action in &every_action {
                assert_eq!(position.allows(*action), legal.contains(action), "{action} in {position}");
            }
            game.play(next, drop).unwrap();
        }
    }
}
