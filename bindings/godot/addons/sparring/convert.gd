# Godot's values as `sparring serve` takes and gives them.
extends Reference


static func array(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]


static func vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


# A circuit along a curve whose last point is its first.
static func circuit(name: String, curve: Curve3D, width: float) -> Dictionary:
	var points := []
	var last := curve.get_point_count() - 1
	for index in last:
		points.append(
			{
				"position": array(curve.get_point_position(index)),
				"handle_in": array(curve.get_point_in(index if index > 0 else last)),
				"handle_out": array(curve.get_point_out(index)),
				"width_left": width / 2,
				"width_right": width / 2,
			}
		)
	return {"name": name, "spline": "bezier", "points": points}


# What a driver senses. A VehicleBody drives along +z, unlike the rest of Godot.
static func car_state(body: VehicleBody) -> Dictionary:
	var transform := body.global_transform
	return {
		"position": array(transform.origin),
		"forward": array(transform.basis.z),
		"up": array(transform.basis.y),
		"velocity": array(body.linear_velocity),
		"angular_velocity": array(body.angular_velocity),
	}


# Where to put a VehicleBody. It is on the ground: raise it by the height at which the body rides.
static func car_transform(pose: Dictionary) -> Transform:
	var turned := Transform().looking_at(-vector(pose.forward), Vector3.UP)
	return Transform(turned.basis, vector(pose.position))
