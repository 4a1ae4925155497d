#!/usr/bin/env python3
"""Sets the cost of a frame of 20 bots through each way in beside Rust's, in one run.

It needs what `.ci/run` installs. Bevy and Godot have scenes of their own, and are slow to build,
so they run only with --engines.
"""

import argparse
import json
import os
import shutil
import subprocess
from pathlib import Path
from statistics import median

REPOSITORY = Path(__file__).resolve().parent.parent
LIBRARIES = REPOSITORY / "target/release"
OUT = REPOSITORY / "target/bindings/bench"
ENVIRONMENT = os.environ | {
    "LD_LIBRARY_PATH": str(LIBRARIES),
    "SPARRING": str(LIBRARIES / "sparring"),
    "LC_ALL": "C.UTF-8",
}
Command = list[str | Path]


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=REPOSITORY, env=ENVIRONMENT, text=True)


def build_rust_and_c() -> dict[str, Command]:
    targets = ["-p", "sparring-c", "-p", "sparring", "--lib", "--bench", "step"]
    built = run(
        "cargo",
        "build",
        "--release",
        "--message-format=json-render-diagnostics",
        *targets,
    )
    rust = next(
        filter(
            None, (json.loads(line).get("executable") for line in built.splitlines())
        )
    )
    source = ["-I", "bindings/c/include", "bindings/c/benches/step.c"]
    run(
        "cc", "-O2", *source, "-L", LIBRARIES, "-lsparring_c", "-lm", "-o", OUT / "step"
    )
    return {"Rust": [rust], "C": [OUT / "step"]}


def build_csharp() -> Command:
    sources = [
        "-recurse:bindings/csharp/Runtime/*.cs",
        "bindings/csharp/Examples/Body.cs",
    ]
    run(
        "mcs",
        "-optimize",
        f"-out:{OUT}/step.exe",
        *sources,
        "bindings/csharp/Benches/Step.cs",
    )
    return ["mono", OUT / "step.exe"]


def build_javascript() -> Command:
    run("bindings/js/build")
    shutil.copytree(REPOSITORY / "target/js/package", OUT / "js")
    for folder in ["benches", "examples"]:
        shutil.copytree(REPOSITORY / "bindings/js" / folder, OUT / "js" / folder)
    return ["node", OUT / "js/benches/step.js"]


def build_engines() -> dict[str, Command]:
    run("cargo", "build", "--release", "-p", "sparring-cli", "--no-default-features")
    godot = "godot3-server --path bindings/godot --fixed-fps 60 -s benches/step.gd"
    bevy = "cargo bench --quiet --manifest-path bindings/bevy/Cargo.toml --bench step"
    return {"Bevy": [*bevy.split()], "GDScript": [*godot.split()]}


def microseconds(command: Command) -> float:
    """The last line that is a number."""
    return [
        float(it) for it in run(*command).splitlines() if it.replace(".", "").isdigit()
    ][-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11, help="their median counts")
    parser.add_argument(
        "--engines", action="store_true", help="also Bevy and Godot, once each"
    )
    arguments = parser.parse_args()
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir(parents=True)
    ways = build_rust_and_c() | {"C#": build_csharp(), "JavaScript": build_javascript()}
    rounds = [
        [microseconds(it) for it in ways.values()] for _ in range(arguments.rounds)
    ]
    costs = dict(zip(ways, map(median, zip(*rounds, strict=True)), strict=True))
    # A machine's speed drifts, so each is set beside Rust's of the same round.
    ratios = {
        name: median(it[column] / it[0] for it in rounds)
        for column, name in enumerate(ways)
    }
    if arguments.engines:
        costs |= {
            name: microseconds(command) for name, command in build_engines().items()
        }
    print("| Way in | µs | Times Rust's |\n|---|--:|--:|")
    for name, cost in costs.items():
        ratio = ratios.get(name, cost / costs["Rust"])
        print(f"| {name} | {cost:.1f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
