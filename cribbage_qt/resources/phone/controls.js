// What the player's finger does. Which moves there are, the computer has said.

/** @import {Board, Table, Total} from "./parts.js" */
import { send } from "./line.js";
import { art, button, fill, lay, make, part, picture, say } from "./parts.js";

const BOUNCE_MS = 250; // A second tap sooner than this is a slip.
const SETTLE_MS = 400; // A button that has just changed its meaning waits this long.
const WOBBLE = 12; // Pixels that a tap may stray.

/** @type {Table} */
let table;
/** @type {string[]} */
let picked = [];
let pickedAt = 0;
/** @type {number | null} */
let total = null;
/** @type {{side: number, points: number} | null} */
let doubted = null;
let side = 0;
let waiting = false; // For the answer to a move.
let pressedAt = 0;
let pressedFor = "";

/** @param {object} message */
function move(message) {
  if (waiting) return;
  waiting = send(message);
  redraw();
}

/** @param {string} name */
export function step(name) {
  move({ type: "step", moment: table.moment, step: name });
}

/** @param {Table} now */
export function drawControls(now) {
  const sum = (/** @type {Table} */ one) => (one.ask?.kind === "total" ? one.ask.sum : undefined);
  if (table && (sum(now) !== sum(table) || now.moment !== table.moment)) total = sum(now) ?? null;
  const stays = now.ask?.kind === "total" ? [...now.shown, now.starter] : now.hand;
  picked =
    table?.hand.length === now.hand.length ? picked.filter((card) => stays.includes(card)) : [];
  table = now;
  waiting = false;
  redraw();
}

function redraw() {
  const { ask } = table;
  const legal = ask?.kind === "cards" ? ask.cards : table.hand;
  for (const card of lay(part("hand"), table.hand)) {
    card.classList.toggle("dim", !legal.includes(card.dataset.card ?? ""));
  }
  part("hand").dataset.cards = String(table.hand.length);
  for (const card of part("table").querySelectorAll(".card")) {
    const chosen = card instanceof HTMLElement && picked.includes(card.dataset.card ?? "");
    card.setAttribute("aria-pressed", String(chosen));
  }
  const shows = [ask, table.counts, table.result, table.detail, table.art, total, doubted, side];
  fill(part("panel"), [shows, ask?.kind === "board" && table.seats], panel);
  const [words, ready] = goButton();
  say("go", words);
  part("go").toggleAttribute("disabled", !ready);
  part("undo").toggleAttribute("disabled", !table.undo && !doubted);
  part("hint").toggleAttribute("disabled", !table.hint);
  document.body.classList.toggle("waiting", waiting);
}

/** @returns {[string, boolean]} Its words, and whether it can be pressed. */
function goButton() {
  const { ask } = table;
  if (!ask) return ["", false];
  if (ask.kind === "cards") {
    const ready = picked.length === ask.take && picked.every((card) => ask.cards.includes(card));
    return [ask.plays && ready ? `${ask.button} ${art[`sign ${picked[0]}`]}` : ask.button, ready];
  }
  if (ask.kind === "total" && total !== null && total !== ask.usual)
    return [`${ask.other} ${total}`, true];
  if (doubted) return [`Peg ${doubted.points}`, true];
  return [ask.button, ask.kind !== "total" || ask.usual !== null];
}

function go() {
  const { ask } = table;
  const hasty = pressedFor !== ask?.button && performance.now() - pressedAt < SETTLE_MS;
  if (!ask || !goButton()[1] || (hasty && table.result)) return;
  pressedAt = performance.now();
  pressedFor = ask.button;
  if (ask.kind === "cards") move({ type: "lay", cards: picked });
  else if (ask.kind === "total")
    move({ type: "total", moment: table.moment, points: total ?? ask.usual });
  else if (doubted) peg(doubted.side, doubted.points);
  else step(ask.kind === "cut" ? "cut" : "on");
}

/** @returns {Node[]} Whatever takes the place of the hand, or lies under it. */
function panel() {
  const { ask } = table;
  if (ask?.kind === "board") return keypad(ask);
  if (ask?.kind === "total") return counting(ask);
  if (ask?.kind === "cut") {
    const spread = button("", () => step("cut"), "spread");
    spread.ariaLabel = ask.button;
    spread.append(...Array.from({ length: 16 }, () => picture("back")));
    return [spread];
  }
  if (table.result) {
    return [
      make(
        "div",
        "result",
        make("h2", "", table.result),
        ...table.detail.map((line) => make("p", "", line)),
      ),
    ];
  }
  const tiles = table.counts.map((one) =>
    make(
      "div",
      "tile",
      make("bdi", "", one.title),
      make("span", "", ...one.cards.map(picture)),
      make("b", "", `${one.points}`),
    ),
  );
  return tiles.length ? [make("div", "tiles", ...tiles)] : [];
}

/** @param {number | null} points */
function setTotal(points) {
  total = points;
  redraw();
}

/** @param {Total} ask */
function counting(ask) {
  if (ask.keys.length) {
    const key = (/** @type {number} */ n) =>
      button(`${n}`, () => setTotal(n === total ? null : n), n === total ? "gold" : "");
    return [make("div", "keys scores", ...ask.keys.map(key))];
  }
  const kinds = Object.entries(ask.kinds).map(([kind, name]) =>
    button(name, () => {
      const cards = picked;
      picked = [];
      move({ type: "pick", kind, cards });
    }),
  );
  const by = (/** @type {number} */ n) => () =>
    setTotal(Math.max(0, Math.min((total ?? ask.usual ?? -1) + n, ask.most)));
  const figure = make("output", "", `${total ?? ask.usual ?? "?"}`);
  const sum = make(
    "div",
    "sum",
    button("−", by(-1)),
    figure,
    button("+", by(1)),
    button("+5", by(total === null && ask.usual === null ? 6 : 5)),
  );
  const found = ask.found
    ? [
        make(
          "p",
          "found",
          ask.found,
          " ",
          button("Take back", () => step("unpick")),
        ),
      ]
    : [];
  return [make("div", "keys kinds", ...kinds), ...found, sum];
}

/** @param {number} whose @param {number} points */
function peg(whose, points) {
  doubted = null;
  move({ type: "pegged", moment: table.moment, side: whose, points });
}

/** @param {Board} ask */
function keypad(ask) {
  if (doubted)
    return [
      make(
        "div",
        "result",
        make("h2", "", "Are you sure?"),
        make("p", "", ask.doubts[doubted.points] ?? ""),
      ),
    ];
  const choose = (/** @type {number} */ whose) => () => {
    side = whose;
    redraw();
  };
  const press = (/** @type {number} */ points) => () => {
    doubted = ask.doubts[points] ? { side, points } : null;
    if (doubted) redraw();
    else peg(side, points);
  };
  const sides = table.seats.map((seat) =>
    button(seat.name, choose(seat.side), seat.side === side ? "gold" : ""),
  );
  const keys = Array.from({ length: ask.most }, (_, n) => button(`${n + 1}`, press(n + 1)));
  return ask.most ? [make("div", "keys sides", ...sides), make("div", "keys pad", ...keys)] : [];
}

/** A card is only ever chosen by its first tap. It takes a second, or a long drag, to play it. */
function tap(/** @type {string} */ card) {
  const { ask } = table;
  const again = picked.includes(card);
  if (again && performance.now() - pickedAt < BOUNCE_MS) return;
  if (again && ask?.kind === "cards" && ask.plays) return go();
  const most = ask?.kind === "cards" ? ask.take : table.shown.length + 1;
  picked = again ? picked.filter((one) => one !== card) : [...picked, card].slice(-most);
  pickedAt = performance.now();
  redraw();
}

/** @param {string} card */
function drop(card) {
  const { ask } = table;
  if (ask?.kind !== "cards") return;
  picked = [...picked.filter((one) => one !== card), card].slice(-ask.take);
  redraw();
  go();
}

/** @param {Event} event */
function cardOf(event) {
  const card = event.target instanceof Element ? event.target.closest(".card") : null;
  return card instanceof HTMLElement ? card : null;
}

part("hand").addEventListener("pointerdown", (down) => {
  const card = cardOf(down);
  if (!card || !down.isPrimary || card.classList.contains("dim")) return;
  const held = new AbortController();
  const name = card.dataset.card ?? "";
  let farthest = 0;
  const follow = (/** @type {PointerEvent} */ now) => {
    const [x, y] = [now.clientX - down.clientX, now.clientY - down.clientY];
    farthest = Math.max(farthest, Math.hypot(x, y));
    card.classList.toggle("held", farthest > WOBBLE);
    card.style.transform = farthest > WOBBLE ? `translate(${x}px, ${y}px)` : "";
  };
  const letGo = (/** @type {PointerEvent} */ up) => {
    held.abort();
    card.classList.remove("held");
    card.style.transform = "";
    const far = down.clientY - up.clientY > card.offsetHeight / 2;
    if (up.type === "pointercancel") return;
    if (farthest <= WOBBLE) tap(name);
    else if (far && up.clientY < part("hand").getBoundingClientRect().top) drop(name);
  };
  card.setPointerCapture(down.pointerId);
  card.addEventListener("pointermove", follow, held);
  card.addEventListener("pointerup", letGo, held);
  card.addEventListener("pointercancel", letGo, held);
});
// A click with no pointer is a key's, or a screen reader's.
part("hand").addEventListener("click", (event) => {
  const card = cardOf(event);
  if (card && !event.detail && !card.classList.contains("dim")) tap(card.dataset.card ?? "");
});
part("middle").addEventListener("click", (event) => {
  const card = cardOf(event)?.dataset.card;
  if (card && table.ask?.kind === "total" && table.shown.length) tap(card);
});
part("go").addEventListener("click", go);
part("hint").addEventListener("click", () => step("hint"));
part("undo").addEventListener("click", () => {
  if (!doubted) return step("undo");
  doubted = null;
  redraw();
});
