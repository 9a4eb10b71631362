//! Choosing an agent to watch in the mine that is being played.

use masmorra_core::Dir;
use masmorra_scene::Shortcut::Arrows;
use masmorra_scene::{Ink, Input, Item, List, Scene, Sound, Text};
use masmorra_wumpus::{Solver, Wumpus};

use super::WatchedAgent;
use super::agent_names::{self, LISTED};
use super::agents::watch_game;
use super::mine::Mine;
use crate::shell::commands::CHOOSE;
use crate::shell::{Context, Frame, Playthrough, Screen, Stage, Texts};

pub(super) struct AgentList {
    mine: Mine,
    chosen: usize,
    /// Goes up with every game, so that an agent has other luck each time.
    seed: u64,
}

impl AgentList {
    pub(super) fn screen(game: &Playthrough<Wumpus>) -> Box<dyn Screen> {
        Box::new(Self { mine: Mine::new(game.as_of(game.cursor())), chosen: 0, seed: 0 })
    }

    fn point(&mut self, index: usize, cx: &mut Context) {
        if index != self.chosen {
            self.chosen = index;
            cx.sound(Sound::Point);
        }
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        self.chosen = index;
        let agent = WatchedAgent::BuiltIn { kind: LISTED[index], seed: self.seed, solver: Solver::default() };
        self.seed += 1;
        cx.sound(Sound::Choose);
        cx.push(watch_game(self.mine.game().for_agent(), agent, None, cx.now));
    }
}

impl Screen for AgentList {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let count = LISTED.len();
        match input {
            Input::HoverEntry(index) if index < count => self.point(index, cx),
            Input::Choose(index) if index < count => self.choose(index, cx),
            Input::Command(CHOOSE) => self.choose(self.chosen, cx),
            Input::Steer(Dir::Up) => self.point((self.chosen + count - 1) % count, cx),
            Input::Steer(Dir::Down) => self.point((self.chosen + 1) % count, cx),
            _ => {}
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let entries = Vec::from(LISTED.map(|kind| agent_names::entry(kind, texts)));
        let mut buttons = frame.buttons([CHOOSE]);
        buttons.extend(frame.help_and_leave());
        Scene {
            title: say!(texts, "wumpus"),
            board: Some(self.mine.board(frame)),
            narration: entries[self.chosen].words(),
            panel: vec![
                Item::Heading(Text::new(Ink::Dim, say!(texts, "agent-list-title"))),
                Item::List(List { entries, chosen: self.chosen }),
            ],
            message: Text::new(Ink::Plain, agent_names::about(LISTED[self.chosen], texts)),
            steering: frame.steering(Arrows, "do-point"),
            buttons,
            is_menu: true,
            ..Scene::default()
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        self.mine.rules(texts)
    }
}
