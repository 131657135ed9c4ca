//! Finding things in Godot's scene tree.

use std::iter::successors;

use godot::prelude::*;

pub const NEEDS_COURSE: &str = "it is not in a course; expected a GolfCourse above it in the scene tree";

/// A node, its parent, and so on up to the root.
pub fn lineage(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    successors(Some(node.clone()), |node| node.get_parent())
}

/// The same, stopping short of the course.
pub fn lineage_in_course(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    lineage(node).take_while(|node| !node.is_class("GolfCourse"))
}

/// The nearest course at or above a node.
pub fn course_of(node: &Gd<Node>) -> Option<Gd<Node>> {
    lineage(node).find(|node| node.is_class("GolfCourse"))
}

/// The configuration warnings of a node that works only in a course.
pub fn warn_without_course(node: &Gd<Node>) -> PackedStringArray {
    // The root of a scene may be meant for instancing in one.
    let is_stray = course_of(node).is_none() && node.get_owner().is_some();
    is_stray.then(|| GString::from("This node works only under a GolfCourse.")).into_iter().collect()
}

/// Whether a node has been neither freed nor taken out of the tree.
pub fn is_present<T: Inherits<Node>>(node: &Gd<T>) -> bool {
    node.is_instance_valid() && node.upcast_ref().is_inside_tree()
}

/// Reads a property of a class that the `godot` crate was built without.
pub fn property<T: FromGodot>(object: &Gd<impl Inherits<Object>>, name: &str) -> T {
    object.upcast_ref().get(name).to()
}
