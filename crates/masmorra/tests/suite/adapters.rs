//! What the adapters add to a shell's calls: playing ahead, true causes, old Pythons, plain Python and Prolog.

use std::process::Command;

use serde_json::Value;

use crate::programs::{Folder, MASMORRA};
use crate::submissions::irvine_python;

const OPTIONS: &str = "--rules classic --count 20 --seed 918273645";

// Each of these hashes all that it has sensed into its choice, and turns away from danger so that its games are long.
// A percept that an adapter foresees wrongly changes the rest of the game.
const HASHING_PROGRAM: &str = "import sys
for line in sys.stdin:
    if line.startswith('start'): state, last, flight = 1, 3, 0
    if line.startswith('sense'):
        bits = sum(1 << n for n, name in enumerate(['stench', 'breeze', 'glitter', 'bump', 'scream']) if name in line)
        state = (state * 75 + bits + 74) % 65537
        flight = 3 if bits & 3 and last == 0 and state % 50 else max(flight - 1, 0)
        last = [[0, 0, 0, 1, 2, 3, 0, 4, 5][state % (9 if state % 91 == 0 else 7)], 0, 1, 1][flight]
        print(['forward', 'turn-left', 'turn-right', 'grab', 'shoot', 'climb'][last], flush=True)
";
const HASHING_PYTHON: &str = "from Agent import Agent
class MyAI(Agent):
    state, last, flight = 1, 3, 0
    def getAction(self, *sensed):
        bits = sum(value << n for n, value in enumerate(sensed))
        state = self.state = (self.state * 75 + bits + 74) % 65537
        self.flight = 3 if bits & 3 and self.last == 0 and state % 50 else max(self.flight - 1, 0)
        self.last = [[0, 0, 0, 1, 2, 3, 0, 4, 5][state % (9 if state % 91 == 0 else 7)], 0, 1, 1][self.flight]
        return Agent.Action[['FORWARD', 'TURN_LEFT', 'TURN_RIGHT', 'GRAB', 'SHOOT', 'CLIMB'][self.last]]
";
const HASHING_BODY: &str = "
    int bits = (stench ? 1 : 0) + (breeze ? 2 : 0) + (glitter ? 4 : 0) + (bump ? 8 : 0) + (scream ? 16 : 0);
    state = (state * 75 + bits + 74) % 65537;
    flight = (bits & 3) != 0 && last == 0 && state % 50 != 0 ? 3 : flight > 0 ? flight - 1 : 0;
    last = flight > 1 ? 1 : flight == 1 ? 0 : choices[state % (state % 91 == 0 ? 9 : 7)];
    return actions[last];
";

fn only_line(folder: &Folder, args: &str) -> Value {
    folder.json(&format!("wumpus {args}"))
}

fn assert_plays_as_if_asked_each_time(folder: Folder) {
    let folder = folder.with("program.py", HASHING_PROGRAM);
    for scoring in ["irvine", "holder"] {
        let [asked, ahead] = ["--exec 'python3 program.py'", "--submission s"].map(|agent| {
            let line = only_line(
                &folder,
                &format!("eval {agent} --tournament --scoring {scoring} --count 150 --seed 1 --csv games"),
            );
            assert!(
                line["timeout"].as_u64() > Some(0) && line["dead"].as_u64() > Some(0) && line["failed"] == 0,
                "{line}"
            );
            Vec::from_iter(folder.read("games").lines().map(|row| row.split_once(',').unwrap().1.to_owned()))
        });
        assert_eq!(asked, ahead);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_plays_ahead_as_if_asked_each_time() {
    assert_plays_as_if_asked_each_time(Folder::new().with("s/MyAI.py", HASHING_PYTHON));
}

#[test]
#[ignore = "needs Python and a Java compiler"]
fn java_plays_ahead_as_if_asked_each_time() {
    let source = format!(
        "public class MyAI extends Agent {{ int state = 1, last = 3, flight; int[] choices = {{0, 0, 0, 1, 2, 3, 0, 4, 5}};
        Action[] actions = {{Action.FORWARD, Action.TURN_LEFT, Action.TURN_RIGHT, Action.GRAB, Action.SHOOT, Action.CLIMB}};
        public Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream) {{
        {HASHING_BODY} }} }}"
    );
    assert_plays_as_if_asked_each_time(Folder::new().with("s/MyAI.java", source));
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn cpp_plays_ahead_as_if_asked_each_time() {
    let header = "#include \"Agent.hpp\"
        struct MyAI : Agent { int state = 1, last = 3, flight = 0; Action getAction(bool, bool, bool, bool, bool); };";
    let source = format!(
        "#include \"MyAI.hpp\"
        Agent::Action MyAI::getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream) {{
        int choices[] = {{0, 0, 0, 1, 2, 3, 0, 4, 5}};
        Action actions[] = {{FORWARD, TURN_LEFT, TURN_RIGHT, GRAB, SHOOT, CLIMB}};
        {HASHING_BODY} }}"
    );
    assert_plays_as_if_asked_each_time(Folder::new().with("s/MyAI.hpp", header).with("s/MyAI.cpp", source));
}

#[test]
#[ignore = "needs Python"]
fn the_timeout_is_for_each_action_though_the_adapter_plays_ahead() {
    let turning = "self.turns = getattr(self, 'turns', 0) + 1; __import__('time').sleep(0.05); \
        return Agent.Action.TURN_LEFT if self.turns < 60 else Agent.Action.CLIMB";
    let folder = Folder::new().with("s/MyAI.py", irvine_python(turning));
    assert_eq!(only_line(&folder, "eval --submission s --count 1 --timeout 2")["mean"], -60.0);
}

#[test]
#[ignore = "needs Python"]
fn what_is_no_action_is_named_first_and_not_called_going_in_circles() {
    let folder = Folder::new()
        .with("class/none/MyAI.py", irvine_python("return None if not stench else Agent.Action.FORWARD"))
        .with("class/text/MyAI.py", irvine_python("return 'CLIMB' or Agent.Action.FORWARD"));
    let ran = folder.masmorra(&format!("wumpus mark class --out pages {OPTIONS}"));
    assert!(ran.err.contains("text returned 'CLIMB' in 20 games, which is no action"), "{ran:?}");
    for (student, value) in [("none", "None"), ("text", "'CLIMB'")] {
        let page = folder.read(&format!("pages/{student}.html"));
        let first_cause = page.split("<h3>").nth(1).unwrap();
        assert!(
            first_cause.starts_with(&format!("The agent returned {value}, which is no action")),
            "{page}"
        );
    }
    assert!(!folder.read("pages/text.html").contains("circles"));
}

#[test]
#[ignore = "needs Python"]
fn a_draft_that_does_not_compile_gives_way_but_never_to_an_earlier_upload() {
    let draft = irvine_python(&format!("return ({}", "Agent.Action.FORWARD, ".repeat(20)));
    let working = irvine_python("return Agent.Action.CLIMB or Agent.Action.FORWARD");
    let folder = Folder::new()
        .with("class/ana/draft/MyAI.py", &draft)
        .with("class/ana/src/MyAI.py", &working)
        .with("class/rui_11_501_MyAI.py", &working)
        .with("class/rui_11_502_MyAI-1.py", &draft);
    let ran = folder.masmorra(&format!("wumpus mark class --json {OPTIONS}"));
    let marks: Vec<Value> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&marks[0]["file"], &marks[0]["mean"]), (&"src/MyAI.py".into(), &(-1.0).into()));
    assert_eq!((&marks[1]["name"], &marks[1]["failed"]), (&"rui".into(), &20.into()));
    assert!(ran.err.contains("since draft/MyAI.py does not compile"), "{ran:?}");
}

#[test]
#[ignore = "needs Python"]
fn a_shells_agent_is_not_judged_by_a_size_that_it_was_never_told() {
    let go =
        |plan: &str| irvine_python(&format!("self.plan = vars(self).setdefault('own', {plan:?}.split())"));
    let mistakes = |world: &str, plan: &str| {
        let folder = Folder::new().with("w/1", world).with("s/MyAI.py", go(plan));
        let line = only_line(&folder, "eval --submission s --worlds w --rules classic");
        ["fatal", "needless-risk", "left-early"].map(|kind| line["mistakes"][kind].as_u64().unwrap())
    };
    // In b1 the pit may be in c1 or b2, unless one knows that the mine is two cells wide.
    assert_eq!(mistakes("G .\n. W\n. .\n. P\nE .\n", "FORWARD TURN_LEFT FORWARD"), [0, 1, 0]);
    // Having seen all four cells, it need not look behind the walls, though it has walked past the gold.
    let round = "FORWARD TURN_LEFT FORWARD TURN_LEFT FORWARD TURN_LEFT FORWARD CLIMB";
    assert_eq!(mistakes(". G\nE .\n", round), [0, 0, 0]);
}

#[test]
#[ignore = "needs Python"]
fn gradescope_needs_fixed_worlds_and_every_package_and_never_shows_the_seed() {
    let folder = Folder::new()
        .with("rash/MyAI.py", irvine_python("return Agent.Action.FORWARD"))
        .with("lacking/MyAI.py", irvine_python("if stench and breeze: import not_installed"));
    for (args, cause) in
        [("rash", "needs --seed or --worlds"), (&format!("lacking {OPTIONS}"), "`not_installed`")]
    {
        let ran = folder.masmorra(&format!("wumpus mark {args} --gradescope"));
        assert!(
            ran.status == 2 && ran.err.contains(cause) && !folder.path("results.json").exists(),
            "{ran:?}"
        );
    }
    let ran = folder.masmorra(&format!("wumpus mark rash {OPTIONS} --out pages --gradescope"));
    let shown = [ran.out, ran.err, folder.read("results.json"), folder.read("pages/rash.html")];
    assert!(shown[2].contains("score") && shown.iter().all(|text| !text.contains("918273645")), "{shown:?}");
}

#[test]
#[ignore = "needs Java and C++ compilers"]
fn a_missing_library_is_told_from_a_typing_mistake() {
    for (file, source, status, said) in [
        ("MyAI.java", "import javafx.nowhere.Pair;\nclass MyAI {}", 2, "needs `javafx.nowhere`"),
        ("MyAI.java", "class MyAI { { system.out.println(); } }", 1, "does not compile"),
        ("MyAI.cpp", "#include <boost/nowhere.hpp>\n", 2, "needs `boost/nowhere.hpp`"),
        ("MyAI.cpp", "#include \"forgotten.hpp\"\n", 1, "does not compile"),
    ] {
        let ran = Folder::new().with(file, source).masmorra(&format!("wumpus eval --submission {file}"));
        assert!(ran.status == status && ran.err.contains(said), "{ran:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_2_runs_where_it_is_installed_and_is_otherwise_named() {
    let source = "def PyAgent_Constructor(): pass\ndef PyAgent_Destructor(): pass\ndef PyAgent_Initialize(): pass\n\
        def PyAgent_GameOver(score): pass\nimport helper\ndef PyAgent_Process(*sensed): return 11 / 2\n";
    let folder = Folder::new().with("s/PyAgent.py", source).with("s/helper.py", "print 'old'\n");
    let output = folder.command(MASMORRA, "wumpus eval --submission s --count 3 --json").output().unwrap();
    if Command::new("python2").arg("-V").output().is_ok_and(|version| version.status.success()) {
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["mean"], -1.0, "{output:?}");
    } else {
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("`python2`")
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn plain_python_needs_no_package_and_its_faults_name_its_own_file() {
    let source = "import masmorra\nfrom masmorra.wumpus import View\n\
        def act(view: View): return 'shoot' if view.arrows else view.actions.index('climb')\n\
        print(f\"{masmorra.evaluate(act, rules='classic', count=1)['logic'].mean:.1f}\")\n";
    let folder = Folder::new()
        .with("shooter.py", source)
        .with(
            "broken one.py",
            "class Agent:\n    def act(self, view):\n        return view.towards((5, 5))\n",
        )
        .with("mute.py", "def act(view): pass\n");
    assert_eq!(only_line(&folder, &format!("eval --submission shooter.py {OPTIONS}"))["mean"], -12.0);
    for (file, cause) in
        [("broken one.py", "(broken one.py, line 3)"), ("mute.py", "returned None, which is no action")]
    {
        let ran = folder.masmorra(&format!("wumpus run --fixed --submission '{file}'"));
        assert!(ran.status == 1 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
#[ignore = "needs SWI-Prolog"]
fn prolog_forgets_each_world_and_remembers_its_tries() {
    let source = ":- dynamic shot/0.\ninit_agent :- display_world, write(hello), nl.\n\
        run_agent([_, _, _, _, _], climb) :- shot, !.\nrun_agent(_, shoot) :- assertz(shot).\n";
    let folder = Folder::new().with("s/explorer.pl", source);
    assert_eq!(only_line(&folder, "eval --submission s --count 5 --threads 1")["mean"], -11.0);
    assert_eq!(only_line(&folder, "eval --submission s --count 5 --tries 2")["mean"], -6.0);
    let split = Folder::new()
        .with("s/my_agent.pl", "init_agent.\nthink(dance).\nthink(climb).\n")
        .with("s/navigate.pl", ":- [simulator].\nrun_agent(_, Action) :- think(Action).\n");
    assert_eq!(only_line(&split, "eval --submission s --count 5")["mean"], -1.0);
    for (clause, cause) in [
        ("run_agent([_, _, yes, _, _], grab).", "run_agent([no,no,no,no,no], Action) failed"),
        ("run_agent(_, dance).", "returned dance"),
        ("run_agent(_, Action) :- choose(Action).", "choose/1"),
    ] {
        let folder = Folder::new().with("a.pl", format!("init_agent.\n{clause}\n"));
        let ran = folder.masmorra("wumpus run --fixed --submission a.pl");
        assert!(ran.status == 1 && ran.err.contains(cause), "{ran:?}");
    }
}
