//! A sketch on its terrain, baked: the survey, the lattice, and the best line for each kind of driver.

use sparring_core::math::{GRAVITY, Vec2, Vec3};
use sparring_core::random::Fingerprint;
use sparring_core::settings::Settings;
use sparring_core::terrain::Terrain;

use super::bake::{Grade, ability, bake, edge_along};
use super::elbow_room::elbow_room;
use super::frame::Frame;
use super::lattice::Lattice;
use super::prospects::Prospects;
use super::survey::Survey;
use super::{Ability, OffroadError, OffroadSettings};
use crate::car::{Body, CarProfile};
use crate::driver::motion::Motion;
use crate::path::Path;
use crate::track::{Obstacle, Place, Surface, Track, TrackDef};

/// All that bots know about the ground of an off-road course. It never changes.
#[derive(Clone, Debug)]
pub struct Country {
    pub(super) survey: Survey,
    lattice: Lattice,
    grades: Vec<Grade>,
    pub(super) car: CarProfile,
    fingerprint: u64,
}

impl Country {
    /// Lays a sketch over terrain, and returns the track that it is raced on too.
    pub(crate) fn new(
        sketch: &TrackDef,
        terrain: &dyn Terrain,
        car: &CarProfile,
        settings: &OffroadSettings,
    ) -> Result<(Track, Self), OffroadError> {
        car.validate()?;
        settings.validate()?;
        let frame = Frame::new(sketch, settings)?;
        let survey = Survey::new(&frame, terrain, car, settings)?;
        let (lattice, grades) = bake(&frame, &survey, car)?;

        let mut hash = Fingerprint::default();
        hash.add(&postcard::to_stdvec(&(settings, car)).unwrap_or_default());
        hash.add_numbers(survey.cells().iter().flat_map(|it| [it.height, it.grip].map(f64::from)));
        let country = Self { survey, lattice, grades, car: *car, fingerprint: hash.value() };
        let mut track = frame.track;
        country.drape(&mut track);
        Ok((track, country))
    }

    /// Gives the ribbon the height and the slopes of the ground under the line.
    fn drape(&self, track: &mut Track) {
        for (index, sample) in track.main_samples_mut().iter_mut().enumerate() {
            let offset = self.line().points[index].offset;
            let reading = f64::from(self.survey.cell(index, offset).rise[0]).into();
            sample.ground = self.survey.going(index, offset, sample.tangent, 0.0, reading).ground;
            sample.height = self.survey.height(index, 0.0);
        }
    }

    /// The track as racecraft should see it: only as wide as the good ground round the lines.
    pub(crate) fn narrowed(&self, track: &Track) -> Track {
        let rooms = elbow_room(track.main(), &self.survey, &self.grades, &self.car);
        let mut track = track.clone();
        for (sample, room) in track.main_samples_mut().iter_mut().zip(rooms) {
            sample.edges = room.inset(-0.5 * self.car.body.width);
        }
        track.clear_obstacles();
        track
    }

    /// The graph that routes are searched in.
    pub fn lattice(&self) -> &Lattice {
        &self.lattice
    }

    /// The best driver's line.
    pub fn line(&self) -> &Path {
        &self.grades[0].line
    }

    /// The settings that it was baked with.
    pub fn settings(&self) -> &OffroadSettings {
        &self.survey.settings
    }

    /// A hash of the ground, the car and the settings.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// A driver of this skill in the car that it was baked for, in the dry, as a search sees it.
    pub fn ability(&self, skill: f64) -> Ability {
        ability(&self.car, skill, self.settings()).on_long_edges()
    }

    /// The line that was baked for the most similar driver.
    pub fn line_for(&self, ability: &Ability) -> &Path {
        &self.grade(ability).line
    }

    pub(super) fn prospects(&self, ability: &Ability) -> &Prospects {
        &self.grade(ability).prospects
    }

    fn grade(&self, ability: &Ability) -> &Grade {
        let unlike = |grade: &Grade| (grade.ability.boldness() - ability.boldness()).abs();
        self.grades.iter().min_by(|a, b| unlike(a).total_cmp(&unlike(b))).unwrap_or(&self.grades[0])
    }

    /// The edge into `row` that leads on and is nearest to a line, if any leads on.
    pub fn edge_along(&self, line: &Path, row: usize, ability: &Ability) -> Option<u32> {
        edge_along(&self.lattice, self.prospects(ability), line, row)
    }

    /// The grip and the rolling drag at a place on the main ribbon.
    pub fn surface(&self, place: Place) -> Surface {
        let index = self.survey.index_at(place.distance);
        let cell = self.survey.cell(index, place.offset);
        let on_road = self.survey.is_in_sketch(index, place.offset);
        Surface { grip: cell.grip.into(), rolling_drag: cell.rolling_drag.into(), on_road }
    }

    /// The height of the ground at an offset from one of the main ribbon's samples.
    pub fn height(&self, sample: usize, offset: f64) -> f64 {
        self.survey.height(sample, offset)
    }

    /// The point on the ground at a place, and the upward normal there.
    pub fn ground(&self, track: &Track, place: Place) -> (Vec3, Vec3) {
        let (index, cut) = (self.survey.index_at(place.distance), track.main().at(place.distance));
        let rise = Vec2::from(self.survey.cell(index, place.offset).rise.map(f64::from));
        let along = (cut.position - self.survey.cut(index).position).dot(cut.tangent);
        let height = self.survey.height(index, place.offset) + rise.x * along;
        (
            cut.point(place.offset).extend(height),
            (-rise.rotate(cut.tangent)).extend(1.0).normalize(),
        )
    }

    /// How far a place is into ground that no route may use: 1 at most of a rock's margin.
    pub(crate) fn trespass(&self, place: Place) -> f64 {
        let opening = self.survey.opening(self.survey.index_at(place.distance), place.offset);
        let margin = self.usable_margin();
        opening.map_or(0.0, |opening| (opening.excess(place.offset) / margin).clamp(0.0, 2.0))
    }

    /// How much of its margin the car's body has lost to the nearest rock: 1 once that is nearly gone.
    pub(crate) fn nearness_to_rocks(&self, track: &Track, motion: &Motion, body: Body) -> f64 {
        let half = 0.5 * Vec2::new(body.length, body.width);
        let gap = |rock: &Obstacle| {
            let to = rock.position - motion.position;
            let to = Vec2::new(motion.forward.dot(to), motion.forward.perp_dot(to));
            (to.abs() - half).max(Vec2::ZERO).length() - rock.radius
        };
        let is_level = |rock: &&Obstacle| {
            let apart = track.main().gap(motion.place.distance, rock.place.distance);
            apart.abs() < rock.radius + 3.0 * body.length
        };
        let least = track.obstacles().iter().filter(is_level).map(gap).fold(f64::MAX, f64::min);
        ((self.settings().margin - least) / self.usable_margin()).clamp(0.0, 2.0)
    }

    fn usable_margin(&self) -> f64 {
        (0.75 * self.settings().margin).max(0.25 * self.car.body.width)
    }

    /// The nearest place across the track where a car can stand.
    pub(crate) fn standing_place(&self, place: Place) -> Place {
        let opening = self.survey.opening(self.survey.index_at(place.distance), place.offset);
        Place { offset: opening.map_or(place.offset, |it| it.clamp(place.offset)), ..place }
    }

    /// The place on the line at a distance, if a car that stood there could set off with ease.
    pub(crate) fn restarting_place(&self, distance: f64) -> Option<Place> {
        let index = self.survey.index_at(distance);
        let offset = self.line().points[self.survey.sample_of(index)].offset;
        let (cell, envelope) = (self.survey.cell(index, offset), &self.car.envelope);
        let most = 0.6 * envelope.drive.min(envelope.traction * f64::from(cell.grip)) / GRAVITY;
        (f64::from(cell.rise[0]) < most).then_some(Place { distance, offset, ..Place::default() })
    }
}
