"""Data frames, and arrays of swings and spins."""

import dataclasses
import pickle

import numpy as np
import pandas as pd
import pytest

import golf_physics as golf
from worlds import DRIVE

CLUB, SWING = golf.club_preset(golf.ClubPreset.IRON_7)


def test_every_array_of_results_goes_into_a_data_frame():
    world = golf.World()
    world.add_objects([golf.CourseObject(golf.Shape.box((1, 2, 3)), 2**63 + 1, position=(50, 0, 0))])
    shots = world.simulate(DRIVE, direction_deg=pd.Series([-2.0, 0, 3]))
    frame = pd.DataFrame(shots)
    assert np.array_equal(frame[["end_position_x", "end_position_y", "end_position_z"]], shots.end_position)
    assert list(frame.total_yd) == list(shots["total_yd"])
    assert pd.DataFrame(world.simulate(DRIVE, start_x=[[0], [1]], start_y=[0, 1, 2]).ravel()).shape == (6, 25)
    assert pd.DataFrame(np.array([world.simulate(DRIVE, direction_deg=deg) for deg in (-2, 0, 3)])).equals(frame)

    states, triangles = world.trace(DRIVE, 0.5)[0], world.triangles(0)
    assert np.array_equal(pd.DataFrame(states).velocity_z, states.velocity[:, 2])
    assert np.array_equal(pd.DataFrame(triangles).corners_b_z, triangles.corners[:, 1, 2])
    assert set(pd.DataFrame(triangles).object) == {2**63 + 1}
    launches = pd.DataFrame(golf.strike(CLUB, SWING, face_deg=[0, 1]))
    assert world.simulate(**launches)[0] == world.simulate(golf.strike(CLUB, SWING))


def test_a_vector_is_a_view_of_its_three_fields():
    shots = golf.World().simulate(DRIVE, direction_deg=[[-2, 0, 3], [4, 5, 6]])
    x, y, z = expected = [shots[f"end_position_{axis}"][1, 2] for axis in "xyz"]
    rows = [shots[1, 2], shots[1][2], list(shots.ravel())[-1], shots[shots.end_position_x >= x][0]]
    for row in [*rows, pickle.loads(pickle.dumps(shots))[1, 2], shots.copy()[1, 2]]:
        assert list(row.end_position) == list(row["end_position"]) == expected
    shots["end_position"] *= 2
    assert list(shots.end_position[1, 2]) == [2 * x, 2 * y, 2 * z]
    assert not hasattr(shots, "end_positon")
    assert not hasattr(shots[0, 0], "end_positon")


def test_offline_is_from_the_aim_line():
    world, aims = golf.World(), np.array([0, 30, -100, 180])
    slice_ = dataclasses.replace(DRIVE, sidespin_rpm=-600, start_x=40, start_y=-70)
    # In calm air on flat ground, turning the shot and the aim together changes nothing.
    turned, straight = (
        world.simulate(slice_, direction_deg=aims + 2, aim_deg=aims),
        world.simulate(slice_, direction_deg=2),
    )
    assert straight.carry_offline_yd > 15
    assert turned[0] == straight
    assert turned[1] == world.simulate(slice_, direction_deg=32, aim_deg=30)
    for name in ("carry_offline_yd", "total_offline_yd"):
        assert turned[name] == pytest.approx([straight[name]] * 4, abs=0.01)
    across = world.simulate(DRIVE, ball_speed_mph=[151, -1], start_y=9, aim_deg=90, errors="mark")
    assert across.total_offline_yd == pytest.approx([-across.total_yd[0], 0])
    assert across[1] == world.simulate(DRIVE, ball_speed_mph=-1, start_y=9, aim_deg=90, errors="mark")


def test_a_launch_takes_a_total_spin_and_an_axis():
    world, axes = golf.World(), np.array([-20, 0, 30])
    shots = world.simulate(DRIVE, spin_rpm=[[2000], [4000]], spin_axis_deg=axes)
    back, side = 4000 * np.cos(np.radians(axes)), -4000 * np.sin(np.radians(axes))
    expected = world.simulate(DRIVE, backspin_rpm=back, sidespin_rpm=side)
    assert shots.end_position[1] == pytest.approx(expected.end_position, abs=0.01)
    assert shots.total_offline_yd[1, 2] > 0
    assert shots[1, 2] == world.simulate(DRIVE, spin_rpm=4000, spin_axis_deg=30)
    assert shots[0, 1] == world.simulate(DRIVE, spin_rpm=2000)
    assert np.array_equal(world.simulate(golf.launch_set_spin(DRIVE, [[2000], [4000]], axes)), shots)
    assert list(world.simulate(DRIVE, spin_rpm=[np.nan, 1], errors="mark").status) == [golf.Status.ERROR_INVALID, 0]


def test_strike_broadcasts_with_the_bits_of_single_strikes():
    speeds, masses, lies = [70, 80, 90], [[250], [290]], [golf.SurfacePreset.ROUGH, golf.SurfacePreset.SAND, 1]
    normals, start = [(0, 0, 1), (0.1, 0, 1), (0, 0.2, 1)], golf.LaunchData(start_x=5)
    fields = {"club_speed_mph": speeds, "lie": lies, "ground_normal": normals}
    launches = golf.strike(CLUB, SWING, start, head_mass_g=masses, **fields)
    assert (launches.shape, start) == ((2, 3), golf.LaunchData(start_x=5))
    for row, column in np.ndindex(2, 3):
        swing = dataclasses.replace(SWING, **{name: values[column] for name, values in fields.items()})
        one = golf.strike(dataclasses.replace(CLUB, head_mass_g=masses[row][0]), swing, golf.LaunchData(start_x=5))
        assert golf.LaunchData(*launches[row, column]) == one
    assert np.array_equal(golf.strike(CLUB, dataclasses.replace(SWING, **fields), start, head_mass_g=masses), launches)
    world = golf.World()
    assert world.simulate(launches)[1, 2] == world.simulate(one)
    assert world.trace(launches[1, 2], 1)[1] == world.trace(one, 1)[1]
    assert golf.strike(CLUB, SWING, face_deg=2) == golf.strike(CLUB, dataclasses.replace(SWING, face_deg=2))
    assert golf.strike(CLUB, SWING, face_deg=[]).shape == (0,)


@pytest.mark.parametrize(
    ("action", "kind", "message"),
    [
        (lambda w: w.simulate(spin_rpm=1, backspin_rpm=1), TypeError, "not both"),
        (lambda w: w.simulate(spin_axis_deg=1), TypeError, "needs spin_rpm"),
        (lambda w: w.simulate(spin_rpm=-1), ValueError, "rpm is -1"),
        (lambda w: w.simulate(spin_rpm=1, spin_axis_deg=[0, 200]), ValueError, r"axis_deg is 200.*\(row 1\)"),
        (lambda w: w.simulate(DRIVE, aim_deg=np.nan), ValueError, "aim_deg is nan"),
        (lambda w: w.simulate(w.simulate(DRIVE)), TypeError, "expected a LaunchData"),
        (lambda _: golf.strike(CLUB, SWING, face=1), TypeError, "unexpected keyword argument 'face'"),
        (lambda _: golf.strike(CLUB, SWING, toe_in=[0, 9]), ValueError, r"toe_in is 9.*\(row 1\)"),
        (lambda _: golf.strike(CLUB, SWING, toe_in=[0, 1], high_in=[0] * 3), ValueError, r"toe_in \(2,\), high_in"),
        (lambda _: golf.strike(CLUB, SWING, lie=[golf.ClubPreset.IRON_7]), TypeError, "expected a SurfacePreset"),
        (lambda _: golf.strike(CLUB, SWING, lie=np.array([1.5])), ValueError, "lie must be whole numbers"),
        (lambda _: golf.strike(SWING, CLUB, toe_in=[0, 1]), TypeError, "expected a Swing"),
    ],
)
def test_bad_input_is_named(action, kind, message):
    with pytest.raises(kind, match=message):
        action(golf.World())
