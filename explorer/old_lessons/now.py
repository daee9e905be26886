"""Where a class stands in a lesson. All of it is in the address, so any moment can be reloaded or sent to someone."""

import secrets
from collections.abc import Mapping
from typing import Any

from birdtable.explorer.exhibits.charts import at
from birdtable.explorer.lessons import SEEDS, STAGES
from birdtable.explorer.old_lessons.ours import OurDice, Rolled
from birdtable.explorer.old_lessons.script import Script, Setting
from birdtable.explorer.ui.figure import Row
from birdtable.explorer.ui.scene import Query

SWITCH = Setting(("off", "on"), "off")
SHARED_SETTINGS = ("stage", "step", "guess", "trials", "answer", "seed", "projector", "locked", "dice")


class Now:
    """What a stage's function is given. `now["name"]` is one of the lesson's own settings.

    `query` gives the address's parameters, and `start` the values of those that it leaves out. A seed in `start`
    holds whatever the address says.
    """

    def __init__(self, script: Script, query: Query, start: Mapping[str, object]) -> None:
        self.script, self._query = script, query
        self._start = {name: str(value) for name, value in start.items()}
        self._chosen: dict[str, str] = {}
        self._random_seed = secrets.randbelow(10_000)
        self.our_dice: OurDice | None = None  # only the teacher has them
        self._before: int | None = None

    def settings(self) -> dict[str, Setting]:
        script, stages = self.script, self.script.stages or STAGES
        guesses = script.prediction.guesses if script.prediction else range(0)
        return {
            "stage": Setting(stages, stages[0]),
            "step": Setting(range(1, 100), 1),
            "guess": Setting(guesses if isinstance(guesses, range) else list(guesses), None),
            "trials": Setting(range(script.most_trials + 1), 0),
            "answer": Setting(list(script.exit_question.answers) if script.exit_question else (), ""),
            "seed": Setting(SEEDS, self._random_seed),
            "projector": SWITCH,
            "locked": SWITCH,
            "dice": Setting(("simulated", "real"), "simulated"),
            **script.settings,
        }

    def _at_start(self, name: str, setting: Setting) -> Any:
        value = setting.read(self._start[name]) if name in self._start else None
        return setting.default if value is None else value

    def __getitem__(self, name: str) -> Any:
        if (setting := self.settings().get(name)) is None:
            raise KeyError(f"{name!r} is no setting: declare it with lesson.setting()")
        if name == "seed" and self.is_seed_fixed:
            return self._at_start(name, setting)
        text = self._chosen[name] if name in self._chosen else self._query(name) or None
        value = None if text is None else setting.read(text)
        return self._at_start(name, setting) if value is None else value

    def choose(self, name: str, value: object) -> bool:
        """Gives a setting this value, if it can have it."""
        setting = self.settings().get(name)
        if setting is None or setting.read(str(value)) is None:
            return False
        self._chosen[name] = str(value)
        return True

    def forget(self, *names: str) -> None:
        """Puts settings back as they were at the start."""
        settings = self.settings()
        self._chosen |= {name: str(self._at_start(name, settings[name])) for name in names}

    def check_start(self) -> None:
        """Raises if the notebook asks to open on something that the lesson does not have."""
        settings = self.settings()
        for name, text in self._start.items():
            if name not in settings or settings[name].read(text) is None:
                raise ValueError(f"This lesson cannot start with {name}={text}.")

    def begin_press(self) -> None:
        self._before = self.trials

    def address(self) -> dict[str, str | None]:
        """The settings that differ from the start, and always the seed."""
        values = {name: (self[name], self._at_start(name, setting)) for name, setting in self.settings().items()}
        address = {name: None if value == start else str(value) for name, (value, start) in values.items()}
        is_lock_plain = self.is_revealing or self.trials > 0
        return address | {"seed": str(self.seed), "locked": None if is_lock_plain else address["locked"]}

    @property
    def stage(self) -> str:
        return str(self["stage"])

    @property
    def step(self) -> int:
        """Which screen of the stage, from 1."""
        return min(int(self["step"]), self.script.step_count(self.stage))

    @property
    def seed(self) -> int:
        return int(self["seed"])

    @property
    def trials(self) -> int:
        """How many runs of the experiment there have been."""
        return int(self["trials"])

    @property
    def before(self) -> int:
        """How many runs there were before the last press: the others are new, and may be animated."""
        return self.trials if self._before is None else min(self._before, self.trials)

    @property
    def guess(self) -> Any:
        """The prediction, or None: a link can lead past it."""
        return self["guess"]

    @property
    def predicted(self) -> list[Row]:
        """The prediction as the rows of a `flag`. One in per cent becomes a share."""
        prediction, words = self.script.prediction, self.script.words
        if prediction is None or self.guess is None or not isinstance(prediction.guesses, range):
            return []
        label = words("lesson.guessed", guess=prediction.shown(self.guess, words))
        return at(self.guess / 100 if prediction.unit else self.guess, label)

    @property
    def answer(self) -> str:
        """The name of the answer given to the exit question, or ""."""
        return str(self["answer"])

    @property
    def is_answered(self) -> bool:
        """Whether the class has come to the exact answer."""
        return STAGES.index(self.stage) >= STAGES.index("exact")

    @property
    def ours(self) -> Rolled:
        """What the real class has rolled."""
        return self.our_dice.rolled if self.our_dice else Rolled()

    @property
    def is_real(self) -> bool:
        """Whether the teacher has switched to the class's own dice."""
        return self["dice"] == "real" and self.ours.is_revealed

    @property
    def is_revealing(self) -> bool:
        return STAGES.index(self.stage) > STAGES.index("predict")

    @property
    def is_locked(self) -> bool:
        return self.guess is not None and (self.is_revealing or self.trials > 0 or self["locked"] == "on")

    @property
    def is_projected(self) -> bool:
        return bool(self["projector"] == "on")

    @property
    def is_seed_fixed(self) -> bool:
        return "seed" in self._start
