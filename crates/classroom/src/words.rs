//! What the pages and Gradescope say, in the students' language.

use std::slice;
use std::time::Duration;

use masmorra_app::{Texts, say};
use masmorra_arena::{
    Example, FaultCause, FaultGroup, GiveUp, IgnoredAnswers, MistakeGroup, PlayedGame, Report,
};
use masmorra_core::link;
use masmorra_core::text::printable;
use masmorra_scene::Language;
use masmorra_submission::{BuildError, FindError, UnpackError, listed};
use masmorra_wumpus::Mistake;
use masmorra_wumpus::notes::SHOW;

use crate::mark::{Mark, Problem};
use crate::ranking::Ranking;

pub(crate) struct Words {
    pub(crate) texts: Texts,
}

impl Words {
    pub(crate) fn new(language: Language) -> Self {
        Self { texts: Texts::with(language, [include_str!("en.ftl"), include_str!("pt.ftl")]) }
    }

    /// A text with no variables.
    pub(crate) fn get(&self, id: &str) -> String {
        say!(self.texts, &format!("mark-{id}"))
    }

    /// A figure with the language's decimal mark.
    pub(crate) fn figure(&self, text: &str) -> String {
        text.replace('.', &self.get("decimal-mark"))
    }

    /// Which worlds were played, and how. It names neither the seed nor a folder of the teacher's.
    pub(crate) fn worlds(&self, ranking: &Ranking) -> String {
        let summary = ranking.summary;
        // A stop may have cut the set short.
        let count = ranking.marks.first().map_or(0, |mark| mark.report.scores.count());
        let mut parts = vec![say!(self.texts, "mark-worlds", count = count)];
        parts.extend(summary.size.map(|size| size.to_string()));
        if summary.is_tournament {
            parts.push(self.get("tournament"));
        }
        if let Some(rules) = summary.rules {
            parts.push(say!(self.texts, "mark-rules", rules = rules.to_string()));
        }
        if summary.has_holders_scoring {
            parts.push(self.get("holders-scoring"));
        }
        if ranking.tries > 1 {
            parts.push(say!(self.texts, "mark-tries", count = ranking.tries));
        }
        parts.join(", ")
    }

    /// Which file was taken for the agent, and for a notebook how to find a line in it.
    pub(crate) fn marked_file(&self, file: &str) -> String {
        let sentence = say!(self.texts, "mark-file", file = file);
        if file.ends_with(".ipynb") { format!("{sentence} {}", self.get("notebook-lines")) } else { sentence }
    }

    pub(crate) fn problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::Find(FindError::NoAgent(files)) if files.is_empty() => self.get("no-agent"),
            Problem::Find(FindError::NoAgent(files)) => {
                let handed_in = say!(self.texts, "mark-handed-in", files = listed(files));
                format!("{} {handed_in}", self.get("no-agent"))
            }
            Problem::Find(FindError::Unopened(file, UnpackError::Unsupported)) => {
                say!(self.texts, "mark-packed", file = listed(slice::from_ref(file)))
            }
            Problem::Build(BuildError::Compile(_)) => self.get("compile-error"),
            Problem::Build(BuildError::MissingTool(tool)) => {
                say!(self.texts, "mark-missing-tool", tool = *tool)
            }
            Problem::Build(BuildError::MissingPackage(package)) => {
                say!(self.texts, "mark-missing-tool", tool = printable(package))
            }
            Problem::Build(BuildError::PassedBound(cause)) => {
                format!("{} {}", self.get("compile-error"), self.fault(cause))
            }
            Problem::MineRules => self.get("mine-rules"),
            other => say!(self.texts, "mark-other-problem", cause = other.to_string()),
        }
    }

    /// Why the agent did not play all the worlds, and what became of the rest.
    pub(crate) fn give_up(&self, report: &Report) -> Option<String> {
        let cause = match report.give_up? {
            GiveUp::Faults(count) | GiveUp::Timeouts(count) => {
                return Some(say!(self.texts, "mark-given-up", count = count));
            }
            GiveUp::Budget(budget) => say!(self.texts, "mark-over-budget", seconds = self.seconds(budget)),
            GiveUp::Elapsed(limit) => say!(self.texts, "mark-asleep", seconds = self.seconds(limit)),
        };
        let mean = self.figure(&report.played.mean_text());
        let extent = say!(
            self.texts,
            "mark-incomplete",
            played = report.played.count(),
            worlds = report.scores.count(),
            mean = mean
        );
        Some(format!("{cause} {extent}"))
    }

    pub(crate) fn ignored_title(&self, ignored: &IgnoredAnswers) -> String {
        say!(self.texts, "mark-ignored", value = &ignored.value)
    }

    pub(crate) fn ignored_advice(&self, ignored: &IgnoredAnswers, ranking: &Ranking) -> String {
        let world = ranking.worlds.name(ignored.first.world);
        let extent = say!(self.texts, "mark-fault-extent", games = ignored.games, world = world);
        format!("{extent} {}", say!(self.texts, "mark-ignored-advice", timeouts = ignored.timeouts))
    }

    pub(crate) fn fault(&self, cause: &FaultCause) -> String {
        let texts = &self.texts;
        match cause {
            FaultCause::Raised(exception) => say!(texts, "mark-raised", exception = exception),
            FaultCause::Returned(value) | FaultCause::UnknownAction(value, _) => {
                say!(texts, "mark-no-action", value = printable(value))
            }
            FaultCause::MissingPackage(package) => say!(texts, "mark-missing-package", package = package),
            FaultCause::AskedForInput => self.get("asked-for-input"),
            FaultCause::NeverReturned(timeout) => {
                say!(texts, "mark-never-returned", seconds = self.seconds(*timeout))
            }
            FaultCause::TimedOut(timeout) => say!(texts, "mark-timed-out", seconds = self.seconds(*timeout)),
            FaultCause::Crashed(signal) => say!(texts, "mark-crashed", signal = signal),
            FaultCause::Exited(status) => say!(texts, "mark-exited", status = *status),
            FaultCause::TooMuchMemory(limit) => say!(texts, "mark-too-much-memory", limit = *limit),
            FaultCause::TooMuchWritten(limit) => say!(texts, "mark-too-much-written", limit = *limit),
            FaultCause::TooManyFiles(limit) => say!(texts, "mark-too-many-files", limit = *limit),
            FaultCause::TooManyProcesses(limit) => say!(texts, "mark-too-many-processes", limit = *limit),
            FaultCause::UnrequestedOutput | FaultCause::AnswerTooLong => self.get("stray-output"),
            _ => self.get("stopped-listening"),
        }
    }

    pub(crate) fn fault_extent(&self, group: &FaultGroup, ranking: &Ranking) -> String {
        say!(
            self.texts,
            "mark-fault-extent",
            games = group.games,
            world = ranking.worlds.name(group.game.world)
        )
    }

    /// The first thing that went wrong with a submission, if anything did.
    pub(crate) fn trouble(&self, mark: &Mark) -> Option<String> {
        let problem = mark.problem.as_ref().map(|problem| self.problem(problem));
        let fault = || mark.report.faults.first().map(|group| self.fault(&group.first.cause));
        let ignored = || mark.report.ignored_answers.as_ref().map(|ignored| self.ignored_title(ignored));
        problem.or_else(ignored).or_else(fault).or_else(|| self.give_up(&mark.report))
    }

    pub(crate) fn timeouts_title(&self, mark: &Mark) -> String {
        say!(self.texts, "mark-timeouts", games = mark.report.plain_timeouts())
    }

    pub(crate) fn timeouts_advice(&self, first: &PlayedGame, ranking: &Ranking) -> String {
        say!(self.texts, "mark-timeouts-advice", world = ranking.worlds.name(first.world))
    }

    pub(crate) fn mistake_extent(&self, group: &MistakeGroup) -> String {
        say!(self.texts, "mark-mistake-extent", count = group.count, games = group.games)
    }

    pub(crate) fn example_place(&self, example: &Example, ranking: &Ranking) -> String {
        say!(
            self.texts,
            "mark-example",
            world = ranking.worlds.name(example.game.world),
            action = example.mistake.action
        )
    }

    fn seconds(&self, time: Duration) -> String {
        self.figure(&time.as_secs_f64().to_string())
    }
}

/// A link that opens the game's replay, at this mistake if there is one. A game that a fault cut short has no
/// replay, and a long one may fit in no link.
pub(crate) fn replay_link(
    mark: &Mark,
    game: &PlayedGame,
    mistake: Option<&Mistake>,
    site: &str,
) -> Option<String> {
    if game.fault.is_some() {
        return None;
    }
    let mut record = game.session(&mark.report.name).record().clone();
    if let Some(mistake) = mistake {
        record.notes.set(SHOW, mistake.action);
    }
    let fragment = link::encode(&record.to_string()).ok()?;
    Some(format!("{site}{fragment}"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn portuguese_has_every_text() {
        let ids = |source: &'static str| -> Vec<_> {
            source
                .lines()
                .filter(|line| line.starts_with("mark-"))
                .map(|line| line.split(' ').next())
                .collect()
        };
        assert_eq!(ids(include_str!("pt.ftl")), ids(include_str!("en.ftl")));
    }
}
