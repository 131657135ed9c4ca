"""Ctrl-C, sent by the kernel's timer so that it can come at any instruction."""

import ctypes
import signal
import time

import numpy as np
import pytest

import golf_physics as golf
from golf_physics._description import FUNCTIONS
from worlds import DRIVE


@pytest.fixture
def interrupt_after():
    """Gives a function that raises SIGINT after so many seconds, with no Python code in between."""
    libc = ctypes.CDLL(None)

    class Event(ctypes.Structure):
        _fields_ = [("value", ctypes.c_void_p), ("signal", ctypes.c_int), ("rest", ctypes.c_int * 13)]

    timer, handler = ctypes.c_void_p(), signal.signal(signal.SIGINT, signal.default_int_handler)
    assert libc.timer_create(time.CLOCK_MONOTONIC, ctypes.byref(Event(None, signal.SIGINT)), ctypes.byref(timer)) == 0
    yield lambda seconds: libc.timer_settime(timer, 0, (ctypes.c_long * 4)(0, 0, 0, round(seconds * 1e9)), None)
    libc.timer_delete(timer)
    assert signal.signal(signal.SIGINT, handler) is signal.default_int_handler


@pytest.mark.parametrize("threads", [1, 3])
def test_a_long_batch_stops_part_way(interrupt_after, monkeypatch, threads):
    signature, native = FUNCTIONS["golf_simulate_batch"]
    parts = []

    def counted(world, launches, rows, *rest):
        parts.append(rows)
        if len(parts) == 5:
            interrupt_after(1e-4)
        return native(world, launches, rows, *rest)

    monkeypatch.setitem(FUNCTIONS, "golf_simulate_batch", (signature, counted))
    world = golf.World(golf.Physics.LIBGOLF_4_6)
    with pytest.raises(KeyboardInterrupt):
        world.simulate(DRIVE, start_x=np.zeros(1_000_000), threads=threads)
    world.close()
    assert sum(parts) < 500_000


@pytest.mark.parametrize("has_model", [False, True])
def test_no_interrupt_is_lost_and_none_leaves_the_world_busy(interrupt_after, has_model):
    world, rebound = golf.World(golf.Physics.LIBGOLF_4_6 if has_model else golf.Physics.REALISTIC), golf.BounceResult()
    if has_model:
        world.set_bounce_model(lambda *_: rebound)

    def play_until_interrupted(seconds, start_x):
        interrupt_after(seconds)
        for _ in range(100_000):
            world.simulate(DRIVE, start_x=start_x)

    for attempt in range(200):
        with pytest.raises(KeyboardInterrupt):
            play_until_interrupted(5e-4 + attempt * 7e-6, np.zeros(100) if attempt % 2 else 0)
        world.set_gravity(32.174)
