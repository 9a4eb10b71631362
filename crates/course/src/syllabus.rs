//! The stages' files and tests.

use crate::mines::Mines::{self, Dilemmas, Drawn, Random, Rows};
use crate::rule::Rule::{self, *};
use crate::test::Test;

/// All that a stage is made of.
pub(crate) struct Unit {
    /// In the order of `Language::ALL`. Each begins with its title.
    pub(crate) lessons: [&'static str; 2],
    /// The part that the student completes, and then those that are given.
    pub(crate) starter: &'static [&'static str],
    pub(crate) tests: &'static [Test],
}

macro_rules! unit {
    ($name:literal, given: [$($given:literal),*], $tests:expr) => {
        Unit {
            lessons: [
                include_str!(concat!("../stages/en/", $name, ".md")),
                include_str!(concat!("../stages/pt/", $name, ".md")),
            ],
            starter: &[
                include_str!(concat!("../stages/starters/", $name, ".py")),
                $(include_str!(concat!("../stages/starters/", $given, ".py"))),*
            ],
            tests: $tests,
        }
    };
}

pub(crate) static SYLLABUS: [Unit; 6] = [
    unit!("gold", given: [], GOLD),
    unit!("reflexes", given: [], REFLEXES),
    unit!("memory", given: ["given_walking"], MEMORY),
    unit!("deduction", given: ["given_walking", "given_frontier"], DEDUCTION),
    unit!("arrow", given: ["given_walking", "given_frontier", "given_logic"], ARROW),
    unit!("risk", given: ["given_walking", "given_frontier", "given_logic"], RISK),
];

const WINS_SAFELY: &[Rule] = &[TakesGold, TakesNoRisk, Wins];
const LEAVES_SAFELY: &[Rule] = &[TakesNoRisk, SearchesRow, Ends];

const GOLD: &[Test] = &[
    test("grabs-the-gold", Rows(&["E . G .", "E G . .", "E . . G"]), &[TakesGold, FindsGold]),
    test("climbs-out", Rows(&["E G . .", "E . G .", "E . . G"]), &[TakesGold, Wins]),
    test(
        "stops-at-the-gold",
        Rows(&["E . G P", "E G P .", "E . . . . G P", "E . . . . . . . G P"]),
        &[TakesGold, Wins],
    ),
];

const REFLEXES: &[Test] = &[
    test("turns-back-at-a-breeze", Rows(&["E . PG .", "E . . PG", "E PG . ."]), LEAVES_SAFELY),
    test("turns-back-at-a-stench", Rows(&["E . WG .", "E . . WG", "E WG . ."]), LEAVES_SAFELY),
    test(
        "turns-back-at-a-wall",
        Drawn(&[". PWG . / . . . / E . .", ". . . PWG / . . . . / E . . ."]),
        LEAVES_SAFELY,
    ),
    test("takes-gold-beside-danger", Rows(&["E . G P", "E G W .", "E . . . G PW"]), WINS_SAFELY),
    test("survives-any-mine", Random { side: 4, count: 100 }, &[TakesGold, TakesNoRisk, SearchesRow, Ends]),
];

const MEMORY: &[Test] = &[
    test(
        "turns-a-corner",
        Drawn(&["W . . . / . . . . / . . G . / E . . .", "W . . G / . . . . / . . . . / E . . ."]),
        WINS_SAFELY,
    ),
    test(
        "backs-out-of-dead-ends",
        Drawn(&[
            ". . . G / . . . . / . . W . / E . P .",
            "G . . . . / . . . . . / P W . . . / . . . . . / E . . . .",
        ]),
        WINS_SAFELY,
    ),
    test(
        "knows-when-to-leave",
        Drawn(&["W . . G / P . P . / . . . P / E . . ."]),
        &[TakesNoRisk, SearchesCalm, Ends],
    ),
    test("searches-any-mine", Random { side: 5, count: 60 }, &[TakesGold, TakesNoRisk, SearchesCalm, Ends]),
];

/// The mine of the lessons, and one like it.
const CROSSED_SIGNS: Mines =
    Drawn(&[". . . P / W G P . / . . . . / E . P .", ". . . . / W . G . / . . . . / E . P ."]);

const DEDUCTION: &[Test] = &[
    test("crosses-the-signs", CROSSED_SIGNS, WINS_SAFELY),
    test(
        "finds-the-wumpus",
        Drawn(&[". . . . / . . . . / . W . . / E . G .", ". . . G / . . . . / . W . . / E . . ."]),
        WINS_SAFELY,
    ),
    test("labels-its-steps", CROSSED_SIGNS, &[LabelsSteps, FindsGold]),
    test("labels-only-what-is-proved", Random { side: 4, count: 30 }, &[LabelsOnlyProved, LabelsSteps, Ends]),
    test(
        "misses-no-safe-cell",
        Random { side: 4, count: 80 },
        &[TakesGold, TakesNoRisk, SearchesProved, Ends],
    ),
];

const SHOOTS_AND_WINS: &[Rule] = &[TakesGold, TakesNoRisk, UsesArrow, SearchesProved, Wins];

const ARROW: &[Test] = &[
    test(
        "kills-the-wumpus",
        Drawn(&[". . . . / . . . . / . WG . . / E . . .", ". . . . / . . WG . / . . . . / E . . ."]),
        SHOOTS_AND_WINS,
    ),
    test("learns-from-a-miss", Drawn(&[". . . . / . . G . / W . . . / E . . ."]), SHOOTS_AND_WINS),
    test("saves-the-arrow", CROSSED_SIGNS, &[SavesArrow, Wins]),
    test(
        "shoots-in-any-mine",
        Random { side: 4, count: 80 },
        &[TakesGold, TakesNoRisk, SavesArrow, UsesArrow, SearchesProved, Ends],
    ),
];

const RISK: &[Test] = &[
    test(
        "labels-the-chances",
        Drawn(&[
            ". . . W / . . . G / P . . . / E . . .",
            ". . . W / P . . G / . . . . / E . P .",
            ". . . W / . P . G / . . . . / E . . P",
        ]),
        &[LabelsChances, Ends],
    ),
    test("refuses-a-bad-bet", Drawn(&[". . . W / . . . . / P . . . / E G . ."]), &[GamblesSensibly, Ends]),
    test(
        "takes-a-good-bet",
        Drawn(&[". . . G / . . PW . / . . . . / E . . .", ". . . . / . . . . / . . PW . / E . . G"]),
        &[TakesGold, GamblesSensibly, TakesGoodBets, Wins],
    ),
    test(
        "bets-well-in-any-mine",
        Dilemmas { tempting: 36, good: 4 },
        &[TakesGold, GamblesSensibly, TakesGoodBets, LabelsChances, Ends],
    ),
];

const fn test(name: &'static str, mines: Mines, rules: &'static [Rule]) -> Test {
    Test { name, mines, rules }
}
