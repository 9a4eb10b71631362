//! The course of a game, as A's chance after each action: in letters, and as an SVG picture.

use std::io::{self, Write};

use masmorra_core::Seat;
use masmorra_ghosts::{Judgement, Verdict};

use super::review::{Review, describe};
use crate::svg;

const COLUMNS: usize = 72;
/// Odd, so that an even game has a row of its own.
const ROWS: usize = 9;
const LEFT: f32 = 64.0;
const TOP: f32 = 72.0;
const WIDTH: f32 = 700.0;
const HEIGHT: f32 = 240.0;

/// In a long game a column stands for several actions. It shows the last chance, and the worst verdict.
pub(super) fn text(review: &Review<'_>) -> Vec<String> {
    let count = review.judgements.len();
    if count == 0 {
        return Vec::new();
    }
    let columns: Vec<(usize, char)> = (review.judgements.chunks(count.div_ceil(COLUMNS)))
        .map(|actions| {
            let chance = actions.last().map_or(0.5, Judgement::chance_for_a);
            let worst = actions.iter().map(Judgement::verdict).max().unwrap_or(Verdict::Sound);
            (((1.0 - chance) * (ROWS - 1) as f32).round() as usize, ['*', '?', 'X'][worst as usize])
        })
        .collect();
    let mut lines = vec!["A's chance (? a mistake, X a blunder)".to_owned()];
    for row in 0..ROWS {
        let label = if row % 2 == 0 { format!("{}%", 100 - 100 * row / (ROWS - 1)) } else { String::new() };
        let blank = if row == ROWS / 2 { '-' } else { ' ' };
        let marks: String = columns.iter().map(|&(at, mark)| if at == row { mark } else { blank }).collect();
        lines.push(format!("{label:>4} |{}", marks.trim_end()));
    }
    lines.push(format!("      1 {count:>0$}", columns.len().saturating_sub(2)));
    lines
}

pub(super) fn svg(out: &mut dyn Write, review: &Review<'_>) -> io::Result<()> {
    let count = review.judgements.len().max(1);
    let x = |number: usize| LEFT + WIDTH * number as f32 / count as f32;
    let y = |chance: f32| TOP + HEIGHT * (1.0 - chance);
    let (width, height) = (LEFT + WIDTH + 32.0, TOP + HEIGHT + 56.0);
    let title = format!("18 Ghosts: {} against {}", review.name(Seat::A), review.name(Seat::B));
    let key = "A's chance after each action. Rings are mistakes, and discs blunders.";
    svg::begin(out, (width.into(), height.into()), &title, key)?;
    for percent in [0u8, 25, 50, 75, 100] {
        let (y, colour) = (y(f32::from(percent) / 100.0), if percent == 50 { "#888" } else { "#e2e2e2" });
        writeln!(out, r#"<path d="M{LEFT} {y}h{WIDTH}" stroke="{colour}"/>"#)?;
        writeln!(out, r#"<text x="{}" y="{}" text-anchor="end">{percent}%</text>"#, LEFT - 8.0, y + 4.0)?;
    }
    for number in (0..=count).step_by(10 * count.div_ceil(100)) {
        writeln!(
            out,
            r#"<text x="{:.1}" y="{}" text-anchor="middle">{number}</text>"#,
            x(number),
            y(0.0) + 20.0
        )?;
    }
    writeln!(
        out,
        r#"<text x="{}" y="{}" text-anchor="middle">action</text>"#,
        LEFT + WIDTH / 2.0,
        y(0.0) + 40.0
    )?;
    write!(out, r##"<polyline fill="none" stroke="#0072b2" stroke-width="2" points=""##)?;
    for (number, judgement) in (1..).zip(&review.judgements) {
        write!(out, "{:.1},{:.1} ", x(number), y(judgement.chance_for_a()))?;
    }
    writeln!(out, r#""/>"#)?;
    for (number, error) in review.errors() {
        let (x, y, words) = (x(number), y(error.chance_for_a()), describe(error));
        let fill = if error.verdict() == Verdict::Blunder { "#d55e00" } else { "white" };
        writeln!(
            out,
            r##"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="{fill}" stroke="#d55e00" stroke-width="2"><title>{number}. {words}</title></circle>"##
        )?;
    }
    writeln!(out, "</svg>")
}
