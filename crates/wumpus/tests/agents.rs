//! The built-in agents.

use masmorra_core::{Game, Size};
use masmorra_wumpus::{
    Action, AgentKind, Briefing, Contents, Counts, ENTRANCE, GenerateError, Guarantee, Outcome, Percepts,
    Recipe, Rules, Setup, Unsolvable, World, Wumpus, optimal_score, read_world,
};

fn play(kind: AgentKind, setup: &Setup) -> Wumpus {
    let (mut game, mut agent) = (Wumpus::new(setup), kind.start(0));
    while !game.status().is_over() {
        game.play(agent.act(game.view().journal), drop).unwrap();
    }
    game
}

fn worlds(recipe: Recipe, count: u64) -> impl Iterator<Item = Setup> {
    (0..count).map(move |index| recipe.generate(1, index).unwrap())
}

fn recipe(rules: Rules, width: i32, height: i32) -> Recipe {
    Recipe::new(rules, Size::new(width, height)).unwrap()
}

#[test]
fn reactive_takes_a_risk_only_when_nothing_else_is_left_and_leaves_only_with_gold() {
    for rules in Rules::ALL {
        let mut wins = 0;
        for setup in worlds(recipe(rules, 5, 5), 200) {
            let mut game = Wumpus::new(&setup);
            let mut agent = AgentKind::Reactive.start(0);
            let mut harmless = Vec::new();
            while !game.status().is_over() {
                let before = game.view().journal.clone();
                let stench = before.percepts().contains(Percepts::STENCH) && before.wumpuses_left() > 0;
                let is_wary = stench || before.percepts().contains(Percepts::BREEZE);
                if !is_wary {
                    harmless.extend(before.at().neighbours());
                }
                harmless.retain(|&pos| before.bounds().contains(pos) && before.sensed(pos).is_none());

                game.play(agent.act(&before), drop).unwrap();
                let is_new = before.sensed(game.view().journal.at()).is_none();
                assert!(!(is_wary && is_new) || harmless.is_empty(), "\n{setup}");
            }
            let outcome = game.status().outcome().unwrap();
            assert!(matches!(outcome, Outcome::Won | Outcome::Dead), "{outcome}\n{setup}");
            assert!(game.view().journal.gold() == 0 || outcome != Outcome::Dead, "died on the way home");
            wins += usize::from(outcome == Outcome::Won);
        }
        assert!(wins > 40, "{rules}: {wins} wins");
    }
}

#[test]
fn reflex_acts_alike_whatever_came_before() {
    let setup = Setup::new(Rules::Mine, World::fixed()).unwrap();
    let action_after = |actions: &str, seed| {
        let mut game = Wumpus::new(&setup);
        for word in actions.split(' ') {
            game.play(word.parse().unwrap(), drop).unwrap();
        }
        AgentKind::Reflex.start(seed).act(game.view().journal)
    };
    for seed in 0..20 {
        // By the longer way the pit is proved.
        assert_eq!(action_after("right", seed), action_after("down right up", seed));
        assert!(matches!(action_after("down", seed), Action::ShootAt(_)));
        assert_eq!(action_after("down right down", seed), Action::Grab);
        assert_eq!(action_after("down right down grab up up left", seed), Action::Climb);
    }
}

#[test]
fn memory_pays_in_a_large_mine() {
    let total = |kind| {
        worlds(recipe(Rules::Mine, 20, 20), 2000).map(|setup| play(kind, &setup).view().score).sum::<i64>()
    };
    assert!(total(AgentKind::Reactive) > total(AgentKind::Random).max(total(AgentKind::Reflex)));
}

#[test]
fn each_agent_beats_the_one_before_under_every_rule_set() {
    for rules in Rules::ALL {
        let total = |kind| {
            worlds(recipe(rules, 4, 4), 5000).map(|setup| play(kind, &setup).view().score).sum::<i64>()
        };
        let totals =
            [AgentKind::Random, AgentKind::Reactive, AgentKind::Logic, AgentKind::Planner].map(total);
        assert!(totals.is_sorted_by(|lower, higher| lower < higher), "{rules}: {totals:?}");
    }
}

#[test]
fn logic_never_dies_and_neither_it_nor_planner_dithers() {
    let crowded = recipe(Rules::Mine, 7, 6).with_counts(Counts { pits: 2, wumpuses: 8, gold: 5 }).unwrap();
    for recipe in [
        crowded,
        recipe(Rules::Mine, 12, 9).proportional().unwrap(),
        recipe(Rules::Classic, 2, 7),
        recipe(Rules::Uci, 3, 2),
        recipe(Rules::Uci, 11, 9),
    ] {
        for setup in worlds(recipe, 400) {
            let [logic, planner] = [AgentKind::Logic, AgentKind::Planner]
                .map(|kind| play(kind, &setup).status().outcome().unwrap());
            assert!(
                matches!(logic, Outcome::Won | Outcome::Left) && planner != Outcome::Timeout,
                "{logic} {planner}\n{setup}"
            );
        }
    }
}

#[test]
fn no_guess_worlds_keep_their_promises() {
    let mines =
        [(4, 4), (5, 4), (4, 30), (8, 8), (40, 25)].map(|(width, height)| recipe(Rules::Mine, width, height));
    let classics = [(2, 2), (3, 2), (2, 9), (3, 3), (10, 10)]
        .map(|(width, height)| recipe(Rules::Classic, width, height));
    let proportional = mines.map(|mine| mine.proportional().unwrap());
    for recipe in [&mines[..], &proportional, &classics, &[recipe(Rules::Uci, 6, 5)]].concat() {
        for setup in worlds(recipe.with_guarantee(Guarantee::NoGuess), 60) {
            let world = setup.world();
            let size = world.size();
            assert_eq!(world.counts(), recipe.counts());
            for pos in size.cells() {
                let distance = pos.distance(ENTRANCE);
                let is_deep = 2 * distance >= size.width + size.height;
                assert!(is_deep || !world.at(pos).contains(Contents::GOLD), "\n{setup}");
                assert!(distance > 1 || world.at(pos).is_empty(), "\n{setup}");
            }
            let game = play(AgentKind::Logic, &setup);
            assert_eq!(
                (game.status().outcome(), game.view().journal.gold()),
                (Some(Outcome::Won), world.counts().gold),
                "\n{setup}"
            );

            // With the gold out of the way, logic visits all that deduction opens.
            let text = world.to_text(Rules::Mine).replace("PG", "P").replace("WG", "W").replace('G', ".");
            let (_, without_gold) = read_world(&text).unwrap();
            let game = play(AgentKind::Logic, &Setup::new(Rules::Classic, without_gold).unwrap());
            let opened = size.cells().filter(|&pos| game.view().journal.sensed(pos).is_some()).count();
            assert!(
                world.counts().wumpuses > 1 || size.area() > 200 || 3 * opened >= size.area(),
                "{opened} cells of\n{setup}"
            );
        }
    }
}

#[test]
fn counts_that_leave_no_room_for_deduction_are_refused() {
    for (pits, gold) in [(43, 1), (12, 0), (12, 40)] {
        let recipe = recipe(Rules::Mine, 8, 8).with_counts(Counts { pits, wumpuses: 1, gold }).unwrap();
        assert_eq!(recipe.with_guarantee(Guarantee::NoGuess).generate(0, 0), Err(GenerateError::TooCrowded));
    }
}

/// A `classic` 3x3 mine. Cells are numbered in reading order from the entrance, which is 0.
fn three_by_three(wumpus: usize, gold: usize, pits: &[usize]) -> Setup {
    let place = |cell: usize| format!("{} {} ", cell % 3, cell / 3);
    let pit_places: String = pits.iter().map(|&cell| place(cell)).collect();
    let text = format!("3 3 {}{}{} {pit_places}", place(wumpus), place(gold), pits.len());
    let (rules, world) = read_world(&text).unwrap();
    Setup::new(rules, world).unwrap()
}

#[test]
fn optimal_earns_its_value_over_every_world() {
    let size = Size::new(3, 3);
    let mut earned = 0.0;
    for pit_bits in 0..256 {
        let pits: Vec<usize> = (1..9).filter(|cell| pit_bits >> (cell - 1) & 1 == 1).collect();
        let chance_of_pits = 0.2f64.powi(pits.len() as i32) * 0.8f64.powi(8 - pits.len() as i32);
        for wumpus in 1..9 {
            for gold in 1..9 {
                let game = play(AgentKind::Optimal, &three_by_three(wumpus, gold, &pits));
                earned += game.view().score as f64 * chance_of_pits / 64.0;
            }
        }
    }
    assert!((earned - optimal_score(Briefing::Classic { size }).unwrap()).abs() < 1e-6, "{earned}");
}

#[test]
fn optimal_play_on_the_classic_4x4_is_worth_345_6737() {
    let value = optimal_score(Briefing::Classic { size: Size::new(4, 4) }).unwrap();
    assert_eq!(format!("{value:.4}"), "345.6737");
}

#[test]
fn optimal_is_refused_beyond_its_reach() {
    let size = Size::new(5, 2);
    assert_eq!(AgentKind::Optimal.prepare(Briefing::Classic { size }), Err(Unsolvable::Size(size)));
    assert_eq!(optimal_score(Briefing::Uci), Err(Unsolvable::Rules(Rules::Uci)));
}

#[test]
fn in_a_large_mine_logic_follows_every_lead_and_takes_no_risk() {
    let proportional = recipe(Rules::Mine, 48, 48).proportional().unwrap();
    let counts = Counts { pits: 60, ..proportional.counts() };
    let mut cleared = 0;
    for setup in worlds(proportional.with_counts(counts).unwrap(), 20) {
        let game = play(AgentKind::Logic, &setup);
        assert!(matches!(game.status().outcome(), Some(Outcome::Won | Outcome::Left)));
        cleared += usize::from(10 * game.view().journal.gold() > 9 * counts.gold);
    }
    assert!(cleared >= 15, "only {cleared} mines were cleared");
}
