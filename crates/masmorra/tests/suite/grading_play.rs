//! Grading a game by playing it: each planted fault fails its own check, and no other.

use std::process::Command;

use serde_json::Value;

use crate::programs::{Folder, MASMORRA, SO_LONG};

fn folder_with_game() -> Folder {
    let folder = Folder::new().with("game.c", include_str!("flawed_game.c"));
    let folder = folder.with("art/wall.xpm", "").with("art/hero.xpm", "");
    let folder = folder.with("maps/own.ber", "111111111\n1P00C0001\n10M0000C1\n1000E0001\n111111111\n");
    let built = folder.run("cc", "-g -Wall -Wextra -Werror -o game game.c -lX11");
    assert_eq!(built.status, 0, "{built:?}");
    folder
}

fn grade(folder: &Folder, args: &str) -> Value {
    let ran = folder.masmorra(&format!("solong grade --json {args}"));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

/// Each check that does not pass, with its verdict, in the order of the alphabet.
fn findings(report: &Value) -> String {
    let rows = report["checks"].as_array().unwrap().iter().filter(|row| row["verdict"] != "pass");
    let describe =
        |row: &Value| format!("{} {}", row["check"].as_str().unwrap(), row["verdict"].as_str().unwrap());
    let mut findings: Vec<_> = rows.map(describe).collect();
    findings.sort();
    findings.join(", ")
}

fn check<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["checks"].as_array().unwrap().iter().find(|row| row["check"] == name).unwrap()
}

/// Each case is the game's traits, and its findings. Playing is mostly waiting, so the cases run at once.
fn assert_verdicts(cases: &[(&str, &str)]) {
    let folder = &folder_with_game();
    std::thread::scope(|scope| {
        for &(traits, expected) in cases {
            scope.spawn(move || {
                let report = grade(folder, &format!("--checks play ./game {traits}"));
                assert_eq!(findings(&report), expected, "{traits}: {report:#}");
            });
        }
    });
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn any_way_of_reading_keys_is_steered() {
    let habits =
        ["sound", "arrows,prints-keys", "zqsd", "drops-keys", "polls", "polls,glides", "turns", "quits-by-q"];
    assert_verdicts(&habits.map(|traits| (traits, "")));
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn any_way_of_drawing_is_followed() {
    let habits = [
        "stays",
        "animated,solid-door",
        "status-bar,on-screen",
        "late-door,textured",
        "animated,fades-in",
        "animated,flickers",
        "animated,blinks",
        "title",
        "title,space",
        "title,any-key",
    ];
    assert_verdicts(&habits.map(|traits| (traits, "")));
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_program_that_refuses_our_maps_is_played_all_the_same() {
    assert_verdicts(&[("needs-enemy", ""), ("needs-width", ""), ("needs-enemy,slow-to-refuse", "")]);
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_font_that_the_machine_lacks_is_no_fault() {
    let report = grade(&folder_with_game(), "--checks maps,play ./game rare-font");
    assert_eq!(report["verdict"], "unknown", "{report:#}");
    assert!(check(&report, "window")["message"].to_string().contains("xfonts-base"), "{report:#}");
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_hero_who_glides_too_far_on_his_own_map_is_not_accused() {
    let report = grade(&folder_with_game(), "--checks play ./game needs-width,polls,glides");
    assert!(!findings(&report).contains("fail"), "{report:#}");
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_broken_rule_fails_its_own_check() {
    assert_verdicts(&[
        ("silent", "moves fail"),
        ("silent,stays,animated", "moves fail"),
        ("counts-twice", "moves fail"),
        ("ghost,silent", "moves fail, walls fail"),
        ("counts-bumps", "walls fail"),
        ("counts-bumps,silent,on-screen", "moves warn, walls fail"),
        ("endless,ghost", "walls fail, win fail"),
        ("open-door", "win fail"),
        ("open-door,stays", "win fail"),
        ("crash-at-door", "win fail"),
    ]);
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_wrong_picture_fails() {
    let faults = ["still-hero", "still-hero,on-screen", "no-pieces", "no-door", "upside-down"];
    assert_verdicts(&faults.map(|traits| (traits, "picture fail")));
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn faults_outside_the_rules_fail_their_own_checks() {
    assert_verdicts(&[
        ("ignores-escape", "escape fail"),
        ("crash-on-close", "close fail"),
        ("draws-once", "minimise warn"),
        ("silent,on-screen", "moves warn"),
        ("takes-two-maps", "arguments fail"),
        ("trusts-display", "environment fail"),
        ("textured,trusts-hero", "textures fail"),
    ]);
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn what_cannot_be_seen_is_unknown() {
    assert_verdicts(&[
        ("blank", "minimise unknown, picture unknown, window fail"),
        ("deaf", "escape unknown, moves unknown, picture unknown, walls unknown, win unknown"),
        ("camera", "picture unknown"),
    ]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_script_that_only_checks_maps_does_not_pass() {
    let folder = Folder::new().with("student", "case $# in 1) [ -f $1 ] && exec sleep 60;; esac; echo Error");
    let report = grade(&folder, "--checks play sh student");
    assert!(
        check(&report, "window")["verdict"] == "fail" && check(&report, "win")["verdict"] == "unknown",
        "{report:#}"
    );
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn maps_are_judged_by_the_programs_own_door_and_message_and_by_size() {
    let folder = folder_with_game();
    let faults = |traits| {
        let report = grade(&folder, &format!("--checks maps ./game {traits}"));
        let fault_on = |name| {
            let mut faults = report["faults"].as_array().unwrap().iter();
            faults
                .find(|fault| fault["map"].as_str().unwrap().ends_with(name))
                .map(|fault| fault["fault"].clone())
        };
        ["piece-behind-door.ber", "large.ber", "missing.ber"].map(fault_on)
    };
    assert_eq!(faults("sound"), [None, None, None]);
    let expected = ["wrongly-accepted", "crash", "no-message"].map(|fault| Some(fault.into()));
    assert_eq!(faults("solid-door,overflows,no-message"), expected);
}

#[test]
#[ignore = "needs Xvfb, valgrind, a C compiler and Xlib"]
fn an_invalid_read_and_reachable_memory_are_placed() {
    let report = grade(&folder_with_game(), "--checks leaks ./game polls,reads-past-end,keeps-map");
    assert_eq!(findings(&report), "leaks warn, memory fail", "{report:#}");
    let details = |name| check(&report, name)["evidence"][0]["details"][0].as_str().unwrap();
    assert!(
        details("memory")
            .starts_with("an invalid read of size 1, past the end of a block, in handle_key (game.c:")
    );
    assert!(details("leaks").starts_with("200001 bytes, allocated in load_map (game.c:"), "{report:#}");
    let message = check(&report, "leaks")["message"].as_str().unwrap();
    assert!(message.contains("200001 bytes of its own") && message.contains("of the library's"), "{message}");
}

#[test]
#[ignore = "needs Xvfb, valgrind, a C compiler and Xlib"]
fn a_leak_is_traced_to_its_allocation() {
    let report = grade(&folder_with_game(), "--checks leaks ./game leak-on-error,leak-on-escape");
    assert_eq!(findings(&report), "leaks fail", "{report:#}");
    let details = check(&report, "leaks")["evidence"][0]["details"].to_string();
    assert!(details.contains("200001 bytes, allocated in load_map (game.c:"), "{details}");
    // Three empty maps, three with no `P`, the folder, and ESC.
    assert!(
        check(&report, "leaks")["message"].as_str().unwrap().starts_with("it loses memory in 8 of"),
        "{report:#}"
    );
}

#[test]
#[ignore = "needs Xvfb, valgrind, a C compiler and Xlib"]
fn a_sound_game_behind_a_script_has_no_leak() {
    let folder = folder_with_game().with("run", "./game sound \"$@\"; exit $?");
    // Valgrind gives `%` a meaning in the names of its files.
    std::fs::create_dir(folder.path("100% temporary")).unwrap();
    let mut command = folder.command(MASMORRA, "solong grade --checks leaks bash run");
    let output = command.env("TMPDIR", folder.path("100% temporary")).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && text.contains("it loses no memory"), "{text}");
}

#[test]
#[ignore = "needs Xvfb"]
fn our_own_program_passes_and_leaves_the_users_display_alone() {
    let folder = Folder::new();
    let mut command =
        folder.command(MASMORRA, &format!("solong grade --checks maps,play --out out '{SO_LONG}'"));
    let output =
        command.env("DISPLAY", "no-such-display").env("WAYLAND_DISPLAY", "nor-this").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && !text.contains("unknown"), "{text}");
    assert!(folder.path("out/screenshots/window.png").is_file());
    assert!(folder.read("out/report.html").contains("data:image/png;base64,"));
}

#[test]
fn a_missing_tool_is_named() {
    for (group, tool) in [("play", "need Xvfb"), ("leaks", "needs valgrind")] {
        let mut command = Command::new(MASMORRA);
        let output =
            command.args(["solong", "grade", "--checks", group, SO_LONG]).env("PATH", "").output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(tool), "{message}");
    }
}
