// What the computer sends, and the few helpers that every part of the page uses.

/**
 * @typedef {{seat: number, side: number, name: string, score: number, jump: string, role: string,
 *   turn: boolean, cards: string[], pegs: [number, number][]}} Seat
 * @typedef {{card: string, by: string, mine: boolean}} Laid
 * @typedef {{kind: "cards", button: string, take: number, cards: string[], plays?: boolean}} Cards
 * @typedef {{kind: "total", button: string, other: string, usual: number | null, keys: number[],
 *   most: number, kinds: Record<string, string>, found: string, sum: number | null}} Total
 * @typedef {{kind: "board", button: string, most: number, doubts: Record<number, string>}} Board
 * @typedef {Cards | Total | Board | {kind: "cut" | "step", button: string}} Ask
 * @typedef {{type: "table", moment: number, art: string[], felt: string, alone: boolean,
 *   undo: boolean, hint: boolean, note: string, seats: Seat[], hand: string[], starter: string,
 *   spent: Laid[], pile: Laid[], shown: string[], lit: string[], glow: string,
 *   counts: {title: string, points: number, cards: string[]}[], countTitle: string, count: string,
 *   crib: string, standing: string, headline: string, prompt: string, result: string,
 *   detail: string[], ask: Ask | null}} Table
 * @typedef {Table | {type: "names", names: [number, string][], note: string} | {type: "key", key: string}
 *   | {type: "away", why: "gone" | "replaced" | "wrong" | "locked"} | {type: "beat"}} Message
 */

/** Pictures, and the names of the cards. @type {Record<string, string>} */
export const art = {};

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Text is only ever added as text, so a name can be nothing else.
 * @param {string} tag @param {string} kind @param {...(Node | string)} inside
 */
export function make(tag, kind, ...inside) {
  const made = document.createElement(tag);
  made.className = kind;
  made.append(...inside);
  return made;
}

/** @param {string} text @param {() => void} act @param {string} kind */
export function button(text, act, kind = "") {
  const made = make("button", kind, text);
  made.addEventListener("click", act);
  return made;
}

/** @param {string} name */
export function picture(name) {
  const made = new Image();
  made.src = art[name] ?? "";
  made.alt = art[`name ${name}`] ?? "";
  made.draggable = false;
  return made;
}

/** @param {string} id @param {string} text */
export function say(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** @type {WeakMap<HTMLElement, string>} */
const filledWith = new WeakMap();

/**
 * Fill a box afresh only if what it shows has changed, so that a finger on it keeps its hold.
 * @param {HTMLElement} box @param {unknown} shows @param {() => Node[]} contents
 */
export function fill(box, shows, contents) {
  const now = JSON.stringify(shows);
  if (filledWith.get(box) !== now) box.replaceChildren(...contents());
  filledWith.set(box, now);
}

/**
 * Make a row hold these cards. One that is there already stays, and does not arrive again.
 * @param {HTMLElement} row @param {string[]} cards
 */
export function lay(row, cards) {
  const there = /** @type {HTMLElement[]} */ ([...row.children]);
  for (const old of there) if (!cards.includes(old.dataset.card ?? "")) old.remove();
  row.style.setProperty("--cards", String(cards.length));
  return cards.map((card, place) => {
    const one =
      there.find((old) => old.dataset.card === card) ?? make("button", "card", picture(card));
    one.dataset.card = card;
    if (row.children[place] !== one) row.insertBefore(one, row.children[place] ?? null);
    return one;
  });
}
