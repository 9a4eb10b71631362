//! How a game of 18 Ghosts looks.

use std::time::Duration;

use masmorra_core::{Game, Seat, Session, Status};
use masmorra_ghosts::{CASTLE_SIZE, Event, Floor, Ghosts, Position, Room, Variant};

use super::{Name, Table, hue, panel, sprite, words};
use crate::motion::{frame, glide, millis, progress, wake_until};
use crate::screen::Frame;
use crate::stage::{Stage, help_page};
use crate::texts::Texts;
use crate::{Board, BoardKind, Hue, Ink, Line, Scene, Spot, Sprite};

/// The keys under which a record notes the names.
const NAME_NOTES: [&str; 2] = ["a", "b"];

pub(crate) struct Castle {
    session: Session<Ghosts>,
    /// The last action's events, which are shown one after another from `acted_at`.
    events: Vec<Event>,
    acted_at: Duration,
}

impl Castle {
    pub(crate) fn new(session: Session<Ghosts>) -> Self {
        Self { session, events: Vec::new(), acted_at: Duration::ZERO }
    }

    pub(super) fn seat(&mut self, table: &Table) {
        let name = |seat: usize| match table.computers[seat] {
            // It goes into the record, which scripts read, so it is not translated.
            Some(level) => Name::clipped(&format!("Computer {level}")),
            None => table.names[seat].clone(),
        };
        let names = [name(0), name(1)];
        for (key, name) in NAME_NOTES.into_iter().zip(names).filter(|(_, name)| !name.as_str().is_empty()) {
            self.session.set_note(key, name.as_str());
        }
    }

    fn names(&self) -> [Name; 2] {
        NAME_NOTES.map(|key| Name::clipped(self.session.record().note(key).unwrap_or_default()))
    }

    pub(super) fn shown_names(&self, texts: &Texts) -> [String; 2] {
        let names = self.names();
        Seat::BOTH.map(|seat| names[seat as usize].shown(seat, texts))
    }

    pub(super) fn position(&self) -> Position {
        self.session.game().view().position
    }

    /// What the last action did, in words.
    pub(super) fn account(&self, texts: &Texts) -> Line {
        words::account(&self.events, &self.shown_names(texts), texts)
    }

    pub(crate) fn board(&self, now: Duration) -> Board {
        let position = self.position();
        let mut board = Board::new(CASTLE_SIZE, BoardKind::Rooms { upwards: false }, Spot::default());
        let pending = self.pending(now);
        for room in Room::all() {
            let floor = match room.floor() {
                Floor::Carpet(colour) => Sprite::Carpet(hue(colour)),
                Floor::Mirror => Sprite::Mirror,
                Floor::Portal(colour) => {
                    let will_turn = pending.iter().any(
                        |(event, _)| matches!(event, Event::PortalTurned { portal, .. } if *portal == colour),
                    );
                    Sprite::Portal(hue(colour), position.facing(colour).turned(if will_turn { 3 } else { 0 }))
                }
            };
            board.tiles.push((room.pos(), floor));
            let animated =
                pending.iter().any(|&(event, _)| matches!(event, Event::Moved { to, .. } if to == room));
            if let Some(ghost) = position.ghost_at(room).filter(|_| !animated) {
                board.put(room.pos(), sprite(ghost));
            }
        }
        put_animations(&mut board, &pending, &position);
        for event in &self.events {
            match *event {
                Event::Placed { room, .. } => board.highlights.push((room.pos(), Sprite::LastAction)),
                Event::Moved { from, to, .. } => {
                    board.highlights.extend([from, to].map(|room| (room.pos(), Sprite::LastAction)))
                }
                _ => {}
            }
        }
        board
    }

    /// The events that are not yet fully shown, each with its age: zero for those still to come.
    fn pending(&self, now: Duration) -> Vec<(Event, Duration)> {
        let mut end = self.acted_at;
        let timed = self.events.iter().filter_map(|&event| {
            let start = end;
            end += length(event);
            (now < end).then(|| (event, now.saturating_sub(start)))
        });
        timed.collect()
    }
}

/// How long an event takes to show.
fn length(event: Event) -> Duration {
    millis(match event {
        Event::Placed { .. } | Event::PortalTurned { .. } => 120,
        Event::Moved { .. } => 160,
        Event::Fought { .. } => 270,
        Event::Escaped { .. } => 450,
        Event::Released(_) | Event::Passed(_) => 0,
    })
}

/// Draws the first pending event in motion, and keeps in place the ghosts that later ones will remove.
fn put_animations(board: &mut Board, pending: &[(Event, Duration)], position: &Position) {
    let arriving = pending.iter().find_map(|&(event, _)| match event {
        Event::Moved { ghost, to, .. } => Some((ghost, to)),
        _ => None,
    });
    for &(event, age) in pending.iter().rev() {
        let done = progress(age, length(event));
        match event {
            Event::Moved { ghost, from, to } => board.put(glide(from.pos(), to.pos(), done), sprite(ghost)),
            Event::Fought { room, winner, loser } => match arriving {
                Some((attacker, _)) => {
                    board.put(room.pos(), sprite(if attacker == winner { loser } else { winner }))
                }
                None => board.put(room.pos(), Sprite::Impact(frame(age, length(event), 3).unwrap_or(2))),
            },
            Event::Escaped { room, .. } if arriving.is_some_and(|(_, to)| to == room) => {}
            Event::Escaped { ghost, room } if age.is_zero() => board.put(room.pos(), sprite(ghost)),
            Event::Escaped { ghost, room } => {
                let portal = room.pos().step(position.facing(ghost.colour).opposite());
                let vanishing = frame(age, length(event), 6).and_then(|frame| frame.checked_sub(3));
                board.put(
                    glide(room.pos(), portal, (2.0 * done).min(1.0)),
                    vanishing.map_or(sprite(ghost), Sprite::Sparkle),
                );
            }
            Event::Placed { room, .. } => {
                for piece in board.pieces.iter_mut().filter(|piece| piece.spot.cell == room.pos()) {
                    piece.spot.offset[1] = -0.25 * (1.0 - done);
                }
            }
            Event::PortalTurned { .. } | Event::Released(_) | Event::Passed(_) => {}
        }
    }
}

impl Stage for Castle {
    type Game = Ghosts;

    const PACE: Duration = millis(800);

    fn session(&self) -> &Session<Ghosts> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Ghosts> {
        &mut self.session
    }

    fn animate(&mut self, events: Vec<Event>, now: Duration) {
        (self.events, self.acted_at) = (events, now);
    }

    fn settle(&mut self) {
        self.events.clear();
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        wake_until(self.acted_at + self.events.iter().copied().map(length).sum(), now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, game, names) = (frame.texts, self.session.game(), self.shown_names(frame.texts));
        let (status, message) = match game.status() {
            Status::ToAct(seat) => {
                let turn = say!(texts, "ghosts-to-act", name = names[seat as usize].as_str());
                (Line::with_icon(Sprite::Ghost(seat, Hue::Blue), Ink::Strong, turn), self.account(texts))
            }
            Status::Over(outcome) => {
                let (headline, reason) = words::result(outcome, game.view().variant, &names, texts);
                (
                    Line::new(Ink::Good, &headline),
                    self.account(texts).sentence(Ink::Good, format!("{headline} {reason}")),
                )
            }
        };
        Scene {
            title: say!(texts, if game.view().variant == Variant::Quick { "ghosts-quick" } else { "ghosts" }),
            status,
            board: Some(self.board(frame.now)),
            panel: panel::lines(game, &names, texts),
            message: message.centre(),
            ..Scene::default()
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        let quick = self.session.game().view().variant == Variant::Quick;
        let aim = [
            (Sprite::Emblem(Hue::Yellow), if quick { "ghosts-help-goal-quick" } else { "ghosts-help-goal" }),
            (Sprite::Ghost(Seat::A, Hue::Red), "ghosts-help-opening"),
            (Sprite::Ghost(Seat::B, Hue::Blue), "ghosts-help-turn"),
            (Sprite::Emblem(Hue::Red), "ghosts-help-escape"),
        ];
        let actions = [
            (Sprite::Mirror, "ghosts-help-move"),
            (Sprite::Impact(1), "ghosts-help-fight"),
            (Sprite::Ghost(Seat::A, Hue::Yellow), "ghosts-help-release"),
            (Sprite::EmblemSlot(Hue::Blue), "ghosts-help-draws"),
        ];
        let mut first = help_page(texts, "ghosts-help-title-1", &aim);
        first.extend([Line::default(), Line::new(Ink::Dim, say!(texts, "ghosts-credit")).centre()]);
        let mut second = help_page(texts, "ghosts-help-title-2", &actions);
        second.extend([Line::default(), panel::colour_cycle(texts)]);
        vec![first, second]
    }
}
