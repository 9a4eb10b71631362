//! Mines of a stated difficulty, their grades, and the hints in them.

use std::collections::{BTreeSet, HashSet};

use masmorra_core::{Game, Pos};
use masmorra_wumpus::{
    Action, CellName, Contents, Difficulty, ENTRANCE, Goal, Grade, Hint, Odds, Recipe, Rules, Setup,
    Technique, World, WorldFile, Wumpus,
};
use proptest::prelude::*;
use strum::VariantArray;

fn usual(width: i32, height: i32) -> Recipe {
    format!("{width}x{height}").parse().unwrap()
}

fn mine(width: i32, height: i32, difficulty: Difficulty, seed: u64) -> World {
    let recipe: Recipe = format!("{width}x{height} {difficulty}").parse().unwrap();
    recipe.generate(seed, 0).unwrap().world().clone()
}

fn world(rows: &str) -> World {
    WorldFile::parse(&rows.replace('/', "\n"), None).unwrap().world
}

fn grade(rows: &str) -> Option<Grade> {
    Grade::of(&world(rows))
}

/// Whether the gold is found by a walker who enters a cell if `dares` likes what lies around each of its
/// visited neighbours.
fn is_found(world: &World, dares: impl Fn(&[Contents]) -> bool) -> bool {
    let size = world.size();
    let around = |pos: Pos| -> Contents {
        pos.neighbours().into_iter().filter(|&near| size.contains(near)).map(|near| world.at(near)).collect()
    };
    let mut visited = HashSet::from([ENTRANCE]);
    loop {
        let is_way_on = |pos: &Pos| {
            let signs: Vec<_> =
                pos.neighbours().into_iter().filter(|near| visited.contains(near)).map(around).collect();
            !visited.contains(pos) && dares(&signs)
        };
        let Some(next) = size.cells().find(is_way_on) else { return false };
        if world.at(next).contains(Contents::GOLD) {
            return true;
        }
        visited.insert(next);
    }
}

fn lacks(signs: &[Contents], dangers: Contents) -> bool {
    signs.iter().any(|sign| !sign.intersects(dangers))
}

fn hint(game: &Wumpus) -> Hint {
    let journal = game.view().journal;
    Hint::new(journal, &Odds::new(journal))
}

/// Walks through visited cells, and then steps or shoots into the hint's cell.
fn follow(game: &mut Wumpus, hint: &Hint) {
    let (Goal::Enter(cell) | Goal::ShootInto(cell)) = hint.decision.goal else {
        panic!("{hint:?} leads nowhere")
    };
    let mut nearest_first = vec![cell];
    let mut next = 0;
    while let Some(&pos) = nearest_first.get(next) {
        let is_new =
            |near: &Pos| game.view().journal.sensed(*near).is_some() && !nearest_first.contains(near);
        let found: Vec<_> = pos.neighbours().into_iter().filter(is_new).collect();
        nearest_first.extend(found);
        next += 1;
    }
    while game.view().journal.at() != cell {
        let at = game.view().journal.at();
        let dir = nearest_first.iter().find_map(|&pos| at.dir_to(pos)).unwrap();
        if hint.decision.goal == Goal::ShootInto(at.step(dir)) {
            return game.play(Action::ShootAt(dir), drop).unwrap();
        }
        game.play(Action::Walk(dir), drop).unwrap();
    }
}

/// The hints that lead to the gold.
fn hints(world: &World) -> Vec<Hint> {
    let mut game = Wumpus::new(&Setup::new(Rules::Mine, world.clone()).unwrap().for_person());
    let mut hints = Vec::new();
    while !game.view().journal.is_on_gold() {
        let hint = hint(&game);
        assert!(hint.clues.iter().all(|&clue| game.view().journal.sensed(clue).is_some()));
        follow(&mut game, &hint);
        hints.push(hint);
    }
    hints
}

#[test]
fn a_seed_gives_these_mines_for_ever() {
    let mut text = String::new();
    for (width, height) in [(4, 4), (5, 5), (6, 6), (7, 7), (8, 8), (9, 9), (10, 10), (10, 4)] {
        for &difficulty in Difficulty::VARIANTS {
            // A checksum stands for the seeds that take the search's rarer turns.
            let mines: String =
                (0..25).map(|seed| mine(width, height, difficulty, seed).to_text(Rules::Mine)).collect();
            let checksum =
                mines.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
            text += &format!("{width}x{height} {difficulty} {checksum:08x}\n");
        }
        text += &mine(width, height, Difficulty::Hard, 1).to_text(Rules::Mine);
        text.push('\n');
    }
    insta::assert_snapshot!(text);
}

#[test]
fn hard_mines_differ_and_a_quarter_of_the_small_ones_need_the_count() {
    for side in 4..=6 {
        let mines: Vec<_> = (0..60).map(|seed| mine(side, side, Difficulty::Hard, seed)).collect();
        let distinct: HashSet<_> = mines.iter().map(|world| world.to_text(Rules::Mine)).collect();
        assert!(distinct.len() >= 50, "{side}: {}", distinct.len());
        let counted = mines.iter().filter(|world| !is_found(world, |signs| lacks(signs, Contents::PIT)));
        assert!(counted.count() >= 15, "{side}");
        let hardest: BTreeSet<_> = mines.iter().map(|world| Grade::of(world).unwrap().technique).collect();
        assert_eq!(Vec::from_iter(hardest), [Technique::Locating, Technique::Shooting, Technique::Counting]);
    }
}

#[test]
fn a_grade_names_the_hardest_step_and_a_hint_its_clues() {
    for (rows, technique, cell, clues) in [
        ("E . . ./. . . ./P . . G/. W . P", Technique::Reading, None, "a1"),
        ("E . P ./. . . ./W G P ./. . . P", Technique::Crossing, Some("b2"), "a2 b1"),
        ("E . . ./. . W ./. P . G/. . . .", Technique::Locating, Some("d1"), "b2 c1"),
        ("E . . W ./. . . . ./P . P . G/. . . P .", Technique::Shooting, Some("d1"), "c1"),
        ("E . . ./. . . P/P . . ./W . . G", Technique::Counting, Some("c3"), "a2 d1"),
    ] {
        let grade = grade(rows).unwrap();
        let name = grade.cell.map(|cell| CellName(cell).to_string());
        assert_eq!((grade.technique, name.as_deref()), (technique, cell), "{rows}");

        let hint = hints(&world(rows)).into_iter().find(|hint| hint.technique == Some(technique)).unwrap();
        let mut names: Vec<_> = hint.clues.iter().map(|&clue| CellName(clue).to_string()).collect();
        names.sort();
        assert_eq!(names.join(" "), clues, "{rows}");
    }
    // A step there, the grab, a step back and the climb.
    assert_eq!(grade("E G . ./. . . ./. . . ./. . . W").unwrap().par, 4);
}

#[test]
fn a_mine_that_needs_a_guess_or_has_other_counts_has_no_grade() {
    assert_eq!(grade("E P . ./. . . ./. . . ./W . . G"), None);
    assert_eq!(grade("E . . ./. . . ./. . . G/W . . W"), None);
    assert_eq!(grade("E G/. W"), None);
    assert_eq!(Grade::of(usual(11, 4).generate(0, 0).unwrap().world()), None);
}

proptest! {
    #[test]
    fn a_mine_is_as_hard_as_it_says(width in 4..=10, height in 4..=10, difficulty in 0..3usize, seed: u64) {
        let difficulty = Difficulty::VARIANTS[difficulty];
        let world = mine(width, height, difficulty, seed);
        prop_assert_eq!(world.counts(), usual(width, height).counts());
        let gold = world.size().cells().find(|&pos| world.at(pos) == Contents::GOLD).unwrap();
        prop_assert!(2 * gold.distance(ENTRANCE) >= width + height);

        let by_reading = is_found(&world, |signs| lacks(signs, Contents::PIT | Contents::WUMPUS));
        let by_crossing = is_found(&world, |signs| lacks(signs, Contents::PIT) && lacks(signs, Contents::WUMPUS));
        prop_assert_eq!(by_reading, difficulty == Difficulty::Easy);
        prop_assert_eq!(by_crossing, difficulty != Difficulty::Hard);
        // There is a grade only if `logic` wins.
        prop_assert!(Grade::of(&world).is_some());
    }

    #[test]
    fn hints_lead_to_the_gold_by_nothing_harder_than_its_grade(side in 4..=8, difficulty in 0..3usize, seed: u64) {
        let world = mine(side, side, Difficulty::VARIANTS[difficulty], seed);
        let hints = hints(&world);
        prop_assert!(hints.iter().all(|hint| hint.technique.is_some() && !hint.clues.is_empty()));
        let hardest = hints.iter().filter_map(|hint| hint.technique).max();
        prop_assert_eq!(hardest, Grade::of(&world).map(|grade| grade.technique));
    }
}
