//! `refit`.

use crate::support::*;

#[test]
fn the_flight_law_is_refitted_to_a_ball_with_less_drag() {
    let mut world = monitor();
    world.set_aero_scales(0.93, 1.0, 1.0).unwrap();
    let printed = run_on(&["refit"], export(&world, OWN_HEADER, own_line)).out;
    // A table is its title, its header, and the file's row: a name, a count, and then "carry / apex / total" thrice.
    let held_out_carry_error = |title: &str| -> f64 {
        let row = printed.lines().skip_while(|line| !line.starts_with(title)).nth(2).unwrap();
        row.split_whitespace().nth_back(4).unwrap().parse().unwrap()
    };
    assert!(held_out_carry_error("Shipped") > 4.0 && held_out_carry_error("Refitted") < 0.5, "{printed}");
}
