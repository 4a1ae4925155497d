//! One sky for several people, over the game's own network.

use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Real, Time, Virtual};
use sparring::soar::{PilotId, Zone, ZoneEvent};

use super::Sky;
use crate::fault::Faults;

/// On this game's own [`Pilot::Player`](crate::Pilot::Player), shares the [`Sky`] with others.
///
/// Every member must have made the same site and spawned as many bots, and keeps those bots until
/// this is removed. Carry each [`Outbound`] to all the others, and write what comes as [`Inbound`].
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Membership {
    /// A number that no other member has or has had.
    pub member: u32,
    /// What the others call this one.
    pub name: String,
}

impl Membership {
    /// For the member with this number and name.
    pub fn new(member: u32, name: impl Into<String>) -> Self {
        Self { member, name: name.into() }
    }
}

/// What the game's network has brought.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inbound {
    /// Another member's [`Outbound`].
    Said {
        /// Who sent it.
        member: u32,
        /// What was sent.
        bytes: Vec<u8>,
    },
    /// This member has gone. It spares the wait for its silence.
    Departed(u32),
    /// The network was lost, and this game goes on under a new number.
    Rejoined(u32),
}

/// Bytes for every other member. They may arrive late, twice, out of order or not at all.
#[derive(Message, Clone, Debug, PartialEq, Eq, Deref)]
pub struct Outbound(pub Vec<u8>);

/// Somebody came or went, or another member leads. The plug-in has already acted on it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Deref)]
pub struct ZoneMessage(pub ZoneEvent);

#[derive(Clone, Debug)]
pub(super) struct Shared {
    pub zone: Zone,
    player: PilotId,
    now: f64,
}

/// # Sharing
impl Sky {
    /// Who leads, and the leader's queue, while a player has a [`Membership`].
    pub fn zone(&self) -> Option<&Zone> {
        Some(&self.shared.as_ref()?.zone)
    }

    /// The clock that all members share. Make the air a function of it, and it needs no messages.
    pub fn zone_clock(&self) -> Option<f64> {
        self.shared.as_ref().and_then(|shared| shared.zone.clock(shared.now).ok())
    }
}

#[derive(SystemParam)]
pub(super) struct Clock<'w> {
    step: Res<'w, Time>,
    game: Res<'w, Time<Virtual>>,
    real: Res<'w, Time<Real>>,
}

impl Clock<'_> {
    /// The real time of this step. The game's stops in a pause, and the other members' do not.
    fn now(&self) -> f64 {
        self.real.elapsed_secs_f64() - (self.game.elapsed_secs_f64() - self.step.elapsed_secs_f64())
    }
}

pub(super) fn join_or_leave(
    sky: ResMut<Sky>,
    members: Query<(Entity, &Membership)>,
    clock: Clock,
    mut faults: Faults,
) {
    let Sky { sky, gliders, shared, .. } = sky.into_inner();
    let own = members.iter().find_map(|(entity, it)| Some((entity, it, gliders.id(entity)?)));
    if let Some(left) = shared.take_if(|it| own.is_none_or(|(.., player)| player != it.player)) {
        for guest in left.zone.gliders().filter(|glider| glider.member.is_some()) {
            faults.check(None, sky.remove(guest.pilot));
        }
    }
    if let (None, Some((entity, Membership { member, name }, player))) = (&shared, own) {
        let now = clock.now();
        let zone = faults.check(entity, Zone::new(sky, player, *member, name, now));
        *shared = zone.map(|zone| Shared { zone, player, now });
    }
}

pub(super) fn step(
    sky: ResMut<Sky>,
    clock: Clock,
    mut inbound: MessageReader<Inbound>,
    mut outbound: MessageWriter<Outbound>,
    mut messages: MessageWriter<ZoneMessage>,
    mut faults: Faults,
) {
    let Sky { sky, shared: Some(Shared { zone, now, .. }), .. } = sky.into_inner() else { return };
    *now = clock.now().max(*now);
    for news in inbound.read() {
        let taken_in = match news {
            Inbound::Said { member, bytes } => zone.receive(*now, *member, bytes),
            Inbound::Departed(member) => zone.depart(*now, *member),
            Inbound::Rejoined(member) => zone.rejoin(*now, *member),
        };
        faults.check(None, taken_in);
    }
    if faults.check(None, zone.step(sky, *now)).is_some() {
        messages.write_batch(zone.events().map(ZoneMessage));
        if !zone.message().is_empty() {
            outbound.write(Outbound(zone.message().to_vec()));
        }
    }
}
