//! For tests: every text id that the game builds from parts.

use masmorra_solong::{Code, campaign};
use strum::VariantArray;

use super::Time;
use crate::games::text_ids::ids;

pub(in crate::games) fn built() -> Vec<String> {
    let mendable = [Code::Name, Code::BlankLine, Code::Whitespace, Code::LetterCase, Code::NotRectangular];
    [
        ids("level-*-name", 1..=campaign().len()),
        ids("level-*-lesson", 1..=campaign().len()),
        ids("problem-*", Code::VARIANTS),
        ids("mended-*", mendable),
        ids("time-*", Time::VARIANTS),
    ]
    .concat()
}
