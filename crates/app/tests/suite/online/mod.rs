//! Online play, from the screens to a real server.

mod background;
mod device;

use std::rc::Rc;
use std::time::Duration;

use masmorra_app::{App, Recording};
use masmorra_core::{Pos, Seat};
use masmorra_scene::{Input, Key, Language};

use self::device::{Device, ESCAPE, Pair, recorded_actions};
use crate::driver::{Driver, LANGUAGES, menu};
use crate::files::{Folder, fixture};
use crate::proxy::ProxiedServer;

#[test]
fn two_play_to_the_end_review_it_and_swap_seats_for_a_rematch() {
    let server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    assert!(!pair.devices[0].offers("hint") && !pair.devices[0].offers("review"));
    pair.play_to(40);
    pair.until(|device| device.says("wins!"));

    let [a, b] = &mut pair.devices;
    b.give("review").driver.skip_thinking().shows("Going over the game").keys(ESCAPE);
    a.give("rematch").sees("You have asked for a rematch");
    b.sees("wants a rematch").give("rematch");
    pair.until(|device| device.offers("resign"));
    pair.devices.reverse();
    assert!(pair.devices[0].is_asked_to_act() && !pair.devices[1].is_asked_to_act());
    pair.devices[0].act(recorded_actions()[0]);
    pair.devices[1].until(|device| device.actions().len() == 1);
}

#[test]
fn the_engine_is_off_in_the_position_of_a_game_that_is_still_on() {
    const REFUSAL: &str = "The engine is off";
    let server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.play_to(6);
    let record = fixture("ghosts-v1.record");
    let after_five = &record[..record.find(" @c4").unwrap()];

    // A copy of the game gets no hint, and a game that goes on from it no review.
    let device = &mut pair.devices[0];
    device.open(&format!("{after_five} @c4\nend\n")).give("hint");
    assert!(device.says(REFUSAL));
    device.open(&record).give("review");
    assert!(device.says(REFUSAL) && !device.offers("analyse"));

    // Nor does it help to build the position on the board of another game.
    let other_game = format!("{after_five} @e5\nend\n").replace("Inês", "Eva");
    device.open(&other_game).give("hint").sees("Hint: ");
    let other_game = record.replace("Inês", "Ivo").replace("@c4 @e4 @a3", "@a3 @e4 @c4");
    device.open(&other_game).give("review").driver.send(Input::Seek(5));
    device.give("analyse").until(|device| device.offers("play-best"));
    for room in [Pos::new(2, 3), Pos::new(0, 0)] {
        device.driver.send(Input::Click(room)).wait(100).lacks("%");
        assert!(device.says(REFUSAL) && !device.offers("play-best") && !device.offers("play-on"));
    }

    pair.devices[1].give("resign").give("confirm-resign");
    pair.devices[0].until(|device| device.offers("play-best"));
}

#[test]
fn the_screens_agree_through_a_bad_network_and_a_server_that_keeps_restarting() {
    for seed in 1..=2 {
        let mut server = ProxiedServer::new();
        server.misbehave(seed);
        let mut pair = Pair::new(&server);
        for count in [8, 20, 28] {
            pair.play_to(count);
            server.stop();
            server.start();
        }
        pair.take_back(Seat::B, "allow");
        pair.until(|device| device.actions().len() == 27);
        pair.play_to(40);
        pair.until(|device| device.says("wins!") && device.offers("rematch"));
    }
}

#[test]
fn an_action_with_no_server_is_kept_through_a_restart_of_the_program() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.play_to(1);
    server.stop();
    let [a, b] = &mut pair.devices;
    a.sees("Waiting for the connection");
    for &action in &recorded_actions()[1..3] {
        b.act(action);
    }
    b.sees("is sent as soon as it can be").restart().driver.pick("Continue");
    assert_eq!(b.actions().len(), 3);
    server.start();
    pair.until(|device| device.actions() == recorded_actions()[..3] && device.says("online"));
}

#[test]
fn taking_back_is_asked_for_and_may_be_declined() {
    let server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    assert!(!pair.devices[0].offers("take-back"));
    pair.play_to(2);
    pair.take_back(Seat::A, "decline");
    assert!(!pair.devices[0].sees("No taking back").offers("take-back"));
    pair.play_to(3);
    pair.take_back(Seat::A, "allow");
    pair.until(|device| device.actions().is_empty());
}

#[test]
fn a_second_device_shares_the_seat_and_its_stale_action_gives_way() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    let seat_link = pair.devices[0].give("links").give("other-device").copied_link();
    pair.devices[0].give("cancel");
    let mut phone = Device::new(Language::English);
    phone.open(&seat_link).until(Device::is_asked_to_act);

    server.stop();
    phone.sees("Waiting for the connection").act("@a1".parse().unwrap());
    server.start();
    pair.play_to(1);
    phone.until(|device| device.actions() == recorded_actions()[..1]);
}

#[test]
fn a_third_person_watches_and_saves_nothing() {
    let server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    let mut watcher = Device::new(Language::English);
    watcher.clipboard.text.replace(format!("Look: {}!", pair.link));
    watcher.driver.pick("18 Ghosts").pick("Play online").pick("Join by link").keys("\n");
    watcher.sees("Watching");
    pair.play_to(3);
    watcher.until(|device| device.actions().len() == 3).driver.send(Input::Click(Pos::new(0, 0)));
    assert!(watcher.actions().len() == 3 && !watcher.offers("review") && !watcher.offers("resign"));
    assert!(pair.link.ends_with(&watcher.driver.link()));
    watcher.restart().driver.lacks("Continue");
}

#[test]
fn a_resigned_game_is_over_everywhere_and_its_record_leads_to_no_server() {
    let server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.play_to(4);
    assert!(pair.devices[1].give("resign").give("cancel").offers("resign"));
    pair.devices[1].give("resign").give("confirm-resign");
    pair.until(|device| device.says("resigned."));

    let a = &mut pair.devices[0];
    let (link, record) = (a.driver.link(), a.driver.app.record().unwrap());
    assert!(record.contains("note resigned b") && !record.contains("127.0.0.1"), "{record}");
    a.restart().driver.lacks("Continue").pick("18 Ghosts").pick("Recent games").pick("online");
    a.give("rematch");
    Driver::menu().open(&link).wait(10_000).shows("resigned.");

    let save = fixture("home-online-v1/games/000001-ghosts.record");
    assert!(Driver::launch(Recording::load(&save).unwrap().open()).app.reload_link().is_none());
}

#[test]
fn an_invitation_waits_under_continue_and_is_saved_once() {
    let server = ProxiedServer::new();
    let mut ana = Device::new(Language::English);
    let link = ana.invite("Ana", &server);
    ana.restart().open(&link).sees("Waiting for your friend");
    let mut second_window = Driver { app: App::open(menu(), ana.host()), now: Duration::ZERO };
    second_window.open(&link).close();
    ana.restart().driver.pick("18 Ghosts").pick("Recent games");
    assert_eq!(ana.driver.entries().len(), 1);

    ana.driver.pick("online");
    let mut rui = Device::new(Language::English);
    rui.open(&link).sees("invites you");
    ana.give("discard").until(|device| device.seat_count() == 0).restart().driver.lacks("Continue");
    rui.give("join").sees("has no such game");
}

#[test]
fn a_game_that_the_server_has_lost_is_played_on_here_at_once() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.play_to(5);
    server.restart_with_no_games();
    let a = &mut pair.devices[0];
    a.sees("no longer has this game").give("play-here");
    assert!(a.actions().len() == 5 && a.offers("hint") && a.seat_count() == 0);
    a.restart().driver.pick("18 Ghosts").pick("Recent games").lacks("online");
    assert_eq!(a.driver.entries().len(), 1);
    Device::new(Language::English).open(&pair.link).sees("has no such game");
}

#[test]
fn a_take_back_says_what_it_would_remove() {
    let server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.play_to(3);
    let [a, b] = &mut pair.devices;
    a.give("take-back").sees("take back \"place on d3\", and their 2 actions since.");
    b.sees("asks to take back \"place on d3\", and your 2 actions since.").give("decline");
    b.give("take-back").sees("You have asked");
    a.until(|device| device.offers("allow"));
    assert!(a.says("asks to take back \"place on") && !a.says("your"), "{}", a.driver.text());
}

#[test]
fn a_refusal_is_told_in_the_players_language() {
    let server = ProxiedServer::allowing(1);
    Device::new(Language::English).invite("Ana", &server);
    Device::new(Language::Portuguese).ask_to_invite("Rui", &server).sees("já criou jogos demais");
}

#[test]
fn a_token_goes_only_to_its_own_server() {
    let (server, other) = (ProxiedServer::new(), ProxiedServer::new());
    let mut ana = Device::new(Language::English);
    let link = ana.invite("Ana", &server);
    let seat_file = format!("seats/{}.json", link.rsplit('.').next().unwrap());
    ana.open(&link.replace(&server.url, &other.url)).sees("has no such game").restart();
    assert!(!ana.home.read(&seat_file).contains(&other.url));
}

#[test]
fn what_is_wrong_with_a_link_or_a_server_is_said() {
    let mut server = ProxiedServer::new();
    server.stop();
    let mut device = Device::new(Language::English);
    device.driver.pick("18 Ghosts").pick("Play online").pick("Join by link").keys("hello\n").shows("no link");
    device.clipboard.text.replace("https://example.org/#game.1234".to_owned());
    device.driver.send(Input::Paste).keys("\n").shows("damaged").keys(ESCAPE);

    device.driver.pick("Invite a friend").press(Key::Tab).send(Input::Type("ftp://x".to_owned())).keys("\n");
    device.sees("address is like").driver.send(Input::Type(server.url.clone()));
    device.keys("\n").sees("does not answer");
    server.start();
    device.sees("Waiting for your friend");
}

#[test]
fn a_page_offers_online_play_only_once_it_has_found_its_server() {
    let mut device = Device::new(Language::English);
    let mut host = device.host();
    host.site = Some("https://example.org/play/".to_owned());
    device.driver.app = App::open(menu(), host);
    device.driver.pick("18 Ghosts").lacks("Play online").app.find_server();
    device.driver.pick("Play online").pick("Invite a friend").lacks("Server");
    device.open("http://127.0.0.1:1/#game.00112233445566778899").sees("on another site");
}

const SEAT_FILE: &str = "seats/00112233445566778899.json";
const STATE_FILE: &str = "states/00112233445566778899.json";

fn home_of(release: &str, more_files: &[&str]) -> Folder {
    let names = ["games/000001-ghosts.record", SEAT_FILE].into_iter().chain(more_files.iter().copied());
    names.fold(Folder::new(), |home, name| home.with(name, fixture(&format!("{release}/{name}"))))
}

#[test]
fn a_saved_seat_of_version_1_opens() {
    let mut device = Device::at(Rc::new(home_of("home-online-v1", &[])), Language::English);
    device.lists("not yet sent").driver.pick("Continue");
    device.sees("is sent as soon as it can be").driver.shows("João (you)");
    assert_eq!(device.actions().len(), 2);
}

#[test]
fn a_saved_seat_of_version_2_opens_whatever_has_become_of_its_cached_state() {
    let home = home_of("home-online-v2", &[STATE_FILE]);
    let mut device = Device::at(Rc::new(home), Language::English);
    device.lists("discarding").driver.pick("Continue").shows("Discarding the invitation");

    let home = home_of("home-online-v2", &[]).with(STATE_FILE, "{\"link\": 1");
    Device::at(Rc::new(home), Language::English).lists("discarding");
}

#[test]
fn a_seat_of_a_newer_release_is_left_alone() {
    let newer = "{\"version\": 3, \"claims\": []}";
    let home = home_of("home-online-v2", &[]).with(SEAT_FILE, newer);
    let mut device = Device::at(Rc::new(home), Language::English);
    let seat_link = format!("http://127.0.0.1:1/#game.00112233445566778899.seat.{}", "ab".repeat(16));
    device.open(&seat_link).sees("Connecting").restart();
    assert_eq!(device.home.read(SEAT_FILE), newer);
}

/// The driver checks that each screen fits.
#[test]
fn every_screen_fits_with_the_longest_names_in_both_languages() {
    for language in LANGUAGES {
        let mut server = ProxiedServer::new();
        let mut pair = Pair::named([&"W".repeat(20), &"M".repeat(20)], language, &server);
        pair.play_to(20);
        pair.take_back(Seat::A, "decline");
        pair.play_to(31);
        let a = &mut pair.devices[0];
        a.give("links").give("copy-link").give("other-device").give("cancel").keys("?\n\n\n");
        server.stop();
        a.give("resign").give("confirm-resign").give("stop-trying").give("cancel");
        server.start();
        pair.until(|device| device.offers("rematch"));
        pair.devices[0].give("rematch");
        pair.until(|device| device.says("revanche") || device.says("rematch"));
        server.restart_with_no_games();
        pair.until(|device| !device.offers("rematch") && !device.says("revanche") && !device.says("rematch"));
    }
}
