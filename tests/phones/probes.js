// Put into the page by the tests, to say what a person would see there.

const boxOf = (one) => one.getBoundingClientRect();
const seen = (found) =>
  [...document.querySelectorAll(found)].filter((one) => one.checkVisibility() && boxOf(one).height);

function isOffTheScreen(one) {
  const { left, top, right, bottom } = boxOf(one.matches(".card") ? one.firstChild : one);
  return Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
}

function overlap(one, other) {
  const [a, b] = [boxOf(one), boxOf(other)];
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}

/** What is cut off or lies on something else, and any control too small for a finger. */
window.probeFaults = () => {
  const parts = seen("#board, #seats, #words, #tools, #panel > *");
  const faults = {
    off: seen("#table button, #words, .plate, .tile, .result").filter(isOffTheScreen),
    over: parts.filter((one, n) => parts.slice(n + 1).some((other) => overlap(one, other))),
    small: seen("#tools button, #hand .card").filter(
      (one) => Math.min(boxOf(one).width, boxOf(one).height) < 40,
    ),
  };
  return Object.entries(faults).flatMap(([kind, all]) =>
    all.map((one) => `${kind}: ${one.id || one.className}`),
  );
};

window.probeState = () => {
  const spot = (one) => [
    boxOf(one).left + Math.min(boxOf(one).width / 2, 18),
    boxOf(one).top + boxOf(one).height / 2,
  ];
  const { dataset, classList } = document.body;
  const go = document.getElementById("go");
  const live = dataset.page === "table" && document.getElementById("trouble").hidden;
  return {
    ask: live && !classList.contains("waiting") ? dataset.ask : "",
    over: classList.contains("over"),
    go: spot(go),
    button: go.textContent,
    cards: seen("#hand .card:not(.dim):not([aria-pressed=true])").map(spot),
  };
};
