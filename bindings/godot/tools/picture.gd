extends SceneTree
## Saves the manual's picture, of both holes and of the overlay, to the file that is named after --.

## Godot's default window.
const VIEW := Vector2i(1152, 648)

var _sheet := Image.create_empty(2 * VIEW.x, 2 * VIEW.y, false, Image.FORMAT_RGB8)


func _initialize() -> void:
	var game: Node = (load("res://main.tscn") as PackedScene).instantiate()
	root.add_child(game)
	await _press([KEY_C], 0.5)
	await _take(Vector2i(0, 0))
	await _press([KEY_O], 3.0)
	await _take(Vector2i(1, 0))
	await _press([KEY_TAB, KEY_C], 0.5)
	await _take(Vector2i(0, 1))
	game.swing.power *= 0.97
	await _press([KEY_SPACE], 0.5)
	await game.hole.turn_began
	await _press([KEY_C], 2.0)
	await _take(Vector2i(1, 1))
	quit(_sheet.save_png(OS.get_cmdline_user_args()[0]))


## Plays on for so many seconds, without drawing.
func _press(keys: Array[Key], seconds: float) -> void:
	RenderingServer.render_loop_enabled = false
	await process_frame
	for key in keys:
		var event := InputEventKey.new()
		event.keycode = key
		event.pressed = true
		root.push_input(event)
	await create_timer(seconds).timeout


func _take(cell: Vector2i) -> void:
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	var view := root.get_texture().get_image()
	view.convert(Image.FORMAT_RGB8)
	_sheet.blit_rect(view, Rect2i(Vector2i.ZERO, VIEW), cell * VIEW)
