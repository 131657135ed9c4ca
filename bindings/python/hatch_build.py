"""Puts the Rust library in the package: compiled in a wheel, and as a crate in a source distribution."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

LIBRARY = {"win32": "golf.dll", "darwin": "libgolf.dylib"}.get(sys.platform, "libgolf.so")
CRATE = "golf-physics.crate"
# For musl, Rust links the C library statically by default, and then makes no shared library.
SHARED_ON_MUSL = """target.'cfg(target_env = "musl")'.rustflags = ["-Ctarget-feature=-crt-static"]"""
# Rust's standard library needs this glibc 2.x, whatever its symbols say.
OLDEST_GLIBC = 17


def cargo(source: Path, target_directory: Path, *arguments: str) -> None:
    if not shutil.which("cargo"):
        raise RuntimeError("golf-physics is written in Rust, and cargo was not found. Install it: https://rustup.rs")
    command = ["cargo", *arguments, "--locked", "--config", SHARED_ON_MUSL, "--target-dir", str(target_directory)]
    # The wheel is for this machine, whatever the environment says.
    environment = {name: value for name, value in os.environ.items() if name != "CARGO_BUILD_TARGET"}
    subprocess.run(command, cwd=source, env=environment, check=True)


def platform_tag(library: Path) -> str:
    if sys.platform == "darwin":
        # A universal Python would otherwise claim both processors.
        return f"macosx_11_0_{os.uname().machine}"
    # A bare linux tag says nothing of the C library, so no index takes it.
    tag = min(platform_tags(), key=lambda tag: tag.startswith("linux_"))
    # The glibc that the library's symbols ask for is often older than this machine's.
    glibc = max([OLDEST_GLIBC, *map(int, re.findall(rb"GLIBC_2\.(\d+)", library.read_bytes()))])
    return re.sub(r"^manylinux_2_\d+", f"manylinux_2_{glibc}", tag)


class CargoHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        here, scratch = Path(self.root), Path(self.scratch.name)
        source = here.parent.parent
        if self.target_name == "sdist":
            cargo(source, scratch, "package", "--package", "golf-physics", "--allow-dirty", "--no-verify")
            build_data["force_include"][str(next(scratch.glob("package/*.crate")))] = CRATE
            return

        if (here / CRATE).exists():
            shutil.unpack_archive(here / CRATE, scratch, "gztar")
            source = next(scratch.iterdir())
        target_directory = Path(os.environ.get("CARGO_TARGET_DIR", source / "target")).resolve()
        cargo(source, target_directory, "build", "--lib", "--release")
        library = target_directory / "release" / LIBRARY
        if version == "editable":
            shutil.copy(library, here / "src/golf_physics")
        else:
            build_data["force_include"][str(library)] = f"golf_physics/{LIBRARY}"
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag(library)}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
