//! The mines that the tests are played in.

use masmorra_core::{Game, Size};
use masmorra_wumpus::{
    Action, AgentKind, Odds, Recipe, RecipeOptions, Rules, Setup, Solver, Thing, WorldFile, Wumpus,
};

use crate::rule::{frontier, is_good_bet};

const SEED: u64 = 1972;
/// The greatest chance of death in a cell that tempts.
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
    /// Random 4x4 mines in which `logic` gives up: `tempting` ones with a cell that is not very dangerous, and `good`
    /// ones with a cell that is plainly a good bet. They are chosen by the percepts alone.
    Dilemmas { tempting: usize, good: usize },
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
            Self::Dilemmas { tempting, good } => {
                let is_tempting = |danger, _gold| danger <= MAX_TEMPTING_RISK;
                let mut mines = random(4);
                let mut setups = Vec::from_iter(
                    mines.by_ref().filter(|setup| leaves_bet(setup, is_tempting)).take(tempting),
                );
                setups.extend(mines.filter(|setup| leaves_bet(setup, is_good_bet)).take(good));
                setups
            }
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

/// Whether `logic` gives up beside a cell for whose danger and chance of gold `is_bet` holds.
fn leaves_bet(setup: &Setup, is_bet: impl Fn(f64, f64) -> bool) -> bool {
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
    let is_bet_on = |cell| is_bet(odds.danger(journal, cell), odds.chance(journal, Thing::Gold, cell));
    journal.gold() == 0 && frontier(journal).any(is_bet_on)
}
