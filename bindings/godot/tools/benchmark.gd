extends SceneTree
## Times the loading of large courses, and the ticks of one with many nodes.

## Samples along a side, for 500,000 triangles.
const SIDE := 501
const BODIES := 1000
const TICKS := 600


func _initialize() -> void:
	await process_frame
	var hills := _hills()
	var model := MeshInstance3D.new()
	model.mesh = hills
	_time_loading("a mesh", model)
	_time_loading("a concave shape", _body(hills.create_trimesh_shape()))
	var map := HeightMapShape3D.new()
	map.map_width = SIDE
	map.map_depth = SIDE
	map.map_data = range(SIDE * SIDE).map(func(index: int) -> float: return _sample(index).y)
	_time_loading("a height map", _body(map))

	var course := GolfCourse.new()
	for index in BODIES:
		course.add_child(_body(BoxShape3D.new(), _sample(2 * index)))
	root.add_child(course)
	await physics_frame
	await physics_frame
	var start := Time.get_ticks_usec()
	for _tick in TICKS:
		course.notification(Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS)
	print("a tick among %d still shapes: %.2f ms" % [BODIES, _ms_since(start) / TICKS])
	quit()


func _ms_since(start: int) -> float:
	return (Time.get_ticks_usec() - start) / 1000.0


## No two of the triangles are in one plane.
func _sample(index: int) -> Vector3:
	var x := float(index % SIDE)
	var z := floorf(float(index) / SIDE)
	return Vector3(x, 3.0 * sin(x * 0.11 + z * 0.03) * cos(z * 0.07), z)


func _hills() -> ArrayMesh:
	var model := SurfaceTool.new()
	model.begin(Mesh.PRIMITIVE_TRIANGLES)
	for index in SIDE * SIDE:
		model.add_vertex(_sample(index))
		if index % SIDE > 0 and index > SIDE:
			for back: int in [SIDE + 1, SIDE, 1, 0, 1, SIDE]:
				model.add_index(index - back)
	return model.commit()


func _body(shape: Shape3D, at := Vector3.ZERO) -> StaticBody3D:
	var body := StaticBody3D.new()
	var holder := CollisionShape3D.new()
	holder.shape = shape
	body.position = at
	body.add_child(holder)
	return body


## From joining the tree until a ball lies on it.
func _time_loading(what: String, ground: Node3D) -> void:
	var course := GolfCourse.new()
	var ball := GolfBall.new()
	ball.position = Vector3(100, 10, 100)
	course.add_child(ground)
	course.add_child(ball)
	var start := Time.get_ticks_usec()
	root.add_child(course)
	if ball.drop_from(ball.position):
		print("loading %s of %d triangles: %.0f ms" % [what, 2 * (SIDE - 1) ** 2, _ms_since(start)])
	course.free()
