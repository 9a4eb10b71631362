//! Grading a game by playing it: each planted fault fails its own check, and no other.

use std::process::Command;

use serde_json::Value;

use crate::programs::{Folder, MASMORRA, SO_LONG};

const CHECKS_OF_A_GAME: &str = "moves walls win escape close minimise";

fn folder_with_game() -> Folder {
    let folder = Folder::new().with("game.c", include_str!("flawed_game.c"));
    let built = folder.run("cc", "-g -Wall -Wextra -Werror -o game game.c -lX11");
    assert_eq!(built.status, 0, "{built:?}");
    folder
}

fn grade(folder: &Folder, args: &str) -> Value {
    let ran = folder.masmorra(&format!("solong grade --json {args}"));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

/// The names of the checks with this verdict.
fn checks(report: &Value, verdict: &str) -> String {
    let rows = report["checks"].as_array().unwrap().iter().filter(|row| row["verdict"] == verdict);
    rows.map(|row| row["check"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// Each case is the game's traits, the checks that fail, and those that are unknown. Playing is mostly
/// waiting, so the cases run at once.
fn assert_verdicts(cases: &[(&str, &str, &str)]) {
    let folder = &folder_with_game();
    std::thread::scope(|scope| {
        for &(traits, failed, unknown) in cases {
            scope.spawn(move || {
                let report = grade(folder, &format!("--checks play ./game {traits}"));
                let found = (checks(&report, "fail"), checks(&report, "unknown"));
                assert_eq!(found, (failed.to_owned(), unknown.to_owned()), "{traits}: {report:#}");
            });
        }
    });
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn habits_are_no_faults() {
    assert_verdicts(&[("sound", "", ""), ("arrows", "", ""), ("stays", "", ""), ("drops-keys", "", "")]);
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_broken_rule_fails_its_own_check() {
    assert_verdicts(&[
        ("silent", "moves", ""),
        ("silent,stays", "moves", ""),
        ("counts-twice", "moves", ""),
        ("ghost", "walls", ""),
        ("ghost,silent", "moves walls", ""),
        ("counts-bumps", "walls", ""),
        ("counts-bumps,stays", "walls", ""),
        ("endless", "win", ""),
        ("open-door", "win", ""),
        ("open-door,stays", "win", ""),
        ("crash-at-door", "win", ""),
    ]);
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn faults_outside_the_rules_fail_their_own_checks() {
    assert_verdicts(&[
        ("ignores-escape", "escape", ""),
        ("crash-on-close", "close", ""),
        ("draws-once", "minimise", ""),
        ("takes-two-maps", "arguments", ""),
        ("trusts-display", "environment", ""),
    ]);
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn what_another_fault_hides_is_unknown() {
    assert_verdicts(&[
        ("blank", "window", CHECKS_OF_A_GAME),
        ("deaf", "", "moves walls win escape"),
        ("draws-once,draws-on-focus", "", "minimise"),
        ("endless,ghost", "", "walls win"),
    ]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_script_that_only_checks_maps_does_not_pass() {
    let folder = Folder::new().with("student", "case $# in 1) [ -f $1 ] && exec sleep 60;; esac; echo Error");
    let report = grade(&folder, "--checks play sh student");
    assert_eq!(
        (checks(&report, "fail"), checks(&report, "unknown")),
        ("window".into(), CHECKS_OF_A_GAME.into())
    );
}

#[test]
#[ignore = "needs Xvfb, valgrind, a C compiler and Xlib"]
fn a_leak_is_traced_to_its_allocation() {
    let report = grade(&folder_with_game(), "--checks leaks ./game leak-on-error,leak-on-escape");
    assert_eq!(checks(&report, "fail"), "leaks", "{report:#}");
    let [evidence] = &report["checks"][0]["evidence"].as_array().unwrap()[..] else { panic!("{report:#}") };
    let details = evidence["details"].to_string();
    assert!(details.contains("1025 bytes, allocated in load_map (game.c:"), "{details}");
    // Three empty maps, three with no `P`, the folder, and ESC.
    assert!(
        report["checks"][0]["message"].as_str().unwrap().starts_with("it loses memory in 8 of"),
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
    assert!(output.status.success() && text.ends_with("9 checks: 9 pass\n"), "{text}");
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
