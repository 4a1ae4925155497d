//! The sky, and the entities in it.

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_time::Time;
use bevy_transform::components::Transform;
use sparring::Error;
use sparring::soar::{self, Cloud, PilotDef, PilotId, Settings, Site};

use super::glider::{Flight, GliderControls, Instruments};
use super::remote::Remote;
use super::zone::Shared;
use crate::fault::Faults;
use crate::roster::{Member, Roster};
use crate::{Velocity, array};

/// The sky that every [`Pilot`] is in. Insert another, and they all join that.
///
/// It dereferences to the [`sparring::soar::Sky`], for the task, the queue, settings, each bot's
/// report and saving. Leave its adding, removing, observing and stepping to the plug-in.
#[derive(Resource, Clone, Debug, Deref, DerefMut)]
pub struct Sky {
    #[deref]
    pub(super) sky: soar::Sky,
    site: Site,
    pub(super) shared: Option<Shared>,
    /// The ids of the [`Pilot`]s.
    pub gliders: Roster<PilotId>,
}

impl Sky {
    /// A sky whose day begins with the next step.
    pub fn new(site: &Site, settings: &Settings, seed: u64) -> Result<Self, Error> {
        Ok(Self::over(site, soar::Sky::new(site, settings, seed)?))
    }

    /// The sky that was [saved](soar::Sky::save) at this site. [Adopt](Roster::adopt) its gliders
    /// before it is stepped.
    pub fn restore(site: &Site, save: &[u8]) -> Result<Self, Error> {
        Ok(Self::over(site, soar::Sky::restore(site, save)?))
    }

    fn over(site: &Site, sky: soar::Sky) -> Self {
        Self { sky, site: site.clone(), shared: None, gliders: Roster::default() }
    }

    /// Its launch, its waiting places and the names of its bots.
    pub fn site(&self) -> &Site {
        &self.site
    }
}

/// Puts a glider in the [`Sky`]. Despawn the glider or remove this, and it leaves; replace this,
/// and it joins anew.
///
/// Its `Transform` is taken to be the pilot's, in the world's frame, with the nose along
/// `forward()` and banked as the wing is.
#[derive(Component, Clone, Debug, PartialEq)]
#[component(immutable)]
#[require(Transform, Velocity, Instruments, GliderControls)]
#[non_exhaustive]
pub enum Pilot {
    /// A glider that Sparring flies, on from wherever it is.
    Bot(PilotDef),
    /// A glider that something else flies. Bots keep clear of it, and circle its way.
    Player,
}

impl Member for Pilot {
    type Host = Sky;
    type Id = PilotId;

    fn roster(sky: &mut Sky) -> &mut Roster<PilotId> {
        &mut sky.gliders
    }

    fn join(&self, sky: &mut Sky, _: &Transform) -> Result<PilotId, Error> {
        match self {
            Self::Bot(pilot) => sky.add_pilot(pilot),
            Self::Player => sky.add_player(),
        }
    }

    fn leave(sky: &mut Sky, pilot: PilotId) -> Result<(), Error> {
        sky.remove(pilot)
    }
}

/// A cloud that pilots can see. Its `Transform` is the middle of its base.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Transform)]
#[non_exhaustive]
pub struct Cumulus {
    /// Seconds since its first wisps. Bots prefer clouds of a few minutes.
    pub age: f32,
    /// Whether it has turned ragged.
    pub is_fading: bool,
}

impl Cumulus {
    /// One that formed this many seconds ago, and is not yet fading.
    pub fn new(age: f32) -> Self {
        Self { age, is_fading: false }
    }
}

pub(super) fn tell_clouds(
    mut sky: ResMut<Sky>,
    cumuli: Query<(Entity, &Cumulus, &Transform)>,
    mut clouds: Local<Vec<Cloud>>,
    mut faults: Faults,
) {
    clouds.clear();
    clouds.extend(cumuli.iter().map(|(entity, cumulus, transform)| {
        let mut cloud = Cloud::new(entity.to_bits(), array(transform.translation));
        (cloud.age, cloud.is_fading) = (cumulus.age.into(), cumulus.is_fading);
        cloud
    }));
    faults.check(None, sky.set_clouds(&clouds));
}

pub(super) fn step(
    sky: ResMut<Sky>,
    time: Res<Time>,
    mut pilots: Query<(&Pilot, Flight, &mut GliderControls), Without<Remote>>,
    mut faults: Faults,
) {
    let Sky { sky, gliders, .. } = sky.into_inner();
    for (entity, pilot) in gliders.iter() {
        if let Ok((_, flight, _)) = pilots.get(entity) {
            faults.check(entity, sky.observe(pilot, &flight.senses()));
        }
    }
    faults.check(None, sky.step(time.delta_secs_f64()));
    for (entity, pilot) in gliders.iter() {
        if let Ok((Pilot::Bot(_), _, mut controls)) = pilots.get_mut(entity)
            && let Ok(fresh) = sky.controls(pilot)
        {
            controls.0 = fresh;
        }
    }
}
