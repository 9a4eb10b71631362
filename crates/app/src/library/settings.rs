//! The player's choices, and their file.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::{self, Field, Line, quoted};
use masmorra_core::{ParseError, Seat};
use masmorra_ghosts::Level;

use crate::wumpus::Preset;
use crate::{Language, Name};

const FORMAT_VERSION: u32 = 1;
const SWITCH: [&str; 2] = ["off", "on"];
const TIME: [&str; 2] = ["running", "turn-based"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) sound: bool,
    pub(crate) animation: bool,
    /// Whether Octoroks act only when the hero does.
    pub(crate) turn_based: bool,
    pub(crate) mine: Preset,
    /// Who last sat down to 18 Ghosts.
    pub(crate) names: [Name; 2],
    pub(crate) computers: [Option<Level>; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            sound: true,
            animation: true,
            turn_based: false,
            mine: Preset::default(),
            names: Default::default(),
            computers: [None; 2],
        }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "masmorra settings {FORMAT_VERSION}")?;
        writeln!(f, "language {}", self.language.map_or("auto", Language::tag))?;
        writeln!(f, "sound {}", SWITCH[usize::from(self.sound)])?;
        writeln!(f, "animation {}", SWITCH[usize::from(self.animation)])?;
        writeln!(f, "time {}", TIME[usize::from(self.turn_based)])?;
        writeln!(f, "mine {}", self.mine)?;
        for (seat, letter) in Seat::BOTH.into_iter().zip(['a', 'b']) {
            let name = self.names[seat as usize].as_str();
            if !name.is_empty() {
                writeln!(f, "name-{letter} {name}")?;
            }
            if let Some(level) = self.computers[seat as usize] {
                writeln!(f, "computer-{letter} {level}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Settings {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let heading = Field::read(text, "masmorra")?;
        let version = Line { text: heading.value, ..heading.line }.after("settings");
        if version.and_then(|version| version.parse().ok()) != Some(FORMAT_VERSION) {
            return Err(heading
                .line
                .error(format!("this masmorra reads `masmorra settings {FORMAT_VERSION}`")));
        }
        heading.parse_rest(|rest| {
            let mut settings = Self::default();
            for line in text::lines(rest).filter(|line| !line.is_blank()) {
                let (key, value) =
                    line.text.trim().split_once(char::is_whitespace).unwrap_or((line.text.trim(), ""));
                settings.set(&key.to_ascii_lowercase(), value.trim()).map_err(|cause| line.error(cause))?;
            }
            Ok(settings)
        })
    }
}

impl Settings {
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let either = |[no, yes]: [&str; 2]| match value.to_ascii_lowercase() {
            word if word == no || word == yes => Ok(word == yes),
            _ => Err(format!("{key} is `{no}` or `{yes}`, not {}", quoted(value))),
        };
        let seat = usize::from(key.ends_with('b'));
        match key {
            "language" if value.eq_ignore_ascii_case("auto") => self.language = None,
            "language" => {
                self.language = Some(Language::of_locale(value).ok_or("language is `auto`, `en` or `pt`")?);
            }
            "sound" => self.sound = either(SWITCH)?,
            "animation" => self.animation = either(SWITCH)?,
            "time" => self.turn_based = either(TIME)?,
            "mine" => self.mine = value.parse()?,
            "name-a" | "name-b" => self.names[seat] = value.parse()?,
            "computer-a" | "computer-b" => self.computers[seat] = Some(value.parse()?),
            _ => return Err(format!("{} is no setting", quoted(key))),
        }
        Ok(())
    }
}
