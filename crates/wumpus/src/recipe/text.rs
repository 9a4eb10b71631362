//! A recipe's text form. Saves and settings store it, so every later release must read what this one writes.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::quoted;

use crate::{Guarantee, Recipe, RecipeOptions, Rules, Scoring};

const TOURNAMENT: &str = "tournament";
const PROPORTIONAL: &str = "proportional";
const EMPTY_PITS: &str = "empty-pits";

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.size() {
            Some(size) => write!(f, "{size}")?,
            None => f.write_str(TOURNAMENT)?,
        }
        if self.rules != usual_rules(self.is_tournament) {
            write!(f, " {}", self.rules)?;
        }
        if self.scoring != Scoring::default() {
            write!(f, " {}", self.scoring)?;
        }
        let usual = RecipeOptions { rules: self.rules, size: self.size, ..RecipeOptions::default() }.counts();
        for (key, count, usual) in [
            ("pits", self.counts.pits, usual.pits),
            ("wumpuses", self.counts.wumpuses, usual.wumpuses),
            ("gold", self.counts.gold, usual.gold),
        ] {
            if count != usual {
                write!(f, " {key}={count}")?;
            }
        }
        if let Some(difficulty) = self.difficulty {
            write!(f, " {difficulty}")?;
        } else if self.guarantee != Guarantee::default() {
            write!(f, " {}", self.guarantee)?;
        }
        if self.has_empty_pits {
            write!(f, " {EMPTY_PITS}")?;
        }
        Ok(())
    }
}

impl FromStr for Recipe {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let first = words.next().unwrap_or_default();
        let mut options = RecipeOptions { is_tournament: first == TOURNAMENT, ..RecipeOptions::default() };
        if !options.is_tournament {
            options.size = first
                .parse()
                .map_err(|_| "a recipe begins with a size, as in `6x6 hard`, or with `tournament`")?;
        }
        let mut rules = None;
        for word in words {
            let is_repeat = if let Some((key, value)) = word.split_once('=') {
                let count = value.parse().map_err(|_| format!("{} gives no count", quoted(word)))?;
                count_named(key, &mut options).ok_or_else(|| unknown(word))?.replace(count).is_some()
            } else if let Ok(named) = word.parse::<Rules>() {
                rules.replace(named).is_some()
            } else if let Ok(scoring) = word.parse() {
                options.scoring.replace(scoring).is_some()
            } else if let Ok(guarantee) = word.parse() {
                options.guarantee.replace(guarantee).is_some()
            } else if let Ok(difficulty) = word.parse() {
                options.difficulty.replace(difficulty).is_some()
            } else if word == PROPORTIONAL {
                std::mem::replace(&mut options.is_proportional, true)
            } else if word == EMPTY_PITS {
                std::mem::replace(&mut options.has_empty_pits, true)
            } else {
                return Err(unknown(word));
            };
            if is_repeat {
                return Err(format!("{} sets what an earlier word has set", quoted(word)));
            }
        }
        options.rules = rules.unwrap_or(usual_rules(options.is_tournament));
        Self::new(options).map_err(|error| error.to_string())
    }
}

fn usual_rules(is_tournament: bool) -> Rules {
    if is_tournament { Rules::Uci } else { Rules::default() }
}

fn count_named<'a>(key: &str, options: &'a mut RecipeOptions) -> Option<&'a mut Option<usize>> {
    match key {
        "pits" => Some(&mut options.pits),
        "wumpuses" => Some(&mut options.wumpuses),
        "gold" => Some(&mut options.gold),
        _ => None,
    }
}

fn unknown(word: &str) -> String {
    format!(
        "{} is no rule set, scoring, guarantee or difficulty, nor pits=K, wumpuses=K, gold=K, {PROPORTIONAL} or {EMPTY_PITS}",
        quoted(word)
    )
}
