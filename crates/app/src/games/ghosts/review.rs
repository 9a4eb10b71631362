//! Going over a game with the engine.

use std::time::Duration;

use masmorra_core::{Dir, Pos, Seat};
use masmorra_ghosts::{Action, Ghosts, Verdict};
use masmorra_scene::Shortcut::{Arrow, Char};
use masmorra_scene::{Board, Button, Chart, Command, Ink, Input, Item, Scene, Sprite, Text};

use super::tasks::{ReviewGame, ReviewedAction};
use super::{Castle, art, panel, words};
use crate::shell::commands::{STEP, STEP_BACK};
use crate::shell::help::{KeysPage, rules_page};
use crate::shell::{AnyPlaythrough, Context, Frame, POLL, Pending, Playthrough, Screen, Stage, Texts};

const NEXT_MISTAKE: Command = Command::new("next-mistake", &[Arrow(Dir::Down)]).repeating();
const PREVIOUS_MISTAKE: Command = Command::new("previous-mistake", &[Arrow(Dir::Up)]).repeating();
const FILTER: Command = Command::new("filter-mistakes", &[Char('f')]);

/// Marks the rooms of the action that was played.
const PLAYED: Sprite = Sprite::Cursor;
/// Marks those of a better one.
const BETTER: Sprite = Sprite::Selected;

/// The castle stands before the action that is judged, so that the better one can be marked on it.
pub(super) struct Review {
    castle: Castle,
    review: Pending<ReviewGame>,
    /// Whether the screen has seen the review arrive.
    is_ready: bool,
    /// The player to whose mistakes the review keeps, if it does.
    filter: Option<Seat>,
}

impl Review {
    pub(super) fn open(replay: Playthrough<Ghosts>, cx: &mut Context) -> Self {
        Self {
            review: cx.start(ReviewGame::new(&replay)),
            filter: replay.source().players().only_person(),
            castle: Castle::new(replay),
            is_ready: false,
        }
    }

    /// Keeps to this player's mistakes at first.
    pub(super) fn of(self, seat: Option<Seat>) -> Self {
        Self { filter: seat, ..self }
    }

    fn reviewed(&self) -> &[ReviewedAction] {
        self.review.result().map_or(&[], Vec::as_slice)
    }

    /// The actions that were not sound and that the filter lets through, with their indices.
    fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, Verdict)> {
        self.reviewed().iter().enumerate().filter_map(|(index, reviewed)| {
            let is_wanted = self.filter.is_none_or(|seat| seat == reviewed.seat);
            (is_wanted && reviewed.verdict != Verdict::Sound).then_some((index, reviewed.verdict))
        })
    }

    fn next_mistake(&self) -> Option<usize> {
        self.mistakes().map(|(index, _)| index).find(|&index| index > self.castle.game().cursor())
    }

    fn previous_mistake(&self) -> Option<usize> {
        self.mistakes().map(|(index, _)| index).rfind(|&index| index < self.castle.game().cursor())
    }

    fn jump(&mut self, cursor: Option<usize>) {
        if let Some(cursor) = cursor {
            self.castle.seek(cursor);
        }
    }

    fn jump_to_first_mistake(&mut self) {
        let first = self.mistakes().next().map(|(index, _)| index);
        self.jump(first);
    }

    fn change_filter(&mut self) {
        self.filter = match self.filter {
            None => Some(Seat::A),
            Some(Seat::A) => Some(Seat::B),
            Some(Seat::B) => None,
        };
        self.jump_to_first_mistake();
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let game = self.castle.game();
        let mut buttons = vec![
            frame.button(STEP_BACK).enabled_if(game.cursor() > 0),
            frame.button(STEP).enabled_if(game.can_redo()),
            frame.button(PREVIOUS_MISTAKE).enabled_if(self.previous_mistake().is_some()),
            frame.button(NEXT_MISTAKE).enabled_if(self.next_mistake().is_some()),
            frame.button(FILTER).enabled_if(self.is_ready),
        ];
        buttons.extend(frame.help_and_leave());
        buttons
    }

    /// Whose mistakes are counted, and how many there are. It also explains their marks.
    fn tally(&self, texts: &Texts) -> Text {
        let whose = match self.filter {
            Some(seat) => self.castle.name(seat, texts),
            None => say!(texts, "review-both"),
        };
        let mut tally = Text::new(Ink::Strong, whose + ":");
        for (verdict, id) in [(Verdict::Mistake, "review-mistakes"), (Verdict::Blunder, "review-blunders")] {
            let count = self.mistakes().filter(|&(_, each)| each == verdict).count();
            let (ink, sign) = annotation(verdict);
            tally = tally.sentence(ink, format!("{} ({sign})", say!(texts, id, count = count)));
        }
        tally
    }

    fn comment(&self, reviewed: &ReviewedAction, texts: &Texts) -> Text {
        let name = self.castle.name(reviewed.seat, texts);
        let action = words::choice(reviewed.played, texts);
        let played = say!(texts, "review-played", name = name, action = action, chance = reviewed.percent);
        let comment = Text::with_icon(art::side(reviewed.seat), Ink::Plain, played);
        let id = match reviewed.verdict {
            Verdict::Sound => return comment,
            Verdict::Mistake => "review-mistake",
            Verdict::Blunder => "review-blunder",
        };
        let best = words::choice(reviewed.best, texts);
        let (ink, _) = annotation(reviewed.verdict);
        comment.sentence(ink, say!(texts, id, action = best, chance = reviewed.percent_with_best))
    }

    fn panel(&self, texts: &Texts) -> Vec<Item> {
        let legend = Text::default()
            .icon(PLAYED, "")
            .words(Ink::Dim, say!(texts, "review-legend-played") + " ")
            .icon(BETTER, "")
            .words(Ink::Dim, say!(texts, "review-legend-better"));
        // All in one item, since the smallest page has no rows to spare between them.
        let mut facts = vec![legend.into()];
        facts.extend(panel::all_ghosts_outside(&self.castle, texts));

        let mut items = Vec::new();
        if !self.reviewed().is_empty() {
            items.push(Item::Chart(self.chart(texts)));
        }
        items.push(Item::Facts { heading: None, facts });
        items.push(self.log(texts));
        items
    }

    fn player(&self, seat: Seat, texts: &Texts) -> Text {
        Text::with_icon(art::side(seat), Ink::Strong, self.castle.name(seat, texts))
    }

    /// A step for each action, with the chances after it.
    fn chart(&self, texts: &Texts) -> Chart {
        Chart {
            label: say!(texts, "review-chart"),
            top: self.player(Seat::A, texts),
            bottom: self.player(Seat::B, texts),
            values: self.reviewed().iter().map(ReviewedAction::chance_for_a).collect(),
            current: self.castle.game().cursor().min(self.reviewed().len() - 1),
            marks: self.mistakes().map(|(index, verdict)| (index, annotation(verdict).0)).collect(),
        }
    }

    /// The actions up to the one that is judged.
    fn log(&self, texts: &Texts) -> Item {
        let game = self.castle.game();
        let mut lines = Vec::new();
        for (index, played) in self.castle.move_list().iter().enumerate().take(game.cursor() + 1) {
            let verdict = self.reviewed().get(index).map_or(Verdict::Sound, |reviewed| reviewed.verdict);
            lines.push(played.line(index + 1, annotation(verdict), self.castle.players(), texts));
        }
        Item::Log(lines)
    }
}

impl Screen for Review {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(STEP) => {
                self.castle.redo(cx);
            }
            Input::Command(STEP_BACK) => self.jump(self.castle.game().cursor().checked_sub(1)),
            Input::Command(NEXT_MISTAKE) => self.jump(self.next_mistake()),
            Input::Command(PREVIOUS_MISTAKE) => self.jump(self.previous_mistake()),
            Input::Command(FILTER) => self.change_filter(),
            Input::Seek(index) if index < self.reviewed().len() => self.castle.seek(index),
            _ => {}
        }
    }

    fn advance(&mut self, _cx: &mut Context) {
        if !self.is_ready && self.review.result().is_some() {
            self.is_ready = true;
            if self.castle.game().cursor() == 0 {
                self.jump_to_first_mistake();
            }
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        (!self.is_ready).then_some(now + POLL)
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.castle.next_frame(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let game = self.castle.game();
        let mut scene = self.castle.scene(frame);
        scene.panel = self.panel(texts);
        scene.buttons = self.buttons(frame);
        if !self.is_ready {
            scene.message = Text::new(Ink::Accent, say!(texts, "review-thinking"));
            return scene;
        }
        let actions = game.all_actions().len();
        let number = (game.cursor() + 1).min(actions);
        scene.title = say!(texts, "review-title", number = number, actions = actions);
        scene.status = vec![self.tally(texts)];
        let Some(reviewed) = self.reviewed().get(game.cursor()) else {
            scene.message = self.castle.add_result(Text::default(), texts);
            return scene;
        };
        scene.message = self.comment(reviewed, texts);
        if let Some(board) = &mut scene.board {
            // The marks of the action before would be taken for those of this one.
            board.tiles.retain(|(_, sprite)| !matches!(sprite, Sprite::LastAction | Sprite::Vacated));
            if reviewed.verdict != Verdict::Sound {
                mark(board, reviewed.best, BETTER);
            }
            mark(board, reviewed.played, PLAYED);
        }
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let legend = [
            (art::side(Seat::A), "review-help-chart"),
            (PLAYED, "review-help-played"),
            (BETTER, "review-help-better"),
        ];
        let keys = KeysPage::new(texts)
            .commands(&[STEP, STEP_BACK], "keys-watch-step")
            .commands(&[NEXT_MISTAKE, PREVIOUS_MISTAKE], "keys-mistakes")
            .commands(&[FILTER], "keys-filter-mistakes");
        let mut pages = vec![rules_page(texts, "review-help-title", &legend)];
        pages.extend(self.castle.rules(texts));
        pages.push(keys.items());
        pages
    }

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.castle.game())
    }
}

/// A verdict's ink, and the sign that chess gives it.
fn annotation(verdict: Verdict) -> (Ink, &'static str) {
    match verdict {
        Verdict::Sound => (Ink::Plain, ""),
        Verdict::Mistake => (Ink::Accent, "?"),
        Verdict::Blunder => (Ink::Bad, "??"),
    }
}

fn mark(board: &mut Board, action: Action, sprite: Sprite) {
    let cells: Vec<Pos> = match action {
        Action::Place(room) => vec![room.pos()],
        Action::Move { from, to } => vec![from.pos(), to.pos()],
        Action::Release(_) | Action::Pass => Vec::new(),
    };
    board.highlights.extend(cells.into_iter().map(|pos| (pos, sprite)));
}
