"""Prints what a million shots cost through `World.simulate`, against the bare C call on arrays that are ready."""

import time
from collections.abc import Callable

import numpy as np

import golf_physics as golf
from golf_physics._arrays import dtype_of
from golf_physics._description import FUNCTIONS

SHOTS = 1_000_000


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


club = np.random.default_rng(1).random(SHOTS)
bag = {"ball_speed_mph": 170 - 100 * club, "launch_angle_deg": 10 + 18 * club, "backspin_rpm": 2400 + 6500 * club}
launches, results = np.zeros(SHOTS, dtype_of("LaunchData")), np.ones(SHOTS, dtype_of("Summary"))
for name, column in bag.items():
    launches[name] = column

world = golf.World()
_, batch = FUNCTIONS["golf_simulate_batch"]
arguments = world._pointer, launches.ctypes.data, SHOTS, results.ctypes.data, 1
rounds = [(seconds(lambda: batch(*arguments)), seconds(lambda: world.simulate(**bag))) for _ in range(5)]
in_c, in_python = np.min(rounds, axis=0) * 1e6 / SHOTS
print(f"C {in_c:.3f} µs a shot, Python {in_python:.3f}: {in_python / in_c:.2f} times")
