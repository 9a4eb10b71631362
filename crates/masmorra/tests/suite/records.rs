//! Stored records: every released version opens, and a damaged one names its fault.

use masmorra_app::Recording;
use serde_json::json;

use crate::programs::{Folder, fixture};

#[test]
fn version_1_records_replay_to_their_ends_however_they_were_saved() {
    for (name, expected) in [
        ("solong-v1.record", json!({ "outcome": "won", "moves": 54, "collected": 3 })),
        ("ghosts-v1.record", json!({ "result": "a", "legal": [] })),
        ("wumpus-v1.record", json!({ "outcome": "won", "score": 1989 })),
        ("wumpus-holder-v1.record", json!({ "outcome": "left", "score": -11 })),
        ("wumpus-layout-v1.record", json!({ "outcome": "left", "score": -1 })),
    ] {
        let text = fixture(name);
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let padded = format!("\n{}", text.replace('\n', " \r\n\r\n  ")).into_bytes();
        for bytes in [text.clone().into_bytes(), utf16, padded] {
            let result = Folder::new().with("game", bytes).json("replay game");
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(&result[field], value, "{name}");
            }
        }
    }
}

#[test]
fn a_generated_world_keeps_the_rules_and_the_scoring_of_its_heading() {
    let folder = Folder::new().with("world", fixture("world-heading-v1.txt"));
    assert_eq!(folder.json("wumpus run --world world --actions 'shoot climb' --record game")["score"], -11);
    assert!(folder.read("game").contains("\nrules uci\nscoring holder\n"));
}

#[test]
fn a_record_cut_anywhere_is_refused() {
    for name in ["solong-v1.record", "ghosts-v1.record", "wumpus-v1.record"] {
        let text = fixture(name);
        for (end, _) in text.trim_end().char_indices() {
            assert!(Recording::load(&text[..end]).is_err(), "{name} cut at {end}");
        }
    }
}

#[test]
fn a_damaged_record_names_the_place_and_the_cause() {
    for (from, to, line, cause) in [
        ("record 1", "record 2", 1, "needs a newer masmorra"),
        ("masmorra", "hello", 1, "not a record"),
        ("game wumpus", "game chess", 2, "`chess` is no game"),
        ("version 1", "version 9", 3, "needs a newer masmorra"),
        ("rules mine", "rules yours", 5, "no rule set"),
        ("W G P", "W Q P", 9, "`Q` is not a cell"),
        ("grab", "garb", 12, "`garb` is not an action"),
        ("right left", "right right", 12, "the game is over"),
        ("end", "end\nmore", 14, "nothing may follow"),
    ] {
        let error = Recording::load(&fixture("wumpus-v1.record").replace(from, to)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
    }
}
