"""Bad input gets an error that names the cause, and loses nothing."""

import numpy as np
import pytest

import golf_physics as golf
from worlds import DOOR, DRIVE, PORTAL, libgolf, party_hole

MASKED = np.ma.masked_equal([140.0, 1.0, 151.0], 1)


@pytest.mark.parametrize(
    ("action", "kind", "message"),
    [
        (lambda w, _: w.remove_objects(7), golf.InvalidError, "id is 7; expected the id of an object"),
        (lambda w, _: w.pose_at(2**64 - 2, 0), ValueError, f"id is {2**64 - 2}; expected the id of an object"),
        (lambda w, _: w.pose_at(2**64 + DOOR, 0), ValueError, f"expected 0 to {2**64 - 1}"),
        (lambda w, _: w.pose_at(float(DOOR), 0), TypeError, "id is .*; expected a whole number"),
        (lambda w, _: w.set_path(DOOR, [golf.Key(2), golf.Key(1)]), ValueError, r"keys\[1\].time is 1"),
        (lambda w, _: w.set_path(DOOR, [golf.Pose()]), TypeError, r"keys\[0\] is .*; expected a Key"),
        (lambda w, _: w.set_effect(PORTAL, golf.Effect(exit=DOOR)), ValueError, f"exit is {DOOR}; .* of a trigger"),
        (lambda w, _: w.triangles(np.nan), ValueError, "clock is nan"),
        (lambda *_: golf.Shape.hull([(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)]), ValueError, "points are flat"),
        (lambda *_: golf.Shape.hull(np.eye(6, 2)), ValueError, r"points has the shape \(6, 2\)"),
        (lambda _, p: p.strike(256, DRIVE), ValueError, "ball is 256; expected 0 to 255"),
        (lambda _, p: (p.strike(3, DRIVE), p.remove(3), p.state(3)), ValueError, "ball is 3; .* struck or placed"),
        (lambda _, p: p.set_world(p), TypeError, "world is .*; expected a World"),
        (lambda _, p: (p.close(), p.clock()), ValueError, "play is closed"),
        (lambda *_: golf.Play(libgolf()), golf.UnsupportedError, "play"),
    ],
)
def test_bad_edits_and_balls_are_named(action, kind, message):
    world = party_hole()
    with pytest.raises(kind, match=message):
        action(world, golf.Play(world))


@pytest.mark.parametrize(
    ("action", "kind", "message"),
    [
        (lambda w: w.simulate(ball_speed_mph=[1, 900]), ValueError, r"ball_speed_mph is 900.*\(row 1\)"),
        (lambda w: w.simulate(ball_speed_mph="151"), TypeError, "ball_speed_mph is '151'"),
        (lambda w: w.simulate(start_x=[1, 2], start_y=[1, 2, 3]), ValueError, r"start_x \(2,\), start_y \(3,\)"),
        (lambda w: w.set_atmosphere(golf.AtmosphericData(temp=None)), TypeError, "atmosphere.temp is None"),
        (lambda w: w.set_material(2**32, golf.GroundSurface()), ValueError, "material is 4294967296"),
        (lambda w: w.set_height_map(np.zeros((2, 2)), materials=[1], spacing_x=1, spacing_y=1), ValueError, "shape"),
        (lambda w: w.set_objects([golf.CourseObject(w)]), TypeError, r"objects\[0\].shape is .* expected a Shape"),
        (lambda w: w.set_bounce_model(None), TypeError, "expected an object with resolve_bounce"),
        (lambda w: w.probe((1, 2)), TypeError, "expected 3 numbers"),
        (lambda w: (w.set_bounce_model(lambda *_: None), w.simulate(DRIVE)), TypeError, "expected a BounceResult"),
        (lambda w: (w.set_bounce_model(lambda *_: w.close()), w.simulate(DRIVE)), golf.BusyError, "world is busy"),
        (lambda w: (w.close(), w.close(), w.simulate(DRIVE)), ValueError, "world is closed"),
        (lambda _: golf.Shape.mesh([(0, 0, 0)], [(0, 0, -1)]), ValueError, "indices must be whole numbers"),
        (lambda w: w.simulate(ball_speed_mph=MASKED), ValueError, "ball_speed_mph has masked values"),
        (lambda w: w.simulate(ball_speed_mph=[MASKED, MASKED]), ValueError, "ball_speed_mph has masked values"),
        (lambda w: w.simulate(ball_speed_mph=MASKED[1]), ValueError, "ball_speed_mph has masked values"),
        (lambda w: w.set_height_map([MASKED] * 2, spacing_x=1, spacing_y=1), ValueError, "heights has masked"),
        (lambda w: w.probe(MASKED), ValueError, r"\.y has masked values"),
        (lambda _: golf.surface_preset(golf.ClubPreset.IRON_7), TypeError, "IRON_7.* expected a SurfacePreset"),
        (lambda _: golf.strike(golf.Club(), golf.Swing(lie=golf.Role.TRIGGER)), TypeError, "swing.lie is .*TRIGGER"),
        (lambda w: w.set_gravity(golf.Physics.REALISTIC), TypeError, "expected a number"),
        (lambda _: golf.strike(golf.Club(), golf.Swing(left_handed="no")), TypeError, "expected True or False"),
        (lambda w: w.simulate(DRIVE, threads=-1), ValueError, "threads is -1"),
        (lambda _: libgolf().set_cup(0, 9), golf.UnsupportedError, "cup"),
    ],
)
def test_bad_input_is_named(action, kind, message):
    with pytest.raises(kind, match=message):
        action(golf.World())


def test_a_failure_keeps_good_rows_and_the_best_try():
    world = golf.World()
    shots = world.simulate(DRIVE, ball_speed_mph=[np.nan, 151], errors="mark")
    assert list(shots.status) == [golf.Status.ERROR_INVALID, golf.Status.OK]
    assert shots[1] == world.simulate(DRIVE)
    speeds = np.where(np.isin(np.arange(20_000), [9001, 15_000]), np.nan, 151)
    with pytest.raises(golf.InvalidError, match=r"nan.* \(row 9001\)$"):
        world.simulate(DRIVE, ball_speed_mph=speeds, threads=3)
    marked = world.simulate(DRIVE, ball_speed_mph=speeds, threads=3, errors="mark")
    assert list(np.flatnonzero(marked != world.simulate(DRIVE))) == [9001, 15_000]
    with pytest.raises(golf.UnreachableError) as caught:
        world.aim(DRIVE, golf.Goal.REST, 0, 90_000)
    assert caught.value.miss_ft > 80_000
