//! The screens of 18 Ghosts, played as with a finger: no keys, and no hovering.

use masmorra_app::Recording;
use masmorra_app::ghosts::{self, Players};
use masmorra_core::{Game, Pos, Rng, Session};
use masmorra_ghosts::{Action, Ghosts, Room, Variant};
use masmorra_scene::{Application, Button, Chart, Command, Input, Item, Language, Scene, Spot, Sprite};

use crate::driver::{Driver, FIXED_MINE_KEYS, LANGUAGES, LEVEL_1_KEYS, TERMINAL, WallClock};
use crate::files::{Folder, fixture};

/// The recorded game's number of actions, and of those before its first release.
pub(crate) const ACTIONS: usize = 40;
const BEFORE_RELEASE: usize = 30;
/// Long enough for the review of the recorded game to fill in.
pub(crate) const REVIEW_MILLIS: u64 = 1000;

fn on_touch(mut driver: Driver) -> Driver {
    driver.app.set_touch(true);
    driver
}

pub(crate) fn recorded_game_at(cursor: usize) -> Driver {
    on_touch(Driver::launch(Recording::load(&fixture("ghosts-v1.record")).unwrap().at(cursor).open()))
}

fn from_position(position: &str) -> Driver {
    let heading = "masmorra record 1\ngame ghosts\nrules-version 1\nsetup\nvariant standard";
    let recording = Recording::load(&format!("{heading}\n{position}\nactions\nend\n")).unwrap();
    on_touch(Driver::launch(recording.open()))
}

pub(crate) fn scene(driver: &Driver) -> Scene {
    driver.app.scene(TERMINAL, driver.now)
}

pub(crate) fn message(driver: &Driver) -> String {
    scene(driver).message.spoken()
}

fn buttons(scene: &Scene) -> Vec<Button> {
    let mut buttons = scene.buttons.clone();
    for item in scene.active_items() {
        if let Item::Buttons(more) = item {
            buttons.extend(more.iter().cloned());
        }
    }
    buttons
}

/// Taps the button for the command of this name.
#[track_caller]
pub(crate) fn tap_button(driver: &mut Driver, name: &str) {
    let button =
        buttons(&scene(driver)).into_iter().find(|button| button.command.name == name && button.enabled);
    let command = button.unwrap_or_else(|| panic!("no button `{name}` in\n{}", driver.text())).command;
    driver.send(Input::Command(command));
}

pub(crate) fn tap_room(driver: &mut Driver, name: &str) {
    let room = Room::all().find(|room| room.to_string() == name).unwrap();
    driver.send(Input::Click(room.pos()));
}

#[track_caller]
pub(crate) fn tap_entry(driver: &mut Driver, words: &str) {
    let scene = scene(driver);
    let Some(Item::List(list)) = scene.active_items().last() else { panic!("no list in\n{}", driver.text()) };
    driver.send(Input::Choose(list.entries.iter().position(|entry| entry.words().contains(words)).unwrap()));
}

/// The command of this name, if the message has a button for it.
fn offered(driver: &Driver, name: &str) -> Option<Command> {
    scene(driver).message.spans.iter().filter_map(|span| span.command).find(|command| command.name == name)
}

pub(crate) fn tap_out(driver: &mut Driver, action: Action) {
    match action {
        Action::Place(room) => tap_room(driver, &room.to_string()),
        Action::Move { from, to } => {
            driver.move_ghost(from, to);
        }
        Action::Release(colour) => {
            tap_button(driver, "release");
            tap_button(driver, &format!("release-{colour}"));
        }
        Action::Pass => {
            let pass = scene(driver).message.spans.iter().find_map(|span| span.command).unwrap();
            driver.send(Input::Command(pass));
        }
    }
}

pub(crate) fn actions(driver: &Driver) -> Vec<Action> {
    Session::<Ghosts>::load(&driver.app.record().unwrap()).unwrap().record().actions.clone()
}

pub(crate) fn log(driver: &Driver) -> Vec<String> {
    let Some(Item::Log(lines)) = scene(driver).panel.pop() else { panic!("no log in\n{}", driver.text()) };
    lines.iter().map(|line| line.spoken().replace(" ,", ",")).collect()
}

pub(crate) fn chart(driver: &Driver) -> Chart {
    let Item::Chart(chart) = scene(driver).panel.remove(0) else { panic!("no chart in\n{}", driver.text()) };
    chart
}

pub(crate) fn review_of_recorded_game() -> Driver {
    let mut driver = recorded_game_at(ACTIONS);
    tap_button(&mut driver, "review");
    driver.wait(REVIEW_MILLIS);
    driver
}

#[test]
fn no_button_moves_in_the_course_of_a_game() {
    let names = |driver: &Driver| -> Vec<_> {
        // These two share a place: the first is for the opening alone.
        scene(driver)
            .buttons
            .iter()
            .map(|button| button.command.name.replace("place-all", "release"))
            .collect()
    };
    let game = Session::<Ghosts>::load(&fixture("ghosts-v1.record")).unwrap();
    let mut driver = recorded_game_at(0);
    let at_first = names(&driver);
    for &action in &game.record().actions {
        assert_eq!(names(&driver), at_first);
        if let Action::Move { from, .. } = action {
            assert_eq!(names(driver.send(Input::Click(from.pos()))), at_first);
            driver.send(Input::Click(from.pos()));
        }
        tap_out(&mut driver, action);
    }
    driver.shows("Inês wins!");
}

#[test]
fn a_dialog_stops_a_double_tap_and_takes_the_boards_taps() {
    let mut driver = recorded_game_at(BEFORE_RELEASE);
    let before = scene(&driver);
    tap_button(&mut driver, "release");
    let open = scene(&driver);
    assert_ne!(open.epoch, before.epoch);
    assert_eq!(open.depth, before.depth + 1);
    assert_eq!(scene(driver.send(Input::Click(Pos::new(1, 1)))), open);
    tap_button(&mut driver, "cancel");
    assert_ne!(scene(&driver).epoch, open.epoch);
    assert_eq!(actions(&driver).len(), BEFORE_RELEASE);
}

#[test]
fn a_player_with_no_action_passes_by_a_tap() {
    let mut driver = from_position("YY#../Yy.../y...#/...../..#.. 000 rrrbbby RRRBBB A -");
    tap_out(&mut driver, Action::Pass);
    assert_eq!(actions(&driver), [Action::Pass]);
}

#[test]
fn either_seat_goes_to_the_computer_by_taps() {
    let mut driver = on_touch(Driver::menu());
    driver.pick("18 Ghosts").pick("Two players").keys("\x1b");
    for (seat, player) in [("a", "level 5"), ("b", "level 3"), ("a", "A person")] {
        tap_button(&mut driver, &format!("change-player-{seat}"));
        tap_entry(&mut driver, player);
    }
    tap_button(&mut driver, "start");
    driver.shows("Your turn").shows("Computer 3");
}

#[test]
fn the_move_list_keeps_fights_and_escapes() {
    let mut driver = recorded_game_at(ACTIONS - 1);
    tap_out(&mut driver, "b4b5".parse().unwrap());
    let lines = log(&driver);
    assert_eq!(lines.len(), ACTIONS);
    assert_eq!(lines[0], "1. Inês's blue ghost place on d3");
    assert_eq!(lines.iter().filter(|line| line.contains("loses")).count(), 13);
    assert_eq!(lines[18], "19. Inês's yellow ghost e5 to e4, João's red ghost loses");
    let escapes = lines.iter().filter(|line| line.contains("escapes"));
    assert_eq!(escapes.count(), 3);
    assert!(lines[ACTIONS - 1].ends_with("Inês's blue ghost escapes"), "{lines:?}");
    tap_button(&mut driver, "undo");
    assert_eq!(log(&driver), lines[..ACTIONS - 1]);
}

#[test]
fn a_link_and_a_save_tell_the_last_turn() {
    let home = Folder::new();
    let link = recorded_game_at(BEFORE_RELEASE + 3).link();
    let mut driver = Driver::at_home(&home);
    let told = message(driver.open(&link));
    assert!(told.starts_with("Last turn, João: place on b3, d1 to e1."), "{told}");
    driver.close();
    assert_eq!(message(Driver::at_home(&home).pick("Continue")), told);
    assert!(message(&recorded_game_at(19)).contains("loses the fight"));
}

#[test]
fn a_hint_is_played_as_it_is_worded() {
    for cursor in [0, 18, 20, 25, BEFORE_RELEASE, ACTIONS - 1] {
        let mut driver = recorded_game_at(cursor);
        tap_button(&mut driver, "hint");
        let hint = message(driver.wait(100));
        let words: Vec<&str> = hint.split('.').next().unwrap().split(' ').collect();
        let notation = match words[1..] {
            ["place", "on", room] => format!("@{room}"),
            [from, "to", to] => format!("{from}{to}"),
            ["release", colour] => format!("+{}", &colour[..1]),
            _ => panic!("no hint: {hint}"),
        };
        let action = notation.parse().unwrap();
        tap_out(&mut driver, action);
        assert_eq!(actions(&driver)[cursor..], [action]);
    }
}

#[test]
fn each_lessons_hint_is_played_tap_by_tap() {
    let mut driver = on_touch(Driver::launch(ghosts::tutorial()));
    for solution in ["c3b3", "b2d4", "c3b3", "b4b5", "b3c3", "+r"] {
        tap_button(&mut driver, "hint");
        tap_out(&mut driver, solution.parse().unwrap());
        tap_button(&mut driver, "next-lesson");
    }
    driver.shows("Lesson 7 of 7");
}

#[test]
fn help_for_touch_fits_in_both_languages() {
    for (language, words) in LANGUAGES.into_iter().zip(["A hint frames", "A dica marca"]) {
        on_touch(Driver::hosted(ghosts::tutorial(), language, None)).keys("?\n\n").shows(words);
    }
    review_of_recorded_game().keys("?\n\n\n").shows("Tap the chart");
}

#[test]
fn a_selected_ghost_tells_what_each_of_its_fights_would_bring() {
    let mut driver = from_position("..#../...../.bRy#/...../..#.. 000 RRBBBYYYrrrbbyy - A -");
    tap_room(&mut driver, "c3");
    assert!(message(&driver).ends_with("Attacking b3 wins. Attacking d3 loses."), "{}", message(&driver));

    let mut driver = from_position("..#../..R../....#/R..../y.#.. 100 RBBYYrrrbbbyy BY A -");
    tap_room(&mut driver, "a4");
    let brief = "Attacking a5 loses, White's red ghost escapes. That wins the game for White.";
    assert!(message(&driver).ends_with(brief), "{}", message(&driver));
    let full = message(driver.send(Input::Hover(Pos::new(0, 4))));
    assert!(full.starts_with("Your ghost would lose.") && full.ends_with("for White."), "{full}");
    assert_eq!(actions(&driver), []);
}

/// A's red ghost in c3 has A's blue one to its left and B's yellow one to its right.
const NEIGHBOURS: &str = "..#../...../.BRy#/...../..#.. 000 RRBBYYYrrrbbbyy - A -";

#[test]
fn a_tap_on_ones_own_neighbour_chooses_it_and_only_a_button_attacks_it() {
    let mut driver = from_position(NEIGHBOURS);
    for room in ["c3", "b3", "c3", "b3"] {
        tap_room(&mut driver, room);
    }
    assert_eq!(actions(&driver), []);
    tap_room(&mut driver, "b4");
    assert_eq!(actions(&driver), ["b3b4".parse().unwrap()]);

    let mut driver = from_position(NEIGHBOURS);
    tap_room(&mut driver, "c3");
    assert!(scene(&driver).board.unwrap().highlights.contains(&(Pos::new(1, 2), Sprite::Movable)));
    assert_eq!(offered(&driver, "fight-own"), None);
    tap_room(&mut driver, "b3");
    let fight = offered(driver.shows("attack b3 with c3"), "fight-own").unwrap();
    assert_eq!(actions(driver.send(Input::Command(fight))), ["c3b3".parse().unwrap()]);
}

#[test]
fn a_ghost_follows_the_pointer_and_moves_only_if_it_is_dropped_well_inside_a_room() {
    let from = Pos::new(2, 2);
    let dropped = |spot: Option<Spot>| {
        let mut driver = from_position(NEIGHBOURS);
        let board = scene(driver.send(Input::Carry(from, spot))).board.unwrap();
        assert_eq!(board.draggable, [from, Pos::new(1, 2)]);
        assert!(spot.is_none_or(|spot| board.pieces.last().unwrap().spot == spot));
        let played = actions(driver.send(Input::Drop(from, spot)));
        let pieces = scene(driver.wait(5000)).board.unwrap().pieces;
        assert!(pieces.iter().all(|piece| piece.spot.offset == [0.0; 2]));
        played.iter().map(Action::to_string).collect::<String>()
    };
    assert_eq!(dropped(Some(Spot::at(2.5, 3.4))), "c3c4");
    assert_eq!(dropped(Some(Spot::at(3.5, 2.5))), "c3d3");
    assert_eq!(dropped(Some(Spot::at(1.5, 2.5))), "c3b3");
    for slip in [Some(Spot::at(1.9, 2.5)), Some(Spot::at(2.5, 2.5)), Some(Spot::at(0.5, 0.5)), None] {
        assert_eq!(dropped(slip), "");
    }

    let mut driver = from_position(NEIGHBOURS);
    let opponent = Pos::new(3, 2);
    tap_room(&mut driver, "c3");
    driver.send(Input::Carry(opponent, Some(Spot::at(2.5, 3.5))));
    assert_eq!(actions(driver.send(Input::Drop(opponent, Some(Spot::at(2.5, 3.5))))), []);
}

#[test]
fn a_finished_game_is_reviewed_from_a_file_a_link_and_recent_games() {
    let home = Folder::new().with("games/000001-ghosts.record", fixture("ghosts-v1.record"));
    let [mut from_file, mut from_link, mut from_saves] =
        [Driver::menu(), Driver::menu(), Driver::at_home(&home)];
    from_file.open(&fixture("ghosts-v1.record"));
    from_link.open(&recorded_game_at(ACTIONS).link());
    from_saves.pick("18 Ghosts").pick("Recent games").pick("Inês won");
    for mut driver in [from_file, from_link, from_saves] {
        tap_button(&mut driver, "review");
        tap_button(driver.wait(REVIEW_MILLIS).shows("Inês wins!").lacks("Better was"), "next-mistake");
        assert!(message(&driver).contains("Better was"), "{}", driver.text());
        assert_eq!(chart(&driver).values.len(), ACTIONS);
    }
}

#[test]
fn the_chart_ends_with_the_winner_and_leads_to_any_action() {
    let mut driver = review_of_recorded_game();
    assert_eq!(chart(&driver).values.last(), Some(&Some(1.0)));
    driver.send(Input::Seek(BEFORE_RELEASE)).shows("Review: 31 of 40").shows("chose to release blue");
    assert_eq!(chart(driver.send(Input::Seek(ACTIONS))).current, BEFORE_RELEASE);
}

#[test]
fn the_review_keeps_to_one_players_mistakes() {
    let mut driver = review_of_recorded_game();
    let of_both = chart(&driver).marks.len();
    let mut visited = 0;
    for name in ["Inês", "João"] {
        tap_button(&mut driver, "filter-mistakes");
        for _ in chart(&driver).marks {
            let comment = message(&driver);
            assert!(comment.starts_with(name) && comment.contains("Better was"), "{comment}");
            visited += 1;
            driver.keys("s");
        }
    }
    assert!(of_both > 1);
    assert_eq!(visited, of_both);
}

#[test]
fn the_tutorial_remembers_its_place_and_any_lesson_can_be_chosen() {
    let home = Folder::new();
    let open = || {
        let mut driver = on_touch(Driver::at_home(&home));
        driver.pick("18 Ghosts").pick("Learn to play");
        driver
    };
    let mut driver = open();
    tap_out(&mut driver, "c3b3".parse().unwrap());
    driver.close();

    let mut driver = open();
    tap_button(driver.shows("Lesson 2 of 7"), "lessons");
    tap_entry(&mut driver, "a release");
    driver.close();

    let mut driver = open();
    tap_out(driver.shows("Lesson 6 of 7"), "+r".parse().unwrap());
    tap_button(&mut driver, "next-lesson");
    tap_out(&mut driver, "a4a5".parse().unwrap());
    driver.close();
    open().shows("Lesson 1 of 7");
}

#[test]
fn recent_games_give_the_result_the_score_and_the_age() {
    let home = Folder::new().with("games/000001-ghosts.record", fixture("ghosts-v1.record"));
    let seconds_later = |seconds: i64| {
        let clock = WallClock::at("2027-01-15T08:00:00Z");
        clock.pass(seconds);
        Driver::dated(&home, &clock)
    };
    let latest =
        |game: &str, seconds| seconds_later(seconds).pick(game).pick("Recent games").entries().remove(0);

    seconds_later(0).pick("so_long").pick("Campaign").pick("First Steps").keys(LEVEL_1_KEYS).close();
    let mut driver = seconds_later(120);
    driver.pick("Wumpus").pick("The first mine").keys(FIXED_MINE_KEYS).close();
    assert!(!driver.app.share(driver.now).unwrap().file.unwrap().text.contains("saved-at"));

    for (seconds, age) in
        [(59, "just now"), (60, "1 minute ago"), (7200, "2 hours ago"), (3 * 86_400, "3 days ago")]
    {
        assert_eq!(latest("so_long", seconds), format!("1. First Steps won 14 moves, {age}"));
    }
    assert_eq!(latest("Wumpus", 300), "4x4 won Score 1991, 3 minutes ago");
    assert_eq!(latest("Wumpus", 0), "4x4 won Score 1991, just now");
    assert_eq!(latest("18 Ghosts", 0), "Inês v João over Inês won");
}

/// The driver checks the fit. Undo and redo bring up the longest messages, which tell a whole turn.
#[test]
fn games_between_the_longest_names_fit_the_smallest_page() {
    let mut rng = Rng::new(3);
    for language in LANGUAGES {
        let names = ["W", "M"].map(|letter| letter.repeat(20).parse().unwrap());
        let launch = ghosts::play(Players { names, ..Players::default() }, Variant::Standard);
        let mut driver = Driver::hosted(launch, language, None);
        let mut game = Ghosts::new(&Default::default());
        while let Some(action) = rng.pick(&game.legal_actions()) {
            game.play(action, drop).unwrap();
            if let Action::Move { from, to } = action {
                driver.send(Input::Click(from.pos())).send(Input::Hover(to.pos())).keys("\x1b");
            }
            tap_out(&mut driver, action);
            driver.keys("uy");
        }
    }
}

#[test]
fn the_smallest_terminal_shows_four_actions_of_a_review() {
    let mut driver = Driver::launch(Recording::load(&fixture("ghosts-v1.record")).unwrap().open());
    driver.keys("ev").wait(REVIEW_MILLIS).send(Input::Seek(BEFORE_RELEASE - 1));
    let text = masmorra_terminal::to_text(&scene(&driver), masmorra_layout::Page::MIN_LANDSCAPE);
    assert!(["27. ", "28. ", "29. ", "30. "].iter().all(|number| text.contains(number)), "{text}");
}

#[test]
fn a_review_between_the_longest_names_fits_the_smallest_page() {
    let record =
        fixture("ghosts-v1.record").replace("Inês", &"W".repeat(20)).replace("João", &"M".repeat(20));
    for language in LANGUAGES {
        let mut driver = Driver::hosted(Recording::load(&record).unwrap().open(), language, None);
        driver
            .keys("ev?\n\n\n\n")
            .wait(REVIEW_MILLIS)
            .keys("f")
            .send(Input::Seek(0))
            .keys(&">".repeat(ACTIONS));
        driver.shows(&format!("40 {} 40", if language == Language::English { "of" } else { "de" }));
    }
}
