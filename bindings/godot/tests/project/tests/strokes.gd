extends "suite.gd"
## Launches, swings, the weather and the caddie.


func _add_range(surface := "fairway") -> CollisionObject3D:
	return add(StaticBody3D.new(), box(Vector3(700, 1, 700)), Vector3(0, -0.5, 0), surface)


func _end_of(ball: GolfBall, launch: GolfLaunch) -> Vector3:
	return ball.trace(launch, 60)[-1]


func test_a_drive_ends_where_its_tracer_does() -> void:
	_add_range()
	var ball := add_ball()
	var events := record(ball.event_occurred)
	var swing := GolfSwing.make("driver", 90)
	var launch := ball.get_launch(swing)
	# TrackMan's tour average: 171 mph, for a carry of 282 yd.
	check_near(launch.speed, 171 * 0.44704, 0.5)
	var end := _end_of(ball, launch)
	ball.strike_with(swing)
	await wait(0.1)
	check_near(ball.get_spin().normalized(), Vector3.BACK, 0.01, "backspin's axis")
	await settle([ball])
	check_near(ball.position, end, CLOSE)
	var summary := ball.get_summary()
	check_near(summary.carry, 282 * 0.9144, 8.0)
	check_near(summary.end_position, Vector3(summary.total, RADIUS, 0), 0.01)
	check_equal([events[0].kind, events[1].kind, events[-1].kind], ["apex", "bounce", "end"])
	check_near(events[0].position.y, summary.apex + RADIUS, 0.001)


func test_signs_of_curve_wind_and_air() -> void:
	_add_range()
	var ball := add_ball()
	var straight := GolfLaunch.make(55, 0, 16, 7000)
	var calm := _end_of(ball, straight)
	check(_end_of(ball, GolfLaunch.make(55, 0, 16, 7000, 10)).x > 5, "a positive axis curves right")
	course.elevation = 2000
	check(_end_of(ball, straight).z < calm.z - 5, "a ball goes further in thin air")
	course.wind = Vector3(-5, 0, 0)
	check(_end_of(ball, straight).x < -5, "the wind carries the ball")
	check_near(course.get_wind_at(10), course.wind, 0.001)


func test_a_rolling_ball_turns_as_a_wheel_does() -> void:
	add_floor()
	var ball := add_ball()
	ball.push(Vector3(1.5, 0, 0))
	await wait(0.6)
	ball.scale = Vector3.ONE * 2
	var before := ball.transform
	await wait(0.1)
	var turn := Basis(Vector3.FORWARD, (ball.position.x - before.origin.x) / RADIUS)
	check_near(ball.basis.y, (turn * before.basis).y, 0.02)
	check_near(ball.scale, Vector3.ONE * 2, 0.001)


func test_balls_strike_each_other() -> void:
	add_floor()
	var cue := add_ball()
	var other := add_ball(Vector3(0, 0, -0.3))
	var hits := record(other.hit_ball)
	var stops := record(other.stopped)
	cue.strike(GolfLaunch.make(2, 0))
	await settle([cue, other])
	check_equal([hits[0].node, stops.size()], [cue, 1])
	check(other.position.z < -1, "the other ball has rolled on")


func test_the_lie_changes_the_launch() -> void:
	_add_range()
	add(StaticBody3D.new(), box(Vector3.ONE), Vector3(5, 0, 0), "rough")
	var ball := add_ball()
	var swing := GolfSwing.make("sand_wedge", 0)
	var clean := ball.get_launch(swing)
	ball.wetness = 1
	check(ball.get_launch(swing).spin_rpm < 0.9 * clean.spin_rpm, "a wet ball spins less")
	ball.wetness = 0
	ball.drop_from(Vector3(5, 1, 0))
	check(ball.get_launch(swing).spin_rpm < 0.6 * clean.spin_rpm, "rough takes spin")
	check(ball.apply_lie(clean).spin_rpm < 0.6 * clean.spin_rpm, "rough takes a mat's spin")


func test_the_caddie() -> void:
	_add_range()
	course.wind = Vector3(2, 0, 5)
	var ball := add_ball()
	var target := Vector3(20, RADIUS, -120)
	ball.bag = [GolfSwing.make("iron_5", 0, 0.9), GolfSwing.make("lob_wedge", 0)]
	var advice := ball.advise("land", target)
	check_equal([advice.reached, advice.swing.club], [true, "iron_5"])
	check(advice.plays_like > target.length(), "a shot into the wind plays longer")
	ball.strike_with(advice.swing)
	await settle([ball])
	check_near(ball.get_summary().land_position, target, 0.16)

	var chip := ball.aim("rest", target + Vector3(30, 0, 0), GolfLaunch.make(10, 0, 30, 3000))
	check_near(chip.launch.angle_deg, 30.0, 0.001)
	check_near(_end_of(ball, chip.launch), target + Vector3(30, 0, 0), 0.16)


func test_the_manuals_first_hole() -> void:
	remove_child(course)
	add_floor()
	var cup := GolfCup.new()
	cup.name = "GolfCup"
	cup.position.z = -3
	course.add_child(cup)
	add_ball().name = "GolfBall"
	var script := GDScript.new()
	var manual := FileAccess.get_file_as_string("res://godot.md")
	script.source_code = manual.get_slice("```gdscript", 1).get_slice("```", 0)
	script.reload()
	course.set_script(script)
	var holed := record(cup.ball_holed)
	course.request_ready()
	add_child(course)
	await wait(10)
	check_equal(holed, [course.get_node("GolfBall")])
