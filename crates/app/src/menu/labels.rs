//! The menu's words.

use masmorra_core::Game;
use masmorra_ghosts::Variant;
use masmorra_wumpus::Guarantee;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Contents;
use super::entries::{Entry, List, Setting};
use crate::library::{Score, Settings};
use crate::screen::Frame;
use crate::solong::{self, medal};
use crate::texts::Texts;
use crate::{Ink, Language, Line, Medal, Recording, Sprite, ghosts, wumpus};

const ROW_COLUMNS: usize = 28;
const ICON_COLUMNS: usize = 3;

pub(super) fn heading(list: List, texts: &Texts) -> String {
    say!(texts, if list == List::Top { "menu-choose" } else { id(Entry::Open(list)) })
}

pub(super) fn status(list: List, contents: &Contents, texts: &Texts) -> Line {
    if list != List::Campaign {
        return Line::new(Ink::Dim, say!(texts, "menu-tagline"));
    }
    [Medal::Gold, Medal::Silver, Medal::Bronze].into_iter().fold(Line::default(), |line, kind| {
        let won = (0..contents.campaign.len()).filter(|&index| level_medal(contents, index) == Some(kind));
        line.text(Ink::Plain, " ").icon(Sprite::Medal(kind)).text(Ink::Strong, won.count().to_string())
    })
}

/// An entry as its list shows it: a name at the left, and any value at the right.
pub(super) fn row(entry: Entry, pointed_at: bool, contents: &Contents, frame: &Frame) -> Line {
    let texts = frame.texts;
    let shown = |best: Option<Score>| best.map(|best| best.to_string()).unwrap_or_default();
    let (name, value) = match entry {
        Entry::Level(index) => {
            (format!("{:2} {}", index + 1, solong::level_name(index, texts)), String::new())
        }
        Entry::Map(index) => (contents.maps[index].0.clone(), String::new()),
        Entry::Saved(index) => summary(&contents.games[index].recording, texts),
        Entry::Watch(kind) => (kind.name().to_owned(), String::new()),
        Entry::Change(setting) => (say!(texts, id(entry)), value(setting, frame.settings, texts)),
        Entry::Endless => (say!(texts, id(entry)), shown(contents.best_run)),
        Entry::NewMine => (say!(texts, id(entry)), shown(contents.best_mine)),
        _ => (say!(texts, id(entry)), String::new()),
    };
    let icon = match entry {
        Entry::Level(index) => Some(level_medal(contents, index).map_or(Sprite::MedalSlot, Sprite::Medal)),
        _ => None,
    };
    let room = ROW_COLUMNS - 3 - value.width() - icon.map_or(0, |_| ICON_COLUMNS);
    let (ink, pointer) = if pointed_at { (Ink::Chosen, '>') } else { (Ink::Plain, ' ') };
    let line = Line::new(ink, format!("{pointer} {}", fitted(&name, room)))
        .text(if pointed_at { ink } else { Ink::Accent }, format!("{value} "));
    icon.into_iter().fold(line, Line::icon)
}

/// What the entry is, for the line below the picture.
pub(super) fn about(entry: Entry, contents: &Contents, frame: &Frame) -> Line {
    let texts = frame.texts;
    let plain = |text| Line::new(Ink::Plain, text);
    let with_best = |line: Line, id, best: Option<Score>| match best {
        Some(best) => line.sentence(Ink::Accent, best_words(id, best, texts)),
        None => line,
    };
    let usual = || plain(say!(texts, &format!("{}-about", about_id(entry))));
    match entry {
        Entry::Level(index) => {
            let (chapter, best) = &contents.campaign[index];
            let par = say!(texts, "menu-level-par", par = chapter.par);
            with_best(
                plain(solong::level_lesson(index, texts)).sentence(Ink::Accent, par),
                "best-moves",
                *best,
            )
        }
        Entry::Continue(index) | Entry::Saved(index) => {
            let recording = &contents.games[index].recording;
            let id = if recording.can_continue() { "menu-resume-about" } else { "menu-replay-about" };
            let (game, which) = (say!(texts, recording.title().name()), summary(recording, texts).0);
            plain(say!(texts, id, game = game, which = which))
        }
        Entry::Watch(kind) => plain(say!(texts, &format!("menu-watch-{}-about", kind.name()))),
        Entry::Endless => with_best(usual(), "best-run", contents.best_run),
        Entry::NewMine | Entry::Change(Setting::Size | Setting::Difficulty) => {
            let counts = frame.settings.mine.counts();
            let holds = say!(
                texts,
                "menu-mine-holds",
                pits = counts.pits,
                wumpuses = counts.wumpuses,
                gold = counts.gold
            );
            with_best(plain(holds), "best-points", contents.best_mine)
        }
        _ => usual(),
    }
}

fn best_words(id: &str, best: Score, texts: &Texts) -> String {
    let words = say!(texts, id, best = best.value);
    say!(texts, if best.with_undo { "best-with-undo" } else { "best-plain" }, words = words)
}

fn level_medal(contents: &Contents, index: usize) -> Option<Medal> {
    let (chapter, best) = &contents.campaign[index];
    best.map(|best| medal(best.value as u64, chapter.par))
}

/// Which game a record is of, and how it ended.
fn summary(recording: &Recording, texts: &Texts) -> (String, String) {
    let (name, won) = match recording {
        Recording::SoLong(session) => (
            solong::game_name(session, texts),
            session.game().status().outcome() == Some(masmorra_solong::Outcome::Won),
        ),
        Recording::Wumpus(session) => (
            wumpus::game_name(session, texts),
            session.game().status().outcome() == Some(masmorra_wumpus::Outcome::Won),
        ),
        Recording::Ghosts(session) => {
            let state = if recording.can_continue() { "saved-open" } else { "saved-over" };
            return (ghosts::game_name(session, texts), say!(texts, state));
        }
    };
    let state = match won {
        _ if recording.can_continue() => "saved-open",
        true => "saved-won",
        false => "saved-lost",
    };
    (name, say!(texts, state))
}

fn value(setting: Setting, settings: &Settings, texts: &Texts) -> String {
    let switch = |on| if on { "value-on" } else { "value-off" };
    let id = match setting {
        Setting::Size => return format!("{0}x{0}", settings.mine.side),
        Setting::Difficulty => return settings.mine.difficulty.shown(texts),
        Setting::Language => match settings.language {
            None => "value-system",
            Some(Language::English) => "value-english",
            Some(Language::Portuguese) => "value-portuguese",
        },
        Setting::Sound => switch(settings.sound),
        Setting::Animation => switch(settings.animation),
        Setting::Time if settings.turn_based => "value-turn-based",
        Setting::Time => "value-running",
        Setting::Guessing if settings.mine.guarantee == Guarantee::NoGuess => "value-never",
        Setting::Guessing => "value-maybe",
    };
    say!(texts, id)
}

fn about_id(entry: Entry) -> String {
    match entry {
        Entry::Open(List::Game(title)) => format!("menu-{}", title.name()),
        _ => id(entry).to_owned(),
    }
}

fn id(entry: Entry) -> &'static str {
    match entry {
        Entry::Open(List::Top) | Entry::Back => "menu-back",
        Entry::Open(List::Game(title)) => title.name(),
        Entry::Open(List::Recent(_)) | Entry::Saved(_) => "menu-recent",
        Entry::Open(List::Campaign) | Entry::Level(_) => "menu-campaign",
        Entry::Open(List::Maps) => "menu-maps",
        Entry::Open(List::Agents) | Entry::Watch(_) => "menu-agents",
        Entry::Open(List::Settings) => "menu-settings",
        Entry::Quit => "menu-quit",
        Entry::Change(Setting::Language) => "menu-language",
        Entry::Change(Setting::Sound) => "menu-sound",
        Entry::Change(Setting::Animation) => "menu-animation",
        Entry::Change(Setting::Time) => "menu-time",
        Entry::Change(Setting::Size) => "menu-size",
        Entry::Change(Setting::Difficulty) => "menu-difficulty",
        Entry::Change(Setting::Guessing) => "menu-guessing",
        Entry::Continue(_) => "menu-resume",
        Entry::Endless => "menu-endless",
        Entry::Editor => "menu-editor",
        Entry::Map(_) => "menu-map",
        Entry::Tutorial => "menu-tutorial",
        Entry::Castle(Variant::Standard) => "menu-standard",
        Entry::Castle(Variant::Quick) => "menu-quick",
        Entry::NewMine => "menu-new-mine",
        Entry::FixedMine => "menu-fixed-mine",
    }
}

/// The text cut or padded to so many columns, of which the last is blank.
fn fitted(text: &str, columns: usize) -> String {
    let mut width = 0;
    let fits = |letter: &char| {
        width += letter.width().unwrap_or(0);
        width < columns
    };
    let kept: String = text.chars().take_while(fits).collect();
    let padding = " ".repeat(columns - kept.width());
    kept + &padding
}
