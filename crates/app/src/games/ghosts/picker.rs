//! Choosing an action with a cursor or a pointer.

use masmorra_core::Pos;
use masmorra_ghosts::{Action, Colour, Floor, Refusal, Room};
use masmorra_scene::Shortcut::Char;
use masmorra_scene::{
    Board, Button, Command, Dialog, DialogKind, Effect, Ink, Input, Item, Piece, Scene, Sound, Spot, Sprite,
    Text,
};

use super::commands::{self, PASS, RELEASE, RELEASES};
use super::forecast::Forecast;
use super::{Castle, panel, words};
use crate::shell::commands::{CANCEL, CHOOSE};
use crate::shell::{Context, Frame, Stage, Texts};

/// Starts the fight between two of the player's own ghosts that were chosen one after the other.
const FIGHT_OWN: Command = Command::new("fight-own", &[Char('x')]);
/// How far from its room's middle a ghost is carried before it counts as in another, in cells. A tap slips less.
const MIN_CARRY: f32 = 0.75;
/// How high a carried ghost is held, in cells.
const CARRY_HEIGHT: f32 = 0.15;

pub(super) struct Picker {
    cursor: Room,
    /// Whether the cursor was last moved by a key or by hovering. A finger has no use for it.
    is_pointing: bool,
    /// The room of the ghost that is about to move.
    selected: Option<Room>,
    /// Whether the hint selected that ghost, so that the player may still go to select it.
    is_selected_by_hint: bool,
    /// The room of the ghost that was selected before, if it can fight the one that is now.
    attacker: Option<Room>,
    /// Where the pointer holds the selected ghost.
    carried: Option<Spot>,
    is_asking_colour: bool,
    refusal: Option<Refusal>,
    hint: Option<Action>,
}

impl Default for Picker {
    fn default() -> Self {
        Self {
            cursor: Room::at(Pos::new(2, 2)).expect("the castle has a middle"),
            is_pointing: false,
            selected: None,
            is_selected_by_hint: false,
            attacker: None,
            carried: None,
            is_asking_colour: false,
            refusal: None,
            hint: None,
        }
    }
}

impl Picker {
    /// Moves the cursor, if that is what the input does.
    pub(super) fn point(&mut self, input: &Input) {
        if *input != Input::HoverEnd {
            self.carried = None;
        }
        let to = match *input {
            _ if self.is_asking_colour => return,
            Input::Hover(pos) | Input::Click(pos) => pos,
            Input::Carry(from, spot) | Input::Drop(from, spot) => landing(from, spot),
            // The fight that was pointed at is no longer told.
            Input::HoverEnd => self.selected.unwrap_or(self.cursor).pos(),
            Input::Steer(dir) | Input::SteerAgain(dir) => self.cursor.pos().step(dir),
            _ => return,
        };
        self.cursor = Room::at(to).unwrap_or(self.cursor);
        self.is_pointing = !matches!(input, Input::Click(_) | Input::Drop(..));
    }

    /// Plays the action that the input completes, if it does and the rules allow it, and returns it.
    pub(super) fn act(&mut self, input: &Input, castle: &mut Castle, cx: &mut Context) -> Option<Action> {
        if input.is_deliberate() {
            self.refusal = None;
        }
        let action = if self.is_asking_colour {
            self.answer_colour(input, cx)?
        } else {
            self.complete(input, castle, cx)?
        };
        if let Err(refusal) = castle.play(action, cx) {
            self.refusal = Some(refusal);
            cx.sound(Sound::Refuse);
            return None;
        }
        if matches!(input, Input::Drop(..)) {
            castle.skip_walk();
        }
        self.clear();
        Some(action)
    }

    pub(super) fn clear(&mut self) {
        *self = Self { cursor: self.cursor, is_pointing: self.is_pointing, ..Self::default() };
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.is_asking_colour
    }

    pub(super) fn show_hint(&mut self, action: Action) {
        self.selected = None;
        self.attacker = None;
        match action {
            Action::Place(room) => self.cursor = room,
            Action::Move { from, to } => {
                self.selected = Some(from);
                self.cursor = to;
            }
            Action::Release(_) | Action::Pass => {}
        }
        self.is_selected_by_hint = self.selected.is_some();
        self.refusal = None;
        self.hint = Some(action);
    }

    fn complete(&mut self, input: &Input, castle: &Castle, cx: &mut Context) -> Option<Action> {
        match *input {
            Input::Click(pos) if Room::at(pos).is_some() => self.choose(castle, cx),
            Input::Command(CHOOSE) => self.choose(castle, cx),
            Input::Carry(from, spot) => {
                self.carry(Room::at(from)?, spot, castle);
                None
            }
            Input::Drop(from, spot) => {
                let from = self.selected.filter(|room| room.pos() == from)?;
                let to = Room::at(landing(from.pos(), spot))?;
                (to != from).then_some(Action::Move { from, to })
            }
            Input::Command(FIGHT_OWN) => Some(Action::Move { from: self.attacker?, to: self.selected? }),
            Input::Command(PASS) => Some(Action::Pass),
            Input::Command(CANCEL) => {
                self.clear();
                None
            }
            Input::Command(RELEASE) => {
                self.is_asking_colour = true;
                cx.new_epoch();
                None
            }
            Input::Command(command) => commands::released_colour(command).map(Action::Release),
            _ => None,
        }
    }

    /// Any of the dialog's commands closes it.
    fn answer_colour(&mut self, input: &Input, cx: &mut Context) -> Option<Action> {
        let Input::Command(command) = *input else { return None };
        self.is_asking_colour = false;
        cx.new_epoch();
        commands::released_colour(command).map(Action::Release)
    }

    /// Takes a click on the cursor's room. It completes an action, or else changes which ghost is selected.
    fn choose(&mut self, castle: &Castle, cx: &mut Context) -> Option<Action> {
        let room = self.cursor;
        let position = castle.position();
        let legal = castle.game().legal_actions();
        if is_placing(&legal) {
            return Some(Action::Place(room));
        }
        let is_own = position.ghost_at(room).is_some_and(|ghost| ghost.owner == position.mover());
        let to_here = self.selected.map(|from| Action::Move { from, to: room });
        match to_here {
            Some(action) if self.hint == to_here || !is_own => return Some(action),
            Some(_) if self.is_selected_by_hint => self.select(Some(room)),
            Some(_) if self.selected == Some(room) => self.select(None),
            // A ghost may fight its owner's own, but a tap on that one more often means to choose it.
            Some(action) if legal.contains(&action) => {
                let attacker = self.selected;
                self.select(Some(room));
                self.attacker = attacker;
            }
            _ if is_own => self.select(Some(room)),
            // The rules refuse this, and say what is wrong with the room.
            _ => return Some(Action::Move { from: room, to: room }),
        }
        cx.sound(Sound::Point);
        None
    }

    fn carry(&mut self, room: Room, spot: Option<Spot>, castle: &Castle) {
        let starts_here = |action: &Action| matches!(*action, Action::Move { from, .. } if from == room);
        if castle.game().legal_actions().iter().any(starts_here) {
            self.select(Some(room));
            self.carried = spot;
            self.refusal = None;
        }
    }

    /// The hint lasts for as long as the player follows it.
    fn select(&mut self, room: Option<Room>) {
        if room != self.selected {
            self.hint = None;
        }
        self.selected = room;
        self.is_selected_by_hint = false;
        self.attacker = None;
    }

    fn forecasts(&self, castle: &Castle) -> Vec<Forecast> {
        self.selected.map_or_else(Vec::new, |from| Forecast::all_from(from, castle.game().view()))
    }

    /// Whether the player can see the cursor.
    fn has_cursor(&self, texts: &Texts) -> bool {
        self.is_pointing || !texts.touch
    }

    /// Marks the cursor, and which of these actions are open from what has been chosen so far.
    pub(super) fn highlight(&self, board: &mut Board, castle: &Castle, open: &[Action], texts: &Texts) {
        let position = castle.position();
        for &action in open {
            if let Action::Move { from, .. } = action
                && !board.draggable.contains(&from.pos())
            {
                board.draggable.push(from.pos());
            }
            let mark = match (action, self.selected) {
                (Action::Place(room), _) => (room.pos(), Sprite::Target),
                (Action::Move { from, .. }, None) => (from.pos(), Sprite::Movable),
                (Action::Move { from, to }, Some(selected)) if from == selected => {
                    let is_chosen_by_tap = self.carried.is_none() && self.hint != Some(action);
                    let mark = match position.ghost_at(to) {
                        None => Sprite::Target,
                        Some(ghost) if ghost.owner == position.mover() && is_chosen_by_tap => Sprite::Movable,
                        Some(_) => Sprite::FightTarget,
                    };
                    (to.pos(), mark)
                }
                _ => continue,
            };
            if !board.highlights.contains(&mark) {
                board.highlights.push(mark);
            }
        }
        for forecast in self.forecasts(castle) {
            forecast.show_on(board);
        }
        if let Some(room) = self.selected {
            board.highlights.push((room.pos(), Sprite::Selected));
        }
        if let Some(Action::Place(room) | Action::Move { to: room, .. }) = self.hint {
            board.highlights.push((room.pos(), Sprite::Selected));
        }
        if self.has_cursor(texts) {
            board.highlights.push((self.cursor.pos(), Sprite::Cursor));
        }
        board.focus = self.cursor.pos().into();
        self.lift_carried(board);
    }

    /// Draws the selected ghost under the pointer that holds it, and over the others.
    fn lift_carried(&self, board: &mut Board) {
        let Some((room, spot)) = self.selected.zip(self.carried) else { return };
        let is_held =
            |piece: &Piece| piece.spot.cell == room.pos() && matches!(piece.sprite, Sprite::Ghost(..));
        if let Some(index) = board.pieces.iter().position(is_held) {
            let ghost = board.pieces.remove(index);
            board.put(spot, ghost.sprite).effect = Effect::Lifted(CARRY_HEIGHT);
        }
    }

    /// The room under the cursor, in words.
    pub(super) fn narration(&self, castle: &Castle, texts: &Texts) -> String {
        let room = self.cursor.to_string();
        let name_of = |colour| words::colour(colour, texts);
        match (castle.position().ghost_at(self.cursor), self.cursor.floor()) {
            (Some(ghost), _) => {
                let name = castle.name(ghost.owner, texts);
                say!(texts, "narrate-ghost", room = room, colour = name_of(ghost.colour), name = name)
            }
            (None, Floor::Carpet(colour)) => {
                say!(texts, "narrate-carpet", room = room, colour = name_of(colour))
            }
            (None, Floor::Portal(colour)) => {
                say!(texts, "narrate-portal", room = room, colour = name_of(colour))
            }
            (None, Floor::Mirror) => say!(texts, "narrate-mirror", room = room),
        }
    }

    /// What has just happened, or why nothing did.
    pub(super) fn news(&self, castle: &Castle, texts: &Texts) -> Text {
        match self.refusal {
            Some(refusal) => Text::new(Ink::Bad, words::refusal(refusal, texts)),
            None if self.selected.is_some() || self.hint.is_some() => Text::default(),
            None => castle.news(texts),
        }
    }

    /// The news, and then the hint or else `request`, with what the selected ghost's fights would bring.
    pub(super) fn prompt(&self, castle: &Castle, request: String, texts: &Texts) -> Text {
        let news = self.news(castle, texts);
        let players = castle.players();
        let forecasts = self.forecasts(castle);
        let pointed_at = forecasts.iter().find(|forecast| forecast.room == self.cursor);
        let mut prompt = match (self.hint, pointed_at) {
            (Some(hint), _) => add_hint(news, hint, texts),
            (None, Some(forecast)) => return forecast.add_in_full(news, players, texts),
            (None, None) => news.sentence(Ink::Accent, request),
        };
        for forecast in forecasts.iter().filter(|forecast| Some(forecast.room) != self.attacker) {
            prompt = forecast.add_in_brief(prompt, players, texts);
        }
        if let Some((from, to)) = self.attacker.zip(self.selected) {
            let label = say!(texts, "do-fight-own", from = from.to_string(), to = to.to_string());
            prompt = prompt.button(Button::new(FIGHT_OWN, label));
        }
        prompt
    }

    /// What the player to act should do.
    pub(super) fn request(&self, castle: &Castle, texts: &Texts) -> String {
        let position = castle.position();
        let legal = castle.game().legal_actions();
        let name = castle.name(position.mover(), texts);
        if let Some(ghost) = position.released() {
            let colour = words::colour(ghost.colour, texts);
            return say!(texts, "ghosts-ask-place-released", name = name, colour = colour);
        }
        let id = if is_placing(&legal) {
            "ghosts-ask-place"
        } else if self.selected.is_some() {
            "ghosts-ask-target"
        } else if legal == [Action::Pass] {
            "ghosts-ask-pass"
        } else {
            "ghosts-ask-ghost"
        };
        say!(texts, id, name = name)
    }

    /// Adds its keys to a finished scene in which a person is to act, or its dialog if that is open.
    pub(super) fn add_commands(&self, scene: &mut Scene, castle: &Castle, frame: &Frame) {
        if self.is_asking_colour {
            ask_colour(scene, castle, frame);
            return;
        }
        // A release that is not open is refused with its reason.
        scene.shortcuts.extend(RELEASES);
        if self.selected.is_some() {
            scene.shortcuts.push(CANCEL);
        }
        if self.attacker.is_some() {
            scene.shortcuts.push(FIGHT_OWN);
        }
    }
}

/// The cell in which a ghost from `from` would come down, if it were let go over this spot.
fn landing(from: Pos, spot: Option<Spot>) -> Pos {
    spot.filter(|spot| spot.distance(from.into()) >= MIN_CARRY).map_or(from, |spot| spot.cell)
}

fn is_placing(legal: &[Action]) -> bool {
    matches!(legal.first(), Some(Action::Place(_)))
}

fn add_hint(text: Text, hint: Action, texts: &Texts) -> Text {
    let text = text.sentence(Ink::Accent, say!(texts, "ghosts-hint", action = words::action(hint, texts)));
    match hint {
        Action::Release(colour) => text.button(commands::release_button(colour, texts)),
        _ => text,
    }
}

fn ask_colour(scene: &mut Scene, castle: &Castle, frame: &Frame) {
    let texts = frame.texts;
    let view = castle.game().view();
    let items = vec![
        Item::Heading(Text::new(Ink::Accent, say!(texts, "ghosts-ask-colour"))),
        Item::Facts { heading: None, facts: panel::ghosts_outside(view, view.position.mover(), &[], texts) },
        Item::Paragraph(Text::new(Ink::Dim, say!(texts, "ghosts-ask-colour-about"))),
    ];
    scene.dialog = Some(Dialog { kind: DialogKind::Prompt, items });

    let releasable = commands::releasable(&castle.game().legal_actions());
    let button = |colour| commands::release_button(colour, texts).enabled_if(releasable.contains(&colour));
    scene.buttons = Colour::ALL.map(button).into();
    scene.buttons.push(frame.button(CANCEL));
    scene.shortcuts.clear();
    scene.steering = None;
    scene.message = Text::default();
}
