//! Independent `f64` integrations with tiny fixed steps, written from the laws as `docs/physics.md` states them.

use std::f64::consts::PI;

use golf::unstable::FittedAero;
use golf::{AeroLaw, AtmosphericData, LaunchData};
use libm::{cos, exp, pow, sin};

const G: f64 = 32.174;
const RADIUS: f64 = 5.277 / (24.0 * PI);
const MPH: f64 = 5280.0 / 3600.0;

fn rk4<const N: usize>(y: [f64; N], h: f64, rate: impl Fn([f64; N]) -> [f64; N]) -> [f64; N] {
    let ahead = |k: [f64; N], part: f64| std::array::from_fn(|i| y[i] + k[i] * h * part);
    let k1 = rate(y);
    let k2 = rate(ahead(k1, 0.5));
    let k3 = rate(ahead(k2, 0.5));
    let k4 = rate(ahead(k3, 1.0));
    std::array::from_fn(|i| y[i] + h / 6.0 * (k1[i] + 2.0 * k2[i] + 2.0 * k3[i] + k4[i]))
}

fn length(vector: [f64; 3]) -> f64 {
    vector.iter().map(|part| part * part).sum::<f64>().sqrt()
}

fn fitted(k: FittedAero, r: f64, s: f64) -> [f64; 2] {
    let f = f64::from;
    let q = r.min(f(k.reynolds_cap));
    let drag = f(k.base)
        + f(k.spin_drag) * s / (1.0 + f(k.spin_drag_knee) * s)
        + f(k.crisis) / (1.0 + pow(r / f(k.crisis_reynolds), 8.0));
    let drag = drag + f(k.speed_drag) * q / (1.0 + q / 4.0) + 0.071 / (1.0 + pow(s / 0.02, 4.0));
    [drag, f(k.lift) * s / (1.0 + f(k.lift_knee) * s) + f(k.early_lift) * s / (1.0 + 200.0 * s)]
}

fn libgolf(r: f64, s: f64) -> [f64; 2] {
    let line = |x: f64, x0: f64, x1: f64, y0: f64, y1: f64| y0 + (y1 - y0) * ((x - x0) / (x1 - x0)).clamp(0.0, 1.0);
    let cap = line(s, 0.35, 0.5, 0.268, 0.32);
    let l50 = 0.0472121 + 2.84795 * s - 23.4342 * s * s + 45.4849 * s * s * s;
    let (l60, l65) = (0.320524 - 4.7032 * s + 14.0613 * s * s, 0.266667 - 4.0 * s + 13.3333 * s * s);
    let t = line(r, 0.3, 0.5, 0.0, 1.0);
    let lift = match r {
        ..0.5 => l50 * t * t * (3.0 - 2.0 * t),
        ..0.6 => line(r, 0.5, 0.6, l50, l60),
        ..0.65 => line(r, 0.6, 0.65, l60, l65),
        ..0.7 => line(r, 0.65, 0.7, l65, 0.0496189 + 0.00211396 * s + 2.34201 * s * s),
        _ => cap * 16.0 * s / (1.0 + 16.0 * s),
    };
    [line(r, 0.5, 1.0, 0.5, 0.2) + 0.18 * s, lift.clamp(0.0, cap)]
}

/// The landing's x and y, and the apex, in feet, at sea level.
pub fn flight(law: AeroLaw, air: &AtmosphericData, launch: &LaunchData) -> [f64; 3] {
    let celsius = (f64::from(air.temp) - 32.0) / 1.8;
    let (kelvin, vapor) = (celsius + 273.15, 4.5841 * exp((18.687 - celsius / 234.5) * celsius / (257.14 + celsius)));
    let density = 1.2929 * 273.15 / kelvin
        * (f64::from(air.pressure) * 25.4 - 0.003783 * f64::from(air.rel_humidity) * vapor)
        / 760.0;
    let c0 = 0.07182 * 0.06261 * density * 5.125 / 1.62 * pow(5.277 / 9.125, 2.0);
    let re100 = density * 44.7 * 0.0254 * 5.277 / PI / (1.512e-6 * pow(kelvin, 1.5) / (kelvin + 120.0));

    let [up, right, wind_to] =
        [launch.launch_angle_deg, launch.direction_deg, air.phi_wind].map(|angle| f64::from(angle).to_radians());
    let [back, side] = [launch.backspin_rpm, launch.sidespin_rpm].map(|rpm| f64::from(rpm) * PI / 30.0);
    let spin = [
        back * cos(right) - side * sin(up) * sin(right),
        -back * sin(right) - side * sin(up) * cos(right),
        side * cos(up),
    ];
    let [ax, ay, az] = spin.map(|part| part / length(spin).max(1e-30));
    let rate = |[_, _, z, vx, vy, vz, spin]: [f64; 7]| {
        let wind = if air.h_wind == 0.0 || z >= air.h_wind.into() { f64::from(air.v_wind) * MPH } else { 0.0 };
        let [ux, uy, uz] = [vx - wind * sin(wind_to), vy - wind * cos(wind_to), vz];
        let u = length([ux, uy, uz]);
        let (r, s) = (u / MPH / 100.0 * re100 / 1e5, spin * RADIUS / u);
        let ([drag, lift], decay) = match law {
            AeroLaw::Fitted => (fitted(FittedAero::FIT, r, s), 2e-5 * density / 1.2 * u),
            AeroLaw::Tour => (fitted(FittedAero::TOUR, r, s), 2e-5 * density / 1.2 * u),
            _ => (libgolf(r, s), 2e-5 * length([vx, vy, vz])),
        };
        let force = |along: f64, across: f64| c0 * u * (lift * across - drag * along);
        [
            vx,
            vy,
            vz,
            force(ux, ay * uz - az * uy),
            force(uy, az * ux - ax * uz),
            force(uz, ax * uy - ay * ux) - G,
            -decay * spin / RADIUS,
        ]
    };
    let speed = f64::from(launch.ball_speed_mph) * MPH;
    let mut y =
        [0.0, 0.0, 0.0, speed * cos(up) * sin(right), speed * cos(up) * cos(right), speed * sin(up), length(spin)];
    let mut apex = 0.0f64;
    loop {
        let at_layer = air.h_wind != 0.0 && (y[2] - f64::from(air.h_wind)).abs() < 0.3;
        let next = rk4(y, if at_layer { 5e-5 } else { 2e-3 }, rate);
        if next[2] < 0.0 {
            let part = y[2] / (y[2] - next[2]);
            return [y[0] + (next[0] - y[0]) * part, y[1] + (next[1] - y[1]) * part, apex];
        }
        (y, apex) = (next, apex.max(next[2]));
    }
}

/// Where a rolling ball that starts at the origin stops. `ground` gives the height and both slopes.
pub fn roll(ground: impl Fn(f64, f64) -> [f64; 3], [vx, vy]: [f64; 2], resistance: f64, drag: f64) -> [f64; 2] {
    let rate = |[x, y, vx, vy]: [f64; 4]| {
        let [_, sx, sy] = ground(x, y);
        let (square, speed) = (1.0 + sx * sx + sy * sy, length([vx, vy, sx * vx + sy * vy]));
        // The ground's curvature along the path presses on the ball along the normal.
        let ([_, ax, ay], [_, bx, by]) = (ground(x + vx * 1e-5, y + vy * 1e-5), ground(x - vx * 1e-5, y - vy * 1e-5));
        let curving = ((ax - bx) * vx + (ay - by) * vy) / 2e-5;
        let pull = (5.0 / 7.0 * G + curving) / square;
        let brake = resistance * (G + curving) / square.sqrt() / speed + drag * speed;
        [vx, vy, -pull * sx - brake * vx, -pull * sy - brake * vy]
    };
    let mut y = [0.0, 0.0, vx, vy];
    loop {
        let speed = libm::hypot(y[2], y[3]);
        if speed < 1e-4 {
            return [y[0], y[1]];
        }
        y = rk4(y, (0.01 * speed).min(2e-3), rate);
    }
}
