"""Runs races in Debian's TORCS without a display, each in a private folder."""

import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

# A module and the index of one of its drivers.
Driver = tuple[str, int]
OURS: Driver = ("sparring", 0)

ROBOT = """<?xml version="1.0" encoding="UTF-8"?>
<params name="sparring"><section name="Robots"><section name="index"><section name="0">
  <attstr name="name" val="Sparring"/><attstr name="car name" val="car1-trb1"/>
</section></section></section></params>
"""

RACE = """<?xml version="1.0" encoding="UTF-8"?>
<params name="race">
  <section name="Header"><attstr name="name" val="race"/></section>
  <section name="Tracks"><section name="1">
    <attstr name="category" val="{category}"/><attstr name="name" val="{name}"/>
  </section></section>
  <section name="Races"><section name="1"><attstr name="name" val="run"/></section></section>
  <section name="run">
    <attstr name="type" val="race"/><attnum name="laps" val="{laps}"/>
    <attstr name="starting order" val="drivers list"/>
    <attnum name="damage factor" val="{wear}"/>
    <attnum name="fuel consumption factor" val="{wear}"/>
    <section name="Starting Grid">
      <attnum name="rows" val="2"/><attnum name="distance to start" val="25"/>
      <attnum name="distance between columns" val="20"/>
      <attnum name="offset within a column" val="10"/><attnum name="initial height" val="0.2"/>
    </section>
  </section>
  <section name="Drivers"><attnum name="maximum number" val="40"/>{drivers}</section>
</params>
"""

DRIVER = '<section name="{}"><attstr name="module" val="{}"/><attnum name="idx" val="{}"/></section>'


class Failure(Exception):
    """Why a comparison cannot be made."""


@dataclass
class Result:
    """How one car did."""

    module: str
    laps: int
    time: float
    best_lap: float  # 0 if no lap was valid
    damage: int  # with our robot in the race, all that was taken; else what is left after repairs


def installed(package: str, ending: str) -> Path:
    """A file of a Debian package."""
    listing = subprocess.run(
        ["dpkg", "-L", package], capture_output=True, check=False, text=True
    ).stdout
    for path in listing.splitlines():
        if path.endswith(ending):
            return Path(path)
    raise Failure(
        "TORCS is missing; run `apt-get install --no-install-recommends torcs`"
    )


class Game:
    """The installed game. Set `robot` to our library before a race with it."""

    def __init__(self) -> None:
        self.program = installed("torcs", "/torcs-bin")
        self.data = installed("torcs-data", "/games/torcs")
        self.robot = Path()
        self.traces = False

    def find_track(self, name: str) -> str:
        """A track as `category/name`. The game would crash on an unknown one."""
        files = self.data.glob("tracks/*/*/*.xml")
        known = sorted(
            {"/".join(it.parts[-3:-1]) for it in files if it.stem == it.parent.name}
        )
        for track in known:
            if name in (track, track.split("/")[1]):
                return track
        raise Failure(f"there is no track `{name}`; choose from {', '.join(known)}")

    def race(
        self,
        track: str,
        grid: list[Driver],
        laps: int,
        keep: Path,
        options: dict[str, str] | None = None,
        wear: bool = True,
    ) -> list[Result]:
        """The results, winner first. Without `wear`, cars take no damage and use no fuel."""
        keep.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            run = Path(scratch)
            self.furnish(run)
            category, name = track.split("/")
            drivers = "".join(
                DRIVER.format(place, *it) for place, it in enumerate(grid, 1)
            )
            rules = {"laps": laps, "wear": int(wear)}
            race = RACE.format(category=category, name=name, drivers=drivers, **rules)
            (run / "race.xml").write_text(race)

            options = {"DAMAGE": str(run / "damage.csv"), **(options or {})}
            if self.traces:
                options["TRACE"] = f"{keep}.csv"
            env = os.environ | {
                f"SPARRING_{key}": value for key, value in options.items()
            }
            env["LD_LIBRARY_PATH"] = str(self.program.parent / "lib")
            folders = ["-l", run / "local", "-L", run / "lib", "-D", self.data]
            command = [
                str(it) for it in (self.program, *folders, "-r", run / "race.xml")
            ]
            ended = subprocess.run(
                command, cwd=self.data, env=env, capture_output=True, check=False
            )
            results = read_results(run)
        # The game exits with 0 even if it has dropped a driver.
        if len(results) != len(grid):
            said = ended.stderr.decode(errors="replace").strip()[-400:]
            raise Failure(
                f"{track}: {len(results)} of {len(grid)} cars have a result: {said}"
            )
        return results

    def furnish(self, run: Path) -> None:
        """Lays out the folders of one race. Some robots learn, so no two races share them."""
        for folder in (
            "local/config",
            "local/drivers/sparring",
            "lib/drivers/sparring",
        ):
            (run / folder).mkdir(parents=True)
        shutil.copy(self.data / "config/raceengine.xml", run / "local/config")
        (run / "lib/modules").symlink_to(self.program.parent / "modules")
        for module in (self.program.parent / "drivers").iterdir():
            (run / "lib/drivers" / module.name).symlink_to(module)
        (run / "lib/drivers/sparring/sparring.so").symlink_to(self.robot)
        (run / "local/drivers/sparring/sparring.xml").write_text(ROBOT)


def read_results(run: Path) -> list[Result]:
    """The ranking that the game wrote, with the damage that our robot counted."""
    tally = run / "damage.csv"
    lines = tally.read_text().splitlines() if tally.exists() else []
    taken = dict(line.rsplit(",", 1) for line in lines)
    results = []
    for file in run.glob("local/results/race/results-*.xml"):
        for rank in ElementTree.parse(file).findall(".//section[@name='Rank']/section"):
            it = {field.attrib["name"]: field.get("val", "") for field in rank}
            damage = max(int(taken.get(it["name"], 0)), int(float(it["dammages"])))
            times = float(it["time"]), float(it["best lap time"])
            results.append(Result(it["module"], int(it["laps"]), *times, damage))
    return results
