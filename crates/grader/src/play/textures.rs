//! The `textures` check: no crash when an image file is missing.

use std::path::PathBuf;

use masmorra_core::text::{counted, printable};

use super::unknown::NO_MAP_ACCEPTED;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::{Check, CheckResult};
use crate::steering::Board;
use crate::textures;

pub(super) fn check(harness: &Harness, board: Option<&Board>) -> Result<CheckResult> {
    let Some(board) = board else { return Ok(CheckResult::unknown(Check::Textures, NO_MAP_ACCEPTED)) };
    let images = textures::all(harness);
    if images.is_empty() {
        return Ok(CheckResult::pass(
            Check::Textures,
            "its folder holds no image file that could be missing",
        ));
    }
    let invocation = Invocation::on(board.map.clone());
    let sampled = textures::sample(harness, &images);
    let name = |image: &PathBuf| printable(&image.to_string_lossy());
    let one_by_one = sampled.iter().map(|image| (name(image), std::slice::from_ref(image)));
    for (missing, hidden) in one_by_one.chain([("its images".to_owned(), &images[..])]) {
        let folder = textures::folder_without(harness, hidden)?;
        let trial = harness.trial_in(folder.path(), &invocation)?;
        if let (true, Some(exit)) = (trial.crashed(), &trial.exit) {
            let evidence = Evidence::new(invocation, trial.lines).after(format!("move {missing} away"));
            return Ok(CheckResult::fail(Check::Textures, format!("it {exit} without {missing}"))
                .with_evidence(evidence));
        }
    }
    let each = if sampled.is_empty() {
        String::new()
    } else {
        format!(", or without any one of {}", counted(sampled.len(), "file"))
    };
    Ok(CheckResult::pass(Check::Textures, format!("it does not crash without its images{each}")))
}
