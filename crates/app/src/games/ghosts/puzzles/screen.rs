//! Solving a puzzle, while the computer defends.

use std::time::Duration;

use masmorra_core::Seat;
use masmorra_ghosts::puzzle::{Collection, Problem};
use masmorra_ghosts::{Action, Ghosts};
use masmorra_scene::Shortcut::{Char, Enter, Space};
use masmorra_scene::{Command, Ink, Input, Item, Scene, Sound, Sprite, Text};

use super::help_used::{HelpUsed, medal};
use super::{
    NumberedPuzzle, PuzzleStatus, category, goal_in_brief, goal_in_full, idea_in_words, next_unsolved,
};
use crate::games::ghosts::commands::{self, RELEASE};
use crate::games::ghosts::picker::Picker;
use crate::games::ghosts::play::COMPUTERS_PACE;
use crate::games::ghosts::tasks::FindRefutation;
use crate::games::ghosts::{Castle, art, panel, words};
use crate::shell::commands::{CHOOSE, CONFIRM, HINT, LEAVE, MUTE, REPLAY};
use crate::shell::help::rules_page;
use crate::shell::{
    AnyPlaythrough, Context, Frame, POLL, Pending, Playthrough, Screen, Share, Stage, Texts, Watch, medals,
};

const TRY_AGAIN: Command = Command::new("try-again", &[Enter, Space, Char('u')]);
const NEXT_PUZZLE: Command = Command::new("next-puzzle", CONFIRM);

pub(in crate::games::ghosts) struct PuzzleScreen {
    puzzle: NumberedPuzzle,
    castle: Castle,
    picker: Picker,
    /// What hints have told of the action that is wanted now.
    hint_stage: HintStage,
    /// The computer's answer to a wrong action.
    refutation: Option<Pending<FindRefutation>>,
    computer_acts_from: Duration,
    /// The index of the graded puzzle to offer after this one.
    next: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HintStage {
    Nothing,
    Idea,
    Action,
}

impl PuzzleScreen {
    pub(in crate::games::ghosts) fn screen(
        puzzle: NumberedPuzzle,
        game: Playthrough<Ghosts>,
    ) -> Box<dyn Screen> {
        Box::new(Self {
            puzzle,
            castle: Castle::new(game),
            picker: Picker::default(),
            hint_stage: HintStage::Nothing,
            refutation: None,
            computer_acts_from: Duration::ZERO,
            next: None,
        })
    }

    /// The graded puzzle at this index, from its start.
    pub(in crate::games::ghosts) fn graded(index: usize) -> Box<dyn Screen> {
        let puzzle = NumberedPuzzle::at(Collection::Graded, index);
        Self::screen(puzzle.clone(), puzzle.new_game())
    }

    fn puzzle_status(&self) -> PuzzleStatus {
        self.puzzle.status(self.castle.game().actions())
    }

    fn problem(&self) -> Problem {
        self.puzzle.after(self.castle.game().actions())
    }

    fn is_computers_action(&self) -> bool {
        let problem = self.problem();
        problem.result().is_none() && problem.position().mover() == Seat::B
    }

    /// The right action, if the player is to find one now.
    fn wanted(&self) -> Option<Action> {
        match self.puzzle_status() {
            PuzzleStatus::Open(action) if !self.is_computers_action() => Some(action),
            _ => None,
        }
    }

    /// Follows the player's action.
    fn judge(&mut self, cx: &mut Context) {
        self.computer_acts_from = cx.now + COMPUTERS_PACE;
        match self.puzzle_status() {
            PuzzleStatus::Open(_) => self.hint_stage = HintStage::Nothing,
            PuzzleStatus::Wrong(_) => {
                let wrong_tries = self.castle.game().extras().wrong_tries.saturating_add(1);
                self.castle.game().update_seen(&mut cx.store, |seen| seen.wrong_tries = wrong_tries);
                self.raise_help(HelpUsed { wrong_tries, hints: 0 }, cx);
                cx.sound(Sound::Refuse);
                cx.new_epoch();
            }
            PuzzleStatus::Solved => self.find_next(cx),
        }
    }

    /// Takes on the help of other tries. Once the puzzle is solved that is its best's, so its medal stays as earned.
    fn recall_help(&mut self, cx: &mut Context) {
        let seen = self.castle.game_mut().recall_seen(&mut cx.store);
        if self.puzzle_status() != PuzzleStatus::Solved {
            let best = self.puzzle.graded_index().and_then(|index| cx.store.best_game(&category(index)));
            self.raise_help(best.map_or(HelpUsed::of_all_tries(seen), |best| *best.extras()), cx);
        }
    }

    fn raise_help(&mut self, least: HelpUsed, cx: &mut Context) {
        let help_used = *self.castle.game().extras();
        if help_used.at_least(least) != help_used {
            *self.castle.game_mut().extras_mut() = help_used.at_least(least);
            cx.changed();
        }
    }

    fn find_next(&mut self, cx: &mut Context) {
        self.next = self.puzzle.graded_index().and_then(|index| next_unsolved(index + 1, &mut cx.store));
    }

    fn try_again(&mut self, cx: &mut Context) {
        if let PuzzleStatus::Wrong(index) = self.puzzle_status() {
            self.refutation = None;
            self.castle.take_back(index, cx);
            cx.new_epoch();
        }
    }

    /// Tells the idea first, and then the action. Seeing a hint again costs nothing more, in any try.
    fn give_hint(&mut self, cx: &mut Context) {
        let Some(action) = self.wanted() else { return };
        // The idea of a placement is no secret.
        if self.hint_stage == HintStage::Nothing && !matches!(action, Action::Place(_)) {
            self.hint_stage = HintStage::Idea;
            self.picker.clear();
        } else {
            self.hint_stage = HintStage::Action;
            self.picker.show_hint(action);
        }
        let game = self.castle.game();
        let place = 2 * game.cursor() + if self.hint_stage == HintStage::Idea { 1 } else { 2 };
        let mut hints = game.extras().hints;
        game.update_seen(&mut cx.store, |seen| {
            if place > seen.furthest_hint {
                hints = hints.saturating_add(1);
                seen.furthest_hint = place;
                seen.hints = hints;
            }
        });
        self.raise_help(HelpUsed { wrong_tries: 0, hints }, cx);
    }

    /// The computer's next action, once it is known.
    fn defence(&mut self, cx: &mut Context) -> Option<Action> {
        if let PuzzleStatus::Open(action) = self.puzzle_status() {
            return Some(action);
        }
        let problem = self.problem();
        let found = self.refutation.get_or_insert_with(|| cx.start(FindRefutation::new(problem))).result()?;
        found.0
    }

    fn request(&self, wanted: Action, texts: &Texts) -> String {
        let problem = self.problem();
        if self.hint_stage != HintStage::Nothing {
            return say!(texts, "puzzle-hint", idea = idea_in_words(wanted, problem, texts));
        }
        let mut sentences = Vec::new();
        if self.castle.game().cursor() == 0 {
            sentences.push(say!(texts, "puzzle-your-side"));
        }
        sentences.push(goal_in_full(problem, texts));
        if let Some(ghost) = problem.position().released() {
            sentences.push(say!(texts, "puzzle-place", colour = words::colour(ghost.colour, texts)));
        }
        sentences.join(" ")
    }

    fn ask_for_action(&self, wanted: Action, scene: &mut Scene, frame: &Frame) {
        let texts = frame.texts;
        let legal = self.castle.game().legal_actions();
        if let Some(board) = &mut scene.board {
            self.picker.highlight(board, &self.castle, &legal, texts);
        }
        scene.panel = panel::items(&self.castle, &commands::releasable(&legal), texts);
        scene.message = self.picker.prompt(&self.castle, self.request(wanted, texts), texts);
        scene.narration += &format!("\n{}", self.picker.narration(&self.castle, texts));
        self.picker.add_commands(scene, &self.castle, frame);
    }

    fn message(&self, texts: &Texts) -> Text {
        let news = self.castle.news(texts);
        match self.puzzle_status() {
            PuzzleStatus::Open(_) => news.sentence(Ink::Good, say!(texts, "puzzle-right")),
            PuzzleStatus::Wrong(index) => news.sentence(Ink::Bad, self.why_wrong(index, texts)),
            PuzzleStatus::Solved => {
                let summary = self.castle.game().extras().summary(texts);
                let solved = news.sentence(Ink::Accent, say!(texts, "puzzle-solved-with", summary = summary));
                if self.next.is_none() && self.puzzle.graded_index().is_some() {
                    return solved.sentence(Ink::Good, say!(texts, "puzzle-all-solved"));
                }
                solved
            }
        }
    }

    fn why_wrong(&self, index: usize, texts: &Texts) -> String {
        let game = self.castle.game();
        let answers = &game.actions()[index + 1..];
        if let Some(outcome) = game.outcome() {
            let result = words::headline(outcome, self.castle.players(), texts);
            say!(texts, "puzzle-wrong-over", result = result)
        } else if !answers.is_empty() {
            let answers: Vec<String> = answers.iter().map(|&answer| words::action(answer, texts)).collect();
            say!(texts, "puzzle-wrong-refuted", actions = answers.join(", "))
        } else if self.problem().result().is_some() {
            say!(texts, "puzzle-wrong-last-turn")
        } else {
            say!(texts, "puzzle-wrong")
        }
    }

    fn status(&self, texts: &Texts) -> Text {
        match self.puzzle_status() {
            PuzzleStatus::Open(_) => {
                Text::with_icon(art::side(Seat::A), Ink::Strong, goal_in_brief(self.problem(), texts))
            }
            PuzzleStatus::Wrong(_) => Text::new(Ink::Bad, say!(texts, "puzzle-status-wrong")),
            PuzzleStatus::Solved => medals::icon(medal(self.castle.game().extras().total()), texts)
                .sentence(Ink::Good, say!(texts, "puzzle-status-solved")),
        }
    }

    fn add_buttons(&self, scene: &mut Scene, frame: &Frame) {
        let is_asked = self.wanted().is_some();
        scene.buttons = match self.puzzle_status() {
            PuzzleStatus::Open(_) => {
                let can_release = !commands::releasable(&self.castle.game().legal_actions()).is_empty();
                vec![
                    frame.button(CHOOSE).enabled_if(is_asked),
                    frame.button(HINT).enabled_if(is_asked),
                    frame.button(RELEASE).enabled_if(is_asked && can_release),
                ]
            }
            PuzzleStatus::Wrong(_) => frame.buttons([TRY_AGAIN]),
            PuzzleStatus::Solved if self.next.is_some() => frame.buttons([NEXT_PUZZLE, REPLAY]),
            PuzzleStatus::Solved => frame.buttons([REPLAY]),
        };
        scene.buttons.extend(frame.help_and_leave());
    }
}

impl Screen for PuzzleScreen {
    fn enter(&mut self, cx: &mut Context) {
        self.recall_help(cx);
        self.find_next(cx);
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input.is_deliberate() || input == Input::FocusGained {
            self.recall_help(cx);
        }
        self.picker.point(&input);
        match input {
            Input::Command(HINT) => self.give_hint(cx),
            Input::Command(TRY_AGAIN) => self.try_again(cx),
            Input::Command(REPLAY) => cx.push(Watch::replay(self.castle.game().replay(), cx.now)),
            Input::Command(NEXT_PUZZLE) => {
                if let Some(index) = self.next {
                    cx.replace(Self::graded(index));
                }
            }
            _ if self.wanted().is_none() => {}
            _ => {
                if self.picker.act(&input, &mut self.castle, cx).is_some() {
                    self.judge(cx);
                }
            }
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.is_computers_action()
            && let Some(action) = self.defence(cx)
            && cx.now >= self.computer_acts_from
        {
            self.castle.play(action, cx).ok();
            self.refutation = None;
            self.computer_acts_from = cx.now + COMPUTERS_PACE;
            self.find_next(cx);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        self.is_computers_action().then_some(now + POLL)
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.castle.next_frame(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut scene = self.castle.scene(frame);
        scene.title = self.puzzle.name(texts);
        scene.status = vec![self.status(texts)];
        let help_used = self.castle.game().extras();
        if help_used.total() > 0 && self.puzzle_status() != PuzzleStatus::Solved {
            scene.status.insert(0, Text::new(Ink::Dim, help_used.in_brief(texts)));
        }
        self.add_buttons(&mut scene, frame);
        match self.wanted() {
            Some(action) => self.ask_for_action(action, &mut scene, frame),
            None => scene.message = self.message(texts),
        }
        scene
    }

    fn depth(&self) -> usize {
        usize::from(self.picker.has_dialog())
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let about = [
            (art::side(Seat::A), "puzzle-help-goal"),
            (art::side(Seat::B), "puzzle-help-turns"),
            (Sprite::Medal(medal(0)), "puzzle-help-medals"),
        ];
        let keys = commands::picker_keys(texts)
            .commands(&[HINT], "keys-puzzle-hint")
            .commands(&[MUTE], "keys-mute")
            .commands(&[LEAVE], "keys-leave");
        let mut pages = vec![rules_page(texts, "menu-puzzles", &about)];
        pages.extend(self.castle.rules(texts));
        pages.push(keys.items());
        pages
    }

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.castle.game())
    }

    /// Always from the start, so that a link gives nothing away.
    fn share(&self) -> Option<Share> {
        Some(self.puzzle.clone().new_game().share().described_as("puzzle-share"))
    }
}
