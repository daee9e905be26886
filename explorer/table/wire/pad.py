"""Following What's Up: a flip is two taps, the place and then the face that showed."""

from collections.abc import Sequence

from birdtable.core import BadInput, Moment, Refusal, observe, outcomes, step
from birdtable.core.wire import State, View
from birdtable.core.wire import odds as wire_odds
from birdtable.core.wire.cards import BACKS, FACES, PLACES, UNSEEN, Card
from birdtable.core.wire.notation import MOVES, NAMED_FLIPS
from birdtable.core.wire.rules import LAST_CARDS, WISHES, cards_to_win, score
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.coach import Remark, on_move
from birdtable.explorer.games.wire import aids
from birdtable.explorer.games.wire.board import Board
from birdtable.explorer.games.wire.graph import transition_graph
from birdtable.explorer.table.pad import Entered, Pad, Parts, Standing
from birdtable.explorer.ui.chances import exact
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import choice
from birdtable.explorer.ui.words import Words

ANY_FACE = "any-face"
FAULTS = {"misfit": "W8", "twice": "W9", **WISHES}


def standings(view: View, words: Words) -> list[Standing]:
    return [
        Standing(
            words(f"game.{view.rules.score}", n=score(flocks, view.rules)),
            "" if view.end else words("table.wire.to-win", n=cards_to_win(flocks, len(view.flocks), view.rules)),
        )
        for flocks in view.flocks
    ]


def other_endings(view: View, words: Words) -> str:
    """How near a stall is; with three or more players, also how near the last three cards are (W13)."""
    dry = words("table.wire.dry", dry=view.dry, most=view.rules.stall)
    left = words("table.wire.left", n=len(view.table), last=LAST_CARDS)
    return f"{dry} {left}" if len(view.flocks) > 2 else dry


def best_flips(view: View, names: Sequence[str], words: Words) -> str:
    """The likeliest takes of the player to move."""
    take = wire_odds.take(view)
    if view.next is None:
        return ""
    best, name = max(take.values()), names[view.next - 1]
    if not best:
        return words("table.wire.no-take", seat=name)
    places = words.join((place for place, chance in take.items() if chance == best), either=True)
    if best == 1:
        return words("table.wire.sure", seat=name, places=places)
    return words("table.wire.best", seat=name, places=places, chance=exact(best, words))


def wire_figures(view: View, words: Words) -> list[Figure]:
    """The transition graph, with each line as heavy as its card is likely to be found."""
    return [transition_graph(view, words, chances=aids.pair_chances(view, "table"))]


def possible_backs(state: State, place: str) -> list[str]:
    card = state.table[place]
    return [card.down] if card.down != UNSEEN else [NAMED_FLIPS[move][1] for move in outcomes(state, f"flip {place}")]


class WirePad(Pad):
    """With free placement a missed card is taken to stay where it was, unless an empty place is tapped."""

    FAULTS = FAULTS

    def untapped_move(self, state: State) -> str | None:
        return f"put {state.lifted}" if state.lifted else None

    def moments_of(self, state: State, entry: str) -> list[Moment]:
        first = [] if entry.startswith("put") else self.closing(state)
        return [*first, Moment(entry, *step(first[-1].state if first else state, entry))]

    def entries_of(self, moments: Sequence[Moment]) -> list[str]:
        entries = []
        for move, _, ((kind, _, _, facts), *_) in moments[1:]:
            if kind != "put":
                entries.append(f"flip {facts['place']} {facts['face']}")
            elif facts["place"] != facts["origin"]:
                entries.append(move)
        return entries

    def doubtful_card(self, game: Entered, entry: str) -> str | None:
        """A card on its first flip, which cannot have the back that showed."""
        place, face = NAMED_FLIPS.get(entry, ("", ""))
        card = game.state.table.get(place)
        return place if card and card.down == UNSEEN and face not in BACKS[card.up] else None

    def press(self, act: str, value: str, game: Entered) -> str | None:
        lifted = game.moments[-1].state.lifted
        if act == "place":
            if choice(value, PLACES) in game.state.table:
                self.picks = [] if self.picks[:1] == [value] else [value]
            elif lifted:
                return f"put {value}"
            else:
                raise Refusal("W5", "no-card", place=value)
        elif act == ANY_FACE and self._place(game):
            self.picks = [self.picks[0], ANY_FACE]
        elif act == "face":
            if not self._place(game):
                raise BadInput("table.choose-a-place")
            return f"flip {self.picks[0]} {choice(value, FACES)}"
        return None

    def _place(self, game: Entered) -> str | None:
        return next((place for place in self.picks[:1] if place in game.state.table), None)

    def label(self, entry: str, names: Sequence[str]) -> str:
        if entry in NAMED_FLIPS:
            place, face = NAMED_FLIPS[entry]
            return self.words("board.card", place=place, face=self.words.term(f"game.face.{face}"))
        return self.words("table.wire.moved-to", place=MOVES[entry][1]) if entry in MOVES else entry

    def remark(self, game: Entered) -> Remark:
        """What the coach says of the last entry, and not of a `put` that follows with no tap."""
        moments = game.moments
        return on_move(moments, len(moments) - 1, self.words.at_table(game.names))

    def parts(self, game: Entered, odds: bool) -> Parts:
        words, names, last = self.words, game.names, game.moments[-1]
        view, place, lifted = observe(game.state), self._place(game), last.state.lifted
        seat, words = view.next or 1, words.at_table(names)
        table = Board(
            view,
            last.events,
            parts=("table",),
            act="place",
            pressable=PLACES if lifted else None,
            aids=aids.card_aids(view, seat, names[seat - 1], words, "table") if odds else {},
            marks={place: "marked"} if place else {},
            backs=view.table if odds else (),
        )
        prompt = words("table.wire.which-face" if place else "table.wire.which-card", seat=names[seat - 1], place=place)
        faces: Sequence[str] = (
            () if not place else FACES if ANY_FACE in self.picks else possible_backs(game.state, place)
        )
        hint = best_flips(view, names, words) if odds else ""
        keys = render("table/wire/keys", words, faces=faces, picks=self.picks, lifted=lifted, hint=hint)
        figures = [*([chance_chart(game.moments, names, words)] if odds else []), self._graph(view, odds)]
        side = render("table/side", words, first=Board(view, last.events, ("wires",)).html(words), figures=figures)
        return Parts(standings(view, words), other_endings(view, words), table.html(words), prompt, keys, side, figures)

    def _graph(self, view: View, odds: bool) -> Figure:
        """The graph of the deck. Without `odds` it shows only the cards taken, and gives away no back."""
        if odds:
            return wire_figures(view, self.words)[0]
        faces_only = {place: Card(card.up, UNSEEN) for place, card in view.table.items()}
        return transition_graph(view._replace(table=faces_only), self.words)
