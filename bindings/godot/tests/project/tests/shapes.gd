extends "suite.gd"
## Each kind of geometry is where Godot has it.

const STRETCHES: Array[Basis] = [
	Basis.IDENTITY,
	Basis(Vector3(2.5, 0, 0), Vector3(0, 2.5, 0), Vector3(0, 0, 2.5)),
	Basis(Vector3(3, 0, 0), Vector3(0, 0.5, 0), Vector3(0, 0, 1.5)),
	Basis(Vector3(-1, 0, 0), Vector3(0, 2, 0), Vector3(0, 0, 1)),
	Basis(Vector3(1, 0.2, 0), Vector3(0.3, 1, 0), Vector3(0, -0.1, 2)),
]


func _hills() -> HeightMapShape3D:
	var map := HeightMapShape3D.new()
	map.map_width = 5
	map.map_depth = 4
	map.map_data = range(20).map(func(index: int) -> float: return 0.3 * sin(index * index))
	return map


## Godot's own ray finds a point of the unstretched shape and its normal. A ball that is lowered
## onto the same point of a stretched copy must stop a radius from it.
func _check_against_godot(shape: Shape3D, turn: Basis, tolerance: float) -> void:
	var original := add(StaticBody3D.new(), shape, Vector3(500, 0, 0))
	original.reparent(self)
	var body := add(StaticBody3D.new(), shape, Vector3(3, 1, -2))
	# Jolt would complain of the stretches.
	body.process_mode = Node.PROCESS_MODE_DISABLED
	var ball := add_ball(Vector3(3, 20, -2))
	await wait(0.05)
	for stretch in STRETCHES:
		body.basis = turn * stretch
		course.refresh(body)
		for place: Vector3 in [Vector3(0.11, 0, 0.23), Vector3(-0.19, 0, -0.07)]:
			var from := original.position + place
			var ray := PhysicsRayQueryParameters3D.create(
				from + Vector3.UP * 9, from + Vector3.DOWN
			)
			var hit := get_world_3d().direct_space_state.intersect_ray(ray)
			var normal: Vector3 = (body.basis.inverse().transposed() * hit.normal).normalized()
			var centre: Vector3 = body.transform * original.to_local(hit.position) + normal * RADIUS
			var what := "%s stretched by %s" % [shape.get_class(), stretch]
			check_near(resting_height(ball, centre.x, centre.z), centre.y, tolerance, what)
	for node: Node in [original, body, ball]:
		node.free()


func test_every_shape_at_every_stretch() -> void:
	var wedge := ConvexPolygonShape3D.new()
	wedge.points = [Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(0, 0, 2), Vector3(-0.8, 0.6, -1)]
	var concave := TorusMesh.new()
	concave.inner_radius = 0.02
	concave.outer_radius = 0.4
	concave.rings = 7
	concave.ring_segments = 6
	var turn := Basis.from_euler(Vector3(0.1, 0.7, -0.15))
	for shape: Shape3D in [box(Vector3(1, 2, 3)), wedge, concave.create_trimesh_shape(), _hills()]:
		await _check_against_godot(shape, turn, 0.0005)
	# Unturned, a height map is the library's terrain, which a ball may sink into by 0.46 mm more.
	await _check_against_godot(_hills(), Basis.IDENTITY, 0.0005 + 0.00046)
	# When stretched unevenly these are hulls, within 0.5 % of their longest radius of 1.5 m.
	for shape: Shape3D in [SphereShape3D.new(), CapsuleShape3D.new(), CylinderShape3D.new()]:
		await _check_against_godot(shape, turn, 0.0075)


func test_cylinder_on_its_side() -> void:
	add(StaticBody3D.new(), CylinderShape3D.new(), Vector3.ZERO).rotation.x = PI / 2
	var height := sqrt((0.5 + RADIUS) ** 2 - 0.2 ** 2)
	check_near(resting_height(add_ball(Vector3.UP), 0.2, 0.9), height, 0.0003)


func test_mesh_csg_grid_polygon_and_plane() -> void:
	add(StaticBody3D.new(), WorldBoundaryShape3D.new(), Vector3(0, -1, 0))
	add_mesh(BoxMesh.new(), Vector3(10, 0, 0)).scale = Vector3(1, 3, 1)
	var block := CSGBox3D.new()
	block.position = Vector3(20, 2, 0)
	course.add_child(block)
	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, BoxMesh.new())
	grid.set_cell_item(Vector3i(15, 1, 0), 0)
	course.add_child(grid)
	var ramp := CollisionPolygon3D.new()
	ramp.polygon = [Vector2(0, 0), Vector2(4, 0), Vector2(4, 2), Vector2(3, 2), Vector2(3, 1)]
	add(StaticBody3D.new(), null, Vector3(40, 0, 0)).add_child(ramp)
	var ball := add_ball()
	await wait(0.05)
	var tops := {
		Vector2(-300, 700): -1.0,
		Vector2(10, 0): 1.5,
		Vector2(20, 0): 2.5,
		Vector2(31, 1): 3.5,
		Vector2(43.5, 0.4): 2.0,
	}
	for place: Vector2 in tops:
		check_near(resting_height(ball, place.x, place.y), tops[place] + RADIUS, 0.0005, str(place))


func test_what_is_only_for_show_is_left_out() -> void:
	var ground := add_floor()
	var ball := add_ball()
	var cup := GolfCup.new()
	cup.position.x = 9
	course.add_child(cup)
	for parent: Node in [ground, ball, cup]:
		add_mesh(BoxMesh.new(), Vector3.UP).reparent(parent)
	add_mesh(BoxMesh.new(), Vector3.UP).set_meta("surface", "none")
	add(StaticBody3D.new(), box(Vector3.ONE), Vector3.UP).collision_layer = 2
	course.collision_mask = 1
	check_near(resting_height(ball, 0, 0), RADIUS, 0.0001)
	add_mesh(BoxMesh.new(), Vector3(0, 3, 0))
	check_near(resting_height(ball, 0, 0), 3.5 + RADIUS, 0.0001)
	course.copy_meshes = false
	check_near(resting_height(ball, 0, 0), RADIUS, 0.0001)


func test_a_ball_plays_on_beyond_a_height_map_and_through_its_holes() -> void:
	var map := HeightMapShape3D.new()
	map.map_width = 5
	map.map_depth = 5
	add(StaticBody3D.new(), map, Vector3.UP, "green")
	var ball := add_ball(Vector3.UP)
	ball.strike(GolfLaunch.make(3, 0))
	await settle([ball])
	check_equal(ball.get_summary().end, "off_map")

	add_floor("sand")
	ball.drop_from(Vector3(0, 2, 0))
	ball.strike(GolfLaunch.make(3, 0))
	await settle([ball])
	check_equal([ball.get_summary().end, ball.get_surface()], ["rest", "sand"])
	var heights := map.map_data
	heights[12] = NAN
	map.map_data = heights
	check_near(resting_height(ball, 0.1, 0.1), RADIUS, 0.0001)


func test_sixty_balls_stay_on_a_floor() -> void:
	add_floor("fairway")
	var balls: Array[GolfBall] = []
	for index in 60:
		balls.append(add_ball(Vector3.FORWARD.rotated(Vector3.DOWN, deg_to_rad(6 * index)) * 2))
		balls[index].strike(GolfLaunch.make(1 + index % 7, 6 * index, 15 * (index % 5), 2000))
	await settle(balls)
	for ball in balls:
		check_equal(ball.get_summary().end, "rest")
		check_near(ball.position.y, RADIUS, 0.0005)


func test_the_overlay_draws_what_the_physics_holds() -> void:
	var wall := add(StaticBody3D.new(), box(Vector3(2, 1, 4)), Vector3(5, 0, 0))
	var overlay := GolfOverlay.new()
	course.add_child(overlay)
	for x: float in [5, 6, 7]:
		wall.position.x = x
		await wait(0.1)
		check_equal(overlay.get_child_count(true), 1)
		var drawing: MeshInstance3D = overlay.get_child(0, true)
		var bounds := drawing.global_transform * drawing.get_aabb()
		check_near(bounds.get_center(), wall.position, 0.0001)
		check_near(bounds.size, Vector3(2, 1, 4), 0.0001)
