//! Agents that were written for UC Irvine's shell and for Holder's, run unchanged.

use serde_json::Value;

use crate::programs::{Folder, MASMORRA};

/// Going forward, grabbing and coming back wins this in 6 actions.
const WORLD: &str = ". . W\n. . .\nE G .\n";

/// A `MyAI` whose `getAction` has this line before it plays for [`WORLD`].
pub(crate) fn irvine_python(line: &str) -> String {
    format!(
        "from Agent import Agent\n\
         class MyAI(Agent):\n\
         \tdef __init__(self):\n\
         \t\tself.plan = ['FORWARD', 'GRAB', 'TURN_LEFT', 'TURN_LEFT', 'FORWARD', 'CLIMB']\n\
         \tdef getAction(self, stench, breeze, glitter, bump, scream):\n\
         \t\t{line}\n\
         \t\treturn Agent.Action[self.plan.pop(0)]\n"
    )
}

fn irvine_java(line: &str) -> String {
    format!(
        "public class MyAI extends Agent {{\n\
         Action[] plan = {{ Action.FORWARD, Action.GRAB, Action.TURN_LEFT, Action.TURN_LEFT, Action.FORWARD, \
         Action.CLIMB }};\n\
         int step;\n\
         public Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream) {{\n\
         {line}\n\
         return plan[step++];\n\
         }} }}\n"
    )
}

fn with_irvine_cpp(line: &str) -> Folder {
    let header = "#include \"Agent.hpp\"\n#include <iostream>\n#include <vector>\n\
        class MyAI : public Agent { int step = 0; public: Action getAction(bool, bool, bool, bool, bool); };\n";
    let source = format!(
        "#include \"MyAI.hpp\"\n\
         Agent::Action MyAI::getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream) {{\n\
         {line}\n\
         return std::vector<Action>{{FORWARD, GRAB, TURN_LEFT, TURN_LEFT, FORWARD, CLIMB}}[step++];\n\
         }}\n"
    );
    // A shell's own `main` is usually handed in too.
    with_file("s/src/MyAI.hpp", header).with("s/src/MyAI.cpp", source).with("s/src/Main.cpp", "int main() {}")
}

fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Folder {
    Folder::new().with("w/1", WORLD).with("w/2", WORLD).with(name, bytes)
}

/// The mean in both worlds, which a single process plays.
#[track_caller]
fn mean(folder: &Folder, options: &str) -> f64 {
    let ran = folder.masmorra(&format!("wumpus eval --worlds w --threads 1 --json {options}"));
    let line: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(line["failed"], 0, "{ran:?}");
    line["mean"].as_f64().unwrap()
}

#[track_caller]
fn assert_fails(folder: &Folder, options: &str, causes: &[&str]) {
    let ran = folder.masmorra(&format!("wumpus run --world w/1 --submission s {options}"));
    assert_eq!(ran.status, 1, "{ran:?}");
    for cause in causes {
        assert!(ran.err.contains(cause), "no `{cause}` in\n{}", ran.err);
    }
}

#[test]
fn a_program_named_agent_runs_in_a_copy_even_without_its_permission_and_with_crlf() {
    let script = "#!/bin/sh\necho >litter\nwhile read kind rest; do [ $kind = sense ] && cat move; done\n";
    let folder = with_file("s/deep/agent", script.replace('\n', "\r\n")).with("s/deep/move", "climb\n");
    assert_eq!(mean(&folder, "--submission s"), -1.0);
    assert!(!folder.path("s/deep/litter").exists() && !folder.path("litter").exists());
}

#[test]
fn what_is_no_submission_is_refused_with_the_reason() {
    let folder =
        with_file("notes/a.txt", "").with("zipped/work.rar", "Rar!").with("s/MyAI.py", irvine_python("pass"));
    for (options, status, cause) in [
        ("--submission notes", 1, "holds no agent"),
        ("--submission zipped", 1, "has work.rar, which must be unpacked first"),
        ("--submission missing", 1, "missing"),
        ("--submission s --rules mine", 2, "classic or uci, not mine"),
    ] {
        let ran = folder.masmorra(&format!("wumpus eval {options}"));
        assert!(ran.status == status && ran.err.contains(cause), "{options}: {ran:?}");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    for (file, tool) in [("MyAI.py", "`python3`"), ("MyAI.java", "`javac`"), ("MyAI.cpp", "`c++`")] {
        let folder = with_file(file, "");
        let mut command = folder.command(MASMORRA, &format!("wumpus run --fixed --submission {file}"));
        let output = command.env("PATH", "").output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(tool), "{said}");
    }
}

#[test]
#[ignore = "needs Python"]
fn irvine_python_plays_whatever_it_prints_and_however_it_was_saved() {
    let source = irvine_python("print('climb é'); __import__('os').write(1, b'grab\\n')");
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("s/Shell/src/MyAI.py", source.clone().into_bytes()),
        ("s/myai.PY", source.replace('\n', "\r\n").into_bytes()),
        ("s/ana_1234_MyAI-2.py", utf16),
    ] {
        assert_eq!(mean(&with_file(name, bytes), "--submission s"), 994.0, "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn of_several_agents_the_longest_is_taken_and_a_path_chooses_another() {
    let folder = with_file("s/a/MyAI.py", irvine_python("return Agent.Action.CLIMB"))
        .with("s/b/MyAI.py", irvine_python("import helper; assert helper.IS_FOUND"))
        .with("s/b/helper.py", "IS_FOUND = True");
    let ran = folder.masmorra("wumpus run --world w/1 --submission s");
    assert!(
        ran.out.contains("score: 994") && ran.err.contains("b/MyAI.py was taken, not a/MyAI.py"),
        "{ran:?}"
    );
    assert_eq!(mean(&folder, "--submission s/a"), -1.0);
    assert_eq!(mean(&folder, "--submission s/b/MyAI.py"), 994.0);
}

#[test]
#[ignore = "needs Python"]
fn what_came_with_a_shell_loses_to_the_students_own_work() {
    let padding = "x = 1\n".repeat(100);
    let keyboard_agent =
        format!("def PyAgent_Process(): return GOFORWARD if input(\"Action? \") else 0\n{padding}");
    let stub = format!("class MyAI: pass\n{padding}");
    for (other, text, is_untouched) in
        [("s/PyAgent.py", keyboard_agent, true), ("s/src/MyAI.py", stub, false), ("s/agent", padding, false)]
    {
        let folder = with_file("s/MyAI-1.py", irvine_python("pass")).with(other, text);
        let ran = folder.masmorra("wumpus run --world w/1 --submission s");
        assert!(
            ran.out.contains("score: 994") && ran.err.contains("MyAI-1.py was taken") != is_untouched,
            "{ran:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_agents_fault_has_its_true_cause() {
    for (line, options, causes) in [
        ("1 / 0", "", &["raised ZeroDivisionError", "(MyAI.py, line 6)", "Traceback"][..]),
        ("input('go? ')", "", &["waits for the keyboard", "\"MyAI.py\", line 6"]),
        ("exit()", "", &["raised SystemExit"]),
        ("import numpie", "", &["imports `numpie`, which is neither installed", "No module named 'numpie'"]),
        ("import os.pith", "", &["raised ModuleNotFoundError"]),
        ("return (", "", &["does not compile", "line 6"]),
        ("while True: pass", "--timeout 2", &["endless loop", "\"MyAI.py\", line 6"]),
    ] {
        assert_fails(&with_file("s/MyAI.py", irvine_python(line)), options, causes);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_random_agent_plays_alike_on_any_number_of_threads() {
    let folder =
        with_file("MyAI.py", irvine_python("return __import__('random').choice(list(Agent.Action))"));
    let [one, three] = [1, 3].map(|threads| {
        folder
            .masmorra(&format!("wumpus eval --submission MyAI.py --count 50 --seed 1 --threads {threads}"))
            .out
    });
    assert!(one.contains("classic rules") && one == three, "{one}{three}");
}

#[test]
#[ignore = "needs Python"]
fn holder_python_keeps_its_memory_through_the_tries_at_one_world() {
    let class = "import Action\n\
        class Agent:\n\
        \tdef __init__(self): self.scores = []\n\
        \tdef Initialize(self): self.plan = [Action.CLIMB] if -11 in self.scores else [Action.SHOOT, Action.CLIMB]\n\
        \tdef Process(self, percept): return Action.GRAB if percept.glitter else self.plan.pop(0)\n\
        \tdef GameOver(self, score): self.scores.append(score)\n";
    let functions = "import Action\n\
        def PyAgent_Constructor(): global plan; plan = [Action.SHOOT]\n\
        def PyAgent_Destructor(): pass\n\
        def PyAgent_Initialize(): pass\n\
        def PyAgent_Process(stench, breeze, glitter, bump, scream): return plan.pop() if plan else Action.CLIMB\n\
        def PyAgent_GameOver(score): pass\n";
    for folder in [with_file("s/Agent.py", class), with_file("s/PyAgent.py", functions)] {
        assert_eq!(mean(&folder, "--submission s"), -11.0);
        assert_eq!(mean(&folder, "--submission s --rules classic"), -12.0);
        assert_eq!(mean(&folder, "--submission s --tries 2"), -6.0);
    }
}

#[test]
#[ignore = "needs a Java compiler"]
fn irvine_java_plays_and_its_faults_have_their_true_causes() {
    let with_line = |line| with_file("s/src/MyAI.java", irvine_java(line));
    assert_eq!(mean(&with_line("System.out.println(\"climb\");"), "--submission s"), 994.0);
    let in_package = with_file("s/MyAI.java", format!("package ai; {}", irvine_java("new Map();")));
    assert_eq!(mean(&in_package.with("s/Map.java", "package ai;\nclass Map {}"), "--submission s"), 994.0);
    assert_fails(&with_line("plan = null;"), "", &["NullPointerException", "(MyAI.java, line 6)"]);
    assert_fails(&with_line("new java.util.Scanner(System.in).next();"), "", &["waits for the keyboard"]);
    let line = "new java.util.Random().oops";
    assert_fails(&with_line(line), "", &["does not compile", "MyAI.java:5", line]);
}

#[test]
#[ignore = "needs a Java compiler"]
fn a_random_agent_in_java_plays_alike_on_any_number_of_threads() {
    let choice = "java.util.List<Action> all = java.util.Arrays.asList(Action.values());\n\
        java.util.Collections.shuffle(all);\n\
        int sum = Dice.KEPT.nextInt(6) + new java.util.Random().nextInt(6) + (int) (Math.random() * 6)\n\
            + java.util.concurrent.ThreadLocalRandom.current().nextInt(6);\n\
        if (step == 0) return all.get(sum % 6);";
    let dice = "import java.util.Random;\nclass Dice { static final Random KEPT = new Random(); }";
    let folder = with_file("s/MyAI.java", irvine_java(choice)).with("s/Dice.java", dice);
    let [one, three] = [1, 3].map(|threads| {
        folder.json(&format!("wumpus eval --submission s --count 50 --seed 1 --threads {threads}"))
    });
    assert!(one["failed"] == 0 && one["stddev"].as_f64() > Some(0.0), "{one}");
    assert_eq!(one, three);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn irvine_cpp_plays_and_its_faults_have_their_true_causes() {
    assert_eq!(mean(&with_irvine_cpp("std::cout << \"climb\" << std::endl;"), "--submission s"), 994.0);
    assert_fails(&with_irvine_cpp("std::cout << \"here\\n\"; *(int*)0 = 1;"), "", &["SIGSEGV", "here"]);
    assert_fails(&with_irvine_cpp("std::cin.get();"), "", &["waits for the keyboard"]);
    assert_fails(&with_irvine_cpp("oops"), "", &["does not compile", "MyAI.cpp:3"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn holder_cpp_plays_with_our_headers_or_with_those_of_an_older_simulator() {
    let header = "#pragma once\n#include \"Action.h\"\n#include \"Percept.h\"\n\
        struct Agent { bool has_shot = false; void Initialize() {} Action Process(Percept&); void GameOver(int) {} };\n";
    let source = "#include \"Agent.h\"\n\
        Action Agent::Process(Percept&) { if (has_shot) return CLIMB; has_shot = true; return SHOOT; }\n";
    let folder = with_file("s/Agent.h", header).with("s/Agent.cc", source);
    assert_eq!(mean(&folder, "--submission s --tries 2"), -6.0);

    for ending in ["__builtin_abort();", "throw 1;"] {
        let header = header.replace("GameOver(int) {}", &format!("GameOver(int) {{ {ending} }}"));
        assert_eq!(mean(&with_file("s/Agent.h", header).with("s/Agent.cc", source), "--submission s"), -11.0);
    }

    let old_actions = "#pragma once\nenum Action { FORWARD, TURNLEFT, TURNRIGHT, GRAB, SHOOT, CLIMB };\n";
    let folder = folder.with("s/Action.h", old_actions).with("s/Action.cc", "");
    assert_eq!(mean(&folder, "--submission s"), -11.0);
}
