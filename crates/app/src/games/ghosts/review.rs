//! Going over a game with the engine.

mod analysis;
mod judgements;
mod lines;
mod play_on;
mod practice;
mod scratch_board;

use std::time::Duration;

use masmorra_core::{Dir, Pos, Seat};
use masmorra_ghosts::{Action, Ghosts, Room, Verdict};
use masmorra_scene::Shortcut::{Arrow, Char, Enter, Escape};
use masmorra_scene::{Board, Button, Chart, Command, Ink, Input, Item, Scene, Sprite, Text};

use self::analysis::AnalysisBoard;
use self::judgements::Judgements;
use self::practice::Practice;
use super::tasks::ReviewedAction;
use super::{Castle, art, fair_play, panel, words};
use crate::shell::commands::{STEP, STEP_BACK};
use crate::shell::help::{KeysPage, rules_page};
use crate::shell::{AnyPlaythrough, Context, Frame, POLL, Playthrough, Screen, Stage, Texts};

const NEXT_MISTAKE: Command = Command::new("next-mistake", &[Arrow(Dir::Down)]).repeating();
const PREVIOUS_MISTAKE: Command = Command::new("previous-mistake", &[Arrow(Dir::Up)]).repeating();
const FILTER: Command = Command::new("filter-mistakes", &[Char('f')]);
const ANALYSE: Command = Command::new("analyse", &[Enter]);
const LEARN: Command = Command::new("learn", &[Char('l')]);
/// Leaves the analysis board or the practice.
const BACK_TO_GAME: Command = Command::new("back-to-game", &[Escape]);

/// Marks the rooms of the action that was played.
const PLAYED: Sprite = Sprite::Cursor;
/// Marks those of a better one.
const BETTER: Sprite = Sprite::Selected;

/// The castle stands before the action that is judged, so that the better one can be marked on it.
pub(super) struct Review {
    castle: Castle,
    judgements: Judgements,
    /// The seat of the person at the screen, if only one is theirs.
    own_seat: Option<Seat>,
    /// The player to whose mistakes the review keeps, if it does.
    filter: Option<Seat>,
    mode: Mode,
}

/// What the screen shows. The review goes on filling in behind the other two.
enum Mode {
    Game,
    Analysis(Box<AnalysisBoard>),
    Practice(Box<Practice>),
}

impl Review {
    /// Opens the review of a game's actions so far, or says why the engine may not look at them.
    pub(super) fn open(game: &Playthrough<Ghosts>, own_seat: Option<Seat>, cx: &mut Context) {
        if !fair_play::admit(game, cx) {
            return;
        }
        // It opens at the end, which gives away no better action before the player has looked for it.
        let replay = game.replay().as_of(usize::MAX);
        let review = Self {
            judgements: Judgements::start(&replay, cx),
            castle: Castle::new(replay),
            own_seat,
            filter: own_seat,
            mode: Mode::Game,
        };
        cx.push(Box::new(review));
    }

    fn reviewed(&self) -> &[ReviewedAction] {
        self.judgements.so_far()
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, Verdict)> {
        self.judgements.mistakes(self.filter).map(|(index, reviewed)| (index, reviewed.verdict))
    }

    fn first_mistake(&self) -> Option<usize> {
        self.mistakes().next().map(|(index, _)| index)
    }

    /// After the last comes the first.
    fn next_mistake(&self) -> Option<usize> {
        let cursor = self.castle.game().cursor();
        let later = self.mistakes().map(|(index, _)| index).find(|&index| index > cursor);
        later.or(self.first_mistake().filter(|&first| first != cursor))
    }

    fn previous_mistake(&self) -> Option<usize> {
        self.mistakes().map(|(index, _)| index).rfind(|&index| index < self.castle.game().cursor())
    }

    fn jump(&mut self, cursor: Option<usize>) {
        if let Some(cursor) = cursor {
            self.castle.seek(cursor);
        }
    }

    fn change_filter(&mut self) {
        self.filter = match self.filter {
            None => Some(Seat::A),
            Some(Seat::A) => Some(Seat::B),
            Some(Seat::B) => None,
        };
        self.jump(self.first_mistake());
    }

    fn analyse(&mut self, cx: &mut Context) {
        self.mode = Mode::Analysis(Box::new(AnalysisBoard::open(self.castle.game(), self.own_seat, cx)));
    }

    fn game_input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(STEP) => {
                self.castle.redo(cx);
            }
            Input::Command(STEP_BACK) => self.jump(self.castle.game().cursor().checked_sub(1)),
            Input::Command(NEXT_MISTAKE) => self.jump(self.next_mistake()),
            Input::Command(PREVIOUS_MISTAKE) => self.jump(self.previous_mistake()),
            Input::Command(FILTER) => self.change_filter(),
            Input::Command(ANALYSE) => {
                self.analyse(cx);
                cx.new_epoch();
            }
            Input::Command(LEARN) => {
                if let Some(practice) = Practice::open(self.castle.game(), &self.judgements, self.filter) {
                    self.mode = Mode::Practice(Box::new(practice));
                    cx.new_epoch();
                }
            }
            Input::Seek(index) if index < self.castle.move_list().len() => self.castle.seek(index),
            // This begins an action, so a quick second click must count: the epoch stays.
            Input::Click(pos) | Input::Carry(pos, _)
                if Room::at(pos).is_some() && !self.castle.game().is_over() =>
            {
                self.analyse(cx);
                self.input(input, cx);
            }
            _ => {}
        }
    }

    fn back_to_game(&mut self, cx: &mut Context) {
        if let Mode::Practice(practice) = &self.mode {
            self.castle.seek(practice.index());
        }
        self.mode = Mode::Game;
        cx.new_epoch();
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let game = self.castle.game();
        let mut buttons = vec![
            frame.button(STEP_BACK).enabled_if(game.cursor() > 0),
            frame.button(STEP).enabled_if(game.can_redo()),
            frame.button(NEXT_MISTAKE).enabled_if(self.next_mistake().is_some()),
            frame.button(ANALYSE).enabled_if(!game.is_over()),
            frame.button(LEARN).enabled_if(self.first_mistake().is_some()),
        ];
        if !frame.texts.touch {
            buttons.push(frame.button(FILTER));
        }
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

        let mut items = vec![Item::Chart(self.chart(texts))];
        // A phone's row of buttons has no room for a sixth.
        if texts.touch {
            items.push(Item::Buttons(vec![texts.button(FILTER)]));
        }
        items.extend([Item::Facts { heading: None, facts }, self.log(texts)]);
        items
    }

    fn player(&self, seat: Seat, texts: &Texts) -> Text {
        Text::with_icon(art::side(seat), Ink::Strong, self.castle.name(seat, texts))
    }

    /// A step for each action, with the chances after it.
    fn chart(&self, texts: &Texts) -> Chart {
        let steps = self.castle.move_list().len();
        Chart {
            label: say!(texts, "review-chart"),
            top: self.player(Seat::A, texts),
            bottom: self.player(Seat::B, texts),
            values: (0..steps)
                .map(|step| self.reviewed().get(step).map(ReviewedAction::chance_for_a))
                .collect(),
            current: self.castle.game().cursor().min(steps.saturating_sub(1)),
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

    fn game_scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let game = self.castle.game();
        let mut scene = self.castle.scene(frame);
        scene.panel = self.panel(texts);
        scene.buttons = self.buttons(frame);
        scene.shortcuts.push(PREVIOUS_MISTAKE);
        let actions = game.all_actions().len();
        let number = (game.cursor() + 1).min(actions);
        scene.title = say!(texts, "review-title", number = number, actions = actions);
        scene.status = vec![self.judgements.progress(texts).unwrap_or_else(|| self.tally(texts))];
        let Some(&played) = game.all_actions().get(game.cursor()) else {
            scene.message = self.castle.add_result(Text::default(), texts);
            return scene;
        };
        let reviewed = self.reviewed().get(game.cursor());
        scene.message = match reviewed {
            Some(reviewed) => self.comment(reviewed, texts),
            None => {
                let seat = self.castle.position().mover();
                let name = self.castle.name(seat, texts);
                let chose =
                    say!(texts, "review-unjudged", name = name, action = words::choice(played, texts));
                Text::with_icon(art::side(seat), Ink::Plain, chose)
            }
        };
        if let Some(board) = &mut scene.board {
            // The marks of the action before would be taken for those of this one.
            board.tiles.retain(|(_, sprite)| !matches!(sprite, Sprite::LastAction | Sprite::Vacated));
            if let Some(reviewed) = reviewed.filter(|reviewed| reviewed.verdict != Verdict::Sound) {
                mark(board, reviewed.best, BETTER);
            }
            mark(board, played, PLAYED);
            let position = self.castle.position();
            if position.hand().is_empty() && position.released().is_none() {
                board.draggable.extend(position.ghosts_of(position.mover()).map(|(room, _)| room.pos()));
            }
        }
        scene
    }

    fn game_help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let legend = [
            (art::side(Seat::A), "review-help-chart"),
            (PLAYED, "review-help-played"),
            (BETTER, "review-help-better"),
        ];
        let keys = KeysPage::new(texts)
            .commands(&[STEP, STEP_BACK], "keys-watch-step")
            .commands(&[NEXT_MISTAKE, PREVIOUS_MISTAKE], "keys-mistakes")
            .commands(&[FILTER], "keys-filter-mistakes")
            .commands(&[ANALYSE], "keys-analyse")
            .commands(&[LEARN], "keys-learn");
        let mut pages = vec![rules_page(texts, "review-help-title", &legend)];
        pages.extend(self.castle.rules(texts));
        pages.push(keys.items());
        pages
    }
}

impl Screen for Review {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match &mut self.mode {
            _ if input == Input::Command(BACK_TO_GAME) => self.back_to_game(cx),
            Mode::Game => self.game_input(input, cx),
            Mode::Analysis(analysis) => analysis.input(&input, cx),
            Mode::Practice(practice) => practice.input(&input, self.castle.game(), &self.judgements, cx),
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.judgements.advance(self.castle.game(), cx);
        match &mut self.mode {
            Mode::Game => {}
            Mode::Analysis(analysis) => analysis.advance(cx),
            Mode::Practice(practice) => practice.advance(self.castle.game(), &self.judgements, cx),
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if let Mode::Analysis(analysis) = &mut self.mode {
            analysis.catch_up(cx);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        let is_searching = match &self.mode {
            Mode::Game => false,
            Mode::Analysis(analysis) => analysis.is_searching(),
            Mode::Practice(practice) => practice.is_searching(),
        };
        (is_searching || !self.judgements.is_done()).then_some(now + POLL)
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        match &self.mode {
            Mode::Game => self.castle.next_frame(now),
            Mode::Analysis(analysis) => analysis.board.castle.next_frame(now),
            Mode::Practice(practice) => practice.board.castle.next_frame(now),
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        match &self.mode {
            Mode::Game => self.game_scene(frame),
            Mode::Analysis(analysis) => analysis.scene(frame),
            Mode::Practice(practice) => practice.scene(&self.judgements, frame),
        }
    }

    fn depth(&self) -> usize {
        match &self.mode {
            Mode::Game => 0,
            Mode::Analysis(analysis) => 1 + usize::from(analysis.has_dialog()),
            Mode::Practice(practice) => 1 + usize::from(practice.board.picker.has_dialog()),
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        match &self.mode {
            Mode::Game => self.game_help(texts),
            Mode::Analysis(analysis) => analysis.help(texts),
            Mode::Practice(practice) => practice.help(texts),
        }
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
