//! One step of a sky: a look at the traffic and the queue when it is due, and then the pilots.

use super::{Member, Sky, SkyError, SkyState};
use crate::pilot::{Outlook, THINK_TIME, Turnstile};
use crate::queue::Phase;
use crate::{Clouds, Mode};

impl Sky {
    /// Moves the clock on by `dt` seconds, and lets every bot that was observed set its controls.
    pub fn step(&mut self, dt: f64, clouds: &dyn Clouds) -> Result<(), SkyError> {
        if !(0.0..=3600.0).contains(&dt) {
            return Err(SkyError::Number("time step"));
        }
        self.state.time += dt;
        let (time, [last, due]) = (self.state.time, self.state.frame_times);
        if time >= due - 1e-6 {
            self.state.frame_times = [time, (due + THINK_TIME).max(time)];
            self.look_at_traffic();
            self.keep_queue(time - last);
        }
        let SkyState { settings, task, members, traffic, .. } = &mut self.state;
        let mut observed = members.iter_mut().filter(|(_, member)| member.is_fresh).peekable();
        while let Some((id, member)) = observed.next() {
            if let Some((_, Member { pilot: Some(next), .. })) = observed.peek() {
                next.prefetch(dt);
            }
            let elapsed = member.observed.map_or(0.0, |observed| time - observed);
            (member.observed, member.is_fresh) = (Some(time), false);
            let Member { senses, turnstile, pilot: Some(pilot), .. } = member else { continue };
            let (site, me) = (&*self.site, id.index());
            let outlook =
                Outlook { time, senses, site, traffic, clouds, settings, task, me, turnstile };
            pilot.step(&outlook, elapsed);
        }
        Ok(())
    }

    fn look_at_traffic(&mut self) {
        let SkyState { settings, time, members, traffic, .. } = &mut self.state;
        for (id, member) in members.iter() {
            if let Some(observed) = member.is_fresh.then_some(*time).or(member.observed) {
                let gaggle = member.pilot.as_ref().and_then(|pilot| pilot.gaggle());
                traffic.sight(id.index(), observed, &member.senses, gaggle);
            }
        }
        traffic.freeze(*time, &settings.separation);
    }

    fn keep_queue(&mut self, dt: f64) {
        let SkyState { settings, members, queue, .. } = &mut self.state;
        let launch = self.site.launch().position;
        for (id, member) in members.iter_mut() {
            let is_seen = member.is_fresh || member.observed.is_some();
            let is_far = member.senses.position.distance(launch) > settings.launch.queue_distance;
            let phase = match member.pilot.as_ref().map(|pilot| pilot.mode()) {
                None if is_seen && is_far && member.phase != Phase::Flying => Phase::Away,
                None => member.phase,
                Some(_) if member.observed.is_none() => continue,
                Some(Mode::Wait) => Phase::Waiting,
                Some(Mode::Walk) => Phase::WalkingUp,
                Some(Mode::Run) => Phase::Running,
                Some(Mode::Landed) => Phase::Away,
                Some(_) => Phase::Flying,
            };
            if member.reported.replace(phase) != Some(phase) {
                queue.report(id, member.pilot.is_none(), phase);
            }
        }
        queue.advance(dt, &settings.launch);
        for (place, id) in queue.order().enumerate() {
            if let Some(member) = members.get_mut(id) {
                let may_run = queue.may_run(id, &settings.launch);
                member.turnstile = Turnstile { place: Some(place), may_run };
            }
        }
    }
}
