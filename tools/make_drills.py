"""Finds the drills in `cribbage_qt/resources/drills`.

    python tools/make_drills.py [FORM ...] [--deals N] [--seed S]

It keeps each drill that is still clear by today's judge, and looks through N more deals for each
skill to fill the themes that are short. Then it picks each lesson's check from among them.
"""

import argparse
from itertools import islice
from random import Random

from tqdm import tqdm

from cribbage_qt.analysis.insights.themes import LOWBALL_THEMES, Skill, Theme
from cribbage_qt.analysis.practice.course import LESSONS, QUESTIONS, check_file
from cribbage_qt.analysis.practice.drills import file_of, levels, themes_of
from cribbage_qt.analysis.practice.finding import as_a_drill, hands_to_count, positions
from cribbage_qt.analysis.practice.strategy import steps
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import count_of, view_of
from cribbage_qt.engine.rules import LOWBALL, STANDARD, TRAINED_FORMS, form_named
from cribbage_qt.resources import FOLDER

WANTED, IN_OTHER_FORMS = 300, 100  # Drills for a theme.
FEWEST = 15  # A theme with fewer is not offered in that form.


def search(rules, skill, deals, seed):
    """For each of the skill's themes, the difficulty of each drill."""
    wanted = WANTED if rules == STANDARD else IN_OTHER_FORMS
    found = {t: {} for t in Theme if t.skill is skill and (t in LOWBALL_THEMES) == rules.out_loses}
    if not found:
        return {}

    def consider(position):
        if find := as_a_drill(position):
            for theme in found.keys() & find.themes:
                found[theme][position_line.dumps(position)] = find.difficulty

    before = {t: levels(t, rules).keys() if t in themes_of(rules) else set() for t in found}
    for line in set().union(*before.values()):
        consider(position_line.loads(line))
    kept = {theme: found[theme].keys() & before[theme] for theme in found}
    for number in tqdm(range(deals), desc=skill, unit="deal", disable=None):
        if min(map(len, found.values())) >= wanted:
            break
        for position in positions(f"{seed}:{skill}:{number}", skill, rules):
            opening = position.starter and not position.plays  # The slowest to value.
            if not (opening and len(found.get(Theme.BAD_LEAD, ())) >= wanted):
                consider(position)
    return {theme: chosen(lines, kept[theme], wanted) for theme, lines in found.items()}


def chosen(difficulties, kept, wanted):
    """Those kept, and new ones from easy to hard. Most that turn up are easy, so it leans hard."""
    new = sorted(difficulties.keys() - kept, key=lambda line: (difficulties[line], line))
    room = max(wanted - len(kept), 0)
    spare = len(new) - room
    if spare > 0:
        new = [new[n + int(spare * ((n + 1) / room) ** 0.6)] for n in range(room)]
    return sorted({*kept, *new}, key=lambda line: (round(difficulties[line], 2), line))


def teaches(lesson, position):
    """Whether the position turns on the lesson's idea."""
    if lesson.theme is Theme.MISCOUNT:
        kinds = [combo.kind for combo in count_of(position).combos]
        suited = Kind.FLUSH in kinds or Kind.NOBS in kinds
        if lesson.name == "fifteens":
            return set(kinds) == {Kind.FIFTEEN} and len(kinds) > 1
        return Kind.RUN in kinds and not suited if lesson.name == "runs" else suited
    advice = explain(view_of(position))
    facts = *advice.reason(advice.best).merits, *advice.reason(advice.rival).faults
    return any(fact.idea in lesson.ideas for fact in facts)


def check_for(lesson):
    """The easiest that are not on its page: from its own theme, and then from its skill's."""
    rules = LOWBALL if lesson.theme in LOWBALL_THEMES else STANDARD
    source = (FOLDER / "help/en/strategy" / f"{lesson.name}.md").read_text("utf-8")
    shown = {step.position for step in steps(source)}
    themes = [theme for theme in themes_of(rules) if theme.skill is lesson.theme.skill]
    themes.sort(key=lambda theme: theme is not lesson.theme)
    names = dict.fromkeys(name for theme in themes for name in levels(theme, rules))
    fitting = (
        name
        for name in names
        if (position := position_line.loads(name)) not in shown and teaches(lesson, position)
    )
    return list(islice(fitting, 2 * QUESTIONS))


def write(path, lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("forms", nargs="*", type=form_named, default=TRAINED_FORMS)
    parser.add_argument("--deals", type=int, default=6000)
    parser.add_argument("--seed", default="drills")
    args = parser.parse_args()
    for rules in args.forms:
        banks = {}
        if rules == STANDARD:
            counts = hands_to_count(Random("counting"), WANTED)
            banks[Theme.MISCOUNT] = list(map(position_line.dumps, counts))
        for skill in (Skill.THROWING, Skill.PEGGING, Skill.ENDGAME):
            banks |= search(rules, skill, args.deals, args.seed)
        for theme, lines in banks.items():
            path = file_of(theme, rules)
            path.unlink(missing_ok=True)
            if len(lines) >= FEWEST:
                write(path, lines)
            print(f"{rules.name:14}{theme:16}{len(lines):4}", flush=True)
    levels.cache_clear()
    themes_of.cache_clear()
    for lesson in LESSONS:
        write(check_file(lesson), check_for(lesson))


if __name__ == "__main__":
    main()
