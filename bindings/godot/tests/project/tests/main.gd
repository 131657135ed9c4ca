extends SceneTree
## Runs each `test_` method of the suites, and fails on any error that a test did not expect.
##
## godot --headless --fixed-fps 60 --script tests/main.gd [-- PART_OF_A_NAME...]

const Suite := preload("suite.gd")
const SUITES: Array[String] = ["shapes", "surfaces", "changes", "strokes", "bad_input", "demo"]


class ErrorLog:
	extends Logger

	var errors: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		_error_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		errors.append(code + rationale)


var _log := ErrorLog.new()


func _initialize() -> void:
	OS.add_logger(_log)
	await process_frame
	var wanted := Array(OS.get_cmdline_user_args())
	var results: Array[bool] = []
	for suite_name in SUITES:
		var script: GDScript = load("res://tests/%s.gd" % suite_name)
		results.append(script.can_instantiate())
		for method in script.get_script_method_list():
			var title: String = "%s.%s" % [suite_name, method.name]
			if ".test_" in title and (wanted.is_empty() or wanted.any(title.contains)):
				results.append(await _passes(script.new(), method.name, title))
	print("%d failed" % results.count(false))
	OS.remove_logger(_log)
	quit(1 if false in results or results.size() == SUITES.size() else 0)


func _passes(suite: Suite, method: String, title: String) -> bool:
	Engine.physics_ticks_per_second = 60
	suite.errors = _log.errors
	root.add_child(suite)
	await suite.call(method)
	suite.queue_free()
	await process_frame
	await process_frame
	var passed := _log.errors.is_empty()
	print("%s ... %s" % [title, "ok" if passed else "FAILED"])
	for error in _log.errors:
		print("    " + error)
	_log.errors.clear()
	return passed
