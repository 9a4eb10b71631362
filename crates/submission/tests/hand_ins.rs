//! Which agent is found in what students hand in, and what an archive may unpack to.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use masmorra_submission::{ExportedName, FindError, Kind, Limits, Receipt, Service, Submission, Unpacker};
use serde_json::json;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

type Files<'a> = &'a [(&'a str, &'a str)];

const OWN: &str = "class MyAI(Agent):\n def getAction(self, *sensed): return Agent.Action.FORWARD\n";
const STUB: &str = "# FORWARD\nfrom Agent import Agent\nclass MyAI(Agent):\n def getAction(self): return Agent.Action.CLIMB\n";
const CPP_STUB: &str =
    "#include \"MyAI.hpp\"\n/* To do. */ Agent::Action MyAI::getAction() { return CLIMB; }\n";
const FORWARDER: &str =
    "from Agent import Agent\ndef PyAgent_Process(percept): return py_agent.Process(percept)\n";
const KEYBOARD: &str =
    "class Agent:\n def Process(self, p): return Action.GOFORWARD if input(\"Action? \") else 0\n";
const HOLDER_CLASS: &str = "class Agent:\n def Process(self, percept): return Action.GOFORWARD\n";

fn folder(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn find(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Submission, FindError> {
    Submission::find(folder(files).path(), &|| false)
}

fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tarred(files: Files) -> tar::Builder<Vec<u8>> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    tar
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The files that an archive unpacks to, or the error's text.
fn unpack(archive: &[u8], limits: Limits) -> Result<Vec<String>, String> {
    let folder = folder(&[("archive", archive)]);
    let unpacked = Unpacker::new(limits, &|| false).unpack(&folder.path().join("archive"));
    let unpacked = unpacked.map_err(|error| error.to_string())?;
    let walk = walkdir::WalkDir::new(unpacked.path()).sort_by_file_name().into_iter().map(Result::unwrap);
    let name = |path: &Path| path.strip_prefix(unpacked.path()).unwrap().to_str().unwrap().replace('\\', "/");
    Ok(walk.filter(|entry| !entry.file_type().is_dir()).map(|entry| name(entry.path())).collect())
}

#[test]
fn an_agent_is_known_by_what_it_holds() {
    let prolog = "% init_agent is called once.\ninit_agent :- true.\nrun_agent(_, climb).\n";
    for (name, text, kind) in [
        ("a/b/explorer.py", "def act(view):\n return 'climb'\n", Kind::PlainPython),
        ("agent.py", "class Mine:\n def act(self, v: View): pass\n", Kind::PlainPython),
        ("mine.py", include_str!("../../../agents/starter.py"), Kind::ProtocolPython),
        ("mine.py", "while input().startswith('sense'): print('climb')\n", Kind::ProtocolPython),
        (
            "mine.py",
            "#!/usr/bin/env python3\rwhile input() == 'sense': print('climb')\r",
            Kind::ProtocolPython,
        ),
        ("net.py", "def act(view): return model(input=view, key='sensed')", Kind::PlainPython),
        ("mine.rs", include_str!("../../../agents/starter.rs"), Kind::ProtocolRust),
        ("run.sh", "#!/bin/sh\nwhile read a b; do [ $a = sense ] && echo climb; done\n", Kind::Executable),
        ("bin/explorer", "\x7fELF\0grab\0climb", Kind::Executable),
        ("Agent.cpp", "Action Agent :: Process (Percept& percept) {}\n", Kind::HolderCpp),
        ("ana.cpp", "Agent::Action MyAI::getAction(bool a) { return FORWARD; }", Kind::IrvineCpp),
        ("ana.pl", prolog, Kind::HolderProlog),
    ] {
        let found = find(&[(name, text), ("notes.txt", "")]).unwrap();
        assert_eq!((found.kind(), found.main_file()), (kind, Path::new(name)));
    }
}

#[test]
fn a_shells_other_files_are_no_agent() {
    let error = find(&[
        ("Agent.cpp", "#include \"Agent.hpp\"\nAgent::~Agent() {}\n"),
        ("Agent.py", "class Agent:\n def getAction(self): pass\n"),
        ("PyAgent.cc", "Action Agent::Process (Percept& percept) { PyObject* module; }\n"),
        ("bin/Wumpus_World", "\x7fELF\0_ZN4MyAI\0climb\0grab"),
        ("build.sh", "#!/bin/sh\n# It makes sense.\nmake\n"),
        ("notes.py", "# class MyAI\n# def act(view)\n"),
        ("world.pl", "play :-\n  init_agent,\n  run_agent(P, A).\n"),
    ]);
    let text = "holds no agent, only Agent.cpp, Agent.py, PyAgent.cc, build.sh, notes.py, ...";
    assert_eq!(error.unwrap_err().to_string(), text);
}

#[test]
fn a_stub_never_wins_and_raises_no_doubt() {
    let shooter = "class MyAI: SHOOT";
    let cases: [Files; 6] = [
        &[
            ("mine.py", HOLDER_CLASS),
            ("PyAgent.py", FORWARDER),
            ("Agent.cc", "Agent::Process() { RemoveSafeLocation(1, 3); }"),
        ],
        &[("py/ana.py", shooter), ("py/MyAI.py", STUB), ("cpp/MyAI.cpp", CPP_STUB)],
        &[
            ("PyAgent.py", FORWARDER),
            ("Agent.py", HOLDER_CLASS),
            ("Agent.cc", "Agent::Process() { \"Action? \" }"),
        ],
        &[("Agent.cc", "Agent::Process() { SHOOT; }"), ("PyAgent.py", FORWARDER), ("Agent.py", KEYBOARD)],
        &[("Agent-1.py", HOLDER_CLASS), ("PyAgent.py", FORWARDER), ("Agent.py", KEYBOARD)],
        &[("MyAI.py", "import brain\nclass MyAI: pass"), ("brain.py", "def act(state): FORWARD")],
    ];
    for files in cases {
        let found = find(files).unwrap();
        assert_eq!((found.main_file(), found.is_stub()), (Path::new(files[0].0), false));
        assert_eq!(found.doubts(), [""; 0]);
    }
    assert!(find(&[("MyAI.cpp", CPP_STUB), ("MyAI.py", STUB)]).unwrap().is_stub());
    assert!(find(&[("PyAgent.py", FORWARDER), ("Agent.py", KEYBOARD)]).unwrap().is_stub());
}

#[test]
fn a_copy_has_the_same_fingerprint_however_it_was_saved_and_a_shared_shell_has_not() {
    let of = |files: Files| find(files).unwrap().fingerprint();
    let copy = format!("\u{feff}# By Rui\r\n{}\r\n", OWN.replace('\n', "\r\n"));
    assert_eq!(of(&[("MyAI.py", OWN)]), of(&[("src/rui.py", &copy), ("src/Agent.py", "class Agent: pass")]));
    let holder = |class: &str| of(&[("PyAgent.py", FORWARDER), ("Agent.py", class)]);
    assert_ne!(holder(HOLDER_CLASS), holder(&format!("{HOLDER_CLASS}x = 1\n")));
    assert_eq!(holder(HOLDER_CLASS), holder(&HOLDER_CLASS.replace('\n', "\r\n")));
}

#[test]
fn archives_are_opened_by_their_content_and_within_one_another() {
    let tar = tarred(&[("src/MyAI.py", OWN)]).into_inner().unwrap();
    for (name, bytes, label) in [
        ("a.ZIP", zipped(&[("src\\MyAI.py", OWN)]), "a.ZIP/src/MyAI.py"),
        ("a.tar.gz", gzipped(&tar), "a.tar.gz/src/MyAI.py"),
        ("a.zip", tar.clone(), "a.zip/src/MyAI.py"),
        ("a.zip", zipped(&[("in/b.tgz", gzipped(&tar))]), "a.zip/in/b.tgz/src/MyAI.py"),
    ] {
        let found = find(&[(name, bytes), ("shell/MyAI.py", STUB.into())]).unwrap();
        assert_eq!(found.main_file(), Path::new(label));
    }
}

#[test]
fn an_archive_that_stays_shut_is_the_cause_unless_an_agent_lies_beside_it() {
    let whole = zipped(&[("MyAI.py", OWN)]);
    let nested = (0..4).fold(whole.clone(), |inner, _| zipped(&[("in.zip", inner)]));
    let tar = gzipped(&tarred(&[("MyAI.py", OWN)]).into_inner().unwrap());
    let with_listed_byte = |offset: usize, byte: u8| {
        let mut zip = whole.clone();
        zip[whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + offset] = byte;
        zip
    };
    for (bytes, cause, is_markers_lack) in [
        // These are the flag for encryption, and the number of the method LZMA.
        (with_listed_byte(8, 1), "needs a password", false),
        (with_listed_byte(10, 14), "must be unpacked first", true),
        (b"Rar!\x1a\x07\0".to_vec(), "must be unpacked first", true),
        (b"7z\xbc\xaf\x27\x1c".to_vec(), "must be unpacked first", true),
        (Vec::new(), "is damaged: it is empty", false),
        (b"<html>".to_vec(), "is damaged", false),
        (whole[..whole.len() / 2].to_vec(), "is damaged", false),
        (tar[..tar.len() / 2].to_vec(), "is damaged", false),
        (nested, "lies within 4 other archives", false),
    ] {
        let error = find(&[("a.zip", bytes.clone()), ("MyAI.py", STUB.into())]).unwrap_err();
        assert!(error.to_string().contains(cause) && error.is_markers_lack() == is_markers_lack, "{error}");
        assert!(find(&[("a.zip", bytes), ("MyAI.py", OWN.into())]).unwrap().doubts().is_empty());
    }
}

#[test]
fn no_name_or_link_leads_out_of_an_archive() {
    let zip = zipped(&[("../../a", ""), ("/b", ""), ("c\\..\\..\\d", ""), ("..", "")]);
    assert_eq!(unpack(&zip, Limits::STUDENT).unwrap(), ["a", "b", "c/d"]);

    let outside = folder(&[("answers", "")]);
    let mut tar = tarred(&[]);
    for (name, kind) in [("out", tar::EntryType::Symlink), ("hard", tar::EntryType::Link)] {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(kind);
        header.set_size(0);
        tar.append_link(&mut header, name, outside.path()).unwrap();
    }
    let mut bytes = tar.get_ref().clone();
    bytes.extend(tarred(&[("out/planted", "")]).into_inner().unwrap());
    assert_eq!(unpack(&bytes, Limits::STUDENT).unwrap(), ["out/planted"]);
    assert!(!outside.path().join("planted").exists());
}

#[test]
fn names_are_read_as_other_systems_write_them() {
    let long = format!("{}.py", "é".repeat(200));
    let mut zip =
        zipped(&[("In@@s", ""), ("Sa\u{301}", ""), (&long, ""), ("__MACOSX/._a", ""), (".DS_Store", "")]);
    // The bytes of `çê` in code page 437.
    while let Some(index) = zip.windows(4).position(|bytes| bytes == b"In@@") {
        zip[index + 2..index + 4].copy_from_slice(b"\x87\x88");
    }
    let names = unpack(&zip, Limits::STUDENT).unwrap();
    assert_eq!(names[..2], ["Inçês", "Sá"]);
    assert!(names.len() == 3 && names[2].ends_with("é.py"), "{names:?}");
}

#[test]
fn the_limits_count_all_but_litter() {
    let limits = Limits { max_mebibytes: 1, max_entries: 2 };
    let large = "0".repeat(2 << 20);
    let litter =
        [".git/pack", "env/lib/site-packages/a", "target/debug/deps/a"].map(|name| (name, large.as_str()));
    let cases: [(Files, _); 4] = [
        (&[("a", &large)], Err("holds more than 1 MiB")),
        (&[("a/b/c", "")], Err("holds more than 2 files and folders")),
        (&[("a", ""), (".policy", "")], Ok(2)),
        (&litter, Ok(0)),
    ];
    for (files, expected) in cases {
        for archive in [zipped(files), tarred(files).into_inner().unwrap()] {
            assert_eq!(unpack(&archive, limits).map(|names| names.len()), expected.map_err(str::to_owned));
        }
    }
    let endless_name = tarred(&[(&large, "")]).into_inner().unwrap();
    assert!(unpack(&endless_name, limits).unwrap_err().starts_with("is damaged"));
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_within_the_hand_in() {
    let class = folder(&[("rui/MyAI.py", OWN), ("ana/notes.txt", OWN)]);
    let link =
        |target: &str, name: &str| std::os::unix::fs::symlink(target, class.path().join(name)).unwrap();
    let find = || Submission::find(&class.path().join("ana"), &|| false);
    for (target, name) in
        [("../rui/MyAI.py", "MyAI.py"), ("../rui", "src"), (".", "loop"), ("gone", "broken")]
    {
        link(target, &format!("ana/{name}"));
    }
    assert_eq!(find().unwrap_err().to_string(), "holds no agent, only notes.txt");
    link("notes.txt", "ana/mine.py");
    assert_eq!(find().unwrap().main_file(), Path::new("mine.py"));
}

#[test]
fn a_notebook_is_its_code_cells_or_the_files_that_they_write() {
    let notebook =
        |kind: &str, source: &str| json!({ "cells": [{ "cell_type": kind, "source": source }] }).to_string();
    let label = |json: String| find(&[("hw.ipynb", json)]).map(|found| found.main_file().to_owned());
    assert_eq!(label(notebook("code", OWN)).unwrap(), Path::new("hw.ipynb"));
    let written = notebook("code", &format!("%%writefile ../src/MyAI.py\n{OWN}"));
    assert_eq!(label(written).unwrap(), Path::new("hw.ipynb/src/MyAI.py"));
    assert!(matches!(label(notebook("markdown", OWN)), Err(FindError::NoAgent(_))));
    assert!(label("{".into()).unwrap_err().to_string().starts_with("has hw.ipynb, which is damaged"));
}

#[test]
fn each_services_names_are_read() {
    let read = |name: &str| {
        let name = ExportedName::readings(name).into_iter().next()?;
        let id = name.id.as_deref().unwrap_or("-");
        let late = if name.is_late == Some(true) { " late" } else { "" };
        Some(format!(
            "{:?} [{}] {id} {} [{}]{late}",
            name.service,
            name.student,
            name.upload,
            name.original_file()
        ))
    };
    for (name, expected) in [
        ("silvaana_LATE_4821_90211_My_AI-2.py", "Canvas [silvaana] 4821 90211 [My_AI.py] late"),
        ("LATE_anon_12345_90211_a.py", "Canvas [anon_12345] 12345 90211 [a.py] late"),
        ("anon_Ab3xZ_text.html", "Canvas [anon_Ab3xZ] Ab3xZ 0 [text.html]"),
        ("team_1_4823_90216_a.py", "Canvas [team_1] 4823 90216 [a.py]"),
        ("team_1_4823_link.html", "Canvas [team_1] 4823 0 [link.html]"),
        ("sá_4823_90216_20271234_a.py", "Canvas [sá] 4823 90216 [20271234_a.py]"),
        ("Иван Петров_12_assignsubmission_file_", "Moodle [Иван Петров] 12 0 []"),
        ("Bo Li_12_assignsubmission_file_my_map-1.txt", "Moodle [Bo Li] 12 0 [my_map-1.txt]"),
        ("Default group_assignsubmission_onlinetext", "Moodle [Default group] - 0 []"),
        ("Lab_1_2_a_attempt_2027-03-01-23-59-00_b_c.py", "Blackboard [Lab_1_2_a] - 20270301235900 [b_c.py]"),
        ("Lab_ana_attempt_2027-03-01-23-59-00.txt", "Blackboard [Lab_ana] - 20270301235900 []"),
    ] {
        assert_eq!(read(name).as_deref(), Some(expected));
    }
    for name in ["ana.py", "lab_01_02_ana.py", "ana_12_final.zip", "gradebook_AI_Lab_2027-03-01-23-59-00.zip"]
    {
        assert_eq!(read(name), None);
    }
    assert_eq!(ExportedName::readings("a_1_2_b")[0].service, Service::Canvas);

    let receipt = Receipt::parse(
        "Name: Ana (Nita) Sá (a_sa)\r\n\r\nFiles:\r\n\tOriginal: é.py\r\n\tFilename: L_e9.py\r\n",
    );
    assert_eq!((receipt.student, receipt.user), (Some("Ana (Nita) Sá"), Some("a_sa")));
    assert_eq!(receipt.original_file("L_e9.py"), Some("é.py"));
}
