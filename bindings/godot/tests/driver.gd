## The driver of `bindings/check`. It counts hits by their signal.
extends SceneTree

const STEP_LIMIT = 10_000

var battle := PelejaBattle.new()
var files := {}
var hits := 0
var failed := false


func _initialize() -> void:
	battle.damage.connect(func(_event): hits += 1)
	battle.call_failed.connect(func(error): fail(error.message))
	var line := OS.read_string_from_stdin(4096)
	while line and not failed:
		serve(Array(line.split("\t")))
		line = OS.read_string_from_stdin(4096)
	battle.free()
	quit(1 if failed else 0)


func fail(why: String) -> void:
	printerr(why)
	failed = true


func serve(request: Array) -> void:
	match request:
		["file", var name, var path]:
			files[name] = FileAccess.get_file_as_bytes(path)
		["play", var entry, var steps, var path]:
			battle.start(PelejaContent.from_files(entry, files))
			hits = 0
			play_until(int(steps))
			FileAccess.open(path, FileAccess.WRITE).store_buffer(battle.save())
			finish()
		["finish", var path]:
			battle.load_save(FileAccess.get_file_as_bytes(path))
			hits = 0
			finish()
		_:
			fail("unknown request %s" % [request])


func play_until(steps: int) -> void:
	while not failed and not battle.is_over() and battle.get_standing().steps < steps:
		battle.step()


func finish() -> void:
	play_until(STEP_LIMIT)
	print("%s %d %d" % [battle.get_checksum(), battle.get_standing().steps, hits])
