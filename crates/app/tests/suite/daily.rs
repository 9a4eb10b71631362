//! The daily games: the same for everyone, the streak, and the results that are shared.

use masmorra_app::{App, Host, Notice};
use masmorra_core::Session;
use masmorra_scene::Input;
use masmorra_solong::SoLong;

use crate::driver::{Driver, FakeClipboard, WallClock, menu, route};
use crate::files::{Folder, fixture};

const DAY: i64 = 86_400;
const FRIDAY_NOON: &str = "2027-01-15T12:00:00Z";
/// In that Friday's mine.
const INTO_A_PIT: &str = "ss";
const GAMES: [&str; 3] = ["Daily level", "Daily puzzle", "Daily mine"];

fn home() -> Folder {
    Folder::new().with("settings.txt", "time turn-based\n")
}

fn daily_games(home: &Folder, clock: &WallClock) -> Driver {
    let mut driver = Driver::dated(home, clock);
    driver.pick("Daily games");
    driver
}

fn winning_keys(driver: &Driver) -> String {
    route(&Session::<SoLong>::load(&driver.app.record().unwrap()).unwrap().record().setup)
}

/// From the list of daily games and back to it.
fn win_level(driver: &mut Driver) -> &mut Driver {
    let keys = winning_keys(driver.pick("Daily level"));
    driver.keys(&keys).wait(1000).keys("\x1b")
}

fn message(driver: &mut Driver) -> String {
    driver.app.share(driver.now).unwrap().message.unwrap()
}

fn records(time: &str) -> Vec<String> {
    let home = Folder::new();
    GAMES.map(|name| daily_games(&home, &WallClock::at(time)).pick(name).app.record().unwrap()).into()
}

#[test]
fn a_date_gives_the_same_games_everywhere_and_in_every_release() {
    let friday = records(FRIDAY_NOON);
    assert_eq!(records("2027-01-15T00:00:00+13:00"), friday);
    assert_eq!(records("2027-01-15T23:59:59-10:00"), friday);
    let saturday = records("2027-01-16T00:00:00+13:00");
    assert!(friday.iter().zip(&saturday).all(|(friday, saturday)| friday != saturday));
    insta::assert_snapshot!([friday, saturday].concat().join("\n"));
}

#[test]
fn wins_on_days_running_make_a_streak_and_a_missed_day_ends_it() {
    let (home, clock) = (home(), WallClock::at("2027-12-30T12:00:00Z"));
    for streak in 1..=3 {
        let mut driver = daily_games(&home, &clock);
        win_level(&mut driver).shows(&format!("Streak {streak}"));
        win_level(&mut driver).shows(&format!("Streak {streak}")).close();
        clock.pass(DAY);
    }
    Driver::dated(&home, &clock).shows("3 days").pick("Daily games").shows("Streak 3").lacks("Share");
    clock.pass(DAY);
    let mut driver = daily_games(&home, &clock);
    win_level(driver.lacks("Streak")).shows("Streak 1").shows("Longest 3").close();
    assert_eq!(home.read("daily/days.txt"), fixture("days-v1.txt"));
}

#[test]
fn stored_days_read_however_they_were_saved_and_odd_lines_stay() {
    let clean = fixture("days-v1.txt");
    for file in
        [clean.clone(), format!("\u{feff}My streak\r\n\r\n{}2028-13-45", clean.replace('\n', " \r\n"))]
    {
        let home = home().with("daily/days.txt", &file);
        let mut driver = daily_games(&home, &WallClock::at("2028-01-04T12:00:00Z"));
        win_level(driver.shows("Streak 1").shows("Longest 3")).shows("Streak 2").close();
        assert!(home.read("daily/days.txt").contains(file.trim_start_matches('\u{feff}').trim_end()));
    }
}

#[test]
fn a_game_goes_on_where_it_was_left_and_counts_for_its_own_day_until_the_next_is_over() {
    for (days_later, counts) in [(0, true), (1, true), (2, false)] {
        let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
        let mut driver = daily_games(&home, &clock);
        let keys = winning_keys(driver.pick("Daily level"));
        driver.keys(&keys[..5]).keys("\x1b").pick("Daily level").keys(&keys[5..6]).close();

        clock.pass(days_later * DAY);
        let mut driver = Driver::dated(&home, &clock);
        driver.pick("Continue").shows("Daily level").keys(&keys[6..]).wait(1000);
        assert_eq!(driver.text().contains("Streak 1"), counts);
        driver.close();
        assert_eq!(home.path("daily/days.txt").exists(), counts);
    }
}

#[test]
fn the_list_turns_to_the_new_day_when_the_player_comes_back() {
    let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
    let mut driver = daily_games(&home, &clock);
    win_level(&mut driver).shows("2027-01-15").shows("won, ");
    clock.pass(DAY);
    driver.send(Input::FocusGained).shows("2027-01-16").lacks("won, ");
}

#[test]
fn the_best_try_is_shared_with_nothing_that_spoils_it() {
    let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
    let mut driver = daily_games(&home, &clock);
    let keys = winning_keys(driver.pick("Daily level"));
    driver.keys(&keys[..1]).keys("u").keys(&keys);
    assert!(message(&mut driver).contains("🟨 so_long: won with help"));
    assert_eq!(driver.link(), "#daily");

    win_level(driver.wait(1000).keys("\x1b"));
    driver.pick("Daily level").keys(&keys[..1]).keys("u").keys(&keys).wait(1000).keys("\x1b");
    driver.pick("Daily mine").keys(INTO_A_PIT).wait(2000).keys("\x1b");
    insta::assert_snapshot!(message(&mut driver));
}

#[test]
fn a_second_try_at_the_mine_is_marked_even_if_the_first_has_left_the_saves() {
    let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
    daily_games(&home, &clock).pick("Daily mine").lacks("Undos").keys(INTO_A_PIT).close();
    std::fs::remove_dir_all(home.path("games")).unwrap();
    daily_games(&home, &clock).pick("Daily mine").shows("Undos 1");
}

#[test]
fn a_hint_or_the_odds_are_help_in_the_mine_and_no_agent_gives_it_away() {
    const TO_THE_GOLD_AND_OUT: &str = "ddddssdsgwawwaaaac";
    for (asking, result) in [("", "🟩 Wumpus World: won,"), ("h", "won with help"), ("tt", "won with help")]
    {
        let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
        daily_games(&home, &clock).pick("Daily mine").keys(asking).keys("b").lacks("planner").close();
        let mut driver = daily_games(&home, &clock);
        driver.pick("Daily mine").keys(TO_THE_GOLD_AND_OUT).wait(2000);
        assert!(message(&mut driver).contains(result), "after {asking:?}: {}", message(&mut driver));
    }
}

#[test]
fn a_record_that_calls_itself_daily_earns_no_streak() {
    let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
    let record = fixture("solong-v1.record").replace("setup", "note daily 2027-01-15\nsetup");
    let mut driver = Driver::dated(&home, &clock);
    let keys = winning_keys(driver.open(&record).keys("g"));
    driver.keys(&keys).wait(1000).lacks("Streak").lacks("Daily").close();
    assert!(!home.path("daily").exists());
}

#[test]
fn shared_results_lead_to_the_daily_games() {
    let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
    let mut driver = daily_games(&home, &clock);
    let pasted = format!("{}\nhttp://localhost/#daily\n", message(win_level(&mut driver)));
    driver.keys("\x1b").pick("Wumpus").pick("The first mine").open(&pasted).shows("Daily puzzle");
    driver.keys("\x1b").shows("Settings").keys("\x1b");
    assert!(masmorra_scene::Application::is_done(&driver.app));
}

#[test]
fn results_go_to_the_clipboard_or_else_to_the_program() {
    let clock = WallClock::at(FRIDAY_NOON);
    let host = Host { calendar: clock.calendar(), can_share: true, ..Host::default() };
    let mut driver = Driver { app: App::open(menu(), host), ..Driver::menu() };
    assert!(
        win_level(driver.pick("Daily games"))
            .pick("Share results")
            .app
            .take_notices()
            .contains(&Notice::Share)
    );

    for (works, heading) in [(true, "Copied"), (false, "by hand")] {
        let clipboard = FakeClipboard { works, ..FakeClipboard::default() };
        let host = Host {
            calendar: clock.calendar(),
            clipboard: Some(Box::new(clipboard.clone())),
            ..Host::default()
        };
        driver.app = App::open(menu(), host);
        driver.pick("Daily games").pick("Daily mine").keys(INTO_A_PIT).wait(2000).keys("\x1b");
        driver.pick("Share results").shows(heading).shows("Wumpus World: lost");
        assert_eq!(*clipboard.text.borrow(), message(&mut driver));
    }
}
