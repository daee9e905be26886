"""The play page of What's Up."""

from markupsafe import Markup

from birdtable.core import Refusal, observe
from birdtable.core.wire.bots import remembered
from birdtable.core.wire.rules import WISHES, wish
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.settings import OWN_BOT, PERSON
from birdtable.explorer.games.wire import aids
from birdtable.explorer.games.wire.board import Board
from birdtable.explorer.games.wire.graph import transition_graph
from birdtable.explorer.play.remarks import idle_prompt
from birdtable.explorer.play.screen import SCRIPTS, STYLES, Parts, Play
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, number


class WirePlay(Play):
    game = "wire"
    styles = ("ui/cards", "games/wire/board", *STYLES)
    scripts = ("games/wire/pointing", *SCRIPTS)
    peeking = 0  # the seat of the bot whose memory is on show

    @property
    def remember(self) -> bool:
        return self.aids.get("memory") is not False

    @property
    def odds(self) -> str:
        """The odds on the cards. They would give away the answer to a move that is being tried again."""
        retry, chosen = self.reviewing.retry, self.aids.get("odds")
        return str(chosen) if self.remember and chosen in aids.ODDS and (not retry or retry.tried) else "off"

    def own_acts(self) -> Acts:
        seats = self.session.state.seats
        return {
            "place": self._press,
            "wire": lambda seat: self._wish("give-back" if number(seat, seats) == self._viewer() else "steal"),
            "wish": self._wish,
            "aids": lambda on: self.choose_aids(memory=bool(on)),
            "odds": lambda by: self.choose_aids(odds=by if by in aids.ODDS else "off", memory=True),
            "peek": lambda seat: setattr(self, "peeking", 0 if seat == str(self.peeking) else number(seat, seats)),
        }

    def _viewer(self) -> int:
        """The seat that the aids are for."""
        return self.voice.you or self.session.state.next or 1

    def _wish(self, name: str) -> None:
        if name in WISHES:
            raise wish(name)

    def _press(self, place: str) -> None:
        self.must_be_live()
        session, pending = self.session, self.session.pending()
        if pending and pending.automatic:
            if session.cursor and session.by_person(session.cursor) and session.moment.events[0].kind == "take":
                raise wish("flip-again")
            raise Refusal("W1", "not-your-turn", seat=pending.seat)
        session.move(f"{'put' if session.state.lifted else 'flip'} {place}")

    def _remembered(self) -> list[str]:
        name, _, flips = self.session.settings.seats[self.peeking - 1].partition("-")
        return (
            [] if name in (PERSON, "random") else remembered(observe(self.session.state), int(flips) if flips else None)
        )

    def _prompt(self) -> str:
        pending, state = self.session.pending(), self.session.state
        if pending is None:
            return idle_prompt(self.session, self.voice)
        key = "thinks" if pending.automatic else "put" if state.lifted else "flip"
        return self.voice.about(f"coach.prompt.{key}", pending.seat)

    def parts(self) -> Parts:
        session, words, seat = self.session, self.words, self._viewer()
        view, names, pending = observe(session.state), session.names, session.pending()
        bots = [at for at, who in enumerate(session.settings.seats, 1) if who not in (PERSON, OWN_BOT)]
        peeking = self.peeking if self.peeking in bots and not self.reviewing.retry else 0
        cards = aids.card_aids(view, seat, names[seat - 1], words, self.odds) if self.remember else None
        ready, peek = bool(pending and not pending.automatic), self._remembered() if peeking else ()
        graph = transition_graph(view, words, self.remember, aids.pair_chances(view, self.odds), seat)
        hint = words(f"play.graph.{self.odds}" if self.remember else "play.graph.no-aids")
        onward = self.onward()
        board = Board(
            view,
            session.moment.events,
            parts=("table", "wires") if onward.strip() or view.end else ("table", "wires", "dry"),
            status=Markup('<p class="prompt">{}</p>{}').format(self._prompt(), onward),
            act="place",
            pressable=None if ready else (),
            wire_act="wire",
            aids=cards or {},
            marks={choice.split()[1]: mark for choice, mark in self.marks.items()},
            tags=self.tags,
            backs=peek,
        ).html(self.voice)
        tools = render("play/wire_tools", words, play=self, wishes=WISHES, odds=aids.ODDS, bots=bots, peeking=peeking)
        charts = aids.graph_with_buttons(
            graph, view.flocks[seat - 1] if self.remember else None, names[seat - 1], hint, words
        )
        if not self.remember:  # the chance to win is that of someone who forgets nothing
            return Parts(board, charts, [graph], tools, self._prompt())
        chances = chance_chart(session.so_far, names, words)
        side = render("play/wire_charts", words, chances=chances, graph=charts)
        return Parts(board, side, [chances, graph], tools, self._prompt())
