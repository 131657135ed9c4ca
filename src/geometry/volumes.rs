//! Foliage and triggers: which ones the ball's centre is in, and when that changes.

use super::advance::Track;
use super::course::{Course, Found, Surroundings, Touch};
use super::object::Placed;
use super::solids::{advance_to_moving, advance_to_still, proximity};
use crate::data::tolerance::PROBE_DEPTH;

/// A foliage or trigger that the ball's centre has entered or left.
pub struct Crossing {
    pub id: u64,
    pub material: u8,
    pub entered: bool,
    /// Whether it is a trigger whose material is a hazard.
    pub hazard: bool,
}

/// From the ball's centre to the volume's surface; negative inside.
fn distance(volume: &Placed, track: &Track<'_>, time: f32) -> f32 {
    let pose = volume.pose(track.clock + f64::from(time));
    proximity(&volume.pieces.piece(0), &pose, pose.point_to_local(track.centre(time)), 0.0).gap
}

/// When the centre is first just outside. A volume is convex, so a chord whose ends are inside it is inside it too.
fn leaves(volume: &Placed, track: &Track<'_>, until: f32) -> Option<f32> {
    let is_outside = |time: f32| distance(volume, track, time) > track.touch;
    if is_outside(0.0) {
        return Some(0.0);
    }
    let pace = volume.pace();
    let swerve = track.strongest_acceleration.length()
        + pace.acceleration
        + pace.turn_rate * (2.0 * track.top_speed() + pace.surface_speed);
    let chord = (8.0 * PROBE_DEPTH / (swerve + 1e-3)).sqrt().max(until / 256.0);
    let (mut inside, mut outside) = (0.0, chord.min(until));
    while !is_outside(outside) {
        if outside >= until {
            return None;
        }
        (inside, outside) = (outside, (outside + chord).min(until));
    }
    for _ in 0..16 {
        let middle = 0.5 * (inside + outside);
        *(if is_outside(middle) { &mut outside } else { &mut inside }) = middle;
    }
    Some(outside)
}

/// When the centre first reaches it, and whether the search converged.
fn enters(volume: &Placed, track: &Track<'_>, until: f32) -> Option<(f32, bool)> {
    if distance(volume, track, 0.0) < -track.touch {
        Some((0.0, true))
    } else if volume.moves {
        advance_to_moving(volume, track, 0.0, until)
    } else {
        advance_to_still(&volume.pieces.piece(0), &volume.pose(0.0), track, (0.0, false), [0.0, until])
    }
}

impl Course<'_> {
    /// The first boundary on `track`, if that comes before `touch`.
    pub(super) fn volume_touch(&self, track: &Track<'_>, touch: Touch, near: &Surroundings) -> Touch {
        let Some(objects) = self.scenery.objects.as_ref().filter(|objects| !objects.volumes.is_empty()) else {
            return touch;
        };
        // The time, the volume, and whether the search for it converged.
        let mut first = (touch.time, u32::MAX, false);
        let mut consider = |volume: u32, found: Option<(f32, bool)>| {
            first = found.map(|(time, sure)| (time, volume, sure)).filter(|found| *found < first).unwrap_or(first);
        };
        for &volume in near.volumes.iter() {
            consider(volume, leaves(&objects.placed[volume as usize], track, touch.time).map(|time| (time, true)));
        }
        if !near.volumes.is_full() {
            objects.volumes.for_each(&track.swept_box(touch.time, 0.0), |volume| {
                if !near.volumes.contains(&volume) {
                    consider(volume, enters(&objects.placed[volume as usize], track, touch.time));
                }
            });
        }
        match first {
            (_, u32::MAX, _) => touch,
            (time, volume, true) => Touch { time, found: Found::Boundary(volume) },
            (time, _, false) => touch.or_sooner(Touch { time, found: Found::Nothing }),
        }
    }

    /// Notes that the ball has reached a [`Found::Boundary`].
    pub fn cross_boundary(&self, volume: u32, near: &mut Surroundings) -> Option<Crossing> {
        let (placed, entered) = (self.placed(volume)?, !near.volumes.contains(&volume));
        if entered {
            near.volumes.push(volume);
        } else {
            near.volumes.retain(|&other| other != volume);
        }
        let material = placed.material(0);
        let hazard = placed.twig_density == 0.0 && self.terrain.cover_of(material).hazard;
        Some(Crossing { id: placed.id, material, entered, hazard })
    }

    /// Strikes a foot, in all the foliage that the ball is in.
    #[inline]
    pub fn twig_density(&self, near: &Surroundings) -> f32 {
        near.volumes.iter().filter_map(|&volume| self.placed(volume)).map(|placed| placed.twig_density).sum()
    }

    /// The id and the material of the foliage whose twig is struck, given a `share` of the density from 0 to 1.
    pub fn foliage_struck(&self, share: f32, near: &Surroundings) -> (u64, u8) {
        let (mut left, mut struck) = (share * self.twig_density(near), (0, 0));
        for placed in near.volumes.iter().filter_map(|&volume| self.placed(volume)) {
            if placed.twig_density > 0.0 && left >= 0.0 {
                (left, struck) = (left - placed.twig_density, (placed.id, placed.material(0)));
            }
        }
        struck
    }
}
