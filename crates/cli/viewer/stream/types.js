// The messages of the stream, which docs/replay.md describes.

/** @typedef {{ at: number, count: number, step: number, order: number }} Column */
/** @typedef {{ x: number, y: number, z: number, heading: number }} Spot */

/**
 * @typedef {"x" | "y" | "z" | "heading" | "left" | "right" | "wall_left" | "wall_right"
 * } RibbonChannel
 */

/** @typedef {{ closed: boolean, spacing: number, samples: Record<RibbonChannel, Column> }} Ribbon */
/** @typedef {{ ribbon: number, distance: number, x: number, y: number, radius: number }} Obstacle */

/**
 * @typedef {object} PitLane
 * @property {number} from
 * @property {number} to
 * @property {number} limit_from
 * @property {number} limit_to
 * @property {Record<"right" | "left", Column>} samples
 * @property {Spot[]} boxes
 */

/**
 * @typedef {object} Course
 * @property {Ribbon[]} ribbons
 * @property {Record<"offset" | "speed", Column>} line
 * @property {Record<"ribbon" | "sample" | "right" | "left" | "grip" | "drag", number>[]} patches
 * @property {number[]} gates
 * @property {Spot[]} grid
 * @property {Obstacle[]} obstacles
 * @property {PitLane | null} pit_lane
 */

/**
 * @typedef {object} Vehicle
 * @property {string} name
 * @property {string} colour
 * @property {"bot" | "person" | "safety_car"} role
 * @property {string} model
 * @property {number} length
 * @property {number} width
 * @property {number | null} skill
 * @property {string} [class]
 */

/**
 * Heights on a grid, row by row from the south-west.
 * @typedef {object} Terrain
 * @property {number} west
 * @property {number} south
 * @property {number} spacing
 * @property {number} columns
 * @property {number} rows
 * @property {Column} heights
 */

/** @typedef {Record<"row" | "x" | "y" | "dropped", Column>} Lattice */
/** @typedef {{ time: number, clean: boolean }} PracticeLap */
/** @typedef {{ pieces: (Spot & { letter: string, from: number })[], emulated: boolean }} Layout */

/**
 * @typedef {object} Site
 * @property {Spot} launch
 * @property {[number, number]} wind The air's velocity.
 * @property {string} day
 * @property {Spot[]} turnpoints
 * @property {number} turnpoint_radius
 */

/**
 * Each world has only some of the fields after `vehicles`.
 * @typedef {object} Header
 * @property {"header"} type
 * @property {number} version
 * @property {string} world
 * @property {string} title
 * @property {[number, number, number]} origin
 * @property {Vehicle[]} vehicles
 * @property {number} laps
 * @property {number} lights
 * @property {Course} course
 * @property {PracticeLap[]} [practice]
 * @property {Terrain} terrain
 * @property {Lattice} lattice
 * @property {Layout} layout
 * @property {Site} site
 */

/**
 * @typedef {"x" | "y" | "z" | "heading" | "pitch" | "roll" | "speed" | "signals" | "status"
 *   | "activity" | "steer" | "throttle" | "brake" | "ribbon" | "distance" | "position" | "lap"
 *   | "gap" | "laps_down" | "last_lap" | "best_lap" | "tyres" | "duty" | "limit" | "rival"
 *   | "clearance" | "climb" | "reason" | "turnpoints"
 *   | `${"belief" | "core"}_${"x" | "y" | "strength" | "radius"}`
 *   | "belief_ahead" | "belief_heading"
 * } VehicleChannel
 */

/** @typedef {"phase" | "flag" | "lights" | "wetness"} Condition */
/** @typedef {"plans" | "thermals" | "clouds"} ShapeKind */

/**
 * @typedef {object} Happening
 * @property {number} time
 * @property {string} kind
 * @property {number} [vehicle]
 * @property {number} [other]
 * @property {number} [value]
 */

/**
 * @typedef {object} Chunk
 * @property {"chunk"} type
 * @property {number[]} times
 * @property {string[]} words
 * @property {Partial<Record<Condition, Column>>} conditions
 * @property {Partial<Record<VehicleChannel, Column>>} vehicles
 * @property {number[]} [shape_times]
 * @property {Partial<Record<ShapeKind, Record<string, Column>>>} [shapes]
 * @property {Happening[]} events
 */

/**
 * @typedef {object} Placing
 * @property {number} vehicle
 * @property {number} position
 * @property {number} grid
 * @property {number} laps
 * @property {number | null} time
 * @property {number | null} best_lap
 * @property {number} passes
 * @property {number} stops
 * @property {boolean} running
 */

/**
 * @typedef {object} Flight
 * @property {number} vehicle
 * @property {number} airborne
 * @property {number} climb
 * @property {number} highest
 * @property {number} landings
 * @property {number} crashes
 * @property {number | null} time
 */

/** @typedef {{ type: "results", rows: Placing[] | Flight[] }} Results */
/** @typedef {Header | Chunk | Results} Message */

export {};
