//! Online play, from the screens to a real server.

use std::time::{Duration, Instant};

use masmorra_app::{App, Host, Recording};
use masmorra_core::{Game, Pos, Seat, Session, Status};
use masmorra_ghosts::{Action, Ghosts};
use masmorra_network::HttpClient;
use masmorra_scene::{Application, Input, Item, Key, Language};
use masmorra_storage::Folders;

use crate::driver::{Driver, FakeClipboard, LANGUAGES, TERMINAL, menu};
use crate::files::{Folder, fixture};
use crate::proxy::ProxiedServer;

/// The app's seconds to each real one, so that its pauses and timeouts pass quickly.
const SPEED: u32 = 20;
const ESCAPE: &str = "\x1b";

struct Device {
    driver: Driver,
    home: Folder,
    clipboard: FakeClipboard,
    language: Language,
}

impl Device {
    fn new(language: Language) -> Self {
        let clipboard = FakeClipboard { works: true, ..FakeClipboard::default() };
        let mut device = Self { driver: Driver::menu(), home: Folder::new(), clipboard, language };
        device.restart();
        device
    }

    fn host(&self) -> Host {
        Host {
            language: self.language,
            storage: Some(Box::new(Folders::at(&self.home.path("")))),
            clipboard: Some(Box::new(self.clipboard.clone())),
            network: Some(Box::new(HttpClient::new(|| {}))),
            ..Host::default()
        }
    }

    fn restart(&mut self) -> &mut Self {
        self.driver.close();
        self.driver = Driver { app: App::open(menu(), self.host()), now: Duration::ZERO };
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.driver.keys(keys);
        self
    }

    fn tick(&mut self) {
        let pause = Duration::from_millis(2);
        std::thread::sleep(pause);
        self.driver.now += SPEED * pause;
        self.driver.app.advance(self.driver.now);
        self.driver.wait(0);
    }

    #[track_caller]
    fn until(&mut self, is_reached: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_reached(self) {
            assert!(start.elapsed().as_secs() < 60, "it stays at\n{}", self.driver.text());
            self.tick();
        }
        self
    }

    /// The words may be spread over several lines of the screen.
    fn says(&self, words: &str) -> bool {
        let scene = self.driver.app.scene(TERMINAL, self.driver.now);
        let texts =
            scene.active_items().iter().flat_map(Item::texts).chain(&scene.status).chain([&scene.message]);
        texts.into_iter().any(|text| text.spoken().contains(words))
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|device| device.says(words))
    }

    fn offers(&self, name: &str) -> bool {
        self.driver.app.scene(TERMINAL, self.driver.now).commands().iter().any(|command| command.name == name)
    }

    /// Gives a command as soon as it is on offer.
    #[track_caller]
    fn give(&mut self, name: &str) -> &mut Self {
        self.until(|device| device.offers(name));
        let commands = self.driver.app.scene(TERMINAL, self.driver.now).commands();
        self.driver.send(Input::Command(commands.into_iter().find(|command| command.name == name).unwrap()));
        self
    }

    fn copied_link(&mut self) -> String {
        self.give("copy-link").clipboard.text.borrow().clone()
    }

    fn invite(&mut self, name: &str, server: &ProxiedServer) -> String {
        let online = ["Play online", "Jogar online"][self.language as usize];
        self.driver.pick("18").pick(online).keys("\n").keys(name).press(Key::Tab);
        self.driver.send(Input::Type(server.url.clone()));
        self.give("invite").copied_link()
    }

    fn open(&mut self, link: &str) -> &mut Self {
        self.driver.open(link);
        self
    }

    fn join(&mut self, name: &str, link: &str) {
        self.open(link).until(|device| device.offers("only-watch")).keys(name).give("join");
    }

    fn session(&self) -> Option<Session<Ghosts>> {
        Some(Session::load(&self.driver.app.record()?).unwrap())
    }

    fn actions(&self) -> Vec<Action> {
        self.session().map(|session| session.record().actions.clone()).unwrap_or_default()
    }

    fn is_asked_to_act(&self) -> bool {
        self.offers("choose") && self.offers("resign")
    }

    #[track_caller]
    fn act(&mut self, action: Action) {
        self.until(Self::is_asked_to_act);
        let rooms = match action {
            Action::Place(room) => vec![room],
            Action::Move { from, to } => vec![from, to],
            Action::Release(colour) => {
                self.give(&format!("release-{colour}"));
                return;
            }
            Action::Pass => unreachable!("the game has no pass"),
        };
        for room in rooms {
            self.driver.send(Input::Click(room.pos()));
        }
    }
}

/// Two devices in a game that has begun, in the order of their seats.
struct Pair {
    devices: [Device; 2],
    link: String,
}

impl Pair {
    fn new(server: &ProxiedServer) -> Self {
        Self::named(["Ana", "Rui"], Language::English, server)
    }

    fn named(names: [&str; 2], language: Language, server: &ProxiedServer) -> Self {
        let mut devices = [Device::new(language), Device::new(language)];
        let link = devices[0].invite(names[0], server);
        devices[1].join(names[1], &link);
        let mut pair = Self { devices, link };
        pair.until(|device| device.offers("resign"));
        if pair.devices[1].is_asked_to_act() {
            pair.devices.reverse();
        }
        pair
    }

    #[track_caller]
    fn until(&mut self, is_reached: impl Fn(&Device) -> bool) {
        let start = Instant::now();
        while !self.devices.iter().all(&is_reached) {
            let screens = || self.devices.each_ref().map(|device| device.driver.text()).join("\n");
            assert!(start.elapsed().as_secs() < 60, "they stay at\n{}", screens());
            self.devices.iter_mut().for_each(Device::tick);
        }
    }

    /// Plays the recorded game on, until both screens show `count` of its actions.
    #[track_caller]
    fn play_to(&mut self, count: usize) {
        let actions = recorded_actions();
        for index in self.devices[0].actions().len()..count {
            let Status::ToAct(seat) = self.devices[0].session().unwrap().game().status() else {
                panic!("it is over")
            };
            self.devices[seat as usize].act(actions[index]);
            self.until(|device| device.actions() == actions[..=index]);
        }
    }

    fn take_back(&mut self, asker: Seat, answer: &str) {
        self.devices[asker as usize].give("take-back");
        let other = asker.other() as usize;
        while !self.devices[other].offers(answer) {
            self.devices.iter_mut().for_each(Device::tick);
        }
        self.devices[other].give(answer);
    }
}

fn recorded_actions() -> Vec<Action> {
    Session::<Ghosts>::load(&fixture("ghosts-v1.record")).unwrap().record().actions.clone()
}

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
    assert_eq!(ana.driver.entries().len(), 2, "the game, and Back");

    ana.driver.pick("online");
    let mut rui = Device::new(Language::English);
    rui.open(&link).sees("invites you");
    ana.give("discard").until(|device| !device.offers("discard")).restart().driver.lacks("Continue");
    rui.give("join").sees("has no such game");
}

#[test]
fn an_invitation_is_discarded_even_with_no_server() {
    let mut server = ProxiedServer::new();
    let mut ana = Device::new(Language::English);
    ana.invite("Ana", &server);
    server.stop();
    ana.give("discard").until(|device| !device.offers("discard")).restart().driver.lacks("Continue");
}

#[test]
fn a_game_that_the_server_has_lost_is_kept_here() {
    let mut server = ProxiedServer::new();
    let mut pair = Pair::new(&server);
    pair.play_to(5);
    server.restart_with_no_games();
    let a = &mut pair.devices[0];
    a.sees("no longer has this game").restart().driver.pick("Continue");
    assert!(a.actions().len() == 5 && a.offers("hint"));
    Device::new(Language::English).open(&pair.link).sees("has no such game");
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

#[test]
fn a_saved_seat_of_version_1_opens() {
    let mut device = Device::new(Language::English);
    for name in ["games/000001-ghosts.record", "seats/00112233445566778899.json"] {
        device.home = device.home.with(name, fixture(&format!("home-online-v1/{name}")));
    }
    let mut host = device.host();
    host.network = None;
    device.driver.app = App::open(menu(), host);
    device.driver.pick("Continue");
    device.sees("is sent as soon as it can be").driver.shows("João (you)");
    assert_eq!(device.actions().len(), 2);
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
        a.give("resign")
            .give("confirm-resign")
            .until(|device| device.says("servidor") || device.says("server"));
        server.start();
        pair.until(|device| device.offers("rematch"));
        pair.devices[0].give("rematch");
        pair.until(|device| device.says("revanche") || device.says("rematch"));
        server.restart_with_no_games();
        pair.until(|device| device.driver.app.reload_link().is_none());
    }
}
