//! Who chooses between UC Irvine's scoring and Holder's, and what remembers the choice.

use crate::programs::{Folder, fixture};

#[test]
fn a_holder_file_has_his_scoring_unless_the_rules_are_given() {
    let folder = Folder::new().with("world", fixture("holder-arrow.txt"));
    for (options, score) in [
        ("--world world", -11),
        ("--world world --rules classic", -12),
        ("--world world --scoring irvine", -12),
        ("--world world --rules uci --scoring holder", -11),
        ("--fixed --scoring HOLDER", -11),
    ] {
        let result = folder.json(&format!("wumpus run {options} --actions 'shoot climb' --record game"));
        assert_eq!(result["score"], score, "{options}");
        assert_eq!(folder.json("replay game")["score"], score, "{options}");
    }
}

#[test]
fn a_record_with_irvines_scoring_does_not_mention_it() {
    let folder = Folder::new();
    folder.json("wumpus run --fixed --scoring irvine --actions climb --record game");
    assert!(folder.read("game").contains("rules classic\nexplorer program\n"));
}

#[test]
fn the_mine_rules_refuse_a_scoring() {
    let record = fixture("wumpus-v1.record").replace("rules mine", "rules mine\nscoring holder");
    let folder = Folder::new().with("game", record);
    for (args, status) in [("wumpus eval --rules mine --scoring holder", 2), ("replay game", 1)] {
        let ran = folder.masmorra(args);
        assert!(ran.status == status && ran.err.contains("a scoring of their own"), "{args}: {ran:?}");
    }
}
