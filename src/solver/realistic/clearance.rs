//! Moving a ball out of what it overlaps, by the shortest way and with no speed added.

use super::ball::Ball;
use super::memory::Memory;
use super::stillness::Stillness;
use crate::data::error::Result;
use crate::data::outcome::End;
use crate::data::tolerance::{CRUSH, HAIR, SLIGHT_CREASE_COS};
use crate::geometry::{Contact, Contacts, MOST_CONTACTS, Travel};
use crate::math::projection::{HalfSpace, project};
use crate::math::{List, Vec3};
use crate::solver::Scene;

/// A ball that is set down may be moved this many of its radii, in this many moves: each may bring it to another face.
const ROOM: f32 = 3.0;
const MOST_MOVES: u32 = 8;

/// The shortest move out of every overlap, if there is one within `room`; or else to within [`CRUSH`] of that.
pub fn push_out(contacts: &[Contact], room: f32) -> Option<Vec3> {
    if contacts.iter().all(|contact| contact.gap >= 0.0) {
        return Some(Vec3::ZERO);
    }
    [0.0, CRUSH].into_iter().find_map(|depth| {
        let clear_of = |contact: &Contact| HalfSpace { normal: contact.normal, least: -contact.gap - depth };
        let spaces: List<HalfSpace, MOST_CONTACTS> = contacts.iter().map(clear_of).collect();
        project(Vec3::ZERO, &spaces).filter(|push| push.length() <= room)
    })
}

/// For a ball that is set down, unless it is in nothing by more than `slack`. It leaves the ball's `contacts`, and gives
/// an ending if there is no place for it.
pub fn move_out(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    contacts: &mut Contacts,
    slack: f32,
) -> Result<Option<End>> {
    let (course, given, travel) =
        (scene.course(ball.origin), ball.position, Travel { velocity: Vec3::ZERO, pull: scene.gravity });
    course.feel_around(given.widened(), ball.time, &mut memory.near)?;
    for _ in 0..MOST_MOVES {
        if !course.contacts(ball.position.widened(), ball.time, travel, &mut memory.near, contacts)? {
            return Ok(Some(End::OffMap));
        }
        if ball.position == given && contacts.list.iter().all(|contact| contact.gap >= -slack) {
            break;
        }
        match push_out(&contacts.list, ROOM * scene.air.ball_radius - (ball.position - given).length()) {
            None => return Ok(Some(End::Stuck)),
            Some(push) if push.length() <= HAIR * course.locale().touch(ball.position) => break,
            Some(push) => {
                ball.position = ball.position + push;
                contacts.list.iter_mut().for_each(|contact| contact.gap += push.dot(contact.normal));
                if push.length() <= course.locale().touch(ball.position) {
                    break;
                }
            }
        }
    }
    Ok(None)
}

/// The same for a ball that a teleporter or an edit has put here. From any depth, it is first raised onto the terrain.
/// A slight overlap is left to its next step, since it may be a pinch.
pub fn surface(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory) -> Result<Option<End>> {
    let (course, at) = (scene.course(ball.origin), ball.position.widened());
    if let Some(ground) = course.land.ground(at)?.filter(|ground| ground.gap < -CRUSH)
        && course.in_cup(at, ball.time, &mut memory.near)?.is_none()
    {
        ball.position.z = ground.height;
    }
    let mut contacts = Contacts::default();
    let ending = move_out(scene, ball, memory, &mut contacts, CRUSH)?;
    // What has gone may have been what kept it still.
    let is_there = |&normal: &Vec3| contacts.list.iter().any(|contact| contact.normal.dot(normal) > SLIGHT_CREASE_COS);
    if !memory.grip.normals.iter().all(is_there) {
        memory.stillness = Stillness::default();
    }
    Ok(ending)
}
