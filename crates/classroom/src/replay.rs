//! The replays on a page: their markup, and the frames that `replay.js` steps through.

use std::collections::HashSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use masmorra_app::say;
use masmorra_app::wumpus::mistake_title;
use masmorra_arena::PlayedGame;
use masmorra_canvas::TileSheet;
use masmorra_core::Game;
use masmorra_wumpus::{CellName, Contents, Mistake, Outcome, Percepts, Wumpus};
use maud::{Markup, html};
use serde_json::json;

use crate::frames::{Frame, Frames, Picture};
use crate::words::Words;

/// The number of tiles in a row of the sheet.
const SHEET_COLUMNS: usize = 16;

/// Each button's name, and the path of its icon in a square of 16.
const BUTTONS: [(&str, &str); 5] = [
    ("first", "M2 2h2v12H2zM14 2v12L5 8z"),
    ("back", "M10 2l1.5 1.5L7 8l4.5 4.5L10 14 4 8z"),
    ("play", "M4 2v12l10-6z"),
    ("next", "M6 2L4.5 3.5 9 8l-4.5 4.5L6 14l6-6z"),
    ("last", "M12 2h2v12h-2zM2 2v12l9-6z"),
];
const PAUSE_ICON: &str = "M3 2h4v12H3zM9 2h4v12H9z";

/// One page's replays, which share a sheet of tiles.
pub(crate) struct Replays<'a> {
    words: &'a Words,
    sheet: TileSheet,
}

/// What is written under a frame's picture.
struct Caption {
    answer: String,
    percepts: String,
    mistake: String,
}

impl<'a> Replays<'a> {
    pub(crate) fn new(words: &'a Words) -> Self {
        Self { words, sheet: TileSheet::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.sheet.count() == 0
    }

    /// A replay that opens just before the mistake, or else before a fault, or else in the last new cell. Where no
    /// script runs, it is a picture of that moment.
    pub(crate) fn add(&mut self, game: &PlayedGame, mistake: Option<&Mistake>) -> Markup {
        let focus = match mistake {
            Some(mistake) => mistake.action - 1,
            None if game.fault.is_some() => game.actions.len(),
            None => last_discovery(game),
        };
        let Frames { frames, pictures, end } = Frames::draw(game, focus, mistake, &mut self.sheet);
        let opening = frames.partition_point(|frame| frame.actions < focus);

        // A caption is slow to word and long to store, and a game has few different ones.
        let mut keys = Vec::new();
        let mut captions = Vec::new();
        let mut steps = Vec::new();
        for (index, frame) in frames.iter().enumerate() {
            let is_end = index + 1 == frames.len();
            let key = (is_end, frame.action, frame.percepts, frame.mistake.map(|mistake| mistake.kind));
            let caption = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
            if caption == keys.len() {
                keys.push(key);
                captions.push(self.caption(frame, is_end.then_some(&end)));
            }
            steps.push((frame.picture, caption, frame.actions + 1, frame.score));
        }
        let data = json!({
            "pictures": Vec::from_iter(pictures.iter().map(|it| (it.column_names.join(" "), &it.row_numbers, &it.tiles))),
            "captions": Vec::from_iter(captions.iter().map(|it| [&it.answer, &it.percepts, &it.mistake])),
            "steps": steps,
        });

        let words = self.words;
        let frame = &frames[opening];
        let answers = game.actions.len() + usize::from(game.fault.is_some());
        html! {
            figure.replay data-frames=(data.to_string()) aria-label=(words.get("replay")) {
                (self.picture(&pictures[frame.picture]))
                (controls(opening, frames.len(), words))
                (caption(&captions[steps[opening].1], frame, answers, words))
            }
        }
    }

    /// The picture from which the script copies the tiles of all the replays.
    pub(crate) fn sheet(&self) -> Markup {
        let source = self.data_url(&Vec::from_iter(0..self.sheet.count()), SHEET_COLUMNS);
        html! { img #tiles src=(source) data-side=(TileSheet::TILE_SIDE) alt="" hidden; }
    }

    fn picture(&self, picture: &Picture) -> Markup {
        let columns = picture.column_names.len();
        html! {
            div.board style=(format!("--columns:{columns}")) {
                div.rows aria-hidden="true" { @for number in &picture.row_numbers { span { (number) } } }
                img src=(self.data_url(&picture.tiles, columns)) alt=(self.words.get("picture"));
                div.columns aria-hidden="true" { @for name in &picture.column_names { span { (name) } } }
            }
        }
    }

    fn data_url(&self, tiles: &[usize], columns: usize) -> String {
        let mut png = Vec::new();
        self.sheet.write_png(tiles, columns, &mut png).expect("memory takes any picture");
        format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
    }

    /// `end` is the game, if this is its last frame.
    fn caption(&self, frame: &Frame, end: Option<&Wumpus>) -> Caption {
        let words = self.words;
        let answer = match (end, frame.action) {
            (Some(game), _) => ending(game, words),
            (None, Some(action)) => action.to_string(),
            (None, None) => words.get("replay-no-answer"),
        };
        let mistake = frame.mistake.map(|mistake| mistake_title(mistake.kind, &words.texts));
        Caption { answer, percepts: percepts(frame.percepts, words), mistake: mistake.unwrap_or_default() }
    }
}

/// The number of actions after which the agent entered no new cell. It leaves at least one action to show.
fn last_discovery(played: &PlayedGame) -> usize {
    let mut game = Wumpus::new(&played.setup);
    let mut visited = HashSet::new();
    let mut last = 0;
    for (actions, &action) in played.actions.iter().enumerate() {
        if visited.insert(game.view().journal.at()) {
            last = actions;
        }
        game.play(action, drop).expect("the rules have accepted these actions before");
    }
    last
}

fn controls(opening: usize, frames: usize, words: &Words) -> Markup {
    let label = |name: &str| words.get(&format!("replay-{name}"));
    html! {
        div.controls hidden {
            input type="range" max=(frames - 1) value=(opening) autocomplete="off" aria-label=(label("position"));
            @for (name, icon) in BUTTONS {
                button type="button" name=(name) title=(label(name)) aria-label=(label(name)) {
                    svg viewBox="0 0 16 16" aria-hidden="true" {
                        path d=(icon) {}
                        @if name == "play" { path d=(PAUSE_ICON) {} }
                    }
                }
            }
        }
    }
}

fn caption(caption: &Caption, frame: &Frame, answers: usize, words: &Words) -> Markup {
    html! {
        figcaption {
            p {
                span.during {
                    (words.get("replay-action")) " " span.number { (frame.actions + 1) } " "
                    (say!(words.texts, "mark-replay-of", count = answers))
                }
                span.end { (words.get("replay-end")) }
                ": " b.answer { (caption.answer) }
            }
            p { (words.get("replay-percepts")) ": " span.percepts { (caption.percepts) } }
            p { (words.get("replay-score")) ": " span.points { (frame.score) } " " b.verdict { (caption.mistake) } }
        }
    }
}

fn percepts(percepts: Percepts, words: &Words) -> String {
    if percepts.is_empty() {
        return words.get("percept-none");
    }
    Vec::from_iter(percepts.names().map(|name| words.get(&format!("percept-{name}")))).join(", ")
}

fn ending(game: &Wumpus, words: &Words) -> String {
    let at = game.view().journal.at();
    let how = match game.status().outcome() {
        Some(Outcome::Dead) if game.hidden_world().at(at).contains(Contents::WUMPUS) => "eaten".to_owned(),
        Some(outcome) => outcome.to_string(),
        None => "failed".to_owned(),
    };
    say!(words.texts, &format!("mark-ending-{how}"), cell = CellName(at).to_string())
}
