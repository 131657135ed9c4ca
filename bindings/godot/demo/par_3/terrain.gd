@tool
extends StaticBody3D
## The ground of the par 3: a height map with a surface for each sample, and a mesh to show it.

## Samples across and along the hole, a metre apart. Places below are in the hole's x and z.
const COLUMNS := 101
const ROWS := 181
const GREEN := Vector2(3, -120)
const POND := Vector2(-12, -84)
const BUNKERS: Array[Vector2] = [Vector2(17, -110), Vector2(-13, -126)]
const WATER_LEVEL := -0.6
const COLOURS: Dictionary[String, Color] = {
	"rough": Color(0.2, 0.38, 0.14),
	"fairway": Color(0.3, 0.5, 0.2),
	"tee": Color(0.32, 0.53, 0.24),
	"fringe": Color(0.27, 0.48, 0.2),
	"green": Color(0.36, 0.58, 0.27),
	"sand": Color(0.88, 0.8, 0.58),
	"water": Color(0.2, 0.42, 0.66),
}


func _ready() -> void:
	var names := PackedStringArray(COLOURS.keys())
	var heights := PackedFloat32Array()
	var surfaces := PackedByteArray()
	var model := SurfaceTool.new()
	model.begin(Mesh.PRIMITIVE_TRIANGLES)
	for row in ROWS:
		for column in COLUMNS:
			var local := Vector2(column - (COLUMNS - 1) / 2.0, row - (ROWS - 1) / 2.0)
			var place := local + Vector2(position.x, position.z)
			var height := _height_at(place)
			var surface := "water" if height <= WATER_LEVEL else _surface_at(place)
			heights.append(height)
			surfaces.append(names.find(surface))
			model.set_color(COLOURS[surface])
			model.add_vertex(Vector3(local.x, height, local.y))
			if row > 0 and column > 0:
				for back: int in [COLUMNS + 1, COLUMNS, 1, 0, 1, COLUMNS]:
					model.add_index(row * COLUMNS + column - back)
	model.generate_normals()

	var map := HeightMapShape3D.new()
	map.map_width = COLUMNS
	map.map_depth = ROWS
	map.map_data = heights
	var shape := CollisionShape3D.new()
	shape.shape = map
	shape.set_meta("surface_names", names)
	shape.set_meta("surface_map", surfaces)
	add_child(shape)

	var looks := MeshInstance3D.new()
	looks.mesh = model.commit()
	looks.material_override = _painted_material()
	add_child(looks)


func _height_at(place: Vector2) -> float:
	var height := 0.6 + 0.5 * sin(place.x * 0.13) * cos(place.y * 0.09) + 0.0025 * place.x ** 2
	height = lerpf(5.0, height, smoothstep(6.0, 30.0, place.length()))
	var green := 1.5 + 0.015 * (place.x - GREEN.x) - 0.02 * (place.y - GREEN.y)
	height = lerpf(green, height, smoothstep(13.0, 22.0, place.distance_to(GREEN)))
	height -= 3.0 * smoothstep(20.0, 4.0, place.distance_to(POND))
	for bunker in BUNKERS:
		height -= 0.5 * smoothstep(5.0, 1.0, place.distance_to(bunker))
	return maxf(height, WATER_LEVEL)


func _surface_at(place: Vector2) -> String:
	var to_green := place.distance_to(GREEN)
	if BUNKERS.any(func(bunker: Vector2) -> bool: return place.distance_to(bunker) < 4.5):
		return "sand"
	if to_green < 12.5:
		return "green" if to_green < 11.0 else "fringe"
	if absf(place.x) < 3.5 and absf(place.y) < 4.5:
		return "tee"
	var is_mown := absf(place.x - 7.0 - 5.0 * sin(place.y * 0.05)) < 11.0
	return "fairway" if is_mown and place.y < -30.0 and place.y > GREEN.y else "rough"


func _painted_material() -> Material:
	var material := StandardMaterial3D.new()
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	return material
