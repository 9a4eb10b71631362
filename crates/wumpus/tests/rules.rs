//! The rules of Wumpus World, case by case.

use masmorra_core::Game;
use masmorra_wumpus::{Outcome, Percepts, Recipe, Refusal, Rules, Scoring, Setup, World, WorldFile, Wumpus};
use proptest::prelude::*;
use strum::VariantArray;

fn play(setup: &Setup, actions: &str) -> Wumpus {
    let mut game = Wumpus::new(setup);
    for word in actions.split_whitespace() {
        game.play(word.parse().unwrap(), drop).unwrap();
    }
    game
}

fn fixed(rules: Rules, actions: &str) -> Wumpus {
    play(&Setup::new(rules, World::fixed()).unwrap(), actions)
}

fn percepts(game: &Wumpus) -> String {
    game.view().journal.percepts().names().collect::<Vec<_>>().join(" ")
}

fn result(game: &Wumpus) -> (Option<Outcome>, i64) {
    (game.status().outcome(), game.view().score)
}

#[test]
fn mine_percepts() {
    for (actions, expected) in [
        ("", ""),
        ("right", "breeze"),
        ("down", "stench"),
        ("down right", "glitter"),
        ("down right down", "breeze stench gold"),
        ("down right down grab", "breeze stench"),
        ("down right down grab up", ""),
        ("up", "bump"),
        ("up grab", ""),
        ("down shoot-down", "scream"),
        ("down shoot-down down", "glitter"),
        ("shoot-down down", "stench"),
        ("shoot-up down shoot-down", "stench"),
    ] {
        assert_eq!(percepts(&fixed(Rules::Mine, actions)), expected, "after {actions}");
    }
}

#[test]
fn under_holders_scoring_a_shot_costs_10_and_the_game_has_1000_actions() {
    let irvines = Setup::new(Rules::Classic, World::fixed()).unwrap();
    let holders = irvines.clone().scored_by(Scoring::Holder).unwrap();
    assert_eq!(result(&play(&irvines, "shoot shoot climb")), (Some(Outcome::Left), -13));
    assert_eq!(result(&play(&holders, "shoot shoot climb")), (Some(Outcome::Left), -12));

    let dawdle = format!("shoot {}", "grab ".repeat(998));
    assert_eq!(result(&play(&holders, &dawdle)), (None, -1008));
    assert_eq!(result(&play(&holders, &format!("{dawdle} grab"))), (Some(Outcome::Timeout), -1009));
    assert_eq!(result(&play(&holders, &format!("{dawdle} climb"))), (Some(Outcome::Left), -1009));
    assert!(Setup::new(Rules::Mine, World::fixed()).unwrap().scored_by(Scoring::Holder).is_err());
}

#[test]
fn mine_scores() {
    for (actions, outcome, score) in [
        ("grab left down climb", None, -4),
        ("climb", Some(Outcome::Left), -1),
        ("right right", Some(Outcome::Dead), -1002),
        ("down down", Some(Outcome::Dead), -1002),
        ("down right down grab right", Some(Outcome::Dead), -5),
        ("down right down grab grab up up left climb", Some(Outcome::Won), 1991),
    ] {
        assert_eq!(result(&fixed(Rules::Mine, actions)), (outcome, score), "after {actions}");
    }
}

#[test]
fn each_gold_scores_and_each_wumpus_brings_an_arrow() {
    let WorldFile { rules, world, .. } =
        WorldFile::parse("E G G .\nW . . .\nW . . .\n. . . .", None).unwrap();
    let game = play(
        &Setup::new(rules, world).unwrap(),
        "shoot-down down shoot-down down up up right grab right grab left left climb",
    );
    assert_eq!(result(&game), (Some(Outcome::Won), 3000 - 13));
}

#[test]
fn classic_percepts_and_scores() {
    let to_gold = "forward turn-left forward forward";
    for (actions, expected, score) in [
        ("turn-right forward", "bump", -2),
        ("turn-left shoot", "scream", -12),
        ("turn-left shoot shoot forward forward", "stench", -15),
        (to_gold, "breeze stench glitter", -4),
        (&format!("{to_gold} grab"), "breeze stench", -5),
        (&format!("{to_gold} grab turn-left turn-left forward forward turn-right forward climb"), "", 988),
    ] {
        let game = fixed(Rules::Classic, actions);
        assert_eq!((percepts(&game).as_str(), game.view().score), (expected, score), "after {actions}");
    }
}

#[test]
fn programs_time_out_and_people_under_mine_do_not() {
    assert_eq!(result(&fixed(Rules::Mine, &"grab ".repeat(999))), (None, -999));
    assert_eq!(result(&fixed(Rules::Mine, &"grab ".repeat(1000))), (Some(Outcome::Timeout), -1000));
    assert_eq!(result(&fixed(Rules::Classic, &"grab ".repeat(1000))), (None, -1000));
    assert_eq!(result(&fixed(Rules::Classic, &"grab ".repeat(1001))), (Some(Outcome::Timeout), -1001));
    let person = Setup::new(Rules::Mine, World::fixed()).unwrap().for_person();
    assert_eq!(result(&play(&person, &"grab ".repeat(2000))), (None, -2000));
}

#[test]
fn an_action_of_other_rules_is_refused() {
    assert_eq!(
        fixed(Rules::Mine, "").play("forward".parse().unwrap(), drop),
        Err(Refusal::OtherRules(Rules::Mine))
    );
}

#[test]
fn under_uci_the_size_is_learnt_by_bumping() {
    let world = WorldFile::parse("12 2  0 1  1 1  0", None).unwrap().world;
    let game = play(&Setup::new(Rules::Uci, world).unwrap(), &"forward ".repeat(12));
    let journal = game.view().journal;
    assert_eq!((journal.briefing().size(), journal.bounds().width, journal.at().x), (None, 12, 11));
    assert_eq!(journal.sensed(masmorra_wumpus::ENTRANCE), Some(Percepts::STENCH));
}

proptest! {
    #[test]
    fn the_same_percepts_give_the_same_view(seed: u64, rules in 0..3usize, choices: Vec<prop::sample::Index>) {
        let rules = Rules::VARIANTS[rules];
        let start = |side, index| {
            let recipe = format!("{side} {rules}").parse::<Recipe>().unwrap();
            Wumpus::new(&recipe.generate(seed, index).unwrap())
        };
        let other_side = if rules == Rules::Uci { 7 } else { 5 };
        let mut games = [start(5, 0), start(other_side, 1)];
        for choice in choices {
            if games.iter().any(|game| game.status().is_over()) || percepts(&games[0]) != percepts(&games[1]) {
                break;
            }
            prop_assert_eq!(games[0].view(), games[1].view());
            prop_assert!(games[0].view().revealed.is_none());
            for game in &mut games {
                game.play(*choice.get(rules.actions()), drop).unwrap();
            }
        }
    }
}

#[test]
fn a_restarted_game_is_a_new_one() {
    let mut game = Wumpus::new(&Setup::new(Rules::Mine, World::fixed()).unwrap());
    for (rules, side) in [(Rules::Uci, 12), (Rules::Mine, 5), (Rules::Classic, 2), (Rules::Mine, 9)] {
        let setup = format!("{side} {rules}").parse::<Recipe>().unwrap().generate(1, 0).unwrap();
        game.restart(&setup);
        assert_eq!(game, Wumpus::new(&setup));
        for &action in rules.actions() {
            // The game may end before the last.
            game.play(action, drop).ok();
        }
    }
}
