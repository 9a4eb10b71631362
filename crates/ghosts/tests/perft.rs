//! Perft from the middle of games. Any change to the actions that are legal, or to what they do, changes a count.

use std::collections::BTreeSet;

use masmorra_core::{Game, Seat};
use masmorra_ghosts::{Draw, Event, Ghosts, Outcome, Setup, Variant, perft};

/// Larger counts are left to the ignored test.
const MAX_QUICK_NODES: u64 = 10_000_000;
/// A depth within which no position can occur for the third time, so that `play` and `perft` agree.
const PLAYED_DEPTH: usize = 4;

struct Case {
    variant: Variant,
    position: &'static str,
    /// At depths 1 to 7.
    nodes: [u64; 7],
}

/// The last two are composed, and the others come from seeded random games. An independent move generator
/// gives the same counts.
const CASES: [Case; 11] = [
    // The end of the opening.
    Case {
        variant: Variant::Standard,
        position: "br#bR/Y.Y../R.r.#/b.y.r/YR#By 000 - - A -",
        nodes: [2, 2, 2, 48, 1_024, 23_770, 492_748],
    },
    // A full castle, before the first move.
    Case {
        variant: Variant::Quick,
        position: "bR#br/y.y.Y/rBRb#/B.Y.R/Yr#By 000 - - A -",
        nodes: [24, 513, 11_988, 247_184, 5_456_265, 107_355_053, 2_218_564_258],
    },
    // A released ghost waits to be placed.
    Case {
        variant: Variant::Standard,
        position: "br#.R/b.yB./..r.#/b.B.r/YR#B. 100 YYy y B R",
        nodes: [1, 18, 365, 6_244, 112_554, 1_897_848, 31_530_063],
    },
    // Three mirror rooms are taken.
    Case {
        variant: Variant::Quick,
        position: ".R#../.y.bY/.rYR#/B..y./Yr#.. 231 RBrbby B A -",
        nodes: [18, 372, 5_245, 91_554, 1_233_461, 19_252_120, 255_019_946],
    },
    // A long game with a full dungeon.
    Case {
        variant: Variant::Standard,
        position: ".B#y./...B./.Bb.#/.y.R./y.#b. 012 YYrrrb RRY B -",
        nodes: [16, 240, 3_291, 44_804, 578_837, 7_414_298, 93_334_286],
    },
    // A needs one more ghost.
    Case {
        variant: Variant::Quick,
        position: "R.#../....r/b.R.#/by.b./Y.#Y. 103 BBYrryy RB B -",
        nodes: [20, 219, 3_539, 38_135, 558_450, 6_198_233, 84_487_711],
    },
    // B needs only blue.
    Case {
        variant: Variant::Standard,
        position: "..#BR/...../.R..#/..YB./.b#r. 202 RYYbbyy Brry A -",
        nodes: [20, 98, 1_097, 9_010, 98_060, 895_640, 9_395_948],
    },
    // Four actions before a game's end.
    Case {
        variant: Variant::Quick,
        position: ".y#bY/.Y.../b.bB#/.r..B/y.#.. 313 RRYrry RB A -",
        nodes: [13, 202, 2_356, 35_289, 408_374, 5_971_729, 69_029_492],
    },
    // Both need only blue.
    Case {
        variant: Variant::Standard,
        position: "B.#../....r/...b#/...../R.#.B 331 BYYbby RRYrry A y",
        nodes: [3, 24, 165, 1_228, 10_857, 93_184, 849_383],
    },
    // One fight finishes both.
    Case {
        variant: Variant::Standard,
        position: "..#b./...R./....#/...../.b#.. 100 RRBBYYrrbyy BYry A -",
        nodes: [10, 58, 388, 2_856, 22_054, 166_871, 1_341_852],
    },
    // A must pass.
    Case {
        variant: Variant::Standard,
        position: "YY#../Yy.../y...#/...../..#.. 000 rrrbbby RRRBBB A -",
        nodes: [1, 10, 26, 132, 815, 5_839, 39_102],
    },
];

impl Case {
    fn setup(&self) -> Setup {
        Setup { variant: self.variant, position: self.position.parse().unwrap() }
    }
}

fn check_counts(is_wanted: impl Fn(u64) -> bool) {
    for case in CASES {
        for (depth, nodes) in (1..).zip(case.nodes) {
            if is_wanted(nodes) {
                assert_eq!(perft(&case.setup(), depth), nodes, "depth {depth} from {}", case.position);
            }
        }
    }
}

#[test]
fn the_opening() {
    let counts = [0, 1, 2, 3].map(|depth| perft(&Setup::default(), depth));
    assert_eq!(counts, [1, 18, 18 * 17, 18 * 17 * 16]);
}

#[test]
fn the_middle_game() {
    check_counts(|nodes| nodes <= MAX_QUICK_NODES);
}

#[test]
#[ignore = "counts three billion nodes"]
fn the_middle_game_to_depth_7() {
    check_counts(|nodes| nodes > MAX_QUICK_NODES);
}

/// Perft by way of [`Game::play`], which notes the rules that come into play.
fn perft_by_playing(game: &Ghosts, depth: usize, rules_seen: &mut BTreeSet<&str>) -> u64 {
    if let Some(outcome) = game.status().outcome() {
        rules_seen.insert(ending(game.view().variant, outcome));
    }
    if depth == 0 {
        return 1;
    }
    let mut nodes = 0;
    for action in game.legal_actions() {
        let mut next = game.clone();
        next.play(action, |event| {
            rules_seen.insert(rule_behind(event));
        })
        .unwrap();
        nodes += perft_by_playing(&next, depth - 1, rules_seen);
    }
    nodes
}

fn rule_behind(event: Event) -> &'static str {
    match event {
        Event::Placed { .. } => "placement",
        Event::Moved { from, to, .. } if from.pos().distance(to.pos()) > 1 => "mirror jump",
        Event::Moved { .. } => "step",
        Event::Fought { winner, loser, .. } if winner.owner == loser.owner => "fight with one's own",
        Event::Fought { .. } => "fight",
        Event::PortalTurned { .. } => "portal turn",
        Event::Released(_) => "release",
        Event::Escaped { .. } => "escape",
        Event::Passed(_) => "pass",
    }
}

fn ending(variant: Variant, outcome: Outcome) -> &'static str {
    match (variant, outcome) {
        (Variant::Quick, Outcome::Won(_)) => "quick win",
        (Variant::Standard, Outcome::Won(Seat::A)) => "win for A",
        (Variant::Standard, Outcome::Won(Seat::B)) => "win for B",
        (_, Outcome::Drawn(Draw::BothFinished)) => "both finished",
        (_, Outcome::Drawn(draw)) => panic!("perft ignores {draw:?}"),
    }
}

#[test]
fn playing_gives_the_same_counts_and_meets_every_rule() {
    let mut rules_seen = BTreeSet::new();
    for case in CASES {
        let nodes = perft_by_playing(&Ghosts::new(&case.setup()), PLAYED_DEPTH, &mut rules_seen);
        assert_eq!(nodes, case.nodes[PLAYED_DEPTH - 1], "{}", case.position);
    }
    let every_rule = BTreeSet::from([
        "placement",
        "step",
        "mirror jump",
        "fight",
        "fight with one's own",
        "portal turn",
        "release",
        "escape",
        "pass",
        "quick win",
        "win for A",
        "win for B",
        "both finished",
    ]);
    assert_eq!(rules_seen, every_rule);
}
