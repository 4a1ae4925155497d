//! Bots against scripted people, who never look out for them.

use std::f64::consts::PI;
use std::ops::Range;
use std::sync::Arc;

use clap::ValueEnum;
use rayon::prelude::*;
use sparring_bench::Result;
use sparring_core::random::Stream;
use sparring_drive::race::Course;
use sparring_session::{
    Cue, IncidentKind, Placement, RaceResult, Scene, Script, SessionError, Stunt,
};

use crate::Circuits;
use crate::fate::is_unavoidable;

/// The person is the first car of each scene, and the bots are the rest.
const PERSON: usize = 0;
const BOTS: usize = 4;

/// What a scripted person does.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Habit {
    TakesTheLine,
    HoldsTheInside,
    Weaves,
    BrakeTests,
    Stops,
    IsParked,
    Spins,
    DrivesTheWrongWay,
}

impl Habit {
    /// The script, how far ahead of the bots it starts, and which way it faces.
    fn draw(self, stream: &mut Stream) -> (Script, f64, f64) {
        let cruise = Script::cruise(stream.between(0.6, 0.85));
        let followed = Cue::Followed(stream.between(0.3, 1.2));
        let after = |script: Script, time, stunt| {
            script.then(Cue::Time(time), Stunt::Cruise).then(followed, stunt)
        };
        let script = match self {
            Self::TakesTheLine => cruise,
            Self::HoldsTheInside => cruise.holding_the_inside(),
            Self::Weaves => cruise.weaving(3.0, 150.0),
            Self::BrakeTests => (1..8).fold(cruise, |script, n| {
                after(script, 6.0 * f64::from(n), Stunt::BrakeTest(stream.between(0.4, 2.5)))
            }),
            Self::Stops => after(cruise, stream.between(5.0, 14.0), Stunt::Stop),
            Self::Spins => after(cruise, stream.between(5.0, 14.0), Stunt::Spin),
            Self::IsParked => return (Script::parked(), 350.0, 0.0),
            Self::DrivesTheWrongWay => {
                return (Script::wrong_way(stream.between(10.0, 40.0)), 650.0, PI);
            }
        };
        (script, 55.0, 0.0)
    }

    /// Four bots come upon the person, anywhere on the lap.
    fn scene(self, course: &Arc<Course>, seed: u64, hardness: f64) -> Scene {
        let (ribbon, stream) =
            (course.track().main(), &mut Stream::new(seed, course.fingerprint(), "scene"));
        let on_line =
            |at: f64| Placement::new(at, 0.9 * course.line().at(ribbon.section(at)).offset);
        let (at, (script, lead, heading)) = (stream.unit() * ribbon.length(), self.draw(stream));
        let scene = Scene::on(course).seed(seed).free().with(|scene| {
            scene.host.time_limit = 50.0;
            scene.race.racecraft.traffic.hardness = hardness;
        });
        let scene = scene.person("person", script).at(on_line(at + lead).turned(heading));
        (0..BOTS).fold(scene, |scene, row| {
            scene.car("bot", stream.between(0.6, 1.0)).at(on_line(at - 15.0 * row as f64))
        })
    }
}

/// How one scene went.
struct Meeting {
    result: RaceResult,
    /// How many bots ended ahead of the person.
    past: usize,
}

impl Meeting {
    fn of(scene: &Scene) -> std::result::Result<Self, SessionError> {
        let mut session = scene.start()?;
        let course = Arc::clone(session.course());
        let mut leads = [None; BOTS];
        while session.step()? {
            let place = |car| session.world().place(car).unwrap_or_default().distance;
            for (lead, bot) in leads.iter_mut().zip(PERSON + 1..) {
                // Followed from step to step, since a lead can grow to more than half a lap.
                let before: f64 = lead.unwrap_or(0.0);
                let ribbon = course.track().main();
                *lead = Some(before + ribbon.gap(ribbon.wrap(place(PERSON) + before), place(bot)));
            }
        }
        let past = leads.iter().filter(|lead| **lead > Some(0.0)).count();
        Ok(Self { result: session.result(), past })
    }
}

pub(crate) fn table(
    circuits: &Circuits,
    seeds: &Range<u64>,
    only: &[Habit],
    hardness: f64,
) -> Result<()> {
    println!(
        "| The person | Scenes | With a contact | Between bots | Unavoidable | Bots that got past, % | Departures | Resets |\n|---|{}",
        "--:|".repeat(7)
    );
    let mut contacts = Vec::new();
    for &habit in if only.is_empty() { Habit::value_variants() } else { only } {
        let draws = circuits.iter().flat_map(|it| seeds.clone().map(move |seed| (it, seed)));
        let draws: Vec<_> = draws.collect();
        let meet = |((_, course), seed): &(&(String, Arc<Course>), u64)| {
            Meeting::of(&habit.scene(course, *seed, hardness))
        };
        let meetings = draws.par_iter().map(meet).collect::<std::result::Result<Vec<_>, _>>()?;
        let (before, mut between_bots, mut unavoidable) = (contacts.len(), 0, 0);
        for (((name, course), seed), Meeting { result, .. }) in draws.iter().zip(&meetings) {
            if let Some(first) = result.incidents.iter().find(|it| it.kind == IncidentKind::Contact)
            {
                between_bots += usize::from(first.car != PERSON && first.other != Some(PERSON));
                unavoidable += usize::from(is_unavoidable(
                    &habit.scene(course, *seed, hardness),
                    PERSON,
                    first,
                )?);
                contacts
                    .push(format!("{habit:?}, {name}, seed {seed}: {}", result.describe(first)));
            }
        }
        let of_bots = |kind| {
            let incidents = meetings.iter().flat_map(|it| &it.result.incidents);
            incidents.filter(|it| it.kind == kind && it.car != PERSON).count()
        };
        let past: usize = meetings.iter().map(|it| it.past).sum();
        println!(
            "| {habit:?} | {} | {} | {between_bots} | {unavoidable} | {:.1} | {} | {} |",
            meetings.len(),
            contacts.len() - before,
            100.0 * past as f64 / (BOTS * meetings.len()) as f64,
            of_bots(IncidentKind::Departure),
            of_bots(IncidentKind::Reset),
        );
    }
    println!("\n{}\n", contacts.join("\n"));
    Ok(())
}
