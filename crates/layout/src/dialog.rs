//! A dialog's box: its items over its buttons, and a place for it that leaves the board's focus in view.

use masmorra_core::Size;
use masmorra_scene::{Command, Dialog, DialogKind, Field, Item, Scene};

use crate::items::{self, Alignment};
use crate::rows::{Placed, TextRow, Wrapper, place};
use crate::{Rect, Run, bar};

/// The frame, and the space inside it.
const MARGIN: Size = Size::new(2, 1);
/// The widths of text that a prompt tries, until it fits beside the board's focus.
const PROMPT_COLUMNS: [i32; 5] = [44, 56, 34, 28, 24];
const ALERT_COLUMNS: i32 = 64;
/// A link on one line can be selected with the mouse.
const LINK_COLUMNS: i32 = 68;
const HELP_COLUMNS: i32 = 72;
/// Every page of help is this tall, so that its buttons stay under the pointer as the pages turn.
const HELP_ROWS: i32 = 20;

/// A dialog at its place.
#[derive(Clone, Debug, PartialEq)]
pub struct DialogBox {
    /// What it is for.
    pub kind: DialogKind,
    /// The box, frame included.
    pub frame: Rect,
    /// Its text and its buttons.
    pub runs: Vec<Run>,
    /// Whether it has made way for the board's focus, which is then meant to be seen.
    pub is_clear_of_focus: bool,
    pub(crate) overflows: bool,
}

impl DialogBox {
    /// In the middle of the page.
    pub(crate) fn centred(scene: &Scene, dialog: &Dialog, page: Rect) -> Self {
        let columns = match dialog.kind {
            DialogKind::Prompt if dialog.items.iter().any(holds_address) => LINK_COLUMNS,
            DialogKind::Prompt => PROMPT_COLUMNS[0],
            DialogKind::Alert => ALERT_COLUMNS,
            DialogKind::Help => HELP_COLUMNS,
        };
        Self::within(scene, dialog, columns, page)
    }

    /// In the part of `room` that lies to one side of `obstacle`, if it fits in any.
    pub(crate) fn clear_of(scene: &Scene, dialog: &Dialog, room: Rect, obstacle: Rect) -> Option<Self> {
        let mut sides = room.around(obstacle);
        sides.sort_by_key(|side| std::cmp::Reverse(side.size().area()));
        for columns in PROMPT_COLUMNS {
            let wanted = Self::within(scene, dialog, columns, room);
            if wanted.overflows {
                continue;
            }
            let fits = |side: &&Rect| side.width >= wanted.frame.width && side.height >= wanted.frame.height;
            if let Some(&side) = sides.iter().find(fits) {
                // Halfway between the middle of the room and the middle of its side, but wholly on that side.
                let far = side.centred(wanted.frame.size());
                let halfway =
                    Rect { x: (far.x + wanted.frame.x) / 2, y: (far.y + wanted.frame.y) / 2, ..far };
                return Some(Self { is_clear_of_focus: true, ..wanted.moved_to(halfway.moved_inside(side)) });
            }
        }
        None
    }

    /// The box in the middle of `room`, with text of at most `columns` columns.
    fn within(scene: &Scene, dialog: &Dialog, columns: i32, room: Rect) -> Self {
        let inner_room = room.inset(MARGIN.width, MARGIN.height);
        let wrapper = Wrapper { columns: columns.min(inner_room.width), language: scene.language };
        let alignment = if dialog.kind == DialogKind::Help { Alignment::Left } else { Alignment::Centre };
        let buttons = bar::rows(scene, wrapper.columns);
        let item_rows = inner_room.height - buttons.len() as i32;

        let mut rows = items::rows(&without_repeats(&dialog.items, scene), wrapper, alignment, item_rows - 1);
        let is_cut_short = rows.len() as i32 > item_rows;
        // On a page that is too small, the way out matters more than the last words.
        rows.truncate(item_rows.max(0) as usize);
        if !buttons.is_empty() && (rows.len() as i32) < item_rows {
            rows.push(TextRow::default());
        }
        if dialog.kind == DialogKind::Help {
            let full_rows = item_rows.min(HELP_ROWS - buttons.len() as i32).max(0);
            rows.resize(rows.len().max(full_rows as usize), TextRow::default());
        }
        rows.extend(buttons);

        let text = inner_room.centred(Size::new(wrapper.columns, inner_room.height.min(rows.len() as i32)));
        let Placed { runs, overflows } = place(rows, text);
        Self {
            kind: dialog.kind,
            frame: text.inset(-MARGIN.width, -MARGIN.height),
            runs,
            is_clear_of_focus: false,
            overflows: overflows || is_cut_short,
        }
    }

    fn moved_to(mut self, frame: Rect) -> Self {
        for run in &mut self.runs {
            run.area = run.area.shifted(frame.x - self.frame.x, frame.y - self.frame.y);
        }
        Self { frame, ..self }
    }
}

/// Whether the dialog speaks of the board, as a result does. One that is typed in or copied from does not.
pub(crate) fn should_keep_clear(dialog: &Dialog) -> bool {
    dialog.kind == DialogKind::Prompt
        && !dialog.items.iter().any(|item| matches!(item, Item::Field(_) | Item::Link(_)))
}

fn holds_address(item: &Item) -> bool {
    matches!(item, Item::Link(_) | Item::Field(Field { is_wide: true, .. }))
}

/// The items, less any button that the scene has too.
fn without_repeats(items: &[Item], scene: &Scene) -> Vec<Item> {
    let is_in_bar = |command: Command| scene.buttons.iter().any(|button| button.command == command);
    let mut items = items.to_vec();
    for item in &mut items {
        if let Item::Buttons(buttons) = item {
            buttons.retain(|button| !is_in_bar(button.command));
        }
    }
    items.retain(|item| !matches!(item, Item::Buttons(buttons) if buttons.is_empty()));
    items
}
