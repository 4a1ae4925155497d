//! The simulation as the host of a zone. A glider's index is that of its id.

use sparring_core::arena::Id;
use sparring_core::math::Vec3;
use sparring_session::sky::{Seat, SkySession};
use sparring_sim::sky::Footing;
use sparring_soar::queue::Queue;
use sparring_soar::{Pose, Sky, SkyError};
use sparring_zone::{Craft, Doing, Host, MemberId, Stance};

/// A flying glider whose place is only guessed is kept this far above the ground, in metres.
const LEAST_HEIGHT: f64 = 0.5;
const STANCES: [(Footing, Stance); 6] = [
    (Footing::Standing, Stance::Standing),
    (Footing::Walking, Stance::Walking),
    (Footing::Running, Stance::Running),
    (Footing::Flying, Stance::Flying),
    (Footing::Landed, Stance::Landed),
    (Footing::Crashed, Stance::Crashed),
];

pub(super) struct Simulation<'a> {
    pub(super) session: &'a mut SkySession,
    /// Guests are drawn with this person's wing.
    pub(super) own: Id,
}

impl Host for Simulation<'_> {
    fn sky(&self) -> &Sky {
        self.session.sky()
    }

    fn seat(&mut self, name: &str) -> Result<Id, SkyError> {
        let wing = self.session.fliers()[self.own.index()].glider.wing().clone();
        let index = self.session.add_person(name, &wing, Seat::Remote)?;
        Ok(self.session.fliers()[index].id)
    }

    fn unseat(&mut self, guest: Id) -> Result<(), SkyError> {
        self.session.remove_person(guest.index())
    }

    fn place(&mut self, id: Id, _: Option<MemberId>, craft: &Craft) -> Result<(), SkyError> {
        let footing = STANCES.iter().find(|it| it.1 == craft.doing.stance());
        let (at, footing) = (Vec3::from(craft.position), footing.unwrap_or(&STANCES[0]).0);
        let ground = self.session.site().height(at.truncate());
        let z = if footing == Footing::Flying { at.z.max(ground + LEAST_HEIGHT) } else { ground };
        let pose = Pose { position: at.with_z(z), heading: craft.heading };
        let bank = craft.bank.clamp(-1.5, 1.5);
        self.session.set_pose(id.index(), pose, craft.velocity.into(), bank, footing);
        // The page shows a bot's mode, even while another member flies it.
        match self.session.report(id.index()) {
            Some(report) if report.mode != craft.doing.mode() => self.resume(id, craft.doing),
            _ => Ok(()),
        }
    }

    fn resume(&mut self, bot: Id, doing: Doing) -> Result<(), SkyError> {
        self.session.resume(bot.index(), doing.mode(), doing.turnpoints())
    }

    fn take_over_queue(&mut self, queue: Queue<Id>) {
        self.session.sky_mut().take_over_queue(queue);
    }

    fn craft(&self, id: Id) -> Option<Craft> {
        let (flier, pose) = (&self.session.fliers()[id.index()], self.session.pose(id.index()));
        let (glider, mut craft) = (&flier.glider, Craft::at(pose.position.into()));
        (craft.velocity, craft.heading, craft.bank) =
            (glider.velocity.into(), pose.heading, glider.bank);
        let (_, stance) = *STANCES.iter().find(|it| it.0 == glider.footing)?;
        craft.doing = match self.session.report(id.index()) {
            Some(bot) => Doing::bot(stance, &bot),
            None => Doing::person(stance, self.sky().phase(id).ok()?),
        };
        Some(if flier.is_flying() { craft.banked(glider.bank, glider.airspeed) } else { craft })
    }
}
