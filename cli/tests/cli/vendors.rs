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

/// With all of the columns, in order. `axis_sign` is that of an axis to the right.
fn whole_garmin(names: &str, [speed, angle, spin]: [&str; 3], axis_sign: f32) -> String {
    let [s, a, r] = [speed, angle, spin].map(|unit| format!("[{unit}]"));
    let units =
        format!(",,{s},{a},{a},{a},{a},{s},,{a},{a},{r},{r},{r},,{a},[m],[m],{a},[m],[m],,[g/L],[deg C],[kPa],[%]");
    export(&monitor(), &format!("{names}\n{units}"), |t| {
        let launch = cells([t.speed * 1.609_344, 1.3, t.angle, t.direction, t.back, -t.side, t.spin]);
        let [carry, offline, total] = [t.carry, t.offline, t.total].map(|yards| yards * 0.9144);
        let outcome = cells([t.axis * axis_sign, t.apex * 0.3048, carry, 0.0, offline, total]);
        format!("1/2/2026,7i,120,1,2,3,4,{launch},x,{outcome},,1.18,25,101.32,50")
    })
}

const DUTCH: &str = "Datum,Type club,Clubsnelh.,Aanvalshoek,Clubtraject,Slagvlak,Slagvlak t.o.v. traject,Balsnelheid,\
                     Smashfactor,Slaghoek,Slagrichting,Backspin,Sidespin,Spinsnelheid,Type draaisnelheid,Spinas,\
                     Apexhoogte,Carry-afstand,Carry-afwijkingshoek,Carry-afwijkingsafstand,Totale afstand,Tag,\
                     Luchtdichtheid,Temperatuur,Luchtdruk,Relatieve vochtigheid";

#[test]
fn garmin_keeps_its_order_in_any_language() {
    let dutch = whole_garmin(DUTCH, ["km/u", "deg", "rpm"], 1.0);
    let expected = assert_reads("Garmin", &monitor(), &[], &dutch);
    assert_eq!((first(&expected, "temp"), column(&expected.out, "club").remove(0)), (77.0, "7i".into()));

    let reversed: String = dutch.lines().map(|line| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n").collect();
    assert_eq!(run_on(&["read"], reversed).out, expected.out);

    let unknown = ('α'..).take(26).map(String::from).collect::<Vec<_>>().join(",");
    assert_eq!(run_on(&["read"], whole_garmin(&unknown, ["km/h", "μοίρες", "σαλ"], 1.0)).out, expected.out);
    let unknown_speed = whole_garmin(&unknown, ["χλμ/ώ", "deg", "rpm"], 1.0);
    assert_says(&run_on(&["read"], &unknown_speed).err, "Say which with --unit ball_speed_mph=");
    assert_eq!(run_on(&["read", "--unit", "ball_speed=km/h"], unknown_speed).out, expected.out);
}

#[test]
fn garmin_may_have_its_axis_positive_to_the_left() {
    let [right, left] = [1.0, -1.0].map(|sign| whole_garmin(DUTCH, ["km/u", "deg", "rpm"], sign));
    // Even where no offline shows which of the two to believe.
    for header in ["Carry-afwijkingsafstand", "Other"] {
        let [right, left] = [&right, &left].map(|text| text.replace("Carry-afwijkingsafstand", header));
        let output = run_on(&["read"], &left);
        assert_says(&output.err, "spin_axis_deg from \"Spinas\" in deg, positive left");
        assert_eq!(output.out, run_on(&["read"], right).out);
        assert!(run_on(&["fit"], left).succeeded);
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
fn foresight_has_two_ways_to_say_not_measured() {
    let header = "Shot ID, Ball Speed (m/s), Launch Angle (deg), Azimuth (deg), Side Spin (rpm), Back Spin (rpm), \
                  Carry (yds), Total Distance (yds), Offline (yds), Peak Height (m), Descent Angle (deg), \
                  Distance to Pin (m), ";
    for nothing in ["16777215.000000", "0"] {
        let text = export(&monitor(), header, |t| {
            let rest = cells([t.angle, t.direction, t.side, t.back, t.carry, t.total, t.total_offline]);
            format!("7, {}, {rest}, {}, {nothing}, 100, ", t.speed * 0.447_04, t.apex * 0.3048)
        });
        assert_eq!(column(&assert_reads("Foresight", &monitor(), &[], &text).out, "land_angle_deg"), [""; COUNT]);
        assert!(run_on(&["fit"], text).succeeded);
    }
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
fn gspro_has_its_apex_in_yards() {
    let header = "Carry,TotalDistance,BallSpeed,BackSpin,SideSpin,HLA,VLA,Decent,DistanceToPin,PeakHeight,Offline,\
                  rawSpinAxis,rawCarryGame,rawCarryLM,Club";
    let text = export(&monitor(), header, |t| {
        let first = cells([t.carry, t.total, t.speed, t.back, t.side, t.direction, t.angle]);
        format!("{first},,50,{},I7", cells([t.apex / 3.0, t.offline, t.axis, 1.0, 2.0]))
    });
    assert_reads("GSPro", &monitor(), &[], text);
}

#[test]
fn skytrak_has_two_columns_called_side_and_its_clubs_on_rows_of_their_own() {
    let header = "PRACTICE: 1/2/2026\n\nSHOT,BALL SPEED,LAUNCH,BACK,SIDE,SIDE,OFFLINE,CARRY,TOTAL,DSCNT,HEIGHT\n\
                  #,MPH,DEG,RPM,RPM,DEG,YD,YD,YD,DEG,YD\n\n9 IRON";
    let text = export(&monitor(), header, |t| {
        let numbers = cells([t.speed, t.angle, t.back, t.side, t.direction, t.offline, t.carry, t.total]);
        format!("1,{numbers},,{0}\nAVG,{numbers},,{0}\n\nLW,,,", t.apex / 3.0)
    });
    assert_eq!(column(&assert_reads("SkyTrak", &monitor(), &[], text).out, "club")[..2], ["9 IRON", "LW"]);
}

#[test]
fn a_monitor_that_measures_no_sides_is_fitted() {
    let header = "Ball Speed (mph),Carry Distance (yds),Launch Angle V (°),Spin (rpm),Height (ft),Club";
    let text = export(&monitor(), header, |t| cells([t.speed, t.carry, t.angle, t.spin, t.apex]) + ",9I");
    let output = run_on(&["read"], &text);
    assert_says(&output.err, "it has no direction");
    assert_eq!(["direction_deg", "backspin_rpm", "sidespin_rpm"].map(|name| first(&output, name)), [0.0, 8500.0, 0.0]);
    assert!(run_on(&["fit"], &text).succeeded);
    assert_says(&run_on(&["read"], text.replace("Club", "Offline")).err, "no column for direction_deg");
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
