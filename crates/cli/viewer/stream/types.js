// The messages of the stream, which docs/replay.md describes.

/** @typedef {{ at: number, count: number, step: number, order: number }} Column */
/** @typedef {{ x: number, y: number, heading: number }} Spot */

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
 */

/**
 * @typedef {object} Header
 * @property {"header"} type
 * @property {number} version
 * @property {string} title
 * @property {number} laps
 * @property {number} lights
 * @property {[number, number, number]} origin
 * @property {Course} course
 * @property {Vehicle[]} vehicles
 */

/**
 * @typedef {"x" | "y" | "z" | "heading" | "pitch" | "speed" | "steer" | "throttle" | "brake"
 *   | "signals" | "ribbon" | "distance" | "position" | "lap" | "gap" | "laps_down" | "last_lap"
 *   | "best_lap" | "status" | "tyres" | "duty" | "activity" | "limit" | "rival"
 * } VehicleChannel
 */

/** @typedef {"phase" | "flag" | "lights" | "wetness"} RaceChannel */

/**
 * @typedef {object} RaceEvent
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
 * @property {Partial<Record<RaceChannel, Column>>} conditions
 * @property {Partial<Record<VehicleChannel, Column>>} vehicles
 * @property {RaceEvent[]} events
 */

/**
 * @typedef {object} ResultRow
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

/** @typedef {{ type: "results", rows: ResultRow[] }} Results */
/** @typedef {Header | Chunk | Results} Message */

export {};
