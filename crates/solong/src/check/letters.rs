//! Other projects' characters, and what each means here.

use std::iter;
use std::str::FromStr;

use masmorra_core::text::quoted;

use crate::Tile;

/// Characters to read as tiles, written as `#=1, =0,T=0`. One of our own letters may be given another meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters(pub(super) Vec<Meaning>);

/// One entry of [`Letters`], in the form that it was given in, since a hint repeats the options that it extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Exactly this character is the tile.
    Pair(char, Tile),
    /// This character and its capital are Octoroks.
    Enemy(char),
}

impl FromStr for Letters {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let characters: Vec<char> = text.chars().collect();
        let mut rest = &characters[..];
        let mut letters = Self::default();
        // Splitting at commas would not do, since a comma, a space and `=` can each be given a meaning.
        while !rest.is_empty() {
            rest = match rest {
                [letter, '=', ours] => {
                    letters.add_pair(*letter, *ours)?;
                    &[]
                }
                [letter, '=', ours, ',', rest @ ..] => {
                    letters.add_pair(*letter, *ours)?;
                    rest
                }
                [' ', rest @ ..] => rest,
                _ => {
                    let rest = quoted(&String::from_iter(rest));
                    return Err(format!("{rest} does not begin with a pair; write pairs such as #=1,T=0"));
                }
            };
        }
        Ok(letters)
    }
}

impl Letters {
    /// Reads each character of `text`, and its capital, as `X`. None may have another meaning in a map.
    pub fn enemies(text: &str) -> Result<Self, String> {
        for letter in text.chars() {
            let shown = quoted(&letter.to_string());
            if !letter.is_ascii_graphic() {
                return Err(format!("{shown} is not an ASCII letter, digit or sign"));
            }
            if "01CPE".contains(letter.to_ascii_uppercase()) {
                return Err(format!("{shown} already has a meaning in a map"));
            }
        }
        Ok(Self(text.chars().map(Meaning::Enemy).collect()))
    }

    /// These letters, then those of `fallback`. A character in both keeps its first meaning.
    #[must_use]
    pub fn or(mut self, fallback: Self) -> Self {
        self.0.extend(fallback.0);
        self
    }

    /// Each character with its tile, in the order given. A character may come twice.
    pub(super) fn meanings(&self) -> impl Iterator<Item = (char, Tile)> {
        self.0.iter().flat_map(|&meaning| {
            let (letter, tile, capital) = match meaning {
                Meaning::Pair(letter, tile) => (letter, tile, None),
                Meaning::Enemy(letter) => (letter, Tile::Octorok, Some(letter.to_ascii_uppercase())),
            };
            iter::once(letter).chain(capital).map(move |letter| (letter, tile))
        })
    }

    fn add_pair(&mut self, letter: char, ours: char) -> Result<(), String> {
        let Some(tile) = Tile::ALL.into_iter().find(|tile| tile.letter() == ours.to_ascii_uppercase()) else {
            return Err(format!("{} is none of 0, 1, C, P, E and X", quoted(&ours.to_string())));
        };
        if matches!(letter, '\n' | '\r') {
            return Err("a line ending cannot be a cell".to_owned());
        }
        if self.meanings().any(|(given, meaning)| given == letter && meaning != tile) {
            return Err(format!("{} is given two meanings", quoted(&letter.to_string())));
        }
        self.0.push(Meaning::Pair(letter, tile));
        Ok(())
    }
}
