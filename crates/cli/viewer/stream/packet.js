// Opens a packet: a zlib stream of a JSON message, a zero byte, and the message's columns.

/** @import { Column, Message } from "#viewer/stream/types.js" */

/** @typedef {{ message: Message, body: Uint8Array }} Packet */

/**
 * @param {Uint8Array<ArrayBuffer>} sealed
 * @returns {Promise<Packet | undefined>} Nothing if its checksum shows it to be damaged.
 */
export async function unseal(sealed) {
  const inflating = new Blob([sealed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const inflated = await new Response(inflating).arrayBuffer().catch(() => undefined);
  if (!inflated) return undefined;
  const bytes = new Uint8Array(inflated);
  const end = bytes.indexOf(0);
  const message = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { message, body: bytes.subarray(end + 1) };
}

/**
 * The numbers of a column: zigzag varints, summed `order` times and multiplied by `step`.
 * @param {Uint8Array} body
 * @param {Column} column
 */
export function decode(body, { at, count, step, order }) {
  const values = new Float32Array(count);
  let [slope, level] = [0, 0];
  for (let i = 0; i < count; i++) {
    // Arithmetic, because a difference may not fit in the 32 bits that shifts work on.
    let zigzag = 0;
    for (let weight = 1, more = true; more; weight *= 128) {
      zigzag += (body[at] & 127) * weight;
      more = body[at++] > 127;
    }
    const rest = zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    slope = order === 2 ? slope + rest : rest;
    level += slope;
    values[i] = level * step;
  }
  return values;
}

/**
 * @template {string} Name
 * @param {Uint8Array} body
 * @param {Record<Name, Column>} columns
 */
export function decodeAll(body, columns) {
  const entries = Object.entries(columns).map(([name, column]) => [name, decode(body, column)]);
  return /** @type {Record<Name, Float32Array>} */ (Object.fromEntries(entries));
}
