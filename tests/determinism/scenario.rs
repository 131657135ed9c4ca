//! The shots that the hash covers. Inputs come from integers and basic arithmetic, which round alike everywhere.

use std::collections::BTreeSet;
use std::sync::Arc;

use golf::unstable::{VectorLevel, simulate_batch_at};
use golf::*;

use crate::{living, party, swings};

pub const PHYSICS: [Physics; 3] = [Physics::Libgolf46, Physics::Libgolf47, Physics::Realistic];
/// Each physics has five worlds, so 10,000 shots.
const SHOTS_PER_WORLD: usize = 2000;
/// Each such shot is also played alone, and frame by frame. It shares no factor with the kinds of launch.
const REPLAY_EVERY: usize = 23;
/// Shots among solids cost more, so there are fewer, and a greater share of them is replayed.
const SHOTS_PER_LIVING_WORLD: usize = 100;
const REPLAY_EVERY_LIVING: usize = 3;
const PLAYS: usize = 3;
/// At 30 a second.
const FRAMES_PER_PLAY: u32 = 360;
pub const CUP: [f32; 2] = [0.0, 12.0];

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * ((self.next() >> 40) as f32 / 16_777_216.0)
    }
}

/// FNV-1a, over the bits of each number.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Hash(u64);

impl Hash {
    const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    fn integers(&mut self, values: &[u32]) {
        for byte in values.iter().flat_map(|value| value.to_le_bytes()) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn floats(&mut self, values: &[f32]) {
        values.iter().for_each(|value| self.integers(&[value.to_bits()]));
    }

    fn vectors(&mut self, values: &[Vec3]) {
        values.iter().for_each(|value| self.floats(&[value.x, value.y, value.z]));
    }

    fn summary(&mut self, s: &Summary) {
        self.integers(&[s.end.map_or(0, |end| end as u32), s.bounces, s.land_material.into(), s.end_material.into()]);
        self.floats(&[s.carry_yd, s.carry_offline_yd, s.apex_ft, s.land_angle_deg, s.hang_time]);
        self.floats(&[s.total_yd, s.total_offline_yd, s.total_time]);
        self.vectors(&[s.land_position, s.land_velocity, s.land_spin, s.end_position]);
    }

    fn ball(&mut self, state: &BallState, turn: Quat) {
        self.vectors(&[state.position, state.velocity, state.acceleration, state.spin_vector]);
        self.floats(&[state.current_time, turn.x, turn.y, turn.z, turn.w]);
    }

    fn event(&mut self, e: &Event) {
        self.integers(&[e.kind as u32, e.material.into(), e.sequence, e.time.to_bits(), e.object as u32]);
        self.vectors(&[e.position, e.normal, e.velocity_before, e.velocity_after, e.spin_before, e.spin_after]);
    }
}

struct DeadBounce;

impl BounceModel for DeadBounce {
    fn resolve_bounce(&self, state: &BounceState, _: &GroundSurface) -> Result<BounceResult, ModelError> {
        let Vec3 { x, y, z } = state.velocity;
        Ok(BounceResult {
            new_velocity: Vec3 { x: 0.4 * x, y: 0.4 * y, z: -0.3 * z },
            new_spin_vector: state.spin_vector,
        })
    }
}

fn windy_world(physics: Physics, random: &mut Random) -> World {
    let mut world = World::new(physics);
    let atmosphere = AtmosphericData {
        temp: random.between(35.0, 100.0),
        elevation: random.between(0.0, 6000.0),
        v_wind: random.between(3.0, 25.0),
        phi_wind: random.between(-180.0, 180.0),
        h_wind: random.between(-20.0, 20.0).max(0.0),
        rel_humidity: random.between(0.0, 100.0),
        pressure: random.between(29.0, 31.0),
    };
    world.set_atmosphere(&atmosphere).unwrap();
    if physics == Physics::Realistic {
        world.set_cup(CUP[0], CUP[1]).unwrap();
    }
    world
}

/// Bumpy ground in patches of each material, level around the tee, and small enough for some shots to leave.
fn lay_course(world: &mut World, interpolation: Interpolation, random: &mut Random) {
    use SurfacePreset::{Fairway, FirmFairway, Green, Path, Rough, Sand};
    const HAZARD: u8 = 6;
    for (material, preset) in (0..).zip([Green, Fairway, FirmFairway, Rough, Sand, Path, Rough]) {
        world.set_material(material, &GroundSurface::preset(preset), material == HAZARD).unwrap();
    }
    // The tee is on a line of the grid, so that straight shots run along the edges of cells.
    let (columns, rows, origin, spacing) = (33, 65, [-192.0, -56.0], [12.0, 14.0]);
    let (heights, materials): (Vec<f32>, Vec<u8>) = (0..columns * rows)
        .map(|index: u32| {
            if (index % columns).abs_diff(16) <= 2 && (index / columns).abs_diff(4) <= 2 {
                (0.0, 0)
            } else {
                (random.between(-0.8, 0.8), (random.next() % 13 / 2) as u8)
            }
        })
        .unzip();
    let map =
        HeightMap { heights: &heights, materials: Some(&materials), columns, rows, interpolation, origin, spacing };
    world.set_height_map(&map).unwrap();
}

pub fn worlds(physics: Physics, random: &mut Random) -> [World; 5] {
    let mut worlds = [(); 5].map(|()| windy_world(physics, random));
    let [_flat, hosted, smooth, triangles, flipped] = &mut worlds;
    hosted.set_bounce_model(Arc::new(DeadBounce));
    lay_course(smooth, Interpolation::Smooth, random);
    lay_course(triangles, Interpolation::Triangles, random);
    lay_course(flipped, Interpolation::TrianglesFlipped, random);
    worlds
}

/// Full shots, pitches, straight shots with no spin, and putts at the cup.
pub fn launches(count: usize, random: &mut Random) -> Vec<LaunchData> {
    let launch = |index| {
        // The ranges of speed and angle, then the most direction, backspin and sidespin.
        let (speed, angle, direction, backspin, sidespin) = match index % 5 {
            0 | 1 => ([90.0, 185.0], [4.0, 24.0], 10.0, 7000.0, 1500.0),
            2 => ([15.0, 100.0], [15.0, 65.0], 20.0, 11_000.0, 2500.0),
            3 => ([5.0, 120.0], [0.0, 40.0], 0.0, 0.0, 0.0),
            _ => ([2.0, 14.0], [0.0, 0.0], 2.0, 0.0, 0.0),
        };
        LaunchData {
            ball_speed_mph: random.between(speed[0], speed[1]),
            launch_angle_deg: random.between(angle[0], angle[1]),
            direction_deg: random.between(-direction, direction),
            backspin_rpm: random.between(0.0, backspin),
            sidespin_rpm: random.between(-sidespin, sidespin),
            ..LaunchData::default()
        }
    };
    (0..count).map(launch).collect()
}

pub fn living_worlds(random: &mut Random) -> [World; 4] {
    [living::gusty_green(), living::among_objects(random), living::with_a_collider(), party::hole(random)]
}

fn putts_that_reach_the_cup(random: &mut Random) -> [LaunchData; 30] {
    [(); 30].map(|()| LaunchData {
        ball_speed_mph: random.between(2.5, 7.0),
        direction_deg: random.between(-5.0, 5.0),
        start_y: CUP[1] - 2.0,
        ..LaunchData::default()
    })
}

/// What the shots gave, and the kinds of event and ending among them.
pub struct Outcome {
    hash: Hash,
    pub seen: BTreeSet<String>,
}

impl Outcome {
    pub fn hash(&self) -> u64 {
        self.hash.0
    }

    fn note(&mut self, event: &Event) {
        self.hash.event(event);
        self.seen.insert(format!("{:?}", event.kind));
    }

    /// Hashes every ball and event of a game in each frame, and the course as it is drawn at the end.
    fn play_a_game(&mut self, random: &mut Random) {
        let mut play = Play::new(&party::hole(random)).unwrap();
        for frame in 0..FRAMES_PER_PLAY {
            party::make_calls(&mut play, frame, random);
            play.advance(1.0 / 30.0).unwrap();
            for (ball, event) in play.events() {
                self.hash.integers(&[ball]);
                self.note(&event);
            }
            // A ball has no state before its first stroke.
            for (ball, state) in (0..party::BALLS).filter_map(|ball| Some((ball, play.state(ball).ok()?))) {
                self.hash.ball(&state, play.orientation(ball).unwrap());
                self.hash.summary(&play.summary(ball).unwrap());
            }
        }
        play.world().triangles(play.clock()).unwrap().iter().for_each(|triangle| self.hash.vectors(&triangle.corners));
    }

    /// Hashes each row, and replays some.
    fn play_batch(
        &mut self,
        (level, threads): (VectorLevel, u32),
        world: &World,
        launches: &[LaunchData],
        replay_every: usize,
    ) {
        let rows = simulate_batch_at(level, world, launches, threads);
        assert_eq!(rows.len(), launches.len());
        for (index, (launch, row)) in launches.iter().zip(rows).enumerate() {
            let row = row.unwrap_or_else(|error| panic!("{launch:?}: {error}"));
            self.hash.summary(&row);
            if index % replay_every == 0 {
                let alone = world.simulate(launch).unwrap();
                let framed = self.play_frames(world, launch, 1.0 / [24.0, 30.0, 60.0][index / replay_every % 3]);
                assert_eq!([bits(&alone), bits(&framed)], [bits(&row); 2], "{world:?}, {launch:?}");
            }
        }
    }

    /// Hashes each frame's state, orientation and events.
    fn play_frames(&mut self, world: &World, launch: &LaunchData, frame: f64) -> Summary {
        let mut shot = Shot::new(world, launch).unwrap();
        loop {
            shot.advance_frame(frame).unwrap();
            self.hash.ball(&shot.state(), shot.orientation());
            shot.events().for_each(|event| self.note(&event));
            let summary = shot.summary().unwrap();
            if let Some(end) = summary.end {
                self.seen.insert(format!("{end:?}"));
                return summary;
            }
        }
    }
}

fn bits(summary: &Summary) -> Hash {
    let mut hash = Hash::EMPTY;
    hash.summary(summary);
    hash
}

pub fn play(level: VectorLevel, threads: u32) -> Outcome {
    let mut outcome = Outcome { hash: Hash::EMPTY, seen: BTreeSet::new() };
    let mut random = Random(1);
    for physics in PHYSICS {
        for world in worlds(physics, &mut random) {
            let launches = launches(SHOTS_PER_WORLD, &mut random);
            outcome.play_batch((level, threads), &world, &launches, REPLAY_EVERY);
            let aimed = world.aim(&launches[0], Goal::Land([20.0, 450.0])).unwrap();
            outcome.hash.floats(&[aimed.launch.ball_speed_mph, aimed.launch.direction_deg, aimed.miss_ft]);
        }
    }
    for world in living_worlds(&mut random) {
        let mut launches = launches(SHOTS_PER_LIVING_WORLD, &mut random);
        launches.extend(putts_that_reach_the_cup(&mut random));
        outcome.play_batch((level, threads), &world, &launches, REPLAY_EVERY_LIVING);
    }
    let (tour, struck) = (swings::tour_world(), swings::strikes(&mut random));
    outcome.play_batch((level, threads), &tour, &struck, REPLAY_EVERY);
    outcome.hash.floats(&swings::calibration(&tour, &struck));
    (0..PLAYS).for_each(|_| outcome.play_a_game(&mut random));
    outcome
}
