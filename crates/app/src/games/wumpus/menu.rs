//! The lists of Wumpus World in the menu.

use masmorra_core::{Game, Session};
use masmorra_scene::{Medal, Sprite};
use masmorra_wumpus::{AgentKind, Difficulty, Guarantee, Recipe, Solver, Wumpus};
use strum::VariantArray;

use super::custom::{self, CUSTOM, Custom, Density, GUARANTEES};
use super::lesson::Lesson;
use super::preset::{PRESET, Preset, shown_difficulty};
use super::{Mines, WatchedAgent, agents, reasons};
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Best, Context, Playthrough, Texts};

/// The pictured mine has a seed of its own, so that it gives none of the real ones away.
const PICTURED_SEED: u64 = u64::MAX / 3;

pub(super) fn page(cx: &mut Context) -> Page {
    let preset = cx.setting(&PRESET);
    let best = cx.store.best(&preset.contest());
    let passed = Lesson::all().filter(|lesson| cx.store.best(&lesson.contest()).is_some()).count();
    let texts = &cx.texts;
    let recipe = preset.recipe();
    let needs = say!(texts, &format!("difficulty-{}-about", preset.difficulty));
    let entry = |id, about: &str, action| entry_with_best(id, about, action, best, texts);

    let sizes = Difficulty::SIDES.map(|side| Preset { side, ..preset });
    let difficulties = Difficulty::VARIANTS.iter().map(|&difficulty| Preset { difficulty, ..preset });
    let entries = vec![
        entry("menu-new-mine", &needs, new_mine(recipe)).with_value(shown_best(best)),
        entry("menu-size", &holds(recipe, texts), Action::cycle(PRESET, sizes.collect()))
            .with_value(square(preset.side)),
        entry("menu-difficulty", &needs, Action::cycle(PRESET, difficulties.collect()))
            .with_value(shown_difficulty(preset.difficulty, texts)),
        MenuEntry::new("menu-mine-lessons", Action::open(lessons_page), texts)
            .with_value(format!("{passed}/{}", Lesson::COUNT)),
        MenuEntry::new("menu-fixed-mine", Action::start(|_| super::play(Mines::fixed())), texts),
        MenuEntry::new("menu-custom-mines", Action::open(custom_page), texts),
        MenuEntry::new("menu-agents", Action::open(watched_mines_page), texts),
    ];
    Page { picture: Some(picture(recipe)), ..Page::new(entries) }
}

fn custom_page(cx: &mut Context) -> Page {
    let custom = cx.setting(&CUSTOM);
    let best = cx.store.best(&custom.contest());
    let texts = &cx.texts;
    let recipe = custom.recipe();
    let entry = |id, action| entry_with_best(id, &holds(recipe, texts), action, best, texts);

    let sizes = custom::SIDES.map(|side| Custom { side, ..custom });
    let densities = Density::VARIANTS.iter().map(|&density| Custom { density, ..custom });
    let guarantees = GUARANTEES.map(|guarantee| Custom { guarantee, ..custom });
    let guessing = if custom.guarantee == Guarantee::NoGuess { "guessing-never" } else { "guessing-maybe" };
    let entries = vec![
        entry("menu-new-mine", new_mine(recipe)).with_value(shown_best(best)),
        entry("menu-size", Action::cycle(CUSTOM, sizes.into())).with_value(square(custom.side)),
        entry("menu-density", Action::cycle(CUSTOM, densities.collect()))
            .with_value(say!(texts, &format!("density-{}", custom.density))),
        MenuEntry::new("menu-guessing", Action::cycle(CUSTOM, guarantees.into()), texts)
            .with_value(say!(texts, guessing)),
    ];
    Page { picture: Some(picture(recipe)), ..Page::new(entries) }
}

fn lessons_page(cx: &mut Context) -> Page {
    let mut page = Page { is_long: true, ..Page::default() };
    for (index, lesson) in Lesson::all().enumerate() {
        let is_passed = cx.store.best(&lesson.contest()).is_some();
        let action = Action::start(move |_| super::play(Mines::lesson(lesson)));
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
    let in_new_mine = agents_page(|cx| Mines::of_recipe(cx.setting(&PRESET).recipe(), cx.next_seed()));
    let in_custom_mine = agents_page(|cx| Mines::of_recipe(cx.setting(&CUSTOM).recipe(), cx.next_seed()));
    Page::new(vec![
        MenuEntry::new("menu-agents-new-mine", in_new_mine, &cx.texts)
            .with_value(square(cx.setting(&PRESET).side)),
        MenuEntry::new("menu-agents-fixed-mine", agents_page(|_| Mines::fixed()), &cx.texts),
        MenuEntry::new("menu-agents-custom-mine", in_custom_mine, &cx.texts)
            .with_value(square(cx.setting(&CUSTOM).side)),
    ])
}

fn agents_page(mines: fn(&mut Context) -> Mines) -> Action {
    Action::open(move |cx| {
        let entry = |kind| {
            let action = Action::start(move |cx| super::watch(mines(cx), WatchedAgent::from(kind)));
            let shown = agents::entry(kind, &cx.texts);
            MenuEntry::worded(shown.label, agents::about(kind, &cx.texts), action).with_value(shown.value)
        };
        Page::new(agents::LISTED.map(entry).into())
    })
}

fn new_mine(recipe: Recipe) -> Action {
    Action::start(move |cx| super::play(Mines::of_recipe(recipe, cx.next_seed())))
}

fn entry_with_best(id: &str, about: &str, action: Action, best: Option<Best>, texts: &Texts) -> MenuEntry {
    MenuEntry::worded(say!(texts, id), about.to_owned(), action)
        .with_highlight(best.map(|best| best.sentence("best-points", texts)))
}

fn shown_best(best: Option<Best>) -> String {
    best.map(|best| best.to_string()).unwrap_or_default()
}

fn square(side: i32) -> String {
    format!("{side}x{side}")
}

fn holds(recipe: Recipe, texts: &Texts) -> String {
    let counts = recipe.counts();
    say!(texts, "menu-mine-holds", pits = counts.pits, wumpuses = counts.wumpuses, gold = counts.gold)
}

fn picture(recipe: Recipe) -> Picture {
    Picture::of_game(move || half_explored(Mines::of_recipe(recipe, PICTURED_SEED)))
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
