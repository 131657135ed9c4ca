extends "suite.gd"
## The course follows the scene.

## A paddle's, in m/s.
const SPEED := 1.5


func _animate(body: Node3D, to: Vector3, seconds: float) -> AnimationPlayer:
	var animation := Animation.new()
	animation.length = seconds
	animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(0, ".:position")
	animation.track_insert_key(0, 0, body.position)
	animation.track_insert_key(0, seconds, to)
	var library := AnimationLibrary.new()
	library.add_animation("move", animation)
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	body.add_child(player)
	player.play("move")
	return player


## The frames come at 60 a second, so a tick holds two or three of them, or one or none.
func test_a_paddle_has_its_speed_however_it_is_moved() -> void:
	add_floor()
	for ticks: int in [25, 60, 144]:
		Engine.physics_ticks_per_second = ticks
		await wait(0.2)
		var hits: Dictionary[String, Array] = {}
		var nodes: Array[Node] = []
		for kind: String in ["StaticBody3D", "AnimatableBody3D"]:
			for mover: String in ["animation", "animation in ticks", "tween", "tween in ticks"]:
				var start := Vector3(0, 0.1, hits.size())
				var paddle := add(ClassDB.instantiate(kind), box(Vector3.ONE * 0.4), start, "wood")
				var end := start + Vector3(2 * SPEED, 0, 0)
				if mover.begins_with("animation"):
					_animate(paddle, end, 2).callback_mode_process = 0 if "ticks" in mover else 1
				else:
					var tween := paddle.create_tween().set_process_mode(
						0 if "ticks" in mover else 1
					)
					tween.tween_property(paddle, "position", end, 2)
				var ball := add_ball(Vector3(1.5 + 0.03 * hits.size(), 0, start.z))
				hits["%s by %s at %d" % [kind, mover, ticks]] = record(ball.bounced)
				nodes.append_array([paddle, ball])
		await wait(1.4)
		# The ball leaves at (1 + e) times the paddle's speed, and wood's e is 0.55.
		for what in hits:
			check_near(hits[what][0].velocity_after.x, 1.55 * SPEED, 0.03 * SPEED, what)
		for node in nodes:
			node.free()


func test_a_lift_carries_a_ball_and_a_cup() -> void:
	var lift := add(AnimatableBody3D.new(), box(Vector3(4, 0.4, 4)), Vector3(0, -0.2, 0), "green")
	var cup := GolfCup.new()
	cup.position = Vector3(0, 0.2, -1)
	lift.add_child(cup)
	var ball := add_ball()
	var stopped := record(ball.stopped)
	var holed := record(cup.ball_holed)
	await wait(0.1)
	for tick in 300:
		lift.position.y = -0.2 + 0.5 * (1 - cos(tick / 120.0))
		if tick == 60:
			check(stopped.is_empty() and not ball.is_moving(), "a ball that rides is at rest")
			check_near(ball.position.y, lift.position.y + 0.2 + RADIUS, 0.005)
			ball.strike(GolfLaunch.make(1.6, 0))
		await wait(0)
	check_equal(holed, [ball])
	check_equal([stopped.size(), stopped[0].end, stopped[0].node], [1, "holed", cup])


func test_a_floor_that_goes_drops_its_ball() -> void:
	add_floor()
	var ball := add_ball()
	var ways: Array[Callable] = [
		func(deck: Node) -> void: deck.queue_free(),
		func(deck: Node) -> void: deck.free(),
		func(deck: Node) -> void: deck.reparent(self),
		func(deck: Node) -> void: deck.collision_layer = 0,
		func(deck: Node) -> void: deck.get_child(0).disabled = true,
		func(deck: Node) -> void: deck.get_child(0).shape = null,
		func(deck: Node) -> void: deck.get_child(0).shape.size.x = 0.1,
		func(deck: Node) -> void: deck.scale = Vector3.ONE * 0.1,
	]
	for index in ways.size():
		var deck := add(StaticBody3D.new(), box(Vector3(1, 0.1, 1)), Vector3(2 * index, 0.2, 0))
		check_near(resting_height(ball, 2 * index + 0.3, 0), 0.25 + RADIUS, 0.0001)
		await wait(0.1)
		ways[index].call(deck)
		await wait(0.1)
		check(ball.is_moving(), "the ball falls in way %d" % index)
		await ball.stopped
		check_near(ball.position.y, RADIUS, 0.0005, "the height in way %d" % index)


func test_a_wall_that_comes_stops_a_rolling_ball() -> void:
	add_floor()
	var ball := add_ball()
	var bounces := record(ball.bounced)
	ball.strike(GolfLaunch.make(3, 0))
	await wait(0.3)
	var wall := add(StaticBody3D.new(), box(Vector3.ONE), Vector3(0, 0, -2.5), "wood")
	await settle([ball])
	check_equal([bounces[0].node, bounces[0].kind], [wall, "obstacle"])
	check_near(bounces[0].position.z, -2.0 + RADIUS, 0.001)
	wall.free()
	check_equal(bounces[0].node, null)


func test_a_cup_follows_its_node() -> void:
	add_floor()
	var cup := GolfCup.new()
	course.add_child(cup)
	var ball := add_ball(Vector3(5, 0, 0))
	check_near(resting_height(ball, 0, 0), RADIUS - cup.depth, 0.001)
	cup.position.x = 2
	check_near(resting_height(ball, 0, 0), RADIUS, 0.001)
	check_near(resting_height(ball, 2, 0), RADIUS - cup.depth, 0.001)
	cup.free()
	check_near(resting_height(ball, 2, 0), RADIUS, 0.001)


func test_a_handler_may_free_anything() -> void:
	add_floor()
	var first := add_ball(Vector3.UP)
	var second := add_ball(Vector3(1, 2, 0))
	first.bounced.connect(first.queue_free.unbind(1))
	second.bounced.connect(course.queue_free.unbind(1))
	await wait(1)
	check(not is_instance_valid(course), "the second ball played on without the first")


func test_a_course_can_leave_the_tree_and_come_back() -> void:
	add_floor()
	var ball := add_ball()
	await wait(0.1)
	remove_child(course)
	course.position = Vector3(100, 7, 0)
	add_child(course)
	check(ball.strike(GolfLaunch.make(1, 90)), "the ball can be struck")
	await settle([ball])
	check_near(ball.global_position.y, 7 + RADIUS, 0.0005)
	check(ball.global_position.x > 100.3, "the ball has rolled")


func test_a_ball_that_a_tilting_floor_sets_rolling_stops_once() -> void:
	var table := add(StaticBody3D.new(), box(Vector3(9, 0.2, 9)), Vector3(0, -0.1, 0), "green")
	var ball := add_ball()
	var stopped := record(ball.stopped)
	var tween := table.create_tween().set_trans(Tween.TRANS_SINE)
	tween.tween_property(table, "rotation:z", 0.15, 1)
	tween.tween_property(table, "rotation:z", 0.0, 1)
	await wait(1.5)
	check(ball.is_moving(), "the ball rolls")
	await wait(4)
	check_equal([stopped.size(), ball.is_moving()], [1, false])


func test_a_hole_can_be_made_on_a_thread() -> void:
	var scene: PackedScene = load("res://party_hole/party_hole.tscn")
	var thread := Thread.new()
	thread.start(scene.instantiate)
	var hole: Hole = thread.wait_to_finish()
	add_child(hole)
	check_equal(hole.balls[0].get_surface(), "carpet")
