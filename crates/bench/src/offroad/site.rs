//! The courses that off-road figures are measured on.

use std::sync::Arc;

use sparring_drive::offroad::OffroadSettings;
use sparring_drive::race::Course;
use sparring_drive::track::TrackDef;
use sparring_formats::{terrain, track};
use sparring_session::{Scene, Venue};
use sparring_sim::circuit::CarSpec;
use sparring_sim::offroad::{self, Landscape};

use crate::Result;
use crate::reference::shared;

/// A sketch on its landscape, baked for the buggy.
pub struct Site {
    /// As the designer drew it.
    pub sketch: TrackDef,
    /// Its ground.
    pub landscape: Landscape,
    /// Both, baked.
    pub course: Arc<Course>,
    /// The buggy.
    pub spec: CarSpec,
}

impl Site {
    /// Both sketches on the Bijou raster, and ten generated landscapes.
    pub fn names() -> Vec<String> {
        let generated = (1..=10).map(|seed| format!("{}-{seed}", offroad::BUILTIN));
        ["bijou-loop", "bijou-stage"].map(String::from).into_iter().chain(generated).collect()
    }

    /// A generated landscape, or a sketch on the Bijou raster.
    pub fn new(name: &str, settings: &OffroadSettings) -> Result<Self> {
        let (sketch, landscape) = match offroad::named(name) {
            Some(generated) => generated,
            None => {
                let [sketch, raster] = [&format!("{name}.csv"), "bijou_gully_5m.asc"]
                    .map(|file| shared("data/terrain").join(file));
                let field = terrain::read(&raster, &terrain::ReadOptions::default())?.field;
                (track::read(&sketch, &track::ReadOptions::default())?, field.into())
            }
        };
        let spec = CarSpec::named("buggy").ok_or("there is no buggy")?;
        let course = Course::offroad(&sketch, landscape.terrain(), &spec.profile(), settings)?;
        Ok(Self { sketch, landscape, course: Arc::new(course), spec })
    }

    /// An empty scene on it.
    pub fn scene(&self) -> Scene {
        Scene::on(Venue::Offroad(Arc::clone(&self.course), self.landscape.clone())).spec(self.spec)
    }
}
