//! `wumpus course` and `wumpus assignment`.

use std::fs::File;
use std::io::Read;

use serde_json::Value;

use crate::files::Folder;

/// The start of a program for Linux on x86-64, and an option of masmorra's. The real one is too large to pack quickly.
const PROGRAM: &[u8] = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0\x3e\0--gradescope\0GLIBC_2.34\0";

fn entry(folder: &Folder, archive: &str, name: &str) -> String {
    let mut archive = zip::ZipArchive::new(File::open(folder.path(archive)).unwrap()).unwrap();
    let mut text = String::new();
    archive.by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_lesson_comes_with_its_starter_and_never_replaces_a_students_work() {
    let folder = Folder::new().with("stage2.py", "mine");
    assert!(folder.masmorra("wumpus course").out.contains("6  Weighing a risk"));
    assert!(folder.masmorra("wumpus course 1 --language pt").out.starts_with("# 1. Pegue o ouro e saia"));
    assert!(folder.read("stage1.py").contains("# TODO 1: se houver ouro"));
    assert!(folder.masmorra("wumpus course 2").out.contains("left as it is"));
    assert_eq!(folder.read("stage2.py"), "mine");
    assert_eq!(folder.masmorra("wumpus course 7").status, 2);
}

#[test]
#[ignore = "needs python3"]
fn a_failed_test_leaves_a_game_and_a_world_that_open() {
    let folder = Folder::new();
    folder.masmorra("wumpus course 1");
    let ran = folder.masmorra("wumpus course 1 --submission stage1.py --json");
    assert_eq!(ran.status, 1, "{ran:?}");
    let first: Value = serde_json::from_str(ran.out.lines().next().unwrap()).unwrap();
    assert_eq!((&first["action"], &first["cell"]), (&3.into(), &"c1".into()));
    let replayed = folder.json(&format!("replay {}", first["record"].as_str().unwrap()));
    let again = folder
        .json(&format!("wumpus run --world {} --submission stage1.py", first["world"].as_str().unwrap()));
    assert_eq!(replayed["score"], again["score"]);

    let source = folder.read("stage1.py") + include_str!("../../../course/tests/solutions/1.py");
    let ran = folder.with("done.py", source).masmorra("wumpus course 1 --submission done.py");
    assert!(ran.status == 0 && ran.out.contains("Passed 3 of 3"), "{ran:?}");
}

#[test]
#[ignore = "needs python3"]
fn an_agent_for_a_shell_labels_cells_through_the_package() {
    let source = "import masmorra\nfrom Agent import Agent\nclass MyAI(Agent):\n    def getAction(self, *sensed):\n        \
        masmorra.label((1, 1), 'safe')\n        return Agent.Action.CLIMB\n";
    let folder = Folder::new().with("MyAI.py", source);
    let ran = folder.masmorra("wumpus course 4 --submission MyAI.py");
    assert!(ran.out.contains("labelled b2 (1, 1) \"safe\", which the percepts do not prove"), "{ran:?}");
    assert_eq!(folder.json("wumpus eval --submission MyAI.py --count 5 --seed 1")["mean"], -1.0);
}

#[test]
fn an_assignment_keeps_a_fresh_seed_from_the_students() {
    let folder = Folder::new().with("program", PROGRAM);
    let options =
        "--program program --size 5 --count 200 --seed 8 --target 250 --site https://example.org/m;x/";
    let ran = folder.masmorra(&format!("wumpus assignment a {options}"));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert!(
        ran.out.contains("https://example.org/m;x/lab/#worlds=5x5%20classic&seed=8&count=200"),
        "{ran:?}"
    );

    let seed = folder.read("a/secret/seed");
    assert_eq!(entry(&folder, "a/secret/gradescope.zip", "seed"), seed);
    let script = entry(&folder, "a/secret/gradescope.zip", "run_autograder");
    assert!(script.contains("--size 5x5 --count 200 --points 100 --target 250"), "{script}");
    assert!(script.contains("--site 'https://example.org/m;x/'"), "{script}");
    let handout = folder.read("a/students/handout.html");
    assert!(handout.contains("--count 200 --seed 8") && handout.contains("/lab/#stage=6"));
    for public in [&handout, &folder.read("a/students/agent.py"), &ran.out] {
        assert!(!public.contains(seed.trim()));
    }

    assert_eq!(folder.masmorra(&format!("wumpus assignment a {options}")).status, 2);
    assert_eq!(folder.read("a/secret/seed"), seed);
    folder.masmorra("wumpus assignment b --program program --language pt");
    assert_ne!(folder.read("b/secret/seed"), seed);
    assert!(!folder.read("b/students/handout.html").contains("href"));
}

#[test]
fn a_program_that_gradescope_cannot_run_is_named() {
    let folder =
        Folder::new().with("m.exe", "MZ --gradescope").with("new", [PROGRAM, b"GLIBC_2.39\0"].concat());
    let ran = folder.masmorra("wumpus assignment a --program m.exe");
    assert!(ran.status == 2 && ran.err.contains("m.exe is none") && !folder.path("a").exists(), "{ran:?}");
    assert!(folder.masmorra("wumpus assignment a --program new").err.contains("needs glibc 2.39"));
}
