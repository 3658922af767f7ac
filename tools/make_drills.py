"""Finds the drills in `cribbage_qt/resources/drills`.

    python tools/make_drills.py [--deals N] [--seed S]

It keeps each drill that is still clear by today's tables, and looks through N more deals for each
skill to fill the themes that are short.
"""

import argparse
from random import Random

from tqdm import tqdm

from cribbage_qt.analysis.insights.themes import Skill, Theme
from cribbage_qt.analysis.practice.drills import file_of, levels
from cribbage_qt.analysis.practice.finding import as_a_drill, hands_to_count, positions
from cribbage_qt.engine.formats import position_line

WANTED = 300  # Drills for a theme.


def search(skill, deals, seed):
    """For each of the skill's themes, the difficulty of each drill."""
    found = {theme: {} for theme in Theme if theme.skill is skill}

    def consider(position):
        if find := as_a_drill(position):
            for theme in found.keys() & find.themes:
                found[theme][position_line.dumps(position)] = find.difficulty

    before = {theme: levels(theme).keys() if file_of(theme).exists() else set() for theme in found}
    for line in set().union(*before.values()):
        consider(position_line.loads(line))
    kept = {theme: found[theme].keys() & before[theme] for theme in found}
    for number in tqdm(range(deals), desc=skill, unit="deal", disable=None):
        if min(map(len, found.values())) >= WANTED:
            break
        for position in positions(f"{seed}:{skill}:{number}", skill):
            opening = position.starter and not position.plays  # The slowest to value.
            if not (opening and len(found.get(Theme.BAD_LEAD, ())) >= WANTED):
                consider(position)
    return {theme: chosen(lines, kept[theme]) for theme, lines in found.items()}


def chosen(difficulties, kept):
    """Those kept, and new ones from easy to hard. Most that turn up are easy, so it leans hard."""
    new = sorted(difficulties.keys() - kept, key=lambda line: (difficulties[line], line))
    room = max(WANTED - len(kept), 0)
    spare = len(new) - room
    if spare > 0:
        new = [new[n + int(spare * ((n + 1) / room) ** 0.6)] for n in range(room)]
    return sorted({*kept, *new}, key=lambda line: (round(difficulties[line], 2), line))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=6000)
    parser.add_argument("--seed", default="drills")
    args = parser.parse_args()
    counts = hands_to_count(Random("counting"), WANTED)
    banks = {Theme.MISCOUNT: [position_line.dumps(position) for position in counts]}
    for skill in (Skill.THROWING, Skill.PEGGING, Skill.ENDGAME):
        banks |= search(skill, args.deals, args.seed)
    for theme, lines in banks.items():
        file_of(theme).write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
        print(f"{theme:16}{len(lines):4}")


if __name__ == "__main__":
    main()
