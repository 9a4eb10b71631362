//! One submission's mark as the `results.json` that Gradescope's autograder reads.

use std::path::PathBuf;

use masmorra_app::say;
use masmorra_app::wumpus::{mistake_sentence, mistake_title};
use masmorra_submission::BuildError;
use masmorra_wumpus::AgentKind;
use serde_json::{Value, json};

use super::class::Problem;
use super::marking::Mark;
use super::ranking::{Ranking, mean};
use super::words::{Words, replay_link};

#[derive(clap::Args)]
#[group(id = "gradescope-options")]
pub(crate) struct Args {
    /// Mark one submission, and write its grade to this file for Gradescope
    #[arg(long = "gradescope", value_name = "FILE", num_args = 0..=1, default_missing_value = "results.json")]
    pub(super) file: Option<PathBuf>,
    /// The grade for reaching the target
    #[arg(long, value_name = "N", default_value_t = 100, requires = "file")]
    points: u32,
    /// The mean that earns all the points; a mean of 0 earns none [default: that of the agent logic]
    #[arg(long, value_name = "MEAN", requires = "file", value_parser = clap::value_parser!(u32).range(1..))]
    target: Option<u32>,
}

impl Args {
    pub(super) fn needs_logic(&self) -> bool {
        self.file.is_some() && self.target.is_none()
    }

    pub(super) fn results(&self, ranking: &Ranking, words: &Words, site: &str) -> Value {
        let mark = ranking.students().next().expect("one submission was marked");
        let logic =
            ranking.marks.iter().find(|mark| mark.is_built_in && mark.name == AgentKind::Logic.to_string());
        let target =
            self.target.map(f64::from).or(logic.map(mean)).expect("logic plays unless there is a target");
        let share =
            if mean(mark) >= target { 1.0 } else { mean(mark).max(0.0) / target.max(f64::MIN_POSITIVE) };
        let grade = to_hundredths(share * f64::from(self.points));

        let summary = say!(
            words.texts,
            "mark-score",
            mean = words.figure(&format!("{:.2}", mean(mark))),
            worlds = words.worlds(ranking),
            target = words.figure(&format!("{target:.2}")),
        );
        let mut tests = vec![json!({
            "name": words.get("mean"),
            "score": grade,
            "max_score": self.points,
            "output": summary,
            "output_format": "text",
        })];
        tests.extend(failures(mark, ranking, words));
        tests.extend(timeouts(mark, ranking, words, site));
        tests.extend(mistakes(mark, ranking, words, site));
        json!({
            "score": grade,
            "execution_time": mark.time.as_secs(),
            "tests": tests,
            "leaderboard": [{ "name": words.get("mean"), "value": to_hundredths(mean(mark)) }],
        })
    }
}

fn failures(mark: &Mark, ranking: &Ranking, words: &Words) -> Vec<Value> {
    let mut remarks = Vec::new();
    if let Some(problem) = &mark.problem {
        let mut lines = vec![words.get("nothing-played")];
        if let Problem::Build(BuildError::Compile(said)) = problem {
            lines.extend_from_slice(said);
        }
        remarks.push(remark(words.problem(problem), &lines));
    }
    for group in &mark.faults {
        let mut lines = vec![words.fault_extent(group, ranking.set)];
        lines.extend(group.first.exchange());
        lines.extend_from_slice(&group.first.output);
        remarks.push(remark(words.fault(&group.first.cause), &lines));
    }
    remarks.extend(mark.tally.give_up.map(|reason| remark(words.give_up(reason), &[])));
    remarks
}

fn timeouts(mark: &Mark, ranking: &Ranking, words: &Words, site: &str) -> Option<Value> {
    let first = mark.first_timeout.as_ref()?;
    let mut lines = vec![words.timeouts_advice(first, ranking.set)];
    lines.extend(replay_link(first, None, site).map(open_command));
    Some(remark(words.timeouts_title(mark), &lines))
}

fn mistakes(mark: &Mark, ranking: &Ranking, words: &Words, site: &str) -> Vec<Value> {
    let mut remarks = Vec::new();
    for group in mark.mistake_groups() {
        let example = &group.example;
        let kind = example.mistake.kind;
        let mut lines = vec![
            words.example_place(example, ranking.set),
            mistake_sentence(&example.mistake, &words.texts),
            words.get(&format!("advice-{kind}")),
        ];
        lines.extend(replay_link(&example.game, Some(&example.mistake), site).map(open_command));
        let name = format!("{}: {}", mistake_title(kind, &words.texts), words.mistake_extent(group));
        remarks.push(remark(name, &lines));
    }
    remarks
}

fn open_command(link: String) -> String {
    format!("masmorra open \"{link}\"")
}

/// A test that carries no points. Its formats keep Gradescope from reading a student's text as HTML.
fn remark(name: String, lines: &[String]) -> Value {
    json!({
        "name": name,
        "name_format": "text",
        "status": "failed",
        "output": lines.join("\n"),
        "output_format": "text",
    })
}

fn to_hundredths(number: f64) -> f64 {
    (100.0 * number).round() / 100.0
}
