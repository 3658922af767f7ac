"""Times a card from one phone's tap to the other phones' pages, and weighs the page.

    python -m benchmarks.phones [--cards 32] [--pictures FOLDER]

Four pages in Chromium play partners against the real program at its usual speed, on the loopback
interface. With --pictures, each kind of turn is saved at four sizes.
"""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.phones.browser import PHONE, TABLET, Finger, Program, launch
from tests.phones.program import PHONE as ON_A_PHONE

WATCH = """() => {
  addEventListener("pointerup", () => { window.tapped = Date.now(); }, true);
  const seen = () => requestAnimationFrame(() => { window.shown ??= Date.now(); });
  new MutationObserver(seen).observe(document.getElementById("laid"), { childList: true });
}"""
WEIGHT = "performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"
STILL_MS = 1500  # For every screen to have told the last move.


def timed(mover, others):
    """Milliseconds until the frame that shows the card, on each of the other pages."""
    mover.page.wait_for_timeout(STILL_MS)
    for other in others:
        other.page.evaluate("window.shown = null")
    mover.step()
    mover.page.wait_for_timeout(400)
    return [
        other.page.evaluate("window.shown") - mover.page.evaluate("window.tapped")
        for other in others
    ]


def save_pictures(finger, folder):
    state = finger.state
    if state["ask"] and not list(folder.glob(f"{state['button']} 360*")):
        for wide, tall in (TABLET, TABLET[::-1], PHONE[::-1], PHONE):
            finger.page.set_viewport_size({"width": wide, "height": tall})
            finger.page.screenshot(path=folder / f"{state['button']} {wide}x{tall}.png")


def measure(fingers, cards, pictures):
    times = []
    while len(times) < 3 * cards:
        for finger in fingers:
            if pictures and finger is fingers[0]:
                save_pictures(finger, pictures)
            if finger.state["button"] == "Play":
                times += timed(finger, [other for other in fingers if other is not finger])
            elif not finger.step():
                finger.page.wait_for_timeout(20)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=32)
    parser.add_argument("--pictures", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ.update(CRIBBAGE_QT_HOME=home, CRIBBAGE_QT_PHONES="127.0.0.1")
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        program, browser = Program("Partners", *[ON_A_PHONE] * 4), launch(playwright)
        try:
            fingers = [Finger(browser, address, PHONE) for address in program.addresses]
            for finger, name in zip(fingers, ("Ann", "Bob", "Cy", "Di"), strict=True):
                finger.say_who(name)
                finger.page.evaluate(WATCH)
            print(f"The page and its art: {fingers[0].page.evaluate(WEIGHT) / 1000:.0f} kB")
            times = measure(fingers, args.cards, args.pictures)
        finally:
            program.kill()
    middle = statistics.median(times)
    print(f"{len(times)} showings: a median of {middle:.0f} ms, and at most {max(times)} ms")


if __name__ == "__main__":
    main()
