"""Plays rows of launches. Python sees Ctrl-C only between calls into C, so each call is a short part of the rows."""

import copy
import os
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from numpy.typing import NDArray

from ._call import Handle, Scope, last_error
from ._description import FUNCTIONS
from ._errors import error_for

# Each part is sized, by the speed of the last, to take this long.
PART_SECONDS = 0.02
FIRST_PART_ROWS = 16
# Enough to hide the cost of a call, and few enough to end soon if the shots suddenly get slower.
MOST_PART_ROWS = 2048
# As in C: a thread repays its start only with this many rows, and there are at most this many.
THREAD_ROWS, MOST_THREADS = 256, 256


class Batch:
    def __init__(self, world: Handle, launches: NDArray[Any], results: NDArray[Any], *, marks_errors: bool) -> None:
        self.world, self.launches, self.results, self.marks_errors = world, launches, results, marks_errors
        self.lock = threading.Lock()
        self.unclaimed = 0
        self.is_stopped = False
        # The row, status and message of each part's first failure.
        self.failures: list[tuple[int, int, str]] = []

    def play(self, scope: Scope, threads: int) -> None:
        scope.pointer("World", "shared", self.world, "world")
        threads = min(threads or os.cpu_count() or 1, MOST_THREADS, -(-len(self.launches) // THREAD_ROWS))
        # A model runs on the caller's thread, where its exception belongs. It needs the GIL anyway.
        if threads <= 1 or scope.models:
            self.play_parts(scope, self.world)
        else:
            # The others play in a copy, so that the world is free as soon as this thread is interrupted.
            world = copy.copy(self.world)
            with ThreadPoolExecutor(threads - 1) as pool:
                try:
                    others = [pool.submit(Scope().run, self.play_parts, world) for _ in range(threads - 1)]
                    self.play_parts(scope, self.world)
                finally:
                    self.is_stopped = True
            for other in others:
                other.result()
        if self.failures:
            _, status, message = min(self.failures)
            raise error_for(status, message)

    def play_parts(self, scope: Scope, world: Handle) -> None:
        pointer, native = scope.pointer("World", "shared", world, "world"), FUNCTIONS["golf_simulate_batch"][1]
        launches, results = self.launches.ctypes.data, self.results.ctypes.data
        rows = FIRST_PART_ROWS
        while not self.is_stopped and not self.failures:
            with self.lock:
                first, rows = self.unclaimed, min(rows, len(self.launches) - self.unclaimed)
                self.unclaimed += rows
            if not rows:
                return
            start = time.perf_counter()
            part = launches + first * self.launches.itemsize, rows, results + first * self.results.itemsize
            status = scope.enter(native, pointer, *part, 1)
            if scope.failure is not None:
                raise scope.failure
            if status < 0:
                self.note_failure(first, status, last_error())
            seconds = max(time.perf_counter() - start, 1e-9)
            rows = max(1, min(int(rows * PART_SECONDS / seconds), MOST_PART_ROWS))

    def note_failure(self, first: int, status: int, message: str) -> None:
        if not (bad := re.fullmatch(r"(.*) \(row (\d+)\)", message)):
            self.failures.append((first, status, message))
        elif not self.marks_errors:
            row = first + int(bad[2])
            self.failures.append((row, status, f"{bad[1]} (row {row})"))
