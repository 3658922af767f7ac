// The line to the computer. It finds its way back after sleep, a lost network or a restart.

/** @import {Message} from "./parts.js" */

const SILENCE_MS = 10000;
const SOONEST_MS = 250;
const LATEST_MS = 2000;

/** @type {WebSocket | null} */
let socket = null;
let timer = 0;
let pause = SOONEST_MS;
let retry = () => {};

/**
 * @param {object} first What to say once the line is open.
 * @param {(message: Message) => void} hear
 * @param {() => void} lost Called each time that it must be looked for again.
 */
export function call(first, hear, lost) {
  hangUp();
  const own = new WebSocket(`ws://${location.host}/seat`);
  const again = () => {
    hangUp();
    retry = () => call(first, hear, lost);
    timer = window.setTimeout(retry, pause);
    pause = Math.min(2 * pause, LATEST_MS);
    lost();
  };
  const listen = () => {
    clearTimeout(timer);
    timer = window.setTimeout(again, SILENCE_MS);
  };
  socket = own;
  listen();
  own.onopen = () => send(first);
  own.onclose = again;
  own.onmessage = (event) => {
    /** @type {Message} */
    const message = JSON.parse(event.data);
    pause = message.type === "away" ? LATEST_MS : SOONEST_MS;
    listen();
    hear(message);
  };
  // A phone that wakes may hold a line that died in its sleep.
  retry = () => call(first, hear, lost);
}

export function hangUp() {
  clearTimeout(timer);
  retry = () => {};
  if (socket) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = null;
}

/** Say whether it went. @param {object} message */
export function send(message) {
  const open = socket?.readyState === WebSocket.OPEN;
  if (open) socket?.send(JSON.stringify(message));
  return open;
}

window.addEventListener("online", () => retry());
document.addEventListener("visibilitychange", () => document.hidden || retry());
