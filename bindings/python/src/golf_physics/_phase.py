"""The one phase function that gives an array."""

import numpy as np

from ._call import call
from ._generated import BallState, Phase, PhaseSetup
from ._records import Records, dtype_of

# Steps are recorded in parts, so that a generous `max_steps` costs no memory.
PART_STEPS = 1024


def phase_record(setup: PhaseSetup, phase: Phase, state: BallState, dt: float, max_steps: int) -> Records:
    """Does what `phase_run` does, and gives the state before each step. It stops early where there is no ground."""
    parts = []
    steps = PART_STEPS
    while steps == PART_STEPS:
        before, part = phase.steps, np.zeros(PART_STEPS, dtype_of("BallState"))
        call("golf_phase_record", setup, phase, state, dt, min(max_steps, PART_STEPS), part)
        steps = phase.steps - before
        max_steps -= steps
        parts.append(part[:steps])
    return np.concatenate(parts, dtype=dtype_of("BallState")).view(Records)
