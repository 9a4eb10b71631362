//! The end of the campaign: on top of the temple the triforce comes together, and the sun rises.

use std::time::Duration;

use masmorra_core::{Dir, Pos, Size};
use masmorra_scene::Shortcut::Enter;
use masmorra_scene::{
    Board, BoardKind, Command, Effect, Ink, Input, Item, Light, Medal, Pose, Region, Scene, Sound, Spot,
    Sprite, Text,
};
use masmorra_solong::campaign;

use super::dungeon::scatter_sparkles;
use super::progress::Progress;
use crate::shell::help::KeysPage;
use crate::shell::motion::{arc, ease_out, jolt, millis, part, progress, stride, wake_until};
use crate::shell::{Context, Frame, Screen, Texts};

const FINISH: Command = Command::new("finish", &[Enter]);

/// The key that leads here also leads away, and a second press so soon is a slip.
const SLIP: Duration = millis(800);

const SIZE: Size = Size::new(15, 11);
const LENGTH: Duration = millis(7000);
/// The parts of the whole at which the hero is on the steps, the pieces meet, and the day has come.
const CLIMBED: f32 = 0.2;
const JOINED: f32 = 0.5;
const RISEN: f32 = 0.8;

const TOP_STEP: Pos = Pos::new(7, 7);
const TRIFORCE: Pos = Pos::new(7, 3);
/// Each piece's cell, and its offset from there, which closes the gaps that a terminal leaves.
const PIECES: [Spot; 3] = [
    Spot { cell: Pos::new(6, 3), offset: [0.3125, 0.5] },
    Spot { cell: Pos::new(8, 3), offset: [-0.3125, 0.5] },
    Spot { cell: Pos::new(7, 2), offset: [0.0, 0.1875] },
];
const OCTOROKS: [(Pos, Dir); 4] = [
    (Pos::new(3, 9), Dir::Right),
    (Pos::new(5, 10), Dir::Right),
    (Pos::new(9, 10), Dir::Left),
    (Pos::new(11, 9), Dir::Left),
];
const GULLS: [(Pos, u8); 3] = [(Pos::new(3, 3), 1), (Pos::new(4, 2), 2), (Pos::new(11, 2), 1)];

pub(super) struct Epilogue {
    progress: Progress,
    began_at: Duration,
    has_fanfare_sounded: bool,
}

impl Epilogue {
    pub(super) fn screen(cx: &mut Context) -> Box<dyn Screen> {
        let progress = Progress::load(&mut cx.store);
        Box::new(Self { progress, began_at: cx.now, has_fanfare_sounded: false })
    }

    fn joined_at(&self) -> Duration {
        self.began_at + LENGTH.mul_f32(JOINED)
    }

    /// What is left to do, or that nothing is.
    fn challenge(&self, texts: &Texts) -> String {
        let levels = campaign().len();
        let unwon = levels - self.progress.levels_won();
        let short_of_gold = levels - self.progress.count(Medal::Gold);
        if unwon > 0 {
            say!(texts, "epilogue-unwon", count = unwon)
        } else if short_of_gold > 0 {
            say!(texts, "epilogue-short-of-gold", count = short_of_gold)
        } else {
            say!(texts, "epilogue-all-gold")
        }
    }
}

impl Screen for Epilogue {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Command(FINISH) && cx.now >= self.began_at + SLIP {
            cx.leave();
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if !self.has_fanfare_sounded && cx.now >= self.joined_at() {
            self.has_fanfare_sounded = true;
            cx.sound(Sound::Win);
        }
    }

    fn wake(&self, _now: Duration) -> Option<Duration> {
        (!self.has_fanfare_sounded).then(|| self.joined_at())
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        wake_until(self.began_at + LENGTH, now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let done = progress(frame.now.saturating_sub(self.began_at), LENGTH);
        let caption = if done < JOINED { "epilogue-night" } else { "epilogue-dawn" };
        let mut buttons = frame.buttons([FINISH]);
        buttons.extend(frame.help_and_leave());
        Scene {
            title: say!(texts, "epilogue-title"),
            status: self.progress.tally(texts),
            board: Some(board(done)),
            panel: vec![
                Item::Heading(Text::new(Ink::Good, say!(texts, "epilogue-heading"))),
                Item::Paragraph(Text::new(Ink::Plain, say!(texts, "epilogue-story"))),
                Item::Paragraph(Text::new(Ink::Accent, self.challenge(texts))),
            ],
            message: Text::new(Ink::Strong, say!(texts, caption)),
            buttons,
            ..Scene::default()
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        vec![KeysPage::new(texts).commands(&[FINISH], "keys-finish").items()]
    }
}

fn board(done: f32) -> Board {
    let mut board = Board::new(SIZE, BoardKind::Field, TOP_STEP.into());
    board.tiles.extend(SIZE.cells().map(|pos| (pos, Sprite::Summit(pos.x as u8, pos.y as u8))));
    if done < RISEN {
        board.ambient = Light::Dark;
        board.light(TRIFORCE, 22.0 * part(done, JOINED, RISEN), Light::Plain);
    }
    put_onlookers(&mut board, done);
    put_hero(&mut board, done);
    if done >= CLIMBED {
        put_triforce(&mut board, done);
    }
    board
}

fn put_hero(board: &mut Board, done: f32) {
    const STRIDES: f32 = 6.0;
    let climbed = part(done, 0.0, CLIMBED);
    let spot = Spot::from(TOP_STEP).shifted(0.0, 0.25 + 2.75 * (1.0 - climbed));
    let strides = STRIDES * climbed;
    let pose = if done < CLIMBED {
        Pose::Facing(Dir::Up, stride(strides as u64, strides.fract()))
    } else if done < JOINED {
        Pose::Facing(Dir::Up, 0)
    } else {
        Pose::Cheering
    };
    board.light(spot, 2.0, Light::Plain);
    board.put(spot, Sprite::Hero(pose));
}

/// The pieces leave the hero one after another, swing wide, and meet.
fn put_triforce(board: &mut Board, done: f32) {
    let flash = part(done, JOINED, JOINED + 0.03);
    for (order, place) in (0u8..).zip(PIECES) {
        let flown = part(done, CLIMBED + 0.05 * f32::from(order), JOINED);
        let outwards = (place.cell.x - TRIFORCE.x) as f32;
        let across = outwards * 3.0 * arc(flown);
        let down = (TOP_STEP.y - place.cell.y) as f32 * (1.0 - ease_out(flown)) - arc(flown);
        let spot = place.shifted(across, down);
        let is_flashing = flash > 0.0 && flash < 1.0;
        let effect = if is_flashing { Effect::Flashing } else { Effect::Shrunk(1.0 - part(flown, 0.0, 0.4)) };
        board.put(spot, Sprite::GreatPiece).effect = effect;
        if done < JOINED {
            board.light(spot, 1.8 * part(flown, 0.0, 0.4), Light::Warm);
        }
    }
    if done < JOINED {
        return;
    }
    board.shake = jolt(part(done, JOINED, JOINED + 0.06));
    board.light(TRIFORCE, 3.3, Light::Bright);
    if done < 1.0 {
        let rings = 3.0 * part(done, JOINED, 1.0);
        scatter_sparkles(board, TRIFORCE, 4.0, rings.fract());
    }
}

/// With the day come the gulls, and the Octoroks hop for joy.
fn put_onlookers(board: &mut Board, done: f32) {
    let unseen = 1.0 - part(done, RISEN - 0.15, RISEN);
    for (pos, frame) in GULLS {
        board.put(pos, Sprite::Critter(Region::Shore, frame)).effect = Effect::Faded(unseen);
    }
    let hop = 0.35 * arc((3.0 * part(done, RISEN, 1.0)).fract());
    let effect = if done < RISEN - 0.12 { Effect::Shaded } else { Effect::Lifted(hop) };
    for (pos, facing) in OCTOROKS {
        board.put(Spot::from(pos).shifted(0.0, -0.15), Sprite::Octorok(facing, 0)).effect = effect;
    }
}
