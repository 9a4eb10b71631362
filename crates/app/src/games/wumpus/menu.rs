//! The lists of Wumpus World in the menu.

use masmorra_core::{Game, Session};
use masmorra_wumpus::{AgentKind, Guarantee, Wumpus};
use strum::VariantArray;

use super::preset::{Difficulty, GUARANTEES, PRESET, Preset, SIDES};
use super::{Mines, WatchedAgent, agents};
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Playthrough};

/// The pictured mine has a seed of its own, so that it gives none of the real ones away.
const PICTURED_SEED: u64 = u64::MAX / 3;

pub(super) fn page(cx: &mut Context) -> Page {
    let preset = cx.setting(&PRESET);
    let best = cx.store.best(&preset.contest());
    let texts = &cx.texts;
    let counts = preset.counts();
    let holds =
        say!(texts, "menu-mine-holds", pits = counts.pits, wumpuses = counts.wumpuses, gold = counts.gold);
    let about_this_kind = |id, action| {
        MenuEntry::worded(say!(texts, id), holds.clone(), action)
            .with_highlight(best.map(|best| best.sentence("best-points", texts)))
    };

    let new_mine = Action::start(move |cx| super::play(Mines::of_preset(preset, cx.next_seed())));
    let sizes = SIDES.map(|side| Preset { side, ..preset });
    let difficulties = Difficulty::VARIANTS.iter().map(|&difficulty| Preset { difficulty, ..preset });
    let guarantees = GUARANTEES.map(|guarantee| Preset { guarantee, ..preset });
    let guessing = if preset.guarantee == Guarantee::NoGuess { "guessing-never" } else { "guessing-maybe" };
    let entries = vec![
        about_this_kind("menu-new-mine", new_mine)
            .with_value(best.map(|best| best.to_string()).unwrap_or_default()),
        about_this_kind("menu-size", Action::cycle(PRESET, sizes.into()))
            .with_value(format!("{0}x{0}", preset.side)),
        about_this_kind("menu-difficulty", Action::cycle(PRESET, difficulties.collect()))
            .with_value(preset.difficulty.shown(texts)),
        MenuEntry::new("menu-guessing", Action::cycle(PRESET, guarantees.into()), texts)
            .with_value(say!(texts, guessing)),
        MenuEntry::new("menu-fixed-mine", Action::start(|_| super::play(Mines::fixed())), texts),
        MenuEntry::new("menu-agents", Action::open(watched_mines_page), texts),
    ];
    Page { picture: Some(Picture::of_game(move || half_explored(preset))), ..Page::new(entries) }
}

fn watched_mines_page(cx: &mut Context) -> Page {
    let preset = cx.setting(&PRESET);
    let in_new_mine = agents_page(|cx| Mines::of_preset(cx.setting(&PRESET), cx.next_seed()));
    Page::new(vec![
        MenuEntry::new("menu-agents-new-mine", in_new_mine, &cx.texts)
            .with_value(format!("{0}x{0}", preset.side)),
        MenuEntry::new("menu-agents-fixed-mine", agents_page(|_| Mines::fixed()), &cx.texts),
    ])
}

fn agents_page(mines: fn(&mut Context) -> Mines) -> Action {
    Action::open(move |cx| {
        let entry = |kind| {
            let action = Action::start(move |cx| super::watch(mines(cx), WatchedAgent::BuiltIn(kind, 0)));
            let shown = agents::entry(kind, &cx.texts);
            MenuEntry::worded(shown.label, agents::about(kind, &cx.texts), action).with_value(shown.value)
        };
        Page::new(agents::LISTED.map(entry).into())
    })
}

fn half_explored(preset: Preset) -> Playthrough<Wumpus> {
    let mut session = Session::<Wumpus>::new(Mines::of_preset(preset, PICTURED_SEED).into_setup());
    let mut agent = AgentKind::Logic.start(0);
    while session.cursor() < 2 * preset.side as usize && !session.game().view().journal.is_on_gold() {
        let action = agent.act(session.game().view().journal);
        if session.play(action, drop).is_err() || session.game().status().is_over() {
            session.undo();
            break;
        }
    }
    Playthrough::exhibit(session)
}
