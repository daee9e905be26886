"""A record told step by step: the coach's words, the verdicts, the author's captions and questions, the ending."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from birdtable.core import Record, observe
from birdtable.core.castle.cards import POWERS
from birdtable.core.engine import GAMES
from birdtable.core.record import replay_assuming
from birdtable.core.wire.odds import take
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.castle.charts import dice_grid
from birdtable.explorer.games.coach import Voice, on_move
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.review import overall, turning_points, verdicts
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.article import Article, Step, page
from birdtable.explorer.walkthroughs.choices import ALL, TURNING_POINTS, Choices, Numbers, choose
from birdtable.explorer.walkthroughs.scenes import Chart, Scenes, Shot

FOLLOW_UPS = ("put", "end", "drop", "draw")
"""Moves that share the step of the move before, unless the author has something to say or ask at them."""
MOST_NAMED = 4


def walkthrough(
    record: Record,
    words: Words | None = None,
    *,
    moves: str | range = "",
    show: Numbers = "",
    ask: Numbers = "",
    odds: bool = True,
) -> str:
    """A record as one HTML file that needs no other. The same arguments give the same bytes.

    `moves` is the part to tell, such as "5-20". `show` is the seats whose hidden cards show, or "all". `ask` is the
    moves that are first put as a question, or "all" or "turning-points". The title and captions are the record's.
    """
    words = words or Words()
    return page(Telling(record, choose(record, moves, show, ask, odds), words).article(), words)


class Beat(NamedTuple):
    """A step that waits for its scene."""

    shot: Shot
    step: Step


class Telling:
    def __init__(self, record: Record, choices: Choices, words: Words) -> None:
        self.record, self.choices, self.words = record.upto(choices.moves.stop - 1), choices, words
        self.voice, self.flick = Voice(words, record.players), Settings.of(record).flick_chance
        self.moments = replay_assuming(self.record, self.flick)
        self.judged = [each for each in verdicts(self.record, words, self.flick) if each.number in choices.moves]
        self.verdicts = {verdict.number: verdict for verdict in self.judged}
        self.turning = {verdict.number: verdict for verdict in turning_points(self.judged)}
        kinds = {ALL: self.verdicts, TURNING_POINTS: self.turning}
        self.asked = frozenset(kinds[choices.ask]) if isinstance(choices.ask, str) else choices.ask

    def article(self) -> Article:
        record, words = self.record, self.words
        beats = [self._opening(), *(beat for numbers in self._groups() for beat in self._beats(numbers))]
        scenes = Scenes(self.moments, record.players, self.choices, words)
        drawn, charts = scenes.draw([beat.shot for beat in beats])
        steps = [beat.step._replace(scene=scene) for beat, scene in zip(beats, drawn, strict=True)]
        game, players = words(f"game.{record.game}"), words.join(record.players)
        byline = " · ".join([*([game] if record.title.strip() else []), players, *self._options()])
        steps += [self._ending(charts)] if self.choices.moves else []
        styles = ("ui/cards", f"games/{record.game}/board", "games/coach", "walkthroughs/faces")
        return Article(record.game, record.title.strip() or game, byline, steps, styles, scenes.stock, self._footnote())

    def _options(self) -> Iterator[str]:
        """The options that are not the usual ones."""
        for option, (usual, *_) in GAMES[self.record.game].OPTIONS.items():
            if (value := self.record.rules.get(option, usual)) != usual:
                yield f"{self.words(f'rules.option.{option}')}: {self.words(f'rules.option.{option}.{value}')}"

    def _footnote(self) -> str:
        if not self.choices.odds:
            return ""
        if self.record.game == "wire":
            return self.words("review.wire.caveat")
        return self.words("chart.wins.assumed", flick=self.flick)

    def _groups(self) -> list[list[int]]:
        """The moves of each step."""
        groups: list[list[int]] = []
        for number in self.choices.moves:
            is_plain = number not in self.asked and not self.record.captions.get(number, "").strip()
            if groups and is_plain and self.moments[number].move.split()[0] in FOLLOW_UPS:
                groups[-1].append(number)
            else:
                groups.append([number])
        return groups

    def _opening(self) -> Beat:
        number, words = self.choices.moves.start - 1, self.words
        if number:
            step = Step("start", words("export.before", number=number + 1), words("export.so-far", n=number))
            return Beat(Shot(number), step)
        return Beat(Shot(0), self._told([0], words("export.deal")))

    def _beats(self, numbers: Sequence[int]) -> Iterator[Beat]:
        first, last, words = numbers[0], numbers[-1], self.words
        verdict = self.verdicts.get(first) if self.choices.odds else None
        if first in self.asked:
            question = Step(f"question-{first}", words("export.question"), self._question(first), kind="question")
            yield Beat(Shot(first - 1, asks=True), question)
        heading = words("export.moves", first=first, last=last) if last > first else words("export.move", number=first)
        answer = self._answer(first) if first in self.asked else ""
        sentence = f"{verdict.sentence if verdict else ''} {answer}".strip()
        step = self._told(numbers, heading)._replace(
            note=(verdict.name if verdict else words("export.answer"), sentence) if sentence else None,
            kind="pivot" if verdict and first in self.turning else "",
        )
        yield Beat(Shot(last, [event for number in numbers for event in self.moments[number].events]), step)

    def _told(self, numbers: Sequence[int], heading: str) -> Step:
        """What the coach says of some moves, less the routine. A card drawn is named only if its hand shows."""
        remarks = [on_move(self.moments, number, self.voice) for number in numbers]
        told = [remark for remark in remarks if not remark.routine] or remarks
        texts = [remark.text for remark in told]
        move, _, events = self.moments[numbers[-1]]
        if move.startswith("draw") and events[0].seat in self.choices.show:
            card, name = self.words.term(f"game.card.{move.split()[1]}"), self.record.players[events[0].seat - 1]
            texts.append(self.words("export.drawn", card=card, seat=name))
        cases = list(dict.fromkeys(remark.case for remark in told if remark.case))
        rules = list(dict.fromkeys(filter(None, (told[0].rule, *map(rulebook.CASES.get, cases)))))
        id, *also = (f"move-{number}" for number in numbers)
        caption = self.record.captions.get(numbers[0], "")
        return Step(id, heading, " ".join(texts), rules, cases, caption=caption, also=also)

    def _question(self, number: int) -> str:
        event, kind = self.moments[number].events[0], self.moments[number].move.split()[0]
        kind = "card" if event.kind in POWERS else kind if kind in ("flip", "put", "roll", "flick", "drop") else "next"
        return self.words(f"export.ask.{kind}", seat=self.record.players[event.seat - 1])

    def _answer(self, number: int) -> str:
        """What a question asked for, where the move itself does not tell it."""
        before, (move, _, events), words = observe(self.moments[number - 1].state), self.moments[number], self.words
        if move.startswith("roll"):
            return dice_grid(before.castles[events[0].seat - 1], words).sentence
        if not move.startswith("flip"):
            return ""
        chances = take(before)
        best = max(chances.values())
        places = [place for place, chance in chances.items() if chance == best]
        if not best:
            return words("export.no-take")
        named = words.join(places, either=True) if len(places) <= MOST_NAMED else words("game.cards", n=len(places))
        return words("export.likeliest", places=named, chance=share(best, words))

    def _ending(self, charts: Sequence[Chart]) -> Step:
        record, words, (_, state, events) = self.record, self.words, self.moments[-1]
        game = TAUGHT[record.game]
        text = game.ending(observe(state), self.voice) if state.end else self.voice.say("unfinished", state.next)
        odds = self.choices.odds
        scene = render(
            "walkthroughs/ending",
            words,
            sums=[overall(record, self.judged, seat, words) for seat in state.seats] if odds and self.judged else [],
            turning=list(self.turning.values()) if odds else [],
            charts=charts,
        )
        heading, rules = (words("export.ending"), [events[-1].rule]) if state.end else (words("export.pause"), [])
        return Step("ending", heading, text, rules, scene=scene, kind="ending")
