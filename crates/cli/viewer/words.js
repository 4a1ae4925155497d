// Every word that the viewer shows. Another language is another table like this one.

import { marked, setLabel } from "#viewer/dom.js";

/** @import { Vehicle } from "#viewer/stream/types.js" */

/** @type {Record<string, string | undefined>} */
export const WORDS = {
  "activity.on_grid": "Waiting for the start",
  "activity.formation": "On the formation lap",
  "activity.racing": "Racing, with a free road",
  "activity.following": "Following {rival}",
  "activity.announcing": "Closing on {rival}, lights flashing",
  "activity.pulling_out": "Pulling out to pass {rival}",
  "activity.passing": "Passing {rival}",
  "activity.tucking_in": "Tucking in after a pass",
  "activity.backing_out": "Dropping behind {rival}",
  "activity.defending": "Covering the inside from {rival}",
  "activity.leaving_room": "Leaving room for {rival}",
  "activity.giving_way": "Giving way to {rival}",
  "activity.avoiding": "Avoiding {rival}",
  "activity.mistake": "Running wide after a mistake",
  "activity.under_yellow": "Holding station under yellow",
  "activity.safety_car": "Leading the field",
  "activity.pit_entry": "Coming in to the pits",
  "activity.pit_stop": "Standing in the pit box",
  "activity.pit_exit": "Leaving the pits",
  "activity.cool_down": "Cooling down after the flag",
  "activity.parked": "Parked",
  "activity.recovering": "Recovering",
  "activity.reversing": "Reversing out of trouble",
  "activity.trapped": "Trapped, with no way out",
  "activity.cruising": "Driving",
  "activity.brake_testing": "Brake-testing the car behind",
  "activity.stopping": "Stopping on the track",
  "activity.spinning": "Spinning",
  "activity.wrong_way": "Driving the wrong way",

  "limit.power": "Nothing limits it but power",
  "limit.corner": "Limited by grip in the corner",
  "limit.braking": "Braking for the next corner",
  "limit.gap": "Keeping its gap to the car ahead",
  "limit.no_room": "Lifting: no room to stay alongside",
  "limit.hazard": "Slowing for a car in the way",
  "limit.flag": "Held back by race control",
  "limit.pit_lane": "At the pit lane's speed limit",
  "limit.stop": "Stopping at its mark",
  "limit.recovery": "At walking pace until it is clear",

  "event.pass": "{car} passes {rival}",
  "event.contact": "Contact between {car} and {rival}",
  "event.impact": "{car} hits a barrier",
  "event.departure": "{car} leaves the track",
  "event.wrong_way": "{car} is going the wrong way",
  "event.mistake": "{car} makes a mistake",
  "event.jump_start": "{car} jumps the start",
  "event.reset": "{car} is put back on the track",
  "event.retirement": "{car} is out of the race",
  "event.pit_stop": "{car} stops in the pits",
  "event.fastest_lap": "Fastest lap: {car}, {time}",
  "event.leader_lap": "{car} leads after lap {value}",
  "event.finish": "{car} finishes in P{value}",
  "event.yellow": "Yellow flag",
  "event.green": "Green flag",
  "event.chequered": "Chequered flag",

  "flag.green": "Green flag",
  "flag.yellow": "Yellow flag",
  "flag.safety_car": "Safety car",
  "flag.restart": "Restart",
  "flag.chequered": "Chequered flag",
  "flag.formation": "Formation lap",
  "flag.blue": "Blue flag",
  weather: "Rain · track {percent} % wet",

  "phase.grid": "Grid",
  "phase.formation": "Formation",
  "phase.lap": "Lap {lap}",
  "phase.lap_of": "Lap {lap} / {laps}",
  "phase.stage": "Stage",
  "phase.finishing": "Finish",
  "phase.finished": "Finished",
  "phase.parked": "Finished",
  "facts.car": "{length} · 1 car",
  "facts.cars": "{length} · {cars} cars",

  standings: "Standings",
  "standings.gap": "Gap",
  "standings.laps": "Laps",
  "gap.leader": "Leader",
  "gap.winner": "Winner",
  "gap.lap": "+1 lap",
  "gap.laps": "+{laps} laps",
  "status.in_pits": "Pit",
  "status.retired": "Out",
  "tyres.slick": "Slick tyres",
  "tyres.slick.letter": "S",
  "tyres.wet": "Wet tyres",
  "tyres.wet.letter": "W",

  driver: "Driver",
  "driver.throttle": "Throttle",
  "driver.brake": "Brake",
  "driver.steer": "Steering",
  "driver.last": "Last lap",
  "driver.best": "Best lap",
  "driver.span": "Last {seconds} s",
  "driver.traces": "Speed, throttle and brake over the last seconds",
  "driver.someone": "another car",
  "role.bot": "Bot · skill {skill}",
  "role.person": "Person",
  "role.safety_car": "Race control",
  safety_car: "Safety car",

  results: "Results",
  "results.position": "Pos",
  "results.time": "Time",
  "results.gained": "Places",
  "results.passes": "Passes",
  "results.stops": "Stops",
  "results.unfinished": "Out",
  "results.laps": "Laps: {laps}",
  "results.again": "Watch again",

  "view.follow": "Follow",
  "view.chase": "Chase",
  "view.track": "Track",
  "overlay.line": "Line",
  "overlay.names": "Names",
  camera: "Camera",
  chart: "Positions",
  close: "Close",
  lights: "Start lights",
  map: "The race from above",
  minimap: "The whole track",
  news: "Latest events",
  overlays: "Overlays",
  panels: "Panels",
  pause: "Pause",
  play: "Play",
  rate: "Playback speed",
  timeline: "Time in the race",
  "timeline.lap": "L{lap}",

  "command.play": "Play or pause",
  "command.back": "Back 5 seconds",
  "command.forward": "Forward 5 seconds",
  "command.step_back": "Back a tenth of a second",
  "command.step_forward": "Forward a tenth of a second",
  "command.beginning": "Go to the start",
  "command.end": "Go to the end",
  "command.previous_event": "Previous event",
  "command.next_event": "Next event",
  "command.slower": "Play slower",
  "command.faster": "Play faster",
  "command.car_ahead": "Choose the car ahead",
  "command.car_behind": "Choose the car behind",
  "command.follow": "Follow, north up",
  "command.chase": "Chase, nose up",
  "command.track": "Whole track",
  "command.line": "Racing line",
  "command.names": "Name tags",
  "command.chart": "Position chart",
  "command.results": "Results",
  "command.help": "Controls",
  "command.zoom": "Zoom",
  "help.map": "Drag the map to pan, scroll or pinch to zoom, and pick a car to follow it.",
  "help.timeline":
    "Pick a mark on the timeline to see what happened. The chosen car's are brighter.",
  "help.pass": "Pass",
  "help.incident": "Contact or incident",
  "help.stop": "Pit stop",

  "unit.m": "{value} m",
  "unit.km": "{value} km",
  "unit.kmh": "km/h",
  "error.damaged": "This replay is damaged or incomplete. Get a fresh copy of the file.",
  "error.version": "This race was recorded by another version of Sparring. Open it with that one.",
};

/**
 * The words for a key, with each `{name}` filled in. A key that is newer than the table is
 * shown by its last part.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const words = WORDS[key] ?? key.slice(key.indexOf(".") + 1).replaceAll("_", " ");
  return words.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {Vehicle} vehicle */
export function nameOf({ role, name }) {
  return role === "safety_car" ? say("safety_car") : name;
}

/** Fills in the words that the page asks for. */
export function labelPage() {
  for (const [element, key] of marked("word")) element.textContent = say(key);
  for (const [element, key] of marked("label")) {
    if (element.matches("button, select")) setLabel(element, say(key));
    else element.setAttribute("aria-label", say(key));
  }
}
