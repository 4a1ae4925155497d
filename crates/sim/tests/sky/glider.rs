//! The flight model, and wing files.

use sparring_core::math::{Vec3, cos};
use sparring_core::random::Stream;
use sparring_core::terrain::HeightField;
use sparring_formats::Text;
use sparring_sim::sky::{AirSample, Footing, Glider, Wing};
use sparring_soar::{Controls, Pose};

use crate::{assert_near, terrain};

struct Rig {
    glider: Glider,
    air: AirSample,
    ground: HeightField,
    rate: f64,
}

impl Rig {
    fn new(wing: &Wing, pilot: f64, density: f64, height: f64) -> Self {
        let pose = Pose { position: Vec3::Z * height, heading: 0.0 };
        let air = AirSample { density, ..AirSample::uniform(Vec3::ZERO) };
        let mut glider = Glider::new(wing, pilot, pose, Stream::new(0, 0, "test"));
        if height > 0.0 {
            glider.glide(pose, height, &air);
        }
        Self { glider, air, ground: terrain(|_| 0.0), rate: 30.0 }
    }

    fn laminar(height: f64) -> Self {
        Self::new(&Wing::named("laminar").unwrap(), 82.0, 1.225, height)
    }

    fn fly(&mut self, seconds: f64, controls: impl Fn(&Glider) -> Controls) -> &Glider {
        for _ in 0..(seconds * self.rate) as u32 {
            self.glider.step(controls(&self.glider), &self.air, &self.ground, self.rate.recip());
        }
        &self.glider
    }
}

fn pitch(pitch: f64) -> Controls {
    Controls { pitch, ..Controls::default() }
}

#[test]
fn every_wing_glides_on_its_polar_at_any_rate_mass_and_density() {
    let best_glides = [7.1, 7.3, 9.0, 10.6, 13.2, 15.0, 16.0];
    assert_eq!(Wing::built_in().len(), 7);
    for (wing, best_glide) in Wing::built_in().iter().zip(best_glides) {
        let best = wing.polar.speed_of_least(|speed, sink| sink / speed);
        assert_near(best / wing.polar.sink(best), best_glide, 0.11);
        for (bar, speed, rate) in
            [(0.0, wing.trim_speed, 4.0), (1.0, wing.top_speed, 30.0), (1.0, wing.top_speed, 4.0)]
        {
            let mut rig = Rig { rate, ..Rig::new(wing, 95.0, 0.9, 3000.0) };
            let scale = ((wing.mass + 95.0) / wing.reference_mass * 1.225 / 0.9).sqrt();
            let glider = rig.fly(120.0, |_| pitch(bar));
            assert_near(glider.airspeed, speed * scale, 0.01);
            assert_near(-glider.velocity.z, wing.polar.sink(speed) * scale, 0.01);
        }
    }
}

#[test]
fn a_turn_is_faster_and_sinks_more_as_the_closed_form_says() {
    let bank = 40f64.to_radians();
    let mut rig = Rig::laminar(1000.0);
    let glider = rig.fly(40.0, |it| Controls { roll: 2.0 * (bank - it.bank), ..pitch(0.06) });
    assert_near(glider.airspeed, 12.06, 0.05);
    assert_near(-glider.velocity.z, 0.9 / (cos(bank) * cos(bank).sqrt()), 0.02);
}

#[test]
fn reversing_a_steep_bank_takes_two_to_three_seconds() {
    for wing in Wing::built_in() {
        let mut rig = Rig::new(&wing, wing.reference_pilot(), 1.225, 1000.0);
        rig.fly(20.0, |it| Controls { roll: 2.0 * (0.785 - it.bank), ..pitch(0.0) });
        let steps =
            (0..).find(|_| rig.fly(0.04, |_| Controls { roll: -1.0, ..pitch(0.0) }).bank < -0.785);
        assert_near(f64::from(steps.unwrap()) / 30.0, 2.5, 0.55);
    }
}

#[test]
fn pushing_right_out_stalls_and_letting_go_recovers() {
    let mut rig = Rig::laminar(1000.0);
    let stalled = rig.fly(15.0, |_| pitch(-1.0));
    assert!(stalled.is_stalled() && stalled.velocity.z < -3.0);
    assert_near(rig.fly(15.0, |_| pitch(0.0)).velocity.z, -0.92, 0.01);
}

#[test]
fn a_run_flies_off_a_slope_but_not_off_a_plain() {
    for (fall, footing) in [(0.4, Footing::Flying), (0.0, Footing::Running)] {
        let mut rig = Rig { ground: terrain(|x| -fall * x), ..Rig::laminar(0.0) };
        assert_eq!(rig.fly(6.0, |_| Controls { run: true, ..pitch(0.1) }).footing, footing);
    }
}

#[test]
fn in_a_calm_only_a_flare_at_the_right_height_lands_upright() {
    for (height, footing) in
        [(0.0, Footing::Crashed), (1.0, Footing::Landed), (6.0, Footing::Crashed)]
    {
        let mut rig = Rig::laminar(15.0);
        assert_eq!(
            rig.fly(30.0, |it| Controls { flare: it.height < height, ..pitch(0.0) }).footing,
            footing
        );
    }
}

#[test]
fn a_wing_file_needs_little_and_its_faults_have_a_line() {
    let least =
        "format = 1\nname = 'Kite'\nreference_mass = 100\npolar = [[28, 1.3], [38, 1], [70, 3]]\n";
    let read = |file: &str| Wing::read(&Text::decode("kite.toml", file.as_bytes())?);
    assert_eq!(read(least).unwrap().name, "Kite");
    for (from, to, line, words) in [
        ("format = 1", "format = 2\nnew = 1", 1, "update Sparring"),
        ("100", "nan", 3, "`reference_mass` is NaN"),
        ("[38, 1]", "[38, 1, 2]", 4, "[km/h, sink in m/s]"),
        ("[38, 1]", "[20, 1]", 4, "point 2"),
        ("100", "100\nspam = 9", 4, "did you mean `span`?"),
        ("100", "100\npilot_mass = [90, 60]", 4, "[lightest, heaviest]"),
    ] {
        let error = read(&least.replace(from, to)).unwrap_err();
        assert!(error.line == Some(line) && error.to_string().contains(words), "{error}");
    }
}
