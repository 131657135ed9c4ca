"""The shots and worlds of bindings/tests/reference.c, and what C gives for them.

bindings/tests/run copies the tests beside reference.txt, and runs them on an installed package.
"""

import dataclasses
from pathlib import Path

import numpy as np

import golf_physics as golf

LINES = [line.split() for line in Path("reference.txt").read_text().splitlines()]
REFERENCE = {name: np.array(numbers, float) for name, *numbers in LINES}
LAUNCHES = [golf.LaunchData(*row) for row in REFERENCE["launches"].reshape(-1, 8)]
COLUMNS = {f.name: [getattr(launch, f.name) for launch in LAUNCHES] for f in dataclasses.fields(golf.LaunchData)}
DRIVE = golf.LaunchData(ball_speed_mph=151, launch_angle_deg=12.5, backspin_rpm=3100)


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
