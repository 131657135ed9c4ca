@tool
extends EditorPlugin
## Opens each scene of the demo, and reads a warning and the help as the editor shows them.
## It pushes an error for whatever is amiss.

## The editor fills its docks when it likes, so each check waits for up to this many milliseconds.
const PATIENCE := 30_000


func _ready() -> void:
	# The first scan may reload this script, which would cancel an `await`.
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_run, CONNECT_ONE_SHOT)


func _run() -> void:
	await _expect("the editor opens the main scene", _is_open.bind("res://main.tscn"))
	for path: String in ["res://par_3/par_3.tscn", "res://party_hole/party_hole.tscn"]:
		EditorInterface.open_scene_from_path(path)
		await _expect(path + " opens", _is_open.bind(path))
		var hole: GolfCourse = EditorInterface.get_edited_scene_root()
		await _expect(path + " has no problem", func() -> bool: return not hole.get_problems())

	var ball: Node3D = EditorInterface.get_edited_scene_root().get_node("Red")
	ball.position.y = 1
	ball.get_node("../Tee").set_meta("surface", "ice")
	await _expect("the course shows a warning", _warns.bind('Tee/Shape: the surface is "ice"'))
	await _expect("no ball moves in the editor", func() -> bool: return ball.position.y == 1)

	EditorInterface.get_script_editor().goto_help("class_name:GolfCourse")
	await _expect("a property has its help", _helps.bind("The surface of whatever names none."))
	print("The editor has opened the demo.")
	get_tree().quit()


func _expect(what: String, holds: Callable) -> void:
	var deadline := Time.get_ticks_msec() + PATIENCE
	while Time.get_ticks_msec() < deadline:
		await get_tree().create_timer(0.1).timeout
		if holds.call():
			return
	push_error("expected that " + what)


func _is_open(path: String) -> bool:
	var root := EditorInterface.get_edited_scene_root()
	return root != null and root.scene_file_path == path


## In the tooltip of a button beside the root, in the Scene dock.
func _warns(words: String) -> bool:
	for tree: Tree in EditorInterface.get_base_control().find_children("*", "Tree", true, false):
		var item := tree.get_root()
		for button in item.get_button_count(0) if item else 0:
			if words in item.get_button_tooltip_text(0, button):
				return true
	return false


func _helps(words: String) -> bool:
	var pages := EditorInterface.get_script_editor().find_children(
		"*", "RichTextLabel", true, false
	)
	return pages.any(func(page: RichTextLabel) -> bool: return words in page.get_parsed_text())
