# Prints what a step of 20 bots costs from GDScript, in microseconds of CPU time. For Linux.
extends "res://game/main.gd"

const BOTS := 20
const FRAMES := 3600

var _timed: Race
var _frames := 0
# In nanoseconds.
var _in_script := 0
var _in_clock := 0
var _began := []


func _race(measured: Dictionary) -> void:
	var course = sparring.ask("course.new", {"track": _track, "car": measured[cars.back()]})
	_timed = Race.new(sparring, course, 100)
	var car_defs := []
	for car in cars:
		car_defs.append(measured[car])
		car.queue_free()
	for bot in BOTS:
		var car := Car.new(Models.ALL[bot % car_defs.size()])
		root.add_child(car)
		_timed.add_bot(car, car_defs[bot % car_defs.size()], SKILL)
	root.add_child(_timed)
	_timed.set_physics_process(false)
	_began = [_own_time(), _server_time()]


func _iteration(_delta: float) -> bool:
	if _timed == null:
		return false
	var times := [_own_time(), _own_time()]
	_timed.notification(Node.NOTIFICATION_PHYSICS_PROCESS)
	_in_script += _own_time() - times[1]
	_in_clock += times[1] - times[0]
	_frames += 1
	if _frames == FRAMES:
		_report()
		quit()
	return false


func _report() -> void:
	var script := _in_script - _in_clock
	var server: int = _server_time() - _began[1]
	var physics: int = _own_time() - _began[0] - script - 3 * _in_clock
	var parts := [1e-3 * script / FRAMES, 1e-3 * server / FRAMES, 1e-3 * physics / FRAMES]
	printerr("%.0f µs in GDScript and %.0f in the server, beside %.0f in Godot's physics" % parts)
	print("%.2f" % (parts[0] + parts[1]))


func _own_time() -> int:
	# The kernel brings a thread's time up to date when it sleeps.
	OS.delay_usec(1)
	return _cpu_time("/proc/thread-self")


func _server_time() -> int:
	return _cpu_time("/proc/%d" % sparring.process_id)


func _cpu_time(folder: String) -> int:
	var file := File.new()
	file.open(folder + "/schedstat", File.READ)
	return int(file.get_line().split(" ")[0])
