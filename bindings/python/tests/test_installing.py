"""The wheel and the source distribution. bindings/tests/run leaves a wheel here, and names the checkout."""

import os
import runpy
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

PACKAGE = Path(os.environ["GOLF_ROOT"]) / "bindings/python"
# Debian 12 has 3.11.2, whose `tarfile` is older than most.
SYSTEM_PYTHON = "/usr/bin/python3"


def test_auditwheel_gives_the_wheel_its_own_tag():
    (wheel,) = Path().glob("golf_physics-*.whl")
    tag = wheel.stem.rpartition("-")[2]
    shown = subprocess.check_output([sys.executable, "-m", "auditwheel", "show", wheel], text=True)
    assert tag.startswith("manylinux_2_")
    assert f'is consistent with the following platform tag: "{tag}"' in " ".join(shown.split())


def test_the_source_distribution_makes_a_wheel(tmp_path):
    hatchling = ["-m", "hatchling", "build", "--directory", tmp_path, "--target"]
    subprocess.run([sys.executable, *hatchling, "sdist"], cwd=PACKAGE, check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        sdist.extractall(tmp_path, **({"filter": "data"} if hasattr(tarfile, "data_filter") else {}))
    # To save a minute of compiling, this cargo only looks for the crate, and the library is the one already built.
    cargo = tmp_path / "cargo"
    cargo.write_text("#!/bin/sh\ntest -f Cargo.toml -a -f Cargo.lock -a -f build.rs -a -f src/lib.rs\n")
    cargo.chmod(0o755)
    environment = {**os.environ, "PATH": str(tmp_path), "PYTHONPATH": sysconfig.get_path("purelib")}
    subprocess.run(
        [SYSTEM_PYTHON, *hatchling, "wheel"], cwd=next(tmp_path.glob("*/PKG-INFO")).parent, env=environment, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {"golf_physics/libgolf.so", "golf_physics/py.typed"} <= set(wheel.namelist())


def test_cargo_is_asked_for_a_shared_library_on_musl(tmp_path, capfd):
    target = "x86_64-unknown-linux-musl"
    subprocess.run(["rustup", "target", "add", target], check=True)
    (tmp_path / "lib.rs").touch()
    manifest = 'package = { name = "a", edition = "2024" }\nlib = { path = "lib.rs", crate-type = ["cdylib"] }'
    (tmp_path / "Cargo.toml").write_text(manifest)
    subprocess.run(["cargo", "generate-lockfile"], cwd=tmp_path, check=True)
    # Cargo warns if the target cannot have one.
    runpy.run_path(str(PACKAGE / "hatch_build.py"))["cargo"](tmp_path, tmp_path / "target", "check", "--target", target)
    assert "dropping unsupported crate type" not in capfd.readouterr().err
