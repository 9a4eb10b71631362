//! The lists of Wumpus World in the menu.

use std::rc::Rc;

use masmorra_core::{Game, Session};
use masmorra_scene::{Medal, Sprite, Symbol};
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
    let lessons = (passed < Lesson::COUNT).then_some(entries.len());
    entries.extend([
        MenuEntry::new("menu-mine-lessons", Action::open(lessons_page), &cx.texts)
            .with_icon(Symbol::Book)
            .with_value(format!("{passed}/{}", Lesson::COUNT)),
        MenuEntry::new("menu-fixed-mine", Action::start(|_| play(Mines::fixed())), &cx.texts)
            .with_icon(Sprite::Helmet),
        MenuEntry::new("menu-agents", Action::open(watched_mines_page), &cx.texts).with_icon(Symbol::Robot),
    ]);
    if cx.has_lab {
        entries.push(
            MenuEntry::new("menu-lab", Action::Run(Rc::new(Context::ask_for_lab)), &cx.texts)
                .with_icon(Symbol::Flask),
        );
    }
    let preset = chosen_preset(cx);
    let picture = Picture::of_game(move || half_explored(Mines::of_preset(preset, PICTURED_SEED)));
    Page { picture: Some(picture), lessons, ..Page::new(entries) }
}

/// New mine, and the entries that choose its recipe.
fn preset_entries(cx: &mut Context) -> Vec<MenuEntry> {
    let preset = chosen_preset(cx);
    let best = cx.store.best(&preset.category());
    let texts = &cx.texts;
    let setting = || migration::preset_setting(cx);
    let explained = |entry: MenuEntry, about: &str| {
        entry
            .with_about(about.to_owned())
            .with_highlight(best.map(|best| best.sentence("best-points", texts)))
    };
    let changed_to = |challenge| Preset { challenge, ..preset };

    let holds = holds(preset.recipe(), texts);
    let about = preset.challenge.about(texts);
    let is_custom = matches!(preset.challenge, Challenge::Custom(..));
    let summary = if is_custom { &holds } else { &about };
    let new_mine = MenuEntry::worded(
        say!(texts, "menu-new-mine"),
        String::new(),
        Action::start(|cx| play(new_mine(cx))),
    )
    .with_icon(Sprite::Gold)
    .with_brief(match preset.challenge {
        Challenge::Graded(difficulty) => {
            format!("{}: {}", preset.size(), say!(texts, &format!("difficulty-{difficulty}-brief")))
        }
        Challenge::Custom(..) => {
            let counts = preset.recipe().counts();
            say!(
                texts,
                "menu-mine-counts",
                pits = counts.pits,
                wumpuses = counts.wumpuses,
                gold = counts.gold
            )
        }
    })
    .with_value(best.map(|best| best.to_string()).unwrap_or_default())
    .primary();
    let sizes = preset::SIDES.map(|side| (Preset { side, ..preset }, side.to_string()));
    let custom = if is_custom { preset.challenge } else { migration::first_custom(cx) };
    let challenges = Difficulty::VARIANTS.iter().copied().map(Challenge::Graded).chain([custom]);
    let challenges = challenges.map(|challenge| (changed_to(challenge), challenge.name(texts)));
    let mut entries = vec![
        explained(new_mine, summary),
        explained(MenuEntry::choice("menu-size", setting(), sizes, cx), &holds),
        explained(MenuEntry::choice("menu-difficulty", setting(), challenges, cx), &about),
    ];
    if let Challenge::Custom(density, guarantee) = preset.challenge {
        let densities = Density::VARIANTS.iter().map(|&density| {
            (changed_to(Challenge::Custom(density, guarantee)), say!(texts, &format!("density-{density}")))
        });
        let guarantees = GUARANTEES.map(|guarantee| {
            let id = if guarantee == Guarantee::NoGuess { "guessing-never" } else { "guessing-maybe" };
            (changed_to(Challenge::Custom(density, guarantee)), say!(texts, id))
        });
        entries.extend([
            explained(MenuEntry::choice("menu-density", setting(), densities, cx), &holds),
            MenuEntry::choice("menu-guessing", setting(), guarantees, cx),
        ]);
    }
    entries
}

fn lessons_page(cx: &mut Context) -> Page {
    let mut page = Page::default();
    for (index, lesson) in Lesson::all().enumerate() {
        let is_passed = cx.store.best(&lesson.category()).is_some();
        let action = Action::start(move |_| play(Mines::lesson(lesson)));
        let about = reasons::about_technique(lesson.technique(), &cx.texts);
        let entry = MenuEntry::worded(lesson.name(&cx.texts), about, action)
            .with_picture(Picture::of_game(move || half_explored(Mines::lesson(lesson))));
        page.entries.push(entry.tile(lesson.number(), is_passed.then_some(Medal::Gold), &cx.texts));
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
            .with_icon(Sprite::Gold)
            .with_value(chosen_preset(cx).size().to_string()),
        MenuEntry::new("menu-agents-fixed-mine", agents_page(|_| Mines::fixed()), texts)
            .with_icon(Sprite::Helmet),
    ])
}

fn agents_page(mines: fn(&mut Context) -> Mines) -> Action {
    Action::open(move |cx| {
        let entry = |kind| {
            let action = Action::start(move |cx| agents::watch(mines(cx), WatchedAgent::from(kind)));
            let shown = agent_names::entry(kind, &cx.texts);
            MenuEntry::worded(shown.label, agent_names::about(kind, &cx.texts), action)
                .with_icon(Symbol::Robot)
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
