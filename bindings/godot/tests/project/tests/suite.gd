extends Node3D
## What the tests share: checks, and ways to build a course. Each test has a new one.

## A golf ball's, in metres.
const RADIUS := 0.021332
## 0.01 ft, in metres.
const CLOSE := 0.003048

## The errors that have been pushed and not yet expected. Any that is left fails the test.
var errors: Array[String]
var course := GolfCourse.new()


func _ready() -> void:
	add_child(course)


func check(holds: bool, what: String) -> void:
	if not holds:
		errors.append("expected that " + what)


func check_equal(got: Variant, wanted: Variant, what := "") -> void:
	check(got == wanted, "%s is %s, but it is %s" % [what, wanted, got])


## For numbers and vectors.
func check_near(got: Variant, wanted: Variant, tolerance: float, what := "") -> void:
	var miss: float = absf(got - wanted) if got is float else (got - wanted).length()
	check(miss <= tolerance, "%s is within %s of %s, but it is %s" % [what, tolerance, wanted, got])


func expect_error(words: String) -> void:
	var index := errors.find_custom(
		func(error: String) -> bool: return words in error and not error.begins_with("expected")
	)
	check(index >= 0, 'an error says "%s"' % words)
	if index >= 0:
		errors.remove_at(index)


func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


## Puts a body or an area on the course, with one shape as its first child.
func add(body: CollisionObject3D, shape: Shape3D, at: Vector3, surface := "") -> CollisionObject3D:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	body.add_child(holder)
	body.position = at
	if surface:
		body.set_meta("surface", surface)
	course.add_child(body)
	return body


## A 40 m box whose top is at y = 0.
func add_floor(surface := "green") -> CollisionObject3D:
	return add(StaticBody3D.new(), box(Vector3(40, 1, 40)), Vector3(0, -0.5, 0), surface)


## Its lowest point is `at`.
func add_ball(at := Vector3.ZERO) -> GolfBall:
	var ball := GolfBall.new()
	ball.position = at + Vector3.UP * RADIUS
	course.add_child(ball)
	return ball


func add_mesh(mesh: Mesh, at := Vector3.ZERO) -> MeshInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.position = at
	course.add_child(node)
	return node


func add_effect(holder: Node, property: String, value: Variant) -> GolfEffect:
	var effect := GolfEffect.new()
	effect.set(property, value)
	holder.add_child(effect)
	return effect


## Returns at the start of a tick, before anything has moved in it.
func wait(seconds: float) -> void:
	for _tick in maxi(1, roundi(seconds * Engine.physics_ticks_per_second)):
		await get_tree().physics_frame


func settle(balls: Array[GolfBall]) -> void:
	await wait(0.05)
	while balls.any(func(ball: GolfBall) -> bool: return ball.is_moving()):
		await get_tree().physics_frame


## The list grows as the signal is emitted.
func record(source: Signal) -> Array:
	var heard := []
	source.connect(func(argument: Variant) -> void: heard.append(argument))
	return heard


## The height of the ball's centre, once it has been lowered from far above a place.
func resting_height(ball: GolfBall, x: float, z: float) -> float:
	check(ball.drop_from(Vector3(x, 50, z)), "there is something at %s, %s" % [x, z])
	return ball.global_position.y
