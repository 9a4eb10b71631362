//! Asking why a cell is safe, in a replay of a mine.

use masmorra_app::Recording;
use masmorra_core::{Game, Pos, Session, Size};
use masmorra_layout::Page;
use masmorra_scene::{Application, Input, Item, Language, Sprite};
use masmorra_wumpus::{AgentKind, Recipe, Rules, Setup, Solver, World, Wumpus};

use crate::driver::{Driver, LANGUAGES, TERMINAL};

fn replay(session: Session<Wumpus>, language: Language) -> Driver {
    let mut driver = Driver::hosted(Recording::Wumpus(session).replay(), language, None);
    driver.keys("e");
    driver
}

fn fixed(actions: &str, language: Language) -> Driver {
    let mut session = Session::<Wumpus>::new(Setup::new(Rules::Mine, World::fixed()).unwrap());
    for word in actions.split_whitespace() {
        session.play(word.parse().unwrap(), drop).unwrap();
    }
    replay(session, language)
}

fn cells_with(driver: &Driver, wanted: Sprite) -> Vec<Pos> {
    let board = driver.app.scene(TERMINAL, driver.now).board.unwrap();
    board.sprites().filter(|piece| piece.sprite == wanted).map(|piece| piece.spot.cell).collect()
}

fn text_at(driver: &Driver, size: Size) -> String {
    masmorra_terminal::to_text(&driver.app.scene(size, driver.now), size)
}

#[test]
fn a_click_gives_the_proof_and_lights_its_cells() {
    let mut driver = fixed("right left down", Language::English);
    driver.send(Input::Click(Pos::new(1, 1))).shows("b2 is provably safe.");
    assert_eq!(cells_with(&driver, Sprite::Clue), [Pos::new(0, 1)]);
    let mut screens = text_at(&driver, Page::MIN_LANDSCAPE);
    driver.keys("k").shows("no Wumpus in b2");
    assert_eq!(cells_with(&driver, Sprite::Clue), [Pos::new(1, 0)]);

    let mut driver = fixed("right left down", Language::Portuguese);
    screens += &text_at(driver.send(Input::Click(Pos::new(2, 0))), Page::MIN_PORTRAIT);
    insta::assert_snapshot!(screens);
}

#[test]
fn the_question_stays_as_the_game_is_stepped_and_escape_ends_only_it() {
    let mut driver = fixed("right left down", Language::English);
    driver.send(Input::Click(Pos::new(1, 1))).keys("<").shows("b2 may be safe or deadly.");
    assert!(!cells_with(&driver, Sprite::Pit).contains(&Pos::new(1, 1)));
    assert!(cells_with(driver.keys("k"), Sprite::Pit).contains(&Pos::new(1, 1)));
    driver.keys(">").shows("b2 is provably safe.").keys("\x1b").lacks("provably").shows("from the start");
}

#[test]
fn after_a_death_the_fatal_cell_is_judged_by_what_was_known() {
    fixed("right right", Language::English).keys("y").shows("c1 may be safe or deadly.");
    fixed("down up right right", Language::English).keys("y").shows("c1 is provably deadly.");
}

#[test]
fn a_mine_too_large_for_proofs_says_so() {
    let setup = "40x40".parse::<Recipe>().unwrap().generate(1, 0).unwrap();
    replay(Session::new(setup), Language::English).keys("y").shows("up to 1024 cells");
}

/// The driver checks the fit after each key.
#[test]
fn every_page_fits_the_smallest_screens() {
    for recipe in ["4x4", "6x6 wumpuses=3", "5x5 classic", "4x4 uci", "10x10 classic no-guess", "16x16"] {
        for (index, language) in (0..4).zip(LANGUAGES.into_iter().cycle()) {
            let mut session =
                Session::<Wumpus>::new(recipe.parse::<Recipe>().unwrap().generate(3, index).unwrap());
            let mut agent = AgentKind::Planner.start(0, &Solver::default());
            while !session.game().status().is_over() && session.game().view().journal.actions() < 25 {
                session.play(agent.act(session.game().view().journal), drop).unwrap();
            }
            let mut driver = replay(session, language);
            driver.keys(&"ykkkk".repeat(5));
            assert!(matches!(
                &driver.app.scene(TERMINAL, driver.now).panel[..],
                [Item::Facts { .. }, Item::Facts { .. }]
            ));
        }
    }
}
