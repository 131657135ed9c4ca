extends RefCounted
## Writes a demo hole down for `reference.c`, from its nodes and with no help from the add-on.

## The role and surface of a body, by the name of its material. Any other is an area's.
const MATERIALS := {
	"Carpet": "ground carpet",
	"Ferry Carpet": "ground carpet",
	"Concrete": "ground path",
	"Wood": "obstacle wood",
	"Pink": "obstacle wood",
	"Bark": "obstacle wood",
	"Leaves": "foliage fairway",
	"Water": "trigger water",
}
## As the manual says.
const CYLINDER_SIDES := 128

var _words := PackedStringArray()


## Vectors and lists are spelled out, and numbers keep all their digits.
func write(items: Array) -> void:
	for item: Variant in items:
		match typeof(item):
			TYPE_VECTOR3:
				write([item.x, item.y, item.z])
			TYPE_ARRAY, TYPE_PACKED_VECTOR3_ARRAY:
				write(Array(item))
			TYPE_FLOAT:
				_words.append(String.num_scientific(item))
			_:
				_words.append(str(item))


## `ferry_keys` has the time and place of the body that moves, if there is one.
func write_hole(hole: Hole, ferry_keys: Array) -> void:
	var shapes := hole.find_children("*", "CollisionShape3D", true, false)
	for node: CollisionShape3D in shapes:
		var id := shapes.find(node) + 1
		if node.shape is HeightMapShape3D:
			_write_map(node)
		elif node.get_parent() is AnimatableBody3D:
			_write_object(id, node, Transform3D())
			write(["path", id, ferry_keys.size(), ferry_keys])
		else:
			_write_object(id, node, node.global_transform)
	for effect: GolfEffect in hole.find_children("*", "GolfEffect"):
		var exit := shapes.find(effect.get_node(effect.exit).get_child(0)) + 1 if effect.exit else 0
		var id := shapes.find(effect.get_parent().get_child(0)) + 1
		write(["effect", id, exit, effect.kick, effect.boost])
	write(["wind", hole.wind, "cup", hole.cup.global_position, hole.cup.flagstick_height, "begin"])


## The places that the C library prints.
func play() -> Array[Vector3]:
	var path := ProjectSettings.globalize_path("res://transcript.txt")
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_line(" ".join(_words))
	file.close()
	var printed := []
	if OS.execute(ProjectSettings.globalize_path("res://reference"), [path], printed) != 0:
		push_error(printed)
	var places: Array[Vector3] = []
	for line: String in printed[0].split("\n", false):
		var parts := line.split_floats(" ")
		places.append(Vector3(parts[0], parts[1], parts[2]))
	return places


func _write_map(node: CollisionShape3D) -> void:
	var map: HeightMapShape3D = node.shape
	var near_left := node.global_position + Vector3(1 - map.map_width, 0, map.map_depth - 1) / 2
	write(["map", map.map_width, map.map_depth, near_left])
	var heights := map.map_data
	var names: PackedStringArray = node.get_meta("surface_names")
	var surfaces: PackedByteArray = node.get_meta("surface_map")
	for index in heights.size():
		write([heights[index], names[surfaces[index]]])


func _write_object(id: int, node: CollisionShape3D, at: Transform3D) -> void:
	var looks: MeshInstance3D = node.get_node("Looks" if node.has_node("Looks") else "../Looks")
	var nature: String = MATERIALS.get(looks.mesh.material.resource_name, "trigger fairway")
	var turn := at.basis.get_rotation_quaternion()
	write(["object", id, nature, at.origin, turn.x, turn.y, turn.z, turn.w, at.basis.get_scale().x])
	var shape := node.shape
	if shape is BoxShape3D:
		write(["box", shape.size / 2])
	elif shape is SphereShape3D:
		write(["capsule", 0, shape.radius])
	elif shape is CapsuleShape3D:
		write(["capsule", shape.height / 2 - shape.radius, shape.radius])
	elif shape is CylinderShape3D:
		write(["hull", 2 * CYLINDER_SIDES])
		for side in CYLINDER_SIDES:
			var angle := TAU * side / CYLINDER_SIDES
			for y: float in [shape.height / 2, -shape.height / 2]:
				write([cos(angle) * shape.radius, y, sin(angle) * shape.radius])
	else:
		write(["hull", shape.points.size(), shape.points])
