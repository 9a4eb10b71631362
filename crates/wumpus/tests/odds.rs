//! The odds against brute force: every layout of a small mine is played through the real rules.

use masmorra_core::{Game, Pos, Rng, Size};
use masmorra_wumpus::{
    Action, AgentKind, Contents, ENTRANCE, Odds, Outcome, Percepts, Recipe, Rules, Setup, Solver, Thing,
    World, WorldFile, Wumpus,
};

const KINDS: [(char, Contents); 3] = [('P', Contents::PIT), ('W', Contents::WUMPUS), ('G', Contents::GOLD)];

/// The world with one kind of thing moved to the cells in `layout`, a bit each.
fn with_layout(world: &World, thing: Thing, layout: u32) -> World {
    let size = world.size();
    let word = |pos: Pos| {
        if pos == ENTRANCE {
            return "E".to_owned();
        }
        let mut letters = String::new();
        for (each, (letter, kind)) in Thing::ALL.into_iter().zip(KINDS) {
            let is_here =
                if each == thing { layout >> size.index(pos) & 1 == 1 } else { world.at(pos).contains(kind) };
            if is_here {
                letters.push(letter);
            }
        }
        if letters.is_empty() { ".".to_owned() } else { letters }
    };
    world_of_words(size, word)
}

/// The world whose native file has these words.
fn world_of_words(size: Size, mut word: impl FnMut(Pos) -> String) -> World {
    let mut text = String::new();
    for pos in size.cells() {
        text += &word(pos);
        text.push(if pos.x == size.width - 1 { '\n' } else { ' ' });
    }
    WorldFile::parse(&text, None).unwrap().world
}

/// The percepts along the way, and the game as it then stands; `None` if the explorer dies.
fn history(rules: Rules, world: World, actions: &[Action]) -> Option<(Vec<Percepts>, Wumpus)> {
    let mut game = Wumpus::new(&Setup::new(rules, world).unwrap());
    let mut sensed = vec![game.view().journal.percepts()];
    for &action in actions {
        game.play(action, drop).unwrap();
        if game.status().is_over() {
            return None;
        }
        sensed.push(game.view().journal.percepts());
    }
    Some((sensed, game))
}

/// Runs the clock out, which reveals the mine.
fn final_world(mut game: Wumpus, rules: Rules) -> World {
    let idle = if rules == Rules::Mine { "climb" } else { "turn-left" };
    while game.play(idle.parse().unwrap(), drop).is_ok() {}
    game.view().revealed.unwrap().clone()
}

/// The world as it stands after the actions, if they give the `sensed` percepts in it.
fn if_consistent(rules: Rules, world: World, actions: &[Action], sensed: &[Percepts]) -> Option<World> {
    let (percepts, game) = history(rules, world, actions)?;
    if percepts == sensed { Some(final_world(game, rules)) } else { None }
}

/// Plays some random actions that are survived, and compares the odds with those over every layout.
fn check(rules: Rules, world: &World, rng: &mut Rng) {
    let mut actions = Vec::new();
    for _ in 0..rng.index(60) {
        actions.push(rng.pick(rules.actions()).unwrap());
        if history(rules, world.clone(), &actions).is_none() {
            actions.pop();
        }
    }
    let (sensed, game) = history(rules, world.clone(), &actions).unwrap();
    let journal = game.view().journal;
    let size = world.size();
    let counts = world.counts();
    let odds = Odds::new(journal);

    for (thing, count) in Thing::ALL.into_iter().zip([counts.pits, counts.wumpuses, counts.gold]) {
        let (_, kind) = KINDS[thing as usize];
        let mut total = 0.0;
        let mut by_cell = vec![0.0; size.area()];
        for layout in (0..1u32 << size.area()).step_by(2) {
            let weight = match (rules, thing) {
                (Rules::Classic, Thing::Pit) => 0.25f64.powi(layout.count_ones() as i32),
                _ if layout.count_ones() as usize == count => 1.0,
                _ => continue,
            };
            if let Some(now) = if_consistent(rules, with_layout(world, thing, layout), &actions, &sensed) {
                total += weight;
                for pos in size.cells().filter(|&pos| now.at(pos).contains(kind)) {
                    by_cell[size.index(pos)] += weight;
                }
            }
        }
        for pos in size.cells() {
            let found = odds.chance(journal, thing, pos);
            let expected = by_cell[size.index(pos)] / total;
            let place = format!("{thing:?} at {pos:?} after {actions:?} in\n{}", world.to_text(rules));
            assert!(
                (found - expected).abs() < 1e-9 && (found == 0.0) == (expected == 0.0),
                "{found}, not {expected}: {place}"
            );
        }
    }
}

#[test]
fn under_mine_with_several_of_each() {
    let mut rng = Rng::new(1);
    for index in 0..60 {
        let text = format!("4x4 pits={} wumpuses={} gold={}", 1 + index % 4, 1 + index % 3, 1 + index % 2);
        let recipe: Recipe = text.parse().unwrap();
        check(Rules::Mine, recipe.generate(1, index as u64).unwrap().world(), &mut rng);
    }
}

#[test]
fn under_classic() {
    let mut rng = Rng::new(2);
    let recipe: Recipe = "4x3 classic".parse().unwrap();
    for index in 0..60 {
        check(Rules::Classic, recipe.generate(2, index).unwrap().world(), &mut rng);
    }
}

/// A lattice of visited corridors ties hundreds of possible pits into one part.
#[test]
fn a_tangled_frontier_still_gets_sensible_odds() {
    let mut rng = Rng::new(3);
    let world = world_of_words(Size::new(61, 61), |pos| match pos {
        ENTRANCE => "E".to_owned(),
        Pos { x, y } if y % 2 == 1 && x > 0 && rng.chance(1, 2) => "P".to_owned(),
        _ => ".".to_owned(),
    });
    let mut game = Wumpus::new(&Setup::new(Rules::Mine, world.clone()).unwrap().for_person());
    let sweep = ["right ".repeat(60), "left ".repeat(60), "down down ".to_owned()].concat().repeat(30);
    for word in sweep.split_whitespace() {
        game.play(word.parse().unwrap(), drop).unwrap();
    }

    let journal = game.view().journal;
    let odds = Odds::new(journal);
    for pos in world.size().cells() {
        let chance = odds.chance(journal, Thing::Pit, pos);
        assert!(
            (0.0..=1.0).contains(&chance) && (chance > 0.0 || !world.at(pos).contains(Contents::PIT)),
            "{chance} at {pos:?}"
        );
    }
}

/// Where logic gives up, brute force must agree that no cell is safe.
#[test]
fn logic_leaves_only_when_nothing_is_provably_safe() {
    let recipe: Recipe = "4x4 pits=2 wumpuses=2".parse().unwrap();
    for index in 0..150 {
        let setup = recipe.generate(4, index).unwrap();
        let mut game = Wumpus::new(&setup);
        let mut agent = AgentKind::Logic.start(0, &Solver::default());
        let mut actions = Vec::new();
        while !game.status().is_over() {
            let action = agent.act(game.view().journal);
            game.play(action, drop).unwrap();
            actions.push(action);
        }
        if game.status().outcome() == Some(Outcome::Won) {
            continue;
        }
        actions.pop();
        let (sensed, game) = history(Rules::Mine, setup.world().clone(), &actions).unwrap();
        let possible = |thing: Thing| {
            let layouts = (0..1u32 << 16).step_by(2).filter(|layout| layout.count_ones() == 2);
            let worlds = layouts.map(|layout| with_layout(setup.world(), thing, layout));
            worlds
                .filter_map(|world| if_consistent(Rules::Mine, world, &actions, &sensed))
                .collect::<Vec<_>>()
        };
        let pits = possible(Thing::Pit);
        let wumpuses = possible(Thing::Wumpus);
        let journal = game.view().journal;
        for pos in setup.world().size().cells().filter(|&pos| journal.sensed(pos).is_none()) {
            let next_door = pos.neighbours().into_iter().any(|beside| journal.sensed(beside).is_some());
            let pit = pits.iter().any(|world| world.at(pos).contains(Contents::PIT));
            let wumpus = journal.arrows() == 0
                && wumpuses.iter().any(|world| world.at(pos).contains(Contents::WUMPUS));
            assert!(
                !next_door || pit || wumpus,
                "{pos:?} was safe in\n{}",
                setup.world().to_text(Rules::Mine)
            );
        }
    }
}
