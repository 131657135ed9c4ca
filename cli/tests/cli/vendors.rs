//! Each vendor's form gives back the shots that it was written from.

use golf::{AtmosphericData, World};

use crate::support::*;

#[track_caller]
fn assert_reads(vendor: &str, world: &World, options: &[&str], contents: impl AsRef<[u8]>) -> Output {
    let output = run_on(&[&["read"], options].concat(), contents);
    assert!(output.succeeded && !output.err.contains("warning"), "{}", output.err);
    assert_says(&output.err, &format!("{COUNT} shots from {vendor}"));
    for (index, t) in session(world).into_iter().enumerate() {
        let figures = [
            ("ball_speed_mph", t.speed, 0.01),
            ("launch_angle_deg", t.angle, 0.01),
            ("direction_deg", t.direction, 0.01),
            ("backspin_rpm", t.back, 1.0),
            ("sidespin_rpm", -t.side, 1.0),
            ("carry_yd", t.carry, 0.01),
            ("offline_yd", t.offline, if vendor == "Foresight" { 0.6 } else { 0.01 }),
            ("apex_ft", t.apex, 0.02),
            ("total_yd", t.total, 0.01),
        ];
        for (name, expected, tolerance) in figures {
            assert_near(column(&output.out, name)[index].parse().unwrap(), expected, tolerance);
        }
    }
    output
}

fn first(output: &Output, name: &str) -> f64 {
    column(&output.out, name)[0].parse().unwrap()
}

fn world_in(air: AtmosphericData) -> World {
    let mut world = monitor();
    world.set_atmosphere(&air).unwrap();
    world
}

/// The size and the letter.
fn sided(number: f32) -> (String, char) {
    (format!("{:.2}", number.abs()), if number < 0.0 { 'L' } else { 'R' })
}

#[test]
fn our_own_columns_read_back_unchanged() {
    let once = assert_reads("golf-physics", &monitor(), &[], export(&monitor(), OWN_HEADER, own_line));
    assert_eq!((first(&once, "temp"), first(&once, "rel_humidity")), (77.0, 50.0));
    assert_eq!(run_on(&["read"], &once.out).out, once.out);
}

#[test]
fn garmin_has_a_row_of_units_and_its_pressure_at_the_site() {
    let world = world_in(AtmosphericData { temp: 50.0, pressure: 24.0, rel_humidity: 30.0, ..Default::default() });
    let english = "\u{feff}Ball Speed,Launch Angle,Launch Direction,Backspin,Sidespin,Spin Axis,Apex Height,\
                   Carry Distance,Carry Deviation Distance,Total Distance,Temperature,Air Pressure,Relative Humidity";
    let german = "Ballgeschwindigkeit,Abflugwinkel,Abflugrichtung,Backspin,Sidespin,Drehachse,Höhe des Scheitelpunkts,\
                  Carry-Distanz,Carry-Abweichungsdistanz,Gesamtstrecke,Temperatur,Luftdruck,Relative Luftfeuchtigkeit";
    let units = "[km/h],[deg],[deg],[rpm],[rpm],[deg],[m],[Yards],[m],[Yards],[deg C],[kPa],[%]";
    let [english, german] = [english, german].map(|header| {
        export(&world, &format!("{header}\n{units}"), |t| {
            let launch = cells([t.speed * 1.609_344, t.angle, t.direction, t.back, -t.side, t.axis]);
            launch + "," + &cells([t.apex * 0.3048, t.carry, t.offline * 0.9144, t.total, 10.0, 81.27, 30.0])
        })
    });
    for text in [english, german.replace(',', ";").replace('.', ",")] {
        let output = assert_reads("Garmin", &world, &[], text);
        assert_near(first(&output, "pressure"), 24.0, 0.01);
        assert_eq!((first(&output, "temp"), first(&output, "elevation")), (50.0, 0.0));
    }
}

#[test]
fn trackman_has_its_air_in_prose() {
    let world = world_in(AtmosphericData { temp: 68.0, elevation: 1200.0, rel_humidity: 50.0, ..Default::default() });
    for total in ["Est. Total Flat - Length", "Total"] {
        let header = format!(
            "sep=,\nBall,Ball Speed,Launch Angle,Launch Direction,Spin Rate,Spin Axis,Max Height - Height,\
             Carry Flat - Length,Carry Flat - Side,{total},Carry (Sim),Total (Sim),Condition\n\
             [],[mph],[deg],[deg],[rpm],[deg],[ft],[yds],[yds],[yds],[yds],[yds],\nPremium,100,15,0,,,,,,,,,"
        );
        let prose = "\"Data are normalized to no wind conditions at 1200 ft altitude, 68 °F with a Premium ball\"";
        let text = export(&world, &header, |t| {
            let numbers = [t.speed, t.angle, t.direction, t.spin, t.axis, t.apex, t.carry, t.offline, t.total];
            format!("Premium,{},1,2,{prose}", cells(numbers))
        });
        let output = assert_reads("TrackMan", &world, &[], text);
        assert_eq!((first(&output, "temp"), first(&output, "elevation")), (68.0, 1200.0));
        assert_says(&output.err, "skipped line 4: the spin is empty");
    }
}

#[test]
fn foresight_has_its_apex_in_yards_and_its_offline_at_rest() {
    let header = "Ball Speed (mph),Push/Pull (deg L-/R+),Launch Angle (deg),Back Spin (rpm),Side Spin (rpm L-/R+),\
                  Carry (yds),Total Distance (yds),Offline (yds L-/R+),Peak Height (yds)";
    let line = |t: Truth| {
        cells([t.speed, t.direction, t.angle, t.back, t.side, t.carry, t.total, t.total_offline, t.apex / 3.0])
    };
    let output = assert_reads("Foresight", &monitor(), &[], export(&monitor(), header, line));
    assert_says(&output.err, "sidespin_rpm from \"Side Spin (rpm L-/R+)\" in rpm, positive right");

    let header =
        "Ball Speed,Push/Pull,Launch Angle,Back Spin,Side Spin,Carry,Total Distance,Offline,Peak Height,Descent Angle";
    let text = export(&monitor(), header, |t| {
        let marked = |number: f32, sign: &str| format!("{}{sign} {}", sided(number).0, sided(number).1);
        let (direction, side, offline) = (marked(t.direction, "°"), marked(t.side, ""), marked(t.total_offline, ""));
        let launch = format!("{} mph,{direction},{}°,{} rpm,{side} rpm", t.speed, t.angle, t.back);
        format!("{launch},{} yds,{} yds,{offline} yds,{} yds,-", t.carry, t.total, t.apex / 3.0)
    });
    let latin_1: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    assert_reads("Foresight", &monitor(), &[], latin_1);
}

#[test]
fn rapsodo_has_no_units_and_may_sum_up_each_club() {
    let header = "Club Type,Carry Distance,Total Distance,Ball Speed,Launch Angle,Launch Direction,Apex,Side Carry,\
                  Spin Rate,Spin Axis";
    let text = export(&monitor(), "Rapsodo MLM2PRO: A Player - 1/2/2025", |t| {
        let numbers = cells([t.carry, t.total, t.speed, t.angle, t.direction, t.apex, t.offline, t.spin, t.axis]);
        format!("{header}\n7i,{numbers}\nAverage,{numbers}\n")
    });
    let output = assert_reads("Rapsodo", &monitor(), &[], text);
    assert_says(&output.err, "apex_ft from \"Apex\" in ft (assumed)");
    assert_says(&output.err, "skipped line 4: it is a summary, \"Average\"");
}

#[test]
fn square_golf_has_letters_for_signs() {
    let header = "Club,Index,Ball Speed(mph),Launch Direction,Launch Angle,Back Spin,Side Spin,Apex(yd),Carry(yd),\
                  Total(yd),Offline(yd),ImpactHorizontal";
    let text = export(&monitor(), &format!("Dates,18 Jun. 2026,Place,Range\n\n{header}"), |t| {
        let [direction, side, offline] =
            [t.direction, t.side, t.offline].map(sided).map(|(size, side)| format!("{side}{size}"));
        let (launch, outcome) = (cells([t.angle, t.back]), cells([t.apex / 3.0, t.carry, t.total]));
        format!("7 Iron,0,{},{direction},{launch},{side},{outcome},{offline},T3.1", t.speed)
    });
    assert_reads("Square Golf", &monitor(), &[], text + ",Deviation,4.2,2.2,5.1,2306,1258.9,9.5,27.8,16.0,14.4\n");

    let topped = run_on(&["read"], format!("{header}\n7 Iron,0,80,L4,3,T1690,L600,,,,,\n"));
    assert_eq!((first(&topped, "backspin_rpm"), first(&topped, "sidespin_rpm")), (-1690.0, 600.0));
}

#[test]
fn awesome_golf_has_an_offline_for_the_carry_and_one_for_the_total() {
    let header = "Altitude,Ball Speed,Carry Distance,Total Distance,Vertical Launch,Peak Height,Horizontal Launch,\
                  Total Lateral Distance,Carry Lateral Distance,Spin Rate,Spin Axis\n\
                  [ft],[mph],[yd],[yd],[deg],[ft],[deg],[yd],[yd],[rpm],[deg]";
    let line = |t: Truth| {
        cells([
            0.0,
            t.speed,
            t.carry,
            t.total,
            t.angle,
            t.apex,
            t.direction,
            t.total_offline,
            t.offline,
            t.spin,
            t.axis,
        ])
    };
    assert_reads("Awesome Golf", &monitor(), &[], export(&monitor(), header, line));
}

#[test]
fn libgolf_has_wind() {
    let world = world_in(AtmosphericData { v_wind: 12.0, phi_wind: 150.0, ..AtmosphericData::default() });
    let header = "shot_id,club,ball_speed_mph,launch_angle_deg,direction_deg,backspin_rpm,sidespin_rpm,temp_f,\
                  elevation_ft,wind_mph,wind_dir_deg,humidity_pct,pressure_inhg,carry_yd,total_yd,apex_yd,side_yd,source";
    let text = export(&world, header, |t| {
        let launch = cells([t.speed, t.angle, t.direction, t.back, -t.side]);
        format!("1,iron,{launch},59,0,12,150,0,29.92,{},me", cells([t.carry, t.total, t.apex / 3.0, t.offline]))
    });
    let output = assert_reads("libgolf", &world, &[], text);
    assert_eq!((first(&output, "wind_mph"), first(&output, "wind_dir_deg")), (12.0, 150.0));
}

#[test]
fn gspro_lets_the_data_decide_the_unit_of_its_apex() {
    let header = "Carry,TotalDistance,BallSpeed,BackSpin,SideSpin,HLA,VLA,Decent,DistanceToPin,PeakHeight,Offline,\
                  rawSpinAxis,rawCarryGame,rawCarryLM,Club";
    for feet in [1.0, 3.0] {
        let text = export(&monitor(), header, |t| {
            let first = cells([t.carry, t.total, t.speed, t.back, t.side, t.direction, t.angle]);
            format!("{first},,50,{},I7", cells([t.apex / feet, t.offline, t.axis, 1.0, 2.0]))
        });
        assert_reads("GSPro", &monitor(), &[], text);
    }
}

#[test]
fn an_owners_columns_can_be_named() {
    let header = "Pace km/h,Launch_V,Launch_H,Spin_rpm,Spin_Axis,Flew,Lateral_yds,Height_ft,Total_yds";
    let text = export(&monitor(), header, |t| {
        let [direction, axis, offline] =
            [t.direction, t.axis, t.offline].map(sided).map(|(size, side)| format!("{size}\u{a0}{side}"));
        format!(
            "{},{},{direction},{},{axis},{},{offline},{},{}",
            t.speed * 1.609_344,
            t.angle,
            t.spin,
            t.carry,
            t.apex,
            t.total
        )
    });
    assert_says(
        &run_on(&["read"], &text).err,
        "line 1: the header has no column for ball_speed_mph; name it with --column",
    );
    assert_reads(
        "an unknown vendor",
        &monitor(),
        &["--column", "ball_speed=Pace km/h", "--column", "carry_yd=flew"],
        &text,
    );
    assert_says(&run_on(&["read", "--column", "carry=Flown"], &text).err, "no column \"Flown\"");
}
