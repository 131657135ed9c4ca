extends "suite.gd"
## Where a surface comes from, and what areas and effects do.


func _tile(material_name: String) -> PlaneMesh:
	var mesh := PlaneMesh.new()
	mesh.material = StandardMaterial3D.new()
	mesh.material.resource_name = material_name
	return mesh


func _surface_at(ball: GolfBall, x: float) -> String:
	resting_height(ball, x, 0.1)
	return ball.get_surface()


func test_material_names() -> void:
	course.default_surface = "path"
	var ball := add_ball()
	var surfaces := {
		"Green.001": "green",
		"M_DeepRough_02": "deep_rough",
		"fairway bunker": "sand",
		"FIRST-CUT": "first_cut",
		"Fairway_Mat": "fairway",
		"Steel": "path",
		"None": "path",
	}
	for material_name: String in surfaces:
		var tile := add_mesh(_tile(material_name))
		check_equal(_surface_at(ball, 0), surfaces[material_name], material_name)
		tile.free()


func test_the_nearest_metadata_wins() -> void:
	var group := Node3D.new()
	group.set_meta("surface", "sand")
	course.add_child(group)
	var tile := add_mesh(_tile("Green"))
	tile.reparent(group)
	var ball := add_ball()
	check_equal(_surface_at(ball, 0), "sand")
	tile.set_meta("surface", "tee")
	course.refresh(group)
	check_equal(_surface_at(ball, 0), "tee")


func test_each_material_of_a_mesh_and_of_its_collision_shape() -> void:
	var mesh := ArrayMesh.new()
	for index in 2:
		var model := SurfaceTool.new()
		model.append_from(PlaneMesh.new(), 0, Transform3D(Basis(), Vector3(2 * index, 0, 0)))
		model.set_material(_tile(["Fringe", "Sand"][index]).material)
		model.commit(mesh)
	var node := add_mesh(mesh)
	var ball := add_ball()
	check_equal([_surface_at(ball, 0), _surface_at(ball, 2)], ["fringe", "sand"])
	node.create_trimesh_collision()
	course.copy_meshes = false
	check_equal([_surface_at(ball, 0), _surface_at(ball, 2)], ["fringe", "sand"])


func test_gltf_extras() -> void:
	var corners := PackedVector3Array([Vector3(-1, 0, -1), Vector3(-1, 0, 2), Vector3(2, 0, -1)])
	var bytes := Marshalls.raw_to_base64(corners.to_byte_array())
	var surfaces := {"first_cut": "first_cut", "cart_path": "path", "plane_lake": "water"}
	var nodes := []
	for surface: String in surfaces:
		nodes.append(
			{mesh = 0, translation = [5 * nodes.size(), 0, 0], extras = {surface = surface}}
		)
	var file := {
		asset = {version = "2.0"},
		scene = 0,
		scenes = [{nodes = range(nodes.size())}],
		nodes = nodes,
		meshes = [{primitives = [{attributes = {POSITION = 0}}]}],
		accessors = [{bufferView = 0, componentType = 5126, count = 3, type = "VEC3"}],
		bufferViews = [{buffer = 0, byteLength = 36}],
		buffers = [{byteLength = 36, uri = "data:application/octet-stream;base64," + bytes}],
	}
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_buffer(JSON.stringify(file).to_utf8_buffer(), "", state)
	course.add_child(document.generate_scene(state))
	var ball := add_ball()
	for index in nodes.size():
		check_equal(_surface_at(ball, 5 * index), surfaces.values()[index])


func test_areas_report_and_hazards_end_the_stroke() -> void:
	add_floor()
	var gate := add(Area3D.new(), box(Vector3.ONE), Vector3(0, 0, -1))
	var pond := add(Area3D.new(), box(Vector3.ONE), Vector3(0, 0, -3), "water")
	var ball := add_ball()
	var entered := record(ball.entered)
	var exited := record(ball.exited)
	var stopped := record(ball.stopped)
	ball.strike(GolfLaunch.make(4, 0))
	await settle([ball])
	check_equal([entered[0].node, exited[0].node, stopped[0].node], [gate, gate, pond])
	check_near(entered[0].position, Vector3(0, RADIUS, -0.5), 0.001)
	check_near(exited[0].position, Vector3(0, RADIUS, -1.5), 0.001)
	check_equal([stopped.size(), stopped[0].end], [1, "hazard"])


func test_leaves_let_a_ball_through() -> void:
	add_floor()
	var crown := BoxMesh.new()
	crown.material = _tile("Oak_Leaves").material
	var tree := add_mesh(crown, Vector3(0, 2, 0))
	var ball := add_ball(Vector3(0, 3, 0))
	var entered := record(ball.entered)
	await settle([ball])
	check_equal(entered[0].node, tree)
	check_near(ball.position.y, RADIUS, 0.0005)


func test_a_fan_blows_along_its_parents_axes() -> void:
	add_floor()
	var fan := add(Area3D.new(), box(Vector3(9, 9, 9)), Vector3(0, 10, 0))
	fan.rotation.y = PI / 2
	fan.get_child(0).rotation.z = 1.0
	var effect := add_effect(fan, "acceleration", Vector3(2, course.gravity, 0))
	var ball := add_ball(Vector3(0, 10, 0))
	await wait(0.0)
	await wait(0.5)
	check_near(ball.get_velocity(), Vector3(0, 0, -1), 0.01)
	effect.free()
	await wait(0.1)
	check_near(ball.get_velocity(), Vector3(0, -0.98, -1), 0.01)


func test_conveyor_bumper_and_teleporter() -> void:
	add_effect(add_floor("carpet"), "surface_velocity", Vector3(0.5, 0, 0))
	var ball := add_ball()
	await wait(3)
	check_near(ball.get_velocity(), Vector3(0.5, 0, 0), 0.02)

	var bumper := add(StaticBody3D.new(), box(Vector3.ONE), Vector3(30, -0.5, 0), "wood")
	var bounces := record(ball.bounced)
	for kick: float in [0, 2]:
		var effect := add_effect(bumper, "kick", kick)
		ball.position = Vector3(30, 0.2, 0)
		await ball.bounced
		effect.free()
	check_near(bounces[1].velocity_after.y - bounces[0].velocity_after.y, 2.0, 0.01)

	var entrance := add(Area3D.new(), box(Vector3.ONE), Vector3(0, 5, 0))
	var exit := add(Area3D.new(), box(Vector3.ONE), Vector3(-8, 5, 3))
	add_effect(entrance, "exit", exit.get_path())
	ball.position = Vector3(0.1, 6, 0)
	await ball.bounced
	check_near(ball.position, Vector3(-7.9, RADIUS, 3), 0.1)
