"""Making cards by hand: one tap picks a face, and a second tries it with another."""

from birdtable.apps.kit import Rows, drawn_for, show, when


class ByHand:
    """The cards `found` by hand or at random, as `lines` for the ring; and the `faces` and `remark` of the last try."""

    def __init__(self, lesson, say, FACES, NUMBER, cards, pairs, tries):
        # The address keeps the cards made by hand in one number, with a binary digit for each card.
        self.made = made = lesson.setting("made", range(2 ** len(set(NUMBER.values()))), clears=True)
        firsts = tries.with_columns(tries=tries.numbers()).filter(tries["card"].is_first_distinct())
        known = cards.join(firsts, "card").with_columns(bit=2 ** cards["card"])
        is_made = made // known["bit"] % 2 == 1
        self.cards = known.with_columns(by_hand=is_made, tries=when(is_made, 0, known["tries"]))
        self.found = found = self.cards.filter(self.cards["tries"] >= 0).sort("tries")

        # It also keeps the last pair that was tried by hand, and whether its card was new.
        attempts = {
            f"{one}-{other}-{news}": (one, other, NUMBER.get((one, other)), news == "new")
            for one, other in pairs.select("one", "other").rows()
            for news in ("new", "old")
        }
        self.picked = picked = lesson.setting("picked", ["", *FACES], clears=True)
        tried = lesson.setting("tried", ["", *attempts], clears=True)
        self.partners = Rows.of(pairs.rename({"other": "face"})).filter(one=picked)

        def latest(part, at_random):
            """A part of the last attempt, whether that was by hand or at random."""
            in_hand = drawn_for(lambda name: attempts[name][part] if name else None, tried)
            return when((tried != "") & (tries.before == tries.made), in_hand, at_random)

        one, other, card = (latest(part, tries[name].last()) for part, name in enumerate(pairs.columns))
        is_new = latest(3, found["tries"].last() == tries.made)
        if_card = when(is_new, say("A new card!"), say("We have that card already, one way up or the other."))
        if_pair = when(card.is_null(), say("No card: they share neither colour nor number."), if_card)
        if_none_picked = when(one.is_null(), say("Tap two faces to make a card."), if_pair)
        self.remark = when(picked != "", say("Now tap its back."), if_none_picked)
        self.faces = [when(picked != "", picked, one), when(picked != "", None, other)]
        self.lines = found.with_columns(look=when((found["card"] == card) & (picked == ""), "grows fresh", "grows"))

    def buttons(self, spots):
        """The ring's faces, each with what a tap on it sets."""
        picked, taps = self.picked, spots.join(self.partners, "face").join(self.cards, "card")
        news = when(taps["tries"] >= 0, "old", "new")
        press = show.sets(
            picked=when(picked == "", taps["face"], ""),
            tried=when(taps["one"].is_null(), "", picked.then("-", taps["face"], "-", news)),
            made=self.made + when(taps["by_hand"], 0, taps["bit"].fill_null(0)),
        )
        return taps.with_columns(is_picked=taps["face"] == picked, is_lit=False, press=press)
