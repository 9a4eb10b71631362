//! Online games while no screen shows them.

use masmorra_app::Notice;
use masmorra_core::{Pos, Seat};
use masmorra_scene::{Application, Input, Language, Sound};

use super::device::{Device, ESCAPE, Pair, recorded_actions};
use crate::driver::LANGUAGES;
use crate::proxy::ProxiedServer;

impl Device {
    /// Begins a game for two at this screen, and leaves it after one action.
    fn begin_local_game(&mut self) {
        self.go_home().driver.pick("18 Ghosts").set("Game", "quick").pick("Two players");
        // The rules come first for a newcomer.
        if !self.offers("start") {
            self.keys(ESCAPE);
        }
        self.give("start").driver.send(Input::Click(Pos::new(0, 0)));
        assert_eq!(self.actions().len(), 1, "{}", self.driver.text());
        self.go_home();
    }

    fn has_chimed(&mut self) -> bool {
        self.driver.app.take_cues().iter().any(|cue| cue.sound == Sound::Chime)
    }

    fn is_called(&self) -> bool {
        self.driver.app.title_notice().is_some()
    }
}

/// Lets both devices run until the second has come so far.
#[track_caller]
fn run_until(first: &mut Device, second: &mut Device, is_reached: impl Fn(&Device) -> bool) {
    for _ in 0..20_000 {
        if is_reached(second) {
            return;
        }
        first.tick();
        second.tick();
    }
    panic!("they stay at\n{}\n{}", first.driver.text(), second.driver.text());
}

#[test]
fn an_action_and_a_resignation_are_sent_from_any_screen_and_after_a_reload() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    let [a, b] = &mut pair.devices;
    server.stop();
    a.sees("Waiting for the connection").act(recorded_actions()[0]);
    a.sees("is sent as soon as it can be").go_home().lists("not yet sent").driver.pick("so_long");
    server.start();
    run_until(a, b, |b| b.actions().len() == 1);

    server.stop();
    b.give("resign").give("confirm-resign").sees("Your resignation is kept").restart();
    a.go_home().driver.pick("Continue");
    server.start();
    run_until(b, a, |a| a.says("resigned."));
}

#[test]
fn a_game_is_played_with_no_server_even_after_a_reload() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    let [a, b] = &mut pair.devices;
    server.stop();
    a.restart().driver.pick("Continue");
    a.act(recorded_actions()[0]);
    server.start();
    run_until(a, b, |b| b.actions().len() == 1);
}

#[test]
fn a_tab_sends_what_another_has_left_behind() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.play_to(1);
    let [mut a, mut b] = pair.devices;
    let mut other_tab = b.second_tab();
    other_tab.driver.pick("Continue");
    other_tab.until(Device::is_asked_to_act);
    server.stop();
    b.sees("Waiting for the connection").act(recorded_actions()[1]);
    b.sees("is sent as soon as it can be");
    drop(b);

    // Its first click only brings it up to date.
    other_tab.act(recorded_actions()[2]);
    assert_eq!(other_tab.actions(), recorded_actions()[..2]);
    other_tab.act(recorded_actions()[2]);
    other_tab.go_home();
    server.start();
    run_until(&mut other_tab, &mut a, |a| a.actions() == recorded_actions()[..3]);
    other_tab.lists("their turn").driver.pick("18 Ghosts").pick("Recent games");
    assert_eq!(other_tab.driver.entries().len(), 1);
}

#[test]
fn a_discard_is_not_done_until_the_server_has_it() {
    let mut server = ProxiedServer::new();
    let mut ana = Device::new(Language::English);
    let link = ana.invite("Ana", &server);
    server.stop();
    ana.give("discard").sees("The link works until").go_home().lists("discarding");
    ana.keys(ESCAPE).sees("has yet to confirm").restart().lists("discarding");
    server.start();
    ana.until(|device| device.seat_count() == 0).driver.lacks("Continue").pick("18 Ghosts").lacks("Recent");
    Device::new(Language::English).open(&link).sees("has no such game");
}

#[test]
fn a_game_whose_server_is_gone_for_good_can_be_ended_here() {
    let mut server = ProxiedServer::new();
    let [mut a, _] = Pair::new(&server).devices;
    let mut inviter = Device::new(Language::English);
    inviter.invite("Eva", &server);
    a.act(recorded_actions()[0]);
    server.stop();

    assert!(!a.sees("does not answer").offers("stop-trying"));
    a.give("resign").give("confirm-resign").give("stop-trying").sees("never told").give("cancel");
    a.restart().lists("not yet sent").driver.pick("Continue");
    a.give("stop-trying").give("confirm-stop-trying").restart().driver.lacks("Continue");
    a.driver.pick("18 Ghosts").pick("Recent games").shows("won");
    assert_eq!(a.seat_count(), 0);

    inviter.give("discard").give("stop-trying").sees("will still work").give("confirm-stop-trying");
    inviter.driver.lacks("Continue");
    assert_eq!(inviter.restart().seat_count(), 0);
    inviter.driver.lacks("Continue");
}

#[test]
fn a_tab_on_standby_makes_no_request_and_follows_the_one_that_does() {
    let server = ProxiedServer::new();
    let [mut a, mut b] = Pair::new(&server).devices;
    let mut hidden = b.go_home().second_tab();
    hidden.driver.app.set_standby(true);
    hidden.urls.take();
    a.act(recorded_actions()[0]);
    run_until(&mut a, &mut b, Device::is_called);
    run_until(&mut b, &mut hidden, Device::is_called);
    assert!(b.has_chimed() && !hidden.has_chimed() && hidden.urls.take().is_empty());

    drop(b);
    hidden.driver.app.set_standby(false);
    hidden.driver.pick("Continue");
    hidden.act(recorded_actions()[1]);
    run_until(&mut hidden, &mut a, |a| a.actions().len() == 2);
}

/// The server still counts a stream that was let go, until its next heartbeat.
#[test]
fn a_turn_chimes_for_a_player_who_has_only_just_left() {
    let server = ProxiedServer::new();
    let [mut a, mut b] = Pair::new(&server).devices;
    run_until(&mut b, &mut a, |a| a.says("online"));
    b.go_home().driver.send(Input::FocusLost);
    b.has_chimed();
    a.act(recorded_actions()[0]);
    run_until(&mut a, &mut b, Device::is_called);
    assert!(b.has_chimed());
}

#[test]
fn news_of_another_game_hides_neither_a_turn_nor_a_question() {
    let server = ProxiedServer::new();
    let [mut a, mut b] = Pair::new(&server).devices;
    let links = [(); 2].map(|()| b.go_home().invite("Bia", &server));
    b.go_home().driver.pick("You v");
    let mut guests = [(); 2].map(|()| Device::new(Language::English));

    guests[0].join("Eva", &links[0]);
    run_until(&mut guests[0], &mut b, |b| b.says("Eva"));
    a.act(recorded_actions()[0]);
    run_until(&mut a, &mut b, Device::is_asked_to_act);
    assert!(!b.says("Eva"), "{}", b.driver.text());

    a.give("take-back");
    run_until(&mut a, &mut b, |b| b.offers("allow"));
    b.has_chimed();
    guests[1].join("Ivo", &links[1]);
    guests[1].until(|guest| guest.offers("resign"));
    let has_heard = (0..20_000).any(|_| {
        b.tick();
        b.has_chimed()
    });
    assert!(has_heard);
    assert!(b.says("asks to take back") && b.offers("allow"), "{}", b.driver.text());
}

#[test]
fn a_friend_who_joins_before_the_discard_arrives_has_a_game() {
    let mut server = ProxiedServer::new();
    let mut ana = Device::new(Language::English);
    let link = ana.invite("Ana", &server);
    server.stop();
    ana.sees("Waiting for the connection").give("discard").go_home();
    server.start();
    let mut rui = Device::new(Language::English);
    rui.join("Rui", &link);
    rui.until(|device| device.offers("resign"));
    ana.sees("joined before").lists(" turn").driver.pick("Continue");
    ana.until(|device| device.offers("resign"));
}

#[test]
fn a_discard_that_came_too_late_hides_no_question() {
    let server = ProxiedServer::new();
    // The first turn is drawn by lot.
    let (mut ana, mut rui) = loop {
        let [mut ana, mut rui] = [(); 2].map(|()| Device::new(Language::English));
        rui.join("Rui", &ana.invite("Ana", &server));
        if rui.until(|device| device.offers("resign")).is_asked_to_act() {
            break (ana, rui);
        }
    };
    rui.act(recorded_actions()[0]);
    rui.give("take-back").sees("You have asked");
    ana.give("discard").until(|device| device.offers("allow"));
}

#[test]
fn a_join_that_was_left_halfway_is_finished() {
    let mut server = ProxiedServer::new();
    let mut ana = Device::new(Language::English);
    let link = ana.invite("Ana", &server);
    let mut rui = Device::new(Language::English);
    rui.open(&link).sees("invites you");
    server.stop();
    rui.keys("Rui").give("join").restart();
    server.start();
    run_until(&mut rui, &mut ana, |ana| ana.offers("resign"));
    rui.lists(" turn");
}

#[test]
fn a_turn_comes_to_the_top_with_a_title_a_sound_and_a_notification_if_asked_for() {
    let server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    let [a, b] = &mut pair.devices;
    assert_eq!(a.driver.app.title_notice().as_deref(), Some("Your turn"));
    b.begin_local_game();
    assert!(!b.is_called() && b.driver.entries()[1].ends_with("their turn"));
    b.has_chimed();

    a.act(recorded_actions()[0]);
    run_until(a, b, Device::is_called);
    assert!(b.has_chimed() && b.driver.app.take_notifications().is_empty() && !a.is_called());
    let entries = b.driver.entries();
    assert!(entries[0].starts_with("You v ") && entries[0].ends_with("your turn"), "{entries:?}");
    b.driver.pick("Continue").shows("quick game");
    b.go_home().driver.pick("18 Ghosts").pick("Recent games").shows("your turn").pick("online");

    a.go_home().driver.pick("Settings").pick("Notify me");
    assert!(a.driver.app.take_notices().contains(&Notice::AllowNotifications));
    a.go_home().driver.pick("Continue").send(Input::FocusLost);
    a.has_chimed();
    for &action in &recorded_actions()[1..3] {
        b.act(action);
    }
    run_until(b, a, Device::is_called);
    assert!(a.has_chimed() && !b.has_chimed());
    assert!(a.driver.app.take_notifications()[0].starts_with("It is your turn against"));
}

#[test]
fn a_player_is_online_only_with_the_game_open() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    let [a, b] = &mut pair.devices;
    a.go_home();
    // A stream that has been let go would linger until its next heartbeat.
    server.stop();
    server.start();
    run_until(a, b, |b| b.says("away"));
    a.driver.pick("Continue");
    run_until(a, b, |b| b.says("online"));
}

#[test]
fn many_live_games_share_one_stream_and_none_is_pushed_out() {
    let server = ProxiedServer::new();
    let mut ana = Device::new(Language::English);
    let links: Vec<String> = (0..12).map(|_| ana.go_home().invite("Ana", &server)).collect();
    for _ in 0..11 {
        ana.begin_local_game();
    }
    ana.urls.take();
    ana.restart().driver.pick("All under way 22");
    let mut rui = Device::new(Language::English);
    rui.join("Rui", &links[0]);
    run_until(&mut rui, &mut ana, |ana| ana.driver.entries().iter().any(|entry| entry.contains("You v Rui")));
    let urls = ana.urls.take();
    let names_all = |url: &String| links.iter().all(|link| url.contains(link.rsplit('.').next().unwrap()));
    assert!(!urls.is_empty() && urls.iter().all(names_all), "{urls:?}");
}

#[test]
fn a_rematch_that_is_agreed_after_leaving_is_under_continue() {
    let server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    let [a, b] = &mut pair.devices;
    b.give("resign").give("confirm-resign").give("rematch").sees("You have asked").go_home();
    b.lists("rematch asked").restart();
    a.go_home().lists("rematch?").driver.pick("rematch?");
    a.give("rematch").until(|device| device.offers("resign"));

    b.lists("Continue your turn").until(|device| device.seat_count() == 1).driver.pick("Continue");
    b.act(recorded_actions()[0]);
    run_until(b, a, |a| a.actions().len() == 1);
    b.go_home().driver.pick("18 Ghosts").pick("Recent games");
    assert_eq!(b.driver.entries().len(), 2);
}

#[test]
fn a_finished_games_seat_goes_with_its_save_or_with_the_servers_copy() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.devices[0].give("resign").give("confirm-resign");
    pair.until(|device| device.offers("rematch"));
    let [a, b] = &mut pair.devices;
    a.go_home().driver.close();
    std::fs::remove_dir_all(a.home.path("games")).unwrap();
    assert_eq!(a.restart().seat_count(), 0);

    assert_eq!(b.restart().seat_count(), 1);
    server.restart_with_no_games();
    b.until(|device| device.seat_count() == 0).driver.pick("18 Ghosts").pick("Recent games").shows("won");
    assert!(b.driver.app.wake(b.driver.now).is_none(), "with no seat, it sleeps");
    assert_eq!(std::fs::read_dir(b.home.path("states")).unwrap().count(), 0);
}

#[test]
fn a_game_comes_back_with_the_servers_data() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.play_to(1);
    let data = server.restart_with_no_games();
    let b = &mut pair.devices[1];
    assert!(!b.go_home().lists("not on server").restart().is_called());
    server.restart_with(data);
    b.lists("your turn").driver.pick("Continue");
    pair.play_to(4);
}

#[test]
fn a_seat_that_a_backup_lacks_is_taken_again() {
    let mut server = ProxiedServer::new();
    let mut ana = Device::new(Language::English);
    let link = ana.invite("Ana", &server);
    let backup = server.backup();
    let mut rui = Device::new(Language::English);
    rui.join("Rui", &link);
    rui.until(|device| device.offers("resign")).go_home();
    ana.until(|device| device.offers("resign"));
    server.restart_with(backup);
    ana.sees("Waiting for your friend");
    run_until(&mut rui, &mut ana, |ana| ana.offers("resign"));
}

#[test]
fn the_first_screen_lists_what_is_under_way_in_every_game() {
    let mut device = Device::new(Language::English);
    device.driver.pick("Wumpus").pick("The first mine").keys("d");
    device.go_home().driver.pick("so_long").pick("Campaign").keys("\na");
    device.begin_local_game();
    let entries = device.driver.entries();
    assert_eq!(entries[..4], ["Continue", "1. First Steps", "4x4", "so_long"]);
    device
        .driver
        .pick("First Steps")
        .shows("Moves 1")
        .keys("a")
        .keys(ESCAPE)
        .pick("White v Black")
        .shows("quick game");
}

/// The driver checks that each screen fits.
#[test]
fn every_message_fits_with_the_longest_names_in_both_languages() {
    for language in LANGUAGES {
        let mut server = ProxiedServer::new();
        let mut pair = Pair::named([&"W".repeat(20), &"M".repeat(20)], language, &server);
        pair.play_to(3);
        pair.take_back(Seat::A, "decline");
        let [a, b] = &mut pair.devices;
        b.go_home().invite("M", &server);
        server.stop();
        b.give("discard").give("stop-trying").give("cancel").go_home();
        b.keys(ESCAPE);
        server.restart_with_no_games();
        a.give("play-here");
    }
}
