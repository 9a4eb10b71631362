//! Mines as the settings and records of version 0.1.1 hold them, before a recipe had a text form.

use masmorra_core::{Note, Notes, Record};
use masmorra_wumpus::{Difficulty, Guarantee, Recipe, RecipeOptions, Rules, Wumpus};

use super::preset::{Challenge, Density, PRESET, Preset};
use crate::shell::{Context, Playthrough, Setting, Yes};

const GUARANTEE: Note<Guarantee> = Note::new("guarantee");
const DIFFICULTY: Note<Difficulty> = Note::new("difficulty");
const EMPTY_PITS: Note<Yes> = Note::new("empty-pits");

/// A size and a difficulty, which is also a recipe's text. It is only read.
pub(super) const GRADED: Setting<Option<Preset>> = Setting {
    key: "graded-mine",
    default: None,
    read: |value| (PRESET.read)(value).map(Some),
    write: |_| String::new(),
};

/// A size, a density and a guarantee. It is only read.
pub(super) const CUSTOM: Setting<Option<Preset>> = Setting {
    key: "mine",
    default: None,
    read: |value| {
        let words = value.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase();
        let is_meant = |preset: &Preset| match preset.challenge {
            Challenge::Custom(density, guarantee) => {
                words == format!("{} {density} {guarantee}", preset.size())
            }
            Challenge::Graded(_) => false,
        };
        let preset = Preset::all().find(is_meant);
        preset.map(Some).ok_or_else(|| "a mine is written like `6x6 normal no-guess`".to_owned())
    },
    write: |_| String::new(),
};

/// The setting of New mine. Until it is changed, it has the value of an older line, if there is one.
pub(super) fn preset_setting(cx: &Context) -> Setting<Preset> {
    let default = cx.setting(&GRADED).or(cx.setting(&CUSTOM)).unwrap_or(PRESET.default);
    Setting { default, ..PRESET }
}

/// What the menu's Difficulty gives on coming round to custom: the older line's choice, if there is one.
pub(super) fn first_custom(cx: &Context) -> Challenge {
    let usual = Challenge::Custom(Density::Normal, Guarantee::NoGuess);
    cx.setting(&CUSTOM).map_or(usual, |preset| preset.challenge)
}

/// The recipe of a record that notes only a guarantee, a difficulty and empty pits. Its setup has the rest.
pub(super) fn recipe(record: &Record<Wumpus>) -> Option<Recipe> {
    let Record { setup, notes, .. } = record;
    let guarantee = notes.get(GUARANTEE)?;
    let mut options = RecipeOptions {
        rules: setup.rules(),
        scoring: (setup.rules() != Rules::Mine).then(|| setup.scoring()),
        size: setup.world().size(),
        difficulty: notes.get(DIFFICULTY),
        has_empty_pits: notes.get(EMPTY_PITS).is_some(),
        ..RecipeOptions::default()
    };
    if options.difficulty.is_none() {
        options.guarantee = Some(guarantee);
        if setup.rules() == Rules::Mine {
            let counts = setup.world().counts();
            options.pits = Some(counts.pits);
            options.wumpuses = Some(counts.wumpuses);
            options.gold = Some(counts.gold);
        }
    }
    Recipe::new(options).ok()
}

/// Removes the notes that [`recipe`] reads, from a record that now notes its whole recipe.
pub(super) fn remove_older_notes(notes: &mut Notes) {
    notes.set(GUARANTEE, None);
    notes.set(DIFFICULTY, None);
    notes.set(EMPTY_PITS, None);
}

/// An agent's link used to open as a live game, so a save in which a person plays on may still name the agent.
pub(super) fn forget_agent(game: &mut Playthrough<Wumpus>) {
    if game.extras().agent.is_some() {
        game.extras_mut().agent = None;
    }
}
