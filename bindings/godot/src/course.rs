//! The node for a course.

use godot::classes::Engine;
use godot::classes::notify::Node3DNotification;
use godot::prelude::*;

use crate::game::Game;
use crate::problems::{Outcome, push_error, within};
use crate::settings::{Conditions, Rules};
use crate::surface::Surface;
use crate::units::{FOOT, to_metres};

/// A course ticks after the nodes of Godot's default priority, 0, so that it sees where they have just moved.
const PRIORITY: i32 = 1000;
/// The editor looks for changes this often, in seconds.
const EDITOR_INTERVAL: f64 = 0.5;

/// Plays golf on the collision shapes and meshes under it.
///
/// It copies them into the golf physics, follows them as they move, come and go, and moves each [GolfBall] under it. An
/// [Area3D] is a trigger. A node's surface comes from the metadata `surface` on it or above it, from glTF's
/// `extras.surface`, or from the name of its material.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct GolfCourse {
    /// The surface of whatever names none.
    #[export]
    #[var(hint = ENUM, hint_string = "fairway,firm_fairway,green,firm_green,fringe,first_cut,rough,deep_rough,pine_straw,sand,tee,mat,carpet,path,wood,water,out_of_bounds,none")]
    #[init(val = "fairway".into())]
    default_surface: GString,
    /// Balls meet only the bodies and areas that are in one of these layers.
    #[export(flags_3d_physics)]
    #[init(val = u32::MAX)]
    collision_mask: u32,
    /// Whether a mesh that belongs to no body is solid. Turn it off if collision shapes are the whole course.
    #[export]
    #[init(val = true)]
    copy_meshes: bool,
    /// Faces of a mesh that meet at less than this angle stand for a curve, round which a ball keeps its speed.
    #[export(range = (0.0, 45.0, 0.1, degrees))]
    #[init(val = Rules::default().smooth_angle_deg)]
    smooth_angle_deg: f32,

    /// The air's velocity, in m/s. It is level, so y must be 0.
    #[export_group(name = "Weather")]
    #[export]
    wind: Vector3,
    /// The wind's speed goes as the height to this power, and is `wind` at 10 m. Over open grass it is about 0.14.
    #[export(range = (0.0, 1.0, 0.01))]
    wind_shear: f32,
    /// The standard deviation of the gusts, in m/s.
    #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m/s"))]
    gust_speed: f32,
    /// Picks the gusts, which depend only on this and the course's clock.
    #[export]
    gust_seed: u32,
    /// Of the air, in °C.
    #[export(range = (-60.0, 70.0, 0.1, suffix = "°C"))]
    #[init(val = Conditions::STANDARD.temperature)]
    temperature: f32,
    /// Above sea level, in metres. A ball flies further in thin air.
    #[export(range = (-1500.0, 9000.0, 1.0, suffix = "m"))]
    elevation: f32,
    /// The relative humidity, in percent.
    #[export(range = (0.0, 100.0, 1.0, suffix = "%"))]
    humidity: f32,

    /// The speed of the surface "green", as a Stimpmeter reads it: in feet, as golfers everywhere quote it.
    #[export_group(name = "Turf")]
    #[export(range = (4.0, 16.0, 0.1))]
    #[init(val = Conditions::STANDARD.green_stimp)]
    green_stimp: f32,
    /// From -1, baked, through 0, to 1, sodden. A ball runs less on wet turf.
    #[export(range = (-1.0, 1.0, 0.01))]
    moisture: f32,

    /// Of every ball, in metres. The default is a golf ball's. Scaling a [GolfBall] changes only how it looks.
    #[export_group(name = "Balls")]
    #[export(range = (0.003, 0.2, 0.000001, suffix = "m"))]
    #[init(val = Conditions::STANDARD.ball_radius)]
    ball_radius: f32,
    /// Of every ball, in kilograms.
    #[export(range = (0.001, 25.0, 0.000001, suffix = "kg"))]
    #[init(val = Conditions::STANDARD.ball_mass)]
    ball_mass: f32,
    /// Straight down, in m/s².
    #[export(range = (0.05, 30.0, 0.0001, or_greater, suffix = "m/s²"))]
    #[init(val = Conditions::STANDARD.gravity)]
    gravity: f32,

    /// While it is in the tree.
    game: Option<Game>,
    since_editor_looked: f64,
    base: Base<Node3D>,
}

#[godot_api]
impl INode3D for GolfCourse {
    // A script on the node would replace `_physics_process` and the like, but not these.
    fn on_notification(&mut self, what: Node3DNotification) {
        let is_editor = || Engine::singleton().is_editor_hint();
        match what {
            Node3DNotification::ENTER_TREE => {
                self.game = Some(Game::new(self.to_gd().upcast()));
                self.base_mut().set_process_internal(true);
                self.base_mut().set_physics_process_internal(!is_editor());
                if !is_editor() && self.base().get_physics_process_priority() == 0 {
                    self.base_mut().set_physics_process_priority(PRIORITY);
                }
            }
            Node3DNotification::EXIT_TREE => self.game = None,
            Node3DNotification::INTERNAL_PROCESS if is_editor() => self.look_in_editor(),
            Node3DNotification::INTERNAL_PROCESS => {
                let seconds = self.base().get_process_delta_time();
                self.game.iter_mut().for_each(|game| game.note_frame(seconds));
            }
            Node3DNotification::INTERNAL_PHYSICS_PROCESS => {
                let seconds = self.base().get_physics_process_delta_time();
                self.configured().into_iter().for_each(|game| game.tick(seconds));
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.game.as_ref().map(|game| game.problems.list(&self.to_gd().upcast())).unwrap_or_default()
    }
}

#[godot_api]
impl GolfCourse {
    /// Copies a node and all under it again, where they are now and with no speed.
    ///
    /// Call it after a change to metadata, a material or a [GridMap]'s cells, which the course cannot see, or to make a
    /// body jump without striking balls on its way.
    #[func]
    fn refresh(&mut self, node: Option<Gd<Node>>) {
        let Some(node) = node else { return push_error("GolfCourse.refresh: node is null") };
        let under = node.find_children_ex("*").owned(false).done();
        if let Some(game) = &mut self.game {
            game.arrivals
                .bind_mut()
                .added
                .extend([node].into_iter().chain(under.iter_shared()).map(|node| node.instance_id()));
        }
    }

    /// What is wrong with the course now, as the editor's configuration warning lists it.
    #[func]
    fn get_problems(&mut self) -> PackedStringArray {
        _ = self.caught_up();
        self.get_configuration_warnings()
    }

    /// The seconds for which the course has been played.
    #[func]
    fn get_clock(&self) -> f64 {
        self.game.as_ref().map_or(0.0, |game| game.play.clock())
    }

    /// The wind now, with its gusts, at so many metres above the ground. A flag can show what the ball will meet.
    #[func]
    fn get_wind_at(&mut self, height: f32) -> Vector3 {
        let wind = self.configured().and_then(|game| Ok(to_metres(game.world.wind_at(height / FOOT, 0.0)?)));
        wind.inspect_err(|error| push_error(&format!("GolfCourse.get_wind_at: {error}"))).unwrap_or_default()
    }
}

impl GolfCourse {
    fn rules(&self) -> Outcome<Rules> {
        Ok(Rules {
            collision_mask: self.collision_mask,
            copy_meshes: self.copy_meshes,
            default_surface: Surface::named(&self.default_surface)?,
            smooth_angle_deg: within("smooth_angle_deg", self.smooth_angle_deg, 0.0, 45.0)?,
        })
    }

    fn configured(&mut self) -> Outcome<&mut Game> {
        let Self { wind, wind_shear, gust_speed, gust_seed, temperature, elevation, humidity, .. } = *self;
        let Self { green_stimp, moisture, gravity, ball_radius, ball_mass, .. } = *self;
        let conditions = Conditions {
            wind,
            wind_shear,
            gust_speed,
            gust_seed,
            temperature,
            elevation,
            humidity,
            green_stimp,
            moisture,
            gravity,
            ball_radius,
            ball_mass,
        };
        let rules = self.rules();
        let game = self.game_mut()?;
        game.configure(rules, conditions);
        Ok(game)
    }

    /// With all that has been added, freed or edited since the last tick.
    pub fn caught_up(&mut self) -> Outcome<&mut Game> {
        let game = self.configured()?;
        game.catch_up(None);
        Ok(game)
    }

    /// As of the last tick.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn game_mut(&mut self) -> Outcome<&mut Game> {
        Ok(self.game.as_mut().ok_or("the course is not in the scene tree")?)
    }

    /// No ball is played in the editor, but the course is copied, for its warnings and the overlay.
    fn look_in_editor(&mut self) {
        self.since_editor_looked += self.base().get_process_delta_time();
        if self.since_editor_looked < EDITOR_INTERVAL {
            return;
        }
        let seconds = std::mem::take(&mut self.since_editor_looked);
        let Ok(game) = self.configured() else { return };
        game.scenery.review_surfaces();
        game.tick(seconds);
        if std::mem::take(&mut game.problems.have_changed) {
            self.base_mut().update_configuration_warnings();
        }
    }
}
