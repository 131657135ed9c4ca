//! Files in each encoding, and in a mixture of two.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::support::*;

/// A header, and a shot with these cells for its direction, backspin and club.
fn shot(direction: &str, backspin: &str, club: &str) -> String {
    format!(
        "ball_speed_mph,launch_angle_deg,direction_deg,backspin_rpm,sidespin_rpm,club\n150,12,{direction},{backspin},0,{club}\n"
    )
}

#[test]
fn signs_and_letters_survive_their_encoding() {
    let files: [(&Encoding, _, _, _); 8] = [
        (UTF_8, "−3.5°", "6’000", "Šest"),
        (WINDOWS_1252, "–3.5", "6’000", "Šest"),
        (WINDOWS_1252, "-3.5", "6’000", "Iron"),
        (WINDOWS_1252, "3.5°\u{a0}L", "6\u{a0}000", "Fer n° 7, lamé"),
        (SHIFT_JIS, "-3.5°", "6000", "ドライバー"),
        (WINDOWS_1251, "–3.5", "6000", "Седьмой айрон"),
        (SHIFT_JIS, "−3.5", "6000", "七番アイアン"),
        (GBK, "－3.5", "6000", "七号铁杆"),
    ];
    for (encoding, direction, backspin, club) in files {
        let output = run_on(&["read"], encoding.encode(&shot(direction, backspin, &format!("\"{club}\""))).0);
        assert!(output.succeeded, "{encoding:?}: {}", output.err);
        let read = ["direction_deg", "backspin_rpm", "club"].map(|name| column(&output.out, name).remove(0));
        assert_eq!(read, ["-3.5", "6000", club], "{encoding:?}");
    }
}

#[test]
fn degree_signs_and_hard_spaces_alone_are_western() {
    for direction in ["-3.5°", "3.5° L", "3.5°L", "3.5\u{a0}L"] {
        let text = shot(direction, "6000", "Iron") + &format!("150,12,{direction},6000,0,Iron\n").repeat(99);
        assert_eq!(column(&run_on(&["read"], WINDOWS_1252.encode(&text).0).out, "direction_deg"), ["-3.5"; 100]);
    }
}

#[test]
fn a_stray_byte_never_turns_a_sign() {
    for mark in ["", "\u{feff}"] {
        let bytes =
            [mark.as_bytes(), shot("−3.5", "6000", "Iron").as_bytes(), b"150,12,-3.5,6000,0,Caf\xe9\n"].concat();
        let output = run_on(&["read"], bytes);
        let directions = column(&output.out, "direction_deg");
        assert!(directions.iter().all(|direction| direction == "-3.5"), "{directions:?}");
        assert_eq!(directions.len() + output.err.matches("skipped line 2").count(), 2);
    }
}

#[test]
fn no_unknown_mark_beside_a_number_is_ignored() {
    for direction in ["?3.5", "\u{fffd}3.5", "âˆ’3.5", "▲3.5", "3.5←", "~3.5", "±3.5", "(3.5) deg", "3.5 é", "<3.5"]
    {
        let output = run_on(&["read"], shot(direction, "6000", "Iron"));
        assert_says(&output.err, &format!("skipped line 2: direction_deg is {direction:?}"));
    }
    for direction in ["－３．５", "‑3.5", "(3.5)", "3.5 (L)", "-3.5Â°", "-3.5 [deg]", "-3.5 deg."] {
        assert_eq!(column(&run_on(&["read"], shot(direction, "6000", "Iron")).out, "direction_deg"), ["-3.5"]);
    }
}

#[test]
fn columns_in_any_script_can_be_named() {
    let arguments = ["read", "--column", "ball_speed=速度", "--column", "launch_angle=角度", "--column", "spin=回転"];
    let output = run_on(&arguments, "角度,回転,速度\n12,2800,150\n");
    let read = ["ball_speed_mph", "launch_angle_deg", "backspin_rpm"].map(|name| column(&output.out, name).remove(0));
    assert_eq!(read, ["150", "12", "2800"]);
}
