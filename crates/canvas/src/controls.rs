//! A page's text, buttons, lists, fields and boxes, in the games' pixel style.

use masmorra_core::Pos;
use masmorra_layout::{ButtonFace, Highlight, Rect, Run, Shape};
use masmorra_scene::{DialogKind, Ink, Input};

use crate::painter::Painter;
use crate::palette::{BACKGROUND, BORDER, GOLD, PANEL};
use crate::{chart, font};

const SHADOW: u32 = 0xff0a_0812;
const DARK_GOLD: u32 = 0xffb0_7a2a;
const DARK_RED: u32 = 0xff96_3540;

const BUTTON: Bevel = Bevel { light: 0xff63_5590, face: BORDER, shade: SHADOW };
const LIT_BUTTON: Bevel = Bevel { light: 0xff94_82cc, face: 0xff6a_5aa0, shade: SHADOW };
const PRESSED_BUTTON: Bevel = Bevel { light: SHADOW, face: 0xff55_4880, shade: 0xff55_4880 };
const DISABLED_BUTTON: Bevel = Bevel::flat(0xff2a_2440);
const KEY_CAP: Bevel = Bevel { light: 0xffec_e6f6, face: 0xffc4_bbda, shade: 0xff6f_6490 };
const LIT_KEY_CAP: Bevel = Bevel { light: 0xffff_f0b0, face: GOLD, shade: DARK_GOLD };
const PRESSED_KEY_CAP: Bevel = Bevel { light: DARK_GOLD, face: 0xffe8_b23c, shade: 0xffe8_b23c };
const DISABLED_KEY_CAP: Bevel = Bevel::flat(0xff39_3153);
/// A key that is only spoken of is flat, so that it is not taken for a button.
const NAMED_KEY_CAP: Bevel = Bevel::flat(0xff9a_90b3);
const DISABLED_TEXT: u32 = 0xff76_6c92;

const ENTRY: u32 = 0xff2b_2543;
const LIT_ENTRY: u32 = BORDER;
const PRESSED_ENTRY: u32 = 0xff63_5590;

/// The colours of a plate that is lit from above.
#[derive(Clone, Copy)]
struct Bevel {
    light: u32,
    face: u32,
    shade: u32,
}

impl Bevel {
    const fn flat(colour: u32) -> Self {
        Self { light: colour, face: colour, shade: colour }
    }
}

impl Painter<'_, '_> {
    pub(crate) fn run(&mut self, run: &Run, area: Rect, highlight: Highlight) {
        let is_link = matches!(run.shape, Shape::Characters(..) | Shape::Icon(_))
            && matches!(run.click, Some(Input::Command(_)));
        if is_link && highlight != Highlight::None {
            self.fill(area, if highlight == Highlight::Pressed { PRESSED_ENTRY } else { LIT_ENTRY });
        }
        match &run.shape {
            Shape::Characters(ink, text) => {
                if *ink == Ink::Chosen {
                    self.fill(area, GOLD);
                }
                self.write(text, font::colour(*ink), area.corner());
            }
            Shape::Icon(sprite) => {
                self.sprites.draw_icon(*sprite, self.surface, area.scaled(self.scale), self.scale)
            }
            Shape::Key(name) => {
                let cap = Rect::new(area.x - 2, area.y, area.width + 3, area.height - 1);
                self.labelled_plate(cap, NAMED_KEY_CAP, name, BACKGROUND);
            }
            Shape::Button(face) => self.button(face, area, run.click.is_some(), highlight),
            Shape::Entry { is_chosen } => self.entry(area, *is_chosen, highlight),
            Shape::Cursor => self.cursor(area),
            Shape::Field { text, is_focused, has_caret } => {
                self.field(text, area, *is_focused, *has_caret, highlight);
            }
            Shape::Chart(plot) => chart::draw(plot, self, area),
        }
    }

    pub(crate) fn panel(&mut self, area: Rect) {
        self.framed(area, BORDER, PANEL);
    }

    /// A raised box with a double frame, a stud in each corner, and a shadow.
    pub(crate) fn dialog(&mut self, area: Rect, kind: DialogKind) {
        let (bright, dark) = match kind {
            DialogKind::Alert => (font::colour(Ink::Bad), DARK_RED),
            DialogKind::Prompt | DialogKind::Help => (GOLD, DARK_GOLD),
        };
        for strip in area.shifted(3, 3).around(area) {
            self.fill(strip, SHADOW);
        }
        self.outline(area, SHADOW);
        self.outline(area.inset(1, 1), bright);
        self.framed(area.inset(1, 1), dark, PANEL);
        for x in [area.x + 4, area.right() - 6] {
            for y in [area.y + 4, area.bottom() - 6] {
                self.fill(Rect::new(x, y, 2, 2), dark);
            }
        }
    }

    /// A plate with the label, whose left end is the key's cap.
    fn button(&mut self, face: &ButtonFace, area: Rect, is_enabled: bool, highlight: Highlight) {
        let (body, cap, label_colour) = match highlight {
            _ if !is_enabled => (DISABLED_BUTTON, DISABLED_KEY_CAP, DISABLED_TEXT),
            Highlight::None => (BUTTON, KEY_CAP, font::colour(Ink::Plain)),
            Highlight::Hovered => (LIT_BUTTON, LIT_KEY_CAP, font::colour(Ink::Strong)),
            Highlight::Pressed => (PRESSED_BUTTON, PRESSED_KEY_CAP, font::colour(Ink::Strong)),
        };
        let sunk = i32::from(highlight == Highlight::Pressed);
        let whole = Rect::new(area.x + 2, area.y + sunk, area.width - 4, area.height - 1 - sunk);
        let cap_width = match (face.key.is_empty(), face.label.is_empty()) {
            (true, _) => 0,
            (false, true) => whole.width,
            (false, false) => font::width(&face.key) + 5,
        };
        self.plate(whole, body);
        let label = Rect::new(whole.x + cap_width, whole.y, whole.width - cap_width, whole.height);
        self.write_centred(&face.label, label_colour, label);
        if cap_width > 0 {
            let key_colour = if is_enabled { BACKGROUND } else { DISABLED_TEXT };
            self.labelled_plate(Rect { width: cap_width, ..whole }, cap, &face.key, key_colour);
        }
    }

    fn labelled_plate(&mut self, area: Rect, bevel: Bevel, text: &str, colour: u32) {
        self.plate(area, bevel);
        self.write_centred(text, colour, area);
    }

    /// The text is a pixel higher than in a row, so that its descenders clear a plate's lower edge.
    fn write_centred(&mut self, text: &str, colour: u32, area: Rect) {
        let x = area.x + (area.width - font::width(text) + 1) / 2;
        self.write(text, colour, Pos::new(x, area.y - 1));
    }

    fn plate(&mut self, area: Rect, bevel: Bevel) {
        let edge = Rect::new(area.x + 1, area.y, area.width - 2, 1);
        self.fill(edge, bevel.light);
        self.fill(area.inset(0, 1), bevel.face);
        self.fill(edge.shifted(0, area.height - 1), bevel.shade);
    }

    fn entry(&mut self, area: Rect, is_chosen: bool, highlight: Highlight) {
        let colour = match highlight {
            Highlight::Pressed => PRESSED_ENTRY,
            Highlight::Hovered => LIT_ENTRY,
            Highlight::None if is_chosen => LIT_ENTRY,
            Highlight::None => ENTRY,
        };
        // Wider than its text, and with a line between it and the entry above.
        let plate = Rect::new(area.x - 3, area.y + 1, area.width + 6, area.height - 1);
        if is_chosen {
            self.framed(Rect::new(plate.x, area.y, plate.width, area.height + 1), GOLD, colour);
        } else {
            self.plate(plate, Bevel::flat(colour));
        }
    }

    /// A triangle that points to the right.
    fn cursor(&mut self, area: Rect) {
        for column in 0..4 {
            self.fill(Rect::new(area.x + 3 + column, area.y + 4 + column, 1, 7 - 2 * column), GOLD);
        }
    }

    /// A sunken box.
    fn field(&mut self, text: &str, area: Rect, is_focused: bool, has_caret: bool, highlight: Highlight) {
        let border = match highlight {
            _ if is_focused => GOLD,
            Highlight::None => BUTTON.light,
            Highlight::Hovered | Highlight::Pressed => KEY_CAP.face,
        };
        self.framed(area.inset(-2, -1), border, SHADOW);
        let start = Pos::new(area.x + 2, area.y);
        self.write(text, font::colour(Ink::Strong), start);
        if has_caret {
            self.fill(Rect::new(start.x + font::width(text), area.y + 2, 1, area.height - 4), GOLD);
        }
    }
}
