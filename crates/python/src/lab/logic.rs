//! A Wumpus game's mistakes, and what its percepts entail.

use masmorra_app::Texts;
use masmorra_app::wumpus::{Explanation, ExplanationLine, mistake_sentence};
use masmorra_scene::Language;
use masmorra_wumpus::{Answer, KnowledgeBase, Literal, Mistake, Proof, Review, Step};
use pyo3::prelude::*;

use super::state::State;
use crate::value_error;

/// A mistake's action, kind, message and cell.
type MistakeFields = (usize, String, String, (i32, i32));
/// A step's clause, its parents, and its reason.
type StepFields = (Vec<String>, Vec<usize>, String);

/// The fields of Python's `Answer`.
#[derive(IntoPyObject, Default)]
pub(crate) struct AnswerFields {
    entailed: bool,
    proof: Option<Vec<StepFields>>,
    counting: Option<String>,
    counterexample: Option<Vec<String>>,
    text: String,
}

#[pyfunction]
pub(crate) fn review(state: &State, language: &str) -> PyResult<Vec<MistakeFields>> {
    let texts = texts(language)?;
    let record = state.wumpus()?.played();
    let review = Review::of(&record.setup, &record.actions).map_err(value_error)?;
    let fields = |mistake: &Mistake| {
        let cell = (mistake.cell.x, mistake.cell.y);
        (mistake.action, mistake.kind.to_string(), mistake_sentence(mistake, &texts), cell)
    };
    Ok(review.mistakes().iter().map(fields).collect())
}

/// Asks the knowledge base as it was after at most `after` actions.
#[pyfunction]
pub(crate) fn prove(state: &State, literal: &str, after: usize, language: &str) -> PyResult<AnswerFields> {
    let texts = texts(language)?;
    let literal: Literal = literal.parse().map_err(value_error)?;
    let mut record = state.wumpus()?.played();
    record.actions.truncate(after);
    let knowledge = KnowledgeBase::of(&record.setup, &record.actions).map_err(value_error)?;
    let answer = knowledge.prove(literal).map_err(value_error)?;

    let explanation = Explanation::of_literal(literal, &answer, &texts);
    let lines = &explanation.sections[0].lines;
    let step = |(step, line): (&Step, &ExplanationLine)| {
        (step.clause.0.iter().map(Literal::to_string).collect(), step.parents().to_vec(), line.words.clone())
    };
    let entailed = matches!(answer, Answer::Entailed(_));
    let mut fields = AnswerFields { entailed, text: explanation.to_string(), ..AnswerFields::default() };
    match answer {
        Answer::Entailed(Proof::Resolution(steps)) => {
            fields.proof = Some(steps.iter().zip(lines).map(step).collect())
        }
        Answer::Entailed(Proof::Counting(_)) => fields.counting = Some(lines[0].words.clone()),
        Answer::Counterexample(mine) => {
            fields.counterexample = Some(mine.literals().map(|literal| literal.to_string()).collect());
        }
    }
    Ok(fields)
}

fn texts(tag: &str) -> PyResult<Texts> {
    let language =
        Language::of_locale(tag).ok_or_else(|| value_error(format!("language is en or pt, not {tag:?}")))?;
    Ok(Texts::with(language, ["", ""]))
}
