"""A host's own models, written in Python."""

import dataclasses
import gc
import threading
import weakref

import numpy as np
import pytest

import golf_physics as golf
from worlds import DRIVE, libgolf


@dataclasses.dataclass
class Lawn:
    """Level ground of one material, which raises `failure` if it has one."""

    material: int
    failure: Exception | None = None

    def get_height(self, x, y):
        if self.failure:
            raise self.failure
        return 0

    def get_normal(self, x, y):
        return 0, 0, 1

    def get_surface(self, x, y):
        return golf.surface_preset(golf.SurfacePreset.GREEN), self.material

    def world(self):
        world = golf.World()
        world.set_terrain(self)
        world.set_cup(9, 9)
        return world


def test_a_play_has_the_models_of_the_world_that_it_was_last_given():
    first = Lawn(3)
    play, alive = golf.Play(first.world()), weakref.ref(first)
    play.strike(0, golf.LaunchData(ball_speed_mph=4))
    play.strike(1, dataclasses.replace(DRIVE, start_x=20))
    play.advance(0.25)
    with pytest.raises(ZeroDivisionError, match="mine"):
        play.set_world(Lawn(4, ZeroDivisionError("mine")).world())
    play.advance(0.25)
    with play.clone() as before:
        before.advance(60)
        assert before.summary(0).end_material == 3
    first.failure = AssertionError("the play has left this world")
    play.set_world(Lawn(5).world())
    del first
    gc.collect()
    assert alive() is None
    play.advance(60)
    assert play.summary(0).end_material == 5


class Wrappers:
    """A terrain, an aerodynamic model and a roll model that do what libgolf's own do."""

    def get_height(self, x, y):
        return 0 if y < 2000 else None

    def get_normal(self, x, y):
        return 0, 0, 1

    def get_surface(self, x, y):
        return golf.GroundSurface(), 3

    def compute_acceleration(self, state):
        return golf.compute_acceleration(golf.AeroLaw.LIBGOLF, state, 1, 1)

    def compute_spin_decay_tau(self, state):
        return golf.compute_spin_decay_tau(golf.AeroLaw.LIBGOLF, state, 1)

    def step(self, state, surface):
        self.kept = state.terrain
        assert state.terrain.get_surface(0, 0)[1] == 3
        return golf.libgolf_roll(golf.Physics.LIBGOLF_4_6, state, surface)


def test_every_other_model_reproduces_the_law_that_it_wraps():
    def integrate(state, dt, field):
        assert field.sample(golf.IntegratorState()).z == np.float32(-32.174)
        golf.libgolf_integrate(state, dt)

    world, wrappers = libgolf(), Wrappers()
    expected = world.simulate(DRIVE)
    world.set_terrain(wrappers)
    world.set_aero_model(wrappers)
    world.set_roll_model(wrappers)
    world.set_integrator(integrate)
    played = world.simulate(DRIVE)
    assert played.total_yd == pytest.approx(expected.total_yd, abs=0.01)
    assert played.end_material == 3
    assert world.simulate(DRIVE, start_y=1900).end == golf.End.OFF_MAP
    with pytest.raises(golf.InvalidError, match="only during the callback"):
        wrappers.kept.get_height(0, 0)

    setup = golf.PhaseSetup(air=golf.compute_air(golf.AtmosphericData(), golf.BallProperties()), terrain=wrappers)
    phase, state = golf.Phase(), golf.launch_state(DRIVE)
    assert golf.phase_initialize(setup, phase, state)
    assert len(golf.phase_record(setup, phase, state, 0.005, 10**9)) == phase.steps > 1024
    assert phase.kind is golf.PhaseKind.COMPLETE

    def wall(start, end, _radius):
        return golf.Hit(9, (30 - start.y) / (end.y - start.y), (0, -1, 0)) if start.y <= 30 < end.y else None

    walled = golf.World()
    walled.set_collider(wall)
    assert walled.simulate(DRIVE).end_position[1] < 30


@pytest.mark.parametrize("raised", [ZeroDivisionError("mine"), KeyboardInterrupt(), golf.InvalidError("mine (row 0)")])
def test_what_a_model_raises_comes_out_unchanged(raised):
    calls = []

    def fail(*_):
        calls.append(threading.get_ident())
        raise raised

    world = golf.World()
    expected = world.simulate(DRIVE)
    world.set_bounce_model(fail)
    plays = [
        lambda: world.simulate(DRIVE, start_x=np.zeros(5000), threads=4, errors="mark"),
        lambda: golf.Shot(world, DRIVE).advance(60),
        lambda: world.aim(DRIVE, golf.Goal.REST, 0, 600),
    ]
    for play in plays:
        with pytest.raises(type(raised)) as caught:
            play()
        assert caught.value is raised
    assert calls == [threading.get_ident()] * len(plays)
    world.set_bounce_law(golf.BounceLaw.TURF)
    assert world.simulate(DRIVE) == expected


def test_a_model_lives_as_long_as_its_users_and_no_longer():
    world, model = golf.World(), Wrappers()
    model.world = world
    world.set_terrain(model)
    shot, alive = golf.Shot(world, DRIVE), weakref.ref(model)
    del world, model
    gc.collect()
    shot.advance(200)
    assert shot.summary().end_material == 3
    shot.close()
    gc.collect()
    assert alive() is None
