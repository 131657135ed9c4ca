"""Prints what `World.simulate` costs: for a million shots, against the bare C call on ready arrays, and for one."""

import time
from collections.abc import Callable

import numpy as np

import golf_physics as golf
from golf_physics._description import FUNCTIONS
from golf_physics._records import dtype_of

SHOTS = 1_000_000
SINGLE_SHOTS = 10_000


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


def one_by_one() -> None:
    for _ in range(SINGLE_SHOTS):
        world.simulate(ball_speed_mph=151, launch_angle_deg=12.5, backspin_rpm=3100)


print(f"One shot by itself: {min(seconds(one_by_one) for _ in range(5)) * 1e6 / SINGLE_SHOTS:.1f} µs")
