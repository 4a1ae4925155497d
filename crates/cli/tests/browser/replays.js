// Replays that the real program writes, and ways to read and alter them.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";

import { unseal } from "#viewer/stream/packet.js";
import { Recording } from "#viewer/stream/recording.js";
import { embeddedSource } from "#viewer/stream/source.js";

const STREAM = /(?<=<script id="stream"[^>]*>\n)[^<]*(?=\n<)/;

export const scratch = (name) => join(process.env.SPARRING_SCRATCH, name);

/** Runs a command, and returns the path of its replay with what it printed. */
export function record(name, command, venue, options) {
  const file = scratch(`${name}.html`);
  const words = [command, venue, "--json", "--out", file, ...options];
  const printed = execFileSync(process.env.SPARRING, words, { stdio: "pipe", maxBuffer: 2 ** 26 });
  return { file, result: JSON.parse(printed) };
}

export const race = (name, venue, options) => record(name, "race", venue, options);

/** The rows of a telemetry file, by the names of its columns. */
export function telemetryOf(file) {
  const [names, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, Number(row[i])])));
}

/** How far the replay puts a vehicle from where each row of telemetry has it. */
export function errorsOf(recording, rows) {
  const [east, north, up] = recording.header.origin;
  return rows.map((row) => {
    const { x, y, z } = recording.poseAt(row.id, row.t_s);
    return Math.hypot(x + east - row.x_m, y + north - row.y_m, z + up - row.z_m);
  });
}

/** A race with a yellow flag, a shower, and stops for wet tyres. */
export function eventfulRace() {
  const settings = [
    "host.yellow_starts=30",
    "host.yellow_lasts=20",
    "host.rain=1",
    "host.rain_starts=170",
    "pits.enabled=true",
  ];
  const options = ["--cars", "8", "--laps", "4", "--skill", "0.3..1"];
  return race("eventful", "demo", [...options, ...settings.flatMap((one) => ["--set", one])]);
}

/** Writes a track through `pointAt` of 0 up to 1, and returns its path. */
export function track(file, heading, pointAt) {
  const points = Array.from({ length: 120 }, (_, i) => pointAt(i / 120));
  const rows = points.map(([x, y, z = 0]) => `{ x = ${x}, y = ${y}, z = ${z} },`);
  writeFileSync(scratch(file), `format = 1\n${heading}\npoints = [\n${rows.join("\n")}\n]\n`);
  return scratch(file);
}

/** The replay in a file, read by the viewer's own code. */
export async function recordingOf(file) {
  return recordingIn(readFileSync(file, "utf8").match(STREAM)[0]);
}

/** The replay in these packets, one to a line. */
export async function recordingIn(textContent) {
  let recording;
  for await (const sealed of embeddedSource({ textContent })) {
    const packet = await unseal(sealed);
    recording ??= new Recording(packet.message, packet.body);
    recording.add(packet);
  }
  return recording;
}

/** Copies a replay with its packets changed, and returns the copy's path. */
export function withPackets(file, name, change) {
  const changed = (lines) => change(lines.split("\n")).join("\n");
  writeFileSync(scratch(name), readFileSync(file, "utf8").replace(STREAM, changed));
  return scratch(name);
}

/** Copies a replay with its header changed, and returns the copy's path. */
export function withHeader(file, name, change) {
  return withPackets(file, name, ([first, ...rest]) => {
    const bytes = inflateSync(Buffer.from(first, "base64"));
    const end = bytes.indexOf(0);
    const header = JSON.parse(bytes.subarray(0, end));
    change(header);
    const changed = Buffer.concat([Buffer.from(JSON.stringify(header)), bytes.subarray(end)]);
    return [deflateSync(changed).toString("base64"), ...rest];
  });
}
