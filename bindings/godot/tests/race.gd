# Plays the game, and fails unless the cars are measured rightly and race cleanly to the end.
extends "res://game/main.gd"

const GRAVITY := 9.8
# Godot's default, in 1/s. It is all that slows a coasting car.
const DAMPING := 0.1
const FAST := 35.0

var _is_racing := false
var _complaints := {}
var _finishers := 0
var _best_laps := {}
var _ideal_laps := {}


func _race(measured: Dictionary) -> void:
	for index in cars.size():
		var car: Car = cars[index]
		_check_figures(Models.ALL[index], measured[car])
		var course = sparring.ask("course.new", {"track": _track, "car": measured[car]})
		_ideal_laps[car] = sparring.ask("course.lap_time", {"course": course})
		car.contact_monitor = true
		car.contacts_reported = 1
		car.connect("body_entered", self, "_on_touched", [car])
	._race(measured)
	_is_racing = true


func _check_figures(model: Dictionary, car_def: int) -> void:
	var found := {}
	for figure in ["cornering", "power", "drag", "damping"]:
		found[figure] = sparring.ask("car_def.get", {"car_def": car_def, "figure": figure})
	var shares := {
		"grip": found.cornering / (model.grip * GRAVITY),
		"power": found.power / model.power,
		"resistance at speed": (found.drag * FAST + found.damping) / DAMPING,
	}
	for figure in shares:
		if abs(shares[figure] - 1) > 0.15:
			_complain("%s: %s is %.2f times the truth" % [model.name, figure, shares[figure]])


func _iteration(_delta: float) -> bool:
	if _is_racing and _finishers == 0:
		for car in cars:
			var centre := circuit.curve.get_closest_point(car.translation)
			if centre.distance_to(car.translation) > Circuit.WIDTH / 2:
				_complain("%s left the road" % car.name)
	return false


func _on_touched(other: Node, car: Car) -> void:
	_complain("%s touched %s" % [car.name, other.name])


func _on_happened(event: Dictionary, car: Car) -> void:
	._on_happened(event, car)
	match event.kind:
		"lap_completed":
			_best_laps[car] = min(event.duration, _best_laps.get(car, INF))
		"finished":
			_finishers += 1
		"reset_requested":
			_complain("%s asked for a reset" % car.name)


func _on_finished() -> void:
	if _finishers != cars.size():
		_complain("only %d finished" % _finishers)
	for car in _best_laps:
		print(
			"%s: best lap %.2f s, of an ideal %.2f" % [car.name, _best_laps[car], _ideal_laps[car]]
		)
		if _best_laps[car] > 1.1 * _ideal_laps[car]:
			_complain("%s was slow" % car.name)
	for complaint in _complaints:
		printerr("FAILED: ", complaint)
	quit(_complaints.size())


func _complain(text: String) -> void:
	_complaints[text] = true
