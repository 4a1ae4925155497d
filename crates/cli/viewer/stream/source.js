// Where packets come from. A socket would be another source, and nothing else would change.

/** @typedef {AsyncIterable<Uint8Array<ArrayBuffer>>} Source The packets of a stream, in order. */

/**
 * The packets that a saved replay holds in an element, one to a line, in base64.
 * @param {Element} holder
 * @returns {Source}
 */
export async function* embeddedSource(holder) {
  for (const line of (holder.textContent ?? "").split(/\s+/).filter(Boolean)) {
    const characters = isBase64(line) ? atob(line) : "";
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
    yield bytes;
  }
}

/** @type {(text: string) => boolean} */
const isBase64 = (text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
