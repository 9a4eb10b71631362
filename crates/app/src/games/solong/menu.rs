//! so_long's lists in the menu.

use masmorra_core::Dir;
use masmorra_scene::{Sprite, Symbol};
use masmorra_solong::{Dialect, campaign};
use strum::VariantArray;

use super::editor::my_maps;
use super::label::MapLabel;
use super::progress::Progress;
use super::settings::{TIME, Time};
use super::source::{LevelSource, campaign_level, endless_category, level_lesson, level_name};
use super::{MapFile, island, launch, region};
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Playthrough};

pub(super) fn page(cx: &mut Context) -> Page {
    let progress = Progress::load(&mut cx.store);
    let mut entries = vec![
        MenuEntry::new("menu-campaign", Action::open(campaign_page), &cx.texts)
            .with_icon(Sprite::Triforce(0))
            .with_value(format!("{}/{}", progress.levels_won(), campaign().len()))
            .primary(),
        endless_entry(cx),
        time_entry(cx),
        MenuEntry::new(
            "menu-editor",
            Action::start(|_| launch::editor(MapFile::Untitled, Dialect::default())),
            &cx.texts,
        )
        .with_icon(Symbol::Pencil),
    ];
    entries.extend(my_maps::entry(cx));
    Page { picture: Some(level_picture(progress.first_unwon().unwrap_or(0))), ..Page::new(entries) }
}

pub(super) fn time_entry(cx: &Context) -> MenuEntry {
    let values = Time::VARIANTS.iter().map(|&time| (time, say!(cx.texts, &format!("time-{time}"))));
    MenuEntry::choice("menu-time", TIME, values, cx)
}

fn endless_entry(cx: &mut Context) -> MenuEntry {
    let best = cx.store.best(&endless_category());
    let action = Action::start(|cx| launch::endless(cx.next_seed(), cx.setting(&TIME)));
    let sample = || Playthrough::trial(LevelSource::Map(MapLabel::default()), masmorra_solong::endless(0, 2));
    MenuEntry::new("menu-endless", action, &cx.texts)
        .with_icon(Sprite::Octorok(Dir::Down, 0))
        .with_value(best.map(|best| best.to_string()).unwrap_or_default())
        .with_highlight(best.map(|best| best.sentence("best-run", &cx.texts)))
        .with_picture(Picture::of_game::<masmorra_solong::SoLong>(sample))
}

fn campaign_page(cx: &mut Context) -> Page {
    let progress = Progress::load(&mut cx.store);
    let texts = &cx.texts;
    let mut entries = Vec::new();
    for (index, chapter) in campaign().into_iter().enumerate() {
        let action = Action::start(move |cx| launch::campaign(index, cx.setting(&TIME)));
        let about = say!(
            texts,
            "menu-level-about",
            region = say!(texts, region::name_id(region::of_campaign(index))),
            lesson = level_lesson(index, texts)
        );
        let mut entry = MenuEntry::worded(level_name(index, texts), about, action)
            .with_highlight(Some(say!(texts, "menu-level-par", par = chapter.par)))
            .with_highlight(progress.best(index).map(|best| best.sentence("best-moves", texts)))
            .with_picture(island_picture(&progress, index))
            .tile(index + 1, progress.medal(index), texts);
        entry.cell = Some(island::waypoint(index));
        entries.push(entry);
    }
    Page {
        entries,
        suggested: progress.first_unwon(),
        status: progress.tally(texts),
        picture: Some(island_picture(&progress, progress.first_unwon().unwrap_or(0))),
        ..Page::default()
    }
}

fn island_picture(progress: &Progress, hero: usize) -> Picture {
    let progress = progress.clone();
    Picture::new(move |_| island::board(&progress, hero))
}

fn level_picture(index: usize) -> Picture {
    Picture::of_game(move || campaign_level(index, Time::default()))
}
