//! Draws a few shots from the side, under both physics.
//!
//!     cargo run --release --example plot > docs/shots.svg

use golf::{Error, LaunchData, Physics, Shot, World};

/// A name, then mph, degrees and rpm.
const SHOTS: [(&str, [f32; 3]); 4] = [
    ("Driver", [167.0, 10.9, 2686.0]),
    ("7 iron", [120.0, 16.3, 7097.0]),
    ("Half wedge", [66.4, 23.2, 6399.0]),
    ("Thin iron", [114.5, 7.0, 1932.0]),
];
const PHYSICS: [(&str, Physics, &str); 2] =
    [("libgolf 4.6", Physics::Libgolf46, "#d9730d"), ("realistic", Physics::Realistic, "#1a6fb5")];
const PIXELS_PER_YARD: f32 = 2.6;
const MARGIN: f32 = 20.0;
const PANEL: f32 = 125.0;

fn x_of(yards: f32) -> f32 {
    MARGIN + yards * PIXELS_PER_YARD
}

fn text(x: f32, y: f32, style: &str, words: &str) {
    println!(r#"<text x="{x:.0}" y="{y:.0}" {style}>{words}</text>"#);
}

fn draw_shot(physics: Physics, launch: &LaunchData, ground: f32, colour: &str) -> Result<golf::Summary, Error> {
    let mut shot = Shot::new(&World::new(physics), launch)?;
    let mut points = Vec::new();
    loop {
        let (position, summary) = (shot.state().position, shot.summary()?);
        points.push(format!("{:.1},{:.1}", x_of(position.y / 3.0), ground - position.z / 3.0 * PIXELS_PER_YARD));
        if summary.end.is_some() {
            println!(r#"<polyline fill="none" stroke="{colour}" stroke-width="1.6" points="{}"/>"#, points.join(" "));
            println!(r#"<circle cx="{:.1}" cy="{ground}" r="3.5" fill="{colour}"/>"#, x_of(summary.total_yd));
            return Ok(summary);
        }
        shot.advance(0.05)?;
    }
}

fn main() -> Result<(), Error> {
    let (width, bottom) = (x_of(320.0), PANEL * SHOTS.len() as f32);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{}" font-family="sans-serif" font-size="12">"#,
        bottom + 30.0
    );
    println!(r#"<rect width="100%" height="100%" fill="white"/>"#);
    for yards in (0..=300u16).step_by(50) {
        let x = x_of(yards.into());
        println!(r##"<path d="M{x} 10V{bottom}" stroke="#eee"/>"##);
        text(x, bottom + 20.0, r#"text-anchor="middle""#, &format!("{yards} yd"));
    }
    for (row, (name, [mph, degrees, rpm])) in (1u8..).zip(SHOTS) {
        let ground = PANEL * f32::from(row);
        let launch =
            LaunchData { ball_speed_mph: mph, launch_angle_deg: degrees, backspin_rpm: rpm, ..LaunchData::default() };
        println!(r##"<path d="M{MARGIN} {ground}H{}" stroke="#999"/>"##, width - MARGIN);
        text(MARGIN, ground - 100.0, r#"font-weight="bold""#, &format!("{name}: {mph} mph, {degrees}°, {rpm} rpm"));
        for (line, (label, physics, colour)) in (0u8..).zip(PHYSICS) {
            let summary = draw_shot(physics, &launch, ground, colour)?;
            let figures = format!("{label}: carry {:.0}, total {:.0} yd", summary.carry_yd, summary.total_yd);
            text(
                width - MARGIN,
                ground - 100.0 + 15.0 * f32::from(line),
                &format!(r#"text-anchor="end" fill="{colour}""#),
                &figures,
            );
        }
    }
    println!("</svg>");
    Ok(())
}
