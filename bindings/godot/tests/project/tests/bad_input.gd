extends "suite.gd"
## Bad input is reported once, by name, and the rest of the course plays on.


func _expect_problem(words: String) -> void:
	var problems := course.get_problems()
	check(problems.size() == 1 and words in problems[0], 'a problem says "%s"' % words)
	await wait(0.1)
	expect_error(words)


func _check_play_goes_on(ball: GolfBall) -> void:
	ball.drop_from(Vector3(-5, 1, 5))
	ball.strike(GolfLaunch.make(0.5, 0))
	await settle([ball])
	check(ball.get_summary().end == "rest" and ball.position.z < 4.95, "a putt can be played")


func test_bad_nodes() -> void:
	add_floor()
	var ball := add_ball(Vector3(-5, 0, 5))
	var flat := ConvexPolygonShape3D.new()
	flat.points = [Vector3.ZERO, Vector3.RIGHT, Vector3.BACK, Vector3(1, 0, 1)]
	var concave := BoxMesh.new().create_trimesh_shape()
	var nodes: Dictionary[String, Callable] = {
		'surface is "ice"': add.bind(StaticBody3D.new(), box(Vector3.ONE), Vector3.ZERO, "ice"),
		"a side of its box is 0": add.bind(StaticBody3D.new(), box(Vector3.ZERO), Vector3.ZERO),
		"are flat": add.bind(StaticBody3D.new(), flat, Vector3.ZERO),
		"SeparationRayShape3D":
		add.bind(StaticBody3D.new(), SeparationRayShape3D.new(), Vector3.UP),
		"has no inside": add.bind(Area3D.new(), concave, Vector3.ZERO),
		"global_position is (10000000": add_mesh.bind(BoxMesh.new(), Vector3(1e7, 0, 0)),
		"global_position is (0, 10000000": add_ball.bind(Vector3(0, 1e7, 0)),
		"its parent has no shape": add_effect.bind(course, "kick", 1),
		"kick is -1": add_effect.bind(course.get_child(0), "kick", -1),
		"expected an Area3D": add_effect.bind(course.get_child(0), "drag", 1),
	}
	for words in nodes:
		var node: Node = nodes[words].call()
		await _expect_problem(words)
		await _check_play_goes_on(ball)
		node.free()
		check_equal(course.get_problems().size(), 0, "the count of problems")


func test_a_node_that_is_mended_is_copied() -> void:
	add_floor()
	var ball := add_ball(Vector3(-5, 0, 5))
	var block := add_mesh(BoxMesh.new())
	block.basis = Basis.from_scale(Vector3(1, 0, 1))
	await _expect_problem("its scale is zero")
	block.basis = Basis()
	await wait(0.05)
	check_near(resting_height(ball, 0, 0), 0.5 + RADIUS, 0.0001)
	check_equal(course.get_problems().size(), 0)


func test_bad_paint() -> void:
	var shape := add(StaticBody3D.new(), HeightMapShape3D.new(), Vector3.ZERO).get_child(0)
	shape.set_meta("surface_names", ["green"])
	var maps := {"not a PackedByteArray of 4": [0, 0], "surface_map holds 1": [0, 1, 0, 0]}
	for words: String in maps:
		shape.set_meta("surface_map", PackedByteArray(maps[words]))
		course.refresh(shape)
		await _expect_problem(words)


func test_a_cup_in_thin_air() -> void:
	add_floor()
	var ball := add_ball(Vector3(-5, 0, 5))
	var cup := GolfCup.new()
	cup.position.x = 100
	course.add_child(cup)
	await _expect_problem("cup")
	await _check_play_goes_on(ball)
	add(StaticBody3D.new(), box(Vector3.ONE), Vector3(100, -0.5, 0))
	check_near(resting_height(ball, 100, 0), RADIUS - cup.depth, 0.001)
	check_equal(course.get_problems().size(), 0)


func test_bad_settings() -> void:
	add_floor()
	var ball := add_ball()
	var settings := {gravity = NAN, ball_radius = 0.0, green_stimp = 99.0, wind = Vector3.UP}
	for property: String in settings:
		var good: Variant = course.get(property)
		course.set(property, settings[property])
		await _expect_problem(property)
		await _check_play_goes_on(ball)
		course.set(property, good)


func test_bad_calls() -> void:
	add_floor()
	var ball := add_ball()
	var stray := GolfBall.new()
	add_child(stray)
	var calls: Dictionary[String, Callable] = {
		"launch is null": ball.strike.bind(null),
		"speed is -1": ball.strike.bind(GolfLaunch.make(-1, 0)),
		"direction_deg is NaN": ball.strike.bind(GolfLaunch.make(1, NAN)),
		'club is "spoon"': ball.strike_with.bind(GolfSwing.make("spoon", 0)),
		"power is inf": ball.get_launch.bind(GolfSwing.make("driver", 0, INF)),
		"interval is 0": ball.trace.bind(GolfLaunch.make(1, 0), 0.0),
		'goal is "win"': ball.advise.bind("win", Vector3.ZERO),
		"cup is not set": ball.advise.bind("hole", Vector3.ZERO),
		"nothing below": ball.drop_from.bind(Vector3(99, 0, 0)),
		"the new velocity": ball.push.bind(Vector3.INF),
		"not in a course": stray.strike.bind(GolfLaunch.make(1, 0)),
	}
	for words in calls:
		check(not calls[words].call(), "the call fails for which " + words)
		expect_error(words)
	await wait(0.1)
	check_near(ball.position, Vector3.UP * RADIUS, 0.0001)


func test_too_many_balls() -> void:
	add_floor()
	for index in 257:
		add_ball(Vector3(index % 16, 0, floorf(index / 16.0)))
	await _expect_problem("at most 256")


func test_a_ball_inside_a_wall_waits_for_it_to_go() -> void:
	add_floor()
	var wall := add(StaticBody3D.new(), box(Vector3.ONE), Vector3.ZERO)
	var ball := add_ball()
	await _expect_problem("too deep inside")
	wall.free()
	check(ball.strike(GolfLaunch.make(1, 0)), "the ball can be struck")
