//! Bad input: how it is checked, and how the user hears of it.

use std::collections::BTreeMap;

use godot::classes::Engine;
use godot::prelude::*;

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The library checks its input too, but would name it in feet and as C does.
pub fn within(name: &str, value: f32, low: f32, high: f32) -> Outcome<f32> {
    if (low..=high).contains(&value) { Ok(value) } else { Err(format!("{name} is {value}; expected {low} to {high}"))? }
}

pub fn each_within(name: &str, vector: Vector3, limit: f32) -> Outcome<Vector3> {
    if vector.to_array().iter().all(|part| part.abs() <= limit) {
        return Ok(vector);
    }
    Err(format!("{name} is {vector}; expected each part within {limit} of 0"))?
}

pub fn push_error(message: &str) {
    godot::global::push_error(&[message.to_variant()]);
}

/// What is wrong with the nodes of a course now: at most one thing each.
#[derive(Default)]
pub struct Problems {
    by_node: BTreeMap<InstanceId, (Gd<Node>, String)>,
    pub have_changed: bool,
}

impl Problems {
    /// Records how copying a node went. A game gets each new error once; the editor shows them on the course instead.
    pub fn note<T>(&mut self, node: &Gd<Node>, outcome: Outcome<T>) -> Option<T> {
        match &outcome {
            Ok(_) => self.have_changed |= self.by_node.remove(&node.instance_id()).is_some(),
            Err(error) => {
                let (id, text) = (node.instance_id(), error.to_string());
                if self.by_node.insert(id, (node.clone(), text.clone())).is_none_or(|(_, earlier)| earlier != text) {
                    self.have_changed = true;
                    if !Engine::singleton().is_editor_hint() {
                        push_error(&format!("{}: {text}", node.get_path()));
                    }
                }
            }
        }
        outcome.ok()
    }

    pub fn keep_only(&mut self, is_present: impl Fn(&Gd<Node>) -> bool) {
        let before = self.by_node.len();
        self.by_node.retain(|_, (node, _)| is_present(node));
        self.have_changed |= self.by_node.len() != before;
    }

    pub fn list(&self, course: &Gd<Node>) -> PackedStringArray {
        let present = self.by_node.values().filter(|(node, _)| node.is_instance_valid() && node.is_inside_tree());
        let line = |(node, text): &(Gd<Node>, String)| {
            if node == course { text.clone() } else { format!("{}: {text}", course.get_path_to(node)) }
        };
        present.map(|problem| GString::from(&line(problem))).collect()
    }
}
