//! The built-in agents.

use masmorra_core::{Game, Size};
use masmorra_wumpus::{AgentKind, ENTRANCE, Outcome, Percepts, Recipe, Rules, Wumpus};

#[test]
fn reactive_keeps_to_known_cells_near_danger_and_leaves_only_with_gold() {
    for rules in Rules::ALL {
        let mut wins = 0;
        for index in 0..200 {
            let mut game =
                Wumpus::new(&Recipe::new(rules, Size::new(4, 4)).unwrap().generate(9, index).unwrap());
            let mut agent = AgentKind::Reactive.start(0);
            while !game.status().is_over() {
                let before = game.view().journal.clone();
                game.play(agent.act(&before), drop).unwrap();
                let stench = before.percepts().contains(Percepts::STENCH) && before.wumpuses_left() > 0;
                let wary =
                    (stench || before.percepts().contains(Percepts::BREEZE)) && before.farthest() != ENTRANCE;
                assert!(!wary || before.sensed(game.view().journal.at()).is_some(), "{rules} world {index}");
            }
            let outcome = game.status().outcome().unwrap();
            assert_ne!(outcome, Outcome::Left);
            assert!(game.view().journal.gold() == 0 || outcome != Outcome::Dead, "died on the way home");
            wins += usize::from(outcome == Outcome::Won);
        }
        assert!(wins > 40, "{rules}: {wins} wins");
    }
}
