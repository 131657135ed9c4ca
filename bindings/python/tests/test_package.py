"""bindings/tests/run copies this beside reference.txt, and runs it on an installed package."""

import contextlib
import copy
import dataclasses
import gc
import resource
import sys
import threading
import time
import weakref
from pathlib import Path

import numpy as np
import pytest
from numpy.lib.recfunctions import structured_to_unstructured

import golf_physics as golf

LINES = [line.split() for line in Path("reference.txt").read_text().splitlines()]
REFERENCE = {name: np.array(numbers, float) for name, *numbers in LINES}
LAUNCHES = [golf.LaunchData(*row) for row in REFERENCE["launches"].reshape(-1, 8)]
COLUMNS = {f.name: [getattr(launch, f.name) for launch in LAUNCHES] for f in dataclasses.fields(golf.LaunchData)}
DRIVE = golf.LaunchData(ball_speed_mph=151, launch_angle_deg=12.5, backspin_rpm=3100)
MASKED = np.ma.masked_equal([140.0, 1.0, 151.0], 1)


def flat(value):
    if dataclasses.is_dataclass(value):
        value = dataclasses.astuple(value)
    return [number for part in value for number in flat(part)] if isinstance(value, list | tuple) else [float(value)]


def same_bits(found, name):
    numbers = flat(found) if isinstance(found, list) else structured_to_unstructured(np.asarray(found), float)
    return np.array(numbers, float).tobytes() == REFERENCE[name].tobytes()


def libgolf():
    return golf.World(golf.Physics.LIBGOLF_4_6)


def windy():
    world = golf.World()
    world.set_atmosphere(golf.AtmosphericData(70, 500, v_wind=12, phi_wind=135, rel_humidity=40, pressure=29.5))
    world.set_wind_profile(golf.WindProfile(shear=0.14, gust_mph=3, seed=7))
    world.set_clock(100.5)
    return world


def course():
    world = golf.World()
    # Transposed, so that it is not contiguous.
    heights, materials = np.array([[0, 9, -6], [2, 4, 12]]).T, [[0, 0], [1, 0], [1, 1]]
    place = {"origin_x": -300, "origin_y": -50, "spacing_x": 600, "spacing_y": 500}
    world.set_height_map(heights, materials=materials, interpolation=golf.Interpolation.TRIANGLES, **place)
    world.set_material(1, golf.surface_preset(golf.SurfacePreset.SAND))
    wall = golf.Shape.mesh([(-200, 600, -9), (0, 600, -9), (0, 600, 90)], [(0, 1, 2)], [1], smooth_angle_deg=10)
    box, crown = golf.Shape.box((15, 1, 40)), golf.Shape.capsule(np.zeros(3), (0, 0, 40), 12)
    turning = golf.Motion(axis=(0, 0, 1), turn_rate=0.5)
    objects = [
        golf.CourseObject(wall, role=golf.Role.OBSTACLE),
        golf.CourseObject(box, position=(20, 300, 30), rotation=(0, 0, 1, 4), motion=turning),
        golf.CourseObject(crown, id=2**60 + 1, role=golf.Role.FOLIAGE, position=(-15, 150, 10), twig_spacing=30),
    ]
    world.set_objects(objects)
    return world


def wet_bounce(state, surface):
    surface.restitution /= 2
    return golf.resolve_bounce(golf.BounceLaw.TURF, state, surface)


def wet():
    world = golf.World()
    world.set_bounce_model(wet_bounce)
    return world


def painted():
    world = golf.World()
    for material, name in enumerate(["FRINGE", "DEEP_ROUGH", "SAND"], 1):
        world.set_material(material, golf.surface_set_moisture(golf.surface_preset(golf.SurfacePreset[name]), 0.5))
    world.paint_map([[1, 2], [2, 1], [0, 2]], origin_x=-50, origin_y=100, spacing_x=100, spacing_y=300)
    world.paint_polygon([(-90, 300), (90, 350), (0, 500)], 3)
    return world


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


DOOR, PORTAL, EXIT, CUP = (2**63 + offset for offset in (1, 2, 3, 4))


def party_hole():
    world = golf.World()
    world.set_ground(golf.surface_preset(golf.SurfacePreset.GREEN))
    world.set_clock(0.1)
    wedge, box = golf.Shape.hull([(-4, 0, -1), (4, 0, -1), (0, 2, -1), (0, 0, 3)]), golf.Shape.box((1, 0.5, 1))
    world.add_objects([golf.CourseObject(wedge, DOOR, golf.Role.OBSTACLE, material=2)])
    ends = {PORTAL: (0, 4, 0), EXIT: (10, 0, 0)}
    world.add_objects(golf.CourseObject(box, end, golf.Role.TRIGGER, position=ends[end]) for end in ends)
    shut, ajar = golf.Pose((-10, 3, 0)), golf.Pose((-9, 3, 0), (0, 0, 1, 20))
    world.set_path(DOOR, [golf.Key(0.1, shut, smooth=True), golf.Key(1.3, ajar), golf.Key(2.7, shut)], loops=True)
    world.set_effect(DOOR, golf.Effect(kick=2))
    world.set_effect(PORTAL, golf.Effect(exit=EXIT))
    world.add_cup(golf.Cup((10, 2, 0), radius=1, depth=2), CUP)
    return world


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


def test_another_thread_runs_during_a_batch_but_cannot_change_its_world():
    world, refusals = libgolf(), 0

    def play():
        while True:
            with contextlib.suppress(golf.BusyError):
                return world.simulate(DRIVE, start_x=np.zeros(300_000))

    batch = threading.Thread(target=play)
    # Threads now change places only when one gives up the GIL of its own accord.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    batch.start()
    while batch.is_alive():
        try:
            world.set_gravity(32.174)
        except golf.BusyError:
            refusals += 1
        time.sleep(0.001)
    sys.setswitchinterval(interval)
    assert refusals > 0


def test_a_million_shots_leak_nothing():
    world = wet()

    def peak_kilobytes_after(count):
        for _ in range(count):
            golf.Shot(world, DRIVE)
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    warm = peak_kilobytes_after(1000)
    assert peak_kilobytes_after(1_000_000) - warm < 5000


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
