//! The study as an SVG plot of time against memory.

use huarong_core::klotski::Metric;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::{Budget, Series};
use crate::engine::{Answer, Contender};

const PANEL: (u32, u32) = (560, 340);
const LEGEND_HEIGHT: u32 = 64;
/// More layouts than this share one panel, of their total time.
const MOST_PANELS: usize = 6;
const FONT: &str = "sans-serif";

/// By contender. Okabe and Ito's palette, which colour-blind readers can tell apart, after a grey.
const COLOURS: [RGBColor; 8] = [
    RGBColor(200, 200, 200),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(0, 114, 178),
];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// By contender and budget: the milliseconds that it took to answer, if it did.
type Times = Vec<Vec<Option<f64>>>;

/// What the plot needs of the layouts so far, which does not grow with their number.
#[derive(Default)]
pub struct Panels {
    first: Vec<(String, Times)>,
    total: Times,
    count: usize,
}

impl Panels {
    pub fn add(&mut self, series: Series) {
        let time = |answer: &Answer| {
            answer.outcome.is_answer().then_some((answer.time.as_secs_f64() * 1e3).max(1e-3))
        };
        let times: Times =
            series.answers.iter().map(|row| row.iter().map(time).collect()).collect();
        if self.count == 0 {
            self.total = times.clone();
        } else {
            let pairs = self.total.iter_mut().flatten().zip(times.iter().flatten());
            pairs.for_each(|(total, &time)| *total = [*total, time].into_iter().sum());
        }
        self.count += 1;
        if self.count <= MOST_PANELS {
            self.first.push((series.title, times));
        }
    }
}

/// `auto` is a broad band beneath the others, since it follows one of them.
fn stroke(contender: usize) -> ShapeStyle {
    COLOURS[contender].stroke_width(if contender == 0 { 9 } else { 2 })
}

/// Each contender has a shape too, so that colour is not the only cue.
fn marker(area: &Area, contender: usize, at: (i32, i32)) -> anyhow::Result<()> {
    let (outline, filled) = (COLOURS[contender].stroke_width(2), COLOURS[contender].filled());
    let square = [(at.0 - 3, at.1 - 3), (at.0 + 4, at.1 + 4)];
    match contender {
        0 => area.draw(&Circle::new(at, 7, filled)),
        1 => area.draw(&Circle::new(at, 4, filled)),
        2 => area.draw(&Cross::new(at, 4, outline)),
        3 => area.draw(&TriangleMarker::new(at, 5, filled)),
        4 => area.draw(&Rectangle::new(square, filled)),
        5 => area.draw(&Circle::new(at, 4, outline)),
        6 => area.draw(&Rectangle::new(square, outline)),
        _ => area.draw(&Polygon::new(
            [(at.0 - 5, at.1), (at.0, at.1 - 5), (at.0 + 5, at.1), (at.0, at.1 + 5)],
            filled,
        )),
    }?;
    Ok(())
}

fn panel(
    root: &Area,
    area: &Area,
    title: &str,
    times: &[Vec<Option<f64>>],
    budgets: &[Budget],
) -> anyhow::Result<()> {
    let answered = || times.iter().flatten().flatten().copied();
    let (least, most) =
        (answered().reduce(f64::min).unwrap_or(1.0), answered().reduce(f64::max).unwrap_or(1.0));
    let decades =
        0.99 * 10_f64.powf(least.log10().floor())..10_f64.powf(most.log10().floor() + 1.0);
    let mut chart = ChartBuilder::on(area)
        .caption(title, (FONT, 18))
        .margin(12)
        .x_label_area_size(42)
        .y_label_area_size(56)
        .build_cartesian_2d(-1..2 * budgets.len() as i32 - 1, decades.log_scale())?;
    let label = |&place: &i32| match budgets.get(place as usize / 2).filter(|_| place % 2 == 0) {
        Some(Budget::Unbounded) => "any".into(),
        Some(budget) => budget.label().replace("iB", "").replace(' ', ""),
        None => String::new(),
    };
    chart
        .configure_mesh()
        .disable_x_mesh()
        .x_labels(2 * budgets.len() + 1)
        .x_label_formatter(&label)
        .y_labels(6)
        .y_label_formatter(&|time| format!("{}", (time * 1e3).round() / 1e3))
        .set_all_tick_mark_size(3)
        .bold_line_style(BLACK.mix(0.15))
        .light_line_style(BLACK.mix(0.04))
        .label_style((FONT, 14))
        .x_desc("memory budget")
        .y_desc("milliseconds")
        .draw()?;
    for (contender, times) in times.iter().enumerate() {
        let points: Vec<(i32, f64)> =
            (0..).step_by(2).zip(times).filter_map(|(x, &time)| Some((x, time?))).collect();
        chart.draw_series(LineSeries::new(points.clone(), stroke(contender)))?;
        points.iter().try_for_each(|point| marker(root, contender, chart.backend_coord(point)))?;
    }
    Ok(())
}

fn legend(area: &Area, metric: Metric) -> anyhow::Result<()> {
    let font = (FONT, 15).into_font();
    let mut left = 30;
    for (place, contender) in Contender::all().enumerate() {
        area.draw(&PathElement::new([(left, 18), (left + 30, 18)], stroke(place)))?;
        marker(area, place, (left + 15, 18))?;
        area.draw(&Text::new(contender.name(), (left + 36, 12), font.clone()))?;
        left += 62 + 7 * contender.name().len() as i32;
    }
    let note = format!(
        "Time to the whole path, {} metric. No point: out of memory, or gave up.",
        metric.name()
    );
    Ok(area.draw(&Text::new(note, (30, 40), font))?)
}

pub fn draw(panels: Panels, budgets: &[Budget], metric: Metric) -> anyhow::Result<String> {
    let panels = match panels.count {
        ..=MOST_PANELS => panels.first,
        count => vec![(format!("{count} layouts together"), panels.total)],
    };
    let (rows, columns) = (panels.len().div_ceil(2), panels.len().min(2));
    let mut svg = String::new();
    {
        let size = (2 * PANEL.0, LEGEND_HEIGHT + rows as u32 * PANEL.1);
        let root = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        root.fill(&WHITE)?;
        legend(&root, metric)?;
        let areas = root.margin(LEGEND_HEIGHT, 0, 0, 0).split_evenly((rows, columns));
        for (area, (title, times)) in areas.iter().zip(&panels) {
            panel(&root, area, title, times, budgets)?;
        }
        root.present()?;
    }
    Ok(svg)
}
