//! Where each sprite is on the sheets.

use masmorra_core::{Grid, Pos, Size};
use masmorra_layout::Rect;
use masmorra_scene::{Joins, Pose, Region, Sprite};

use crate::surface::Surface;
use crate::xpm;

/// The side of a figure, and of a cell of a field.
pub(crate) const TILE: i32 = 16;
/// The side of a cell of a board of rooms.
pub(crate) const ROOM: i32 = 24;

pub(crate) struct Sprites {
    castle: Sheet,
    crest: Sheet,
    explorer: Sheet,
    finds: Sheet,
    ghosts: Sheet,
    hall: Sheet,
    hero: Sheet,
    island: Sheet,
    logo: Sheet,
    marks: Sheet,
    mine: Sheet,
    unlit_mine: Sheet,
    octorok: Sheet,
    odds: Sheet,
    props: Sheet,
    quest: Sheet,
    /// The ground and the small life of each region. All four have the same layout.
    regions: [Sheet; 4],
    scenery: Sheet,
    signs: Sheet,
    /// The ghosts as large as a room allows. Those on `ghosts` are their icons.
    spirits: Sheet,
    summit: Sheet,
    symbols: Sheet,
}

struct Sheet {
    pixels: Grid<u32>,
    tile: Size,
}

macro_rules! sheet {
    ($name:literal, $side:expr) => {
        Sheet {
            pixels: xpm::read(include_str!(concat!("../assets/", $name, ".xpm")))
                .expect(concat!($name, ".xpm is valid")),
            tile: Size::new($side, $side),
        }
    };
}

impl Sprites {
    pub(crate) fn load() -> Self {
        let logo = sheet!("logo", 0);
        let mine = sheet!("mine", ROOM);
        let unlit =
            mine.pixels.cells().iter().map(|&pixel| pixel & 0xff00_0000 | ((pixel >> 3 & 0x001f_1f1f) * 5));
        Self {
            castle: sheet!("castle", ROOM),
            crest: sheet!("crest", ROOM),
            explorer: sheet!("explorer", TILE),
            finds: sheet!("finds", TILE),
            ghosts: sheet!("ghosts", TILE),
            hall: sheet!("hall", TILE),
            hero: sheet!("hero", TILE),
            island: sheet!("island", TILE),
            logo: Sheet { tile: logo.pixels.size(), ..logo },
            marks: sheet!("marks", ROOM),
            unlit_mine: Sheet {
                pixels: Grid::from_cells(mine.pixels.size(), unlit.collect()),
                tile: mine.tile,
            },
            mine,
            octorok: sheet!("octorok", TILE),
            odds: sheet!("odds", ROOM),
            props: sheet!("props", TILE),
            quest: sheet!("quest", TILE),
            regions: [
                sheet!("wood", TILE),
                sheet!("shore", TILE),
                sheet!("cavern", TILE),
                sheet!("temple", TILE),
            ],
            scenery: sheet!("scenery", ROOM),
            signs: sheet!("signs", TILE),
            spirits: sheet!("spirits", ROOM),
            summit: sheet!("summit", TILE),
            symbols: sheet!("symbols", TILE),
        }
    }

    /// Draws the sprite in the middle of `area`.
    pub(crate) fn draw(&self, sprite: Sprite, surface: &mut Surface, area: Rect, scale: i32) {
        let (sheet, source) = self.locate(sprite);
        match sprite {
            Sprite::Wall(_, joins, _) if joins.is_enclosed() => {
                blit_centred(sheet, source.shifted(4 * TILE, 0), surface, area, scale)
            }
            Sprite::Wall(_, joins, _) | Sprite::Rim(joins) => {
                blit_joined(sheet, source, joins, surface, area, scale)
            }
            _ => blit_centred(sheet, source, surface, area, scale),
        }
    }

    /// Draws the sprite in a line of text; of a room, only the middle, and of a frame its corners.
    pub(crate) fn draw_icon(&self, sprite: Sprite, surface: &mut Surface, area: Rect, scale: i32) {
        let (sheet, source) = match sprite {
            Sprite::Ghost(seat, hue) | Sprite::MoodyGhost(seat, hue, _) => {
                self.ghosts.at(hue as u8, seat as u8)
            }
            _ => self.locate(sprite),
        };
        if matches!(sprite, Sprite::Cursor | Sprite::Selected) {
            blit_corners(sheet, source, surface, area, scale);
            return;
        }
        let source =
            if source.width == ROOM { source.centred(Size::new(TILE - 2, TILE - 2)) } else { source };
        blit_centred(sheet, source, surface, area, scale);
    }

    pub(crate) fn locate(&self, sprite: Sprite) -> (&Grid<u32>, Rect) {
        let figure = |sheet, pose| match pose {
            Pose::Facing(dir, frame) => (sheet, frame, dir as u8),
            Pose::Cheering => (sheet, 0, 4),
            Pose::Fallen => (sheet, 1, 4),
        };
        let ground = |region: Region| &self.regions[region as usize];
        let (sheet, column, row): (&Sheet, u8, u8) = match sprite {
            Sprite::Logo => (&self.logo, 0, 0),
            Sprite::Symbol(symbol) => (&self.symbols, symbol as u8, 0),
            Sprite::Hall(column, row) => (&self.hall, column, row),
            Sprite::Sparkle(frame) => (&self.quest, frame, 3),
            Sprite::Impact(frame) => (&self.quest, 3 + frame, 3),
            Sprite::Dust(frame) => (&self.props, frame, 2),

            Sprite::Floor(region, variant) => (ground(region), variant, 0),
            Sprite::Litter(region, variant) => (ground(region), 2 + variant, 0),
            Sprite::Shadow(region) => (ground(region), 5, 1),
            Sprite::Start(region) => (ground(region), 6, 1),
            Sprite::Wall(region, _, variant) => (ground(region), 0, 1 + variant),
            Sprite::Scenery(region, variant) => (&self.scenery, variant, region as u8),
            Sprite::Glimmer(region, frame) => (ground(region), 5 + frame, 3),
            Sprite::Critter(region, frame) => (ground(region), 5 + frame, 2),
            Sprite::Door(frame) => (&self.quest, frame, 0),
            Sprite::Triforce(frame) => (&self.quest, frame, 1),
            Sprite::Crest(thirds) => (&self.crest, thirds, 0),
            Sprite::CrestIcon(thirds) => (&self.signs, thirds, 0),
            Sprite::GreatPiece => (&self.crest, 4, 0),
            Sprite::Boot => (&self.quest, 4, 1),
            Sprite::Hero(pose) => figure(&self.hero, pose),
            Sprite::Octorok(dir, frame) => (&self.octorok, frame, dir as u8),
            Sprite::PuffedOctorok(dir) => (&self.octorok, 2, dir as u8),
            Sprite::Rock(frame) => (&self.quest, frame, 2),
            Sprite::Shards(frame) => (&self.quest, 2 + frame, 2),
            Sprite::Warning => (&self.quest, 4, 2),
            Sprite::Medal(medal) => (&self.props, medal as u8, 0),
            Sprite::MedalSlot => (&self.props, 3, 0),
            Sprite::Brush => (&self.props, 0, 1),
            Sprite::Problem => (&self.props, 1, 1),
            Sprite::Footprint => (&self.props, 2, 1),
            Sprite::Destination => (&self.signs, 3, 2),
            Sprite::Pointer(dir) => (&self.signs, dir as u8, 1),
            Sprite::PieceBadge => (&self.signs, 0, 2),
            Sprite::ClosedDoorBadge => (&self.signs, 1, 2),
            Sprite::OpenDoorBadge => (&self.signs, 2, 2),
            Sprite::Island(column, row) => (&self.island, column, row),
            Sprite::Waypoint => (&self.signs, 0, 3),
            Sprite::Road => (&self.signs, 1, 3),
            Sprite::TravelledRoad => (&self.signs, 2, 3),
            Sprite::Summit(column, row) => (&self.summit, column, row),

            Sprite::Carpet(hue) => (&self.castle, hue as u8, 0),
            Sprite::Mirror => (&self.castle, 3, 0),
            Sprite::Portal(hue, dir) => (&self.castle, dir as u8, 1 + hue as u8),
            Sprite::TurningPortal(hue, dir) => (&self.castle, dir as u8, 4 + hue as u8),
            Sprite::Ghost(seat, hue) => (&self.spirits, 0, 3 * seat as u8 + hue as u8),
            Sprite::MoodyGhost(seat, hue, mood) => {
                (&self.spirits, 1 + mood as u8, 3 * seat as u8 + hue as u8)
            }
            Sprite::Emblem(hue) => (&self.ghosts, hue as u8, 2),
            Sprite::EmblemSlot(hue) => (&self.ghosts, hue as u8, 3),

            Sprite::Cave(variant) => (&self.mine, variant, 0),
            Sprite::UnlitCave(variant) => (&self.unlit_mine, variant, 0),
            Sprite::Entrance => (&self.mine, 3, 0),
            Sprite::Fog(variant) => (&self.mine, variant, 4),
            Sprite::Rim(_) => (&self.mine, 0, 3),
            Sprite::Pit => (&self.mine, 0, 1),
            Sprite::SenseMark(sense) => (&self.mine, sense as u8, 2),
            Sprite::Wumpus => (&self.finds, 0, 0),
            Sprite::Carcass => (&self.finds, 1, 0),
            Sprite::Gold => (&self.finds, 2, 0),
            Sprite::PitIcon => (&self.finds, 3, 0),
            Sprite::Arrow(dir) => (&self.finds, dir as u8, 1),
            Sprite::SenseIcon(sense) => (&self.finds, sense as u8, 2),
            Sprite::Scream => (&self.finds, 3, 2),
            Sprite::Explorer(pose) => figure(&self.explorer, pose),
            Sprite::Helmet => (&self.props, 4, 0),
            Sprite::PitFlag => (&self.props, 3, 1),
            Sprite::WumpusFlag => (&self.props, 4, 1),
            Sprite::PitPennant => (&self.marks, 1, 1),
            Sprite::WumpusPennant => (&self.marks, 2, 1),
            Sprite::Danger(level) => (&self.odds, level, 0),
            Sprite::Safe => (&self.odds, 0, 1),
            Sprite::PossibleWumpus => (&self.odds, 1, 1),
            Sprite::PossibleGold => (&self.odds, 2, 1),
            Sprite::Clue => (&self.odds, 3, 1),

            Sprite::Cursor => (&self.marks, 0, 0),
            Sprite::Selected => (&self.marks, 1, 0),
            Sprite::Target => (&self.marks, 2, 0),
            Sprite::FightTarget => (&self.marks, 3, 0),
            Sprite::LastAction => (&self.marks, 4, 0),
            Sprite::Vacated => (&self.marks, 0, 1),
            Sprite::Movable => (&self.marks, 5, 0),
        };
        sheet.at(column, row)
    }
}

impl Sheet {
    fn at(&self, column: u8, row: u8) -> (&Grid<u32>, Rect) {
        let Size { width, height } = self.tile;
        (&self.pixels, Rect::new(i32::from(column) * width, i32::from(row) * height, width, height))
    }
}

/// Each quarter comes from one of five tiles in a row from `first`, by which of its three neighbours it
/// joins. Where the row has no fifth, a quarter that joins all three is left clear.
fn blit_joined(sheet: &Grid<u32>, first: Rect, joins: Joins, surface: &mut Surface, area: Rect, scale: i32) {
    let half = first.width / 2;
    for Pos { x, y } in Size::new(2, 2).cells() {
        let (across, down) = (2 * x - 1, 2 * y - 1);
        let column = match (joins.has(across, 0), joins.has(0, down)) {
            (false, false) => 0,
            (true, false) => 1,
            (false, true) => 2,
            (true, true) => 3 + i32::from(joins.has(across, down)),
        };
        let source = Rect::new(first.x + column * first.width + x * half, first.y + y * half, half, half);
        if source.x < sheet.size().width {
            surface.blit(
                sheet,
                source,
                Pos::new(area.x + x * half * scale, area.y + y * half * scale),
                scale,
            );
        }
    }
}

/// Draws the four corners of `source` side by side, in the middle of `area`.
fn blit_corners(sheet: &Grid<u32>, source: Rect, surface: &mut Surface, area: Rect, scale: i32) {
    const SIDE: i32 = TILE / 2 - 2;
    let side = SIDE * scale;
    let target = area.centred(Size::new(2 * side, 2 * side));
    for (across, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let x = source.x + across * (source.width - SIDE);
        let y = source.y + down * (source.height - SIDE);
        let quarter = Rect::new(target.x + across * side, target.y + down * side, side, side);
        blit_centred(sheet, Rect::new(x, y, SIDE, SIDE), surface, quarter, scale);
    }
}

fn blit_centred(sheet: &Grid<u32>, source: Rect, surface: &mut Surface, area: Rect, scale: i32) {
    let place = area.centred(Size::new(source.width * scale, source.height * scale));
    surface.blit(sheet, source, Pos::new(place.x, place.y), scale);
}
