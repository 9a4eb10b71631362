//! The programs in a real terminal, under tmux.

use crate::driver::{FIXED_MINE_KEYS, LEVEL_1_KEYS, ghosts_keys};
use crate::programs::{Folder, HALL, MASMORRA, SO_LONG, eventually};

/// A tmux server of its own, whose one pane runs a program and then reports on the terminal's state.
struct Tmux(Folder);

impl Tmux {
    fn start(program: &str, args: &str) -> Self {
        let script = format!(
            "stty -g > before\nsh -c 'echo $$ > pid; exec \"$0\" \"$@\"' '{program}' {args}\nstatus=$?\n\
             stty -g > after\necho \"status $status.\"\nexec sleep 60"
        );
        let tmux = Self(Folder::new().with("hall.ber", HALL).with("script", script));
        tmux.run(&["-u", "-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "sh script"]);
        tmux
    }

    fn run(&self, args: &[&str]) -> String {
        let output = self
            .0
            .command("tmux", "-S socket")
            .args(args)
            .env_remove("NO_COLOR")
            .output()
            .expect("tmux is installed");
        String::from_utf8(output.stdout).unwrap()
    }

    fn keys(&self, keys: &str) -> &Self {
        self.run(&["send-keys", "-l", keys]);
        self
    }

    fn shows(&self, words: &str) -> &Self {
        eventually(|| {
            let screen = self.run(&["capture-pane", "-p"]);
            if screen.contains(words) { Ok(self) } else { Err(format!("no `{words}` in\n{screen}")) }
        })
    }

    /// The mouse's reports for a press and a release on these words.
    fn click_on(&self, words: &str) -> String {
        let screen = self.shows(words).run(&["capture-pane", "-p"]);
        let (row, line) = (1..).zip(screen.lines()).find(|(_, line)| line.contains(words)).unwrap();
        let column = line.split(words).next().unwrap().chars().count() + 1;
        format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")
    }

    fn ends_restored(&self, status: i32) -> &Self {
        self.shows(&format!("status {status}."));
        assert_eq!(self.0.read("before"), self.0.read("after"));
        assert_eq!(
            self.run(&["display", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag}"]),
            "0 1 0\n"
        );
        self
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn so_long_is_won() {
    let tmux = Tmux::start(MASMORRA, "solong play --turn-based --record game");
    tmux.shows("1. First Steps")
        .keys(LEVEL_1_KEYS)
        .shows("The triforce is yours!")
        .keys("\x1b")
        .ends_restored(0);
    assert_eq!(tmux.0.json("replay game")["outcome"], "won");
}

#[test]
#[ignore = "needs tmux"]
fn a_map_file_goes_by_its_name() {
    let folder = Folder::new().with("great hall.ber", HALL);
    let path = folder.path("great hall.ber");
    let tmux = Tmux::start(MASMORRA, &format!("solong play '{}'", path.display()));
    tmux.shows(" great hall ").keys("\x1b").ends_restored(0);
}

#[test]
#[ignore = "needs tmux"]
fn ghosts_is_won_from_the_menu() {
    let tmux = Tmux::start(MASMORRA, "--terminal --record game");
    tmux.shows("Choose a game")
        .keys("s\rsssss\r")
        .shows("The rules")
        .keys("\r\rInês\rJoão\r")
        .shows("Inês to act");
    tmux.keys(&ghosts_keys()).shows("Inês wins!").keys("\x03").ends_restored(0);
    assert_eq!(tmux.0.json("replay game")["result"], "a");
}

#[test]
#[ignore = "needs tmux"]
fn wumpus_is_won_across_resizing() {
    let tmux = Tmux::start(MASMORRA, "wumpus play --fixed");
    tmux.shows("Here, in a1");
    for size in ["3", "90"] {
        tmux.run(&["resize-window", "-x", size, "-y", size]);
    }
    tmux.keys(FIXED_MINE_KEYS).shows("Final score: 1991").keys("\x1b").ends_restored(0);
}

#[test]
#[ignore = "needs tmux"]
fn the_mouse_places_a_ghost() {
    let tmux = Tmux::start(MASMORRA, "ghosts play --names Ana Rui --record game");
    tmux.shows("Ana to act").keys("\x1b[<0;12;5M").shows("Rui to act").keys("\x03").ends_restored(0);
    assert!(tmux.0.read("game").contains("\n@a1\n"), "{}", tmux.0.read("game"));
}

#[test]
#[ignore = "needs tmux"]
fn a_double_click_opens_one_list_and_the_wheel_moves_through_the_next() {
    let tmux = Tmux::start(MASMORRA, "--terminal");
    tmux.keys(&tmux.click_on("> so_long").repeat(2)).shows("> Campaign");
    tmux.keys("\r").shows(">  1 ").keys("\x1b[<65;1;1M").shows(">  2 ");
}

#[test]
#[ignore = "needs tmux"]
fn the_so_long_program_prints_after_it_gives_the_terminal_back() {
    let tmux = Tmux::start(SO_LONG, "hall.ber");
    tmux.shows("Moves 0")
        .keys("d")
        .shows("Moves 1")
        .keys("\x1b")
        .ends_restored(0)
        .shows("Moves: 1\nError\nThe quest was abandoned.");
    let piped = Tmux::start(SO_LONG, "hall.ber > said");
    piped.shows("Moves 0").keys("dddd").shows("Any key").keys("x").ends_restored(0);
    assert_eq!(piped.0.read("said"), "Moves: 1\nMoves: 2\nMoves: 3\nMoves: 4\nYou won in 4 moves.\n");
}

#[test]
#[ignore = "needs tmux"]
fn a_signal_restores_the_terminal_and_saves_the_record() {
    for (signal, status) in [("TERM", 143), ("HUP", 129)] {
        let tmux = Tmux::start(MASMORRA, "wumpus play --fixed --record game");
        tmux.shows("Here, in a1").keys("d").shows("Here, in b1");
        tmux.0.run("sh", &format!("-c 'kill -{signal} {}'", tmux.0.read("pid")));
        assert_eq!(tmux.ends_restored(status).0.json("replay game")["cell"], "b1");
    }
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_z_stops_a_whole_pipeline_and_fg_goes_on() {
    let tmux = Tmux::start("env", "PS1=ready: sh -i");
    tmux.shows("ready:")
        .keys(&format!("'{SO_LONG}' hall.ber | cat\r"))
        .shows("Moves 0")
        .keys("\x1a")
        .shows("Stopped");
    tmux.keys("fg\r").shows("Moves 0").keys("d").shows("Moves 1").keys("\x03").shows("Moves: 1");
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_c_makes_the_solver_print_its_best() {
    let tmux = Tmux::start("sh", "-c 'trap : INT; \"$0\" solong generate --size 99 --pieces 2000 --out big.ber; \"$0\" solong solve big.ber --time-limit 999 > said' \"$M\"".replace("$M", MASMORRA).as_str());
    tmux.shows("Ctrl-C stops").keys("\x03");
    eventually(|| {
        tmux.0.read("said").contains("no route has fewer than").then_some(()).ok_or("no route".to_owned())
    });
}

#[test]
#[ignore = "needs tmux"]
fn an_outside_agent_is_watched_to_its_end_or_its_fault() {
    let tmux =
        Tmux::start(MASMORRA, &format!("wumpus play --fixed --exec \"'{MASMORRA}' wumpus agent logic\""));
    tmux.shows("agent --exec")
        .keys("++++")
        .shows("Out of the mine with the gold!")
        .keys("\x1b")
        .ends_restored(0);
    let tmux = Tmux::start(MASMORRA, "wumpus play --fixed --exec 'read start; read sense; echo dance; cat'");
    tmux.shows("`dance`").keys("\x1b").ends_restored(1);
}

#[test]
#[ignore = "needs tmux and Python"]
fn a_watched_submission_has_its_name() {
    let folder = Folder::new().with("ana.py", "def act(view): return 'climb'");
    let play = format!("wumpus play --fixed --submission '{}'", folder.path("ana.py").display());
    Tmux::start(MASMORRA, &play).shows("agent ana.py");
}

#[test]
#[ignore = "needs tmux"]
fn an_agents_own_output_waits_until_the_game_is_closed() {
    let agent = format!("echo chatter >&2; '{MASMORRA}' wumpus agent logic");
    let tmux = Tmux::start(MASMORRA, &format!("wumpus play --fixed --exec \"{agent}\""));
    tmux.shows("agent --exec").keys("++++").shows("Out of the mine with the gold!");
    assert!(!tmux.run(&["capture-pane", "-p"]).contains("chatter"));
    tmux.keys("\x1b").ends_restored(0).shows("chatter");
}

#[test]
#[ignore = "needs tmux"]
fn the_computer_answers_and_gives_a_hint() {
    let tmux = Tmux::start(MASMORRA, "ghosts play --names Ana Rui --computer 3 --record game");
    tmux.shows("Ana to act").keys(" ").shows("Computer 3 is thinking").shows("Ana to act");
    tmux.keys("h").shows("Hint: place on").keys("\x03").ends_restored(0);
    assert_eq!(tmux.0.read("game").matches('@').count(), 3);
}

#[test]
#[ignore = "needs tmux"]
fn a_game_against_the_computer_shows_a_newcomer_the_rules_and_asks_for_no_name() {
    let tmux = Tmux::start(MASMORRA, "ghosts play --computer 2");
    tmux.shows("The rules").keys("\x1b").shows("Place a ghost").keys(" ").shows("Computer 2 is thinking");
}

#[test]
#[ignore = "needs tmux"]
fn a_ugi_engine_plays_a_person() {
    let engine = format!("--engine \"'{MASMORRA}' ghosts engine\" --movetime 10");
    let tmux = Tmux::start(MASMORRA, &format!("ghosts play --names Ana Rui {engine} --record game"));
    tmux.shows("Ana to act").keys(" ").shows("Rui is thinking").shows("Ana to act");
    tmux.keys("\x03").ends_restored(0);
    assert_eq!(tmux.0.read("game").matches('@').count(), 3);
}

#[test]
#[ignore = "needs tmux"]
fn a_ugi_engine_that_fails_is_reported() {
    let engine = "--engine 'echo chatter >&2; while read line; do printf \"ugiok\\nreadyok\\nbestmove pass\\n\"; done'";
    let tmux = Tmux::start(MASMORRA, &format!("ghosts play {engine} --computer-first"));
    tmux.shows("The engine has failed").keys("\x03").shows("warning: the engine played `pass`");
    tmux.shows("[engine] chatter");
}

#[test]
#[ignore = "needs tmux"]
fn a_game_that_is_killed_continues_in_the_locales_language() {
    let again = format!("LC_ALL=pt_BR.UTF-8 '{MASMORRA}'");
    let tmux = Tmux::start("sh", &format!("-c \"'{MASMORRA}' wumpus play --fixed; stty sane; {again}\""));
    tmux.shows("Here, in a1").keys("s");
    eventually(|| {
        tmux.0
            .run("grep", "-q down -r home/games --include=*.record")
            .status
            .eq(&0)
            .then_some(())
            .ok_or("not saved".to_owned())
    });
    tmux.0.run("pkill", &format!("-KILL -P {}", tmux.0.read("pid")));
    tmux.shows("> Continuar").keys("\r").shows("Aqui, em a2");
}

#[test]
#[ignore = "needs tmux"]
fn the_editor_paints_with_the_mouse_and_saves_its_file() {
    let tmux = Tmux::start(MASMORRA, "solong edit new.ber");
    tmux.shows("Par 10").keys("\x1b[<0;17;9M\x1b[<32;17;14M\x1b[<0;17;14m").shows("Par 16");
    tmux.keys("s").shows("Saved: /").keys("\x1b").ends_restored(0);
    assert_eq!(tmux.0.json("solong solve new.ber")["moves"], 16);
    assert_eq!(tmux.0.masmorra("solong check --strict new.ber").status, 0);
}

#[test]
#[ignore = "needs tmux"]
fn a_misnamed_map_opens_in_the_editor_and_is_saved_beside_its_namesake() {
    let tmux =
        Tmux::start("sh", &format!("-c 'cp hall.ber hall.txt; exec \"$0\" open hall.txt' '{MASMORRA}'"));
    tmux.shows("end in .ber").keys("c").shows("Editor: hall-2.ber").keys("n").keys("s").shows("Saved: /");
    tmux.keys("\x1b").ends_restored(0);
    assert_eq!([tmux.0.read("hall.ber"), tmux.0.read("hall.txt")], [HALL; 2]);
    assert_eq!(tmux.0.read("hall-2.ber"), "1111111\n10PCE01\n1111111\n");
}
