//! Checkpoints: the gates that every way round passes through.

use super::bake::Draft;
use super::branch::Branch;
use super::{TrackError, TrackPart};

/// From one automatic gate to the next, in widths.
const PITCH: f64 = 25.0;

/// The distances of the gates, ascending, with the finish as the last.
pub(super) fn place(
    checkpoints: &[f64],
    draft: &Draft,
    branches: &[Branch],
    width: f64,
) -> Result<Vec<f64>, TrackError> {
    let (length, spacing) = (draft.ribbon.length(), draft.ribbon.spacing());
    let bypass = |distance: f64| branches.iter().position(|branch| branch.bypasses(distance));
    let mut gates = Vec::new();
    for (index, &given) in checkpoints.iter().enumerate() {
        let part = TrackPart::Checkpoint(index);
        let distance = draft.ruler.distance(part, given)?;
        if let Some(branch) = bypass(distance) {
            let cause = format!("{} goes round it", TrackPart::Branch(branch));
            return Err(TrackError::new(part, cause, "move it before the fork or after the join"));
        }
        gates.push(distance);
    }
    if checkpoints.is_empty() {
        // A multiple of three, so that each third of a lap ends at a gate.
        let count = 3 * (length / (3.0 * PITCH * width)).round().max(1.0) as u32;
        let even = (1..count).map(|number| length * f64::from(number) / f64::from(count));
        gates.extend(even.filter(|&distance| bypass(distance).is_none()));
    }
    gates.retain(|gate| (spacing..length - spacing).contains(gate));
    gates.sort_by(f64::total_cmp);
    gates.dedup_by(|later, earlier| *later - *earlier < spacing);
    gates.push(length);
    Ok(gates)
}
