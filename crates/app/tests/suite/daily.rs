//! The daily games: the same for everyone, the streak, and the results that are shared.

use std::time::Duration;

use masmorra_app::{App, Host, Notice};
use masmorra_core::Session;
use masmorra_scene::{Application, Input};
use masmorra_solong::SoLong;

use crate::driver::{Driver, FakeClipboard, WallClock, menu, route};
use crate::files::{Folder, fixture};

const DAY: i64 = 86_400;
pub(crate) const FRIDAY_NOON: &str = "2027-01-15T12:00:00Z";
/// In that Friday's mine.
pub(crate) const INTO_A_PIT: &str = "ss";
pub(crate) const TO_THE_GOLD_AND_OUT: &str = "ddddssdsgwawwaaaac";
const GAMES: [&str; 3] = ["Daily level", "Daily puzzle", "Daily mine"];

pub(crate) fn home() -> Folder {
    Folder::new().with("settings.txt", "time turn-based\n")
}

pub(crate) fn daily_games(home: &Folder, clock: &WallClock) -> Driver {
    let mut driver = Driver::dated(home, clock);
    driver.pick("Daily games");
    driver
}

pub(crate) fn winning_keys(driver: &Driver) -> String {
    route(&Session::<SoLong>::load(&driver.app.record().unwrap()).unwrap().record().setup)
}

/// From the list of daily games and back to it.
pub(crate) fn win_level(driver: &mut Driver) -> &mut Driver {
    let keys = winning_keys(driver.pick("Daily level"));
    driver.keys(&keys).wait(1000).keys("\x1b")
}

pub(crate) fn message(driver: &mut Driver) -> String {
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
        let title = if counts { "Daily level" } else { "Too late to count" };
        driver.pick("Continue").shows(title).keys(&keys[6..]).wait(1000);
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
    daily_games(&home, &clock).pick("Daily mine").shows("Seen before").lacks("Undos");
}

#[test]
fn a_hint_or_the_odds_are_help_in_the_mine_and_no_agent_gives_it_away() {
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
    assert!(driver.app.is_done());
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

#[test]
fn the_list_turns_to_the_new_day_at_midnight() {
    let (home, clock) = (home(), WallClock::at("2027-01-15T23:59:50Z"));
    let mut driver = daily_games(&home, &clock);
    win_level(&mut driver).wait(1000).shows("2027-01-15").shows("won, ");
    let midnight = driver.now + Duration::from_secs(10);
    assert_eq!(driver.app.wake(driver.now), Some(midnight));
    clock.pass(10);
    driver.app.advance(midnight);
    driver.shows("2027-01-16").lacks("won, ");

    // A device that slept through midnight has run no timer.
    clock.pass(DAY + 3600);
    driver.wait(60_000).shows("2027-01-17").lacks("Streak");
}

#[test]
fn a_game_that_is_won_days_late_shows_no_streak_and_shares_no_result() {
    let (home, clock) = (home(), WallClock::at("2027-01-14T12:00:00Z"));
    win_level(&mut daily_games(&home, &clock)).close();
    clock.pass(DAY);
    let mut driver = daily_games(&home, &clock);
    driver.pick("Daily mine").keys(INTO_A_PIT).wait(2000).keys("\x1b").pick("Daily mine").keys("d").close();

    clock.pass(3 * DAY);
    let mut driver = Driver::dated(&home, &clock);
    driver.pick("Continue").shows("Too late").keys(&TO_THE_GOLD_AND_OUT[1..]).wait(2000).lacks("Streak");
    let shared = driver.app.share(driver.now).unwrap();
    assert_eq!(shared.message, None);
    Driver::menu().open(&shared.fragment.unwrap()).keys("e").shows("with the gold!");
}

#[test]
fn only_a_game_that_was_not_finished_in_time_is_too_late() {
    let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
    let mut lost = daily_games(&home, &clock);
    lost.pick("Daily mine").keys(INTO_A_PIT).wait(2000).close();
    let mut driver = daily_games(&home, &clock);
    win_level(&mut driver).pick("Daily mine").keys("d").close();

    clock.pass(3 * DAY);
    lost.wait(1000).shows("Daily mine");
    let mut driver = Driver::dated(&home, &clock);
    driver
        .pick("so_long")
        .pick("Recent games")
        .pick("won")
        .shows("Daily level")
        .keys("e")
        .shows("Daily level");
    driver.keys("g").shows("Too late").keys("\x1b\x1b\x1b");
    driver.pick("Continue").keys(&TO_THE_GOLD_AND_OUT[1..]).wait(2000).shows("Too late");
}

#[test]
fn yesterdays_game_is_shared_as_it_went_after_todays_is_played() {
    let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
    daily_games(&home, &clock).pick("Daily mine").keys("d").close();
    clock.pass(DAY);
    let mut driver = daily_games(&home, &clock);
    win_level(&mut driver).pick("Daily mine").keys("cc").wait(2000).keys("\x1b\x1b");
    driver.pick("Continue").keys(&TO_THE_GOLD_AND_OUT[1..]).wait(2000).shows("Streak 2");
    let fridays = message(&mut driver);
    assert!(fridays.starts_with("masmorra 2027-01-15\n🟩 Wumpus World: won"), "{fridays}");
    let saturdays = message(driver.keys("\x1b").pick("Daily games"));
    assert!(saturdays.contains("🟥 Wumpus World: lost"), "{saturdays}");
}

#[test]
fn a_version_1_best_of_the_day_still_counts() {
    let home = home().with("daily/wumpus.record", fixture("daily-mine-v1.record"));
    let mut driver = daily_games(&home, &WallClock::at(FRIDAY_NOON));
    driver.shows("won, ").pick("Daily mine").shows("Seen before").keys(INTO_A_PIT).wait(2000);
    assert!(message(&mut driver).contains("🟩 Wumpus World: won"));
}

#[test]
fn only_the_latest_days_keep_their_best_tries() {
    let (home, clock) = (home(), WallClock::at(FRIDAY_NOON));
    for _ in 0..10 {
        daily_games(&home, &clock).pick("Daily mine").keys("cc").close();
        clock.pass(DAY);
    }
    assert_eq!(home.path("daily").read_dir().unwrap().count(), 7);
    assert!(home.path("daily/2027-01-24-wumpus.record").exists());
}

#[test]
fn a_late_game_says_so_beside_its_other_marks_in_portuguese() {
    for (game, keys) in [(0, "wasdwasdwasdwasdu"), (1, "hh"), (2, "ccr")] {
        let home = Folder::new().with("settings.txt", "time turn-based\nlanguage pt\n");
        let clock = WallClock::at(FRIDAY_NOON);
        let mut driver = Driver::dated(&home, &clock);
        driver.pick("do dia").send(Input::Choose(game)).keys(keys);
        clock.pass(2 * DAY);
        driver.wait(1000).shows("Fora do prazo");
    }
}
