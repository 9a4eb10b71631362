//! A person exploring the mine.

use std::time::Duration;

use masmorra_core::{Dir, Game, Session};
use masmorra_wumpus::{Action, Advice, ENTRANCE, Rules, advise};

use super::board::Chart;
use super::{Mine, thoughts};
use crate::screen::{Context, Frame, Progress, Screen};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Button, Explorer, Ink, Input, Key, Launch, Line, Mines, Scene, Sprite};

pub(super) struct Play {
    mine: Mine,
    mines: Mines,
    /// Whether the next direction is that of a shot.
    aiming: bool,
    /// Shown until the next action.
    hint: Option<Advice>,
}

impl Play {
    pub(super) fn new(mines: Mines) -> Self {
        let session = Session::new(mines.setup.clone().for_person());
        Self {
            mine: Mine::new(session, mines.source.map(|(_, seed)| seed)),
            mines,
            aiming: false,
            hint: None,
        }
    }

    fn chart(&self) -> Chart {
        Chart::new(self.mine.session().game().view())
    }

    fn act(&mut self, action: Action, now: Duration) {
        (self.aiming, self.hint) = (false, None);
        // Only a finished game refuses, and then there is nothing more to say.
        self.mine.play(action, now).ok();
    }

    fn steer(&mut self, dir: Dir, now: Duration) {
        let journal = self.mine.journal();
        self.act(if self.aiming { journal.to_shoot(dir) } else { journal.to_step(dir) }, now);
    }

    /// What Enter does here, if there is something obvious.
    fn obvious_action(&self) -> Option<Action> {
        let journal = self.mine.journal();
        let leaving = journal.at() == ENTRANCE && journal.gold() > 0;
        if journal.is_on_gold() { Some(Action::Grab) } else { leaving.then_some(Action::Climb) }
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        let (rules, over) = (self.mine.journal().rules(), self.mine.is_over());
        match (key.dir(), key.command()) {
            _ if key == Key::Escape && self.aiming => self.aiming = false,
            _ if key == Key::Escape => cx.leave(),
            (_, Some('n')) if over => {
                cx.launch(Launch::Wumpus { mines: self.mines.next(), explorer: Explorer::Person })
            }
            _ if over && key.types('r') => {
                cx.launch(Launch::Wumpus { mines: self.mines.clone(), explorer: Explorer::Person })
            }
            _ if over => {}
            (Some(dir), _) => self.steer(rules.drawn(dir), cx.now),
            (_, Some('f')) if rules == Rules::Mine => self.aiming = !self.aiming,
            (_, Some('f')) => self.act(Action::Shoot, cx.now),
            (_, Some('h')) => self.hint = Some(advise(self.mine.journal())),
            _ if self.mine.press(key) => {}
            (_, Some('g')) => self.act(Action::Grab, cx.now),
            (_, Some('c')) => self.act(Action::Climb, cx.now),
            _ => self
                .obvious_action()
                .filter(|_| key.confirms())
                .into_iter()
                .for_each(|action| self.act(action, cx.now)),
        }
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let mut buttons = if self.mine.is_over() {
            let another = self.mines.source.map(|_| frame.letter_button('n', "do-new-mine"));
            another.into_iter().chain([frame.letter_button('r', "do-same-mine")]).collect()
        } else if self.aiming {
            return vec![frame.reminder("key-wasd", "do-shoot"), frame.button(Key::Escape, "do-cancel")];
        } else {
            let commands =
                [('f', "do-shoot"), ('g', "do-grab"), ('c', "do-climb"), ('t', "do-odds"), ('h', "do-hint")];
            let mut buttons = vec![frame.reminder("key-wasd", "do-walk")];
            buttons.extend(commands.map(|(letter, label)| frame.letter_button(letter, label)));
            buttons
        };
        buttons.extend(frame.help_and_leave());
        buttons
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            // A key that repeats would walk on past a breeze, so only what a front end takes for a fresh
            // press counts. A terminal cannot tell the first two repeats from presses.
            Input::Press(key) => self.press(key, cx),
            Input::Click(drawn) => {
                let (at, pos) = (self.mine.journal().at(), self.chart().flip(drawn));
                match (at.dir_to(pos), self.obvious_action()) {
                    (Some(dir), _) => self.steer(dir, cx.now),
                    (None, Some(action)) if pos == at => self.act(action, cx.now),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        self.mine.wake(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let mut scene = self.mine.scene(frame);
        scene.buttons = self.buttons(frame);
        let ask = |id| Line::new(Ink::Accent, say!(frame.texts, id)).centre();
        match (self.obvious_action(), &mut scene.board) {
            _ if self.mine.is_over() => {}
            (_, Some(board)) if self.aiming => {
                let targets =
                    board.focus.cell.neighbours().into_iter().filter(|&pos| board.size.contains(pos));
                board.highlights = targets.map(|pos| (pos, Sprite::FightTarget)).collect();
                scene.message = ask("wumpus-ask-aim");
            }
            (None, Some(board)) => {
                if let Some(advice) = self.hint {
                    let (words, cell) = thoughts::advice(advice, self.mine.journal(), frame.texts);
                    board.highlights.extend(cell.map(|cell| (self.chart().flip(cell), Sprite::Selected)));
                    scene.message = Line::new(Ink::Accent, words).centre();
                }
            }
            (Some(Action::Grab), _) => {
                scene.message = scene.message.sentence(Ink::Accent, say!(frame.texts, "wumpus-ask-grab"))
            }
            (Some(_), _) => scene.message = ask("wumpus-ask-climb"),
            _ => {}
        }
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        self.mine.help(texts)
    }

    fn progress(&self) -> Progress {
        self.mine.progress()
    }

    fn record(&self) -> Option<String> {
        Some(self.mine.record())
    }
}
