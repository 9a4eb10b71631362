//! A's chance after each action of a game, as an SVG picture.

use std::io;

use masmorra_core::Seat;
use masmorra_ghosts::{Judgement, Verdict};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::review::{Review, describe_error};
use crate::svg::{self, Figure, PlotArea, PlotResult, Tooltip};

pub(super) fn render(review: &Review) -> io::Result<String> {
    let title = format!("18 Ghosts: {} against {}", review.player(Seat::A), review.player(Seat::B));
    let caption = "A's chance after each action. Rings are mistakes, and discs blunders.";
    Figure { title: &title, caption, width: 800, height: 310 }.render(|area| draw(area, review))
}

fn draw(area: &PlotArea, review: &Review) -> PlotResult<Vec<Tooltip>> {
    let last_action = review.judgements.len().max(1);
    let mut chart = ChartBuilder::on(area)
        .margin(8)
        .margin_right(svg::MARGIN)
        .y_label_area_size(58)
        .x_label_area_size(40)
        .build_cartesian_2d(0..last_action, 0f32..100f32)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .y_labels(11)
        .set_all_tick_mark_size(4)
        .light_line_style(TRANSPARENT)
        .bold_line_style(svg::GRID)
        .axis_style(svg::GRID)
        .label_style(svg::text(12, svg::MUTED_TEXT, HPos::Center))
        .y_label_formatter(&|percent| format!("{percent}%"))
        .x_desc("action")
        .draw()?;
    chart.draw_series(LineSeries::new([(0, 50.0), (last_action, 50.0)], svg::BASELINE))?;

    let point = |(number, judgement): (usize, &Judgement)| (number, 100.0 * judgement.chance_for_a());
    chart.draw_series(LineSeries::new(review.numbered().map(point), svg::BLUE.stroke_width(2)))?;

    let mut tooltips = Vec::new();
    for (number, error) in review.errors() {
        let centre = point((number, error));
        chart.plotting_area().draw(&Circle::new(centre, 5, svg::ORANGE.filled()))?;
        if error.verdict() == Verdict::Mistake {
            chart.plotting_area().draw(&Circle::new(centre, 3, WHITE.filled()))?;
        }
        let text = format!("{number}. {}", describe_error(error));
        tooltips.push(Tooltip { at: chart.backend_coord(&centre), text });
    }
    Ok(tooltips)
}
