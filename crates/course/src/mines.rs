//! The mines that the tests are played in.

use masmorra_core::{Game, Size};
use masmorra_wumpus::{
    Action, AgentKind, Odds, Recipe, RecipeOptions, Rules, Setup, Solver, WorldFile, Wumpus,
};

use crate::rule::frontier;

const SEED: u64 = 1972;
/// The greatest chance of death that makes a mine one of `Mines::Dilemmas`.
const MAX_TEMPTING_RISK: f64 = 0.35;

/// A way to make a test's mines, all under `classic`.
#[derive(Debug)]
pub(crate) enum Mines {
    /// Mines of three rows, for each of these first rows. The others are empty but for a Wumpus, if the first has none.
    Rows(&'static [&'static str]),
    /// Mines as a world file draws them, with `/` between the rows. Each is followed by its mirror image.
    Drawn(&'static [&'static str]),
    /// Random square mines.
    Random { side: i32, count: u64 },
    /// This number of random 4x4 mines, in which `logic` gives up although some cell is not very dangerous. They are
    /// chosen by the percepts alone, so what lies in that cell is still a matter of fair chance.
    Dilemmas(usize),
}

impl Mines {
    pub(crate) fn setups(&self) -> Vec<Setup> {
        match *self {
            Self::Rows(rows) => rows.iter().map(|row| drawn(&above(row))).collect(),
            Self::Drawn(drawings) => drawings
                .iter()
                .map(|drawing| Vec::from_iter(drawing.split('/').map(cells)))
                .flat_map(|rows| [drawn(&rows), drawn(&mirrored(&rows))])
                .collect(),
            Self::Random { side, count } => random(side).take(count as usize).collect(),
            Self::Dilemmas(count) => random(4).filter(is_dilemma).take(count).collect(),
        }
    }
}

fn cells(row: &str) -> Vec<&str> {
    row.split_whitespace().collect()
}

/// The rows of a mine with this first row, from the top.
fn above(first_row: &str) -> Vec<Vec<&str>> {
    let first = cells(first_row);
    let middle = vec!["."; first.len()];
    let mut top = middle.clone();
    if !first_row.contains('W') {
        top[0] = "W";
    }
    vec![top, middle, first]
}

/// Swaps north and east. The rows are from the top.
fn mirrored<'a>(rows: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    (0..rows[0].len()).rev().map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect()
}

fn drawn(rows: &[Vec<&str>]) -> Setup {
    let text = Vec::from_iter(rows.iter().map(|row| row.join(" "))).join("\n");
    let file = WorldFile::parse(&text, Some(Rules::Classic)).expect("the course's mines are well drawn");
    file.setup(Some(Rules::Classic)).expect("the course's mines have sizes that the rules allow")
}

fn random(side: i32) -> impl Iterator<Item = Setup> {
    let options =
        RecipeOptions { rules: Rules::Classic, size: Size::new(side, side), ..RecipeOptions::default() };
    let recipe = Recipe::new(options).expect("the course's mines have sizes that the rules allow");
    (0..).map(move |index| recipe.generate(SEED, index).expect("a mine with no guarantee can always be made"))
}

fn is_dilemma(setup: &Setup) -> bool {
    let mut game = Wumpus::new(setup);
    let mut logic = AgentKind::Logic.start(0, &Solver::default());
    loop {
        let action = logic.act(game.view().journal);
        if action == Action::Climb || game.play(action, drop).is_err() {
            break;
        }
    }
    let journal = game.view().journal;
    let odds = Odds::new(journal);
    journal.gold() == 0 && frontier(journal).any(|cell| odds.danger(journal, cell) <= MAX_TEMPTING_RISK)
}
