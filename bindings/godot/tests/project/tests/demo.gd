extends "suite.gd"
## The demo's holes: against the C library, at two tick rates, and played with the keys.

const Transcript := preload("transcript.gd")
const PARTY := "res://party_hole/party_hole.tscn"
const PAR_3 := "res://par_3/par_3.tscn"

## Each stroke is a ball, the point to drop it from, its launch, and the seconds until the next.
const PARTY_STROKES := [
	[0, Vector3(-0.15, 1, 0), [3.0, 2.0, 0.0, 0.0, 0.0], 3.5],  # over the ferry, as it waits
	[1, Vector3(0.15, 1, -1), [1.6, 4.0, 0.0, 0.0, 0.0], 3.5],  # onto it, as it moves
	[1, Vector3(-0.46, 1, -0.5), [2.8, 0.0, 0.0, 0.0, 0.0], 6.0],  # through the portal
	[0, Vector3(0.44, 1, -0.5), [1.5, 0.0, 0.0, 0.0, 0.0], 6.0],  # over the boost pad
	[0, Vector3(0.1, 1, -3.6), [2.0, 76.0, 0.0, 0.0, 0.0], 6.0],  # at a bumper
	[1, Vector3(0, 1, -3.5), [0.0, 0.0, 0.0, 0.0, 0.0], 0.5],
	[0, Vector3(0.01, 1, -3), [2.5, 0.0, 0.0, 0.0, 0.0], 6.0],  # at the other ball
	[0, Vector3(0.35, 1, -4.3), [1.4, 0.0, 0.0, 0.0, 0.0], 4.0],  # into the cup
]
const PAR_3_STROKES := [
	[0, Vector3(0, 9, 0), [46.0, 0.0, 24.0, 9000.0, -2.0], 16.0],  # at the green
	[0, Vector3(0, 9, 0), [36.0, -11.0, 26.0, 8000.0, 0.0], 8.0],  # into the pond
	[0, Vector3(0, 9, 0), [40.0, 27.5, 6.0, 3000.0, 0.0], 14.0],  # through a tree
	[0, Vector3(17, 9, -110), [14.0, -42.0, 40.0, 4000.0, 0.0], 12.0],  # out of a bunker
	[0, Vector3(-2, 9, -116), [3.5, 40.0, 0.0, 0.0, 0.0], 10.0],  # a long putt
]


## Plays the strokes, and gives each ball's place after each. `transcript` gets the same calls.
func _play(path: String, strokes: Array, transcript: Transcript, is_still := false) -> Array:
	var hole: Hole = (load(path) as PackedScene).instantiate()
	if is_still and hole.has_node("AnimationPlayer"):
		hole.get_node("AnimationPlayer").free()
	await wait(0)
	add_child(hole)
	var calls := []
	for ball in hole.balls:
		# No penalty drops.
		ball.stopped.disconnect(ball.stopped.get_connections()[0].callable)
		calls.append(["place", hole.balls.find(ball), ball.global_position])
	var ferry: Node3D = hole.get_node_or_null("Ferry")
	var ferry_keys := [[0.0, ferry.position]] if ferry else []
	var places := []
	var events: Array = hole.balls.map(
		func(it: GolfBall) -> Array: return record(it.event_occurred)
	)
	for stroke: Array in strokes:
		var ball := hole.balls[stroke[0]]
		ball.drop_from(stroke[1])
		ball.strike(Callable(GolfLaunch, "make").callv(stroke[2]))
		calls.append(["place", stroke[0], ball.global_position, "strike", stroke[0], stroke[2]])
		calls.append(["advance", stroke[3]])
		for _tick in roundi(stroke[3] * Engine.physics_ticks_per_second):
			var seen := ferry.position if ferry else Vector3.ZERO
			await wait(0)
			ferry_keys.append([hole.get_clock(), seen])
		for index in hole.balls.size():
			places.append(hole.balls[index].global_position)
			calls.append(["where", index])
	if transcript:
		transcript.write_hole(hole, ferry_keys)
		transcript.write(calls)
	var met := {}
	for event: GolfEvent in events.reduce(func(all: Array, own: Array) -> Array: return all + own):
		met[String(event.node.name) if event.node else ""] = true
		met[event.end] = true
	hole.free()
	return [places, met.keys()]


func _check_against_c(path: String, strokes: Array, must_meet: Array) -> void:
	var transcript := Transcript.new()
	var played := await _play(path, strokes, transcript)
	var wanted := transcript.play()
	var furthest := 0.0
	for index: int in played[0].size():
		check_near(played[0][index], wanted[index], CLOSE, "place %d" % index)
		furthest = maxf(furthest, wanted[index].distance_to(played[0][index]))
	print("    at most %.6f ft from the C library" % (furthest / 0.3048))
	for what: String in must_meet:
		check(what in played[1], "the strokes meet %s, as well as %s" % [what, played[1]])


func test_the_party_hole_agrees_with_c() -> void:
	var must_meet := ["Ferry", "PortalOut", "BoostPad", "RightBumper", "Yellow", "hazard", "holed"]
	await _check_against_c(PARTY, PARTY_STROKES, must_meet)


func test_the_par_3_agrees_with_c() -> void:
	await _check_against_c(PAR_3, PAR_3_STROKES, ["Terrain", "Tree2", "hazard", "rest"])


func test_30_and_144_ticks_a_second_end_alike() -> void:
	for hole: Array in [[PARTY, PARTY_STROKES], [PAR_3, PAR_3_STROKES]]:
		var places := []
		for ticks: int in [30, 144]:
			Engine.physics_ticks_per_second = ticks
			await wait(0.2)
			places.append((await _play(hole[0], hole[1], null, true))[0])
		check_equal(places[0], places[1], hole[0])


func _press(key: Key) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = true
	get_viewport().push_input(event)


func test_a_visitor_holes_out_with_the_caddie() -> void:
	var game: Node = (load("res://main.tscn") as PackedScene).instantiate()
	add_child(game)
	for title: String in ["Party hole", "Par 3"]:
		var hole: Hole = game.hole
		check(hole.title.begins_with(title), "the hole is " + title)
		_press(KEY_O)
		await wait(0.1)
		for _stroke in 12:
			if not hole.is_over():
				_press(KEY_C)
				_press(KEY_SPACE)
				await hole.turn_began
		check(hole.is_over(), "%s is over in 12 strokes" % title)
		print("    %s in %s" % [title, hole.strokes.values()])
		await wait(0)
		_press(KEY_TAB)
