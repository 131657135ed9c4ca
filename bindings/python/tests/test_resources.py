"""What the package holds while it works: the GIL, and memory."""

import contextlib
import resource
import sys
import threading
import time

import numpy as np

import golf_physics as golf
from worlds import (
    DRIVE,
    libgolf,
    wet,
)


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
