//! A scene as characters.

use masmorra_core::{Pos, Size};
use masmorra_layout::{Highlight, Mouse, Page, Rect, Run, Shape};
use masmorra_scene::{DialogKind, Ink, Input, Scene};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::board::BoardView;
use crate::cells::{size_of, write};
use crate::chart;
use crate::glyphs::{self, BACKGROUND, BORDER, PANEL};

/// Behind the control that the mouse is on.
const HOVERED: Color = Color::Indexed(238);

/// Where things were in a picture, for clicks.
pub(crate) struct Picture {
    /// The epoch of its scene.
    pub(crate) epoch: u64,
    page: Page,
    board: Option<BoardView>,
}

/// The scene as plain text, as a terminal of this size would show it without colour.
pub fn to_text(scene: &Scene, size: Size) -> String {
    let mut buffer = Buffer::empty(to_area(Rect::new(0, 0, size.width, size.height)));
    Picture::draw(scene, &Mouse::default(), &mut buffer, false);
    let line = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    };
    buffer.content.chunks(size.width.max(1) as usize).map(line).collect()
}

impl Picture {
    /// The most cells of a board that a terminal of this size can show.
    pub(crate) fn reach(size: Size) -> Size {
        Size::new(size.width / 2, size.height)
    }

    pub(crate) fn draw(scene: &Scene, mouse: &Mouse, buffer: &mut Buffer, colour: bool) -> Self {
        let mut page = Page::new(scene, size_of(buffer));
        buffer.set_style(buffer.area, Style::new().bg(BACKGROUND));
        let board = scene.board.as_ref().map(|board| BoardView::new(board, page.board));
        if let Some((board, view)) = scene.board.as_ref().zip(board.as_ref()) {
            view.draw(board, buffer, colour);
            page.keep_dialog_clear_of(view.area_of(board.focus.cell), scene);
        }
        for band in [page.header, page.footer] {
            buffer.set_style(to_area(band), Style::new().bg(PANEL));
        }
        if let Some(panel) = page.panel {
            draw_box(buffer, panel, Style::new().fg(BORDER));
        }
        match &page.dialog {
            None => draw_runs(buffer, &page.runs, mouse),
            Some(dialog) => {
                draw_runs(buffer, &page.runs, &Mouse::default());
                let border = if dialog.kind == DialogKind::Alert { Ink::Bad } else { Ink::Accent };
                draw_box(buffer, dialog.frame, glyphs::ink(border));
                draw_runs(buffer, &dialog.runs, mouse);
            }
        }
        if !colour {
            buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
        Self { epoch: scene.epoch, page, board }
    }

    /// What a click on this character means.
    pub(crate) fn click(&self, pos: Pos) -> Option<Input> {
        let on_page = self.page.click(pos);
        if on_page.is_some() || self.page.dialog.is_some() {
            return on_page;
        }
        self.board.as_ref()?.cell_at(pos).map(Input::Click)
    }
}

fn draw_runs(buffer: &mut Buffer, runs: &[Run], mouse: &Mouse) {
    let chosen_entry = runs.iter().find(|run| run.shape == Shape::Entry { is_chosen: true });
    for run in runs {
        let is_chosen = chosen_entry.is_some_and(|entry| entry.area.contains(run.area.corner()));
        draw_run(buffer, run, is_chosen);
        let highlight = match mouse.highlight(run) {
            Highlight::None => continue,
            Highlight::Hovered => Style::new().bg(HOVERED),
            Highlight::Pressed => Style::new().add_modifier(Modifier::REVERSED),
        };
        buffer.set_style(to_area(run.area), highlight);
    }
}

fn draw_run(buffer: &mut Buffer, run: &Run, is_in_chosen_entry: bool) {
    let corner = run.area.corner();
    match &run.shape {
        Shape::Characters(_, text) if is_in_chosen_entry => {
            write(buffer, corner, text, glyphs::ink(Ink::Chosen))
        }
        Shape::Characters(ink, text) => write(buffer, corner, text, glyphs::ink(*ink)),
        Shape::Key(name) => write(buffer, corner, name, glyphs::ink(Ink::Accent)),
        Shape::Icon(sprite) => {
            let glyph = glyphs::glyph(*sprite);
            write(buffer, corner, glyph.text, glyph.style);
        }
        Shape::Button(face) => {
            let [key_style, label_style] = match run.click {
                Some(_) => [Ink::Accent, Ink::Plain].map(glyphs::ink),
                None => [glyphs::ink(Ink::Dim).add_modifier(Modifier::DIM); 2],
            };
            let [key, label] = face.characters();
            write(buffer, corner, &key, key_style);
            write(buffer, run.area.shifted(key.width() as i32, 0).corner(), &label, label_style);
        }
        Shape::Entry { .. } => {}
        Shape::Cursor => write(buffer, corner, "> ", glyphs::ink(Ink::Chosen)),
        Shape::Field { text, is_focused, has_caret } => {
            let style =
                if *is_focused { glyphs::ink(Ink::Chosen) } else { glyphs::ink(Ink::Strong).bg(BACKGROUND) };
            buffer.set_style(to_area(run.area), style);
            let caret = if *has_caret { "_" } else { "" };
            write(buffer, corner, &format!("{text}{caret}"), style);
        }
        Shape::Chart(plot) => chart::draw(plot, buffer, run.area),
    }
}

fn draw_box(buffer: &mut Buffer, area: Rect, border: Style) {
    let area = to_area(area).intersection(buffer.area);
    Clear.render(area, buffer);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
        .style(Style::new().bg(PANEL))
        .render(area, buffer);
}

fn to_area(rect: Rect) -> ratatui::layout::Rect {
    let [x, y, width, height] =
        [rect.x, rect.y, rect.width, rect.height].map(|value| value.clamp(0, u16::MAX.into()) as u16);
    ratatui::layout::Rect::new(x, y, width, height)
}
