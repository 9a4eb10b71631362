//! Choosing a mine in the menu, and the recipes of stored settings, saves, bests and links.

use masmorra_app::wumpus::{self, Mines};
use masmorra_core::Session;
use masmorra_scene::Language;
use masmorra_storage::Folders;
use masmorra_wumpus::{Recipe, Wumpus};

use crate::driver::Driver;
use crate::files::{Folder, fixture};
use crate::saves::stored_home;

/// Checks that the mine on screen notes this recipe and no part of one, and is its mine for the seed.
#[track_caller]
fn assert_mine(driver: &Driver, recipe: &str, seed: u64) {
    let record = driver.app.record().unwrap();
    assert!(record.contains(&format!("note seed {seed}\nnote recipe {recipe}\n")), "{record}");
    assert!(!record.contains("note guarantee") && !record.contains("note difficulty"), "{record}");
    let generated = recipe.parse::<Recipe>().unwrap().generate(seed, 0).unwrap();
    assert_eq!(Session::<Wumpus>::load(&record).unwrap().record().setup, generated.for_person());
}

#[test]
fn custom_is_a_difficulty_with_entries_of_its_own() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.pick("Wumpus").pick("Size").pick("Difficulty").lacks("Dangers").pick("Difficulty");
    driver.pick("Dangers").shows("12 pits, 3 Wumpuses").pick("Guessing").close();
    assert!(home.read("settings.txt").ends_with("\nnew-mine 7x7 pits=12 wumpuses=3 reachable\n"));

    let mut driver = Driver::at_home(&home);
    assert_mine(driver.pick("Wumpus").pick("New mine"), "7x7 pits=12 wumpuses=3 reachable", 1);
    driver.keys("\x1b").pick("Difficulty").shows("[easy]").lacks("Dangers");
}

#[test]
fn a_setting_with_a_recipe_that_the_menu_lacks_is_reported() {
    let home = Folder::new().with("settings.txt", "new-mine 900x900 classic\n");
    Driver::at_home(&home).shows("no such mine").pick("Wumpus").shows("[6]");
}

#[test]
fn released_settings_give_their_graded_mine_with_its_best_and_then_their_custom_one() {
    let home = stored_home("home-mines-v1");
    let mut driver = Driver::at_home(&home);
    let entries = driver.lacks("settings.txt").pick("Wumpus").entries();
    assert_eq!(entries[1..4], ["New mine 1970", "Size 5", "Difficulty hard"]);
    let entries = driver.pick("Difficulty").entries();
    assert_eq!(entries[3..6], ["Difficulty custom", "Dangers many", "Guessing maybe"]);
    driver.close();
    assert!(Driver::at_home(&home).pick("Wumpus").entries().contains(&"Difficulty custom".to_owned()));
}

#[test]
fn a_released_save_goes_on_with_its_recipe() {
    for (file, name, recipe, seed) in [
        ("000002-5128", "4x4 custom", "4x4 pits=4 reachable", 2),
        ("000003-5306", "5x4", "5x4 classic holder no-guess empty-pits", 3),
        ("000004-534b", "8x8", "8x8 wumpuses=4 gold=4 reachable", 4),
        ("000005-53d4", "7x4 easy", "7x4 easy", 5),
    ] {
        let path = format!("games/{file}-wumpus.record");
        let home = Folder::new().with(&path, fixture(&format!("home-mines-v1/{path}")));
        let mut driver = Driver::at_home(&home);
        driver.shows(&format!("Wumpus World: {name}")).pick("Continue");
        assert_mine(&driver, recipe, seed);
        assert_mine(driver.keys("ccng"), recipe, seed + 1);
    }
}

#[test]
fn a_stored_recipe_serves_the_menu_and_its_saves() {
    let home = stored_home("home-notes-v1");
    let entries = Driver::at_home(&home).lacks("settings.txt").pick("Wumpus").entries();
    assert!(entries.contains(&"Size 5".to_owned()) && entries.contains(&"Difficulty normal".to_owned()));
    assert_mine(Driver::at_home(&home).pick("5x5 normal").shows("Seen before"), "5x5 normal", 4172);
}

#[test]
fn a_stored_list_of_seen_mines_marks_a_new_try() {
    let home = Folder::new().with("seen/wumpus.json", fixture("home-notes-v1/seen/wumpus.json"));
    for (seed, is_seen) in [(4172, true), (4173, false)] {
        let launch = wumpus::play(Mines::random("5x5 normal".parse::<Recipe>().unwrap(), seed).unwrap());
        let storage = Box::new(Folders::at(&home.path("")));
        let text = Driver::hosted(launch, Language::English, Some(storage)).text();
        assert_eq!(text.contains("Seen before"), is_seen, "{text}");
    }
}

#[test]
fn a_released_link_opens_with_its_recipe() {
    assert_mine(Driver::menu().open(&fixture("link-mine-v1.txt")).shows("7x4 easy"), "7x4 easy", 5);
}
