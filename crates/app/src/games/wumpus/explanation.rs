//! Proofs and possible mines, in symbols and in words.

use std::fmt;

use masmorra_core::Pos;
use masmorra_wumpus::{
    Answer, CellName, Clause, Counting, Justification, Literal, PossibleMine, Proof, ProofError, Step,
    Symbol, Verdict,
};

use crate::shell::Texts;

/// The most literals or cells that a step spells out: as many as the rule of a stench has.
const MAX_LISTED: usize = 6;
/// The most pits or Wumpuses of a possible mine that are named.
const MAX_NAMED: usize = 20;

/// The answer to a question about a cell or a literal. It displays as plain text, with a proof as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The answer in one sentence.
    pub headline: String,
    /// One or two proofs, or one or two possible mines.
    pub sections: Vec<ExplanationSection>,
}

/// One proof, or one possible mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplanationSection {
    /// What the lines show, such as "No pit in b1".
    pub title: String,
    /// The steps of a resolution proof, or else one sentence.
    pub lines: Vec<ExplanationLine>,
    /// The mine that the sentence describes, to be drawn.
    pub mine: Option<PossibleMine>,
}

/// A step of a proof, or a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplanationLine {
    /// The step's clause, such as `~P_b1 | B_a1`, with a long one cut short. A sentence has none. The words refer
    /// to steps by their places in the section, from 1.
    pub symbols: Option<String>,
    /// What it says, and why.
    pub words: String,
    /// The cells to light.
    pub cells: Vec<Pos>,
}

impl Explanation {
    /// Why a cell is safe or deadly, or two mines that differ there.
    pub fn of_cell(cell: Pos, verdict: &Verdict, texts: &Texts) -> Self {
        let no_wumpus_here = !Symbol::Wumpus.at(cell);
        let (id, sections) = match verdict {
            Verdict::Safe { no_pit, no_wumpus } => {
                let wumpus = match no_wumpus {
                    Some(proof) => proof_section(no_wumpus_here, proof, texts),
                    None => sentence_section(
                        say!(texts, "proof-harmless-title", cell = name(cell)),
                        say!(texts, "proof-harmless", cell = name(cell)),
                        vec![cell],
                    ),
                };
                ("proof-safe", vec![proof_section(!Symbol::Pit.at(cell), no_pit, texts), wumpus])
            }
            Verdict::Deadly { thing, proof } => {
                let danger = if *thing == Symbol::Pit.thing() { Symbol::Pit } else { Symbol::Wumpus };
                ("proof-deadly", vec![proof_section(danger.at(cell), proof, texts)])
            }
            Verdict::Open { safe, deadly } => {
                let section = |id, mine| mine_section(say!(texts, id, cell = name(cell)), mine, texts);
                ("proof-open", vec![section("proof-safe-mine", safe), section("proof-deadly-mine", deadly)])
            }
        };
        Self { headline: say!(texts, id, cell = name(cell)), sections }
    }

    /// Why a literal is entailed, or a mine in which it is false.
    pub fn of_literal(literal: Literal, answer: &Answer, texts: &Texts) -> Self {
        let (id, section) = match answer {
            Answer::Entailed(proof) => ("proof-entailed", proof_section(literal, proof, texts)),
            Answer::Counterexample(mine) => {
                let title = say!(texts, "proof-counterexample", claim = claim(!literal, texts));
                ("proof-not-entailed", mine_section(title, mine, texts))
            }
        };
        Self { headline: say!(texts, id, literal = literal.to_string()), sections: vec![section] }
    }

    /// Why there is no answer. It has no sections.
    pub fn of_refusal(error: ProofError, texts: &Texts) -> Self {
        let headline = match error {
            ProofError::TooLarge(_) => say!(texts, "proof-too-large"),
            ProofError::Outside { cell, .. } => say!(texts, "proof-outside", cell = name(cell)),
            ProofError::TooTangled => say!(texts, "proof-too-tangled"),
            ProofError::Contradiction => say!(texts, "proof-contradiction"),
        };
        Self { headline, sections: Vec::new() }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline)?;
        for section in &self.sections {
            write!(f, "\n\n{}", section.title)?;
            let clauses = section.lines.iter().filter_map(|line| line.symbols.as_ref());
            let width = clauses.map(String::len).max().unwrap_or(0);
            for (line, number) in section.lines.iter().zip(1..) {
                match &line.symbols {
                    Some(symbols) => write!(f, "\n{number:3}. {symbols:width$}  {}", line.words)?,
                    None => write!(f, "\n  {}", line.words)?,
                }
            }
        }
        Ok(())
    }
}

fn sentence_section(title: String, words: String, cells: Vec<Pos>) -> ExplanationSection {
    ExplanationSection { title, lines: vec![ExplanationLine { symbols: None, words, cells }], mine: None }
}

fn proof_section(goal: Literal, proof: &Proof, texts: &Texts) -> ExplanationSection {
    let title = say!(texts, "proof-title", claim = claim(goal, texts));
    match proof {
        Proof::Counting(counting) => sentence_section(title, counting_words(counting, texts), proof.cells()),
        Proof::Resolution(steps) => {
            let line = |step: &Step| ExplanationLine {
                symbols: Some(symbols(&step.clause)),
                words: step_words(step, texts),
                cells: step.cells(),
            };
            ExplanationSection { title, lines: steps.iter().map(line).collect(), mine: None }
        }
    }
}

fn mine_section(title: String, mine: &PossibleMine, texts: &Texts) -> ExplanationSection {
    let cells = mine.literals().map(|literal| literal.cell).collect();
    ExplanationSection { mine: Some(mine.clone()), ..sentence_section(title, mine_words(mine, texts), cells) }
}

/// Where a possible mine has its dangers.
pub(super) fn mine_words(mine: &PossibleMine, texts: &Texts) -> String {
    let sentence = |id, cells: &[Pos]| {
        let places = match cells.len() {
            ..=MAX_NAMED => list(cells, "proof-and", texts),
            count => say!(texts, "proof-many-cells", count = count),
        };
        say!(texts, id, count = cells.len(), cells = places)
    };
    let mut sentences = vec![sentence("proof-mine-pits", &mine.pits)];
    if !mine.wumpuses.is_empty() {
        sentences.push(sentence("proof-mine-wumpuses", &mine.wumpuses));
    }
    if !mine.carcasses.is_empty() {
        sentences.push(sentence("proof-mine-carcasses", &mine.carcasses));
    }
    sentences.join(" ")
}

fn symbols(clause: &Clause) -> String {
    match &clause.0[..] {
        [first, second, .., last] if clause.0.len() > MAX_LISTED => {
            format!("{first} | {second} | ... | {last}")
        }
        _ => clause.to_string(),
    }
}

fn step_words(step: &Step, texts: &Texts) -> String {
    let literals = &step.clause.0[..];
    let id = match step.why {
        Justification::Resolved { from: [first, second], .. } => {
            return say!(
                texts,
                "proof-resolved",
                first = first + 1,
                second = second + 1,
                claim = meaning(literals, texts)
            );
        }
        Justification::Supposed => "proof-supposed",
        Justification::Sensed => "proof-sensed",
        Justification::Survived => "proof-survived",
        Justification::GivesSign => "proof-gives-sign",
        Justification::HasCause => "proof-has-cause",
        Justification::AtLeastOne => "proof-at-least-one",
        Justification::AtMostOne => "proof-at-most-one",
        Justification::NoneLeft => "proof-none-left",
        Justification::Arrow => "proof-arrow",
        Justification::Scream => "proof-scream",
        Justification::ScreamElsewhere => "proof-scream-elsewhere",
    };
    let Some((&first, rest)) = literals.split_first() else { return String::new() };
    say!(
        texts,
        id,
        thing = first.symbol.thing().to_string(),
        cell = name(first.cell),
        others = alternatives(rest, texts),
        cells = alternatives(literals, texts),
        claim = claim(first, texts),
    )
}

/// What a resolvent says. It is about one symbol, and denies it of one cell at most.
fn meaning(literals: &[Literal], texts: &Texts) -> String {
    let (affirmed, denied): (Vec<Literal>, Vec<Literal>) =
        literals.iter().partition(|literal| literal.is_positive);
    let Some(first) = affirmed.first() else {
        return denied.first().map_or_else(|| say!(texts, "proof-empty"), |&literal| claim(literal, texts));
    };
    let somewhere =
        say!(texts, "proof-is", symbol = word(first.symbol), cells = alternatives(&affirmed, texts));
    match denied.first() {
        Some(&denial) => say!(texts, "proof-either", first = claim(denial, texts), second = somewhere),
        None => somewhere,
    }
}

fn counting_words(counting: &Counting, texts: &Texts) -> String {
    say!(
        texts,
        if counting.bound > counting.count { "proof-too-many" } else { "proof-too-few" },
        claim = claim(counting.supposed, texts),
        thing = counting.supposed.symbol.thing().to_string(),
        count = counting.count,
        bound = counting.bound,
    )
}

/// A literal as a phrase, such as "no pit in b1".
fn claim(literal: Literal, texts: &Texts) -> String {
    let id = if literal.is_positive { "proof-is" } else { "proof-is-not" };
    say!(texts, id, symbol = word(literal.symbol), cells = name(literal.cell))
}

fn alternatives(literals: &[Literal], texts: &Texts) -> String {
    if literals.len() > MAX_LISTED {
        return say!(texts, "proof-one-of", count = literals.len());
    }
    list(&literals.iter().map(|literal| literal.cell).collect::<Vec<_>>(), "proof-or", texts)
}

/// The cells' names, with the text `conjunction` before the last.
fn list(cells: &[Pos], conjunction: &str, texts: &Texts) -> String {
    let names: Vec<String> = cells.iter().map(|&cell| name(cell)).collect();
    match &names[..] {
        [first @ .., last] if !first.is_empty() => {
            say!(texts, conjunction, first = first.join(", "), last = last)
        }
        _ => names.concat(),
    }
}

fn word(symbol: Symbol) -> &'static str {
    ["pit", "wumpus", "breeze", "stench"][symbol as usize]
}

fn name(cell: Pos) -> String {
    CellName(cell).to_string()
}
