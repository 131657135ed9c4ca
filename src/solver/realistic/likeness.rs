//! The order in which a batch plays its shots. Lanes wait for each other, and like shots take like steps.

use crate::data::launch::LaunchData;

/// The rows of a batch that are sorted at a time.
pub const SORTED_ROWS: usize = 1024;

const SPEED_BANDS: usize = 24;
/// Of one degree each. A power of two, so that flipping the bits of a loft reverses their order.
const LOFTS: usize = 64;

/// Shots are in bands of speed, from 4 mph wide for a putt to 17 for a drive, and within a band in order of how high they
/// fly. That order runs to and fro, so that a group which spans two bands is still alike.
fn bin(launch: &LaunchData) -> u16 {
    let band = usize::from((launch.ball_speed_mph.sqrt() * 1.5) as u8).min(SPEED_BANDS - 1);
    // 1,000 rpm of backspin lifts a ball about as much as a degree does.
    let loft = usize::from((launch.launch_angle_deg + launch.backspin_rpm * 1e-3) as u8).min(LOFTS - 1);
    (band * LOFTS + (loft ^ (band % 2 * (LOFTS - 1)))) as u16
}

/// The rows of up to [`SORTED_ROWS`] launches, by a counting sort. The launches need not be valid.
#[inline(never)]
pub fn by_likeness(launches: &[LaunchData]) -> [u16; SORTED_ROWS] {
    let (mut bins, mut places, mut rows) = ([0; SORTED_ROWS], [0u16; SPEED_BANDS * LOFTS], [0; SORTED_ROWS]);
    launches.iter().zip(&mut bins).for_each(|(launch, noted)| *noted = bin(launch));
    let bins = &bins[..launches.len()];
    bins.iter().for_each(|&bin| places[usize::from(bin)] += 1);
    places.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
    for (row, &bin) in (0..).zip(bins) {
        let place = &mut places[usize::from(bin)];
        rows[usize::from(*place)] = row;
        *place += 1;
    }
    rows
}
