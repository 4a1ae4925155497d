# A race of bots, at one round trip a frame.
extends Node

# Something happened, such as a lap or a pass. `car` is null if it happened to none.
signal happened(event, car)
signal finished

const Client := preload("res://addons/sparring/client.gd")
const Convert := preload("res://addons/sparring/convert.gd")
const Car := preload("car.gd")

var _sparring: Client
var _race: int
# By their ids in the race.
var _cars := {}


func _init(sparring: Client, course: int, laps: int) -> void:
	_sparring = sparring
	var settings = sparring.ask("race_settings.new")
	var change := {"race_settings": settings, "key": "race.laps", "value": laps}
	sparring.ask("race_settings.set", change)
	_race = sparring.ask("race.new", {"course": course, "settings": settings, "seed": 7})


func add_bot(car: Car, car_def: int, skill: float) -> void:
	var driver = _sparring.ask("driver_def.new", {"car": car_def, "skill": skill})
	_cars[_sparring.ask("race.add_driver", {"race": _race, "driver": driver})] = car


func _ready() -> void:
	for id in _cars:
		var pose = _sparring.ask("race.starting_pose", {"race": _race, "car": id})
		_cars[id].place(Convert.car_transform(pose))


func _physics_process(delta: float) -> void:
	var ids := _cars.keys()
	var states := []
	for car in _cars.values():
		states.append(Convert.car_state(car))
	var requests := [
		{"call": "race.observe_many", "race": _race, "cars": ids, "states": states},
		{"call": "race.step", "race": _race, "dt": delta},
		{"call": "race.controls_many", "race": _race, "cars": ids},
		{"call": "race.events", "race": _race},
	]
	var results := _sparring.ask_all(requests)
	if results[2] == null or results[3] == null:
		return
	for index in ids.size():
		_cars[ids[index]].drive(results[2][index], delta)
	for event in results[3]:
		_handle(event)


func _handle(event: Dictionary) -> void:
	var car: Car = _cars.get(event.get("car"))
	emit_signal("happened", event, car)
	if event.kind == "reset_requested":
		var pose = _sparring.ask("race.reset_request", {"race": _race, "car": event.car})
		car.place(Convert.car_transform(pose))
	elif event.kind == "phase_changed" and event.phase == "finished":
		emit_signal("finished")
