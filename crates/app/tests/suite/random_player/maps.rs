//! Drawing maps. The model is the text of each map, and of every drawing that was not painted over.

use masmorra_core::Pos;
use masmorra_scene::Input;

use super::player::{Place, Player};
use super::tab::Tab;

const MY_MAPS: &[&str] = &["so_long", "My maps"];
const NEW_MAP: &[&str] = &["so_long", "Map editor"];
/// Files with a fault each. The first two have the same tiles.
const FILES: [(&str, &str); 3] = [
    ("spaces.ber", "1111111\n1P0C001 \n100C0E1\n1111111\n"),
    ("blank.ber", "1111111\n1P0C001\n100C0E1\n1111111\n\n"),
    ("open.ber", "11111111\n1P0C0E01\n10111101\n1C01C001\n"),
];
/// The letters of the first four brushes.
const BRUSHES: [char; 4] = ['1', '0', 'C', 'X'];

#[derive(Default)]
pub(super) struct Maps {
    all: Vec<Map>,
    /// Each is the end of some unsaved work, and so must be found somewhere.
    drawings: Vec<String>,
    /// Each was saved over by a tab that had not seen it.
    overwritten: Vec<String>,
}

struct Map {
    name: MapName,
    /// What its file holds.
    saved: String,
    /// What its file held when each tab last read or wrote it.
    bases: [String; 2],
    /// What each tab's editor last showed.
    views: [String; 2],
    /// What the editor must open with. `None` once two tabs have gone separate ways.
    last_drawn: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum MapName {
    Untitled,
    Dropped(&'static str),
    Saved(String),
}

impl Map {
    fn new(name: MapName, saved: String) -> Self {
        Self {
            name,
            last_drawn: Some(saved.clone()),
            saved,
            bases: Default::default(),
            views: Default::default(),
        }
    }

    fn note_read_by(&mut self, tab: usize) {
        self.bases[tab].clone_from(&self.saved);
    }

    fn is_saved(&self) -> bool {
        matches!(self.name, MapName::Saved(_))
    }
}

impl Maps {
    /// Notes that a tab has changed a map's drawing, or saved it.
    fn replace(&mut self, index: usize, before: &str, after: &str) {
        let map = &mut self.all[index];
        let was_in_step = map.last_drawn.as_deref() == Some(before);
        map.last_drawn = was_in_step.then(|| after.to_owned());
        self.drawings.retain(|drawing| drawing != before && drawing != after);
        if after != map.saved {
            self.drawings.push(after.to_owned());
        }
    }

    pub(super) fn check(&self, inspector: &mut Tab) {
        let files = self.all.iter().filter(|map| map.is_saved()).map(|map| &map.saved);
        let mut missing = Vec::from_iter(files.chain(&self.overwritten).chain(&self.drawings));
        let count =
            if !missing.is_empty() && inspector.follow(MY_MAPS) { inspector.entries().len() } else { 0 };
        // Reverting may take a row away, so they are read from the end.
        for row in (0..count).rev() {
            let mut versions = vec![drawing(inspector.send(Input::HoverEntry(row)).give("edit"))];
            if revert(inspector) {
                versions.push(drawing(inspector));
            }
            missing.retain(|drawing| !versions.contains(drawing));
            inspector.give("leave");
        }
        if let Some(drawing) = missing.first() {
            let kind = if self.drawings.contains(drawing) { "an unsaved" } else { "a saved" };
            panic!("{kind} drawing is nowhere in My maps:\n{drawing}");
        }
    }
}

impl Player {
    pub(super) fn open_map(&mut self) {
        let saved = Vec::from_iter(self.maps.all.iter().filter(|map| map.is_saved()));
        let name = match (self.rng.below(8), &self.places[1 - self.browser.front]) {
            (..4, &Place::Editor(index)) => self.maps.all[index].name.clone(),
            (0 | 4, _) => MapName::Untitled,
            (1 | 5, _) => MapName::Dropped(FILES[self.rng.index(FILES.len())].0),
            _ if saved.is_empty() => MapName::Untitled,
            _ => saved[self.rng.index(saved.len())].name.clone(),
        };
        self.log(format!("edit {name:?}"));
        let tab = self.tab();
        let mut file = None;
        match &name {
            MapName::Dropped(name) => {
                file = FILES.into_iter().find(|(each, _)| each == name).map(|(_, text)| text.to_owned());
                tab.open(name, file.as_ref().unwrap());
            }
            MapName::Saved(name) => {
                let entries = tab.go_to(MY_MAPS).entries();
                let row = entries.iter().position(|entry| entry.label.trim_end_matches('*') == name);
                let row = row.unwrap_or_else(|| panic!("a saved map is not in My maps\n{}", tab.text()));
                tab.send(Input::Choose(row)).give("edit");
            }
            _ => {
                tab.go_to(NEW_MAP);
            }
        }
        let (words, screen) = (tab.words(), tab.text());
        let shown = drawing(tab);

        let maps = &mut self.maps;
        let index = maps.all.iter().position(|map| map.name == name).unwrap_or_else(|| {
            let saved = file.clone().unwrap_or_else(|| shown.clone());
            maps.all.push(Map::new(name, saved));
            maps.all.len() - 1
        });
        let map = &mut maps.all[index];
        map.note_read_by(self.browser.front);
        map.views[self.browser.front].clone_from(&shown);
        if file.is_some() && map.last_drawn == file {
            assert!(words.contains("Line "), "a file's fault is not told\n{screen}");
        }
        let expected = map.last_drawn.replace(shown.clone());
        assert!(
            expected.as_ref().is_none_or(|expected| *expected == shown),
            "a map does not open as it was last drawn:\n{}\n{screen}",
            expected.as_deref().unwrap_or_default()
        );
        self.arrive(Place::Editor(index));
    }

    pub(super) fn editor_step(&mut self, index: usize) {
        let before = drawing(self.tab());
        let map = &mut self.maps.all[index];
        // An editor with no changes of its own takes on what the other tab has done.
        if map.views[self.browser.front] != before {
            map.note_read_by(self.browser.front);
        }
        let after = match self.rng.below(13) {
            0..3 => return self.save_map(index, &before),
            3 => self.mend(&before),
            4 => self.enlarge(&before),
            5 => self.drag_start(&before),
            6 => self.revert(index, &before),
            _ => self.paint(&before),
        };
        if after != before {
            self.maps.replace(index, &before, &after);
        }
        self.maps.all[index].views[self.browser.front] = after;
    }

    fn paint(&mut self, before: &str) -> String {
        let brush = self.rng.index(BRUSHES.len());
        let pos = self.inner_cell(before);
        self.log(format!("paint {} at {}, {}", BRUSHES[brush], pos.x, pos.y));
        self.tab().send(Input::Choose(brush)).send(Input::Click(pos));
        self.expect_drawing(painted(before, pos, BRUSHES[brush]), "a click paints more or less than its cell")
    }

    fn drag_start(&mut self, before: &str) -> String {
        let mut rows = (0..).zip(before.lines());
        let Some(from) = rows.find_map(|(y, row)| Some(Pos::new(row.find('P')? as i32, y))) else {
            return before.to_owned();
        };
        let to = self.inner_cell(before);
        self.log(format!("drag the start to {}, {}", to.x, to.y));
        self.tab().give("brush-5").send(Input::Click(from)).send(Input::Drag(to));
        self.expect_drawing(
            painted(&before.replace('P', "0"), to, 'P'),
            "dragging the start changes its path",
        )
    }

    fn mend(&mut self, before: &str) -> String {
        if !self.tab().offers("mend") {
            return before.to_owned();
        }
        self.log("mend the map");
        self.tab().give("mend");
        let rows = before.split_whitespace().map(|row| format!("{row}\n"));
        self.expect_drawing(rows.collect(), "mending changes more than the formatting")
    }

    fn revert(&mut self, index: usize, before: &str) -> String {
        if !revert(self.tab()) {
            return before.to_owned();
        }
        self.log("revert");
        self.maps.all[index].note_read_by(self.browser.front);
        self.expect_drawing(self.maps.all[index].saved.clone(), "reverting does not give the saved map")
    }

    fn enlarge(&mut self, before: &str) -> String {
        let way = self.rng.pick(&["wider", "taller"]).unwrap();
        self.log(format!("make the map {way}"));
        let after = drawing(self.tab().give("resize").give(way).give("done"));
        let things = |drawing: &str| drawing.replace(['0', '1', ' ', '\n'], "");
        assert!(things(before) == things(&after), "enlarging a map erases something:\n{before}\n{after}");
        after
    }

    fn save_map(&mut self, index: usize, shown: &str) {
        let name = format!("map{}", self.steps.len() + 1);
        let typed = format!("{name}{}", self.rng.pick(&["", ".ber"]).unwrap());
        let is_new = !self.maps.all[index].is_saved();
        self.log(if is_new { format!("save as {typed}") } else { "save".to_owned() });
        let tab = self.browser.tab();
        tab.give("save").give_if_offered("save-anyway");
        if is_new {
            tab.send(Input::Type(typed)).give("accept-name");
            assert!(
                tab.words().contains(&format!("My maps: {name}.ber\n")),
                "a map is saved under another name\n{}",
                tab.text()
            );
        }
        assert!(tab.words().contains("Saved"), "a map is not saved\n{}", tab.text());

        let maps = &mut self.maps;
        let mut index = index;
        if is_new {
            // The new map takes the work along, and what it came from is as it was.
            let original = maps.all[index].saved.clone();
            maps.replace(index, shown, &original);
            index = maps.all.len();
            maps.all.push(Map::new(MapName::Saved(name), shown.to_owned()));
        }
        let map = &mut maps.all[index];
        let earlier = std::mem::replace(&mut map.saved, shown.to_owned());
        if earlier != shown && earlier != map.bases[self.browser.front] {
            maps.overwritten.push(earlier);
        }
        map.note_read_by(self.browser.front);
        shown.clone_into(&mut map.views[self.browser.front]);
        maps.replace(index, shown, shown);
        self.arrive(Place::Editor(index));
    }

    /// A cell within the border.
    fn inner_cell(&mut self, drawing: &str) -> Pos {
        let rows: Vec<&str> = drawing.split_whitespace().collect();
        let mut inner = |length: usize| 1 + self.rng.index(length - 2) as i32;
        Pos::new(inner(rows[0].len()), inner(rows.len()))
    }

    #[track_caller]
    fn expect_drawing(&mut self, expected: String, fault: &str) -> String {
        let shown = drawing(self.tab());
        assert!(shown == expected, "{fault}; the first is expected:\n{expected}\n{shown}");
        shown
    }
}

/// The map in the editor, as its download has it.
fn drawing(tab: &mut Tab) -> String {
    tab.give("file").give("download").download()
}

/// False if there is nothing to revert.
fn revert(tab: &mut Tab) -> bool {
    let has_reverted = tab.give("file").give_if_offered("revert");
    if !has_reverted {
        tab.give("cancel");
    }
    has_reverted
}

fn painted(drawing: &str, pos: Pos, letter: char) -> String {
    let mut rows: Vec<Vec<char>> = drawing.split_inclusive('\n').map(|row| row.chars().collect()).collect();
    rows[pos.y as usize][pos.x as usize] = letter;
    rows.concat().into_iter().collect()
}
