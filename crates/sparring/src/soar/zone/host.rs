//! A game as the host of a zone. It has the bodies, so it is only told where they belong.

use sparring_core::arena::Id;
use sparring_core::math::{Vec3, direction};
use sparring_soar::queue::{Phase, Queue};
use sparring_soar::site::Site;
use sparring_soar::{Mode, Senses, Sky, SkyError};
use sparring_zone::{Craft, Doing, Host, Stance};

use super::RemoteGlider;
use crate::Axes;
use crate::soar::PilotId;

/// A pilot on foot who is faster than this, in m/s, is walking.
const WALKING: f64 = 0.3;

pub(super) struct Game<'a> {
    pub sky: &'a mut Sky,
    pub axes: Axes,
    pub gliders: &'a mut Vec<RemoteGlider>,
}

impl Host for Game<'_> {
    fn sky(&self) -> &Sky {
        self.sky
    }

    fn seat(&mut self, _: &str) -> Result<Id, SkyError> {
        Ok(self.sky.add_person())
    }

    fn unseat(&mut self, guest: Id) -> Result<(), SkyError> {
        self.sky.remove(guest)
    }

    fn place(&mut self, id: Id, member: Option<u32>, craft: &Craft) -> Result<(), SkyError> {
        if member.is_some() {
            // A member that tells of an absurd glider goes unseen, and must not stop the others.
            if self.sky.observe(id, senses_of(craft, self.sky.site())).is_err() {
                return Ok(());
            }
            self.sky.set_phase(id, craft.doing.phase())?;
        }
        self.gliders.push(RemoteGlider {
            pilot: PilotId(id),
            member,
            position: self.axes.point_out(craft.position),
            velocity: self.axes.point_out(craft.velocity),
            forward: self.axes.direction_out(direction(craft.heading).extend(0.0).into()),
            bank: craft.bank,
            on_ground: craft.doing.stance() != Stance::Flying,
        });
        Ok(())
    }

    fn resume(&mut self, bot: Id, doing: Doing) -> Result<(), SkyError> {
        self.sky.resume(bot, doing.mode(), doing.turnpoints())
    }

    fn take_over_queue(&mut self, queue: Queue<Id>) {
        self.sky.take_over_queue(queue);
    }

    fn craft(&self, id: Id) -> Option<Craft> {
        let senses = self.sky.senses(id).ok().filter(|&senses| *senses != Senses::default())?;
        let mut craft = Craft::at(senses.position.into());
        let climb = if senses.on_ground { 0.0 } else { senses.variometer };
        craft.velocity = senses.ground_velocity.extend(climb).into();
        craft.heading = senses.heading;
        craft.doing = match (self.sky.report(id), self.sky.phase(id)) {
            (Ok(bot), _) => {
                let is_queueing = matches!(bot.mode, Mode::Wait | Mode::Walk);
                Doing::bot(stance(senses, is_queueing, bot.mode == Mode::Run), &bot)
            }
            (_, phase) => {
                let phase = phase.ok()?;
                let stance = stance(senses, phase == Phase::Waiting, phase == Phase::Running);
                Doing::person(stance, phase)
            }
        };
        Some(if senses.on_ground { craft } else { craft.banked(senses.bank, senses.airspeed) })
    }
}

fn stance(senses: &Senses, is_queueing: bool, is_running: bool) -> Stance {
    match (is_queueing, is_running) {
        _ if !senses.on_ground => Stance::Flying,
        (true, _) if senses.ground_velocity.length() > WALKING => Stance::Walking,
        (true, _) => Stance::Standing,
        (_, true) => Stance::Running,
        _ => Stance::Landed,
    }
}

/// As much as bots can see of another person.
fn senses_of(craft: &Craft, site: &Site) -> Senses {
    let (position, velocity) = (Vec3::from(craft.position), Vec3::from(craft.velocity));
    Senses {
        position,
        ground_velocity: velocity.truncate(),
        variometer: velocity.z,
        airspeed: (velocity.truncate() - site.wind()).length(),
        height: (position.z - site.height(position.truncate())).max(0.0),
        heading: craft.heading,
        bank: craft.bank.clamp(-1.5, 1.5),
        on_ground: craft.doing.stance() != Stance::Flying,
        ..Senses::default()
    }
}
