//! Hearing of changes to the scene.

use godot::prelude::*;

/// Keeps what a signal says until it is asked for, since the course may be busy when the signal comes. Godot disconnects
/// it when it is dropped.
#[derive(GodotClass)]
#[class(init, tool, internal, rename = GolfListener)]
pub struct Listener {
    pub has_changed: bool,
    pub added: Vec<InstanceId>,
}

#[godot_api]
impl Listener {
    #[func]
    fn on_changed(&mut self) {
        self.has_changed = true;
    }

    #[func]
    fn on_node_added(&mut self, node: Gd<Node>) {
        self.added.push(node.instance_id());
    }

    /// The signal is a resource's `changed`, or the tree's `node_added`.
    pub fn to(mut emitter: Gd<Object>, signal: &str) -> Gd<Self> {
        let listener = Self::new_gd();
        emitter.connect(signal, &listener.callable(&format!("on_{signal}")));
        listener
    }
}
