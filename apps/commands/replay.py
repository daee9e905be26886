"""Check game records, and tell them move by move."""

import argparse
from collections.abc import Iterator

from birdtable.apps.console import each_record, record_arguments
from birdtable.core import Record, position, replay
from birdtable.core.engine import summary
from birdtable.explorer.games.coach import on_move
from birdtable.explorer.ui.words import Words

arguments = record_arguments


def tell(record: Record, words: Words) -> Iterator[str]:
    moments, voice = replay(record), words.at_table(record.players)
    yield f"{record.title or words(f'game.{record.game}')}: {words.join(record.players)}"
    for number, moment in enumerate(moments):
        remark = on_move(moments, number, voice)
        yield f"{number:>4}  {moment.move:<18}  {remark.text} ({remark.rule})"
        if number in record.captions:
            yield f"{'':<26}“{record.captions[number]}”"
    if seat := moments[-1].state.next:
        yield voice.about("coach.unfinished", seat)


def run(args: argparse.Namespace) -> int:
    return each_record(args, lambda record: summary(position(record)), tell)
