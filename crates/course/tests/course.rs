//! The stages against built-in agents, and against real Python: the starters, solutions and usual slips.

use std::fs;
use std::time::Duration;

use masmorra_arena::Entrant;
use masmorra_course::{Stage, Test, Verdict};
use masmorra_scene::Language;
use masmorra_submission::{ProgramOptions, Submission};
use masmorra_wumpus::{AgentKind, Solver};

/// Each replaces the functions that its stage's starter leaves to the student.
const SOLUTIONS: [&str; 6] = [
    include_str!("solutions/1.py"),
    include_str!("solutions/2.py"),
    include_str!("solutions/3.py"),
    include_str!("solutions/4.py"),
    include_str!("solutions/5.py"),
    include_str!("solutions/6.py"),
];

fn stage(number: usize) -> Stage {
    Stage::numbered(number).unwrap()
}

fn solution(number: usize) -> String {
    stage(number).starter(Language::English) + SOLUTIONS[number - 1]
}

/// The name and the message of each test that the entrant fails.
fn failures(stage: Stage, entrant: &Entrant, language: Language) -> Vec<String> {
    let failure = |test: &Test| match test.run(entrant, language, &|| false).unwrap() {
        Verdict::Passed => None,
        Verdict::Failed(failure) => Some(format!("{}: {}", test.name(), failure.message)),
        Verdict::Stopped => panic!("nothing stops it"),
    };
    stage.tests().iter().filter_map(failure).collect()
}

fn python_failures(stage: Stage, source: &str, language: Language) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("agent.py");
    fs::write(&file, source).unwrap();
    let options = ProgramOptions {
        timeout: Duration::from_secs(30),
        echo: None,
        is_live: true,
        keeps_own_scoring: false,
        confinement: None,
        stop: || false,
    };
    let entrant = Submission::find(&file, &|| false).unwrap().build("agent", options).unwrap();
    failures(stage, &entrant, language)
}

#[test]
fn every_stage_has_its_words_in_both_languages() {
    for stage in Stage::all() {
        let code = |language| {
            let starter = stage.starter(language);
            assert!(starter.contains("# TODO 1") && !starter.contains("# en:") && !starter.contains("# pt:"));
            Vec::from_iter(starter.lines().filter(|line| !line.trim().starts_with('#')).map(str::to_owned))
        };
        assert_eq!(code(Language::English), code(Language::Portuguese));
        assert_ne!(stage.title(Language::English), stage.title(Language::Portuguese));
        assert!(stage.lesson_html(Language::Portuguese).contains("<h2>Sua tarefa</h2>"));
        for test in stage.tests() {
            assert_ne!(test.description(Language::English), test.description(Language::Portuguese));
        }
    }
}

#[test]
fn an_agent_that_shares_nothing_with_the_starters_fails_only_for_its_labels() {
    let logic = Entrant::built_in(AgentKind::Logic, Solver::default());
    let failed = (1..=5).flat_map(|number| failures(stage(number), &logic, Language::English));
    let names = Vec::from_iter(failed.map(|failure| failure.split(':').next().unwrap().to_owned()));
    assert_eq!(names, ["labels-its-steps", "labels-only-what-is-proved"]);
}

#[test]
fn a_planner_that_gambles_fails_the_last_stage_only_for_its_labels() {
    let failed =
        failures(stage(6), &Entrant::built_in(AgentKind::Planner, Solver::default()), Language::English);
    assert_eq!(failed.len(), 2, "{failed:?}");
    assert!(
        failed.iter().all(|failure| failure.ends_with("had no label with its chance of a pit.")),
        "{failed:?}"
    );
}

#[test]
fn a_stopped_test_has_not_passed() {
    let logic = Entrant::built_in(AgentKind::Logic, Solver::default());
    assert!(matches!(stage(1).tests()[0].run(&logic, Language::English, &|| true), Ok(Verdict::Stopped)));
}

#[test]
#[ignore = "needs python3"]
fn each_solution_passes_its_stage_and_fails_the_next() {
    for number in 1..=6 {
        assert_eq!(python_failures(stage(number), &solution(number), Language::English), [""; 0], "{number}");
        if let Some(next) = Stage::numbered(number + 1) {
            assert_ne!(python_failures(next, &solution(number), Language::English), [""; 0], "{number}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn each_starter_runs_and_fails() {
    for stage in Stage::all() {
        let failed = python_failures(stage, &stage.starter(Language::Portuguese), Language::Portuguese);
        assert!(!failed.is_empty(), "{stage:?}");
        for failure in failed {
            assert!(
                !["lançou", "retornou", "interrompido"].iter().any(|fault| failure.contains(fault)),
                "{failure}"
            );
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn usual_slips_are_named() {
    for (number, right, wrong, expected) in [
        (1, "\"climb\" if x == 0 else ", "", "climbs-out: Your agent had the gold, but ran out of actions"),
        (1, "    return \"forward\"\n", "", "grabs-the-gold: Your agent returned None"),
        (2, " or view.facing != EAST", "", "turns-back-at-a-wall: Your agent stepped into"),
        (3, " and \"stench\" not in view.percepts", "", "which was not known to be safe"),
        (3, "    safe.clear()\n", "", "which was not known to be safe"),
        (4, "other in visited and ", "", "They would be just the same with the Wumpus in"),
        (
            4,
            "(other in beside) for other in visited",
            "True for other in visited & set(beside)",
            "finds-the-wumpus",
        ),
        (5, "else line_of_fire(view)", "else all_cells(view)", "which was not known to be safe"),
        (5, "else line_of_fire(view)", "else set()", "learns-from-a-miss: Your agent gave up"),
        (6, " * (1 - PRIOR) ** len(doubtful - pits)", "", "but its chance of a pit is 0.31"),
        (6, "risk < 0.25", "True", "refuses-a-bad-bet: Your agent stepped into"),
        (6, "risk < 0.25", "False", "bets-well-in-any-mine: Your agent gave up, although"),
    ] {
        assert!(solution(number).contains(right), "{right}");
        let failed =
            python_failures(stage(number), &solution(number).replace(right, wrong), Language::English);
        assert!(failed.iter().any(|failure| failure.contains(expected)), "{expected}: {failed:#?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn any_sensible_line_between_bets_passes() {
    for line in ["risk < 0.21", "risk < 1 / 3", "risk < 0.5"] {
        let source = solution(6).replace("risk < 0.25", line);
        assert_eq!(python_failures(stage(6), &source, Language::English), [""; 0], "{line}");
    }
}
