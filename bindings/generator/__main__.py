"""Writes each binding's structs, constants and plain functions from include/golf.h.

python3 bindings/generator [--check]

It fails if a binding leaves out a function that has to be wrapped by hand. --check also fails if a file is stale.
"""

import argparse
import re
import sys
from pathlib import Path

import csharp
import header
import javascript
import python

BINDINGS = Path(__file__).resolve().parent.parent
OUTPUTS = {
    BINDINGS / "js/src/generated.ts": javascript.generate,
    BINDINGS / "python/src/golf_physics/_generated.py": python.generate,
    BINDINGS / "csharp/Golf/Generated.cs": csharp.generate,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    check = parser.parse_args().check
    golf = header.read((BINDINGS.parent / "include/golf.h").read_text(encoding="utf-8"))

    faults = []
    for path, generate in OUTPUTS.items():
        text = "\n".join(generate(golf)).encode() + b"\n"
        if not check:
            path.write_bytes(text)
        elif path.read_bytes() != text:
            faults.append(f"{path} is stale; run `python3 bindings/generator`")
        sources = [source for source in path.parent.glob(f"*{path.suffix}") if source != path]
        named = set(re.findall(r"golf_\w+", "".join(source.read_text(encoding="utf-8") for source in sources)))
        faults += [
            f"nothing in {path.parent} wraps {function.name}"
            for function in golf.functions
            if golf.is_by_hand(function) and function.name not in named
        ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


sys.exit(main())
