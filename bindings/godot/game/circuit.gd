# A hilly circuit: a curve, and along it a road with a verge and a wall on each side.
extends StaticBody

const WIDTH := 12.0
const VERGE := 8.0
const WALL_HEIGHT := 2.0
const SLICE_LENGTH := 3.0
const CORNERS := [
	Vector3(0, 0, 0),
	Vector3(130, 0, 0),
	Vector3(220, 2, -30),
	Vector3(205, 5, -110),
	Vector3(115, 7, -110),
	Vector3(60, 5, -190),
	Vector3(-50, 1, -200),
	Vector3(-110, -2, -125),
	Vector3(-190, -2, -70),
	Vector3(-135, 0, 0),
]

var curve := Curve3D.new()


func _init() -> void:
	var count := CORNERS.size()
	for index in count + 1:
		var handle: Vector3 = (CORNERS[(index + 1) % count] - CORNERS[index - 1]) / 5
		curve.add_point(CORNERS[index % count], -handle, handle)
	var collider := CollisionShape.new()
	collider.shape = ConcavePolygonShape.new()
	collider.shape.set_faces(_faces())
	add_child(collider)


func _faces() -> PoolVector3Array:
	var faces := PoolVector3Array()
	var slices := int(curve.get_baked_length() / SLICE_LENGTH)
	for slice in slices:
		var near := _cross_section(float(slice) / slices)
		var far := _cross_section(float(slice + 1) / slices)
		for side in near.size() - 1:
			faces.append_array([near[side], far[side], far[side + 1]])
			faces.append_array([near[side], far[side + 1], near[side + 1]])
	return faces


# From the top of the left wall to the top of the right one, at a share of the lap.
func _cross_section(share: float) -> Array:
	var distance := share * curve.get_baked_length()
	var centre := _point(distance)
	var right := (_point(distance + 1) - _point(distance - 1)).cross(Vector3.UP).normalized()
	var section := []
	for offset in [-WIDTH / 2 - VERGE, -WIDTH / 2, 0, WIDTH / 2, WIDTH / 2 + VERGE]:
		section.append(centre + right * offset)
	var wall := Vector3.UP * WALL_HEIGHT
	return [section.front() + wall] + section + [section.back() + wall]


func _point(distance: float) -> Vector3:
	return curve.interpolate_baked(fposmod(distance, curve.get_baked_length()))
