//! `wumpus mark` on a class as its course's site gives it, and the grades that go back there.

use std::io::{Cursor, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::programs::{Folder, MASMORRA, eventually, interrupt};

/// Going forward, grabbing and coming back wins this with 994.
const WORLD: &str = ". . W\n. . .\nE G .\n";
const WINNING: &str = "forward grab turn-left turn-left forward climb";
const MARK: &str = "wumpus mark --worlds w --agent random";

/// A script that plays these actions.
fn playing(actions: &str) -> String {
    format!(
        "#!/bin/sh\nset -- {actions}\nwhile read kind rest; do [ $kind = sense ] && echo $1 && shift; done\n"
    )
}

fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn class(files: &[(&str, impl AsRef<[u8]>)]) -> Folder {
    let folder = Folder::new().with("w/1", WORLD).with("class.zip", zipped(files));
    files.iter().fold(folder, |folder, (name, bytes)| folder.with(&format!("class/{name}"), bytes))
}

/// These fields of each student's line, which must be the same for the class's folder and its archive, and what was
/// said of the archive.
#[track_caller]
fn marks(folder: &Folder, options: &str, fields: &[&str]) -> (Value, String) {
    let [(of_folder, _), of_archive] = ["class", "class.zip"].map(|class| {
        let ran = folder.masmorra(&format!("{MARK} {class} --json {options}"));
        assert_eq!(ran.status, 0, "{ran:?}");
        let lines = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let rows = lines.map(|line| fields.iter().map(|&field| line[field].clone()).collect::<Value>());
        (rows.collect::<Value>(), ran.err)
    });
    assert_eq!(of_folder, of_archive.0);
    of_archive
}

#[test]
fn canvas_gives_each_student_once_and_takes_the_grades_back() {
    let folder = class(&[
        (
            "costarui_LATE_4822_90213_agent.sh",
            playing("shoot shoot shoot shoot shoot shoot climb").into_bytes(),
        ),
        ("costarui_LATE_4822_90299_agent-1.sh", playing(WINNING).into_bytes()),
        ("team_101_4823_90216_work.zip", zipped(&[("src/agent", playing("grab climb"))])),
        ("team_101_4823_90100_agent", playing("climb").into_bytes()),
        ("anon_Ab3xZ_90214_agent", playing("grab grab climb").into_bytes()),
        ("lieva_4824_text.html", b"<p>Sorry.</p>".to_vec()),
        ("sáinês_4825_90217_work.rar", b"Rar!\x1a\x07\0".to_vec()),
        ("=sum_4826_90218_work.zip", b"PK\x03\x04".to_vec()),
    ]);
    let options = "--out pages --points 20 --target 1000 --assignment 'Lab 3'";
    let (marks, said) = marks(&folder, options, &["name", "id", "late", "file", "grade"]);
    let expected = json!([
        ["costarui", "4822", true, "agent-1.sh", 19.88],
        ["team_101", "4823", false, "work.zip/src/agent", 0.0],
        ["anon_Ab3xZ", "Ab3xZ", false, "agent", 0.0],
        ["=sum", "4826", false, null, 0.0],
        ["lieva", "4824", false, null, 0.0],
        ["sáinês", "4825", false, null, null],
    ]);
    assert_eq!(marks, expected);
    for words in [
        "sáinês gets no grade",
        "work.rar, which must be unpacked",
        "only text.html",
        "marks.csv: anon_Ab3xZ",
    ] {
        assert!(said.contains(words), "no `{words}` in {said}");
    }
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Lab 3,Late\n\
        Points Possible,,,,,20,(read only)\n\
        costarui,4822,,,,19.88,late\n\
        team_101,4823,,,,0,\n\
        '=sum,4826,,,,0,\n\
        lieva,4824,,,,0,\n";
    assert_eq!(folder.read("pages/canvas.csv"), gradebook);
    assert!(folder.read("pages/marks.csv").contains(",4822,19.88,late,agent-1.sh,"));
    assert!(folder.read("pages/costarui.html").contains("marked is agent-1.sh"));
    let table = folder.masmorra(&format!("{MARK} class --target 1000")).out;
    assert!(table.contains("grade") && table.contains("99.40  late"), "{table}");
}

#[test]
fn moodle_is_read_in_both_layouts_and_gets_its_worksheet() {
    let folder = class(&[
        ("Bo Li_12_assignsubmission_file/src/agent", playing("$(cat ../data/.plan)")),
        ("Bo Li_12_assignsubmission_file/data/.plan", WINNING.into()),
        ("Bo Li_12_assignsubmission_onlinetext/textoonline.html", "<p>Feito.</p>".into()),
        ("Bo Li_13_assignsubmission_file_/agent", playing("climb")),
        ("Sá, Inês_14_assignsubmission_file_run.sh", playing("grab climb")),
        ("Sá, Inês_14_assignsubmission_onlinetext_onlinetext.html", String::new()),
        ("Default group_assignsubmission_file/report.pdf", String::new()),
    ]);
    let (marks, _) = marks(&folder, "--out pages --target 994", &["name", "id", "mean"]);
    let expected = json!([
        ["Bo Li_12", "12", 994.0],
        ["Bo Li_13", "13", -1.0],
        ["Sá, Inês", "14", -2.0],
        ["Default group", null, -1000.0],
    ]);
    assert_eq!(marks, expected);
    let worksheet = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n\
        Participant 12,Bo Li_12,100,100,\n\
        Participant 13,Bo Li_13,0,100,\n\
        Participant 14,\"Sá, Inês\",0,100,\n";
    assert_eq!(folder.read("pages/moodle.csv"), worksheet);
}

#[test]
fn blackboard_gives_the_last_attempt_under_the_receipts_names() {
    let receipt = "Name: Ana Sá (a_sa)\r\nAssignment: Lab_3\r\n\r\nFiles:\r\n\tOriginal filename: plan#\r\n\
        \tFilename: Lab_3_a_sa_attempt_2027-03-02-08-00-00_plan23\r\n";
    let folder = class(&[
        ("Lab_3_a_sa_attempt_2027-03-01-23-59-00_agent", playing("grab grab grab grab grab grab grab climb")),
        ("Lab_3_a_sa_attempt_2027-03-02-08-00-00_agent", playing("$(cat plan?)")),
        ("Lab_3_a_sa_attempt_2027-03-02-08-00-00_plan23", WINNING.into()),
        ("Lab_3_a_sa_attempt_2027-03-02-08-00-00.txt", receipt.into()),
        ("Lab_3_rui_attempt_2027-03-01-10-00-00.txt", "Name: Rui Costa (rui)\n".into()),
    ]);
    let (marks, _) = marks(&folder, "--out pages --target 994", &["name", "id", "mean"]);
    assert_eq!(marks, json!([["Ana Sá", "a_sa", 994.0], ["Rui Costa", "rui", -1000.0]]));
    let gradebook = "\"Username\",\"Wumpus World\"\n\"a_sa\",\"100\"\n\"rui\",\"0\"\n";
    assert_eq!(folder.read("pages/blackboard.csv"), gradebook);
}

#[test]
fn a_wrapped_class_of_repositories_archives_and_reports_has_each_student_once() {
    let folder = class(&[
        ("outer/lab/ana/agent", playing(WINNING).into_bytes()),
        ("outer/lab/ana/.git/hooks/agent", playing("shoot shoot shoot shoot shoot shoot climb").into_bytes()),
        ("outer/lab/ana.zip", zipped(&[("agent", playing(WINNING))])),
        ("outer/lab/ana.pdf", Vec::new()),
        ("outer/lab/rui.zip", zipped(&[("in.zip", zipped(&[("agent", playing("climb"))]))])),
        ("outer/lab/lab_3_2027_bo.sh", playing("grab climb").into_bytes()),
        ("outer/lab/lab_3_2027_li.sh", playing("grab grab climb").into_bytes()),
        ("outer/lab/eva.pdf", Vec::new()),
        ("roster.csv", Vec::new()),
    ]);
    let (marks, _) = marks(&folder, "", &["name", "id", "mean"]);
    let expected = json!([
        ["ana", null, 994.0],
        ["rui", null, -1.0],
        ["lab_3_2027_bo", null, -2.0],
        ["lab_3_2027_li", null, -3.0],
        ["eva", null, -1000.0],
    ]);
    assert_eq!(marks, expected);
}

#[test]
fn copies_and_stubs_are_flagged_to_the_teacher_only() {
    let stub = "class MyAI(Agent):\n def getAction(self, stench, breeze, glitter, bump, scream): return Agent.Action.CLIMB\n";
    let folder = class(&[
        ("anabela/agent", playing(WINNING)),
        ("=rui/src/run.sh", format!("\u{feff}{}", playing(WINNING).replace('\n', "\r\n"))),
        ("eva/MyAI.py", stub.into()),
        ("zé/MyAI.py", stub.into()),
    ]);
    let (marks, said) = marks(&folder, "--out pages", &["name", "stub", "identical_to"]);
    let expected = json!([
        ["=rui", false, ["anabela"]],
        ["anabela", false, ["=rui"]],
        ["eva", true, []],
        ["zé", true, []]
    ]);
    assert_eq!(marks, expected);
    assert!(
        said.contains("same code: =rui, anabela") && said.contains("eva handed in only the shell's"),
        "{said}"
    );
    assert!(folder.read("pages/index.html").contains("same code as that of anabela"));
    assert!(folder.read("pages/marks.csv").contains(",agent,,'=rui\n"));
    assert!(!folder.read("pages/=rui.html").contains("anabela"));
}

#[test]
fn a_missing_compiler_withholds_the_grade() {
    let folder = class(&[("ana_1_2_MyAI.java", "class MyAI {}"), ("rui_3_4_report.pdf", "")]);
    let mut command = folder.command(MASMORRA, &format!("{MARK} class --out pages --target 1"));
    let said = String::from_utf8(command.env("PATH", "").output().unwrap().stderr).unwrap();
    assert!(said.contains("ana gets no grade") && said.contains("javac"), "{said}");
    let gradebook = folder.read("pages/canvas.csv");
    assert!(!gradebook.contains("ana") && gradebook.contains("rui,3,,,,0,"), "{gradebook}");
}

#[test]
fn what_was_unpacked_is_removed_at_the_end_and_at_ctrl_c() {
    let stuck = zipped(&[("agent", "#!/bin/sh\nwhile read line; do :; done\n")]);
    let folder = class(&[("ana.zip", &stuck), ("rui.zip", &stuck)]).with("temp/keep", "");
    let count = || std::fs::read_dir(folder.path("temp")).unwrap().count();
    for args in ["wumpus mark class.zip", "wumpus eval --submission class/ana.zip"] {
        let start = |timeout: &str| {
            let mut command = folder.command(MASMORRA, &format!("{args} --worlds w --timeout {timeout}"));
            command
                .env("TMPDIR", folder.path("temp"))
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        };
        start("0.1").wait().unwrap();
        assert_eq!(count(), 1);
        let mut program = start("600");
        eventually(|| (count() > 1).then_some(()).ok_or("nothing is unpacked".into()));
        interrupt(&program);
        assert!(!program.wait().unwrap().success());
        assert_eq!(count(), 1);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_notebook_runs_without_its_magics_and_an_error_tells_its_cell() {
    let notebook = |answer: &str| {
        let cells = [
            "!pip install numpy \\\n  scipy\n%matplotlib inline\nfiles = !ls\nprint?\nif True:\n    %time x = 1",
            "%%bash\nrm -r nothing",
            "%%writefile plan.py\nSTEPS = 'forward grab turn-left turn-left forward climb'.split()",
            &format!(
                "%%time\nfrom __future__ import annotations\nimport plan\ndef act(view):\n    return {answer}"
            ),
        ];
        let cells = cells
            .map(|text| json!({ "cell_type": "code", "source": Vec::from_iter(text.split_inclusive('\n')) }));
        json!({ "cells": cells }).to_string()
    };
    let folder = class(&[("ana.ipynb", notebook("plan.STEPS.pop(0)")), ("rui/hw.ipynb", notebook("1 / 0"))]);
    let (marks, said) = marks(&folder, "--out pages", &["file", "mean"]);
    assert_eq!(marks, json!([["ana.ipynb", 994.0], ["hw.ipynb", -1000.0]]));
    assert!(said.contains("hw.py, line 4005"), "{said}");
    assert!(folder.read("pages/rui.html").contains("line 2 of the 3rd code cell"));
}

#[test]
#[ignore = "needs Python and rustc"]
fn the_starters_are_marked_in_a_folder_and_alone() {
    let python = include_str!("../../../../agents/starter.py");
    let rust = include_str!("../../../../agents/starter.rs");
    let folder =
        class(&[("ana/starter.py", python), ("bo.py", python.split_once('\n').unwrap().1), ("rui.rs", rust)]);
    let (marks, _) = marks(&folder, "", &["name", "mean"]);
    assert_eq!(marks, json!([["ana", 994.0], ["bo", 994.0], ["rui", 994.0]]));
    assert_eq!(folder.json(&format!("{MARK} class/bo.py"))["mean"], 994.0);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn holders_agent_may_be_a_cpp_file_beside_the_keyboard_agent() {
    let header = "#include \"Action.h\"\n#include \"Percept.h\"\n\
        struct Agent { void Initialize() {} Action Process(Percept&); void GameOver(int) {} };\n";
    let source =
        |body: &str| format!("#include \"Agent.h\"\nAction Agent::Process(Percept&) {{ {body}; }}\n");
    let folder = class(&[
        ("ana/Agent.h", header.to_owned()),
        ("ana/Agent.cpp", source("return CLIMB")),
        ("ana/Agent.cc", source("ask(\"Action? \")")),
    ]);
    assert_eq!(marks(&folder, "", &["file", "mean"]).0, json!([["Agent.cpp", -1.0]]));
}
