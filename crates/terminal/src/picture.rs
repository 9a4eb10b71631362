//! A scene as characters.

use masmorra_core::{Pos, Size};
use masmorra_layout::{Page, Rect, Run, Shape};
use masmorra_scene::{Ink, Input, Scene};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::board::BoardView;
use crate::cells::{size_of, write};
use crate::chart;
use crate::glyphs::{self, BACKGROUND, BORDER, PANEL};

/// Where things were in a picture, for clicks.
pub(crate) struct Picture {
    page: Page,
    board: Option<BoardView>,
}

/// The scene as plain text, as a terminal of this size would show it without colour.
pub fn to_text(scene: &Scene, size: Size) -> String {
    let mut buffer = Buffer::empty(to_area(Rect::new(0, 0, size.width, size.height)));
    Picture::draw(scene, &mut buffer, false);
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

    pub(crate) fn draw(scene: &Scene, buffer: &mut Buffer, colour: bool) -> Self {
        let page = Page::new(scene, size_of(buffer));
        buffer.set_style(buffer.area, Style::new().bg(BACKGROUND));
        let board = scene.board.as_ref().map(|board| {
            let view = BoardView::new(board, page.board);
            view.draw(board, buffer);
            view
        });
        for band in [page.header, page.footer] {
            buffer.set_style(to_area(band), Style::new().bg(PANEL));
        }
        if let Some(panel) = page.panel {
            draw_box(buffer, panel, Style::new().fg(BORDER));
        }
        page.runs.iter().for_each(|run| draw_run(buffer, run));
        if let Some((frame, runs)) = &page.dialog {
            draw_box(buffer, *frame, glyphs::ink(Ink::Accent));
            runs.iter().for_each(|run| draw_run(buffer, run));
        }
        if !colour {
            buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
        Self { page, board }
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

fn draw_run(buffer: &mut Buffer, run: &Run) {
    let corner = run.area.corner();
    match &run.shape {
        Shape::Characters(ink, text) => write(buffer, corner, text, glyphs::ink(*ink)),
        Shape::Icon(sprite) => {
            let glyph = glyphs::glyph(*sprite);
            write(buffer, corner, glyph.text, glyph.style);
        }
        Shape::Button(face) => {
            let inks = if run.click.is_some() { [Ink::Accent, Ink::Plain] } else { [Ink::Dim; 2] };
            let [key, label] = face.characters();
            write(buffer, corner, &key, glyphs::ink(inks[0]));
            write(buffer, run.area.shifted(key.width() as i32, 0).corner(), &label, glyphs::ink(inks[1]));
        }
        Shape::Cursor { is_chosen: true } => write(buffer, corner, "> ", glyphs::ink(Ink::Chosen)),
        Shape::Cursor { is_chosen: false } | Shape::Entry { .. } => {}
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
