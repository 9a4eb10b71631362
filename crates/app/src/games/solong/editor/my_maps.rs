//! My maps: every map that was saved or changed, as it was last drawn.

use masmorra_core::text::is_unprintable;
use masmorra_scene::{Sprite, Symbol};
use masmorra_solong::Dialect;

use super::overview::Overview;
use super::unsaved::{self, Drawing};
use super::{Draft, MapFile, file};
use crate::games::solong::launch;
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Launch, SaveStore, Texts};

/// The most saved maps in the list, and the most unsaved ones. The menu reads every map that it lists.
const MAX_LISTED: usize = 500;

struct ListedMap {
    file: MapFile,
    /// The map as it was last drawn.
    draft: Draft,
    is_modified: bool,
}

/// The menu's entry for the list, unless that would be empty.
pub(in crate::games::solong) fn entry(cx: &mut Context) -> Option<MenuEntry> {
    let has_maps = saved_maps(&mut cx.store).next().is_some() || !unsaved_maps(&mut cx.store).is_empty();
    has_maps.then(|| MenuEntry::new("menu-maps", Action::open(page), &cx.texts).with_icon(Symbol::Map))
}

fn page(cx: &mut Context) -> Page {
    let mut maps = unsaved_maps(&mut cx.store);
    maps.extend(saved_maps(&mut cx.store));
    maps.sort_by_cached_key(|map| map.file.map_name());
    Page::new(maps.into_iter().map(|map| map.entry(&cx.texts)).collect())
}

/// Each is read as it is asked for.
fn saved_maps(store: &mut SaveStore) -> impl Iterator<Item = ListedMap> {
    let mut names = file::stored_names(store);
    names.retain(|name| !name.is_empty() && !name.chars().any(is_unprintable));
    names.into_iter().take(MAX_LISTED).filter_map(|name| {
        let file = MapFile::Stored(name);
        let saved = file.read(store);
        let drawn = Drawing::read(&file.drawing_id(), store).map(|drawing| drawing.draft);
        let is_modified = drawn.is_some() && drawn != saved;
        Some(ListedMap { draft: drawn.or(saved)?, file, is_modified })
    })
}

/// The drawings that belong to no saved map.
fn unsaved_maps(store: &mut SaveStore) -> Vec<ListedMap> {
    let stored_ids =
        Vec::from_iter(file::stored_names(store).into_iter().map(|name| MapFile::Stored(name).drawing_id()));
    let mut maps = Vec::new();
    for id in unsaved::ids(store).into_iter().filter(|id| !stored_ids.contains(id)).take(MAX_LISTED) {
        let Some(drawing) = Drawing::read(&id, store) else { continue };
        let draft = drawing.in_our_letters();
        let file = MapFile::of_drawing(id, drawing.file_name());
        maps.push(ListedMap { file, draft, is_modified: true });
    }
    maps
}

impl ListedMap {
    fn entry(self, texts: &Texts) -> MenuEntry {
        let Self { file, draft, is_modified } = self;
        let report = draft.check();
        let is_valid = report.problems().is_empty();
        let mut label = file.map_name();
        if label.is_empty() {
            label = say!(texts, "editor-untitled");
        }
        let mut about = if is_modified {
            label.push('*');
            say!(texts, "menu-unsaved-map-about")
        } else {
            say!(texts, "menu-map-about")
        };
        if !is_valid {
            about = format!("{about} {}", say!(texts, "menu-map-has-problems"));
        }
        let editor = launch::editor(file.clone(), Dialect::default());
        let listed = draft.clone();
        let overview = Launch::new(move |cx| Box::new(Overview::open(file.clone(), &listed, cx)));
        let mut entry = MenuEntry::worded(label, about, Action::start(move |_| overview.clone()))
            .with_icon(Symbol::Map)
            .with_value(draft.size().to_string())
            .with_picture(Picture::new(move |frame| draft.board(report.level(), frame.reach)));
        entry.shown.badge = (!is_valid).then_some(Sprite::Problem);
        entry.editor = Some(editor);
        entry
    }
}
