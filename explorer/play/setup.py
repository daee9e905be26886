"""The form "Players, options and seed": what has been typed in it, and the settings or the names that it gives."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.engine import GAMES
from birdtable.core.reading import LONGEST_NAME
from birdtable.explorer.games.names import default_names, read_names
from birdtable.explorer.games.option import changed_texts, rules_from
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.settings import LONGEST_MEMORY, OWN_BOT, PERSON, Settings, new_seed, read_seed, seat_label
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts
from birdtable.explorer.ui.words import Words

USUAL_MEMORY = "4"


class SetupForm:
    """Each field sends its text as the act `setup-FIELD`, so that nothing typed is lost when a bot moves."""

    def __init__(self, settings: Settings, words: Words) -> None:
        self.words, self.is_open, self.offers_own_bot = words, False, False
        self.fill(settings)

    def fill(self, settings: Settings) -> None:
        """Show the settings of the game on the page."""
        self.settings, self.problem = settings, ""
        self.game = GAMES[settings.game]
        self.seats = range(1, self.game.SEATS[-1] + 1)
        self.options, self.presets = TAUGHT[settings.game].OPTIONS, TAUGHT[settings.game].PRESETS
        self.option_texts = changed_texts(self.options, settings.options)
        self.fields = {"seed": ""}
        if "flick_chance" in settings.options:
            self.fields["flick-chance"] = str(settings.flick_chance)
        for seat, usual_name in zip(self.seats, default_names(self.words), strict=False):
            is_taken = seat <= len(settings.seats)
            who, _, memory = (settings.seats[seat - 1] if is_taken else "").partition("-")
            name = settings.names[seat - 1] if is_taken else usual_name
            self.fields |= {f"who-{seat}": who, f"name-{seat}": name, f"memory-{seat}": memory or USUAL_MEMORY}

    def acts(self, deal: Callable[[Settings], None], rename: Callable[[tuple[str, ...]], None]) -> Acts:
        return {
            **{f"setup-{field}": partial(self._type, field) for field in self.fields},
            "setup": self._toggle,
            **{f"setup-{name}": partial(self._set_option, name) for each in self.options for name in each.usual_texts},
            **{f"setup-{preset}": partial(self._use_preset, preset) for preset in self.presets},
            "deal": lambda _: self._submit(self._new_settings, deal),
            "rename": lambda _: self._submit(self._renamed, lambda settings: rename(settings.names)),
        }

    def _submit(self, read: Callable[[], Settings], apply: Callable[[Settings], None]) -> None:
        """Applies the form. A problem is also shown in the form, since the coach may be out of view."""
        try:
            settings = read()
            apply(settings)
        except BadInput as error:
            self.problem, self.is_open = explain_on_page(error, self.words), True
            raise
        self.fill(settings)
        self.is_open = False

    def _toggle(self, _: str) -> None:
        self.is_open = not self.is_open

    def _type(self, field: str, text: str) -> None:
        kind, _, seat = field.partition("-")
        is_no_choice = kind == "who" and text not in self._ladder(int(seat))
        if is_no_choice or (kind == "memory" and read_seed(text) not in range(LONGEST_MEMORY + 1)):
            raise BadInput("page.nonsense")
        self.fields[field], self.problem, self.is_open = text, "", True

    def _set_option(self, field: str, text: str) -> None:
        self.option_texts[field], self.problem, self.is_open = text, "", True

    def _use_preset(self, preset: str, on: str) -> None:
        """A preset touches its own options and no others."""
        others = {field: text for field, text in self.option_texts.items() if field not in self.presets[preset]}
        self.option_texts = {**others, **self.presets[preset]} if on else others

    def _ladder(self, seat: int) -> dict[str, str]:
        """Who can sit in a seat, with a label for each. "" is nobody."""
        own = [OWN_BOT] if self.offers_own_bot or OWN_BOT in self.settings.seats else []
        rungs = (PERSON, *own, *(bot.partition("-")[0] for bot in TAUGHT[self.settings.game].LADDER))
        nobody = {"": self.words("play.ladder.nobody")} if seat > self.game.SEATS[0] else {}
        return {rung: seat_label(rung, self.words, "ladder") for rung in rungs} | nobody

    def _new_settings(self) -> Settings:
        fields, seed = self.fields, self.fields["seed"].strip()
        if seed and read_seed(seed) is None:
            raise BadInput("play.bad-seed")
        taken = {seat: who for seat in self.seats if (who := fields[f"who-{seat}"])}
        return Settings(
            self.settings.game,
            read_names([fields[f"name-{seat}"] for seat in taken]),
            tuple(f"memory-{fields[f'memory-{seat}']}" if who == "memory" else who for seat, who in taken.items()),
            int(seed) if seed else new_seed(),
            rules_from(self.options, self.option_texts),
            read_flick_chance(fields.get("flick-chance", self.settings.flick_chance)),
        )

    def _typed_names(self) -> tuple[str, ...]:
        return tuple(self.fields[f"name-{seat}"] for seat in self.seats[: len(self.settings.names)])

    def _renamed(self) -> Settings:
        """The settings of the game on the page, with the names typed for its seats."""
        return replace(self.settings, names=read_names(self._typed_names()))

    def html(self, levels: str = "") -> Markup:
        return render(
            "play/setup",
            self.words,
            form=self,
            levels=levels,
            fields=self.fields,
            ladders={seat: self._ladder(seat) for seat in self.seats} if self.is_open else {},
            presets={preset: texts.items() <= self.option_texts.items() for preset, texts in self.presets.items()},
            is_renaming=self._typed_names() != self.settings.names,
            most={"name": LONGEST_NAME, "memory": LONGEST_MEMORY},
        )
