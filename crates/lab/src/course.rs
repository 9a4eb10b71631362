//! The course's stages and tests, for the page.

use masmorra_arena::Entrant;
use masmorra_course::{Stage, Verdict};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::trace::Trace;
use crate::words::Words;
use crate::{python, to_json};

#[derive(Serialize)]
struct StageText {
    number: usize,
    title: &'static str,
    /// As HTML.
    lesson: String,
    starter: String,
    /// Each test's name and description.
    tests: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
pub(crate) struct TestResult {
    name: &'static str,
    description: String,
    /// What went wrong, if anything did.
    failure: Option<String>,
    /// The game that shows it.
    trace: Option<Trace>,
}

/// All the stages, in order.
#[wasm_bindgen]
pub fn stages(words: &Words) -> String {
    let language = words.texts.language();
    to_json(&Vec::from_iter(Stage::all().map(|stage| StageText {
        number: stage.number(),
        title: stage.title(language),
        lesson: stage.lesson_html(language),
        starter: stage.starter(language),
        tests: stage.tests().iter().map(|test| (test.name(), test.description(language))).collect(),
    })))
}

/// Runs the tests of the stage with this number. The entrant must be live.
pub(crate) fn test(number: usize, entrant: &Entrant, words: &Words) -> Result<Vec<TestResult>, String> {
    let language = words.texts.language();
    let tests = Stage::numbered(number).ok_or_else(|| words.get("bad-stage"))?.tests();
    let mut results = Vec::new();
    for test in tests {
        let mut result = TestResult {
            name: test.name(),
            description: test.description(language),
            failure: None,
            trace: None,
        };
        if let Verdict::Failed(failure) =
            test.run(entrant, language, &|| false).map_err(|error| error.to_string())?
        {
            let mut trace = Trace::of(&failure.game, words);
            trace.focus = failure.action.saturating_sub(1);
            trace.failure = Some(failure.message.clone());
            result.trace = Some(trace);
            result.failure = Some(failure.message);
        }
        results.push(result);
        python::report_progress(results.len() as u64, tests.len() as u64);
    }
    Ok(results)
}
