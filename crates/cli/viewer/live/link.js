// The WebSocket to the program: packets of the stream and news come in, requests go out.

import { unseal } from "#viewer/stream/packet.js";

/** @import { Packet } from "#viewer/stream/packet.js" */

export class Link {
  /** @type {Map<string, ((news: any) => void)[]>} */
  #listeners = new Map();
  #socket;
  /** Packets are inflated side by side, and everything is handed on in the order that it came. */
  #inTurn = Promise.resolve();

  constructor() {
    const address = new URL(`socket${location.search}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.addEventListener("message", ({ data }) => {
      const news = typeof data === "string" ? JSON.parse(data) : opened(data);
      this.#inTurn = this.#inTurn.then(async () => this.#emit(await news)).catch(reportError);
    });
    this.#socket.addEventListener("close", () => this.#emit({ type: "closed" }));
  }

  /**
   * @param {string} type That of some news, or `packet` or `closed`.
   * @param {(news: any) => void} listener
   */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /** @param {{ type: string } & Record<string, unknown>} request */
  send(request) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /**
   * Asks for something that only this kind of game does.
   * @param {string} to
   * @param {Record<string, unknown>} [details]
   */
  order(to, details) {
    this.send({ type: "order", order: { to, ...details } });
  }

  /** @param {{ type: string }} news */
  #emit(news) {
    for (const listener of this.#listeners.get(news.type) ?? []) listener(news);
  }
}

/**
 * @param {ArrayBuffer} data
 * @returns {Promise<{ type: string } & Partial<Packet>>}
 */
async function opened(data) {
  const packet = await unseal(new Uint8Array(data));
  return packet ? { type: "packet", ...packet } : { type: "damaged" };
}
