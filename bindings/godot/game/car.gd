# A plain VehicleBody. It knows nothing of Sparring but the names of the controls.
extends VehicleBody

const WHEEL_RADIUS := 0.33
const RIDE_HEIGHT := 0.5
const STEER_LOCK := 0.5
# Of the wheels, in rad/s.
const STEER_RATE := 2.5
# What the engine and the brakes can do if the tyres let them, in m/s².
const PUSH := 6.0
const BRAKING := 12.0

var size: Vector3
# In W/kg.
var _power: float
var _driven_wheels := 0


func _init(model: Dictionary) -> void:
	name = model.name
	mass = model.mass
	size = model.size
	_power = model.power
	can_sleep = false
	var shell := CollisionShape.new()
	shell.shape = BoxShape.new()
	shell.shape.extents = size / 2
	# The origin is the centre of mass, which is low.
	shell.translation.y = size.y / 2 - 0.25
	add_child(shell)
	for axle in ["front", "rear"]:
		for side in [-1, 1]:
			_add_wheel(axle, side, axle in model.driven, model.grip)


func drive(controls: Dictionary, delta: float) -> void:
	steering = move_toward(steering, controls.steer * STEER_LOCK, STEER_RATE * delta)
	var push := min(PUSH, _power / max(linear_velocity.length(), 1.0))
	var direction := -1 if controls.reverse else 1
	engine_force = direction * controls.throttle * push * mass / _driven_wheels
	# Godot takes this as an impulse on each wheel.
	brake = controls.brake * BRAKING * mass / 4 * delta


func place(on_ground: Transform) -> void:
	global_transform = on_ground.translated(Vector3.UP * RIDE_HEIGHT)
	linear_velocity = Vector3.ZERO
	angular_velocity = Vector3.ZERO


func _add_wheel(axle: String, side: int, is_driven: bool, grip: float) -> void:
	var wheel := VehicleWheel.new()
	var along := 0.3 if axle == "front" else -0.3
	wheel.translation = Vector3(side * 0.45 * size.x, 0, along * size.z)
	wheel.use_as_steering = axle == "front"
	wheel.use_as_traction = is_driven
	wheel.wheel_radius = WHEEL_RADIUS
	wheel.wheel_rest_length = 0.22
	wheel.wheel_friction_slip = grip
	wheel.suspension_stiffness = 50.0
	wheel.suspension_travel = 0.2
	wheel.suspension_max_force = 10.0 * mass
	wheel.damping_compression = 3.0
	wheel.damping_relaxation = 4.0
	add_child(wheel)
	_driven_wheels += int(is_driven)
