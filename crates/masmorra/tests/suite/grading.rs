//! The labelled maps, and grading programs by them.

#[cfg(unix)]
use serde_json::Value;

use crate::programs::Folder;

#[test]
fn the_strict_check_agrees_with_every_label() {
    let folder = Folder::new();
    assert_eq!(folder.masmorra("solong suite maps").status, 0);
    for line in folder.read("maps/index.tsv").lines().skip(1) {
        let [path, verdict, code] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let report = folder.json(&format!("solong check --strict maps/{path}"));
        assert_eq!(report["valid"], verdict == "valid", "{report}");
        assert!(
            report["problems"].as_array().unwrap().iter().all(|problem| problem["code"] == code),
            "{report}"
        );
    }
    assert_eq!(folder.masmorra("solong suite maps").status, 0);
    let folder = folder.with("maps/valid/room.ber", "mine");
    assert_eq!(folder.masmorra("solong suite maps").status, 2);
    assert_eq!(folder.read("maps/valid/room.ber"), "mine");
}

#[cfg(unix)]
#[test]
fn each_kind_of_fault_is_reported() {
    let script = "case $1 in
        */valid/room.ber) exit 0;; */valid/*) sleep 60 & wait;; */top.ber) yes;;
        */left.ber) kill -TERM $$;; */right.ber) echo Error: gap;; *) printf 'Error\\nno\\n' >&2;; esac";
    let report =
        Folder::new().with("student", script).masmorra("solong grade --checks maps --wait 0.5 -- sh student");
    let summary = "1 wrongly-accepted, 1 wrongly-refused, 1 crash, 1 no-error-line";
    assert!(report.status == 1 && report.out.contains(summary), "{report:?}");
}

/// A program that reads maps as ours does, after `prelude` has had its say.
#[cfg(unix)]
fn student(prelude: &str) -> Folder {
    let verdict =
        "case $1 in */piece-behind-door.ber|*/invalid/*) printf 'Error\\nno\\n';; *) exec sleep 60;; esac";
    Folder::new().with("student", format!("{prelude}\n{verdict}"))
}

#[cfg(unix)]
fn grade(folder: &Folder, options: &str) -> Value {
    let ran = folder.masmorra(&format!("solong grade --checks maps --json {options} -- sh student"));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[cfg(unix)]
#[test]
fn a_program_is_graded_in_the_form_that_it_reads() {
    let refuses_final_newline = "[ -s $1 ] && [ -z \"$(tail -c 1 $1)\" ] && echo Error && echo no && exit";
    let needs_crlf = "grep -q \"$(printf '\\r')\" $1 || { echo Error; echo no; exit; }";
    for (prelude, needs) in [(refuses_final_newline, "no newline after the last row"), (needs_crlf, "CRLF")] {
        let report = grade(&student(prelude), "--wait 0.5");
        assert_eq!(report["passed"], report["maps"], "{report:#}");
        let [quirk] = &report["quirks"].as_array().unwrap()[..] else { panic!("{report:#}") };
        assert!(quirk["message"].as_str().unwrap().contains(needs), "{quirk}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_refuses_everything_gets_nothing_right() {
    let report = grade(&student("echo Error; echo no; exit"), "");
    assert!(
        report["passed"] == 0 && report["unknown"].as_u64() > Some(40) && report["note"].is_string(),
        "{report:#}"
    );
}

#[cfg(unix)]
#[test]
fn a_slow_start_is_not_taken_for_acceptance() {
    let prelude = "case $1 in */missing.ber|*/top.ber) sleep 1.3;; */valid/*) echo Error; exit;; esac";
    let report = grade(&student(prelude), "");
    let faults = report["faults"].as_array().unwrap();
    assert!(faults.iter().all(|fault| fault["fault"] == "wrongly-refused"), "{report:#}");
}

#[cfg(unix)]
#[test]
fn one_cause_is_reported_once_with_a_command_that_repeats_it() {
    let folder = student("case $1 in *invalid/*) echo ERROR; exit;; esac");
    let ran = folder.masmorra("solong grade --checks maps --wait 0.5 --out 'my report' -- sh student");
    assert_eq!(ran.out.matches("no line was just `Error`").count(), 1, "{ran:?}");

    let repeat = ran.out.lines().find_map(|line| line.strip_prefix("    repeat: ")).unwrap();
    let repeated = folder.command("sh", "-c").arg(repeat).output().unwrap();
    assert_eq!(repeated.stdout, b"ERROR\n");
    assert!(folder.read("my report/maps/invalid/name/map.txt").starts_with("1111111\n"));
}

#[cfg(unix)]
#[test]
fn the_page_keeps_output_as_text_and_replaces_only_its_like() {
    let folder = student("printf '<script>\\007\\n'; exit").with("mine/maps/own.ber", "mine");
    for _ in 0..2 {
        assert_eq!(folder.masmorra("solong grade sh student --out report --checks maps").status, 1);
    }
    let page = folder.read("report/report.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains('\x07'), "{page}");

    let refused = folder.masmorra("solong grade --out mine sh student");
    assert!(refused.status == 2 && refused.err.contains("mine/maps is in the way"), "{refused:?}");
}

#[cfg(unix)]
#[test]
fn a_program_is_asked_to_end_before_it_is_killed() {
    let folder = student(
        "case $1 in */valid/room.ber) trap 'echo > asked; exit' TERM; sleep 60 & wait;; *) exit;; esac",
    );
    grade(&folder, "--wait 1");
    assert!(folder.path("asked").exists());
}

#[cfg(unix)]
#[test]
fn a_script_that_cannot_start_gets_its_true_cause() {
    use std::os::unix::fs::PermissionsExt;

    for (first_line, cause) in [
        ("#!/bin/sh\r\n", "Windows line endings"),
        ("#!/usr/bin/env sh\r\n", "Windows line endings"),
        ("#!/no/such/shell\n", "`#!/no/such/shell`, is missing"),
    ] {
        let folder = Folder::new().with("student", first_line);
        std::fs::set_permissions(folder.path("student"), PermissionsExt::from_mode(0o755)).unwrap();
        let ran = folder.masmorra("solong grade ./student");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn one_verdict_heads_the_report_and_counts_a_crash_on_line_endings() {
    let folder = student("[ -s $1 ] && [ -z \"$(tail -c 1 $1)\" ] && kill -SEGV $$");
    let ran = folder.masmorra("solong grade sh student --checks maps --wait 0.5");
    let lines: Vec<_> = ran.out.lines().collect();
    assert!(lines[0].starts_with("Grade of sh student, 2"), "{ran:?}");
    assert!(lines[1].starts_with("Verdict: fail") && lines[1].contains("a crash on line-endings"), "{ran:?}");
    assert_eq!(ran.status, 1);
}
