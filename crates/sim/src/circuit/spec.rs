//! The figures that describe a car, and what they mean to its driver.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, square, tan};
use sparring_core::settings::{OutOfRange, Settings, Value};
use sparring_drive::car::{Body, CarProfile, Envelope, Handling};

sparring_core::settings! {
    /// The mass, and how the axles carry it.
    pub struct Frame {
        /// With driver and fuel.
        mass: f64 = 1200.0, number("kg", 0.01..=50_000.0);
        /// From the front axle to the rear one.
        wheelbase: f64 = 2.7, number("m", 0.01..=20.0);
        /// The share of the weight that rests on the front axle.
        front_weight: f64 = 0.47, number("", 0.2..=0.8);
        /// Of the centre of mass. The higher, the more load the pedals move between the axles.
        mass_height: f64 = 0.3, number("m", 0.0..=3.0);
        /// How long the springs take to move that load.
        pitch_time: f64 = 0.06, number("s", 0.01..=1.0);
    }
}

sparring_core::settings! {
    /// How the tyres hold, and how they let go.
    pub struct Tyres {
        /// The most that all four hold in any direction, on dry asphalt and without downforce.
        grip: f64 = 12.0, number("m/s²", 0.5..=50.0);
        /// How much more than its share the rear axle can hold. Raise it if the car spins.
        rear_reserve: f64 = 0.15, number("", -0.3..=0.5);
        /// The slip angle at which the front tyres grip best.
        front_slip: f64 = 0.1, number("rad", 0.02..=0.6);
        /// The slip angle at which the rear tyres grip best.
        rear_slip: f64 = 0.08, number("rad", 0.02..=0.6);
        /// The share of its grip that a sliding, locked or spinning tyre keeps.
        sliding: f64 = 0.85, number("", 0.3..=1.0);
    }
}

sparring_core::settings! {
    /// How the front wheels follow the steering.
    pub struct Steering {
        /// The angle of the front wheels at full lock.
        lock: f64 = 0.55, number("rad", 0.05..=1.0);
        /// How fast the front wheels can turn.
        rate: f64 = 2.0, number("rad/s", 0.1..=100.0);
        /// How late every control arrives, the pedals too.
        delay: f64 = 0.0, number("s", 0.0..=0.5);
    }
}

/// The wheels that the engine turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Driven {
    /// The front ones.
    Front,
    /// The rear ones.
    Rear,
    /// All four, each axle in proportion to its load.
    All,
}

impl Value for Driven {}

sparring_core::settings! {
    /// The engine and the gearbox.
    pub struct Engine {
        /// The greatest push at the wheels.
        force: f64 = 7000.0, number("N", 0.001..=1e6);
        /// Power at the wheels.
        power: f64 = 230_000.0, number("W", 0.001..=1e7);
        /// The speed at the limiter in top gear.
        top_speed: f64 = 70.0, number("m/s", 0.1..=150.0);
        /// The wheels that it turns.
        driven: Driven = Driven::Rear, choice(&["front", "rear", "all"]);
        /// How many forward gears there are.
        gears: u32 = 6, number("", 1.0..=12.0);
        /// For how long a change of gear cuts the drive.
        shift_time: f64 = 0.03, number("s", 0.0..=1.0);
        /// Whether the throttle gives way to a tyre that has no grip to spare.
        traction_control: bool = true, switch();
    }
}

sparring_core::settings! {
    /// The brakes. Their balance follows the load on the axles.
    pub struct Brakes {
        /// The deceleration that the full pedal asks of the tyres.
        strength: f64 = 14.0, number("m/s²", 0.1..=200.0);
        /// Whether the wheels are kept from locking, and a busy rear axle is spared.
        abs: bool = true, switch();
    }
}

sparring_core::settings! {
    /// What the air does.
    pub struct Aero {
        /// The force of drag is this times the speed squared.
        drag: f64 = 0.75, number("kg/m", 0.0..=100.0);
        /// Downforce is this times the speed squared. The axles share it as they do the weight.
        downforce: f64 = 0.0, number("kg/m", 0.0..=100.0);
        /// The share of its drag that the car sheds right behind another.
        slipstream: f64 = 0.35, number("", 0.0..=0.9);
    }
}

/// A simulated car. The default is `gt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct CarSpec {
    /// Its size.
    pub body: Body,
    /// Its mass and axles.
    pub frame: Frame,
    /// Its tyres.
    pub tyres: Tyres,
    /// Its steering.
    pub steering: Steering,
    /// Its engine and gearbox.
    pub engine: Engine,
    /// Its brakes.
    pub brakes: Brakes,
    /// Its drag and downforce.
    pub aero: Aero,
}

impl CarSpec {
    /// Names the first figure that no car could have, by itself or for this mass.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.body.validate()?;
        self.frame.validate()?;
        self.tyres.validate()?;
        self.steering.validate()?;
        self.engine.validate()?;
        self.brakes.validate()?;
        self.aero.validate()?;
        self.profile().validate()
    }

    /// The car as a driver who knew its true figures would describe it.
    pub fn profile(&self) -> CarProfile {
        let mut profile = CarProfile::default();
        profile.body = self.body;
        profile.envelope = self.envelope();
        profile.handling = self.handling();
        profile
    }

    fn envelope(&self) -> Envelope {
        let (mass, grip) = (self.frame.mass, self.tyres.grip);
        let mut envelope = Envelope::default();
        envelope.cornering = grip * (1.0 + self.tyres.rear_reserve.min(0.0));
        envelope.braking = self.braking();
        envelope.traction = self.traction();
        envelope.drive = self.engine.force / mass;
        envelope.power = self.engine.power / mass;
        envelope.drag = self.aero.drag / mass;
        envelope.downforce = self.aero.downforce / mass;
        envelope.top_speed = self.engine.top_speed;
        envelope.turning_radius = self.turning_radius();
        envelope
    }

    fn handling(&self) -> Handling {
        let mut handling = Handling::default();
        handling.wheelbase = self.frame.wheelbase;
        handling.steer_lock = self.steering.lock;
        handling.front_slip = self.tyres.front_slip;
        handling.rear_slip = self.tyres.rear_slip;
        handling.delay = self.steering.delay;
        handling.full_brake = self.brakes.strength;
        handling
    }

    /// An envelope's braking grows with downforce, so weak brakes are rated at top speed.
    fn braking(&self) -> f64 {
        let pressed = self.aero.downforce * square(self.engine.top_speed) / self.frame.mass;
        let tyres = self.tyres.grip * (1.0 + self.tyres.rear_reserve.min(0.0));
        tyres.min(self.brakes.strength / (1.0 + pressed / GRAVITY))
    }

    // A push `a` moves a * height / (wheelbase * g) of the weight to the rear axle, and a driven
    // axle holds `grip` times its share. Alone it therefore pushes with at most
    //     grip * share / (1 -+ grip * height / (wheelbase * g)).
    // If the engine gives less than that, the envelope's ellipse goes through the point of the
    // engine's whole push and the turn that the axle has left, but never outside the circle.
    fn traction(&self) -> f64 {
        let (frame, circle) = (&self.frame, self.tyres.grip);
        let transfer = frame.mass_height / (frame.wheelbase * GRAVITY);
        let (grip, share, transfer) = match self.engine.driven {
            Driven::All => return circle,
            Driven::Front => (circle, frame.front_weight, -transfer),
            Driven::Rear => {
                (circle * (1.0 + self.tyres.rear_reserve), 1.0 - frame.front_weight, transfer)
            }
        };
        let push = (self.engine.force / frame.mass).min(circle);
        let hold = grip * (share + transfer * push);
        if hold < push {
            return grip * share / (1.0 - grip * transfer);
        }
        let turn_squared = (square(hold) - square(push)) / square(share * circle);
        circle.min(push / (1.0 - turn_squared).max(0.0).sqrt())
    }

    /// At the limit of grip, where understeer takes up some of the lock.
    fn turning_radius(&self) -> f64 {
        let Self { frame, tyres, steering, .. } = self;
        let understeer = (tyres.front_slip - tyres.rear_slip).clamp(0.0, 0.5 * steering.lock);
        let rear_axle = frame.wheelbase / tan(steering.lock - understeer);
        (square(rear_axle) + square(frame.wheelbase * frame.front_weight)).sqrt()
    }
}
