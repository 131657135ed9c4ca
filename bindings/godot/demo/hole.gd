class_name Hole
extends GolfCourse
## The rules of a hole: whose turn it is, the strokes, and the penalty for a lost ball.

## Every ball has stopped, and either [member player] is next or all are holed.
signal turn_began

@export var title := ""
@export var balls: Array[GolfBall] = []
@export var cup: GolfCup
## How far the camera stays behind a ball that is to be putted, in metres.
@export var putting_view := 2.5

## Null while a stroke is being played, and when the hole is over.
var player: GolfBall
var strokes: Dictionary[GolfBall, int] = {}
var holed: Array[GolfBall] = []

var _last_struck: GolfBall
var _last_lies: Dictionary[GolfBall, Vector3] = {}


func _ready() -> void:
	for ball in balls:
		strokes[ball] = 0
		_last_lies[ball] = ball.global_position
		ball.stopped.connect(_on_stopped.bind(ball))
	player = balls[0]


func play(swing: GolfSwing) -> void:
	if player == null:
		return
	_last_lies[player] = player.global_position
	if player.strike_with(swing):
		strokes[player] += 1
		_last_struck = player
		player = null


func is_over() -> bool:
	return holed.size() == balls.size()


func _on_stopped(event: GolfEvent, ball: GolfBall) -> void:
	if event.end == "holed":
		holed.append(ball)
	elif event.end != "rest":
		strokes[ball] += 1
		ball.global_position = _last_lies[ball]
	if not balls.any(func(other: GolfBall) -> bool: return other.is_moving()):
		_begin_turn()


func _begin_turn() -> void:
	var next := balls.find(_last_struck) + 1
	var waiting := (balls.slice(next) + balls.slice(0, next)).filter(
		func(ball: GolfBall) -> bool: return ball not in holed
	)
	player = null if waiting.is_empty() else waiting[0]
	turn_began.emit()
