//! Files after a trip through a spreadsheet, and damaged ones.

use crate::support::*;

const ROW: &str = "150.5,12.25,-1.5,2800,-100,243,-3,84,262.5";

#[test]
fn a_trip_through_a_spreadsheet_changes_nothing() {
    let plain = export(&monitor(), OWN_HEADER, own_line);
    let quoted = |text: &str| format!("\"{}", text.replace(',', "\",\"").replace('\n', "\"\n\"")) + "\"";
    let texts = [
        format!("\u{feff}{plain}"),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace(',', "\t"),
        plain.replace(',', " | "),
        plain.replace(',', ";").replace('.', ","),
        quoted(&plain).replace('.', ","),
        plain.to_uppercase(),
        plain.replace('_', " "),
        plain.replace('-', "−"),
        format!("My \"best session, total carry\n,,,\n\n{}", plain.replace('\n', "\n,,,,,,,,\n\n")),
        format!(",{}", plain.replace('\n', ",,\n,")),
        plain.trim_end().to_owned(),
    ];
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{plain}").encode_utf16().flat_map(bytes).collect();
    let encoded: [Vec<u8>; 2] = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    let expected = run_on(&["read"], &plain).out;
    assert_eq!(expected.lines().count(), COUNT + 1);
    for (index, bytes) in texts.map(String::into_bytes).into_iter().chain(encoded).enumerate() {
        let output = run_on(&["read"], bytes);
        assert!(output.out == expected && output.err.contains(" 0 rows skipped"), "form {index}: {}", output.err);
    }
}

#[test]
fn the_rest_of_the_file_says_whether_a_mark_groups_thousands() {
    let backspin = |options: &[&str], row: &str| {
        let output = run_on(&[&["read"], options].concat(), format!("{}\n{row}\n", OWN_HEADER.replace(',', ";")));
        if output.succeeded { column(&output.out, "backspin_rpm").remove(0) } else { output.err }
    };
    assert_eq!(backspin(&[], "150.5;12;0;2,800;0"), "2800");
    assert_eq!(backspin(&[], "150,5;12;0;2.800;0"), "2800");
    assert_eq!(backspin(&[], "150,5;12;0;2,800;0"), "2.8");
    assert_eq!(backspin(&[], "150;12;0;2\u{202f}800,5;0"), "2800.5");
    assert_eq!(backspin(&[], "150;12;0;2.8E+03;0"), "2800");
    assert_says(&backspin(&[], "150;12;0;2,800;0"), "line 2: backspin_rpm is \"2,800\"; expected --decimal");
    assert_eq!(backspin(&["--decimal", "point"], "150;12;0;2,800;0"), "2800");
}

#[test]
fn a_summary_is_known_in_any_column_but_a_remark_is_not_one() {
    let (names, numbers): (Vec<_>, Vec<_>) = (OWN_HEADER.split(',').collect(), ROW.split(',').collect());
    for place in 0..=names.len() {
        let line = |cells: &[&str], label| [&cells[..place], &[label], &cells[place..]].concat().join(",") + "\n";
        let rows = ["1", "Average", "Std. Dev."].map(|label| line(&numbers, label)).concat();
        assert_says(&run_on(&["read"], line(&names, "Index") + &rows).err, ": 1 shots");
        assert_says(&run_on(&["read"], line(&names, "Notes") + &rows).err, ": 3 shots");
    }
}

#[test]
fn pasted_sessions_keep_their_own_units() {
    let session = |unit, speed| format!("Ball Speed,Launch Angle,Spin\n,,\n{unit},deg,rpm\n{speed},12,2800\n");
    let text = session("mph", "100") + &session("m/s", "44.704") + "Ball Speed,Launch Angle,Spin\n44.704,12,2800\n";
    assert_eq!(column(&run_on(&["read"], text).out, "ball_speed_mph"), ["100"; 3]);
}

#[test]
fn a_bad_row_is_skipped_by_line_and_reason() {
    let rows = [
        (ROW.replace("2800", "lots"), "backspin_rpm is \"lots\"; expected a number"),
        (ROW.replace("243", "2-43"), "carry_yd is \"2-43\"; expected a number"),
        (ROW.replace("243", "243 R"), "carry_yd is \"243 R\"; expected a number"),
        (ROW.replace("243", "243 mph"), "carry_yd is \"243 mph\"; expected a number of ft or yd or m"),
        (ROW.replace("243", "243 米"), "carry_yd is \"243 米\"; expected a number"),
        (ROW.replace("-3", "-3 L"), "offline_yd is \"-3 L\"; expected a number"),
        (ROW.replace("150.5", "1e999"), "ball_speed_mph is \"1e999\"; expected 0.1 to 500 mph"),
        (ROW.replace("150.5", "150,5"), "it has 10 cells; expected 9"),
        ("150,12".into(), "direction_deg is empty"),
    ];
    for (row, reason) in rows {
        let output = run_on(&["read"], format!("{OWN_HEADER}\r\n{ROW}\r\n\r\n{row}\r\n"));
        assert_says(&output.err, &format!("skipped line 4: {reason}\n"));
        assert_eq!(output.out.lines().count(), 2);
    }
    let cut_off = run_on(&["read"], format!("{OWN_HEADER}\n{ROW}\n150,12,0,2800,0,24"));
    assert_says(&cut_off.err, "skipped line 3: the file ends in the middle of it");
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    let files = [
        (String::new(), "the file is empty"),
        ("a,b\n1,2\n".into(), "no header was found"),
        (format!("PK\u{3}\u{4}{}", "\0".repeat(30)), "the file is not text"),
        (OWN_HEADER.chars().flat_map(|letter| [letter, '\0']).collect(), "the file is not text, or is UTF-16 with no"),
        (format!("{OWN_HEADER}\n"), "there are no shots under the header"),
        (format!("{OWN_HEADER},Carry (m)\n{ROW},1\n"), "line 1: carry_yd is ambiguous"),
        (
            format!("{OWN_HEADER}\nmph,deg,deg,rpm,rpm,rods,yd,ft,yd\n{ROW}\n"),
            "line 1: the unit of \"carry_yd\" is \"rods\"",
        ),
        (
            format!("{OWN_HEADER}\nmph,deg,deg,rpm,rpm,米,yd,ft,yd\n{ROW}\n"),
            "line 1: the unit of \"carry_yd\" is \"米\"",
        ),
        (
            format!("{OWN_HEADER}\nkm/h,deg,deg,rpm,rpm,10 m,yd,ft,yd\n{ROW}\n"),
            "line 1: the unit of \"carry_yd\" is \"10 m\"",
        ),
        (format!("{OWN_HEADER}\n{ROW}\n\"{ROW}\n{ROW}\n"), "line 3: a quote is never closed"),
    ];
    for (text, cause) in files {
        let output = run_on(&["read"], text);
        assert!(!output.succeeded && output.out.is_empty());
        assert_says(&output.err, &format!(".csv: {cause}"));
    }
    assert_says(&run(&["read", "no-such-file.csv"]).err, "error: no-such-file.csv: ");

    let huge = Scratch::new(".csv", OWN_HEADER);
    std::fs::OpenOptions::new().write(true).open(&huge.0).unwrap().set_len((1 << 30) + 1).unwrap();
    assert_says(&run(&["read", &huge.0]).err, "the file is over 1 GiB");
}

#[test]
fn text_from_a_file_stays_text() {
    let clubs = ["=1+1", "@SUM(A1)", "\"7, \"\"old\"\"\"", "a;=1", "\u{1b}[2Jiron"];
    let text = clubs.iter().fold(format!("{OWN_HEADER},club\n"), |text, club| format!("{text}{ROW},{club}\n"));
    let output = run_on(&["read"], text + "\u{1b}[2Jfast,1,1,1,1\n");
    assert_eq!(column(&output.out, "club"), ["'=1+1", "'@SUM(A1)", "7, \"old\"", "a =1", "[2Jiron"]);
    assert!(output.err.contains("skipped line 7") && !output.err.contains('\u{1b}'));
}
