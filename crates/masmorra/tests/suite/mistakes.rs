//! A Wumpus game's mistakes, in `wumpus review` and on the replay screen.

use masmorra_scene::Language;

use crate::driver::{Driver, TERMINAL, menu};
use crate::programs::{Folder, fixture};

/// In the fixed mine these make four kinds of mistake.
const BLUNDERS: &str = "shoot-right right down down up up right";

fn with_game(actions: &str) -> Folder {
    let folder = Folder::new();
    folder.json(&format!("wumpus run --fixed --actions '{actions}' --record game"));
    folder
}

fn replay(record: &str, language: Language) -> Driver {
    let mut driver = Driver::hosted(menu(), language, None);
    driver.open(record);
    driver
}

#[test]
fn review_says_what_could_have_been_known() {
    let mut text = String::new();
    for actions in [BLUNDERS, "right left climb", "right left down right down grab up up left climb"] {
        text += &with_game(actions).masmorra("wumpus review game").out;
    }
    text += &with_game(BLUNDERS).masmorra("wumpus review game --language pt").out;
    insta::assert_snapshot!(text);
}

#[test]
fn run_and_replay_say_why_a_game_was_lost() {
    let circling = format!("down right down up{}", " grab".repeat(996));
    for (actions, cause, why, mistake) in [
        ("right right", "pit", "fell into a pit in c1", Some((2, "needless-risk"))),
        ("down down", "wumpus", "eaten by the Wumpus in a3", Some((2, "needless-risk"))),
        ("climb", "no-gold", "climbed out with no gold", Some((1, "left-early"))),
        (&circling, "timeout", "the actions ran out in b2", Some((4, "ignored-gold"))),
        (&"grab ".repeat(1000), "timeout", "the actions ran out in a1", None),
    ] {
        let folder = Folder::new();
        let command = format!("wumpus run --fixed --actions '{actions}' --record game");
        let result = folder.json(&command);
        assert_eq!((result["cause"].as_str(), result["why"].as_str()), (Some(cause), Some(why)));
        assert_eq!(result["mistake"]["action"].as_u64().zip(result["mistake"]["kind"].as_str()), mistake);

        let text = folder.masmorra(&command).out;
        assert!(text.contains(&format!("\nwhy: {why}\n")), "{text}");
        assert_eq!(text.contains("\nmistake: action "), mistake.is_some(), "{text}");
        assert_eq!(folder.masmorra("replay game").out, text);
    }
    let folder = Folder::new();
    assert!(folder.json("wumpus run --fixed --agent logic").get("why").is_none());
    assert_eq!(folder.json("wumpus run --size 4 --seed 1 --agent random")["outcome"], "dead");
    assert!(folder.json("wumpus run --size 4 --seed 1 --agent random")["why"].is_string());
}

#[test]
fn review_counts_actions_from_1_and_takes_a_link() {
    let folder = with_game("climb");
    let link = folder.masmorra("link game").out;
    for record in ["game", link.trim()] {
        let mistakes = &folder.json(&format!("wumpus review '{record}'"))["mistakes"];
        assert_eq!((&mistakes[0]["action"], &mistakes[0]["kind"]), (&1.into(), &"left-early".into()));
        assert!(mistakes[1].is_null());
    }
}

#[test]
fn review_refuses_what_is_no_wumpus_record() {
    let folder = Folder::new().with("level", fixture("solong-v1.record")).with("text", "hello");
    for (file, cause) in [("level", "another game"), ("text", "not a record"), ("missing", "missing")] {
        let ran = folder.masmorra(&format!("wumpus review {file}"));
        assert!(ran.status == 1 && ran.err.contains(cause), "{file}: {ran:?}");
    }
}

#[test]
fn a_replay_goes_from_mistake_to_mistake_and_waits_at_each() {
    let mut driver = replay(&with_game(BLUNDERS).read("game"), Language::English);
    driver.shows("This game has 4 mistakes.");
    for title in ["A wasted shot", "A needless risk", "Gold left behind", "A fatal step"] {
        driver.keys("x").wait(10_000).shows(title);
    }
    insta::assert_snapshot!(driver.text());
    driver.keys("x").shows("A wasted shot").keys("<").lacks("A wasted shot");
}

#[test]
fn a_record_can_open_at_a_mistake() {
    let record = with_game(BLUNDERS).read("game");
    let at = |action: &str| record.replace("setup", &format!("note show {action}\nsetup"));
    replay(&at("5"), Language::English).wait(10_000).shows("Gold left behind");
    for nonsense in ["0", "-1", "soon"] {
        replay(&at(nonsense), Language::English).shows("Here, in a1");
    }
    replay(&at("99999"), Language::English).shows("A fatal step");
}

#[test]
fn every_mistake_of_careless_agents_fits_the_screen() {
    let folder = Folder::new();
    for rules in ["mine", "classic", "uci"] {
        for seed in 0..8 {
            folder.json(&format!(
                "wumpus run --rules {rules} --size 7 --seed {seed} --agent reflex --record game"
            ));
            for (language, tag) in [(Language::English, "en"), (Language::Portuguese, "pt")] {
                let review = folder.json(&format!("wumpus review game --language {tag}"));
                let mut driver = replay(&folder.read("game"), language);
                for mistake in review["mistakes"].as_array().unwrap() {
                    // The driver checks the fit after each key.
                    let narration = driver.keys("x").scene(TERMINAL).narration;
                    assert!(narration.contains(mistake["message"].as_str().unwrap()), "{narration}");
                }
            }
        }
    }
}
