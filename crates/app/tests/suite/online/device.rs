//! Apps with a network and a home, alone and in pairs.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use masmorra_app::{App, Host};
use masmorra_core::{Game, Seat, Session, Status};
use masmorra_ghosts::{Action, Ghosts};
use masmorra_network::HttpClient;
use masmorra_scene::{Application, Inbox, Input, Item, Key, Language, Network, Request};
use masmorra_storage::Folders;

use crate::driver::{Driver, FakeClipboard, TERMINAL, menu};
use crate::files::{Folder, fixture};
use crate::proxy::ProxiedServer;

/// The app's seconds to each real one, so that its pauses and timeouts pass quickly.
const SPEED: u32 = 20;
const FIXTURE_SERVER: &str = "http://127.0.0.1:1/";
pub(super) const ESCAPE: &str = "\x1b";

pub(super) struct Device {
    pub(super) driver: Driver,
    pub(super) home: Rc<Folder>,
    pub(super) clipboard: FakeClipboard,
    language: Language,
    /// The address of every request that it has made.
    pub(super) urls: Rc<RefCell<Vec<String>>>,
}

struct LoggedNetwork {
    client: HttpClient,
    urls: Rc<RefCell<Vec<String>>>,
}

impl Network for LoggedNetwork {
    fn send(&mut self, request: Request, inbox: Inbox) {
        self.urls.borrow_mut().push(request.url.clone());
        // The fixtures' seats name a server that is not the test's own.
        if !request.url.starts_with(FIXTURE_SERVER) {
            self.client.send(request, inbox);
        }
    }

    fn random_bytes(&mut self) -> [u8; 16] {
        self.client.random_bytes()
    }
}

impl Device {
    pub(super) fn new(language: Language) -> Self {
        Self::at(Rc::new(Folder::new()), language)
    }

    /// Another copy of the program, with the same saves.
    pub(super) fn second_tab(&self) -> Self {
        Self::at(Rc::clone(&self.home), self.language)
    }

    pub(super) fn at(home: Rc<Folder>, language: Language) -> Self {
        let clipboard = FakeClipboard { works: true, ..FakeClipboard::default() };
        let mut device = Self { driver: Driver::menu(), home, clipboard, language, urls: Rc::default() };
        device.restart();
        device
    }

    pub(super) fn host(&self) -> Host {
        Host {
            language: self.language,
            storage: Some(Box::new(Folders::at(&self.home.path("")))),
            clipboard: Some(Box::new(self.clipboard.clone())),
            network: Some(Box::new(LoggedNetwork {
                client: HttpClient::new(|| {}),
                urls: self.urls.clone(),
            })),
            audible: true,
            can_notify: true,
            ..Host::default()
        }
    }

    pub(super) fn restart(&mut self) -> &mut Self {
        self.driver.close();
        self.driver = Driver { app: App::open(menu(), self.host()), now: Duration::ZERO };
        self
    }

    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        self.driver.keys(keys);
        self
    }

    pub(super) fn tick(&mut self) {
        let pause = Duration::from_millis(2);
        std::thread::sleep(pause);
        self.driver.now += SPEED * pause;
        self.driver.app.advance(self.driver.now);
        self.driver.wait(0);
    }

    #[track_caller]
    pub(super) fn until(&mut self, is_reached: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_reached(self) {
            assert!(start.elapsed().as_secs() < 60, "it stays at\n{}", self.driver.text());
            self.tick();
        }
        self
    }

    /// The words may be spread over several lines of the screen.
    pub(super) fn says(&self, words: &str) -> bool {
        let scene = self.driver.app.scene(TERMINAL, self.driver.now);
        let texts =
            scene.active_items().iter().flat_map(Item::texts).chain(&scene.status).chain([&scene.message]);
        texts.into_iter().any(|text| text.spoken().contains(words))
    }

    #[track_caller]
    pub(super) fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|device| device.says(words))
    }

    /// Waits until the list on show has an entry with these words.
    #[track_caller]
    pub(super) fn lists(&mut self, words: &str) -> &mut Self {
        self.until(|device| device.driver.entries().iter().any(|entry| entry.contains(words)))
    }

    /// Goes back to the first screen.
    pub(super) fn go_home(&mut self) -> &mut Self {
        while self.driver.app.scene(TERMINAL, self.driver.now).depth > 0 {
            self.keys(ESCAPE);
        }
        self
    }

    pub(super) fn seat_count(&self) -> usize {
        let seats = std::fs::read_dir(self.home.path("seats")).into_iter().flatten().flatten();
        seats.filter(|file| file.file_name().to_string_lossy().ends_with(".json")).count()
    }

    pub(super) fn offers(&self, name: &str) -> bool {
        self.driver.app.scene(TERMINAL, self.driver.now).commands().iter().any(|command| command.name == name)
    }

    /// Gives a command as soon as it is on offer.
    #[track_caller]
    pub(super) fn give(&mut self, name: &str) -> &mut Self {
        self.until(|device| device.offers(name));
        let commands = self.driver.app.scene(TERMINAL, self.driver.now).commands();
        self.driver.send(Input::Command(commands.into_iter().find(|command| command.name == name).unwrap()));
        self
    }

    pub(super) fn copied_link(&mut self) -> String {
        self.give("copy-link").clipboard.text.borrow().clone()
    }

    pub(super) fn invite(&mut self, name: &str, server: &ProxiedServer) -> String {
        self.ask_to_invite(name, server).copied_link()
    }

    pub(super) fn ask_to_invite(&mut self, name: &str, server: &ProxiedServer) -> &mut Self {
        let online = ["Play online", "Jogar online"][self.language as usize];
        self.driver.pick("18").pick(online).keys("\n").send(Input::Type(name.to_owned())).press(Key::Tab);
        self.driver.send(Input::Type(server.url.clone()));
        self.give("invite")
    }

    pub(super) fn open(&mut self, link: &str) -> &mut Self {
        self.driver.open(link);
        self
    }

    pub(super) fn join(&mut self, name: &str, link: &str) {
        self.open(link).until(|device| device.offers("only-watch")).driver.send(Input::Type(name.to_owned()));
        self.give("join");
    }

    pub(super) fn session(&self) -> Option<Session<Ghosts>> {
        Some(Session::load(&self.driver.app.record()?).unwrap())
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        self.session().map(|session| session.record().actions.clone()).unwrap_or_default()
    }

    pub(super) fn is_asked_to_act(&self) -> bool {
        self.offers("choose") && self.offers("resign")
    }

    #[track_caller]
    pub(super) fn act(&mut self, action: Action) {
        self.until(Self::is_asked_to_act);
        match action {
            Action::Place(room) => {
                self.driver.send(Input::Click(room.pos()));
            }
            Action::Move { from, to } => {
                self.driver.move_ghost(from, to);
            }
            Action::Release(colour) => {
                self.give(&format!("release-{colour}"));
            }
            Action::Pass => unreachable!("the game has no pass"),
        }
    }
}

/// Two devices in a game that has begun, in the order of their seats.
pub(super) struct Pair {
    pub(super) devices: [Device; 2],
    pub(super) link: String,
}

impl Pair {
    pub(super) fn new(server: &ProxiedServer) -> Self {
        Self::named(["Ana", "Rui"], Language::English, server)
    }

    pub(super) fn named(names: [&str; 2], language: Language, server: &ProxiedServer) -> Self {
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
    pub(super) fn until(&mut self, is_reached: impl Fn(&Device) -> bool) {
        let start = Instant::now();
        while !self.devices.iter().all(&is_reached) {
            let screens = || self.devices.each_ref().map(|device| device.driver.text()).join("\n");
            assert!(start.elapsed().as_secs() < 60, "they stay at\n{}", screens());
            self.devices.iter_mut().for_each(Device::tick);
        }
    }

    /// Plays the recorded game on, until both screens show `count` of its actions.
    #[track_caller]
    pub(super) fn play_to(&mut self, count: usize) {
        let actions = recorded_actions();
        for index in self.devices[0].actions().len()..count {
            let Status::ToAct(seat) = self.devices[0].session().unwrap().game().status() else {
                panic!("it is over")
            };
            self.devices[seat as usize].act(actions[index]);
            self.until(|device| device.actions() == actions[..=index]);
        }
    }

    pub(super) fn take_back(&mut self, asker: Seat, answer: &str) {
        self.devices[asker as usize].give("take-back");
        let other = asker.other() as usize;
        while !self.devices[other].offers(answer) {
            self.devices.iter_mut().for_each(Device::tick);
        }
        self.devices[other].give(answer);
    }
}

pub(super) fn recorded_actions() -> Vec<Action> {
    Session::<Ghosts>::load(&fixture("ghosts-v1.record")).unwrap().record().actions.clone()
}
