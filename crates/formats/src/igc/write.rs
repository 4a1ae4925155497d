//! Writes a flight as a recorder would, but with no security record.

use super::{DAY, Date, Fix, Flight};

/// For a flight without a date: every reader needs one.
const NO_DATE: Date = Date { year: 2000, month: 1, day: 1 };

impl Flight {
    /// The text of an IGC file.
    pub fn to_igc(&self) -> String {
        let Date { year, month, day } = self.date.unwrap_or(NO_DATE);
        let one_line = |text: &str| text.replace(char::is_control, " ");
        // XXX is the maker's code for a recorder that the FAI has not approved.
        let headers = [
            "AXXXSPA Sparring".to_owned(),
            format!("HFDTE{day:02}{month:02}{:02}", year % 100),
            format!("HFPLTPILOTINCHARGE:{}", one_line(&self.pilot)),
            format!("HFGTYGLIDERTYPE:{}", one_line(&self.glider)),
            "HFGIDGLIDERID:".to_owned(),
            "HFDTM100GPSDATUM:WGS-1984".to_owned(),
            format!("HFRFWFIRMWAREVERSION:{}", env!("CARGO_PKG_VERSION")),
            "HFFTYFRTYPE:Sparring,simulated flight".to_owned(),
        ];
        headers.into_iter().chain(self.fixes.iter().map(record)).map(|line| line + "\r\n").collect()
    }
}

fn record(fix: &Fix) -> String {
    let time = fix.time % DAY;
    let (hours, minutes, seconds) = (time / 3600, time / 60 % 60, time % 60);
    let latitude = angle(fix.place.latitude.clamp(-90.0, 90.0), 2, ['N', 'S']);
    let longitude = angle(fix.place.longitude.clamp(-180.0, 180.0), 3, ['E', 'W']);
    let validity = if fix.is_valid { 'A' } else { 'V' };
    let [pressure, satellite] = [fix.pressure_altitude, fix.satellite_altitude]
        .map(|metres| (metres.round() as i32).clamp(-9999, 99_999));
    format!(
        "B{hours:02}{minutes:02}{seconds:02}{latitude}{longitude}{validity}{pressure:05}{satellite:05}"
    )
}

/// Degrees, thousandths of a minute, and the side. Rounding comes first, so 60 minutes carry.
fn angle(degrees: f64, digits: usize, sides: [char; 2]) -> String {
    let thousandths = (degrees.abs() * 60_000.0).round() as u32;
    let side = sides[usize::from(degrees < 0.0)];
    format!("{:0digits$}{:05}{side}", thousandths / 60_000, thousandths % 60_000)
}
