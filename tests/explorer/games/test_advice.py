"""Every reason that is given for a choice, held against what the engine does when the choices are played."""

from fractions import Fraction
from functools import lru_cache
from itertools import permutations
from random import Random

import pytest

from birdtable.core import WAIT, Record, bot, deal, observe, outcomes, play, position, replay, step
from birdtable.core.castle.allowed import card_choices, owed
from birdtable.core.castle.odds import mean_rolls
from birdtable.core.engine import GAMES
from birdtable.core.wire.cards import DEALT
from birdtable.core.wire.odds import take
from birdtable.core.wire.rules import leaders, needs
from birdtable.explorer.games.advice import name_of, why_better
from birdtable.explorer.games.castle.moves import Choice
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.words import LANGUAGES, Words, catalog

NAMES = ("Ada", "Bo", "Cy", "Dee")
SETTINGS = {
    "wire": [(2, {}), (3, {"score": "cards"}), (4, {"placement": "free"}), (2, {"stall": 4, "flocks": 2})],
    "castle": [
        (2, {}),
        (3, {"knock": "two", "pig": "one"}),
        (4, {"flick": "same-turn", "draw": "never"}),
        (2, {"die": ["red", "blue", "yellow", "black", "wild", "wild"], "size": 3}),
    ],
}


def rare_positions(game):
    """Those that few games reach: with cards seen before the record began, or with two answers to a clearing roll."""
    if game == "wire":
        table = deal(game, NAMES[:2], seed=1).setup["table"]
        seen = [place for place, card in zip(DEALT, table, strict=True) if card.endswith("1")]
        return [position(Record(game, NAMES[:2], {"table": table, "seen": seen}))] * 10
    setup = {"castles": [["red"], ["red"]], "hands": [["plus", "reroll"], []], "next": 2}
    flicks = GAMES[game].OPTIONS["flick"]
    return [position(Record(game, NAMES[:2], setup, {"flick": flick}, ("roll red red",))) for flick in flicks]


def positions(game, games):
    yield from rare_positions(game)
    for seed in range(games):
        seats, rules = SETTINGS[game][seed % 4]
        bots = [bot(game, "memory-2" if game == "wire" and seed % 8 < 4 else "random")] * seats
        yield from (moment.state for moment in replay(play(deal(game, NAMES[:seats], rules, seed), bots, seed))[:-1])


def pairs(game, games, most):
    """A position, the seat that chooses, and two of its choices."""
    rng = Random(1)
    for state in positions(game, games):
        for seat, offered in GAMES[game].prompts(state):
            both = list(permutations(offered, 2))
            yield from ((state, seat, *pair) for pair in rng.sample(both, min(most, len(both))))


@lru_cache(maxsize=64)
def results(state, choice):
    """The weight of each outcome, and what `step` makes of it."""
    return [(weight, step(state, move)) for move, weight in outcomes(state, choice).items()]


def chance(state, choice, happens):
    """Of what happens, given the position after the choice and its first event."""
    found = results(state, choice)
    favourable = sum(weight for weight, (after, events) in found if happens(after, events[0]))
    return Fraction(favourable, sum(weight for weight, _ in found))


def is_true_in_wire(key, facts, state, seat, better, worse):
    view, place, other = observe(state), facts["place"], facts.get("other")
    state = state.with_table(view.table)  # the backs that nobody has seen are left to chance
    flip, takes, rival = f"flip {place}", take(view), seat % len(state.flocks) + 1
    speaks_against = key in ("though-likelier", "loses", "may-lose", "gives", "may-give", "can-wait")
    assert flip == (worse if speaks_against else better)

    def misses():
        return chance(state, flip, lambda after, event: event.kind == "stay" and not after.end)

    def leaves_for(who):
        def is_left(after, event):
            card = after.table.get(place)
            return not after.end and card and card.down == facts["face"] and card.down in needs(after.flocks[who - 1])

        return chance(state, flip, is_left)

    match key:
        case "though-likelier":
            return takes[place] > takes[better.split()[1]]
        case "wins" | "may-win" | "loses" | "may-lose":
            wins = chance(state, flip, lambda after, _: after.winners == (seat,))
            loses = chance(state, flip, lambda after, _: after.end and seat not in after.winners)
            return facts["chance"] == (loses if speaks_against else wins) and (facts["chance"] < 1) == ("may" in key)
        case "seen" | "seen-earlier":
            return takes[place] == 1 and view.table[place][1:] == (facts["face"], facts["turn"])
        case "sure":
            return takes[place] == 1 and not view.table[place].flipped
        case "last-pair":
            seen = [card for card in view.cards if card.down != "?" and facts["was"] in card.pair]
            return takes[place] == 1 and len(seen) == 4 and list(outcomes(state, flip)) == [f"{flip} {facts['face']}"]
        case "only-card":
            faces = facts["was"], facts["face"]
            showing = [at for at, card in view.table.items() if card.down == "?" and card.up in faces]
            return takes[place] == 1 and showing == [place] and list(outcomes(state, flip)) == [f"{flip} {faces[1]}"]
        case "likelier" | "cannot-fit":
            is_zero = key == "cannot-fit"
            return facts["chance"] == takes[place] > takes[other] == facts["chance_other"] and is_zero == (
                not takes[other]
            )
        case "opens":
            fits_then = chance(state, flip, lambda after, _: facts["face"] in needs(after.flocks[seat - 1]))
            return view.table[other].down == facts["face"] and not takes[other] and fits_then == 1
        case "completes":
            full = [chance(state, each, lambda _, event: event.facts["face"][1] == "3") for each in (better, worse)]
            return takes[place] == 1 and full == [1, 0]
        case "gives" | "may-give":
            return facts["seat"] == rival and leaves_for(rival) == misses() > 0 and (misses() == 1) == (key == "gives")
        case "denies":
            stays_sure = chance(state, flip, lambda after, _: take(observe(after), rival).get(place))
            return take(view, rival)[place] == 1 and facts["seat"] == rival and not stays_sure
        case "may-deny":
            stays_open = chance(state, flip, lambda after, _: take(observe(after), rival).get(place))
            return take(view, rival)[place] == facts["chance"] > 0 and facts["seat"] == rival and not stays_open
        case "prepares" | "may-prepare":
            return leaves_for(seat) == misses() > 0 == leaves_for(facts["seat"]) and (misses() == 1) == (
                key == "prepares"
            )
        case "can-wait":
            return [take(view, each)[place] for each in state.seats] == [int(each == seat) for each in state.seats]
        case "stalls":
            is_ahead = leaders(state.flocks, state.rules) == (facts["seat"],) == (seat,)
            return is_ahead and misses() == 1 and state.dry + 1 + facts["n"] == state.rules.stall
        case "shows-nothing":
            return view.table[place].flipped and not view.table[other].flipped


def is_true_in_castle(key, facts, state, seat, better, worse):
    good, bad, own, hand = Choice.read(better), Choice.read(worse), state.castles[seat - 1], state.hands[seat - 1]
    theirs, is_miss = state.castles[facts.get("target", 1) - 1], state.turn.stands and not state.turn.knocked

    def after(choice):
        return step(state, next(iter(outcomes(state, choice))))[0]

    def rolls(position, who=seat):
        return mean_rolls(position.castles[who - 1], state.rules.knock, state.rules.die)

    def saved(choice):
        return rolls(state) - rolls(after(choice))

    def rolled_again(kind):
        return chance(after(better), "roll", lambda _, event: event.kind == kind)

    match key:
        case "clears":
            return facts["card"] == good.kind and own and not after(better).castles[seat - 1]
        case "boom-saves":
            return facts["rolls"] == saved(better) and step(state, better)[1][0].facts["card"] == facts["card"]
        case "pig":
            added = len(after(better).castles[good.target - 1]) - len(theirs)
            return (facts["rolls"], facts["n"], facts["target"]) == (saved(better), added, good.target)
        case "skip" | "plus":
            return good[:2] == (key, facts["target"]) and facts["n"] == len(theirs) > 0
        case "stops-flick":
            return facts["card"] == good.kind and not theirs and after(better).castles[facts["target"] - 1]
        case "pig-before-it-falls":
            return good.kind == "pig" and own[0] == "2x"
        case "second-try":
            return is_miss and state.next == seat and facts["chance"] == rolled_again("hit")
        case "cancels-hit" | "cancels-clearing":
            is_rivals_hit = not is_miss and facts["target"] == state.next != seat
            return is_rivals_hit and facts["chance"] == rolled_again("miss") and bool(theirs) == (key == "cancels-hit")
        case "hand-is-full" | "miss-earns":
            return state.next == seat and owed(after("end")) in (
                ("drop",) if key == "hand-is-full" else ("drop", "draw")
            )
        case "flick-first" | "roll-first":
            missed = (step(state, move)[0] for move in outcomes(state, better))
            still_playable = any(card_choices(each, seat, facts["card"]) for each in missed)
            return key == f"{better}-first" and facts["card"] == bad.kind and still_playable
        case "keep-boom":
            return bad.kind == "boom" and facts["n"] == len(own) > 1
        case "keep-plus" | "keep-pig" | "keep-skip" | "keep-reroll":
            return (
                key == f"keep-{bad.kind}"
                and facts["target"] == (bad.target or state.next)
                and facts["n"] == len(theirs) > 0
            )
        case "misses-earn":
            return state.rules.draw == "miss" and rolls(after(worse), bad.target) > rolls(state, bad.target) > 0
        case "spoils-own-hit":
            return state.next == seat and len(after(worse).castles[seat - 1]) > len(own)
        case "keep-reroll-for-rival":
            return bad.kind == "reroll" and any(state.castles[each - 1] for each in state.seats if each != seat)
        case "gives-second-try":
            return is_miss and facts["target"] == state.next != seat and bad.kind == "reroll"
        case "has-answer":
            flicks_later = owed(state) == "end" and not theirs and facts["target"] == state.next != seat
            return flicks_later and facts["card"] in hand and state.structure_pile
        case "nearer" | "at-king":
            means = [rolls(state, facts[who]) for who in ("seat", "target")]
            is_told = means == [facts["rolls"], facts["rolls_other"]] and (not means[0]) == (key == "at-king")
            return is_told and means[0] < means[1] and facts["target"] == bad.target and facts["seat"] != seat
        case "saves-more":
            return facts["rolls"] == saved(better) > saved(worse) == facts["rolls_other"]
        case "2x-for-pig":
            return "pig" in hand and step(state, worse)[1][0].facts["card"] == "2x"
        case "pig-has-nothing":
            return good.dropped == "pig" and "2x" not in own
        case "spare":
            return facts["card"] in after(better).hands[seat - 1] and facts["card"] == good.dropped
        case _:
            return key == f"worth-{bad.dropped}"


@pytest.mark.parametrize(
    ("game", "is_true", "games", "most"), [("wire", is_true_in_wire, 20, 5), ("castle", is_true_in_castle, 60, 6)]
)
def test_every_reason_is_true_of_its_position(game, is_true, games, most):
    examples = {}
    for state, seat, better, worse in pairs(game, games, most):
        view = observe(state, seat)
        for key, facts in TAUGHT[game].advice.reasons(view, better, worse):
            assert is_true(key, facts, state, seat, better, worse), (key, facts, view, better, worse)
            examples[f"advice.{game}.{key}"] = view, better, worse
    messages = {key for key, _ in catalog("en", "advice") if key.startswith(f"advice.{game}.")}
    assert messages == examples.keys()
    for lang in LANGUAGES:
        words = Words(lang).at_table(NAMES)
        assert all(why_better(*example, words).endswith(".") for example in examples.values())


def test_no_two_choices_have_one_name():
    for state in positions("castle", 4):
        for seat, offered in GAMES["castle"].prompts(state):
            assert len({name_of(observe(state, seat), each, Words().at_table(NAMES)) for each in offered}) == len(
                offered
            )


def test_a_plus_is_kept_for_the_flick():
    state = next(state for state in positions("castle", 9) if "plus 2" in GAMES["castle"].choices(state, 1))
    view, words = observe(state, 1), Words().at_table(NAMES)
    assert why_better(view, "roll", "plus 2", words).startswith("Keep the +1 until Bo is about to flick")
    assert name_of(view, WAIT, words) == "Keep the card"
