//! The lines that a referee sends to an agent: how they are written, and how they are read.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::{Line, Word, quoted};
use masmorra_core::{ParseError, Size};
use masmorra_wumpus::{Briefing, Counts, Outcome, Percepts, Rules};

/// The same limit holds either way.
pub(super) use crate::wire::LONGEST_LINE;

pub(super) fn start_line(briefing: Briefing) -> String {
    let details = match briefing {
        Briefing::Mine { size, counts: Counts { pits, wumpuses, gold } } => {
            format!(" size={size} pits={pits} wumpuses={wumpuses} gold={gold} arrows={wumpuses}")
        }
        Briefing::Classic { size } => format!(" size={size}"),
        Briefing::Uci => String::new(),
    };
    format!("start rules={}{details}", briefing.rules())
}

pub(super) fn sense_line(percepts: Percepts) -> String {
    percepts.names().fold("sense".to_owned(), |line, name| line + " " + name)
}

pub(super) fn end_line(outcome: Outcome, score: i64) -> String {
    format!("end outcome={outcome} score={score}")
}

/// A line as an agent understands it.
pub(super) enum Message {
    Start(Briefing),
    Sense(Percepts),
    End,
}

impl Message {
    /// `None` for a blank line.
    pub(super) fn read(line: Line) -> Result<Option<Self>, ParseError> {
        let mut words = line.words();
        let Some(first) = words.next() else { return Ok(None) };
        Ok(Some(match first.text.to_ascii_lowercase().as_str() {
            "start" => Self::Start(briefing(line)?),
            "sense" => Self::Sense(
                words.filter(|word| !word.text.contains('=')).map(percept).collect::<Result<_, _>>()?,
            ),
            "end" => Self::End,
            _ => return Err(first.error(format!("{} is not `start`, `sense` or `end`", quoted(first.text)))),
        }))
    }
}

fn percept(word: Word) -> Result<Percepts, ParseError> {
    let is_meant = |percept: &Percepts| percept.names().any(|name| name.eq_ignore_ascii_case(word.text));
    Percepts::all().iter().find(is_meant).ok_or_else(|| {
        let names = Percepts::all().names().collect::<Vec<_>>().join(", ");
        word.error(format!("{} is no percept; there are {names}", quoted(word.text)))
    })
}

fn briefing(line: Line) -> Result<Briefing, ParseError> {
    let rules = value(line, "rules", |_| Ok(()))?;
    let size = || value(line, "size", |&size| Rules::check_size(rules, size).map_err(|no| no.to_string()));
    Ok(match rules {
        Rules::Uci => Briefing::Uci,
        Rules::Classic => Briefing::Classic { size: size()? },
        Rules::Mine => {
            let size: Size = size()?;
            let room = size.area() - 1;
            let fits = |&count: &usize| {
                if count <= room { Ok(()) } else { Err(format!("a {size} mine has room for {room}")) }
            };
            let count = |key| value(line, key, fits);
            let counts = Counts { pits: count("pits")?, wumpuses: count("wumpuses")?, gold: count("gold")? };
            Briefing::Mine { size, counts }
        }
    })
}

/// The value of a `key=value` pair that the line must have.
fn value<T: FromStr<Err: fmt::Display>>(
    line: Line,
    key: &str,
    check: impl Fn(&T) -> Result<(), String>,
) -> Result<T, ParseError> {
    let mut pairs = line.words().filter_map(|word| Some((word, word.text.split_once('=')?)));
    let found = pairs.find(|(_, (name, _))| name.eq_ignore_ascii_case(key));
    let (word, (_, text)) = found.ok_or_else(|| line.error(format!("`start` lacks `{key}=`")))?;
    let value = text.parse().map_err(|cause: T::Err| cause.to_string());
    value
        .and_then(|value| check(&value).map(|()| value))
        .map_err(|cause| word.error(format!("{}: {cause}", quoted(word.text))))
}
