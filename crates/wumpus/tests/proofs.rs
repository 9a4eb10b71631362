//! Proofs against a checker, against the odds, and against the rules played in each counterexample.

use masmorra_core::{Game, Pos, Rng, Size};
use masmorra_wumpus::{
    Action, Answer, Contents, ENTRANCE, Justification, KnowledgeBase, Literal, LiteralError, Odds, Percepts,
    PossibleMine, Proof, ProofError, Recipe, Rules, Setup, Step, Symbol, Thing, Verdict, World, WorldFile,
    Wumpus,
};

/// Random actions that are survived, with few shots, so that an arrow is still there to be used late.
fn wander(setup: &Setup, rng: &mut Rng) -> (Vec<Action>, Wumpus) {
    let mut game = Wumpus::new(setup);
    let mut actions = Vec::new();
    for _ in 0..rng.index(12 * setup.world().size().area()) {
        let action = rng.pick(setup.rules().actions()).unwrap();
        let is_shot = matches!(action, Action::Shoot | Action::ShootAt(_));
        let mut next = game.clone();
        next.play(action, drop).unwrap();
        let is_kill = next.view().journal.percepts().contains(Percepts::SCREAM);
        if !next.status().is_over() && (!is_shot || rng.chance(1, if is_kill { 3 } else { 30 })) {
            game = next;
            actions.push(action);
        }
    }
    (actions, game)
}

fn actions(words: &str) -> Vec<Action> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn same_literals(a: &[Literal], b: &[Literal]) -> bool {
    a.iter().all(|literal| b.contains(literal)) && b.iter().all(|literal| a.contains(literal))
}

fn check_refutation(steps: &[Step], goal: Literal, known: &[Step]) {
    assert_eq!((steps[0].why, &steps[0].clause.0[..]), (Justification::Supposed, &[!goal][..]));
    assert!(steps.last().unwrap().clause.0.is_empty());
    for (index, step) in steps.iter().enumerate() {
        let is_used = steps[index + 1..].iter().any(|later| later.parents().contains(&index));
        assert!(is_used || index == steps.len() - 1, "step {index} of {steps:?} is unused");
        if let Justification::Resolved { from, pivot } = step.why {
            assert!(from[0] < from[1] && from[1] < index);
            let [a, b] = from.map(|parent| &steps[parent].clause.0);
            let pivot = if a.contains(&pivot) { pivot } else { !pivot };
            assert!(a.contains(&pivot) && b.contains(&!pivot));
            let rest =
                a.iter().filter(|&&part| part != pivot).chain(b.iter().filter(|&&part| part != !pivot));
            assert!(same_literals(&step.clause.0, &rest.copied().collect::<Vec<_>>()));
        } else if index > 0 {
            let is_same =
                |other: &Step| other.why == step.why && same_literals(&other.clause.0, &step.clause.0);
            assert!(known.iter().any(is_same), "{step:?} is not known");
        }
    }
}

fn holds(literal: Literal, mine: &PossibleMine, rules: Rules) -> bool {
    let has = |symbol: Symbol, cell| mine.literals().any(|known| known == symbol.at(cell));
    let is_near = |symbol| literal.cell.neighbours().into_iter().any(|cell| has(symbol, cell));
    let is_true = match literal.symbol {
        Symbol::Breeze => is_near(Symbol::Pit),
        Symbol::Stench => {
            is_near(Symbol::Wumpus) || (rules != Rules::Mine && has(Symbol::Wumpus, literal.cell))
        }
        danger => has(danger, literal.cell),
    };
    is_true == literal.is_positive
}

/// What the actions let the explorer sense of dangers and walls; `None` if they kill.
fn history(setup: &Setup, actions: &[Action]) -> Option<Vec<Percepts>> {
    let mut game = Wumpus::new(setup);
    let mut sensed = vec![game.view().journal.percepts()];
    for &action in actions {
        game.play(action, drop).ok()?;
        sensed.push(game.view().journal.percepts());
    }
    (!game.status().is_over()).then_some(sensed)
}

/// The possible mine as a world before any shot, with the real one's gold.
fn as_world(mine: &PossibleMine, now: &World, rules: Rules) -> World {
    let mut text = String::new();
    for cell in mine.size.cells() {
        let was_shot = rules == Rules::Mine && now.at(cell).contains(Contents::CARCASS);
        let letters = [
            ('E', cell == ENTRANCE),
            ('P', mine.pits.contains(&cell)),
            ('W', was_shot || mine.wumpuses.contains(&cell) || mine.carcasses.contains(&cell)),
        ];
        let word: String = letters.iter().filter(|(_, is_here)| *is_here).map(|(letter, _)| letter).collect();
        text += if word.is_empty() { "." } else { &word };
        text.push(if cell.x == mine.size.width - 1 { '\n' } else { ' ' });
    }
    WorldFile::parse(&text, None).unwrap().world
}

/// Asks every question of one game, and returns how many were decided by counting.
fn check(setup: &Setup, rng: &mut Rng) -> usize {
    let (actions, game) = wander(setup, rng);
    let rules = setup.rules();
    let journal = game.view().journal;
    let knowledge = KnowledgeBase::new(journal).unwrap();
    let known: Vec<Step> = knowledge.clauses().collect();
    let odds = Odds::new(journal);
    let without_gold = |setup: &Setup| {
        let sensed = history(setup, &actions).expect("the explorer dies in a possible mine");
        sensed.into_iter().map(|percepts| percepts - Percepts::GLITTER - Percepts::GOLD).collect::<Vec<_>>()
    };
    let sensed = without_gold(setup);
    let check_fit = |mine: &PossibleMine| {
        let world = as_world(mine, game.hidden_world(), rules);
        assert_eq!(world.counts().wumpuses, setup.world().counts().wumpuses);
        assert!(rules != Rules::Mine || world.counts().pits == setup.world().counts().pits);
        assert_eq!(without_gold(&Setup::new(rules, world).unwrap().for_person()), sensed, "{mine:?}");
        for step in &known {
            assert!(step.clause.0.iter().any(|&literal| holds(literal, mine, rules)), "{step:?} in {mine:?}");
        }
    };
    let real = game.hidden_world();
    let cells_with =
        |contents| real.size().cells().filter(|&cell| real.at(cell).contains(contents)).collect();
    let real = PossibleMine {
        size: real.size(),
        pits: cells_with(Contents::PIT),
        wumpuses: cells_with(Contents::WUMPUS),
        carcasses: if rules == Rules::Mine { Vec::new() } else { cells_with(Contents::CARCASS) },
    };

    let mut counted = 0;
    for cell in knowledge.size().cells() {
        let place = format!("{cell:?} after {actions:?} in\n{}", setup.world().to_text(rules));
        for goal in Symbol::ALL.into_iter().flat_map(|symbol| [symbol.at(cell), !symbol.at(cell)]) {
            match knowledge.prove(goal).unwrap() {
                Answer::Entailed(proof) => {
                    assert!(holds(goal, &real, rules), "{goal} is false: {place}");
                    match proof {
                        Proof::Resolution(steps) => check_refutation(&steps, goal, &known),
                        Proof::Counting(counting) => {
                            assert!(counting.count > 1 && counting.bound != counting.count);
                            counted += 1;
                        }
                    }
                }
                Answer::Counterexample(mine) => {
                    assert!(!holds(goal, &mine, rules), "{goal}: {place}");
                    if rng.chance(1, 10) {
                        check_fit(&mine);
                    }
                }
            }
        }

        let verdict = knowledge.verdict(cell).unwrap();
        if let Verdict::Open { safe, deadly } = &verdict {
            let kills = |mine: &PossibleMine| mine.pits.contains(&cell) || mine.wumpuses.contains(&cell);
            assert!(!kills(safe) && kills(deadly), "{place}");
            check_fit(safe);
            check_fit(deadly);
        }
        // The odds know only the cells next to the explored part of a hidden mine, and no carcass among several.
        let is_near = cell.neighbours().into_iter().any(|beside| journal.sensed(beside).is_some());
        if (rules != Rules::Uci || is_near) && journal.briefing().wumpuses() == journal.briefing().arrows() {
            let danger = odds.danger(journal, cell);
            assert_eq!(matches!(verdict, Verdict::Safe { .. }), danger == 0.0, "{danger}: {place}");
            assert_eq!(matches!(verdict, Verdict::Deadly { .. }), danger > 1.0 - 1e-12, "{danger}: {place}");
        }
    }
    counted
}

fn check_recipe(recipe: &str, games: u64) -> usize {
    let recipe: Recipe = recipe.parse().unwrap();
    let mut rng = Rng::new(7);
    (0..games).map(|index| check(&recipe.generate(7, index).unwrap().for_person(), &mut rng)).sum()
}

#[test]
fn under_classic_and_uci_resolution_decides_everything() {
    for recipe in ["2x2 classic", "4x3 classic", "5x5 classic", "2x3 uci", "4x4 uci"] {
        assert_eq!(check_recipe(recipe, 60), 0);
    }
}

#[test]
fn under_mine_counting_decides_some() {
    assert_eq!(check_recipe("4x4 pits=1", 40), 0);
    for recipe in ["4x4", "4x4 pits=2 wumpuses=3", "5x5 pits=4 wumpuses=2"] {
        assert!(check_recipe(recipe, 60) > 0, "{recipe}");
    }
    check_recipe("10x10", 3);
}

#[test]
fn a_classic_file_may_hold_any_number_of_wumpuses() {
    let mut rng = Rng::new(8);
    for text in ["E . W W\n. . . .\nW . P .\n. . . G", "E . . .\n. W . .\n. . . W\nP . . G", "E . .\n. G P"] {
        let world = WorldFile::parse(text, None).unwrap().world;
        for rules in [Rules::Classic, Rules::Uci].repeat(15) {
            check(&Setup::new(rules, world.clone()).unwrap().for_person(), &mut rng);
        }
    }
}

#[test]
fn the_textbooks_pit_is_proved() {
    let setup = Setup::new(Rules::Mine, World::fixed()).unwrap();
    let knowledge = KnowledgeBase::of(&setup, &actions("right left down")).unwrap();
    let Verdict::Deadly { thing: Thing::Pit, proof: Proof::Resolution(steps) } =
        knowledge.verdict(Pos::new(2, 0)).unwrap()
    else {
        panic!("c1 holds a pit");
    };
    let clauses: Vec<String> = steps.iter().map(|step| step.clause.to_string()).collect();
    let expected = "~P_c1; B_b1; ~B_b1 | P_c1 | P_b2 | P_a1; P_c1 | P_b2 | P_a1; ~P_a1; P_c1 | P_b2; \
                    ~P_b2 | B_a2; ~B_a2; ~P_b2; P_c1; []";
    assert_eq!(clauses.join("; "), expected);
}

#[test]
fn a_fatal_step_teaches_nothing() {
    let setup = Setup::new(Rules::Mine, World::fixed()).unwrap();
    let knowledge = KnowledgeBase::of(&setup, &actions("right right")).unwrap();
    assert!(matches!(knowledge.verdict(Pos::new(2, 0)), Ok(Verdict::Open { .. })));
}

#[test]
fn questions_past_the_limits_are_refused() {
    let of =
        |recipe: &str| KnowledgeBase::of(&recipe.parse::<Recipe>().unwrap().generate(1, 0).unwrap(), &[]);
    assert_eq!(of("33x32").unwrap_err(), ProofError::TooLarge(Size::new(33, 32)));
    let refusal = of("32x32").unwrap().prove("P_a33".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "a33 is outside the knowledge base, whose cells are a1 to af32");
}

#[test]
fn literals_read_as_people_write_them() {
    for text in ["~P_b1", "¬p_B1", " ! Pb1 ", "-P_b1"] {
        assert_eq!(text.parse(), Ok(!Symbol::Pit.at(Pos::new(1, 0))));
    }
    assert_eq!("S_aa12".parse(), Ok(Symbol::Stench.at(Pos::new(26, 11))));
    for text in ["", "~", "G_a1", "~~P_a1", "é"] {
        assert_eq!(text.parse::<Literal>(), Err(LiteralError::Symbol));
    }
    for text in ["P", "P_a0", "P_11", "P_1,2", "P_a", "P_a99999999999", "P_zzzz1", "P_a1 | P_a2", "Pé1"] {
        assert_eq!(text.parse::<Literal>(), Err(LiteralError::Cell));
    }
}
