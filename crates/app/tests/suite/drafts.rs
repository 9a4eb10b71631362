//! A map is what was last drawn: it opens as it was left, and whatever was changed is in My maps.

use masmorra_app::solong;
use masmorra_scene::{Input, Language};
use masmorra_solong::Dialect;

use crate::driver::{Driver, LANGUAGES, menu};
use crate::files::{Folder, HALL, fixture};
use crate::maps::{Finger, NO_PIECE, editor_with_letters, my_maps, outside, phone, phone_in, stored_names};
use crate::saves::stored_home;

/// `HALL` without its first piece, its second, and both.
const FIRST_GONE: &str = "1111111\n1P0CCE1\n1111111\n";
const SECOND_GONE: &str = "1111111\n1PC0CE1\n1111111\n";
const BOTH_GONE: &str = "1111111\n1P00CE1\n1111111\n";

fn with_hall() -> Folder {
    Folder::new().with("maps/hall.ber", HALL)
}

/// The editor on the stored hall, with the floor's brush.
fn editing_hall(home: &Folder) -> Driver {
    let mut driver = my_maps(home);
    driver.pick("hall").taps("edit").pick("Floor");
    driver
}

fn editing_outside(home: &Folder) -> Driver {
    let editor = solong::editor(outside(home, "hall.ber", None), Dialect::default());
    let mut driver = phone_in(Language::English, editor, home);
    driver.pick("Floor");
    driver
}

/// Each map in My maps, by its label and the text that it downloads as.
#[track_caller]
fn assert_listed(home: &Folder, expected: &[(&str, &str)]) {
    let mut driver = my_maps(home);
    let entries = driver.listed();
    let mut listed = Vec::new();
    for (index, entry) in entries.into_iter().enumerate() {
        listed.push((entry.label, driver.send(Input::Choose(index)).taps("download").downloaded().text));
        driver.taps("leave");
    }
    listed.sort();
    assert_eq!(Vec::from_iter(listed.iter().map(|(label, text)| (label.as_str(), text.as_str()))), expected);
}

#[test]
fn a_saved_map_opens_as_it_was_left() {
    let home = with_hall();
    editing_hall(&home).paints(2, 1).taps("leave").close();
    assert_listed(&home, &[("hall*", FIRST_GONE)]);
    assert_eq!(my_maps(&home).pick("hall").taps("play edit").download()[1], FIRST_GONE);

    editing_hall(&home).shows("hall.ber*").paints(3, 1).close();
    assert_eq!(home.read("maps/hall.ber"), HALL);
    editing_hall(&home).taps("save").close();
    assert_eq!(home.read("maps/hall.ber"), BOTH_GONE);
    assert_listed(&home, &[("hall", BOTH_GONE)]);
}

#[test]
fn only_revert_drops_changes_and_undo_brings_them_back() {
    let home = with_hall();
    editing_hall(&home).paints(2, 1).close();
    let mut driver = my_maps(&home);
    driver.pick("hall").taps("edit").keys("uy").taps("file revert").lacks("hall.ber*").taps("undo").close();
    assert_listed(&home, &[("hall*", FIRST_GONE)]);
    driver.taps("file revert").close();
    assert_listed(&home, &[("hall", HALL)]);
}

#[test]
fn a_dropped_map_that_was_mended_is_in_my_maps_after_a_reload() {
    for (name, text) in [("hall.ber", HALL.replace('C', "c")), ("hall.txt", HALL.to_owned())] {
        let home = Folder::new();
        phone(&home).drop_file(name, &text).taps("mend").close();
        assert_listed(&home, &[("hall*", HALL)]);
        assert_eq!(phone(&home).drop_file(name, &text).shows("A valid map").download(), ["hall.ber", HALL]);

        let mut driver = my_maps(&home);
        driver.pick("hall").taps("rename").types("cave").taps("accept-name").close();
        assert_listed(&home, &[("cave*", HALL)]);
        driver.taps("edit save accept-name").close();
        assert_listed(&home, &[("cave", HALL)]);
    }
}

#[test]
fn a_dropped_map_is_forgotten_only_by_revert_or_delete() {
    let home = Folder::new();
    let mut driver = phone(&home);
    driver.drop_file("a.txt", HALL).taps("mend file revert").shows("Editor: a.txt").lacks("a.txt*");
    driver.taps("leave").pick("so_long").lacks("My maps");
    driver.open(NO_PIECE).pick("Piece").paints(2, 1).taps("leave").pick("My maps");
    driver.pick("new map*").taps("delete delete").lacks("new map").keys("\x1b").lacks("My maps");
}

#[test]
fn another_file_with_the_same_tiles_is_told_its_own_fault() {
    let home = Folder::new();
    let mut driver = phone(&home);
    driver.drop_file("a.ber", &HALL.replace('C', "c")).taps("mend").pick("Floor").paints(2, 1);
    for name in ["a.ber", "b.ber"] {
        driver.drop_file(name, &format!("\n{HALL}")).shows("A blank line").lacks("unsaved");
    }
    driver.drop_file("b.ber", &HALL.replace('C', "c")).shows("A small letter").lacks("unsaved").close();
    assert_listed(&home, &[("a*", FIRST_GONE)]);
}

#[test]
fn two_windows_that_save_one_map_keep_both_versions() {
    let home = with_hall();
    let [mut one, mut other] = [editing_hall(&home), editing_hall(&home)];
    one.paints(2, 1).taps("save").shows("Saved").close();
    other.paints(3, 1).taps("save").shows("Saved").shows("hall (2).ber").close();
    assert_listed(&home, &[("hall", SECOND_GONE), ("hall (2)", FIRST_GONE)]);
    other.paints(2, 1).taps("save").close();
    assert_eq!(stored_names(&home), ["hall (2).ber", "hall.ber"]);
}

#[test]
fn two_windows_that_both_draw_before_they_save_leave_two_maps() {
    let home = with_hall();
    let [mut one, mut other] = [editing_hall(&home), editing_hall(&home)];
    other.paints(3, 1).close();
    one.paints(2, 1).taps("save").close();
    other.taps("save").close();
    assert_listed(&home, &[("hall", SECOND_GONE), ("hall (2)", FIRST_GONE)]);
}

#[test]
fn two_windows_that_draw_on_one_map_keep_one_drawing_each() {
    let home = with_hall();
    let [mut one, mut other] = [editing_hall(&home), editing_hall(&home)];
    one.paints(2, 1).close();
    other.paints(3, 1).close();
    assert_listed(&home, &[("hall (2)*", FIRST_GONE), ("hall*", SECOND_GONE)]);
    one.paints(3, 1).close();
    assert_listed(&home, &[("hall (2)*", SECOND_GONE), ("hall*", BOTH_GONE)]);
    other.taps("save").close();
    assert_listed(&home, &[("hall", SECOND_GONE), ("hall (2)*", BOTH_GONE)]);
}

#[test]
fn what_one_window_does_to_a_map_leaves_the_others_drawing() {
    for (taps, expected) in [
        ("undo", &[("hall (2)*", FIRST_GONE), ("hall", HALL)][..]),
        ("file delete delete", &[("hall (2)*", FIRST_GONE)]),
    ] {
        let home = with_hall();
        let [mut one, mut other] = [editing_hall(&home), editing_hall(&home)];
        one.paints(2, 1).close();
        other.paints(3, 1).taps(taps).close();
        let mut expected = expected.to_vec();
        expected.sort();
        assert_listed(&home, &expected);
    }
}

#[test]
fn a_drawing_does_not_replace_what_was_saved_after_it_was_begun() {
    let home = with_hall();
    let [mut one, mut other] = [editing_hall(&home), editing_hall(&home)];
    one.paints(2, 1).taps("save").close();
    other.paints(3, 1).close();
    my_maps(&home).pick("hall").taps("edit").shows("has changed since").taps("save").close();
    assert_listed(&home, &[("hall", SECOND_GONE), ("hall (2)", FIRST_GONE)]);
}

#[test]
fn a_window_with_no_changes_follows_the_map_when_the_player_comes_back() {
    let home = with_hall();
    let [mut one, mut other] = [editing_hall(&home), editing_hall(&home)];
    one.paints(2, 1).taps("save").close();
    other.send(Input::FocusGained).paints(3, 1).taps("save").close();
    assert_listed(&home, &[("hall", BOTH_GONE)]);
}

#[test]
fn a_maps_page_follows_the_map_when_the_player_comes_back() {
    let home = with_hall();
    let mut page = my_maps(&home);
    page.pick("hall");
    let mut editor = editing_hall(&home);
    editor.paints(2, 1).close();
    page.send(Input::FocusGained).shows("hall.ber*");
    editor.paints(3, 1).taps("save").close();
    assert_eq!(page.send(Input::FocusGained).lacks("hall.ber*").taps("play edit").download()[1], BOTH_GONE);
}

#[test]
fn an_open_map_stays_on_show_when_another_window_renames_its_file() {
    let home = with_hall();
    let mut editor = editing_hall(&home);
    my_maps(&home).pick("hall").taps("rename").types("cave").taps("accept-name").close();
    editor.send(Input::FocusGained).paints(2, 1).close();
    assert_listed(&home, &[("cave", HALL), ("hall*", FIRST_GONE)]);
}

#[test]
fn an_outside_file_opens_as_it_was_left_and_loses_no_other_version() {
    let home = Folder::new().with("hall.ber", HALL);
    editing_outside(&home).paints(2, 1).close();
    assert_listed(&home, &[("hall*", FIRST_GONE)]);

    let mut driver = editing_outside(&home);
    std::fs::write(home.path("hall.ber"), SECOND_GONE).unwrap();
    driver.taps("save").close();
    assert_eq!(home.read("hall.ber"), FIRST_GONE);
    assert_listed(&home, &[("hall (2)", SECOND_GONE)]);
}

#[test]
fn a_drawing_in_other_letters_is_listed_in_ours_and_goes_back_in_its_own() {
    let home = Folder::new();
    let theirs = || editor_with_letters("#=1,.=0", "#######\n#PCCCE#\n#######\n", &home);
    theirs().pick("Floor").paints(2, 1).close();
    assert_listed(&home, &[("theirs*", FIRST_GONE)]);
    my_maps(&home).pick("theirs").taps("edit").pick("Floor").paints(3, 1).close();
    theirs().taps("save");
    assert_eq!(home.read("theirs.ber"), "#######\n#P..CE#\n#######\n");
}

#[test]
fn drafts_with_nothing_beside_them_open_whole() {
    let untitled = fixture("home-drafts-v1/drafts/untitled.txt");
    let home = stored_home("home-drafts-v1");
    assert_listed(&home, &[("new map*", "11111\n1PCE1\n11111"), ("new map*", &untitled)]);
    assert_eq!(phone(&home).pick("so_long").pick("Map editor").download()[1], untitled);

    let cellar = fixture("home-v1/drafts/6059fab3bb43fc0a.txt");
    let home = stored_home("home-v1");
    my_maps(&home).pick("cellar*").taps("edit save").close();
    assert_listed(&home, &[("cellar", &cellar)]);
}

#[test]
fn a_drafts_details_are_stored_as_version_1_has_them_and_damage_to_them_costs_no_drawing() {
    const DETAILS: &str = "drafts/2e33a0cc741226f2.json";
    let home = with_hall();
    editing_hall(&home).paints(2, 1).close();
    assert_eq!(home.read(DETAILS), fixture("draft-details-v1.json"));
    assert_listed(&home.with(DETAILS, "{\"file"), &[("hall*", FIRST_GONE)]);
}

#[test]
fn all_that_is_said_of_unsaved_changes_fits_with_the_longest_name_in_both_languages() {
    let path = format!("maps/{}.ber", "w".repeat(60));
    for (language, my_maps) in LANGUAGES.into_iter().zip(["My maps", "Meus mapas"]) {
        let home = Folder::new().with(&path, NO_PIECE);
        let mut driver = phone_in(language, menu(), &home);
        driver.pick("so_long").pick(my_maps).pick("www").taps("edit").paints(2, 1).taps("leave");
        driver.pick("www").taps("edit revert undo leave").close();
        let home = home.with(&path, HALL);
        driver.pick("www").taps("edit save save-anyway").shows("(2).ber");
        assert_eq!(home.read(&format!("maps/{} (2).ber", "w".repeat(56))), HALL);
    }
}
