//! The terminal form of every sprite. Each reads without its colour.

mod glyph;
mod hall;
mod journey;
mod palette;

use masmorra_core::{Dir, Seat};
use masmorra_scene::{Hue, Ink, Pose, Sense, Sprite, Symbol};
use ratatui::style::{Color, Modifier, Style};

pub(crate) use self::glyph::{Glyph, Role};
pub(crate) use self::palette::{BACKGROUND, BORDER, PANEL};
use self::palette::{BLACK, CREAM, DANGER, GOLD, GREEN, GREY, ORANGE, PURPLE, RED, SAND, SKY, TEAL, WHITE};

const fn symbol_text(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Play => " ►",
        Symbol::Book => "[?]",
        Symbol::Robot => "[¨]",
        Symbol::Globe => "(#)",
        Symbol::Jigsaw => " !?",
        Symbol::Clock => "(└)",
        Symbol::Calendar => "[7]",
        Symbol::Gear => " ☼",
        Symbol::Pencil => " /",
        Symbol::Map => "[x]",
        Symbol::Flask => "/_\\",
        Symbol::Letter => "[v]",
    }
}

pub(crate) fn ink(ink: Ink) -> Style {
    match ink {
        Ink::Plain => Style::new().fg(CREAM),
        Ink::Dim => Style::new().fg(GREY),
        Ink::Strong => bold(WHITE),
        Ink::Accent => bold(GOLD),
        Ink::Good => bold(GREEN),
        Ink::Bad => bold(RED),
        Ink::Chosen => bold(GOLD).bg(BLACK).add_modifier(Modifier::REVERSED),
    }
}

pub(crate) fn glyph(sprite: Sprite) -> Glyph {
    use Role::*;
    let by_dir = |forms: [&'static str; 4], dir: Dir| forms[dir as usize];
    let by_hue = |forms: [&'static str; 3], hue: Hue| forms[hue as usize];
    let on = |index| Style::new().bg(Color::Indexed(index));
    let figure = |pose| match pose {
        Pose::Facing(dir, _) => by_dir(["@^", "@>", "@v", "<@"], dir),
        Pose::Cheering => "@!",
        Pose::Fallen => "@x",
    };
    let (text, style, role) = match sprite {
        Sprite::Logo => ("≡≡  M A S M O R R A  ≡≡", bold(GOLD), Figure),
        Sprite::Hall(column, row) => return hall::glyph(column.into(), row.into()),
        Sprite::Sparkle(_)
        | Sprite::Dust(_)
        | Sprite::Shadow(_)
        | Sprite::Start(_)
        | Sprite::Crest(_)
        | Sprite::Shards(_)
        | Sprite::Rim(_) => ("", Style::new(), Mark),
        Sprite::Impact(_) => ("**", bold(RED), Figure),

        Sprite::Floor(region, _) => return journey::floor(region),
        Sprite::Litter(region, variant) => return journey::litter(region, variant),
        Sprite::Wall(region, joins, _) => return journey::wall(region, joins),
        Sprite::Scenery(region, variant) => return journey::scenery(region, variant),
        Sprite::Glimmer(region, frame) => return journey::glimmer(region, frame),
        Sprite::Critter(region, frame) => return journey::critter(region, frame),
        Sprite::Door(0) => ("╬╬", bold(SKY).bg(Color::Indexed(24)), Figure),
        Sprite::Door(_) => ("[]", bold(GOLD).bg(BLACK).add_modifier(Modifier::REVERSED), Figure),
        Sprite::Triforce(frame) => ("/\\", bold(if frame == 0 { GOLD } else { WHITE }), Figure),
        Sprite::CrestIcon(thirds) => (["△△△", "▲△△", "▲▲△", "▲▲▲"][thirds as usize], bold(GOLD), Figure),
        Sprite::GreatPiece => ("◢◣", bold(GOLD), Figure),
        Sprite::Symbol(symbol) => (symbol_text(symbol), bold(SKY), Figure),
        Sprite::Boot => ("", Style::new(), Figure),
        Sprite::Hero(pose) => (figure(pose), bold(TEAL), Figure),
        Sprite::Octorok(dir, _) => (by_dir(["X^", "X>", "Xv", "<X"], dir), bold(RED).bg(DANGER), Figure),
        Sprite::PuffedOctorok(dir) => (
            by_dir(["O^", "O>", "Ov", "<O"], dir),
            bold(RED).bg(BLACK).add_modifier(Modifier::REVERSED),
            Figure,
        ),
        Sprite::Rock(_) => ("()", bold(WHITE).bg(DANGER), Figure),
        Sprite::Warning => ("::", bold(ORANGE).bg(DANGER), Figure),
        Sprite::Medal(medal) => {
            let (text, colour) = [("*", SAND), ("**", CREAM), ("***", GOLD)][medal as usize];
            (text, bold(colour), Figure)
        }
        Sprite::MedalSlot => ("-", Style::new().fg(GREY), Figure),
        Sprite::Brush => ("", Style::new(), Reverse),
        // One character, so that half of what is wrong still shows.
        Sprite::Problem => ("!", bold(WHITE).bg(Color::Indexed(160)), Figure),
        Sprite::Footprint => ("··", bold(TEAL), Trace),
        Sprite::Destination => ("><", bold(TEAL), Trace),
        Sprite::Pointer(dir) => (by_dir(["↑", "→", "↓", "←"], dir), bold(WHITE).bg(BLACK), Figure),
        Sprite::PieceBadge => ("/\\", bold(GOLD).bg(BLACK), Figure),
        Sprite::ClosedDoorBadge => return glyph(Sprite::Door(0)),
        Sprite::OpenDoorBadge => return glyph(Sprite::Door(3)),
        Sprite::Island(column, row) => return journey::island(column.into(), row.into()),
        Sprite::Waypoint => ("()", bold(WHITE).bg(BLACK), Figure),
        Sprite::Road => ("··", Style::new().fg(CREAM), Figure),
        Sprite::TravelledRoad => ("••", bold(GOLD), Figure),
        Sprite::Summit(column, row) => return journey::summit(column.into(), row.into()),

        Sprite::Carpet(hue) => (by_hue(["△", "○", "□"], hue), carpet(hue).fg(bright(hue)), Ground),
        Sprite::Mirror => ("///", on(239).fg(CREAM), Ground),
        Sprite::Portal(hue, dir) | Sprite::TurningPortal(hue, dir) => {
            let forms = [
                ["(▲)↑", "(▲)→", "(▲)↓", "←(▲)"],
                ["(●)↑", "(●)→", "(●)↓", "←(●)"],
                ["(■)↑", "(■)→", "(■)↓", "←(■)"],
            ];
            (by_dir(forms[hue as usize], dir), bold(bright(hue)), Figure)
        }
        // White against black. It is reversed, so that it stays light where there is no colour.
        Sprite::Ghost(Seat::A, hue) | Sprite::MoodyGhost(Seat::A, hue, _) => (
            by_hue(["A▲", "A●", "A■"], hue),
            bold(WHITE).bg(deep(hue)).add_modifier(Modifier::REVERSED),
            Figure,
        ),
        Sprite::Ghost(Seat::B, hue) | Sprite::MoodyGhost(Seat::B, hue, _) => {
            (by_hue(["B▲", "B●", "B■"], hue), bold(bright(hue)).bg(BLACK), Figure)
        }
        Sprite::Emblem(hue) => (by_hue([" ▲", " ●", " ■"], hue), bold(bright(hue)), Figure),
        Sprite::EmblemSlot(hue) => (by_hue([" △", " ○", " □"], hue), Style::new().fg(GREY), Figure),

        Sprite::Cave(_) => ("", on(58), Ground),
        Sprite::UnlitCave(_) => ("", on(235), Ground),
        Sprite::Fog(_) => ("░", on(233).fg(Color::Indexed(238)), Fill),
        Sprite::Entrance => ("╫", on(58).fg(WHITE), Ground),
        Sprite::Pit | Sprite::PitIcon => ("()", bold(CREAM).bg(BLACK), Figure),
        Sprite::Wumpus => ("W", bold(PURPLE), Figure),
        Sprite::Carcass => ("w†", Style::new().fg(PURPLE), Figure),
        Sprite::Gold => ("$", bold(GOLD), Figure),
        Sprite::Arrow(dir) => (by_dir(["↑", "→", "↓", "←"], dir), bold(WHITE), Figure),
        Sprite::Explorer(pose) => (figure(pose), bold(WHITE), Figure),
        Sprite::Helmet => (figure(Pose::Fallen), bold(WHITE), Figure),
        Sprite::SenseMark(sense) | Sprite::SenseIcon(sense) => match sense {
            Sense::Breeze => ("≈", bold(SKY), Mark),
            Sense::Stench => ("§", bold(GREEN), Mark),
            Sense::Glitter => ("*", bold(GOLD), Mark),
        },
        Sprite::Scream => ("!!", bold(RED), Figure),
        Sprite::PitFlag | Sprite::PitPennant => ("P?", bold(SKY), Mark),
        Sprite::WumpusFlag | Sprite::WumpusPennant => ("W?", bold(PURPLE), Mark),
        Sprite::Safe => ("√", bold(WHITE).bg(Color::Indexed(23)), Ground),
        Sprite::Danger(level) => {
            let (text, colour) = [("·", 132), ("░", 167), ("▒", 202), ("▓", 208), ("█", 215)][level as usize];
            (text, on(233).fg(Color::Indexed(colour)), Fill)
        }
        Sprite::PossibleWumpus => ("w", bold(PURPLE).bg(BLACK), Corner),
        Sprite::PossibleGold => ("$", bold(GOLD).bg(BLACK), Mark),
        Sprite::Clue => ("{}", bold(TEAL), Frame(1)),

        Sprite::Cursor => ("[]", bold(WHITE), Frame(0)),
        Sprite::Selected => ("><", bold(GOLD), Frame(1)),
        Sprite::Target => ("+", bold(GREEN), Figure),
        Sprite::FightTarget => ("!!", bold(ORANGE), Frame(1)),
        Sprite::LastAction => ("{}", bold(TEAL), Frame(1)),
        Sprite::Vacated => ("··", bold(TEAL), Frame(1)),
        Sprite::Movable => ("*", Style::new().fg(GREEN), Corner),
    };
    Glyph { text, style, role }
}

/// The style of what is out of the light: grey, and faint where there is no colour.
pub(crate) fn shaded() -> Style {
    Style::new().fg(BORDER).add_modifier(Modifier::DIM)
}

fn bold(colour: Color) -> Style {
    Style::new().fg(colour).add_modifier(Modifier::BOLD)
}

fn bright(hue: Hue) -> Color {
    [RED, Color::Indexed(75), GOLD][hue as usize]
}

/// For text on white.
fn deep(hue: Hue) -> Color {
    Color::Indexed([160, 26, 136][hue as usize])
}

fn carpet(hue: Hue) -> Style {
    Style::new().bg(Color::Indexed([52, 17, 58][hue as usize]))
}
