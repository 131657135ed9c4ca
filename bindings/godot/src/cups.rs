//! Keeps each cup cut where its node is.

use godot::prelude::*;
use golf::{BallState, Cup, Play, World};

use crate::cup::GolfCup;
use crate::placement::{FURTHEST, Placement};
use crate::problems::{Outcome, Problems, each_within};
use crate::scenery::{Scenery, covers};
use crate::tree::is_present;
use crate::units::{to_feet, to_transform};

/// A cup is cut again once its node is this many metres from the hole. Less may be the rounding of a platform's moves.
const ADRIFT: f32 = 1e-3;
/// What a cup stands on is looked for from this many metres above it.
const HEADROOM: f32 = 0.05;

pub struct Site {
    pub node: Gd<GolfCup>,
    pub id: u64,
    /// The moving piece that it is cut in, with which the library moves it.
    pub carrier: Option<u64>,
    /// Its size, or what was wrong with that, and its place on the carrier or in the world, when it was last cut.
    cut: Option<(Result<Cup, String>, Vector3)>,
}

impl Site {
    /// Where the node is now, on the carrier or in the world.
    fn place(&self, scenery: &Scenery) -> Vector3 {
        let carrier = self.carrier.and_then(|id| scenery.piece(id));
        let frame = carrier.and_then(|piece| Placement::of(piece.source.node.get_global_transform()).ok());
        frame.map_or(Transform3D::IDENTITY, |frame| frame.pose.affine_inverse()) * self.node.get_global_position()
    }

    fn size(&self) -> Result<Cup, String> {
        self.node.bind().size().map_err(|error| error.to_string())
    }

    fn is_stale(&self, scenery: &Scenery) -> bool {
        let spot = Aabb::new(self.node.get_global_position(), Vector3::ZERO);
        self.cut
            .as_ref()
            .is_none_or(|(size, place)| *size != self.size() || place.distance_to(self.place(scenery)) > ADRIFT)
            || scenery.remade.iter().any(|&remade| covers(remade.grow(HEADROOM), spot))
    }

    /// `whole` is the world with no cups.
    fn cut(&mut self, world: &mut World, whole: &World, scenery: &Scenery) -> Outcome {
        let position = self.node.get_global_position();
        let under = whole.probe(to_feet(position + Vector3::UP * HEADROOM)).ok().flatten();
        let has_path =
            |id: &u64| scenery.piece(*id).and_then(|piece| piece.copy.as_ref()).is_some_and(|it| it.has_path());
        self.carrier = under.map(|lie| lie.object).filter(has_path);
        let (size, place) = self.cut.insert((self.size(), self.place(scenery))).clone();
        each_within("global_position", position, FURTHEST)?;

        // The carrier's path may be a little behind its node.
        let frame = self.carrier.map(|id| world.pose_at(id, world.clock())).transpose()?;
        let cup = Cup { centre: to_feet(frame.map_or(place, |frame| to_transform(frame) * place)), ..size? };
        // A cup in thin air would stop every ball, so it is tried alone first.
        let mut trial = whole.clone();
        trial.add_cup(&cup, self.id)?;
        let far_above = BallState { position: to_feet(Vector3::UP * FURTHEST), ..BallState::default() };
        Play::new(&trial)?.place(0, &far_above)?;
        Ok(world.add_cup(&cup, self.id)?)
    }
}

#[derive(Default)]
pub struct Cups {
    pub sites: Vec<Site>,
    has_lost_any: bool,
    /// Counts the times that they were cut.
    pub revision: u64,
}

impl Cups {
    pub fn admit(&mut self, node: Gd<GolfCup>, id: u64) {
        self.forget(node.instance_id());
        self.sites.push(Site { node, id, carrier: None, cut: None });
    }

    pub fn forget(&mut self, node: InstanceId) {
        self.keep_only(|site| site.node.instance_id_unchecked() != node);
    }

    fn keep_only(&mut self, keeps: impl Fn(&Site) -> bool) {
        self.has_lost_any |= self.sites.extract_if(.., |site| !keeps(site)).count() > 0;
    }

    pub fn update(&mut self, world: &mut World, scenery: &Scenery, problems: &mut Problems) {
        self.keep_only(|site| is_present(&site.node));
        if std::mem::take(&mut self.has_lost_any) || self.sites.iter().any(|site| site.is_stale(scenery)) {
            world.clear_cup();
            let whole = world.clone();
            for site in &mut self.sites {
                problems.note(&site.node.clone().upcast(), site.cut(world, &whole, scenery));
            }
            self.revision += 1;
        }
    }
}
