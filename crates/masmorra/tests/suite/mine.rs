//! Wumpus World and the replay screen, as a finger plays them.

use masmorra_app::wumpus::{self, Mines, WatchedAgent};
use masmorra_core::{Dir, Pos};
use masmorra_scene::{Application, Input, Scene, TapGuard};
use masmorra_wumpus::{AgentKind, Rules, Setup, World};

use crate::driver::{Driver, TERMINAL};

fn fixed(rules: Rules) -> Mines {
    Mines::given(Setup::new(rules, World::fixed()).unwrap())
}

fn scene(driver: &Driver) -> Scene {
    driver.app.scene(TERMINAL, driver.now)
}

fn button_names(driver: &Driver) -> Vec<&'static str> {
    scene(driver).buttons.iter().map(|button| button.command.name).collect()
}

/// A tap on the cell that is called so, such as `b3`.
fn on_cell(driver: &Driver, name: &str) -> Input {
    let board = scene(driver).board.unwrap();
    let row = (0..board.size.height).find(|&y| board.row_label(y).to_string() == name[1..]).unwrap();
    Input::Click(Pos::new(i32::from(name.as_bytes()[0] - b'a'), row))
}

/// Taps each of these cells and buttons, and waits for what follows. Keys are out of a finger's reach.
#[track_caller]
fn tap<'a>(driver: &'a mut Driver, targets: &str) -> &'a mut Driver {
    for target in targets.split(' ') {
        let input = if target.ends_with(|last: char| last.is_ascii_digit()) {
            on_cell(driver, target)
        } else {
            let visible = Scene { shortcuts: Vec::new(), ..scene(driver) }.commands();
            let command = visible.into_iter().find(|command| command.name == target);
            Input::Command(command.unwrap_or_else(|| panic!("no button `{target}` in\n{}", driver.text())))
        };
        driver.send(input).wait(1500);
    }
    driver
}

/// The same input twice in quick succession, through a front end's guard.
fn double_tap(driver: &mut Driver, input: Input) -> &mut Driver {
    let mut guard = TapGuard::default();
    for _ in 0..2 {
        if guard.admits(scene(driver).epoch, driver.now) {
            driver.send(input.clone());
        }
        driver.wait(200);
    }
    driver
}

#[test]
fn taps_alone_win_under_every_rule_set_and_no_button_moves() {
    for rules in Rules::ALL {
        let mut driver = Driver::launch(wumpus::play(fixed(rules)));
        driver.app.set_touch(true);
        let buttons = button_names(&driver);
        for target in "a2 b2 a2 undo redo shoot a3 a3 b3 grab a1".split(' ') {
            tap(&mut driver, target);
            assert!(target == "shoot" || button_names(&driver) == buttons, "{rules}, after {target}");
        }
        tap(&mut driver, "climb").shows("Out of the mine with the gold!");
    }
}

#[test]
fn a_swipe_turns_before_it_steps_and_aims_a_shot() {
    let mut driver = Driver::launch(wumpus::play(fixed(Rules::Classic)));
    driver.send(Input::Steer(Dir::Up)).shows("Here, in a1").send(Input::Steer(Dir::Up)).shows("Here, in a2");
    driver.send(Input::Steer(Dir::Right));
    tap(&mut driver, "shoot").send(Input::Steer(Dir::Up)).shows("A scream");
}

#[test]
fn only_its_button_leads_into_a_flagged_cell() {
    let mut driver = Driver::launch(wumpus::play(fixed(Rules::Mine)));
    tap(&mut driver, "b1 flag c1 done c1 c1 c1").shows("You flagged that cell").shows("Here, in b1");
    tap(&mut driver, "go-in").shows("A pit!");
}

#[test]
fn a_double_tap_never_leaves_the_mine() {
    let mut driver = Driver::launch(wumpus::play(fixed(Rules::Mine)));
    let climb = Input::Command(scene(&driver).buttons[1].command);
    double_tap(&mut driver, climb).shows("You have no gold");
    let entrance = on_cell(tap(&mut driver, "b1 b2 b3 grab b1"), "a1");
    double_tap(&mut driver, entrance).shows("You are at the ladder");
}

#[test]
fn a_replay_keeps_its_buttons_to_its_end() {
    let mut driver =
        Driver::launch(wumpus::watch(fixed(Rules::Mine), WatchedAgent::BuiltIn(AgentKind::Logic, 0)));
    let buttons = button_names(&driver);
    driver.wait(60_000).shows("Final score");
    assert_eq!(button_names(&driver), buttons);
    tap(&mut driver, "speed speed speed speed").shows("speed x16");
    tap(&mut driver, "speed from-start").shows("Speed x1").lacks("Final score");
}
