//! Mines by difficulty in the menu, and what teaches their techniques: hints, lessons and the ending.

use masmorra_app::wumpus::{self, Mines};
use masmorra_core::Pos;
use masmorra_scene::{Application, Input, Language, Sprite};

use crate::driver::{Driver, FIXED_MINE_KEYS, LANGUAGES, TERMINAL, fixed_mine, menu};
use crate::files::Folder;

fn message(driver: &Driver) -> String {
    driver.app.scene(TERMINAL, driver.now).message.spoken()
}

fn marked(driver: &Driver, mark: Sprite) -> Vec<Pos> {
    let highlights = driver.app.scene(TERMINAL, driver.now).board.unwrap().highlights;
    highlights.into_iter().filter(|&(_, sprite)| sprite == mark).map(|(pos, _)| pos).collect()
}

/// Wins by doing what each hint says. Returns the hints, and those of them that came unasked.
fn follow_hints(driver: &mut Driver) -> (Vec<String>, Vec<String>) {
    let (mut hints, mut unasked) = (Vec::new(), Vec::new());
    loop {
        if !marked(driver, Sprite::Clue).is_empty() {
            unasked.push(message(driver));
        }
        let hint = message(driver.keys("h"));
        let is_shot = hint.contains("An arrow into") || hint.contains("Uma flecha");
        let mark = if is_shot { Sprite::FightTarget } else { Sprite::Selected };
        let Some(&cell) = marked(driver, mark).first() else { break };
        driver.send(Input::Click(cell)).wait(9000);
        hints.push(hint);
        assert!(hints.len() < 100, "{hints:?}");
    }
    driver.keys("g").send(Input::Click(Pos::new(0, 0))).keys("c").wait(2000);
    (hints, unasked)
}

#[test]
fn a_hint_names_its_technique_and_marks_its_cells() {
    let mut driver = fixed_mine(Language::English);
    driver.keys("dash");
    assert_eq!(message(&driver), "Crossing signs. b2 is safe: a2 has no breeze, and b1 has no stench.");
    assert_eq!(marked(&driver, Sprite::Clue), [Pos::new(0, 1), Pos::new(1, 0)]);
    assert_eq!(marked(&driver, Sprite::Selected), [Pos::new(1, 1)]);
    assert_eq!(marked(driver.keys("d"), Sprite::Clue), []);
}

#[test]
fn hints_win_hard_mines_in_words_that_fit() {
    for (side, seed) in (0..5).flat_map(|seed| [(5, seed), (10, seed)]) {
        let recipe = format!("{side} hard").parse().unwrap();
        let mines = Mines::random(recipe, seed).unwrap();
        let mut driver = Driver::hosted(wumpus::play(mines), Language::Portuguese, None);
        follow_hints(&mut driver);
        driver.shows("com o ouro!").shows("O passo mais difícil");
    }
}

#[test]
fn the_ending_tells_the_hardest_step_and_the_par() {
    let mut driver = fixed_mine(Language::English);
    driver.lacks("hardest").keys(FIXED_MINE_KEYS).wait(2000).shows("Crossing signs.").shows("the par of");
    assert_eq!(marked(&driver, Sprite::Selected), [Pos::new(1, 1)]);
    driver.keys("u").lacks("hardest");
    fixed_mine(Language::English).keys("cc").shows("Crossing signs.").shows("Par is");
    fixed_mine(Language::English).keys("dd").lacks("hardest");
}

#[test]
fn the_lessons_lead_from_one_to_the_next_and_then_to_a_mine() {
    for language in LANGUAGES {
        let mut driver = Driver::hosted(menu(), language, None);
        driver.pick("Wumpus").pick("0/10");
        let names = driver.entries();
        driver.keys("\n");
        for number in 1..=10 {
            let (hints, unasked) = follow_hints(driver.shows(&format!(" {number}. ")));
            // The first lesson of each pair bears its technique's name.
            let guided = &names[(number - 1) / 2 * 2];
            let is_on_topic = |hint: &String| guided.contains(hint.split('.').next().unwrap());
            assert!(hints.iter().any(is_on_topic), "{guided}: {hints:?}");
            assert!(unasked.iter().all(is_on_topic), "{guided}: {unasked:?}");
            assert_eq!(unasked.is_empty(), number % 2 == 0, "{number}");
            driver.keys("n");
        }
        driver.shows("6x6 normal").keys("\x1b\x1b").shows("10/10");
    }
}

#[test]
fn a_lesson_is_continued_and_a_lost_one_is_not_passed() {
    let home = Folder::new();
    Driver::at_home(&home).pick("Wumpus").pick("Lessons").pick("Crossing signs").keys("das").close();
    let mut driver = Driver::at_home(&home);
    driver.pick("Continue").shows("3. Crossing signs").shows("b2 is safe");
    driver.keys("s").shows("A Wumpus!").lacks("next lesson").keys("r").shows("Actions 0").lacks("Undos");
    driver.keys("\x1b").pick("Wumpus").shows("0/10");
}

#[test]
fn a_difficulty_is_kept_with_its_game_and_has_its_own_best() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver
        .pick("Wumpus")
        .pick("Size")
        .pick("Difficulty")
        .pick("New mine")
        .shows("7x7 hard")
        .keys("d")
        .close();
    let mut driver = Driver::at_home(&home);
    follow_hints(driver.pick("Continue").shows("7x7 hard"));
    driver.shows("A new best!").keys("n").shows("7x7 hard").shows("Seed 2").close();
    assert!(home.path("best/graded-mine-7x7-hard.record").exists());
}
