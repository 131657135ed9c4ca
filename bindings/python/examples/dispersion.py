"""Plots where 20,000 of one player's 7-irons finish, in still air and in a crosswind.

python dispersion.py [dispersion.png]
"""

import sys
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

import golf_physics as golf

SHOTS = 20_000

random = np.random.default_rng(1)
launches: dict[str, Any] = {
    "ball_speed_mph": random.normal(118, 2.5, SHOTS),
    "launch_angle_deg": random.normal(17, 1.2, SHOTS),
    "direction_deg": random.normal(0, 1.8, SHOTS),
    "backspin_rpm": random.normal(6500, 450, SHOTS),
    "sidespin_rpm": random.normal(0, 400, SHOTS),
}

world = golf.World()
figure, axes = plt.subplots(figsize=(7, 5), layout="constrained")
for label, wind_mph in (("still air", 0), ("15 mph from the left", 15)):
    world.set_atmosphere(golf.AtmosphericData(v_wind=wind_mph, phi_wind=90))
    shots = world.simulate(**launches)
    offline, downrange, _ = shots.end_position.T / 3
    axes.scatter(offline, downrange, s=2, alpha=0.25, linewidths=0, label=label)
    print(f"{label}: {shots.total_yd.mean():.1f} yd, {offline.mean():+.1f} ± {offline.std():.1f} yd offline")

axes.set(xlabel="offline, yards", ylabel="downrange, yards", title=f"{SHOTS:,} 7-irons", aspect="equal")
axes.legend(markerscale=6)
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "dispersion.png", dpi=150)
