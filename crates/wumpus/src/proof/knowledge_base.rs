//! A journal's knowledge base, and the questions that it answers.

use masmorra_core::{Game, Pos, Size};

use super::answer::{Answer, MAX_CELLS, PossibleMine, ProofError, Verdict};
use super::clause::Step;
use super::dimacs;
use super::entailment::{Finding, Supposition};
use super::hazard::Hazard;
use super::literal::{Literal, Symbol};
use crate::{Action, ENTRANCE, Journal, Outcome, Setup, Thing, Wumpus};

/// What the rules and the percepts say of pits and Wumpuses, in clauses over `P_b1`, `W_b1`, `B_b1` and `S_b1`.
/// It takes mines of up to 1024 cells.
///
/// ```
/// # use masmorra_wumpus::{Answer, KnowledgeBase, Rules, Setup, World};
/// let setup = Setup::new(Rules::Classic, World::fixed())?;
/// let knowledge = KnowledgeBase::of(&setup, &["forward".parse()?])?;
/// assert!(matches!(knowledge.prove("~P_a2".parse()?)?, Answer::Entailed(_)));
/// assert!(matches!(knowledge.prove("~P_b2".parse()?)?, Answer::Counterexample(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct KnowledgeBase {
    pits: Hazard,
    wumpuses: Hazard,
    /// One mine that fits. A counterexample takes from it the danger that the question is not about.
    example: PossibleMine,
}

impl KnowledgeBase {
    /// The knowledge of a living explorer. A journal does not tell of a death, so for a game that may have ended
    /// in one, use [`of`](Self::of).
    pub fn new(journal: &Journal) -> Result<Self, ProofError> {
        let size = supposed_size(journal);
        if size.area() > MAX_CELLS {
            return Err(ProofError::TooLarge(size));
        }
        let mut knowledge = Self {
            pits: Hazard::pits(journal, size),
            wumpuses: Hazard::wumpuses(journal, size),
            example: PossibleMine { size, pits: Vec::new(), wumpuses: Vec::new(), carcasses: Vec::new() },
        };
        for danger in [Symbol::Pit, Symbol::Wumpus] {
            // The entrance holds nothing, so this supposes nothing new.
            match knowledge.prove(danger.at(ENTRANCE))? {
                Answer::Counterexample(mine) => knowledge.example = mine,
                Answer::Entailed(_) => return Err(ProofError::Contradiction),
            }
        }
        Ok(knowledge)
    }

    /// The knowledge after these actions, up to the first that kills or that the rules refuse.
    pub fn of(setup: &Setup, actions: &[Action]) -> Result<Self, ProofError> {
        let mut game = Wumpus::new(setup);
        let mut journal = game.view().journal.clone();
        for &action in actions {
            if game.play(action, drop).is_err() || game.status().outcome() == Some(Outcome::Dead) {
                break;
            }
            journal.record(action, game.view().journal.percepts());
        }
        Self::new(&journal)
    }

    /// The cells that have symbols: the mine's, or where `uci` hides a wall, up to a few past the visited ones.
    pub fn size(&self) -> Size {
        self.example.size
    }

    /// Every clause, with its reason. A count above one has no clauses here; [`dimacs`](Self::dimacs) encodes it.
    pub fn clauses(&self) -> impl Iterator<Item = Step> {
        self.pits.clauses().chain(self.wumpuses.clauses())
    }

    /// Whether the literal is true in every mine that fits the percepts.
    pub fn prove(&self, literal: Literal) -> Result<Answer, ProofError> {
        self.check_cell(literal.cell)?;
        let thing = literal.symbol.thing();
        let hazard = if thing == Thing::Pit { &self.pits } else { &self.wumpuses };
        let layout = match Supposition::new(hazard, !literal).examine()? {
            Finding::Refuted(proof) => return Ok(Answer::Entailed(proof)),
            Finding::Layout(layout) => layout,
        };
        let mut mine = self.example.clone();
        if thing == Thing::Pit {
            mine.pits = layout;
        } else {
            (mine.carcasses, mine.wumpuses) =
                layout.into_iter().partition(|cell| hazard.scream.contains(cell));
        }
        Ok(Answer::Counterexample(mine))
    }

    /// Whether a step into the cell is provably safe, provably deadly, or neither.
    pub fn verdict(&self, cell: Pos) -> Result<Verdict, ProofError> {
        let pit = Symbol::Pit.at(cell);
        let wumpus = Symbol::Wumpus.at(cell);
        let mut safe = match self.prove(pit)? {
            Answer::Entailed(proof) => return Ok(Verdict::Deadly { thing: Thing::Pit, proof }),
            Answer::Counterexample(mine) => mine,
        };
        let mut no_wumpus = None;
        let mut with_wumpus = None;
        if !self.is_any_wumpus_dead_in(cell) {
            match self.prove(wumpus)? {
                Answer::Entailed(proof) => return Ok(Verdict::Deadly { thing: Thing::Wumpus, proof }),
                Answer::Counterexample(mine) => safe = PossibleMine { pits: safe.pits, ..mine },
            }
            match self.prove(!wumpus)? {
                Answer::Entailed(proof) => no_wumpus = Some(proof),
                Answer::Counterexample(mine) => with_wumpus = Some(mine),
            }
        }
        let deadly = match (self.prove(!pit)?, with_wumpus) {
            (Answer::Counterexample(mine), _) => PossibleMine { pits: mine.pits, ..safe.clone() },
            (Answer::Entailed(_), Some(mine)) => PossibleMine { pits: safe.pits.clone(), ..mine },
            (Answer::Entailed(no_pit), None) => return Ok(Verdict::Safe { no_pit, no_wumpus }),
        };
        Ok(Verdict::Open { safe, deadly })
    }

    /// The knowledge base in the DIMACS format of SAT solvers, with the variables' names in comments. A `goal` adds
    /// its negation, so that the formula is unsatisfiable just if the goal is entailed.
    pub fn dimacs(&self, goal: Option<Literal>) -> Result<String, ProofError> {
        if let Some(goal) = goal {
            self.check_cell(goal.cell)?;
        }
        Ok(dimacs::write([&self.pits, &self.wumpuses], self.size(), goal))
    }

    fn is_any_wumpus_dead_in(&self, cell: Pos) -> bool {
        let flight = &self.wumpuses.scream;
        flight.contains(&cell) || (!flight.is_empty() && self.wumpuses.count == Some(1))
    }

    fn check_cell(&self, cell: Pos) -> Result<(), ProofError> {
        let size = self.size();
        let last = Pos::new(size.width - 1, size.height - 1);
        if size.contains(cell) { Ok(()) } else { Err(ProofError::Outside { cell, last }) }
    }
}

/// A cell behind a wall is as good as an empty one, so a hidden wall may be supposed far away. Past the cells that
/// a sign can point to, there must be room for every Wumpus and one more, or the edge would force a conclusion.
fn supposed_size(journal: &Journal) -> Size {
    let margin = 1 + journal.briefing().wumpuses().clamp(1, MAX_CELLS) as i32;
    let explored = journal.explored_extent();
    let bounds = journal.bounds();
    let width = bounds.width.min(explored.width + margin);
    let height = bounds.height.min(explored.height + margin);
    journal.briefing().size().unwrap_or(Size::new(width, height))
}
