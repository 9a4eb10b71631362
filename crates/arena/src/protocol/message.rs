//! The lines that a referee sends to an agent: how they are written, and how they are read.

use std::fmt::Display;
use std::str::FromStr;

use masmorra_core::text::{Line, Word, quoted};
use masmorra_core::{ParseError, Size};
use masmorra_wumpus::{Briefing, Counts, Outcome, Percepts, Rules, Scoring};

use crate::agent::Attempt;

/// Begins a game. The usual scoring and a single try go without saying.
pub fn start_line(briefing: Briefing, attempt: Attempt) -> String {
    let mut line = format!("start rules={}", briefing.rules());
    if let Some(size) = briefing.size() {
        line += &format!(" size={size}");
    }
    if let Some(pits) = briefing.pits() {
        line += &format!(" pits={pits} wumpuses={} gold={}", briefing.wumpuses(), briefing.gold());
        line += &format!(" arrows={}", briefing.arrows());
    }
    if briefing.scoring() != Scoring::default() {
        line += &format!(" scoring={}", briefing.scoring());
    }
    if attempt.tries > 1 {
        line += &format!(" try={} tries={}", attempt.number, attempt.tries);
    }
    line
}

/// Asks for an action.
pub fn sense_line(percepts: Percepts) -> String {
    let mut line = "sense".to_owned();
    for name in percepts.names() {
        line.push(' ');
        line.push_str(name);
    }
    line
}

/// Ends a world.
pub(super) fn end_line(outcome: Outcome, score: i64) -> String {
    format!("end outcome={outcome} score={score}")
}

/// A referee's line, as an agent understands it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// A new world begins.
    Start(Briefing),
    /// The agent must act on these percepts.
    Sense(Percepts),
    /// The world is over.
    End,
}

impl Message {
    /// `None` for a blank line. Unknown `key=value` pairs are ignored.
    pub fn parse(line: Line) -> Result<Option<Self>, ParseError> {
        let mut words = line.words();
        let Some(keyword) = words.next() else { return Ok(None) };
        let message = match keyword.text.to_ascii_lowercase().as_str() {
            "start" => Self::Start(parse_briefing(line)?),
            "sense" => {
                let names = words.filter(|word| !word.text.contains('='));
                Self::Sense(names.map(parse_percept).collect::<Result<_, _>>()?)
            }
            "end" => Self::End,
            _ => {
                let cause = format!("{} is not `start`, `sense` or `end`", quoted(keyword.text));
                return Err(keyword.error(cause));
            }
        };
        Ok(Some(message))
    }
}

fn parse_percept(word: Word) -> Result<Percepts, ParseError> {
    for percept in Percepts::all().iter() {
        if percept.names().any(|name| name.eq_ignore_ascii_case(word.text)) {
            return Ok(percept);
        }
    }
    let names: Vec<_> = Percepts::all().names().collect();
    Err(word.error(format!("{} is no percept; there are {}", quoted(word.text), names.join(", "))))
}

/// A scoring that we don't know is ignored, as any unknown pair is.
fn parse_scoring(line: Line) -> Scoring {
    Pair::find(line, "scoring").and_then(|pair| pair.parse()).unwrap_or_default()
}

fn parse_briefing(line: Line) -> Result<Briefing, ParseError> {
    let rules = Pair::find(line, "rules")?.parse()?;
    match rules {
        Rules::Uci => Ok(Briefing::uci(parse_scoring(line))),
        Rules::Classic => Ok(Briefing::classic(parse_size(line, rules)?, parse_scoring(line))),
        Rules::Mine => {
            let size = parse_size(line, rules)?;
            let counts = Counts {
                pits: parse_count(line, "pits", size)?,
                wumpuses: parse_count(line, "wumpuses", size)?,
                gold: parse_count(line, "gold", size)?,
            };
            Ok(Briefing::mine(size, counts))
        }
    }
}

fn parse_size(line: Line, rules: Rules) -> Result<Size, ParseError> {
    let pair = Pair::find(line, "size")?;
    let size = pair.parse()?;
    rules.check_size(size).map_err(|refusal| pair.error(refusal))?;
    Ok(size)
}

fn parse_count(line: Line, key: &str, size: Size) -> Result<usize, ParseError> {
    let pair = Pair::find(line, key)?;
    let count = pair.parse()?;
    // The entrance is always empty.
    let capacity = size.area() - 1;
    if count > capacity {
        return Err(pair.error(format!("a {size} mine has room for {capacity}")));
    }
    Ok(count)
}

/// A `key=value` word of a `start` line.
struct Pair<'a> {
    word: Word<'a>,
    value: &'a str,
}

impl<'a> Pair<'a> {
    fn find(line: Line<'a>, key: &str) -> Result<Self, ParseError> {
        for word in line.words() {
            if let Some((name, value)) = word.text.split_once('=')
                && name.eq_ignore_ascii_case(key)
            {
                return Ok(Self { word, value });
            }
        }
        Err(line.error(format!("`start` lacks `{key}=`")))
    }

    fn parse<T: FromStr<Err: Display>>(&self) -> Result<T, ParseError> {
        self.value.parse().map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: impl Display) -> ParseError {
        self.word.error(format!("{}: {cause}", quoted(self.word.text)))
    }
}
