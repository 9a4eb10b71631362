//! so_long's lists in the menu.

use masmorra_scene::{Ink, Medal, Sprite, Text};
use masmorra_solong::campaign;

use super::MapFile;
use super::editor::{Overview, stored_maps};
use super::label::MapLabel;
use super::par::medal;
use super::settings::{TIME, Time};
use super::source::{LevelSource, campaign_level, endless_contest, level_contest, level_lesson, level_name};
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Launch, Playthrough};

pub(super) fn page(cx: &mut Context) -> Page {
    let first_unwon = (0..campaign().len()).find(|&index| cx.store.best(&level_contest(index)).is_none());
    let mut entries = vec![
        MenuEntry::new("menu-campaign", Action::open(campaign_page), &cx.texts),
        endless_entry(cx),
        time_entry(cx),
        MenuEntry::new("menu-editor", Action::start(|_| super::editor(MapFile::Untitled)), &cx.texts),
    ];
    if stored_maps(&mut cx.store).next().is_some() {
        entries.push(MenuEntry::new("menu-maps", Action::open(maps_page), &cx.texts));
    }
    Page { picture: Some(level_picture(first_unwon.unwrap_or(0))), ..Page::new(entries) }
}

pub(super) fn time_entry(cx: &Context) -> MenuEntry {
    let action = Action::cycle(TIME, vec![Time::Running, Time::TurnBased]);
    let value = say!(cx.texts, &format!("time-{}", cx.setting(&TIME)));
    MenuEntry::new("menu-time", action, &cx.texts).with_value(value)
}

fn endless_entry(cx: &mut Context) -> MenuEntry {
    let best = cx.store.best(&endless_contest());
    let action = Action::start(|cx| super::endless(cx.next_seed(), cx.setting(&TIME)));
    let sample = || Playthrough::trial(LevelSource::Map(MapLabel::default()), masmorra_solong::endless(0, 2));
    MenuEntry::new("menu-endless", action, &cx.texts)
        .with_value(best.map(|best| best.to_string()).unwrap_or_default())
        .with_highlight(best.map(|best| best.sentence("best-run", &cx.texts)))
        .with_picture(Picture::of_game::<masmorra_solong::SoLong>(sample))
}

fn campaign_page(cx: &mut Context) -> Page {
    let mut page = Page { is_long: true, ..Page::default() };
    let mut medals = Vec::new();
    for (index, chapter) in campaign().into_iter().enumerate() {
        let best = cx.store.best(&level_contest(index));
        let won = best.map(|best| medal(best.score as u64, chapter.par));
        let texts = &cx.texts;
        let action = Action::start(move |cx| super::campaign(index, cx.setting(&TIME)));
        let mut entry = MenuEntry::worded(level_name(index, texts), level_lesson(index, texts), action)
            .with_highlight(Some(say!(texts, "menu-level-par", par = chapter.par)))
            .with_highlight(best.map(|best| best.sentence("best-moves", texts)))
            .with_picture(level_picture(index));
        entry.shown.number = Some(index + 1);
        entry.shown.badge = Some(won.map_or(Sprite::MedalSlot, Sprite::Medal));
        page.entries.push(entry);
        medals.push(won);
    }
    page.suggested = medals.iter().position(Option::is_none);
    for (kind, id) in [(Medal::Gold, "gold"), (Medal::Silver, "silver"), (Medal::Bronze, "bronze")] {
        let count = medals.iter().filter(|&&won| won == Some(kind)).count();
        let icon = Text::default().icon(Sprite::Medal(kind), say!(cx.texts, &format!("medal-{id}-name")));
        page.status.push(icon.words(Ink::Strong, count.to_string()));
    }
    page
}

fn level_picture(index: usize) -> Picture {
    Picture::of_game(move || campaign_level(index, Time::default()))
}

fn maps_page(cx: &mut Context) -> Page {
    let mut entries = Vec::new();
    for (name, draft) in stored_maps(&mut cx.store) {
        let editor = super::editor(MapFile::Stored(name.clone()));
        let is_valid = draft.check().problems().is_empty();
        let about = say!(cx.texts, if is_valid { "menu-map-about" } else { "menu-invalid-map-about" });
        let (opened_name, listed) = (name.clone(), draft.clone());
        let overview = Launch::new(move |cx| Box::new(Overview::open(opened_name.clone(), &listed, cx)));
        let mut entry = MenuEntry::worded(name, about, Action::start(move |_| overview.clone()))
            .with_value(draft.size().to_string())
            .with_picture(Picture::new(move |frame| draft.board(frame.reach)));
        entry.shown.badge = (!is_valid).then_some(Sprite::Problem);
        entry.editor = Some(editor);
        entries.push(entry);
    }
    Page { is_long: true, ..Page::new(entries) }
}
