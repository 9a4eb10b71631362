//! Maps from anywhere: playing, mending, keeping, renaming, downloading and deleting them, by taps alone.

use std::rc::Rc;

use masmorra_app::solong::{self, MapFile, Time};
use masmorra_app::{App, Download, Host, Launch, Recording};
use masmorra_core::{Pos, Size, link};
use masmorra_scene::{Application, Button, Content, Input, Item, Key, Language, Scene, Sprite};
use masmorra_solong::Dialect;
use masmorra_storage::Folders;

use crate::driver::{Driver, LANGUAGES, LEVEL_1_KEYS, TERMINAL, menu};
use crate::files::{Folder, HALL, fixture};

pub(crate) const NO_PIECE: &str = "11111\n1P0E1\n11111\n";
const GUARDED: &str = "1111111\n1P0X0C1\n10000E1\n1111111\n";

/// A phone's browser, with its files in this folder.
pub(crate) fn phone_in(language: Language, launch: Launch, home: &Folder) -> Driver {
    let host = Host {
        language,
        storage: Some(Box::new(Folders::at(&home.path("")))),
        can_download: true,
        ..Host::default()
    };
    let mut driver = Driver::launch(menu());
    driver.app = App::open(launch, host);
    driver.app.set_touch(true);
    driver
}

pub(crate) fn phone(home: &Folder) -> Driver {
    phone_in(Language::English, menu(), home)
}

pub(crate) fn my_maps(home: &Folder) -> Driver {
    let mut driver = phone(home);
    driver.pick("so_long").pick("My maps");
    driver
}

pub(crate) fn stored_names(home: &Folder) -> Vec<String> {
    let entries = home.path("maps").read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A file in this folder, as the program around the app lends it.
pub(crate) fn outside(home: &Folder, name: &str, well_named: Option<MapFile>) -> MapFile {
    let [source, target] = [home.path(name), home.path(name)];
    MapFile::Outside {
        name: name.to_owned(),
        read: Rc::new(move || std::fs::read_to_string(&source).ok()?.parse().ok()),
        write: Rc::new(move |text| std::fs::write(&target, text)),
        well_named: well_named.map(Box::new),
    }
}

/// The buttons that a finger can see.
fn visible_buttons(scene: &Scene) -> Vec<Button> {
    let mut buttons = scene.buttons.clone();
    for item in scene.active_items() {
        if let Item::Buttons(more) = item {
            buttons.extend(more.iter().cloned());
        }
    }
    for span in &scene.message.spans {
        if let (Content::Button(label), Some(command)) = (&span.content, span.command) {
            buttons.push(Button::new(command, label.clone()));
        }
    }
    buttons.retain(|button| button.command.name != "choose");
    buttons
}

pub(crate) trait Finger {
    fn drop_file(&mut self, name: &str, text: &str) -> &mut Self;
    /// Taps the visible buttons of these names, one after another.
    fn taps(&mut self, names: &str) -> &mut Self;
    fn types(&mut self, text: &str) -> &mut Self;
    fn paints(&mut self, x: i32, y: i32) -> &mut Self;
    /// The name and the text of the map that the editor downloads.
    fn download(&mut self) -> [String; 2];
    fn button_names(&self) -> Vec<&'static str>;
}

impl Finger for Driver {
    fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        self.app.open_file(name, text.as_bytes(), self.now);
        self.wait(100)
    }

    #[track_caller]
    fn taps(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            let buttons = visible_buttons(&self.app.scene(TERMINAL, self.now));
            let button = buttons.iter().find(|button| button.enabled && button.command.name == name);
            let Some(button) = button else { panic!("no button `{name}` in\n{}", self.text()) };
            self.send(Input::Command(button.command));
        }
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.send(Input::Type(text.to_owned()))
    }

    fn paints(&mut self, x: i32, y: i32) -> &mut Self {
        self.send(Input::Click(Pos::new(x, y)))
    }

    fn download(&mut self) -> [String; 2] {
        let Download { name, text } = self.taps("file download").downloaded();
        [name, text]
    }

    fn button_names(&self) -> Vec<&'static str> {
        self.app.scene(TERMINAL, self.now).buttons.iter().map(|button| button.command.name).collect()
    }
}

#[test]
fn a_stored_game_gives_back_its_maps_name_and_line_endings() {
    let save = "games/000003-5056-solong.record";
    let home = Folder::new().with(save, fixture(&format!("home-notes-v1/{save}")));
    let file = phone(&home).pick("Continue").keys("e").download();
    assert_eq!(file, ["hall.ber", "1111111\r\n1P0C0E1\r\n1111111"]);
}

#[test]
fn a_dropped_map_is_played_edited_kept_renamed_downloaded_and_deleted() {
    let home = Folder::new();
    let mut driver = phone(&home);
    driver.drop_file("hall (v1.2).ber", HALL).shows(" hall (v1.2) ").shows("Par 4");
    assert_eq!(driver.app.share(driver.now).unwrap().file.unwrap().name, "hall (v1.2).ber");
    driver
        .taps("edit")
        .pick("Floor")
        .paints(2, 1)
        .taps("save accept-name")
        .shows("Saved in My maps: hall")
        .close();
    let edited = HALL.replace("PC", "P0");
    assert_eq!(home.read("maps/hall (v1.2).ber"), edited);

    let mut driver = my_maps(&home);
    driver.pick("hall").taps("rename").types("Porão").taps("accept-name download");
    assert_eq!(driver.app.take_downloads(), [Download { name: "Porão.ber".to_owned(), text: edited }]);
    driver.taps("play").shows(" Porão ").taps("edit file delete cancel");
    assert_eq!(stored_names(&home), ["Porão.ber"]);
    driver.paints(3, 1).taps("file delete delete").shows("The map is deleted").lacks("Porão").close();
    assert_eq!(stored_names(&home), [""; 0]);
    assert!(home.path("drafts").read_dir().into_iter().flatten().next().is_none());
}

#[test]
fn a_link_and_a_saved_game_keep_the_maps_name_and_line_endings() {
    let (home, crlf) = (Folder::new(), fixture("crlf-final-newline.ber"));
    let mut driver = phone(&home);
    let link = driver.drop_file("cave.ber", &crlf).keys("d").link();
    driver.close();
    assert_eq!(phone(&home).pick("Continue").taps("edit").download(), ["cave.ber", &crlf]);

    let elsewhere = Folder::new().with("cave.ber", &crlf);
    let of_file = Recording::read_file("cave.ber", &crlf).unwrap().to_string();
    for link in [link, link::encode(&of_file).unwrap()] {
        assert_eq!(phone(&Folder::new()).open(&link).taps("edit").download(), ["cave.ber", &crlf]);
    }
    assert_eq!(phone(&elsewhere).open(HALL).taps("edit").download(), ["map.ber", HALL]);
}

#[test]
fn every_change_keeps_the_line_endings() {
    for (newline, last) in [("\r\n", "\r\n"), ("\r\n", ""), ("\r", "\r"), ("\n", "")] {
        let file = |rows: &[&str]| rows.join(newline) + last;
        let home = Folder::new().with("maps/a.ber", file(&["1111111", "", "1P0c0E1", "1111111"]));
        let mut driver = my_maps(&home);
        driver.pick("a").taps("edit mend").pick("Piece").paints(2, 1).taps("save");
        assert_eq!(home.read("maps/a.ber"), file(&["1111111", "1PCC0E1", "1111111"]));
        driver.taps("tools resize taller done save");
        assert_eq!(home.read("maps/a.ber"), file(&["1111111", "1PCC0E1", "1000001", "1111111"]));
        driver.taps("tools clear save");
        assert_eq!(home.read("maps/a.ber"), file(&["1111111", "1000001", "10PCE01", "1111111"]));
        driver.taps("tools generate save");
        let random = home.read("maps/a.ber");
        assert_eq!(random, file(&random.split_whitespace().collect::<Vec<_>>()));
    }
}

#[test]
fn a_fault_far_down_a_large_map_is_marked_and_in_view() {
    let wall = "1".repeat(300);
    let room = |cells: &str| format!("1{}{cells}1", "0".repeat(298 - cells.len()));
    for (row, at, words) in [
        (String::new(), 0, "A blank line"),
        (room("") + " ", 300, "Space around a row"),
        (room("c"), 298, "A small letter"),
        (room("M"), 298, "\"M\" is no map letter"),
        (room("")[1..].replacen('0', "1", 1), 299, "A row of another length"),
    ] {
        let mut rows = vec![wall.clone(), room("PCE")];
        rows.resize(200, room(""));
        rows.extend([row, wall.clone()]);
        let home = Folder::new();
        let mut driver = phone(&home);
        driver.drop_file("big.ber", &rows.join("\n")).shows(&format!("Line 201, column {}: {words}", at + 1));
        let scene = driver.app.scene(Size::new(10, 10), driver.now);
        let board = scene.board.unwrap();
        assert_eq!((scene.dialog, board.focus.cell), (None, Pos::new(at, 200)));
        assert!(board.highlights.contains(&(Pos::new(at, 200), Sprite::Problem)));
    }
}

#[test]
fn one_step_mends_the_formatting_and_says_what_it_did() {
    let untidy = "\n 1111111\n1pcCCE1\t\n11111\n\n";
    for (language, padded) in LANGUAGES.into_iter().zip(["Padded 1 short row", "1 linha completada"]) {
        let home = Folder::new();
        let mut driver = phone_in(language, menu(), &home);
        assert_eq!(driver.drop_file("hall.ber.txt", untidy).download(), ["hall.ber", untidy]);
        driver.pick("2").taps("mend").shows("Editor: hall.ber*");
        assert!(driver.app.scene(TERMINAL, driver.now).message.spoken().contains(padded));
        assert_eq!(driver.download(), ["hall.ber", HALL]);
        assert_eq!(driver.taps("undo").download(), ["hall.ber", untidy]);
    }
}

#[test]
fn a_wrong_file_name_alone_opens_the_editor() {
    for (name, mended) in
        [("hall.txt", "hall.ber"), ("hall.BER", "hall.ber"), ("hall", "hall.ber"), (".ber", "map.ber")]
    {
        let home = Folder::new();
        let mut driver = phone(&home);
        driver.drop_file(name, HALL).shows("doesn't end in .ber").taps("try").shows("Moves 0").taps("leave");
        driver.taps("mend").shows(&format!("Editor: {mended}")).shows("A valid map");
    }
}

#[test]
fn unknown_letters_are_painted_over_one_kind_at_a_time() {
    let home = Folder::new();
    let mut driver = phone(&home);
    driver
        .drop_file("a.ber", &fixture("hash-walls.ber"))
        .shows("paint every \"#\" as Wall")
        .taps("paint-every");
    driver.pick("Floor").shows("paint every \" \" as Floor").taps("paint-every").shows("A valid map");
    assert_eq!(driver.download(), ["a.ber", "11111111\n1P0C00E1\n11111111\n"]);
}

#[test]
fn an_invalid_map_is_saved_as_it_is_after_a_warning() {
    for text in [NO_PIECE, "11111\r\n1PCE1 \n\n111", "111111\n1PCMé1\n111111\n"] {
        let home = Folder::new();
        let mut driver = phone(&home);
        driver.drop_file("bad.ber", text).taps("save").shows("Save a map that has problems?").taps("cancel");
        assert_eq!(home.read("maps/bad.ber"), "");
        driver.taps("save save-anyway accept-name").close();
        assert_eq!(home.read("maps/bad.ber"), text);
        assert_eq!(my_maps(&home).pick("bad").taps("edit").download(), ["bad.ber", text]);
    }
}

#[test]
fn the_border_opens_only_to_a_second_tap() {
    let home = Folder::new();
    let mut driver = phone(&home);
    driver.drop_file("a.ber", HALL).taps("edit").pick("Floor");
    driver.paints(2, 1).send(Input::Drag(Pos::new(2, 0))).paints(3, 0).shows("Paint there again");
    assert_eq!(driver.download()[1], "1111111\n1P0CCE1\n1111111\n");
    assert_eq!(driver.paints(3, 0).paints(3, 0).download()[1], "1110111\n1P0CCE1\n1111111\n");
}

#[test]
fn replacing_replaces_whatever_the_letter_case() {
    let home = Folder::new().with("maps/Porão.ber", NO_PIECE).with("maps/other.ber", GUARDED);
    let mut driver = phone(&home);
    driver.drop_file("PORÃO.ber", HALL).taps("edit save accept-name").shows("You already have Porão.ber");
    driver.taps("cancel");
    assert_eq!(home.read("maps/Porão.ber"), NO_PIECE);
    driver.taps("accept-name replace");
    assert_eq!(stored_names(&home), ["PORÃO.ber", "other.ber"]);
    assert_eq!(home.read("maps/PORÃO.ber"), HALL);

    driver.taps("file rename").types("porão").taps("accept-name");
    assert_eq!(stored_names(&home), ["other.ber", "porão.ber"]);
    driver.taps("file rename").types("Other").taps("accept-name replace");
    assert_eq!(stored_names(&home), ["Other.ber"]);
    assert_eq!(home.read("maps/Other.ber"), HALL);
}

#[test]
fn renaming_takes_unsaved_changes_along_without_saving_them() {
    let home = Folder::new().with("maps/first.ber", HALL);
    let mut driver = my_maps(&home);
    driver.pick("first").taps("edit").pick("Floor").paints(2, 1).taps("leave");
    driver.pick("first").taps("rename").types("second").taps("accept-name edit");
    assert_eq!(driver.download(), ["second.ber", &HALL.replace("PC", "P0")]);
    assert_eq!(home.read("maps/second.ber"), HALL);
}

#[test]
fn a_mended_name_sends_an_outside_map_to_its_new_file() {
    let home = Folder::new().with("a.txt", HALL);
    let file = outside(&home, "a.txt", Some(outside(&home, "a.ber", None)));
    phone_in(Language::English, solong::editor(file, Dialect::default()), &home)
        .taps("mend save file save-as accept-name");
    assert_eq!(["a.txt", "a.ber", "maps/a.ber"].map(|name| home.read(name)), [HALL; 3]);
}

#[test]
fn every_dialog_fits_with_the_longest_name_in_both_languages() {
    let name = "語".repeat(80);
    for language in LANGUAGES {
        let home = Folder::new().with(&format!("maps/{name}.ber"), "111\n1M \n\n1");
        let mut driver = phone_in(language, menu(), &home);
        driver.pick("so_long").pick(if language == Language::English { "My maps" } else { "Meus mapas" });
        driver
            .pick("語")
            .taps("help")
            .keys("\x1b")
            .taps("download download-anyway delete cancel rename accept-name edit");
        driver
            .taps("help")
            .keys("\n\x1b")
            .taps("tools next-problem save save-anyway file save-as save-anyway");
        driver.types(&"W".repeat(99)).taps("accept-name");
        driver.drop_file(&format!("{}.ber", "w".repeat(38)), GUARDED).keys("du");
        driver.taps("edit save accept-name replace").shows("www.ber");
    }
}

#[test]
fn no_button_moves_during_play() {
    let home = Folder::new();
    let mut driver = phone(&home);
    let at_start = driver.drop_file("a.ber", GUARDED).button_names();
    assert_eq!(at_start, ["wait", "pause", "undo", "redo", "restart", "edit", "help", "leave"]);
    assert_eq!(driver.keys("s").button_names(), at_start);
    for name in ["wait", "pause", "undo", "redo"] {
        assert_eq!(driver.taps(name).button_names(), at_start);
    }
    assert_eq!(driver.keys("rdddd").shows("caught you").button_names(), at_start);
}

#[test]
fn late_waits_never_skip_the_result() {
    let hit = solong::map(GUARDED.parse().unwrap(), "", "", Time::TurnBased);
    let won = solong::campaign(0, Time::TurnBased);
    for (launch, keys, result) in
        [(hit, "dddd", "So long, hero"), (won, LEVEL_1_KEYS, "The triforce is yours")]
    {
        let mut driver = Driver::launch(launch);
        driver.keys(keys);
        for _ in 0..5 {
            driver.keys(" ").wait(500).paints(1, 1).wait(500).keys("d").wait(500).lacks(result);
        }
        driver.wait(500).shows(result).keys(" .").wait(2000).shows(result);
    }
    let mut assignment = Driver::launch(solong::assignment(HALL.parse().unwrap(), Rc::new(|_| {})));
    assert!(!assignment.keys("dddd .").wait(1000).shows("The triforce is yours").app.is_done());
}

#[test]
fn a_par_that_is_not_proved_says_so() {
    // Too many pieces for branch and cut, in a hall that is too wide for anything else.
    let row = |y: usize| {
        (0..98).map(|x| if (x * x + 7 * y * y + x * y) % 11 < 3 { 'C' } else { '0' }).collect::<String>()
    };
    let rows: Vec<String> = (0..98).map(|y| format!("1{}1\n", row(y))).collect();
    let wall = "1".repeat(100);
    let map = format!("{wall}\n1PE{}1\n{}{wall}\n", "0".repeat(96), rows.concat());
    phone(&Folder::new()).drop_file("hall.ber", &map).shows("or less");
}

/// The editor on a file in other letters, which it saves in `home`.
pub(crate) fn editor_with_letters(letters: &str, text: &str, home: &Folder) -> Driver {
    std::fs::write(home.path("theirs.ber"), text).unwrap();
    let file = outside(home, "theirs.ber", None);
    let dialect = Dialect { letters: letters.parse().unwrap(), ..Dialect::default() };
    phone_in(Language::English, solong::editor(file, dialect), home)
}

#[test]
fn the_editor_paints_in_the_letters_of_the_file() {
    let home = Folder::new();
    let mut editor =
        editor_with_letters("T=0,#=1, =0,@=P,M=X", "#######\n#@ C E#\n#   T #\n#######\n", &home);
    editor.shows("A valid map").paints(5, 2).keys("4").paints(3, 2).keys("5").paints(1, 2).taps("save");
    assert_eq!(home.read("theirs.ber"), "#######\n#  C E#\n#@ MT##\n#######\n");

    editor.keys("f").taps("save-as").types("ours").press(Key::Enter);
    assert_eq!(home.read("maps/ours.ber"), "1111111\n100C0E1\n1P0X011\n1111111\n");
    editor.keys("n").taps("save");
    assert_eq!(home.read("theirs.ber"), "#######\n#     #\n# @CE #\n#######\n");
}

#[test]
fn a_tile_with_no_letter_cannot_be_painted() {
    let home = Folder::new();
    editor_with_letters("X=1", "XXXXX\nXPCEX\nXXXXX\n", &home).keys("4").shows("no letter for that");
}

#[test]
fn enlarging_a_map_erases_nothing() {
    let open_below = fixture("no-bottom-wall.ber");
    for (text, steps, enlarged, is_valid) in [
        (&*open_below, "taller", "11111111\n1P0C0E01\n10111101\n1C01C001\n11111111\n", false),
        (&*open_below, "wider", "111111111\n1P0C0E001\n101111001\n1C01C0011\n", false),
        (&*open_below, "wider narrower", &*open_below, false),
        ("1111\n1PCE\n1111\n", "wider", "11111\n1PCE1\n11111\n", true),
        ("11E1\nCP01\n1111\n", "wider taller", "11E11\nCP001\n10001\n11111\n", false),
    ] {
        let home = Folder::new();
        let mut driver = phone(&home);
        driver.drop_file("a.ber", text).taps("tools resize").taps(steps).taps("done");
        assert_eq!(driver.text().contains("A valid map"), is_valid, "{}", driver.text());
        assert_eq!(driver.download()[1], enlarged);
    }
}

#[test]
fn dragging_the_start_or_the_door_moves_it_and_leaves_its_path() {
    let map = "11111111\n1PC1C001\n1E1C1001\n11111111\n";
    let home = Folder::new();
    let mut driver = phone(&home);
    driver.drop_file("a.ber", map).pick("Start").paints(1, 1);
    driver
        .send(Input::Drag(Pos::new(2, 1)))
        .send(Input::Drag(Pos::new(5, 1)))
        .send(Input::Drag(Pos::new(5, 0)));
    assert_eq!(driver.download()[1], "11111111\n10C1CP01\n1E1C1001\n11111111\n");
    assert_eq!(driver.taps("undo").download()[1], map);
    driver.send(Input::Hover(Pos::new(1, 2))).keys("6p>>>>\n");
    assert_eq!(driver.download()[1], "11111111\n1PC1C001\n101C1E01\n11111111\n");
}

#[test]
fn a_name_that_is_typed_with_its_extension_gets_no_second_one() {
    for typed in ["name.ber", "name.BER", "name .ber ", "name.ber.ber"] {
        let home = Folder::new().with("maps/old.ber", HALL);
        let mut driver = phone(&home);
        driver.open(HALL).taps("edit save").types(typed).taps("accept-name").shows("Editor: name.ber");
        assert_eq!(stored_names(&home), ["name.ber", "old.ber"]);
        my_maps(&home)
            .pick("old")
            .taps("rename")
            .types(typed)
            .taps("accept-name")
            .shows("already have name.ber");
    }
}
