//! An agent's figures beside the built-in agents', and the games that show where it went wrong.

use std::ops::ControlFlow;

use masmorra_app::say;
use masmorra_app::wumpus::mistake_title;
use masmorra_arena::{Arena, Entrant, GiveUp, Options, PlayedGame, RandomWorlds, Report, best_report};
use masmorra_wumpus::{AgentKind, Solver};
use serde::Serialize;

use crate::python;
use crate::trace::Trace;
use crate::words::Words;

/// The agents that `wumpus eval` compares by default.
const RIVALS: [AgentKind; 4] = [AgentKind::Random, AgentKind::Reactive, AgentKind::Logic, AgentKind::Planner];
const MAX_WORST_GAMES: usize = 3;

#[derive(Serialize)]
pub(crate) struct Scores {
    /// The student's row comes first.
    rows: Vec<Row>,
    /// How far the agent is from the best, and why it was given up if it was.
    summary: Vec<String>,
    faults: Vec<Finding>,
    mistakes: Vec<Finding>,
    worst: Vec<Finding>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    mean: String,
    margin: String,
    /// The shares of the outcomes, in the order of `Outcomes::NAMES`.
    shares: [String; 5],
}

/// Something to look at, with the game that shows it.
#[derive(Serialize)]
struct Finding {
    title: String,
    detail: String,
    trace: Trace,
}

impl Scores {
    pub(crate) fn play(student: Entrant, worlds: &RandomWorlds, words: &Words) -> Result<Self, String> {
        let mut entrants = vec![student];
        entrants.extend(RIVALS.map(|kind| Entrant::built_in(kind, Solver::default())));
        let options = Options { worst_games: MAX_WORST_GAMES, ..Options::default() };
        let reports = Arena::new(&entrants, options).play(worlds, &|| false, |world| {
            python::report_progress(world.index + 1, worlds.count);
            ControlFlow::Continue(())
        });
        let reports = reports.map_err(|error| error.to_string())?;
        let own = &reports[0];
        Ok(Self {
            rows: reports.iter().map(|report| row(report, words)).collect(),
            summary: summary(&reports, words),
            faults: faults(own, words),
            mistakes: mistakes(own, words),
            worst: own.worst.iter().map(|game| worst(game, words)).collect(),
        })
    }
}

fn row(report: &Report, words: &Words) -> Row {
    Row {
        name: report.name.clone(),
        mean: words.figure(&report.scores.mean_text()),
        margin: words.figure(&report.scores.margin_text()),
        shares: report.outcomes.shares().map(|share| words.figure(&share)),
    }
}

fn summary(reports: &[Report], words: &Words) -> Vec<String> {
    let own = &reports[0];
    let mut sentences = vec![match best_report(reports) {
        0 => words.get("is-best"),
        best => say!(
            words.texts,
            "lab-behind",
            best = &reports[best].name,
            difference = words.figure(&own.difference.mean_text()),
            margin = words.figure(&own.difference.margin_text()),
        ),
    }];
    if let Some(GiveUp::Faults(count) | GiveUp::Timeouts(count)) = own.give_up {
        sentences.push(say!(words.texts, "lab-given-up", count = count));
    }
    sentences
}

fn faults(report: &Report, words: &Words) -> Vec<Finding> {
    let finding = |title, games: u64, game: &PlayedGame| Finding {
        title,
        detail: say!(words.texts, "lab-fault-extent", games = games, world = game.world + 1),
        trace: Trace::of(game, words),
    };
    let mut findings = Vec::new();
    for group in &report.faults {
        findings.push(finding(words.fault(&group.first.cause), group.games, &group.game));
    }
    if let Some(ignored) = &report.ignored_answers {
        let title = say!(words.texts, "lab-ignored", value = &ignored.value);
        findings.push(finding(title, ignored.games, &ignored.first));
    }
    if let Some(game) = &report.first_timeout {
        findings.push(finding(words.get("out-of-actions"), report.plain_timeouts(), game));
    }
    findings
}

fn mistakes(report: &Report, words: &Words) -> Vec<Finding> {
    let mut findings = Vec::new();
    for group in report.mistakes.groups() {
        let mistake = &group.example.mistake;
        let game = &group.example.game;
        findings.push(Finding {
            title: mistake_title(mistake.kind, &words.texts),
            detail: say!(
                words.texts,
                "lab-mistake-extent",
                count = group.count,
                games = group.games,
                world = game.world + 1,
                action = mistake.action,
            ),
            trace: Trace { focus: mistake.action - 1, ..Trace::of(game, words) },
        });
    }
    findings
}

fn worst(game: &PlayedGame, words: &Words) -> Finding {
    Finding {
        title: say!(words.texts, "lab-world-number", world = game.world + 1),
        detail: say!(words.texts, "lab-points", score = game.score),
        trace: Trace::of(game, words),
    }
}
