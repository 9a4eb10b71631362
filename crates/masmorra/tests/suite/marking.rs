//! `wumpus mark`: a class's ranking, its pages and its grades.

use std::process::Stdio;

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::driver::Driver;
use crate::programs::{Folder, MASMORRA, eventually, interrupt};
use crate::submissions::irvine_python;

const OPTIONS: &str = "--rules classic --count 20 --seed 1";

/// A submission that does this at each `sense`.
fn script(on_sense: &str) -> String {
    format!("#!/bin/sh\nwhile read kind rest; do if [ $kind = sense ]; then {on_sense}; fi; done\n")
}

/// A submission that answers as `logic` does in the worlds of [`OPTIONS`]. It could not run that agent itself.
fn logic() -> String {
    let folder = Folder::new();
    folder.masmorra(&format!(
        "wumpus eval --exec '\"{MASMORRA}\" wumpus agent logic | tee moves' --threads 1 {OPTIONS}"
    ));
    let moves = folder.read("moves").replace('\n', " ");
    script("echo $1; shift").replacen('\n', &format!("\nset -- {moves}\n"), 1)
}

fn class() -> Folder {
    Folder::new()
        .with("class/careful/agent", logic())
        .with("class/timid/agent", script("echo climb"))
        .with("class/rash/agent", script("echo thinking >&2; echo forward"))
        .with("class/broken/agent", script("echo 'it broke' >&2; exit 3"))
        .with("class/empty/notes.txt", "")
        .with("class/roster.csv", "")
        .with("class/.DS_Store", "")
}

fn marks(folder: &Folder, options: &str) -> Vec<Value> {
    let ran = folder.masmorra(&format!("wumpus mark class --json {OPTIONS} {options}"));
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_class_is_ranked_beside_the_built_in_agents() {
    let ran = class().masmorra(&format!("wumpus mark class {OPTIONS}"));
    let (scores, mistakes) = ran.out.split_once("\n\n").unwrap();
    let seconds_column = scores.lines().nth(1).unwrap().find("seconds").unwrap();
    let without_seconds = scores
        .lines()
        .skip(1)
        .map(|row| row.chars().take(seconds_column).collect::<String>().trim_end().to_owned());
    let scores = without_seconds.collect::<Vec<_>>().join("\n");
    insta::assert_snapshot!(format!("{scores}\n\n{mistakes}\n{}", ran.err));
}

#[test]
fn a_mark_is_what_eval_gives_on_any_number_of_threads() {
    let folder = class();
    let eval = folder.json(&format!("wumpus eval --agent logic {OPTIONS}"));
    let ran =
        folder.masmorra(&format!("wumpus eval --submission class/rash --agent planner --json {OPTIONS}"));
    let rash: Value = serde_json::from_str(ran.out.lines().next().unwrap()).unwrap();
    let marked = marks(&folder, "--agent planner").into_iter().find(|mark| mark["name"] == "rash").unwrap();
    for field in ["mean", "stddev", "margin", "best", "difference", "difference_margin", "mistakes"] {
        assert_eq!(marked[field], rash[field], "{field}");
    }
    for threads in [1, 4] {
        let marks = marks(&folder, &format!("--threads {threads}"));
        assert_eq!((&marks[0]["name"], &marks[0]["mean"]), (&"careful".into(), &eval["mean"]));
        let none =
            json!({ "fatal": 0, "needless-risk": 0, "left-early": 0, "ignored-gold": 0, "wasted-shot": 0 });
        assert_eq!((&marks[0]["mistakes"], marks.len()), (&none, 5));
    }
}

#[test]
fn a_page_tells_its_own_student_what_went_wrong_and_links_to_the_moment() {
    let folder = class();
    marks(&folder, "--out pages");
    let page = folder.read("pages/rash.html");
    for words in ["A needless risk", "data:image/png;base64,", "thinking", "5 games ran out of actions"] {
        assert!(page.contains(words), "no `{words}`");
    }
    assert!(!page.contains("timid") && !page.contains("href="));

    marks(&folder, "--out pages --site https://example.org/");
    let page = folder.read("pages/rash.html");
    let link = page.split("<a href=\"").nth(2).unwrap().split('"').next().unwrap();
    Driver::menu().open(link).wait(10_000).shows("A needless risk");

    assert!(folder.read("pages/broken.html").contains("it broke"));
    assert!(folder.read("pages/empty.html").contains("No agent was found"));
    assert!(folder.read("pages/index.html").contains("href=\"timid%2Ehtml\""));
    assert_eq!(folder.read("pages/marks.csv").lines().count(), 6);

    marks(&folder, "--out pages --language pt");
    let page = folder.read("pages/rash.html");
    assert!(page.contains("lang=\"pt") && !page.contains("Mistakes"));
}

#[test]
fn students_text_stays_text() {
    let loud = script("echo '</pre><script>alert(1)</script>' >&2; echo '<b>'");
    let folder = Folder::new()
        .with("class/=1+1 <img src=x>#?/agent", &loud)
        .with("class/a\x1b[2Jb/agent", &loud)
        .with("class/Index/agent", script("echo climb"));
    let ran = folder.masmorra(&format!("wumpus mark class --out pages {OPTIONS}"));
    assert!(ran.status == 0 && !ran.out.contains('\x1b') && !ran.err.contains('\x1b'), "{ran:?}");
    for page in ["index.html", "=1+1 <img src=x>#?.html", "a_[2Jb.html"] {
        let page = folder.read(&format!("pages/{page}"));
        assert!(page.contains("&lt;b&gt;") && !page.contains("<script") && !page.contains("<img src=x"));
    }
    assert!(folder.read("pages/Index-2.html").contains("Left too early"));
    assert!(folder.read("pages/marks.csv").contains(",'=1+1"));
}

#[test]
fn pages_inside_the_class_are_no_student_the_next_time() {
    let folder = class();
    assert_eq!(marks(&folder, "--out class/pages").len(), 5);
    assert_eq!(marks(&folder, "--out class/pages").len(), 5);
}

#[test]
fn a_canvas_download_is_gathered_by_student() {
    let folder = Folder::new()
        .with("class/silvaana_LATE_11_501_agent-2", script("cat my_move.txt"))
        .with("class/silvaana_LATE_11_502_my_move-1.txt", "climb\n")
        .with("class/costarui_12_503_agent", logic())
        .with("class/costarui_13_504_work.zip", "");
    let marks = marks(&folder, "");
    let names: Vec<&Value> = marks.iter().map(|mark| &mark["name"]).collect();
    assert_eq!(names, ["costarui_12", "silvaana", "costarui_13"]);
    assert_eq!(marks[1]["mean"], -1.0);
    assert_eq!(marks[2]["problem"], "has work.zip, which is damaged: it is empty");
}

#[test]
fn old_pages_and_one_students_folder_get_a_warning() {
    let folder = class().with("pages/gone.html", "");
    let ran = folder.masmorra(&format!("wumpus mark class/timid --out pages {OPTIONS}"));
    assert!(ran.err.contains("one student's folder") && ran.err.contains("this run: gone.html"), "{ran:?}");
}

#[test]
fn a_stuck_submission_costs_only_its_own_marks() {
    let folder = Folder::new().with("class/careful/agent", logic()).with("class/stuck/agent", script(":"));
    let stuck = &marks(&folder, "--timeout 1")[1];
    assert_eq!((&stuck["name"], &stuck["failed"]), (&"stuck".into(), &20.into()));
    assert!(stuck["problem"].as_str().unwrap().contains("flush its output"), "{stuck}");
}

#[test]
fn ctrl_c_keeps_the_marks_that_are_finished() {
    let folder = Folder::new().with("class/a/agent", script("echo climb"));
    let folder = folder.with("class/b/agent", script("echo >stuck")).with("tmp/.keep", "");
    let args = format!("wumpus mark class --threads 1 --timeout 600 --out pages {OPTIONS}");
    let mut command = folder.command(MASMORRA, &args);
    let mut mark = command
        .env("TMPDIR", folder.path("tmp"))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    eventually(|| {
        let mut copies = WalkDir::new(folder.path("tmp")).into_iter().flatten();
        copies.find(|entry| entry.file_name() == "stuck").ok_or("b has not started".to_owned())
    });
    interrupt(&mark);
    assert!(!mark.wait().unwrap().success());
    assert!(folder.path("pages/a.html").exists() && !folder.path("pages/b.html").exists());
    assert_eq!(folder.read("pages/marks.csv").lines().count(), 2);
    assert!(folder.read("pages/index.html").contains("missing here: 1"));
}

#[test]
fn gradescope_gets_a_share_of_the_points() {
    let folder = class();
    let results = |options: &str| -> Value {
        let ran = folder.masmorra(&format!("wumpus mark {options} {OPTIONS} --gradescope"));
        assert_eq!(ran.status, 0, "{ran:?}");
        serde_json::from_str(&folder.read("results.json")).unwrap()
    };
    let careful = results("class/careful");
    assert_eq!(careful["score"], 100.0);
    let mean = careful["leaderboard"][0]["value"].as_f64().unwrap();
    let grade = results("class/careful --points 10 --target 1000")["score"].as_f64().unwrap();
    assert!((grade - mean / 100.0).abs() < 0.01, "{grade} for {mean}");

    let broken = results("class/broken");
    assert_eq!((&broken["score"], &broken["tests"][1]["output_format"]), (&0.0.into(), &"text".into()));
    assert!(broken["tests"][1]["output"].as_str().unwrap().contains("it broke"));
}

#[test]
fn a_missing_compiler_is_not_handed_in_as_a_grade() {
    let folder = Folder::new().with("s/MyAI.java", "");
    let mut command = folder.command(MASMORRA, &format!("wumpus mark s {OPTIONS} --gradescope"));
    assert_eq!(command.env("PATH", "").output().unwrap().status.code(), Some(2));
    assert!(!folder.path("results.json").exists());
}

#[test]
fn what_is_no_class_is_refused_with_the_reason() {
    let folder = class().with("nobody/roster.csv", "");
    for (args, status, cause) in [
        ("missing", 1, "missing"),
        ("nobody", 1, "holds no submissions"),
        ("class/roster.csv", 2, "a class is a folder"),
        ("class --out class/roster.csv", 2, "roster.csv"),
    ] {
        let ran = folder.masmorra(&format!("wumpus mark {args}"));
        assert!(ran.status == status && ran.err.contains(cause), "{args}: {ran:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_class_of_single_files_is_named_by_them_and_a_page_has_the_traceback() {
    let folder = Folder::new()
        .with("class/ana.py", irvine_python("return Agent.Action.CLIMB"))
        .with("class/rui.py", irvine_python("{}['<key>']"))
        .with("class/zé.py", "print('the wrong file')");
    let names: Vec<Value> = marks(&folder, "--out pages").iter().map(|mark| mark["name"].clone()).collect();
    assert_eq!(names, ["ana", "rui", "zé"]);
    let page = folder.read("pages/rui.html");
    assert!(page.contains("Traceback") && page.contains("KeyError: '&lt;key&gt;'"), "{page}");
    assert!(!page.contains("adapter.py") && !page.contains("masmorra-"), "{page}");
}
