# Four unlike cars are measured, and then race. $SPARRING is the path of the `sparring` program.
extends SceneTree

const Client := preload("res://addons/sparring/client.gd")
const Convert := preload("res://addons/sparring/convert.gd")
const Calibration := preload("calibration.gd")
const Car := preload("car.gd")
const Circuit := preload("circuit.gd")
const Models := preload("models.gd")
const Race := preload("race.gd")

const LAPS := 3
const SKILL := 0.9
const CAR_LAYER := 1

var sparring := Client.new()
var circuit := Circuit.new()
var cars := []
var _track: int


func _initialize() -> void:
	sparring.connect("failed", self, "_on_failed")
	call_deferred("_calibrate")


func _calibrate() -> void:
	root.add_child(circuit)
	for model in Models.ALL:
		var car := Car.new(model)
		# On no layer, a car is hit by no other, but its own mask still meets the circuit.
		car.collision_layer = 0
		root.add_child(car)
		cars.append(car)
	if not sparring.start(OS.get_environment("SPARRING")):
		return
	var road := Convert.circuit("hillside", circuit.curve, Circuit.WIDTH)
	_track = sparring.ask("track.new", {"def": road, "axes": Client.AXES})
	var calibration := Calibration.new(sparring, _track, cars)
	calibration.connect("finished", self, "_race")
	root.add_child(calibration)


func _race(measured: Dictionary) -> void:
	var course = sparring.ask("course.new", {"track": _track, "car": measured[cars.back()]})
	var race := Race.new(sparring, course, LAPS)
	for car in cars:
		var grip = sparring.ask("car_def.get", {"car_def": measured[car], "figure": "cornering"})
		print("%s corners at %.1f m/s²" % [car.name, grip])
		car.collision_layer = CAR_LAYER
		race.add_bot(car, measured[car], SKILL)
	race.connect("happened", self, "_on_happened")
	race.connect("finished", self, "_on_finished")
	root.add_child(race)


func _on_happened(event: Dictionary, car: Car) -> void:
	if event.kind == "finished":
		print("%d. %s in %.2f s" % [event.position, car.name, event.duration])


func _on_finished() -> void:
	quit()


func _on_failed(_method: String, _message: String) -> void:
	quit(1)
