//! The lists of Wumpus World in the menu.

use std::rc::Rc;

use masmorra_core::{Game, Session};
use masmorra_scene::{Medal, Sprite};
use masmorra_wumpus::{AgentKind, Difficulty, Guarantee, Recipe, Solver, Wumpus};
use strum::VariantArray;

use super::lesson::Lesson;
use super::play::play;
use super::preset::{self, Challenge, Density, GUARANTEES, Preset};
use super::{Mines, WatchedAgent, agent_names, agents, migration, reasons};
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Playthrough, Texts};

/// The pictured mine has a seed of its own, so that it gives none of the real ones away.
const PICTURED_SEED: u64 = u64::MAX / 3;

pub(super) fn page(cx: &mut Context) -> Page {
    let mut entries = preset_entries(cx);
    let passed = Lesson::all().filter(|lesson| cx.store.best(&lesson.category()).is_some()).count();
    entries.extend([
        MenuEntry::new("menu-mine-lessons", Action::open(lessons_page), &cx.texts)
            .with_value(format!("{passed}/{}", Lesson::COUNT)),
        MenuEntry::new("menu-fixed-mine", Action::start(|_| play(Mines::fixed())), &cx.texts),
        MenuEntry::new("menu-agents", Action::open(watched_mines_page), &cx.texts),
    ]);
    if cx.has_lab {
        entries.push(MenuEntry::new("menu-lab", Action::Run(Rc::new(Context::ask_for_lab)), &cx.texts));
    }
    let preset = chosen_preset(cx);
    let picture = Picture::of_game(move || half_explored(Mines::of_preset(preset, PICTURED_SEED)));
    Page { picture: Some(picture), ..Page::new(entries) }
}

/// New mine, and the entries that choose its recipe.
fn preset_entries(cx: &mut Context) -> Vec<MenuEntry> {
    let preset = chosen_preset(cx);
    let best = cx.store.best(&preset.category());
    let texts = &cx.texts;
    let entry = |id, about: &str, action| {
        MenuEntry::worded(say!(texts, id), about.to_owned(), action)
            .with_highlight(best.map(|best| best.sentence("best-points", texts)))
    };
    let cycle = |presets| Action::cycle(migration::preset_setting(cx), presets);
    let changed_to = |challenge| Preset { challenge, ..preset };

    let holds = holds(preset.recipe(), texts);
    let about = preset.challenge.about(texts);
    let is_custom = matches!(preset.challenge, Challenge::Custom(..));
    let sizes = preset::SIDES.map(|side| Preset { side, ..preset });
    let custom = if is_custom { preset.challenge } else { migration::first_custom(cx) };
    let challenges = Difficulty::VARIANTS.iter().copied().map(Challenge::Graded).chain([custom]);
    let mut entries = vec![
        entry(
            "menu-new-mine",
            if is_custom { &holds } else { &about },
            Action::start(|cx| play(new_mine(cx))),
        )
        .with_value(best.map(|best| best.to_string()).unwrap_or_default()),
        entry("menu-size", &holds, cycle(sizes.collect())).with_value(preset.size().to_string()),
        entry("menu-difficulty", &about, cycle(challenges.map(changed_to).collect()))
            .with_value(preset.challenge.name(texts)),
    ];
    if let Challenge::Custom(density, guarantee) = preset.challenge {
        let densities = Density::VARIANTS.iter().map(|&density| Challenge::Custom(density, guarantee));
        let guarantees = GUARANTEES.map(|guarantee| changed_to(Challenge::Custom(density, guarantee)));
        let guessing = if guarantee == Guarantee::NoGuess { "guessing-never" } else { "guessing-maybe" };
        entries.extend([
            entry("menu-density", &holds, cycle(densities.map(changed_to).collect()))
                .with_value(say!(texts, &format!("density-{density}"))),
            MenuEntry::new("menu-guessing", cycle(guarantees.into()), texts)
                .with_value(say!(texts, guessing)),
        ]);
    }
    entries
}

fn lessons_page(cx: &mut Context) -> Page {
    let mut page = Page { is_long: true, ..Page::default() };
    for (index, lesson) in Lesson::all().enumerate() {
        let is_passed = cx.store.best(&lesson.category()).is_some();
        let action = Action::start(move |_| play(Mines::lesson(lesson)));
        let about = reasons::about_technique(lesson.technique(), &cx.texts);
        let mut entry = MenuEntry::worded(lesson.name(&cx.texts), about, action)
            .with_picture(Picture::of_game(move || half_explored(Mines::lesson(lesson))));
        entry.shown.number = Some(lesson.number());
        entry.shown.badge = Some(if is_passed { Sprite::Medal(Medal::Gold) } else { Sprite::MedalSlot });
        page.entries.push(entry);
        if !is_passed && page.suggested.is_none() {
            page.suggested = Some(index);
        }
    }
    page
}

fn watched_mines_page(cx: &mut Context) -> Page {
    let texts = &cx.texts;
    Page::new(vec![
        MenuEntry::new("menu-agents-new-mine", agents_page(new_mine), texts)
            .with_value(chosen_preset(cx).size().to_string()),
        MenuEntry::new("menu-agents-fixed-mine", agents_page(|_| Mines::fixed()), texts),
    ])
}

fn agents_page(mines: fn(&mut Context) -> Mines) -> Action {
    Action::open(move |cx| {
        let entry = |kind| {
            let action = Action::start(move |cx| agents::watch(mines(cx), WatchedAgent::from(kind)));
            let shown = agent_names::entry(kind, &cx.texts);
            MenuEntry::worded(shown.label, agent_names::about(kind, &cx.texts), action)
                .with_value(shown.value)
        };
        Page::new(agent_names::LISTED.map(entry).into())
    })
}

fn chosen_preset(cx: &Context) -> Preset {
    cx.setting(&migration::preset_setting(cx))
}

fn new_mine(cx: &mut Context) -> Mines {
    Mines::of_preset(chosen_preset(cx), cx.next_seed())
}

fn holds(recipe: Recipe, texts: &Texts) -> String {
    let counts = recipe.counts();
    say!(texts, "menu-mine-holds", pits = counts.pits, wumpuses = counts.wumpuses, gold = counts.gold)
}

fn half_explored(mines: Mines) -> Playthrough<Wumpus> {
    let setup = mines.into_setup();
    let actions = setup.world().size().area() / 4;
    let mut session = Session::<Wumpus>::new(setup);
    let mut agent = AgentKind::Logic.start(0, &Solver::default());
    while session.cursor() < actions && !session.game().view().journal.is_on_gold() {
        let action = agent.act(session.game().view().journal);
        if session.play(action, drop).is_err() || session.game().status().is_over() {
            session.undo();
            break;
        }
    }
    Playthrough::exhibit(session)
}
