# Has a driver measure each car. They share the road, but pass through each other.
extends Node

# With a `car_def` for each car.
signal finished(measured)

const Client := preload("res://addons/sparring/client.gd")
const Convert := preload("res://addons/sparring/convert.gd")
const Car := preload("car.gd")

var _sparring: Client
var _calibrations := {}
var _measured := {}


func _init(sparring: Client, track: int, cars: Array) -> void:
	_sparring = sparring
	for car in cars:
		var size := {"name": car.name, "length": car.size.z, "width": car.size.x}
		var unknown = sparring.ask("car_def.new", size)
		var calibration = sparring.ask("calibration.new", {"track": track, "car": unknown})
		var pose = sparring.ask("calibration.starting_pose", {"calibration": calibration})
		car.place(Convert.car_transform(pose))
		_calibrations[car] = calibration


func _physics_process(delta: float) -> void:
	var requests := []
	for car in _calibrations:
		var id: int = _calibrations[car]
		var state := Convert.car_state(car)
		requests.append(
			{"call": "calibration.step", "calibration": id, "state": state, "dt": delta}
		)
		requests.append({"call": "calibration.reset_request", "calibration": id})
		requests.append({"call": "calibration.result", "calibration": id})
	var results := _sparring.ask_all(requests)
	for car in _calibrations.keys():
		_apply(car, results.pop_front(), results.pop_front(), results.pop_front(), delta)
	if _calibrations.empty():
		queue_free()
		emit_signal("finished", _measured)


func _apply(car: Car, controls, reset, measured, delta: float) -> void:
	if controls:
		car.drive(controls, delta)
	if reset:
		car.place(Convert.car_transform(reset))
	if measured != null:
		_measured[car] = measured
		_sparring.ask("calibration.destroy", {"calibration": _calibrations[car]})
		_calibrations.erase(car)
