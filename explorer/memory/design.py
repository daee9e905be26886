"""What an experiment runs: one condition, or two that differ in one variable, and in what order."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from birdtable.explorer.memory.trial import PRACTICE, VALUES, Condition, read_condition, read_number
from birdtable.explorer.ui.words import Words

SUGGESTED = {"cards": (4, 10), "study": (1, 4), "delay": (0, 20), "distraction": (0, 1)}
"""For each variable, the values of A and B that a comparison starts with."""
REPEATS = range(1, 9)
PREDICTIONS = ("A", "same", "B")
"""Which condition will give more right answers."""
DISTRACTED_DELAY = 10
"""The wait that a comparison of the distracting task is given if it has none."""
SECONDS_AN_ANSWER = 3
SECONDS_BETWEEN_TRIALS = 10


class Design(NamedTuple):
    a: Condition = Condition()
    variable: str = ""  # the setting in which B differs from A; "" if there is no B
    b_value: int = 0
    repeats: int = 2  # trials of each condition, in a comparison

    @property
    def conditions(self) -> dict[str, Condition]:
        """A, and in a comparison B, by their letters."""
        if not self.variable:
            return {"A": self.a}
        return {"A": self.a, "B": self.a._replace(**{self.variable: self.b_value})}

    def letter(self, condition: Condition) -> str:
        """The letter of one of its conditions, or "" for any other."""
        return next((letter for letter, own in self.conditions.items() if own == condition), "")

    @property
    def practice(self) -> Condition:
        """A short trial. It has sums if any real one has, so that they come as no surprise."""
        has_sums = any(one.distraction for one in self.conditions.values())
        return PRACTICE._replace(delay=5, distraction=1) if has_sums else PRACTICE

    @property
    def settings(self) -> dict[str, str]:
        """The design as an address or a form has it. `read_design` reads it back."""
        comparison = {"compare": self.variable, "b": self.b_value, "repeats": self.repeats} if self.variable else {}
        return {name: str(value) for name, value in (self.a._asdict() | comparison).items()}

    @property
    def minutes(self) -> int:
        """About how long one person takes over all its trials."""
        seconds = sum(
            one.cards * (one.study + SECONDS_AN_ANSWER) + one.delay + SECONDS_BETWEEN_TRIALS
            for one in self.conditions.values()
        )
        return max(1, round(self.repeats * seconds / 60))

    def changed(self, name: str, value: str) -> "Design":
        """The design after one field of its form has changed. Giving A the value of B, or B that of A, swaps them."""
        old = self.settings
        new = old | {name: value}
        if name == "compare" and value != self.variable:
            if self.variable:
                del new[self.variable]
            if value in SUGGESTED:
                new[value], new["b"] = map(str, SUGGESTED[value])
        elif self.variable and new[self.variable] == new["b"]:
            new[self.variable], new["b"] = old["b"], old[self.variable]
        return read_design(new, self.repeats)


SETTINGS = (*VALUES, "compare", "b", "repeats")


def read_design(given: Mapping[str, object], repeats: int = Design().repeats) -> Design:
    """A design from an address or a form. Whatever is missing or out of range takes its default, and B is never A.

    >>> read_design({"compare": "delay", "delay": "0", "b": "30"}).conditions["B"]
    Condition(cards=8, study=2, delay=30, distraction=0)
    """
    a, variable = read_condition(given), str(given.get("compare"))
    if variable not in VALUES:
        return Design(a, repeats=repeats)
    if variable == "distraction" and not a.delay:
        a = a._replace(delay=DISTRACTED_DELAY)
    a_value = getattr(a, variable)
    b_value = read_number(given.get("b"), VALUES[variable], a_value)
    if b_value == a_value:
        b_value = next(value for value in reversed(SUGGESTED[variable]) if value != a_value)
    return Design(a, variable, b_value, read_number(given.get("repeats"), REPEATS, repeats))


def balanced_order(seed: object, person: int, repeats: int) -> str:
    """The letters of one person's trials. Of persons 0 and 1, 2 and 3 and so on, a coin picks who begins with A.

    Every second pair of trials is reversed, so that practice and tiredness favour neither condition.

    >>> sorted(balanced_order("a class", person, 2) for person in (0, 1))
    ['ABBA', 'BAAB']
    """
    first = Random(f"order {seed} {person // 2}").randrange(2) + person
    return "".join(("AB", "BA")[(first + pair) % 2] for pair in range(repeats))


def describe(condition: Condition, words: Words) -> str:
    """All of a condition's settings, in a few words."""
    timing = words("memory.setup", n=condition.cards, study=condition.study, delay=condition.delay)
    return words("memory.setup.distracted", timing=timing) if condition.distraction else timing


def value_name(variable: str, value: int, words: Words) -> str:
    """One setting with its unit, such as "20 s wait"."""
    if variable == "distraction":
        return words(f"memory.value.distraction.{value}")
    return words(f"memory.value.{variable}", n=value)


def condition_names(design: Design, words: Words) -> dict[str, str]:
    """The name of each condition of a comparison, by its letter: its value of the variable, such as "20 s wait"."""
    return {
        letter: value_name(design.variable, getattr(condition, design.variable), words)
        for letter, condition in design.conditions.items()
    }


def prediction_names(design: Design, words: Words) -> dict[str, str]:
    """Each of `PREDICTIONS`, as a button has it."""
    named = {letter: f"{letter}: {name}" for letter, name in condition_names(design, words).items()}
    return {prediction: named.get(prediction) or words("memory.predict.same") for prediction in PREDICTIONS}
