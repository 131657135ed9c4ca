//! Measured against simulated shots, as an SVG picture.

use std::fmt::{self, Write};

use golf::{MeasuredShot, Outcome, World};

use crate::Failure;
use crate::fit::figures;

/// More shots than this are thinned evenly.
const MOST_POINTS: usize = 1000;
/// Carry, offline, apex and total.
const PANELS: usize = 4;
/// In pixels.
const SIDE: f32 = 300.0;
const MARGIN: f32 = 60.0;
const SERIES: [(&str, &str); 2] = [("before", "#d9730d"), ("after", "#1a6fb5")];

/// Measured, and simulated for each series.
type Point = (f32, [f32; 2]);

fn escaped(text: &str) -> String {
    let allowed = text.replace(|mark: char| mark.is_control() || matches!(mark, '\u{fffe}' | '\u{ffff}'), "?");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// `worlds` are those before and after the fit.
pub fn draw(title: &str, shots: &[MeasuredShot], worlds: [&World; 2]) -> Result<String, Failure> {
    let (mut worlds, mut panels) = (worlds.map(World::clone), [const { Vec::<Point>::new() }; PANELS]);
    for shot in shots.iter().step_by(shots.len().div_ceil(MOST_POINTS)) {
        let [before, after] = worlds.each_mut().map(|world| {
            world.set_atmosphere(&shot.atmosphere)?;
            world.simulate(&shot.launch).map(|summary| figures(&summary.into()))
        });
        let (measured, before, after) = (figures(&shot.outcome), before?, after?);
        for (index, panel) in panels.iter_mut().enumerate().filter(|(index, _)| !measured[*index].1.is_nan()) {
            panel.push((measured[index].1, [before[index].1, after[index].1]));
        }
    }

    let (mut svg, size) = (String::new(), 2.0 * SIDE + 3.0 * MARGIN);
    let style = r#"font-family="sans-serif" font-size="12""#;
    writeln!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" {style}>"#)?;
    writeln!(svg, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    writeln!(svg, r#"<text x="{MARGIN}" y="22" font-weight="bold">{}</text>"#, escaped(title))?;
    for ((name, colour), x) in SERIES.into_iter().zip([MARGIN, 3.0 * MARGIN]) {
        writeln!(svg, r#"<text x="{x}" y="44" fill="{colour}">● {name} the fit</text>"#)?;
    }
    let named = panels.iter().zip(figures(&Outcome::default())).filter(|(points, _)| !points.is_empty());
    for (place, (points, (name, _))) in (0u8..).zip(named) {
        let [x, y] = [place % 2, place / 2].map(|step| MARGIN + f32::from(step) * (SIDE + MARGIN));
        writeln!(svg, r#"<g transform="translate({x} {y})">"#)?;
        draw_panel(&mut svg, name, points)?;
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")?;
    Ok(svg)
}

fn draw_panel(svg: &mut String, name: &str, points: &[Point]) -> fmt::Result {
    let values = points.iter().flat_map(|&(measured, [before, after])| [measured, before, after]);
    let (low, high) = values.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)));
    let tick = [2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0].into_iter().find(|tick| high - low < 7.0 * tick);
    let tick = tick.unwrap_or(1000.0);
    let (first, last) = ((low / tick).floor() as i32, (high / tick).floor() as i32 + 1);
    let pixels = |value: f32| (value / tick - first as f32) / (last - first) as f32 * SIDE;

    for value in (first..=last).map(|step| step as f32 * tick) {
        let (x, y) = (pixels(value), SIDE - pixels(value));
        writeln!(svg, r##"<path d="M{x:.1} 0V{SIDE}M0 {y:.1}H{SIDE}" stroke="#eee"/>"##)?;
        writeln!(svg, r#"<text x="{x:.1}" y="{}" text-anchor="middle">{value}</text>"#, SIDE + 16.0)?;
        writeln!(svg, r#"<text x="-6" y="{:.1}" text-anchor="end">{value}</text>"#, y + 4.0)?;
    }
    let middle = SIDE / 2.0;
    writeln!(svg, r##"<path d="M0 {SIDE}L{SIDE} 0" stroke="#999"/>"##)?;
    writeln!(svg, r#"<text x="{middle}" y="{}" text-anchor="middle">measured {name}</text>"#, SIDE + 34.0)?;
    writeln!(svg, r#"<text transform="translate(-36 {middle}) rotate(-90)" text-anchor="middle">simulated</text>"#)?;
    for (series, (_, colour)) in SERIES.into_iter().enumerate() {
        writeln!(svg, r#"<g fill="{colour}" fill-opacity="0.6">"#)?;
        for (measured, simulated) in points {
            let (x, y) = (pixels(*measured), SIDE - pixels(simulated[series]));
            writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="2"/>"#)?;
        }
        writeln!(svg, "</g>")?;
    }
    Ok(())
}
