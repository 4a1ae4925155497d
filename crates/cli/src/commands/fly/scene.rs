//! A day's flying from the command line.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sparring_core::math::{Vec2, direction};
use sparring_formats::igc;
use sparring_formats::terrain::{Frame, TerrainFile};
use sparring_session::sky::{Recording, SkyScene, wind_from};
use sparring_sim::sky::built_in_ridge;
use sparring_soar::site::{Site, SiteDef, SiteError, find_launch};

use super::wings;
use crate::config::{Config, ConfigArgs};
use crate::failure::{Failure, Outcome};
use crate::input::{Skills, TerrainArgs, built_in, number_in};
use crate::terminal;

/// How long they fly unless told, in minutes: with no task, and at the most with one.
const MINUTES: f64 = 30.0;
const TASK_MINUTES: f64 = 360.0;

#[derive(clap::Args)]
pub(crate) struct SceneArgs {
    /// A terrain file (GeoTIFF, ESRI ASCII, heightmap or mesh), or the built-in `ridge`
    #[arg(default_value = "ridge")]
    terrain: PathBuf,
    /// Where they launch, and its compass heading [default: a slope that faces the wind]
    #[arg(long, value_name = "X,Y,HEADING", allow_hyphen_values = true, value_parser = launch)]
    launch: Option<[f64; 3]>,
    /// How many bots fly [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    bots: Option<String>,
    /// How long they fly [default: 30; with a task, until all have finished or for 360]
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number_in(text, 0.01..=1440.0))]
    pub(crate) minutes: Option<f64>,
    /// How good the thermals are: weak, medium or strong [default: medium]
    #[arg(long, value_name = "DAY")]
    day: Option<String>,
    /// The wind 10 m up, and where it comes from [default: the day's usual, onto the launch]
    #[arg(long, value_name = "MPS@FROM", allow_hyphen_values = true, value_parser = wind)]
    wind: Option<[f64; 2]>,
    /// Turnpoints to fly through, ending with the goal; quote them, for the semicolons
    #[arg(long, value_name = "X,Y;X,Y;...", allow_hyphen_values = true, value_parser = Task::parse)]
    task: Option<Task>,
    /// Wing files or built-in names to draw from [default: all that `sparring wings` lists]
    #[arg(long, value_name = "WING[,WING...]", value_delimiter = ',')]
    wing: Vec<PathBuf>,
    /// From 0 (a beginner) to 1 (an expert); A..B runs from the first bot to the last
    #[arg(long, value_name = "S|A..B", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = Skills::parse)]
    skill: Skills,
    /// Fly a recorded flight from the launch, as the person among the bots
    #[arg(long, value_name = "FLIGHT.igc")]
    player: Option<PathBuf>,
    #[command(flatten)]
    taking: TerrainArgs,
}

/// A scene, and what is needed to speak of it as the user does.
pub(crate) struct Flying {
    pub(crate) scene: SkyScene,
    pub(crate) frame: Frame,
    /// The terrain, as it was typed.
    pub(crate) label: String,
}

impl SceneArgs {
    /// The files that it reads.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.terrain].into_iter().chain(&self.wing).chain(&self.player)
    }

    /// The settings, with what the flags say about them.
    pub(crate) fn config(&self, config: &ConfigArgs) -> Outcome<Config> {
        let mut config = config.read()?;
        for (flag, key, value) in
            [("--bots", "gliders.bots", &self.bots), ("--day", "air.day", &self.day)]
        {
            value.iter().try_for_each(|it| config.set(key, it).map_err(|it| it.about(flag)))?;
        }
        Ok(config)
    }

    pub(crate) fn set_up(&self, config: &Config, seed: u64) -> Outcome<Flying> {
        let wings: Vec<_> = self.wing.iter().map(|it| wings::read(it)).collect::<Outcome<_>>()?;
        let player = self.player.as_deref().map(read_player).transpose()?;
        let label = terminal::plain(&self.terrain.to_string_lossy());
        let terrain = match built_in(&self.terrain, "terrain", &["ridge"])? {
            Some(_) => TerrainFile::from(built_in_ridge()),
            None => self.taking.load(&self.terrain)?,
        };
        let task = self.task.as_ref().map_or(Ok(Vec::new()), |task| task.place_on(&terrain))?;
        let site = self.site(&terrain, config, &label)?;
        check_launch(&site, config);

        let title =
            terminal::plain(&self.terrain.file_stem().unwrap_or_default().to_string_lossy());
        let mut scene = SkyScene::at(&title, Arc::new(site));
        scene.ends_at_goal = !task.is_empty() && self.minutes.is_none();
        scene.duration =
            60.0 * self.minutes.unwrap_or(if task.is_empty() { MINUTES } else { TASK_MINUTES });
        (scene.settings, scene.air, scene.seed) = (config.sky, config.air, seed);
        (scene.task, scene.player, scene.skill) =
            (task, player, [self.skill.front, self.skill.back]);
        if !wings.is_empty() {
            scene.wings = wings;
        }
        Ok(Flying { scene, frame: terrain.frame, label })
    }

    fn site(&self, terrain: &TerrainFile, config: &Config, label: &str) -> Outcome<Site> {
        let place = |[x, y, heading]: [f64; 3]| {
            (terrain.frame.to_metres([x, y]).into(), (90.0 - heading).to_radians())
        };
        let wind = self.wind.map(|[speed, from]| wind_from(speed, from));
        // With neither given, the best slope is taken and the wind is put onto it.
        let launch = self
            .launch
            .map(place)
            .or_else(|| find_launch(&terrain.field, wind.unwrap_or_default()));
        let Some((_, heading)) = launch else {
            let facing = if wind.is_some() { " that faces the wind" } else { "" };
            return Err(Failure::input(
                format!("{label}: no slope{facing} is steep and high enough to launch from"),
                "it takes 15° at the top and a fall of 60 m; try another --wind, or give --launch",
            ));
        };
        let wind = wind.unwrap_or(-direction(heading) * config.air.day.wind_speed());
        let def = SiteDef { terrain: terrain.field.clone(), launch, wind, obstacles: Vec::new() };
        Site::new(&def, &config.sky.launch).map_err(|error| match error {
            SiteError::LaunchOutside { .. } => {
                Failure::input(format!("--launch: {error}"), "leave it out to have one found")
            }
            _ => Failure::at(label, &error),
        })
    }
}

/// Warns of a launch from which the bots will not get away.
fn check_launch(site: &Site, config: &Config) {
    let launch = site.launch();
    let fall = launch.position.z
        - site.height(launch.position.truncate() + direction(launch.heading) * 50.0);
    if -site.headwind() > config.sky.launch.most_tailwind {
        let tailwind = -site.headwind();
        terminal::warn(&format!(
            "the launch has {tailwind:.1} m/s of wind from behind, so no bot will run; leave out --launch to find one that faces it"
        ));
    } else if fall < 8.0 {
        terminal::warn(&format!(
            "the ground falls only {fall:.0} m in the 50 m ahead of the launch, so runs may fail; leave out --launch to have one found"
        ));
    }
    if site.wind().length() > 7.0 {
        terminal::warn(
            "aloft this wind is as fast as a hang glider, so the bots will be blown away",
        );
    }
}

fn read_player(path: &Path) -> Outcome<Recording> {
    let flight = igc::read(path)?;
    terminal::warn_about(path, &flight.notes);
    let moments = flight.airborne().unwrap_or_default().into_iter().map(|it| (it.time, it.offset));
    let cause = format!("{}: the recorder never leaves the ground", path.display());
    Recording::new(moments).ok_or(Failure::input(cause, "give --player a file with a flight in it"))
}

#[derive(Clone)]
struct Task(Vec<[f64; 2]>);

impl Task {
    fn parse(text: &str) -> Result<Self, String> {
        let point = |(index, point)| {
            numbers(point)
                .ok_or(format!("turnpoint {} is not X,Y, such as 330000,4799000", index + 1))
        };
        text.trim()
            .trim_end_matches(';')
            .split(';')
            .enumerate()
            .map(point)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    fn place_on(&self, terrain: &TerrainFile) -> Outcome<Vec<Vec2>> {
        let bounds = terrain.field.grid().bounds();
        let place = |(index, &point): (usize, &[f64; 2])| {
            let at = terrain.frame.to_metres(point);
            let cause = format!(
                "--task: turnpoint {} is not on the terrain, which has {bounds}",
                index + 1
            );
            bounds
                .contains(at)
                .then_some(at.into())
                .ok_or(Failure::input(cause, "give X,Y in the terrain's own coordinates"))
        };
        self.0.iter().enumerate().map(place).collect()
    }
}

fn numbers<const N: usize>(text: &str) -> Option<[f64; N]> {
    let numbers: Option<Vec<_>> =
        text.split(',').map(|it| number_in(it, -1e9..=1e9).ok()).collect();
    numbers?.try_into().ok()
}

fn launch(text: &str) -> Result<[f64; 3], &'static str> {
    let launch = numbers(text).filter(|[_, _, heading]| (0.0..=360.0).contains(heading));
    launch.ok_or("give a place and a heading from 0 to 360, such as 334580,4807080,210")
}

fn wind(text: &str) -> Result<[f64; 2], &'static str> {
    let (speed, from) = text
        .split_once('@')
        .unwrap_or((text, if number_in(text, 0.0..=0.0).is_ok() { "0" } else { "" }));
    let wind = number_in(speed, 0.0..=30.0).ok().zip(number_in(from, 0.0..=360.0).ok());
    wind.map(Into::into)
        .ok_or("give 0 to 30 m/s and the compass direction that it comes from, such as 5@210")
}
