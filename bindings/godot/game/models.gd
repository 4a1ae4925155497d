extends Reference

# In the order of the grid. Power is in W/kg, and grip is `wheel_friction_slip`.
const ALL := [
	{
		"name": "Van",
		"size": Vector3(2.0, 1.9, 5.0),
		"mass": 2000,
		"power": 130,
		"grip": 0.9,
		"driven": ["rear"]
	},
	{
		"name": "Hatchback",
		"size": Vector3(1.7, 1.2, 3.8),
		"mass": 1000,
		"power": 140,
		"grip": 1.0,
		"driven": ["front"]
	},
	{
		"name": "Coupe",
		"size": Vector3(1.9, 1.0, 4.5),
		"mass": 1300,
		"power": 220,
		"grip": 1.1,
		"driven": ["rear"]
	},
	{
		"name": "Rally",
		"size": Vector3(1.8, 1.2, 4.2),
		"mass": 1200,
		"power": 200,
		"grip": 1.3,
		"driven": ["front", "rear"]
	},
]
