//! `wumpus prove`.

use serde_json::json;

use crate::programs::Folder;

/// The textbook's walk: to b1, which has a breeze, and then to a2, which has a stench.
const TEXTBOOK: &str = "--rules classic --actions 'forward turn-left turn-left forward turn-right forward'";

fn with_game(options: &str) -> Folder {
    let folder = Folder::new();
    folder.json(&format!("wumpus run --fixed {options} --record game"));
    folder
}

#[test]
fn the_manuals_answers_are_the_commands() {
    let folder = with_game(TEXTBOOK);
    let manual = include_str!("../../../../docs/logic.md").replace('\r', "");
    for question in ["'~P_b2'", "P_c1", "'~P_b2' --after 1"] {
        let command = format!("wumpus prove game.txt {question}");
        let answer = folder.masmorra(&command.replace("game.txt", "game")).out;
        assert!(manual.contains(&format!("$ masmorra {command}\n{answer}```")), "{command}\n{answer}");
    }
}

#[test]
fn json_has_the_proof_or_the_counterexample() {
    let folder = with_game(TEXTBOOK);
    let answer = folder.json("wumpus prove game '~P_b2' --language pt");
    let step = json!({ "clause": ["~P_b2"], "from": [1, 2], "why": "De 2 e 3: não há poço em b2." });
    assert_eq!((&answer["entailed"], &answer["proof"][3]), (&json!(true), &step));

    let link = folder.masmorra("link game").out;
    let answer = folder.json(&format!("wumpus prove '{}' P_d4", link.trim()));
    let expected =
        json!({ "entailed": false, "proof": null, "counterexample": ["P_c1", "W_a3"], "counting": null });
    assert_eq!(answer, expected);
}

#[test]
fn a_death_is_left_out_and_said_to_be() {
    let ran = with_game("--actions 'right right'").masmorra("wumpus prove game P_c1");
    assert!(ran.out.starts_with("P_c1 is not entailed.") && ran.err.contains("Action 2 was fatal"));
}

#[test]
fn dimacs_names_its_variables_and_ends_with_the_negated_literal() {
    let cnf = with_game(TEXTBOOK).masmorra("wumpus prove game P_c1 --dimacs").out;
    let clauses: Vec<&str> = cnf.lines().filter(|line| !line.starts_with(['c', 'p'])).collect();
    assert!(cnf.contains("\nc 3 P_c1\n") && cnf.contains(&format!("\np cnf 64 {}\n", clauses.len())));
    assert_eq!(clauses.last(), Some(&"-3 0"));
}

#[test]
fn a_bad_question_names_its_fault() {
    let folder = with_game(TEXTBOOK);
    for (question, words) in [
        ("G_a1", "begins with P"),
        ("P_a0", "ends with one cell"),
        ("P_e1", "a1 to d4"),
        ("P_a1 --after 7", "the record has 6 actions"),
    ] {
        let ran = folder.masmorra(&format!("wumpus prove game {question}"));
        assert!(ran.status == 2 && ran.err.contains(words), "{question}: {}", ran.err);
    }
}
