//! What a host tells a car.

use serde::{Deserialize, Serialize};

use super::{HEADER, NEUTRAL, TOP_STEP, checksum};

/// A command as it is sent.
pub type Packet = [u8; 20];

/// Further back than this, the speed byte comes round to mean forwards.
const FULL_REVERSE: i8 = -64;

const BRAKE_LIGHT: u8 = 0x01;
const HEADLIGHTS: u8 = 0x02;
const BLINK: u8 = 0x04;
const READ_TRACK: u8 = 0x20;
const READ_PAPER: u8 = 0x80;

/// Bytes 10 and 15 in each mode.
const MANUAL: [u8; 2] = [0x60, 0x04];
const GUIDED: [u8; 2] = [0x20, 0x0c];

/// A car's lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lamps {
    /// The headlights. A car reads the track less well without them.
    pub head: bool,
    /// The brake light. It does not brake.
    pub brake: bool,
    /// Whether the car blinks its headlights by itself.
    pub blink: bool,
}

impl Lamps {
    /// Headlights only.
    pub(crate) const ON: Self = Self { head: true, brake: false, blink: false };
}

/// All that a car is told. It holds until the next one, however long that takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    /// The speed to have, from -64 to 127.
    pub step: i8,
    /// From -127 (left) to 127 (right): the place across the track when guided, else the wheels.
    pub steering: i8,
    /// The lights.
    pub lamps: Lamps,
    /// For a car that is to follow the track: the codes of the piece under it and the next two.
    pub guidance: Option<[u8; 3]>,
    /// Whether the sensor looks for printed paper in place of plastic track.
    pub reads_paper: bool,
}

impl Command {
    /// Stand still, with the lights on.
    pub const STAND: Self =
        Self { step: 0, steering: 0, lamps: Lamps::ON, guidance: None, reads_paper: false };

    /// A speed and a lateral value, each from -1 to 1, with the lights on.
    pub fn drive(speed: f64, lateral: f64, guidance: Option<[u8; 3]>) -> Self {
        let scaled = |share: f64| (share.clamp(-1.0, 1.0) * TOP_STEP).round() as i8;
        let step = scaled(speed).max(FULL_REVERSE);
        Self { step, steering: -scaled(lateral), guidance, ..Self::STAND }
    }

    /// The same, but standing. It keeps the steering, as the car rolls on for a moment.
    pub fn stopped(self) -> Self {
        Self { step: 0, lamps: Lamps { brake: true, ..self.lamps }, ..self }
    }

    /// The speed as a share of the full command.
    pub fn speed(&self) -> f64 {
        f64::from(self.step) / TOP_STEP
    }

    /// The steering from -1 (right) to 1 (left).
    pub fn lateral(&self) -> f64 {
        -f64::from(self.steering) / TOP_STEP
    }

    /// Its bytes.
    pub fn encode(&self) -> Packet {
        let speed = NEUTRAL.wrapping_add_signed(self.step.max(FULL_REVERSE));
        let steering = self.steering.max(-127).cast_unsigned();
        let [assist, mode] = if self.guidance.is_some() { GUIDED } else { MANUAL };
        let [here, next, after] = self.guidance.unwrap_or_default();
        let bit = |is_set: bool, mask: u8| if is_set { mask } else { 0 };
        let flags = bit(self.lamps.brake, BRAKE_LIGHT)
            | bit(self.lamps.head, HEADLIGHTS)
            | bit(self.lamps.blink, BLINK)
            | if self.reads_paper { READ_PAPER } else { READ_TRACK };
        let mut packet = [
            HEADER, 0, 0, 0, 0, 0, speed, steering, 0x80, steering, assist, 0, 0x01, 0, flags,
            mode, here, next, after, 0,
        ];
        packet[19] = checksum(&packet[..19]);
        packet
    }

    /// The command in these bytes, if they are a sound packet.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let packet: &Packet = bytes.try_into().ok()?;
        if packet[0] != HEADER || packet[19] != checksum(&packet[..19]) {
            return None;
        }
        let step = match packet[6].wrapping_sub(NEUTRAL) {
            128..=144 => i8::MAX,
            145..=160 => return None,
            step => step.cast_signed(),
        };
        let is_set = |mask: u8| packet[14] & mask != 0;
        // Carrera's own app varies the other bits of both bytes.
        let is_guided = is_set(READ_TRACK) && packet[10] & 0x40 == 0 && packet[15] & 0x08 != 0;
        Some(Self {
            step,
            steering: packet[7].cast_signed(),
            lamps: Lamps {
                head: is_set(HEADLIGHTS),
                brake: is_set(BRAKE_LIGHT),
                blink: is_set(BLINK),
            },
            guidance: is_guided.then_some([packet[16], packet[17], packet[18]]),
            reads_paper: is_set(READ_PAPER),
        })
    }
}
