//! What can be worked out from where a ball lies: a swing's launch, a shot's path, and advice.

use godot::prelude::*;
use golf::{AimOptions, ClubPreset, Conditions, Goal, LaunchData, Lie, SurfacePreset, Swing, Vec3, World};

use crate::placement::FURTHEST;
use crate::problems::{Outcome, each_within, within};
use crate::stroke::{GolfLaunch, GolfSwing};
use crate::surface::Surface;
use crate::units::{FOOT, YARD, name_of, to_centre, to_feet};

/// A ball within this many feet of the ground lies on it.
const ON_GROUND: f32 = 0.01;
/// A putt is paced to run this many feet past a cup that is not there, as players are taught.
const PAST_CUP_FT: f32 = 1.5;

/// The caddie's answer.
#[derive(GodotClass)]
#[class(init)]
pub struct GolfAdvice {
    /// The swing to make. It is null from [method GolfBall.aim], which picks no club.
    #[var(no_set)]
    swing: Option<Gd<GolfSwing>>,
    /// How the ball should leave.
    #[var(no_set)]
    launch: Option<Gd<GolfLaunch>>,
    /// Whether the shot meets its goal. If not, it is the best attempt.
    #[var(no_set)]
    reached: bool,
    /// The level distance by which it misses, in metres.
    #[var(no_set)]
    miss: f32,
    /// How far the swing would send the ball on level ground with no wind, in metres. It is 0 from [method GolfBall.aim].
    #[var(no_set)]
    plays_like: f32,
}

pub fn goal(name: &GString, target: Vector3) -> Outcome<Goal> {
    let Vec3 { x, y, .. } = to_feet(each_within("target", target, FURTHEST)?);
    match name.to_string().as_str() {
        "land" => Ok(Goal::Land([x, y])),
        "rest" => Ok(Goal::Rest([x, y])),
        "hole" => Ok(Goal::HoleNear([x, y])),
        _ => Err(format!("goal is \"{name}\"; expected land, rest or hole"))?,
    }
}

/// A ball, and what is under it.
pub struct Stance<'a> {
    world: &'a World,
    /// Its lowest point.
    position: Vec3,
    ground: Option<Lie>,
    conditions: Conditions,
}

impl<'a> Stance<'a> {
    pub fn new(world: &'a World, position: Vec3, sitting: f32, wetness: f32) -> Outcome<Self> {
        let (sitting, wetness) = (within("sitting", sitting, -1.0, 1.0)?, within("wetness", wetness, 0.0, 1.0)?);
        Ok(Self {
            world,
            position,
            ground: world.probe(position)?,
            conditions: Conditions { sitting, wetness, behind_in: 0.0 },
        })
    }

    pub fn surface(&self) -> Option<Surface> {
        self.ground.map(|lie| Surface(lie.material))
    }

    fn lie(&self) -> Option<Lie> {
        self.ground.filter(|lie| self.position.z - lie.position.z < ON_GROUND)
    }

    /// A ball in the air is as if on a tee.
    fn preset(&self) -> SurfacePreset {
        self.lie().map_or(SurfacePreset::Tee, |lie| Surface(lie.material).preset())
    }

    /// The launch, starting where the ball is.
    pub fn starting_here(&self, launch: LaunchData) -> LaunchData {
        let Vec3 { x, y, z } = self.position;
        let above_ground = self.ground.map_or(z, |ground| ground.start_z + (z - ground.position.z));
        LaunchData { start_x: x, start_y: y, start_z: self.lie().map_or(above_ground, |lie| lie.start_z), ..launch }
    }

    pub fn launch_of(&self, swing: Option<Gd<GolfSwing>>) -> Outcome<LaunchData> {
        let stroke = swing.ok_or("swing is null")?.bind().checked()?;
        let ground_normal = self.lie().map_or(Vec3::default(), |lie| lie.normal);
        let swing = Swing { lie: self.preset(), ground_normal, ..stroke.swing };
        Ok(stroke.club.strike_with(&swing, &stroke.conditions(self.conditions))?)
    }

    pub fn with_lie(&self, mut launch: LaunchData) -> Outcome<LaunchData> {
        launch.apply_lie(self.preset(), &self.conditions)?;
        Ok(launch)
    }

    pub fn trace(&self, launch: LaunchData, interval: f32) -> Outcome<PackedVector3Array> {
        let trace = self.world.trace(&self.starting_here(launch), within("interval", interval, 0.001, 120.0)?)?;
        Ok(trace.states.iter().map(|state| to_centre(state.position, self.world.ball_radius())).collect())
    }

    fn options() -> AimOptions {
        AimOptions { past_cup_ft: PAST_CUP_FT, ..AimOptions::default() }
    }

    pub fn aim(&self, goal: Goal, guess: LaunchData) -> Outcome<Gd<GolfAdvice>> {
        let aim = self.world.aim_with(&self.starting_here(guess), goal, &Self::options())?;
        let launch = Some(GolfLaunch::of(&aim.launch));
        Ok(Gd::from_object(GolfAdvice {
            swing: None,
            launch,
            reached: aim.reached,
            miss: aim.miss_ft * FOOT,
            plays_like: 0.0,
        }))
    }

    /// The putter on a putting surface, and elsewhere all the other clubs.
    fn usual_bag(&self) -> Vec<Gd<GolfSwing>> {
        use SurfacePreset::{Carpet, FirmGreen, Fringe, Green};
        let putts = matches!(self.preset(), Green | FirmGreen | Fringe | Carpet);
        let clubs = ClubPreset::ALL.iter().filter(|&&club| (club == ClubPreset::Putter) == putts);
        clubs.map(|club| GolfSwing::make(name_of(club), 0.0, 1.0)).collect()
    }

    pub fn advise(&self, goal: Goal, bag: &Array<Option<Gd<GolfSwing>>>) -> Outcome<Gd<GolfAdvice>> {
        let bag = if bag.is_empty() {
            self.usual_bag()
        } else {
            bag.iter_shared().collect::<Option<_>>().ok_or("bag holds a null")?
        };
        let strokes = bag.iter().map(|swing| swing.bind().checked()).collect::<Outcome<Vec<_>>>()?;
        let conditions = strokes[0].conditions(self.conditions);
        if strokes.iter().any(|stroke| stroke.behind_in != conditions.behind_in) {
            Err("the swings of the bag differ in behind; expected the same for all")?;
        }
        let clubs: Vec<_> = strokes.iter().map(|stroke| (stroke.club, stroke.swing)).collect();
        let from = self.ground.ok_or("there is no ground under the ball")?;
        let advice =
            self.world.advise(&clubs, &from, Surface(from.material).preset(), &conditions, goal, &Self::options())?;
        Ok(Gd::from_object(GolfAdvice {
            swing: Some(bag[advice.club].bind().matching(&advice.swing)?),
            launch: Some(GolfLaunch::of(&advice.launch)),
            reached: advice.reached,
            miss: advice.miss_ft * FOOT,
            plays_like: advice.plays_like_yd * YARD,
        }))
    }
}
