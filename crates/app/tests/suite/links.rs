//! Links, and files that are dropped on the app.

use masmorra_app::Recording;
use masmorra_core::link;
use masmorra_scene::{Application, Item, Language, Text};

use crate::driver::{Driver, FIXED_MINE_KEYS, LANGUAGES, LEVEL_1_KEYS, TERMINAL, menu};
use crate::files::{Folder, HALL, fixture};

fn opened(name: &str, text: &str, language: Language) -> Driver {
    let mut driver = Driver::hosted(menu(), language, None);
    driver.app.open_file(name, text.as_bytes(), driver.now);
    driver.wait(100);
    driver
}

fn shared(driver: &mut Driver) -> Driver {
    opened("", &driver.link(), Language::English)
}

#[test]
fn a_game_under_way_shares_its_start_and_a_finished_one_its_replay() {
    let mut driver = Driver::menu();
    assert_eq!(driver.app.share(driver.now), None);
    driver.pick("so_long").pick("Campaign").pick("First Steps").keys("aa");
    shared(&mut driver).shows("1. First Steps").shows("Moves 0");
    shared(driver.keys("r").keys(LEVEL_1_KEYS))
        .wait(9000)
        .shows("in 14 moves")
        .keys("g")
        .shows("Moves 0")
        .shows("U undo");

    let mut driver = Driver::menu();
    shared(driver.pick("Wumpus").pick("The first mine").keys("d"))
        .shows("Here, in a1")
        .keys(FIXED_MINE_KEYS)
        .shows("1991");
}

#[test]
fn two_people_play_ghosts_by_sending_links() {
    let mut one = Driver::menu();
    one.pick("18 Ghosts").pick("Two players").keys("\x1bAna\nRui\n ");
    let mut other = shared(&mut one);
    other.shows("Rui to act").keys("a a ").shows("Ana to act");
    assert_eq!(shared(&mut other).app.record(), other.app.record());
}

#[test]
fn the_links_of_one_game_are_saved_as_one() {
    let (home, game) = (Folder::new(), Recording::load(&fixture("ghosts-v1.record")).unwrap());
    let mut driver = Driver::at_home(&home);
    let text = game.to_string();
    let (heading, actions) = text.split_once("actions\n").unwrap();
    for count in 1..15 {
        let played = actions.split_whitespace().take(count).collect::<Vec<_>>().join(" ");
        let link = link::encode(&format!("{heading}actions\n{played}\nend\n")).unwrap();
        driver.app.open_file("", link.as_bytes(), driver.now);
    }
    driver.close();
    assert_eq!(std::fs::read_dir(home.path("games")).unwrap().count(), 1);
}

#[test]
fn what_cannot_be_opened_says_why_in_both_languages() {
    let good = link::encode(&fixture("ghosts-v1.record")).unwrap();
    let illegal = link::encode(&fixture("wumpus-v1.record").replace("grab", "\x1b[2J")).unwrap();
    let many_faults = "1111\n".to_owned() + &"0z?0\n".repeat(30);
    for (name, text, words) in [
        ("", &good[..50], ["link is damaged", "link está danificado"]),
        ("", &good.replace("#m1", "#m7"), ["newer masmorra", "masmorra mais novo"]),
        ("", &format!("#m1.{}", "A".repeat(50_000)), ["too large", "grande demais"]),
        ("", &illegal, ["line 12, column", "linha 12, coluna"]),
        ("", &" ".repeat(5 << 20), ["4 MiB"; 2]),
        ("", "11111\n1PCE0\n11111", ["Line 2, column 5: A gap", "Linha 2, coluna 5: Uma brecha"]),
        ("a.ber", "11111\n\n1pCE1\n11111", ["A blank line", "Uma linha em branco"]),
        ("a.ber", &many_faults, ["all problems", "todos os problemas"]),
        ("a.ber", "", ["empty", "vazio"]),
        ("a.txt", "Dear diary", ["no map, record or world", "não é um mapa"]),
    ] {
        for (language, words) in LANGUAGES.into_iter().zip(words) {
            opened(name, text, language).shows(words).keys("\n");
        }
    }
}

#[test]
fn a_bad_record_has_its_cause_in_both_languages() {
    let mine = fixture("wumpus-v1.record");
    for (from, to, causes) in [
        ("record 1", "recipe", ["should begin", "deveria começar"]),
        ("record 1", "record 9", ["needs a newer", "pede um masmorra mais novo"]),
        ("rules-version 1", "rules-version x", ["`x` is no rules version", "`x` não é uma versão"]),
        ("game wumpus", "game chess", ["`chess` is no game", "`chess` não é um jogo"]),
        ("setup", "start", ["begins with `setup`", "comece com `setup`"]),
        ("rules mine", "rules ours", ["`ours` is no", "o jogo parte tem um erro"]),
        ("grab", "jump", ["`jump` is not an action", "`jump` não é uma jogada"]),
        ("grab", "forward", ["`forward` is not allowed", "não permitem `forward`"]),
        ("\nend", "", ["cut short", "está cortado"]),
        ("\nend", "\nend\nmore", ["nothing may follow", "nada pode vir depois"]),
    ] {
        for (language, cause) in LANGUAGES.into_iter().zip(causes) {
            let alert = alert(&opened("", &mine.replace(from, to), language));
            assert!(alert.contains(cause), "{alert}");
        }
    }
}

#[test]
fn a_picture_is_told_that_it_is_not_text_whatever_its_name() {
    let png = include_bytes!("../../../web/site/preview.png");
    for (language, words) in LANGUAGES.into_iter().zip(["those are text", "eles são texto"]) {
        for name in ["a.png", "a.ber", ""] {
            let mut driver = opened("", "", language);
            driver.app.open_file(name, png, driver.now);
            assert!(alert(driver.fits()).contains(words), "{}", driver.text());
        }
    }
}

fn alert(driver: &Driver) -> String {
    let dialog = driver.app.scene(TERMINAL, driver.now).dialog.unwrap();
    dialog.items.iter().flat_map(Item::texts).map(Text::spoken).collect()
}

#[test]
fn maps_and_worlds_open_with_or_without_a_name() {
    opened("", HALL, Language::English).shows("Par 4").keys("dddd").shows("in 4 moves");
    opened("", "111111\n1PCXE1\n111111", Language::English).shows("cannot be won");
    opened("bad.ber", "11111\n1P0E1\n11111", Language::English).shows("Editor").shows("No piece");
    opened("world_1.txt", "4\t4\r\n0\t2\r\n1\t2\r\n1\r\n2\t0\r\n", Language::English).shows("Here, in a1");
}
