//! What outlasts a run: games, settings and scores, also when files are damaged or cannot be written.

use std::io;

use masmorra_scene::{Language, Sound, Storage};
use masmorra_storage::Folders;

use crate::driver::{Driver, LEVEL_1_KEYS, ghosts_keys, menu};
use crate::files::{Folder, fixture};

pub(crate) fn games(home: &Folder) -> Vec<String> {
    let mut names = Folders::at(&home.path("")).list("games");
    names.sort();
    names
}

#[test]
fn each_game_continues_in_the_next_run() {
    let home = Folder::new();
    Driver::at_home(&home).pick("so_long").pick("Campaign").pick("Look Both").keys("ww").wait(200).close();
    Driver::at_home(&home)
        .pick("Continue")
        .shows("4. Look Both Ways")
        .shows("Moves 1")
        .shows("Paused")
        .close();

    let mut driver = Driver::at_home(&home);
    driver
        .pick("18 Ghosts")
        .pick("Two players")
        .keys("\x1bInês\n>>\n ")
        .wait(3000)
        .shows("Inês to act")
        .close();
    let mut driver = Driver::at_home(&home);
    driver.shows("Go on with 18 Ghosts: Inês v Computer 2").pick("Continue").keys("aa ww ss ss ").wait(3000);
    driver.shows("Inês to act").close();

    Driver::at_home(&home).pick("Wumpus").pick("The first mine").keys("dxd\n").close();
    Driver::at_home(&home)
        .pick("Continue")
        .shows("Here, in b1")
        .keys("d")
        .shows("You flagged that cell")
        .close();
    Driver::at_home(&home).pick("so_long").pick("Continue").shows("Moves 1").close();
    assert_eq!(games(&home).len(), 3);
}

#[test]
fn a_finished_game_is_kept_to_be_stepped_through() {
    let mut driver = Driver::menu();
    driver.pick("18 Ghosts").pick("Two players").keys("\x1bAna\nRui\n").keys(&ghosts_keys()).keys("\x1b");
    driver
        .lacks("Continue")
        .pick("Recent games")
        .pick("Ana v Rui")
        .keys(">>>")
        .shows("Paused")
        .shows("Ana to act");
    driver.keys("e").shows("Ana wins!").keys("<").lacks("Ana wins!");
}

#[test]
fn only_the_last_ten_games_of_a_kind_are_kept_and_retries_take_no_room() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver
        .pick("so_long")
        .pick("Campaign")
        .pick("First Steps")
        .keys(&"ar".repeat(20))
        .keys("a\x1b\x1b\x1b")
        .pick("Wumpus");
    for _ in 0..15 {
        driver.pick("The first mine").keys("d\x1b");
    }
    driver.close();
    assert_eq!(games(&home).len(), 11);
    assert_eq!(games(&home)[..2], ["000001-solong.record", "000007-wumpus.record"]);
}

#[test]
fn two_copies_that_continue_one_game_both_keep_theirs() {
    let home = Folder::new();
    Driver::at_home(&home).pick("Wumpus").pick("The first mine").keys("s").close();
    let [mut one, mut other] = [Driver::at_home(&home), Driver::at_home(&home)];
    one.pick("Continue");
    other.pick("Continue");
    one.keys("w").close();
    other.keys("d").close();
    let records: Vec<_> = games(&home).iter().map(|name| home.read(&format!("games/{name}"))).collect();
    assert!(records[0].contains("down up\n") && records[1].contains("down right\n"), "{records:?}");
}

#[test]
fn settings_take_effect_at_once_and_last() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver
        .pick("Settings")
        .pick("Animation")
        .pick("Sound")
        .pick("Language")
        .keys(">")
        .shows("Ajustes")
        .close();
    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").pick("Campanha").pick("Primeiros").keys("a").wait(600).keys("a");
    assert_eq!(driver.app.take_cues(), []);
    let board = driver.scene(masmorra_canvas::PICTURE_SIZE).board;
    assert_eq!(board, driver.wait(5000).scene(masmorra_canvas::PICTURE_SIZE).board);

    driver.keys("m").shows("Som ligado").app.take_cues();
    let heard: Vec<_> = driver.keys("w").app.take_cues().iter().map(|cue| cue.sound).collect();
    assert_eq!(heard, [Sound::Step, Sound::Piece]);
}

#[test]
fn version_1_settings_open_however_they_were_saved() {
    let text = fixture("settings-v1.txt");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let loose =
        format!("\n{}", text.replace('\n', " \r\n\r\n\t").replace("sound off", "Sound  OFF")).into_bytes();
    for bytes in [text.clone().into_bytes(), utf16, loose] {
        let home = Folder::new().with("settings.txt", bytes);
        let mut driver = Driver::at_home(&home);
        driver.shows("Escolha um jogo").lacks("settings.txt");
        driver.pick("Wumpus").shows("[8]").shows("[muitos]").shows("[às vezes]").keys("\x1b");
        let settings = driver.pick("Ajustes").entries();
        assert_eq!(settings[1..5], ["Som não", "Música sim", "Animação não", "Tempo por turnos"]);
        driver
            .keys("\x1b")
            .pick("18 Fant")
            .pick("Dois jogadores")
            .shows("Inês Brandão")
            .shows("nível 3")
            .close();
    }
    let home = Folder::new().with("settings.txt", &text);
    Driver::at_home(&home).keys("mm").close();
    assert_eq!(home.read("settings.txt"), text);
}

#[test]
fn an_odd_line_costs_no_other_setting_and_stays_in_the_file() {
    let text = fixture("settings-extra-key.txt");
    let home = Folder::new().with("settings.txt", &text);
    Driver::at_home(&home)
        .shows("Escolha um jogo")
        .shows("linha 4 de settings.txt")
        .shows("`volume`")
        .keys("m")
        .close();
    assert_eq!(home.read("settings.txt"), text.replace("sound off", "sound on"));

    let home = Folder::new()
        .with("settings.txt", "masmorra settings 1\nsound = loud\ntime = turn-based\n語 \x1b[2J\0\n");
    let mut driver = Driver::at_home(&home);
    driver.shows("settings.txt, line 2, is ignored: it is `off` or `on`, not `loud`. And 1 more.");
    driver.pick("so_long").lacks("settings.txt").shows("turn by turn").close();
}

#[test]
fn a_file_from_a_newer_release_is_named_and_left_in_place() {
    let future = fixture("future-rules.record");
    let best = fixture("solong-v1.record").replace("record 1", "record 2");
    for (name, text) in [
        ("games/000001-ghosts.record", future.as_str()),
        ("best/level-01.record", best.as_str()),
        ("settings.txt", "masmorra settings 2\nsound 11\n"),
    ] {
        let home = Folder::new().with(name, text);
        let mut driver = Driver::at_home(&home);
        let at_start = driver.text();
        let said = at_start + &driver.pick("so_long").text();
        assert!(said.contains(&format!("{name} is from a newer masmorra")), "{said}");
        driver
            .keys("m")
            .pick("Campaign")
            .pick("First Steps")
            .keys(LEVEL_1_KEYS)
            .keys("\x1b\x1b\x1b")
            .pick("18 Ghosts");
        driver.set("Game", "quick").pick("Two players").keys("\x1bA\nB\n \x1b");
        for _ in 0..12 {
            driver.set("Game", "quick").pick("Two players").keys("\n\n \x1b");
        }
        driver.close();
        assert_eq!(home.read(name), text);
    }
}

#[test]
fn a_whole_record_with_an_unknown_choice_stays_and_no_best_is_announced_over_it() {
    let (name, text) =
        ("best/level-01.record", fixture("solong-v1.record").replace("setup\n", "setup\nfog on\n"));
    let home = Folder::new().with(name, &text);
    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").shows("or from a newer masmorra").pick("Campaign").pick("First Steps");
    driver.keys(LEVEL_1_KEYS).wait(1000).shows("Gold").lacks("new best").close();
    assert_eq!(home.read(name), text);
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let cut_short = &fixture("wumpus-v1.record")[..70];
    for (name, text) in [
        ("settings.txt", "\0\0\0"),
        ("games/000001-wumpus.record", cut_short),
        ("best/level-01.record", "\0\0\0"),
    ] {
        let home = Folder::new().with(name, text).with(&format!("{name}.damaged-1"), "from before");
        let mut driver = Driver::at_home(&home);
        if name.starts_with("best") {
            driver.pick("so_long");
        }
        driver.shows("This file is damaged, at line").shows(".damaged-2").keys("\nm<");
        driver.pick("so_long").pick("Campaign").pick("First Steps").keys(LEVEL_1_KEYS).close();
        assert_eq!(home.read(&format!("{name}.damaged-1")), "from before");
        assert_eq!(home.read(&format!("{name}.damaged-2")), text);
    }
}

/// Folders on a disk that has no room for anything new.
struct Full(Folders);

impl Storage for Full {
    fn list(&mut self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }

    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        self.0.read(name)
    }

    fn write(&mut self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    fn place(&self, name: &str) -> String {
        self.0.place(name)
    }
}

#[test]
fn a_full_disk_is_reported_once_and_loses_no_earlier_game() {
    let record = fixture("wumpus-v1.record");
    let home = (1..=10)
        .fold(Folder::new(), |home, number| home.with(&format!("games/{number:06}-wumpus.record"), &record));
    let before = games(&home);
    let mut driver =
        Driver::hosted(menu(), Language::English, Some(Box::new(Full(Folders::at(&home.path(""))))));
    driver
        .pick("Wumpus")
        .pick("The first mine")
        .keys("d")
        .shows("Could not save: there is no space left")
        .keys("\n\x1b");
    for _ in 0..12 {
        driver.pick("The first mine").keys("s\x1b");
    }
    driver.pick("Continue").shows("Here, in a2").close();
    assert_eq!(games(&home), before);
}

#[test]
fn a_record_of_any_game_can_be_played_on() {
    for (name, words) in [("solong", "Moves "), ("ghosts", "to act"), ("wumpus", "Actions 3")] {
        let recording = masmorra_app::Recording::load(&fixture(&format!("{name}-v1.record"))).unwrap();
        Driver::launch(recording.at(3).open()).shows(words);
    }
}

/// A copy of a folder of fixtures.
pub(crate) fn stored_home(name: &str) -> Folder {
    let stored = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let files = walkdir::WalkDir::new(&stored)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    files.fold(Folder::new(), |home, file| {
        home.with(
            file.path().strip_prefix(&stored).unwrap().to_str().unwrap(),
            std::fs::read(file.path()).unwrap(),
        )
    })
}

#[test]
fn a_version_1_home_opens_whole() {
    let home = stored_home("home-v1");
    let mut driver = Driver::at_home(&home);
    driver.pick("Continue").shows("Seed 3001").shows("Undos 1").shows("P?").keys("\x1b");
    driver.pick("Wumpus").keys("s").shows("[4]").shows("Your best: ").keys("\x1b");
    driver
        .pick("18 Ghosts")
        .pick("Continue")
        .shows("quick")
        .shows("Inês to act")
        .shows("Computer 2")
        .keys("\x1b\x1b");
    driver
        .pick("so_long")
        .shows("turn by turn")
        .pick("Continue")
        .shows("Endless: level 2")
        .shows("Space wait")
        .keys("\x1b");
    driver.pick("Campaign").keys("a").shows("Best 14, with").keys("\x1b");
    driver
        .pick("My maps")
        .pick("cellar")
        .wait(100)
        .shows("Par 11")
        .keys("\x1be")
        .shows("as you left it")
        .close();
}

#[test]
fn a_game_that_is_too_large_to_save_says_so_and_asks_before_it_is_left() {
    let wall = "1".repeat(300);
    let row = format!("1{}1\n", "0".repeat(298));
    let map = format!("{wall}\n1P{}CE1\n{}{wall}\n", "0".repeat(295), row.repeat(297));
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.open(&map).wait(1000).shows("too large to be saved");
    driver.keys("d").wait(1000).lacks("too large");
    driver.keys("\x1b").shows("too large to be saved").keys("\x1b").shows("Moves 1");
    driver.keys("\x1b\n").lacks("Moves 1").close();
    assert_eq!(games(&home), [""; 0]);
}

#[test]
fn a_stored_game_that_was_only_opened_continues() {
    let save = "games/000004-50ca-ghosts.record";
    let home = Folder::new().with(save, fixture(&format!("home-notes-v1/{save}")));
    let mut driver = Driver::at_home(&home);
    assert!(driver.pick("Continue").app.record().unwrap().contains("\n@a1 @b1\n"));
}
