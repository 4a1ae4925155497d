//! Whether any controller could have avoided a contact with a person.
//!
//! The bot is replaced by a point that has all of its grip in any direction, knows where the person
//! will go, and may leave the road. It takes over when the person's stunt begins. After t seconds it
//! can be anywhere within grip t^2 / 2 of where it would have coasted to. If that whole disc is ever
//! within half a car's width of the person's body, nothing could have missed it.

use sparring_bench::Result;
use sparring_core::math::{Vec2, Vec3, square};
use sparring_session::{Incident, Scene};

/// False for a contact between bots, and for a person who only cruises and could have been followed.
pub(crate) fn is_unavoidable(scene: &Scene, person: usize, contact: &Incident) -> Result<bool> {
    let bot = match contact.other {
        Some(other) if other == person => contact.car,
        Some(other) if contact.car == person => other,
        _ => return Ok(false),
    };
    let (mut session, car) = (scene.start()?, scene.spec.profile());
    let level = |vector: [f64; 3]| Vec3::from(vector).truncate();
    let (mut takeover, mut was_doing) = (None, session.activity(person));
    while session.time() < contact.time_s && session.step()? {
        let doing = session.activity(person);
        if std::mem::replace(&mut was_doing, doing) != doing && doing != "cruising" {
            takeover = Some((session.time(), session.state(bot)));
        }
        let Some((began, start)) = takeover else { continue };
        let (time, theirs) = (session.time() - began, session.state(person));
        let (envelope, velocity) = (&car.envelope, level(start.velocity));
        let grip = envelope.cornering.max(envelope.braking)
            + (envelope.drag + envelope.downforce.max(0.0)) * velocity.length_squared();
        let away = level(start.position) + velocity * time - level(theirs.position);
        let forward = level(theirs.forward).normalize();
        let outside = Vec2::new(forward.dot(away), forward.perp_dot(away)).abs()
            - 0.5 * Vec2::new(car.body.length, car.body.width);
        let distance = outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0);
        if distance + 0.5 * grip * square(time) < 0.5 * car.body.width {
            return Ok(true);
        }
    }
    Ok(false)
}
