#!/usr/bin/env python3
"""Measures every published figure again, and prints the tables as one Markdown report.

Each part runs as a process of its own, so that its time and peak memory can be given.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Part:
    name: str
    page: str
    """Where in docs/ its figures stand."""
    command: str
    """It begins with a benchmark of this crate, a Python script, or `cargo`."""


PARTS = [
    Part("line", "racing-line.md", "line circuits scaling thinned"),
    Part("driver", "driver.md", "line laps"),
    Part("driver-tracks", "driver.md", "tracks"),
    Part("calibration", "calibration.md", "calibration"),
    Part(
        "calibration-20-hz",
        "calibration.md",
        "calibration --seed 1000 --cars 30 --rate 20 --no-resets",
    ),
    Part("race-fields", "racecraft.md", "race fields"),
    Part("race-people", "racecraft.md", "race people"),
    Part(
        "race-people-fresh", "racecraft.md", "race people --first-seed 201 --seeds 20"
    ),
    Part("race-people-hard", "racecraft.md", "race people --hardness 1"),
    Part("race-stages", "racecraft.md", "race stages"),
    Part("race-speed", "racecraft.md", "race speed"),
    Part("offroad", "off-road.md", "offroad"),
    Part("soaring-centring", "soaring-results.md", "soaring centring"),
    Part("soaring-flights", "soaring-results.md", "soaring task ridge sharing player"),
    Part("soaring-skies", "soaring-results.md", "soaring robustness"),
    Part("soaring-speed", "soaring-results.md", "soaring speed"),
    Part("table", "table-emulator.md", "table race lap stop"),
    Part("table-random-grid", "table-emulator.md", "table race --shuffle"),
    Part("table-variants", "table-emulator.md", "table variants --seeds 3"),
    Part("limits", "limits.md", "limits"),
    Part("zone", "shared-sky.md", "cargo test -q --test zone -- --nocapture"),
    Part(
        "zone-processes",
        "shared-sky.md",
        "cargo test -q --test play shared_sky -- --nocapture",
    ),
    Part("bindings", "integration.md", "bindings/bench.py --engines"),
    Part("torcs", "torcs.md", "integrations/torcs/compare"),
]


def build_benchmarks() -> dict[str, str]:
    """The program of each benchmark, by its name."""
    build = "cargo bench --no-run -p sparring-bench --features offroad --benches"
    report = subprocess.check_output(
        [*build.split(), "--message-format=json-render-diagnostics"], cwd=REPOSITORY
    )
    built = [json.loads(line) for line in report.splitlines()]
    return {
        it["target"]["name"]: it["executable"] for it in built if it.get("executable")
    }


def command_line(part: Part, benchmarks: dict[str, str]) -> list[str]:
    program, *arguments = part.command.split()
    if "/" in program:
        return [sys.executable, program, *arguments]
    return [benchmarks.get(program, program), *arguments]


def run(command: list[str]) -> tuple[bool, str]:
    """Whether it succeeded, and a sentence on what it took."""
    process = subprocess.Popen(command, cwd=REPOSITORY)
    if sys.platform == "win32":
        return process.wait() == 0, "Time and memory are not measured on Windows."
    _, status, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    seconds = usage.ru_utime + usage.ru_stime
    cost = f"It took {seconds:.0f} s of processor time, and at most {megabytes:.0f} MB."
    return status == 0, cost


def main() -> int:
    names = ", ".join(part.name for part in PARTS)
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Parts: {names}.")
    parser.add_argument("parts", nargs="*", help="only those whose names begin so")
    wanted = parser.parse_args().parts or [""]
    for start in wanted:
        if not any(part.name.startswith(start) for part in PARTS):
            parser.error(f"no part is called {start}; there are {names}")
    try:
        benchmarks = build_benchmarks()
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"cannot build the benchmarks: {error}", file=sys.stderr)
        return 1

    print(f"# Figures\n\n{platform.platform()}, with {os.cpu_count()} cores.")
    failed = []
    for part in (it for it in PARTS if it.name.startswith(tuple(wanted))):
        print(f"\n## {part.name}\n\nFor docs/{part.page}.\n", flush=True)
        has_passed, cost = run(command_line(part, benchmarks))
        print(f"\n{cost}" if has_passed else "\nIt failed.", flush=True)
        failed += [] if has_passed else [part.name]
    if failed:
        print(f"failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
