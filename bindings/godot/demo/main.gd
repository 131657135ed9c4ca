extends Node3D
## The player's side of the demo: the keys, the camera, the tracer and the score.

const HOLES: Array[String] = ["res://party_hole/party_hole.tscn", "res://par_3/par_3.tscn"]
const KEYS := (
	"Left, Right: aim    Up, Down: power    Q, E: club    C: ask the caddie    Space: strike\n"
	+ "Tab: next hole    R: restart    O: show what the physics holds"
)
const PUTTING_SURFACES: Array[String] = ["green", "fringe", "carpet"]
## Degrees a second.
const TURN_RATE := 20.0
## Held for a second, a key multiplies or divides the power by this.
const POWER_RATE := 1.6

var hole: Hole
var swing: GolfSwing

var _number := 0
var _watched: GolfBall
var _remark := ""

@onready var _camera: Camera3D = $Camera
@onready var _tracer: ImmediateMesh = $Tracer.mesh


func _ready() -> void:
	$Keys.text = KEYS
	start_hole(0)


func _process(delta: float) -> void:
	if hole.player != null:
		swing.direction_deg += Input.get_axis("ui_left", "ui_right") * TURN_RATE * delta
		swing.power *= POWER_RATE ** (Input.get_axis("ui_down", "ui_up") * delta)
		swing.power = clampf(swing.power, 0.01, 1.1)
		_draw_tracer()
	_move_camera(1.0 - exp(-4.0 * delta))
	_show_score()


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).keycode:
		KEY_SPACE:
			hole.play(swing)
		KEY_C:
			_ask_caddie()
		KEY_Q:
			_change_club(-1)
		KEY_E:
			_change_club(1)
		KEY_TAB:
			start_hole(_number + 1)
		KEY_R:
			start_hole(_number)
		KEY_O:
			var overlay: GolfOverlay = hole.get_node("Overlay")
			overlay.visible = not overlay.visible


func start_hole(number: int) -> void:
	if hole != null:
		hole.free()
	_number = number % HOLES.size()
	hole = (load(HOLES[_number]) as PackedScene).instantiate()
	add_child(hole)
	hole.turn_began.connect(_on_turn_began)
	_on_turn_began()
	_move_camera(1.0)


func _on_turn_began() -> void:
	_remark = "Holed! Press Tab for the next hole." if hole.is_over() else ""
	if hole.player == null:
		return
	_watched = hole.player
	var to_cup := hole.cup.global_position - _watched.global_position
	var direction := rad_to_deg(atan2(to_cup.x, -to_cup.z))
	if _watched.get_surface() in PUTTING_SURFACES:
		swing = GolfSwing.make("putter", direction, 0.3)
	else:
		swing = GolfSwing.make("pitching_wedge", direction, 0.8)


func _change_club(step: int) -> void:
	var clubs := GolfSwing.get_clubs()
	swing.club = clubs[posmod(clubs.find(swing.club) + step, clubs.size())]


func _ask_caddie() -> void:
	if hole.player == null:
		return
	var goal := "hole" if hole.player.get_surface() in PUTTING_SURFACES else "rest"
	var advice := hole.player.advise(goal, hole.cup.global_position)
	swing = advice.swing
	if advice.reached:
		_remark = "Caddie: it plays like %.1f m." % advice.plays_like
	else:
		_remark = "Caddie: the best I can see leaves %.1f m." % advice.miss


func _draw_tracer() -> void:
	var points := hole.player.trace(hole.player.get_launch(swing))
	_tracer.clear_surfaces()
	if points.size() > 1:
		_tracer.surface_begin(Mesh.PRIMITIVE_LINE_STRIP)
		for point in points:
			_tracer.surface_add_vertex(point)
		_tracer.surface_end()


## Moves the camera by this part of the way to its place behind the ball.
func _move_camera(part: float) -> void:
	var ball := _watched.get_global_transform_interpolated().origin
	var ahead := Vector3.FORWARD.rotated(Vector3.DOWN, deg_to_rad(swing.direction_deg))
	var distance := hole.putting_view if swing.club == "putter" else 7.0
	var height := distance * (0.7 if swing.club == "putter" else 0.45)
	var place := ball - ahead * distance + ahead.cross(Vector3.UP) * distance * 0.15
	_camera.position = _camera.position.lerp(place + Vector3.UP * height, part)
	_camera.look_at(ball + ahead * distance * 1.3)


func _show_score() -> void:
	var lines: Array[String] = [hole.title]
	for ball in hole.balls:
		var note := "  (holed)" if ball in hole.holed else ""
		lines.append("%s: %d%s" % [ball.name, hole.strokes[ball], note])
	if hole.player != null:
		var distance := hole.player.global_position.distance_to(hole.cup.global_position)
		var lie := hole.player.get_surface().replace("_", " ")
		lines.append("%s to play: %.1f m, from the %s" % [hole.player.name, distance, lie])
		lines.append("%s at %.0f %%" % [swing.club.capitalize(), 100.0 * swing.power])
	lines.append(_remark)
	$Score.text = "\n".join(lines)
