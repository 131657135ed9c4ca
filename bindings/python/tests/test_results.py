"""Each call gives what C gives."""

import copy
import dataclasses

import numpy as np
import pytest
from numpy.lib.recfunctions import structured_to_unstructured

import golf_physics as golf
from worlds import (
    COLUMNS,
    CUP,
    DOOR,
    DRIVE,
    EXIT,
    LAUNCHES,
    PORTAL,
    REFERENCE,
    course,
    libgolf,
    painted,
    party_hole,
    wet,
    wet_bounce,
    windy,
)


def flat(value):
    if dataclasses.is_dataclass(value):
        value = dataclasses.astuple(value)
    return [number for part in value for number in flat(part)] if isinstance(value, list | tuple) else [float(value)]


def same_bits(found, name):
    numbers = flat(found) if isinstance(found, list) else structured_to_unstructured(np.asarray(found), float)
    return np.array(numbers, float).tobytes() == REFERENCE[name].tobytes()


@pytest.mark.parametrize("make", [libgolf, windy, course, wet, painted])
def test_a_batch_and_frames_have_the_bits_of_c(make):
    with copy.copy(make()) as world:
        assert same_bits(world.simulate(**COLUMNS, threads=0), make.__name__)
        assert same_bits(np.array([world.simulate(launch) for launch in LAUNCHES]), make.__name__)
        shots = [golf.Shot(world, launch).clone() for launch in LAUNCHES]
    for shot in shots:
        shot.advance(200)
    assert same_bits([shot.summary() for shot in shots], make.__name__)


def test_a_strike_an_aim_and_a_trace_have_the_bits_of_c():
    club, swing = golf.club_preset(golf.ClubPreset.IRON_7)
    struck = golf.strike(club, dataclasses.replace(swing, toe_in=0.25, left_handed=True))
    assert same_bits([struck], "strike")
    launch, _ = windy().aim_with(struck, golf.AimOptions(golf.Goal.REST, 20, 450))
    assert same_bits([launch], "aim")
    states, summary = windy().trace(launch, 0.5)
    assert same_bits(states, "trace")
    assert windy().trace(launch, 0.001)[1] == summary


def test_conditions_a_lie_and_advice_have_the_bits_of_c():
    conditions = golf.Conditions(sitting=-0.5, wetness=0.25, behind_in=0.125)
    bag = [golf.club_preset(golf.ClubPreset[name]) for name in ("IRON_9", "DRIVER", "IRON_7")]
    launch, launches = golf.strike_with(*bag[0], conditions), golf.strike_with(*bag[0], conditions, wetness=[1, 0.25])
    assert same_bits([launch], "conditions")
    assert same_bits(launches[1:], "conditions")
    lies = [golf.SurfacePreset.SAND, golf.SurfacePreset.PINE_STRAW]
    assert same_bits(golf.launch_apply_lie(launches, lies, conditions)[1:], "lie")
    assert same_bits([golf.launch_apply_lie(launch, lies[1], conditions)], "lie")

    world, (clubs, swings) = windy(), zip(*bag, strict=True)
    ball = world.probe((5, 10, 50)), golf.SurfacePreset.FIRST_CUT, conditions
    assert same_bits([world.advise(clubs, swings, *ball, golf.AimOptions(golf.Goal.REST, 20, 450))], "advice")
    with pytest.raises(golf.InvalidError, match="full_swings has 2 values; expected 3"):
        world.advise(clubs, swings[1:], *ball, golf.AimOptions())
    with pytest.raises(golf.UnreachableError) as caught:
        world.advise(clubs, swings, *ball, golf.AimOptions(golf.Goal.REST, 20, 9000))
    assert (caught.value.advice.club, caught.value.advice.launch) == (1, caught.value.launch)


def test_paint_can_be_read_and_cleared():
    world = painted()
    world.paint_polygon(np.array([(0, 600, np.nan), (90, 600, 1), (0, 900, 2)]), 9)
    assert [world.probe((20, y, 9)).material for y in (100, 400, 700)] == [2, 3, 9]
    with pytest.raises(golf.InvalidError, match="expected rows of two or three"):
        world.paint_polygon([0, 0, 1, 0, 1, 1], 1)
    with pytest.raises(golf.InvalidError, match="whole numbers from 0 to 255"):
        world.paint_map([[256]], spacing_x=1, spacing_y=1)
    world.clear_paint()
    assert world.probe((20, 400, 9)).material == 0


def test_keywords_broadcast():
    world = golf.World()
    grid = world.simulate(DRIVE, ball_speed_mph=[[140], [151]], backspin_rpm=[2000, 2500, 3100])
    assert grid.shape == (2, 3)
    assert grid.end_position.shape == (2, 3, 3)
    assert grid["total_yd"][1, 2] == world.simulate(DRIVE).total_yd
    assert world.simulate(ball_speed_mph=[]).shape == (0,)
    assert world.simulate(DRIVE, ball_speed_mph=np.ma.masked_invalid([151.0]))[0] == world.simulate(DRIVE)
    speeds = np.linspace(50, 150, 20_000)
    assert world.simulate(DRIVE, ball_speed_mph=speeds)[-1] == world.simulate(DRIVE, ball_speed_mph=150)


def test_events_carry_a_whole_id_and_a_probe_may_find_nothing():
    world = course()
    shot = golf.Shot(world, dataclasses.replace(DRIVE, direction_deg=-5))
    shot.advance(200)
    events = list(shot.events())
    assert next(event.object for event in events if event.kind is golf.EventKind.ENTER) == 2**60 + 1
    assert events[-1].kind is golf.EventKind.END
    assert world.probe((9000, 0, 50)) is None
    assert world.probe((250, 940, 50)).material == 1


def test_a_pose_and_the_triangles_have_the_bits_of_c():
    world = party_hole()
    assert same_bits([world.pose_at(DOOR, 3.1)], "pose")
    triangles = world.triangles(3.1)
    assert same_bits(triangles, "triangles")
    assert set(triangles.object.tolist()) == {DOOR, PORTAL, EXIT, CUP}
    world.set_path(triangles.object[triangles.moves == 1][0], [])
    assert world.pose_at(DOOR, 3.1).position == (0, 0, 0)
    assert golf.World().triangles(0).corners.shape == (0, 3, 3)


def test_a_play_and_its_clone_have_the_bits_of_c_and_whole_ids():
    with party_hole() as world:
        original = golf.Play(world)
        original.place(7, golf.BallState(position=(0.005, 2, 0)))
        original.strike(0, golf.LaunchData(ball_speed_mph=7))
        original.strike(255, golf.LaunchData(ball_speed_mph=5, start_x=-10))
        original.advance(2)
        world.remove_objects(DOOR)
        world.set_bounce_model(wet_bounce)
        original.set_world(world)
    for play in (original, copy.deepcopy(original)):
        with play:
            play.strike(255, golf.LaunchData(ball_speed_mph=20, launch_angle_deg=40))
            play.advance(30)
            assert play.clock() == pytest.approx(32.1, abs=1e-9)
            balls = [(play.state(ball), play.orientation(ball), play.summary(ball)) for ball in (0, 7, 255)]
            events = list(play.events())
            assert play.next_event() is None
        assert same_bits(balls, "balls")
        assert same_bits(events, "events")
        met = {(ball, event.kind.name, event.object) for ball, event in events}
        assert met >= {(0, "BALL", 7), (7, "TELEPORT", EXIT), (7, "END", CUP), (255, "OBSTACLE", DOOR)}


def test_fields_that_are_left_out_have_the_defaults_of_the_library():
    world = libgolf()
    world.set_atmosphere(golf.AtmosphericData())
    world.set_ball(golf.BallProperties())
    world.set_ground(golf.GroundSurface())
    assert same_bits(world.simulate(**COLUMNS), "libgolf")


def test_a_calibration_reads_only_what_was_measured():
    world = golf.World()
    pairs = zip(LAUNCHES, 0.95 * world.simulate(**COLUMNS).carry_yd, strict=True)
    fit = world.calibrate(golf.MeasuredShot(launch, outcome=golf.Outcome(carry_yd=carry)) for launch, carry in pairs)
    assert fit.error_after.carry_yd < fit.error_before.carry_yd / 2
