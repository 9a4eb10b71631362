//! One submission's mark as the `results.json` that Gradescope's autograder reads.

use masmorra_app::say;
use masmorra_app::wumpus::{mistake_sentence, mistake_title};
use masmorra_scene::Language;
use serde_json::{Value, json};

use crate::grading::{Grading, to_hundredths};
use crate::mark::Mark;
use crate::ranking::Ranking;
use crate::words::{Words, replay_link};

/// The marker lacks something, which is the course's fault and must not become the student's grade.
#[derive(Debug, thiserror::Error)]
#[error("no grade was written, since the submission {0}")]
pub struct NoGrade(String);

impl Grading {
    /// The results of the ranking's only student. `site` opens the replays.
    pub fn gradescope(&self, ranking: &Ranking, language: Language, site: &str) -> Result<Value, NoGrade> {
        let words = &Words::new(language);
        let mark = ranking.students().next().expect("one submission was marked");
        let Some(grade) = self.grade(mark, &ranking.marks) else {
            return Err(NoGrade(mark.markers_lack().unwrap_or_default()));
        };
        let target = self.target_among(&ranking.marks);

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
