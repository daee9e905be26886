"""The play page of the Angry Birds Card Game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from birdtable.core import BadInput, Refusal, observe
from birdtable.core.castle.allowed import card_choices, owed, why_not, why_not_at
from birdtable.core.castle.cards import POWERS, UNKNOWN, Cards
from birdtable.core.castle.orders import orders
from birdtable.explorer.games.castle import views
from birdtable.explorer.games.castle.asking import might_reroll_the_hit
from birdtable.explorer.games.castle.moves import Choice, card_choice, playable, swapped
from birdtable.explorer.games.chance import wins_at
from birdtable.explorer.games.coach import Remark
from birdtable.explorer.games.session import Pending, Session
from birdtable.explorer.play.castle_charts import castle_charts, last_roll
from birdtable.explorer.play.remarks import idle_prompt
from birdtable.explorer.play.screen import SCRIPTS, STYLES, Parts, Play
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import Acts, number
from birdtable.explorer.ui.scene import Download

CUT_IN_MS = 3000


class Button(NamedTuple):
    label: str
    act: str
    value: object = ""
    primary: bool = False


class CastlePlay(Play):
    game = "castle"
    styles = ("ui/cards", "games/castle/board", *STYLES)
    scripts = ("play/aiming", *SCRIPTS)

    def start(self, session: Session) -> None:
        super().start(session)
        self.armed = ""  # the power card that waits for its target
        self.picked = 0  # the position in a castle that waits for another to swap with
        self.uncovered = 0  # on a shared screen, the seat that has asked to see its hand

    @property
    def shows_odds(self) -> bool:
        return self.aids.get("odds") is not False

    def own_acts(self) -> Acts:
        seats = self.session.state.seats
        return {
            "roll": lambda _: self._own_turn("roll"),
            "end": lambda _: self._own_turn("end"),
            "draw": lambda _: self._own_turn("draw"),
            "flick": self._flick,
            "card": self._card,
            "target": lambda seat: self._strike(number(seat, seats)),
            "block": lambda position: self._block(number(position, range(1, len(self._castle()) + 1))),
            "cancel": lambda _: None,
            "wait": lambda _: self.session.waive(self._waited_for()),
            "uncover": lambda seat: setattr(self, "uncovered", number(seat, range(len(seats) + 1))),
            "odds": lambda on: self.choose_aids(odds=bool(on)),
        }

    def act(self, act: str, value: str) -> Download | None:
        """Answers a press. Any other press cancels a half-made move, and a move covers the hand again."""
        if act not in ("card", "target", "block"):
            self.armed, self.picked = "", 0
        cursor = self.session.cursor
        download = super().act(act, value)
        if self.session.cursor != cursor:
            self.uncovered = 0
        return download

    def _may_cut_in_on_a_bot(self) -> bool:
        """Whether to pause on a bot's hit at a shared screen, where someone might hold a Reroll."""
        session, people = self.session, self.session.settings.people
        is_bots_turn = session.is_shared and session.pending() is not None and session.state.next not in people
        return is_bots_turn and might_reroll_the_hit(session.state, people)

    def pause_ms(self, remark: Remark) -> int | None:
        """The pause before the next move; None while someone is aiming a card or looking at their hand."""
        if self.armed or self.uncovered not in (0, self._waited_for()):
            return None
        usual = super().pause_ms(remark)
        return max(usual, CUT_IN_MS) if usual and self._may_cut_in_on_a_bot() else usual

    def _waited_for(self) -> int:
        pending = self.session.pending()
        return pending.seat if pending else 0

    def _open_hand(self) -> int | None:
        """The seat whose hand needs no covering: that of someone who plays alone, or who tries a choice again."""
        return self.reviewing.retry.verdict.seat if self.reviewing.retry else self.voice.you

    def _holder(self) -> int:
        """The person whose hand and buttons are in the tray; 0 if nobody's are."""
        wanted = (self._open_hand(), self.uncovered, self._waited_for(), self.session.state.next)
        return next((seat for seat in wanted if seat in self.session.settings.people and seat), 0)

    def _castle(self) -> Cards:
        return tuple(self.session.state.castles[self._holder() - 1])

    def _must_allow(self, kind: str) -> None:
        """Raises if the rules forbid this kind of move now, or if another player may first cut in."""
        self.must_be_live()
        state, seat, pending = self.session.state, self._holder(), self.session.pending()
        if not seat and state.next:
            raise Refusal("C1", "not-your-turn", seat=state.next)
        if refusal := why_not(state, seat, kind):
            raise refusal
        if pending and pending.cuts_in and pending.seat != seat and kind not in ("reroll", "skip"):
            raise BadInput("play.cutting-in", name=self.session.names[pending.seat - 1])

    def _own_turn(self, kind: str) -> None:
        self._must_allow(kind)
        self.session.choose(kind)

    def _flick(self, aim: str) -> None:
        """Flicks. An aim nearer 0 is likelier to hit; with no aim, and on average, the chance is the assumed one."""
        self._must_allow("flick")
        chance = float(self.session.settings.flick_chance)
        try:
            chance = (1 - min(1, abs(float(aim)))) ** (1 / chance - 1)
        except ValueError:
            self.session.choose("flick")
        else:
            self.session.choose("flick", "flick hit" if self.session.rng().random() < chance else "flick miss")

    def _card(self, card: str) -> None:
        was_armed, self.armed, self.picked = self.armed, "", 0
        if card not in POWERS or card == was_armed:
            return
        state = self.session.state
        if self.session.is_live and owed(state) == "drop" and self._holder() == state.next:
            self.session.move(f"drop {card}")
        else:
            self._must_allow(card)
            self.armed = card

    def _strike(self, target: int) -> None:
        card, seat, self.armed = self.armed, self._holder(), ""
        if not card:
            return
        self._must_allow(card)
        if card != "reroll" and (refusal := why_not_at(self.session.state, seat, card, target)):
            raise refusal
        self.session.choose(card_choice(card, seat, target))

    def _block(self, position: int) -> None:
        if self.armed == "boom":
            return self._strike(position)
        self.must_be_live()
        self.armed, first = "", self.picked
        if not self._may_order():
            return self.say(self.words("play.order-fixed"), "C4")
        self.picked = 0 if first else position
        if first:
            self._order(swapped(self._castle(), first, position))
        return None

    def _may_order(self) -> bool:
        """A castle may be put in order until the first roll, so long as it holds the cards that it was dealt."""
        session, seat = self.session, self._holder()
        if not seat or not session.is_live or session.is_real_table or self.reviewing.retry:
            return False
        is_as_dealt = all(moment.state.castles[seat - 1] == self._castle() for moment in session.moments)
        has_rolled = any(move.startswith("roll") for move in session.record.moves)
        return session.state.from_deal and is_as_dealt and not has_rolled

    def _order(self, castle: list[str]) -> None:
        record, seat = self.session.record, self._holder()
        castles = [castle if at == seat else list(own) for at, own in enumerate(record.setup["castles"], 1)]
        self.session.load(replace(record, setup={**record.setup, "castles": castles}))

    def _tray(self, pending: Pending | None) -> tuple[str, Sequence[Button]]:
        """What to ask for, and the buttons that answer."""
        words, state, seat, names = self.words, self.session.state, self._holder(), self.session.names
        cancel, people = Button(words("play.cancel"), "cancel"), self.session.settings.people
        if pending is None:
            return idle_prompt(self.session, self.voice), ()
        if self.armed == "reroll":
            return words("board.does.reroll"), [Button(words("play.reroll"), "target", state.next, True), cancel]
        if self.armed:
            others = [] if self.armed == "boom" else [at for at in state.seats if at != seat]
            targets = [Button(names[at - 1], "target", at, True) for at in others]
            ask = words("play.which-card" if self.armed == "boom" else "play.whom")
            return f"{words(f'board.does.{self.armed}')} {ask}", [*targets, cancel]
        if self.picked:
            return words("play.swap"), [cancel]
        if pending.cuts_in and not pending.automatic:
            card = "reroll" if state.turn.stands else "skip"
            let_pass = Button(words(f"play.wait.{card}", name=names[state.next - 1]), "wait", primary=True)
            return self.voice.about(f"coach.prompt.{card}", seat, target=state.next), [let_pass]
        if self.uncovered not in (0, state.next):
            return words("play.looking", name=names[seat - 1]), [Button(words("play.cover"), "uncover", 0, True)]
        if self._may_cut_in_on_a_bot():
            return words("play.anyone-reroll"), [Button(words("play.wait.reroll"), "tick", primary=True)]
        due = owed(state) if seat == state.next else None
        main = "flick" if not state.castles[seat - 1] and due != "end" else "end" if due == "end" else "roll"
        mine = pending.seat == seat and not pending.automatic
        if mine and due == "end" and self.session.is_shared and might_reroll_the_hit(state, people):
            return words("play.end-or-reroll", name=names[seat - 1]), [Button(words("play.end"), "end", primary=True)]
        ask = self.voice.about(f"coach.prompt.{due}" if mine else "coach.prompt.thinks", pending.seat)
        return ask, [Button(words(f"play.{main}"), main, primary=mine and due == main)] if seat else ()

    def _sees_hand(self) -> bool:
        return self._holder() in (self._open_hand(), self.uncovered) and self._holder() > 0

    def hides_cards_of(self, seat: int) -> bool:
        return seat not in (self.voice.you, self.uncovered) and bool(self.session.state.hands[seat - 1])

    def _order_worth(self) -> str:
        if not (self.shows_odds and self._may_order()):
            return ""
        rules = self.session.state.rules
        this, best, worst = (order.mean_rolls for order in orders(self._castle(), rules.knock, rules.die))
        means = {"this": this, "best": best, "worst": worst}
        key = "play.order-same" if best == worst else "play.order-worth"
        return self.words(key, **{name: self.words.number(mean, 2) for name, mean in means.items()})

    def _win_badges(self) -> dict[int, Markup]:
        texts = wins_at(self.session.state).texts(self.words) if self.shows_odds else []
        return {seat: Markup('<span class="wins">{}</span>').format(text) for seat, text in enumerate(texts, 1)}

    def parts(self) -> Parts:
        session, words, state, seat = self.session, self.words, self.session.state, self._holder()
        names = session.names
        view, roll = observe(state, seat if self._sees_hand() else None), last_roll(session)
        prompt, buttons = self._tray(session.pending())
        booms = card_choices(state, seat, "boom") if self.armed == "boom" else ()
        marked = tuple(Choice.read(choice).target for choice in booms) or (self.picked,)
        has_known_cards = any(card != UNKNOWN for hand in state.hands for card in hand)
        blocks = [views.Blocks(seat, "block", marked)]
        board = render(
            "play/castle",
            words,
            session=session,
            onward=self.onward(),
            prompt=prompt,
            note=self._order_worth(),
            buttons=buttons,
            field=views.field(
                view, names, words, session.moment.events, self.tags, blocks, self._win_badges(), session.cursor
            ),
            dice=views.dice(roll.dice, words, roll.number),
            hand=views.hand(view.hand, words, "card", playable(state, seat, view.hand), self.armed),
            owners=session.settings.people if not self._open_hand() and has_known_cards else [],
            uncovered=self.uncovered,
            holder=seat,
        )
        charts, figures = castle_charts(session, view, words, self.shows_odds)
        return Parts(board, charts, figures, render("play/castle_tools", words, odds=self.shows_odds), prompt)
