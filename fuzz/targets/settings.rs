//! What the app finds in its storage: settings, a saved game, a best score, a map, a draft and its details, the daily
//! games, what was seen, and an online game's seat and state.
#![no_main]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use masmorra_app::solong::{self, MapFile};
use masmorra_app::{App, Calendar, Host, Launch, ghosts};
use masmorra_core::text;
use masmorra_fuzz::tour;
use masmorra_scene::Storage;
use masmorra_solong::Dialect;

const SETTINGS: &str = "settings.txt";
const GAME_FILE: &str = "games/000001-ghosts.record";
const SEAT_FILE: &str = "seats/00112233445566778899.json";
const ONLINE_GAME: &str =
    include_str!("../../crates/app/tests/fixtures/home-online-v1/games/000001-ghosts.record");
const SEAT: &str =
    include_str!("../../crates/app/tests/fixtures/home-online-v1/seats/00112233445566778899.json");
const NOW: &str = "2028-01-03T12:00:00Z";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    let holding = |names: &[&str]| {
        Shared(Rc::new(RefCell::new(names.iter().map(|&name| (name.into(), text.to_string())).collect())))
    };

    // Opening the app costs far more than any parser, so each input goes to one place only.
    if text.contains("settings") {
        // `m` switches the sound, which writes the settings.
        let storage = holding(&[SETTINGS]);
        storage.run(Launch::menu(1), "m");
        let written = storage.0.borrow().clone();
        if let Some(aside) = written.get("settings.txt.damaged-1") {
            return assert_eq!(*aside, text, "damaged settings were lost");
        }
        storage.run(Launch::menu(1), "mm");
        assert_eq!(*storage.0.borrow(), written, "written settings read differently");
        return storage.run(Launch::menu(1), ["\n\n", "s\n\n\n", "ss\n\n"][bytes.len() % 3]);
    }

    if text.contains("days") || text.contains("daily") {
        let files = ["daily/days.txt", "daily/solong.record", "daily/ghosts.record", "daily/wumpus.record"];
        return holding(&files).run(Launch::menu(1), "sss\ns\n");
    }
    if text.contains("claims") {
        return holding(&[SEAT_FILE]).with(GAME_FILE, ONLINE_GAME).run(Launch::menu(1), "\nlo");
    }
    if text.contains("is_missing") {
        let storage = holding(&["states/00112233445566778899.json"]);
        return storage.with(SEAT_FILE, SEAT).with(GAME_FILE, ONLINE_GAME).run(Launch::menu(1), "\nlo");
    }
    if text.contains("secrets") {
        return holding(&["seen/ghosts.json"]).run(ghosts::puzzle(Some(0)), "hh");
    }
    if text.contains("file_name") {
        let storage = holding(&["drafts/untitled.json"]).with("drafts/untitled.txt", "#####\n#PCE#\n11111\n");
        return storage.run(solong::editor(MapFile::Untitled, Dialect::default()), " s\n");
    }

    let bests = ["best/level-01.record", "best/endless.record"];
    match bytes.len() % 4 {
        0 => {
            holding(&["drafts/untitled.txt"]).run(solong::editor(MapFile::Untitled, Dialect::default()), "u")
        }
        1 => holding(&[bests[0], bests[1], "maps/a.ber"]).run(Launch::menu(1), "\ns"),
        _ => holding(&[GAME_FILE]).run(Launch::menu(1), "\nd\x1b"),
    }
});

/// Storage that can be looked into after the app has had it.
#[derive(Clone)]
struct Shared(Rc<RefCell<BTreeMap<String, String>>>);

impl Shared {
    fn with(self, name: &str, text: &str) -> Self {
        self.0.borrow_mut().insert(name.into(), text.into());
        self
    }

    fn run(&self, launch: Launch, keys: &str) {
        let host = Host {
            storage: Some(Box::new(self.clone())),
            audible: true,
            calendar: Calendar::new(|| chrono::DateTime::parse_from_rfc3339(NOW).unwrap()),
            ..Host::default()
        };
        let mut app = App::open(launch, host);
        // The first key would only close the alert about a damaged file.
        let is_alerted = self.0.borrow().keys().any(|name| name.contains(".damaged-"));
        tour(&mut app, &format!("{}{keys}", if is_alerted { "\n" } else { "" }));
    }
}

impl Storage for Shared {
    fn list(&mut self, folder: &str) -> Vec<String> {
        self.0.borrow_mut().list(folder)
    }

    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        self.0.borrow_mut().read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.borrow_mut().write(name, text)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.0.borrow_mut().rename(from, to)
    }

    fn remove(&mut self, name: &str) {
        self.0.borrow_mut().remove(name);
    }

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}
