//! Files as people save them, and names that a terminal would take for commands.

use crate::programs::{Folder, HALL, fixture, fixture_bytes};

#[test]
fn a_title_a_comment_and_a_spreadsheet_leave_the_world_as_it_is() {
    for name in ["title-native.txt", "comment-holder.txt", "spreadsheet-world.csv"] {
        let folder = Folder::new().with("world", fixture(name));
        for (world, record) in [("--world world", "read"), ("--fixed", "clean")] {
            let ran =
                folder.masmorra(&format!("wumpus run {world} --rules mine --actions '' --record {record}"));
            assert_eq!(ran.status, 0, "{name}: {ran:?}");
        }
        assert_eq!(folder.read("read"), folder.read("clean"), "{name}");
    }
}

#[test]
fn a_readme_among_worlds_is_passed_over_and_a_foreign_world_is_not() {
    let folder = Folder::new()
        .with("worlds/1.txt", fixture("title-native.txt"))
        .with("worlds/notes.txt", fixture("comment-holder.txt"))
        .with("worlds/README.md", "# Week 3\n\nTwo mines to try.\n");
    let eval = "wumpus eval --worlds worlds --agent logic";
    assert_eq!(folder.json(eval)["worlds"], 2);
    assert!(folder.masmorra(eval).err.contains("README.md is no world, and is passed over"));

    let ran = folder.with("worlds/2.txt", fixture("world-dotted.txt")).masmorra(eval);
    assert!(ran.status == 1 && ran.err.contains("2.txt:1:1: this is in none of the formats"), "{ran:?}");
}

#[test]
fn names_in_another_encoding_are_refused_and_not_garbled() {
    let folder = Folder::new().with("game", fixture_bytes("cp1252-names.txt"));
    for command in ["replay", "link", "ghosts analyse"] {
        let ran = folder.masmorra(&format!("{command} game"));
        assert!(ran.status == 1 && ran.err.contains("game:4:10: this is not UTF-8"), "{ran:?}");
    }
}

#[test]
fn a_folder_is_called_a_folder_and_a_missing_command_missing() {
    let folder = Folder::new().with("folder/file", "");
    let ran = folder.masmorra("replay folder");
    assert!(ran.status == 1 && ran.err.contains("it is a folder"), "{ran:?}");
    for args in
        ["wumpus eval --count 3 --seed 1 --exec 'pyhton agent.py'", "ghosts match 1 'negine ugi' --seed 1"]
    {
        let ran = folder.masmorra(args);
        assert!(ran.status == 2 && ran.err.contains("the shell did not find it"), "{ran:?}");
    }
    let ran = folder.masmorra("ghosts match 1 'exit 1' --games 2 --seed 1");
    assert!(ran.status == 0 && ran.err.contains("ended with status 1"), "{ran:?}");
}

#[test]
fn two_outputs_cannot_share_a_file_however_it_is_spelt() {
    let folder = Folder::new().with("hall.ber", HALL).with("sub/file", "");
    for args in [
        "solong solve hall.ber --png out --record ./out",
        "solong solve hall.ber --png out --gif sub/../out",
        "wumpus eval --csv out --svg ./out",
        "wumpus eval --agent logic --worst sub --csv sub/logic-4x4-1.txt",
    ] {
        let ran = folder.masmorra(args);
        assert!(ran.status == 2 && ran.err.contains("two different files"), "{args}: {ran:?}");
    }
    assert!(!folder.path("out").exists());
}

#[test]
fn control_characters_in_arguments_are_spelled_out() {
    const NAME: &str = "a\u{9b}2J\u{202e}b.ber";
    let folder = Folder::new().with(NAME, HALL);
    for args in [
        NAME,
        &format!("wumpus run --size {NAME}"),
        &format!("--{NAME}"),
        &format!("solong check {NAME} --json"),
    ] {
        let ran = folder.masmorra(args);
        let said = ran.out + &ran.err;
        assert!(said.contains("202e") && !said.contains(['\u{9b}', '\u{202e}']), "{said}");
    }
    assert_eq!(folder.json(&format!("solong check {NAME}"))["file"], NAME);
}

#[test]
fn a_picture_is_not_told_to_change_its_encoding() {
    let png = include_bytes!("../../../web/site/preview.png");
    let folder = Folder::new().with("a.png", png).with("a.ber", png);
    for args in
        ["wumpus run --world a.png --actions climb", "solong check a.ber", "replay a.png", "link a.png"]
    {
        let ran = folder.masmorra(args);
        let said = format!("{}{}", ran.out, ran.err);
        assert!(ran.status == 1 && !said.contains("save the file as"), "{args}: {ran:?}");
    }
}
