//! One submission's mark as the `results.json` that Gradescope's autograder reads.

use masmorra_app::say;
use masmorra_app::wumpus::{mistake_sentence, mistake_title};
use masmorra_core::text::quoted;
use masmorra_scene::Language;
use masmorra_wumpus::AgentKind;
use serde_json::{Value, json};

use crate::mark::Mark;
use crate::ranking::Ranking;
use crate::words::{Words, replay_link};

/// How a mean becomes a grade: 0 or less earns nothing, and the target earns all, with a straight line between.
#[derive(Clone, Copy, Debug)]
pub struct Grading {
    /// The grade for reaching the target.
    pub points: u32,
    /// The mean that earns all the points. Without one it is that of `logic`, which must be in the ranking.
    pub target: Option<u32>,
}

/// The marker lacks something, which is the course's fault and must not become the student's grade.
#[derive(Debug, thiserror::Error)]
#[error("no grade was written, since the submission {0}")]
pub struct NoGrade(String);

impl Grading {
    /// The results of the ranking's only student. `site` opens the replays.
    pub fn gradescope(&self, ranking: &Ranking, language: Language, site: &str) -> Result<Value, NoGrade> {
        let words = &Words::new(language);
        let mark = ranking.students().next().expect("one submission was marked");
        if let Some(lack) = mark.lack() {
            return Err(NoGrade(format!("needs {}, which is not installed", quoted(lack))));
        }
        let logic = ranking
            .marks
            .iter()
            .find(|mark| mark.is_built_in && mark.report.name == AgentKind::Logic.to_string());
        let target = self
            .target
            .map(f64::from)
            .or(logic.map(Mark::mean))
            .expect("logic plays unless there is a target");
        let share =
            if mark.mean() >= target { 1.0 } else { mark.mean().max(0.0) / target.max(f64::MIN_POSITIVE) };
        let grade = to_hundredths(share * f64::from(self.points));

        let summary = say!(
            words.texts,
            "mark-score",
            mean = words.figure(&format!("{:.2}", mark.mean())),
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
        Ok(json!({
            "score": grade,
            "execution_time": mark.report.time.as_secs(),
            "tests": tests,
            "leaderboard": [{ "name": words.get("mean"), "value": to_hundredths(mark.mean()) }],
        }))
    }
}

fn failures(mark: &Mark, ranking: &Ranking, words: &Words) -> Vec<Value> {
    let mut remarks = Vec::new();
    if let Some(problem) = &mark.problem {
        let mut lines = vec![words.get("nothing-played")];
        lines.extend_from_slice(mark.compiler_lines());
        remarks.push(remark(words.problem(problem), &lines));
    }
    if let Some(ignored) = &mark.report.ignored_answers {
        remarks.push(remark(words.ignored_title(ignored), &[words.ignored_advice(ignored, ranking)]));
    }
    for group in &mark.report.faults {
        let mut lines = vec![words.fault_extent(group, ranking)];
        lines.extend(group.first.exchange());
        lines.extend_from_slice(&group.first.output);
        remarks.push(remark(words.fault(&group.first.cause), &lines));
    }
    remarks.extend(words.give_up(&mark.report).map(|text| remark(text, &[])));
    remarks
}

fn timeouts(mark: &Mark, ranking: &Ranking, words: &Words, site: &str) -> Option<Value> {
    let first = mark.report.first_timeout.as_ref()?;
    let mut lines = vec![words.timeouts_advice(first, ranking)];
    lines.extend(replay_link(mark, first, None, site).map(open_command));
    Some(remark(words.timeouts_title(mark), &lines))
}

fn mistakes(mark: &Mark, ranking: &Ranking, words: &Words, site: &str) -> Vec<Value> {
    let mut remarks = Vec::new();
    for group in mark.report.mistakes.groups() {
        let example = &group.example;
        let kind = example.mistake.kind;
        let mut lines = vec![
            words.example_place(example, ranking),
            mistake_sentence(&example.mistake, &words.texts),
            words.get(&format!("advice-{kind}")),
        ];
        lines.extend(replay_link(mark, &example.game, Some(&example.mistake), site).map(open_command));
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
