"""The workbench, which opens under the lesson with the exact answer."""

import altair as alt

from birdtable.apps.kit import Rows, show


def build(lesson, say, results, judged):
    own_game = lesson.setting("bench-game", ["wire", "castle"])
    players = lesson.setting("bench-players", range(2, 5), start=4)
    own_count = lesson.setting("bench-games", [30, 300, 3000, 30_000], start=3000)
    played = lesson.draw(Rows.of(results).filter(game=own_game, players=players), own_count, weight="games")
    seats = Rows.stack(*(Rows.of(seat=seat, games=own_count, won=played.sum(f"win_{seat}")) for seat in range(1, 5)))
    by_seat = judged(seats.head(players))
    each_seat = by_seat.chart().encode(alt.X("seat:O", title=say("Seat")))

    lesson.workbench(
        say(
            "With more players, is the starter's edge larger or smaller? Does the last seat pay for all of it? The "
            "dashed line is a fair share."
        ),
        show.menu(own_game, say("Game"), {name: say.name("game", name) for name in own_game.values}),
        show.controls([show.slider(players, say("Players")), show.slider(own_count, say("Games"))]),
        picture=lesson.figure(
            alt.layer(
                each_seat.mark_bar(opacity=0.45).encode(alt.Y("share:Q", title=None).axis(format="%")),
                each_seat.mark_rule(strokeWidth=6).encode(y="low:Q", y2="high:Q"),
                Rows.of(share=1 / players).chart().mark_rule(strokeDash=[8, 4]).encode(y="share:Q"),
            ),
            say("The share that each seat wins"),
            say(
                "The first seat wins {first:.1%}, and the last {last:.1%}. A fair share is {fair:.1%}.",
                first=by_seat["share"].item(0),
                last=by_seat["share"].last(),
                fair=1 / players,
            ),
            say.table(by_seat, "seat", "share", "low", "high", seat=say("Seat")),
            left=62,
            bottom=58,
        ),
    )
