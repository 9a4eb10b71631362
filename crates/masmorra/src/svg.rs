//! What the plots share: the heading, the colours and the type.

use std::io;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub(crate) type PlotArea<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(crate) type PlotResult<T = ()> = Result<T, DrawingAreaErrorKind<io::Error>>;

/// The space to the left and right of everything.
pub(crate) const MARGIN: u32 = 24;
const HEADING_HEIGHT: u32 = 68;

// The colour-blind can tell these two apart.
pub(crate) const BLUE: RGBColor = RGBColor(0x00, 0x72, 0xb2);
pub(crate) const ORANGE: RGBColor = RGBColor(0xd5, 0x5e, 0x00);

pub(crate) const TEXT: RGBColor = RGBColor(0x22, 0x22, 0x22);
pub(crate) const MUTED_TEXT: RGBColor = RGBColor(0x55, 0x55, 0x55);
pub(crate) const BASELINE: RGBColor = RGBColor(0x88, 0x88, 0x88);
pub(crate) const GRID: RGBColor = RGBColor(0xe2, 0xe2, 0xe2);

/// A white picture with a heading.
pub(crate) struct Figure<'a> {
    pub(crate) title: &'a str,
    /// A line under the title that says how to read the plot.
    pub(crate) caption: &'a str,
    pub(crate) width: u32,
    /// Of the area under the heading.
    pub(crate) height: u32,
}

/// What a browser shows while the pointer is near this pixel.
pub(crate) struct Tooltip {
    pub(crate) at: (i32, i32),
    pub(crate) text: String,
}

impl Figure<'_> {
    /// The SVG text. `draw` is given the area under the heading.
    pub(crate) fn render(
        &self,
        draw: impl FnOnce(&PlotArea) -> PlotResult<Vec<Tooltip>>,
    ) -> io::Result<String> {
        let mut svg = String::new();
        let tooltips = self.draw_into(&mut svg, draw).map_err(io::Error::other)?;

        // plotters cannot write `title` elements, which name the picture to a screen reader and make tooltips.
        let (opening_tag, rest) = svg.split_once('\n').unwrap_or_default();
        let shapes = rest.trim_end().trim_end_matches("</svg>");
        let mut titled = format!("{opening_tag}\n{}\n{shapes}", title_element(self.title));
        for Tooltip { at: (x, y), text } in tooltips {
            titled += &format!(
                "<rect x=\"{}\" y=\"{}\" width=\"12\" height=\"12\" fill=\"none\" pointer-events=\"all\">{}</rect>\n",
                x - 6,
                y - 6,
                title_element(&text)
            );
        }
        Ok(titled + "</svg>\n")
    }

    fn draw_into<T>(&self, svg: &mut String, draw: impl FnOnce(&PlotArea) -> PlotResult<T>) -> PlotResult<T> {
        let root =
            SVGBackend::with_string(svg, (self.width, HEADING_HEIGHT + self.height)).into_drawing_area();
        root.fill(&WHITE)?;
        let (heading, body) = root.split_vertically(HEADING_HEIGHT);
        heading.draw_text(self.title, &bold_text(18), (MARGIN as i32, 26))?;
        heading.draw_text(self.caption, &text(13, MUTED_TEXT, HPos::Left), (MARGIN as i32, 48))?;
        let drawn = draw(&body)?;
        root.present()?;
        Ok(drawn)
    }
}

/// Text of this many pixels, centred vertically on its place.
pub(crate) fn text(size: u32, colour: RGBColor, align: HPos) -> TextStyle<'static> {
    font(size, FontStyle::Normal).color(&colour).pos(Pos::new(align, VPos::Center))
}

pub(crate) fn bold_text(size: u32) -> TextStyle<'static> {
    font(size, FontStyle::Bold).color(&TEXT).pos(Pos::new(HPos::Left, VPos::Center))
}

fn font(size: u32, style: FontStyle) -> FontDesc<'static> {
    // plotters takes the height of a line, and divides it by this for the font's size.
    const LINE_HEIGHT: f64 = 1.24;
    let family = FontFamily::Name("Helvetica, Arial, DejaVu Sans, sans-serif");
    FontDesc::new(family, f64::from(size) * LINE_HEIGHT, style)
}

fn title_element(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<title>{escaped}</title>")
}
