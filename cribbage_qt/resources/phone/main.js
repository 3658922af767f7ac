// Getting to a seat: by its key, by the number on the screen, or by having sat there before.

/** @import {Message} from "./parts.js" */
import { call, hangUp, send } from "./line.js";
import { art, button, fill, part, say } from "./parts.js";
import { draw } from "./table.js";

const AWAY = {
  gone: "No seat is waiting for this phone. Scan a code on the computer, or type its number here.",
  wrong: "That is not the number on the computer’s screen. Try again.",
  locked: "Too many wrong numbers. Press New Codes on the computer, or scan the code.",
  replaced: "Your seat is open in another window. Reload this one to bring it back.",
};

/** @type {Map<string, Promise<Record<string, string>>>} */
const fetched = new Map();
/** @type {Message | null} */
let latest = null;

/** @param {string} id */
function typed(id) {
  return /** @type {HTMLInputElement} */ (part(id)).value;
}

/** @param {string} greeting @param {boolean} asking For the number. */
function atTheDoor(greeting, asking) {
  document.body.dataset.page = "door";
  say("greeting", greeting);
  part("code-form").hidden = !asking;
  part("trouble").hidden = true;
}

/** This phone's own, made once for each key. The computer knows it by this from then on. */
function secretFor(/** @type {string} */ key) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const secret = localStorage.getItem(`seat ${key}`) ?? fresh;
  localStorage.setItem(`seat ${key}`, secret);
  return secret;
}

function sitDown() {
  const key = location.hash.slice(1, 60) || localStorage.getItem("last");
  if (key) call({ type: "hello", secret: secretFor(key), key }, (one) => hear(one, key), lost);
  else atTheDoor("Type the number that the computer shows for your seat.", true);
}

function lost() {
  say("trouble", "Looking for the table… Is the computer on, and on the same Wi-Fi?");
  part("trouble").hidden = latest?.type === "away";
}

/** @param {string} path */
function fetchArt(path) {
  const coming = fetched.get(path) ?? fetch(path).then((answer) => answer.json());
  fetched.set(path, coming);
  coming.catch(() => fetched.delete(path));
  return coming;
}

/** @param {Message} message @param {string} key */
async function hear(message, key) {
  if (message.type === "beat") return;
  latest = message;
  part("trouble").hidden = true;
  if (message.type === "key") {
    location.hash = message.key;
  } else if (message.type === "away") {
    // A seat that is gone may be back, when its game is taken up again.
    if (message.why !== "gone") hangUp();
    atTheDoor(AWAY[message.why], message.why !== "replaced");
  } else if (message.type === "names") {
    localStorage.setItem("last", key);
    document.body.dataset.page = "names";
    const choose = (/** @type {[number, string]} */ [profile, name]) =>
      button(name, () => send({ type: "name", profile }), "gold");
    fill(part("known"), message.names, () => message.names.map(choose));
    say("name-note", message.note);
  } else {
    localStorage.setItem("last", key);
    const pictures = await Promise.all(message.art.map(fetchArt)).catch(() => sitDown());
    if (!pictures || message !== latest) return;
    Object.assign(art, ...pictures);
    document.body.dataset.page = "table";
    draw(message);
  }
}

part("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  call({ type: "code", code: typed("code") }, (one) => hear(one, ""), lost);
});
part("name-form").addEventListener("submit", (event) => {
  event.preventDefault();
  send({ type: "name", name: typed("name") });
});
window.addEventListener("hashchange", sitDown);
sitDown();
