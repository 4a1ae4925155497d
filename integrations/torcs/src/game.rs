//! The game's records, read at the offsets that they have in Debian's 1.3.7 on x86-64.
//!
//! Each type wraps a pointer that the game handed over, and that stays valid for the whole race.

use std::ffi::{CStr, CString, c_char, c_int, c_void};

unsafe extern "C" {
    #[link_name = "_Z12GfParmGetNumPvPKcS1_S1_f"]
    fn get_number(
        handle: *mut c_void,
        section: *const c_char,
        key: *const c_char,
        unit: *const c_char,
        default: f32,
    ) -> f32;
    #[link_name = "_Z12GfParmSetNumPvPKcS1_S1_f"]
    fn set_number(
        handle: *mut c_void,
        section: *const c_char,
        key: *const c_char,
        unit: *const c_char,
        value: f32,
    ) -> c_int;
    #[link_name = "_Z14GfParmReadFilePKci"]
    fn read_file(path: *const c_char, mode: c_int) -> *mut c_void;
}

/// A pointer to any of the game's records.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
struct Record(*mut u8);

impl Record {
    fn get<T>(self, offset: usize) -> T {
        // SAFETY: every caller names a field of type `T` within its own kind of record.
        unsafe { self.0.add(offset).cast::<T>().read() }
    }

    fn set<T>(self, offset: usize, value: T) {
        // SAFETY: as for `get`, and the game waits while a robot is called.
        unsafe { self.0.add(offset).cast::<T>().write(value) }
    }

    fn number(self, offset: usize) -> f64 {
        self.get::<f32>(offset).into()
    }

    fn vector(self, offset: usize) -> [f64; 3] {
        self.get::<[f32; 3]>(offset).map(f64::from)
    }

    fn text(self) -> String {
        // SAFETY: only called on pointers to the game's C strings.
        unsafe { CStr::from_ptr(self.0.cast()) }.to_string_lossy().into_owned()
    }
}

/// Declares a kind of record, with those of its fields that are plain numbers.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident { $($field:ident: $offset:literal),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq)]
        #[repr(transparent)]
        pub struct $name(Record);

        impl $name {
            $(pub fn $field(self) -> f64 { self.0.number($offset) })*
        }
    };
}

record!(
    /// A parameter file.
    Parameters {}
);
record!(Situation {});
record!(Track { length: 56 });
record!(
    /// A piece of road, or of a verge beside one.
    Segment { length: 24, start_width: 32, end_width: 36, arc: 56 }
);
record!(Surface { friction: 16, rolling_drag: 24, roughness: 28 });
record!(Car {
    length: 160,
    width: 164,
    steer_lock: 200,
    yaw: 348,
    offset: 564,
    distance: 788,
    red_line: 1356
});

impl Parameters {
    /// A file in the game's data folder.
    pub fn read(path: &CStr) -> Option<Self> {
        // SAFETY: the path is a C string, and mode 1 only reads.
        let handle = unsafe { read_file(path.as_ptr(), 1) };
        (!handle.is_null()).then_some(Self(Record(handle.cast())))
    }

    /// In SI units, or 0 if it is missing.
    pub fn get(self, section: &str, key: &str) -> f64 {
        let [section, key] = [section, key].map(|text| CString::new(text).unwrap_or_default());
        // SAFETY: the handle is the game's, and a null unit means SI.
        unsafe {
            get_number(self.0.0.cast(), section.as_ptr(), key.as_ptr(), std::ptr::null(), 0.0)
        }
        .into()
    }

    pub fn set(self, section: &CStr, key: &CStr, value: f64) {
        let (handle, unit) = (self.0.0.cast(), std::ptr::null());
        // SAFETY: as for `get`.
        unsafe { set_number(handle, section.as_ptr(), key.as_ptr(), unit, value as f32) };
    }

    pub fn as_ptr(self) -> *mut c_void {
        self.0.0.cast()
    }
}

impl Situation {
    pub fn laps(self) -> i32 {
        self.0.get(4)
    }

    /// Negative before the start.
    pub fn time(self) -> f64 {
        self.0.get(40)
    }

    /// In race order.
    pub fn cars(self) -> impl Iterator<Item = Car> {
        let (count, cars) = (self.0.get::<i32>(0) as usize, self.0.get::<Record>(56));
        (0..count).map(move |index| cars.get(8 * index))
    }
}

impl Track {
    pub fn name(self) -> String {
        self.0.get::<Record>(0).text()
    }

    /// From the start line on. The track itself points at the last.
    pub fn segments(self) -> impl Iterator<Item = Segment> {
        let next = |segment: &Segment| Some(segment.0.get(232));
        let all = std::iter::successors(Some(self.0.get(144)), next);
        all.skip(1).take(self.0.get::<i32>(48) as usize)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

impl Segment {
    /// The inside of its curve, unless it is straight.
    pub fn inside(self) -> Option<Side> {
        match self.0.get::<i32>(12) {
            1 => Some(Side::Right),
            2 => Some(Side::Left),
            _ => None,
        }
    }

    /// Whether it is a wall, a fence or a building.
    pub fn is_solid(self) -> bool {
        self.0.get::<i32>(20) >= 2
    }

    pub fn centre(self) -> [f64; 3] {
        self.0.vector(60)
    }

    /// Where one of its edges begins and ends.
    pub fn edge(self, side: Side) -> [[f64; 3]; 2] {
        let first = if side == Side::Left { 72 } else { 84 };
        [self.0.vector(first), self.0.vector(first + 24)]
    }

    pub fn surface(self) -> Surface {
        self.0.get(200)
    }

    /// What lies beside it, from the road outwards.
    pub fn verges(self, side: Side) -> impl Iterator<Item = Self> {
        let beside = move |segment: &Self| {
            let verge: Self = segment.0.get(if side == Side::Left { 256 } else { 248 });
            (!verge.0.0.is_null()).then_some(verge)
        };
        std::iter::successors(beside(&self), beside)
    }
}

impl Car {
    pub fn driver_name(self) -> String {
        Record(self.0.0.wrapping_add(4)).text()
    }

    pub fn parameters(self) -> Parameters {
        self.0.get(848)
    }

    pub fn position(self) -> [f64; 3] {
        self.0.vector(328)
    }

    /// In the world's axes.
    pub fn velocity(self) -> [f64; 3] {
        self.0.vector(424)
    }

    /// In its own axes.
    pub fn spin(self) -> [f64; 3] {
        self.0.vector(364)
    }

    pub fn segment(self) -> Segment {
        self.0.get(544)
    }

    /// False once it has retired. A car in its pit box is still in the way.
    pub fn is_on_track(self) -> bool {
        self.0.get::<i32>(576) & 0xfe == 0
    }

    /// Wheels are front right, front left, rear right and rear left.
    pub fn wheel_radius(self, wheel: usize) -> f64 {
        self.0.number(232 + 20 * wheel)
    }

    pub fn wheel_spin(self, wheel: usize) -> f64 {
        self.0.number(920 + 88 * wheel)
    }

    /// From the engine to the wheels, in each forward gear.
    pub fn gear_ratios(self) -> impl Iterator<Item = f64> {
        let ratios = self.0.get::<[f32; 10]>(1380).into_iter().map(f64::from);
        ratios.skip(self.0.get::<i32>(1424) as usize + 1).take_while(|&ratio| ratio > 0.0)
    }

    pub fn has_touched_wall(self) -> bool {
        self.0.get::<i32>(1464) & 2 != 0
    }

    pub fn damage(self) -> i32 {
        self.0.get(1496)
    }

    /// Steering, throttle, brake and clutch, and then the gear: -1 is reverse.
    pub fn command(self, controls: [f64; 4], gear: i32) {
        self.0.set(1536, controls.map(|control| control as f32));
        self.0.set(1552, gear);
    }
}
