"""A game's rules, step by step: each task of its course put as a question and then solved, and all its edge cases."""

from collections.abc import Iterator

from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark
from birdtable.explorer.learn.board import board
from birdtable.explorer.learn.judge import judge, solution
from birdtable.explorer.learn.questions import SHOWN_FIRST, question
from birdtable.explorer.learn.steps import steps
from birdtable.explorer.learn.task import Attempt, Task
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.article import Article, Step, page


def _posed_and_solved(task: Task, id: str, heading: str, idea: str, words: Words) -> Iterator[Step]:
    """A task as it is put, and then solved. The reader can answer one whose answers are all buttons."""
    tries = [Attempt()]
    for press in solution(task, tries[0], words):
        tries.append(judge(task, tries[-1], press, words))
    before, after = (board(task, tries[at], words, live=False).still() for at in (task.ask in SHOWN_FIRST, -1))
    asked, (text, rule, case, _) = question(task, words), tries[-1].reply or Remark("")
    yield Step(
        id,
        heading,
        f"{task.say('text', words)} {asked.text}",
        scene=before,
        kind="question posed" if id == task.step else "question posed further",
        question=asked if all(answer.label for answer in asked.answers) else None,
    )
    cases = [case] if case and rulebook.CASES[case] in steps(task.game)[task.step].rules else []
    scene = render("learn/solved", words, before="" if task.ask else before, after=after)
    yield Step(f"{id}-answer", heading, text, [rule] if rule else [], cases, scene, idea, kind="solved")


def _steps(game: str, words: Words) -> Iterator[Step]:
    for number, (id, _, tasks) in enumerate(steps(game).values(), 1):
        heading = f"{number}. {words(f'learn-{game}.{id}')}"
        for count, task in enumerate(tasks, 1):
            idea = words(f"learn-{game}.{id}.idea") if count == len(tasks) else ""
            yield from _posed_and_solved(task, id if count == 1 else f"{id}-{count}", heading, idea, words)
    cases = [rulebook.case(id, words) for id, rule in rulebook.CASES.items() if rulebook.game_of(rule) == game]
    scene = render("learn/cases", words, cases=cases)
    yield Step("edge-cases", words("export.cases"), words("export.cases.more"), scene=scene, kind="ending")


def rules_article(game: str, words: Words, title: str = "") -> Article:
    rules = rulebook.rules_of(game)
    title = title.strip() or words(f"game.{game}")
    steps = list(_steps(game, words))
    return Article(game, title, words("export.rules-byline"), steps, ["learn/board"], more_rules=rules)


def rules_walkthrough(game: str, words: Words, title: str = "") -> str:
    """One HTML file that needs no other. The same arguments give the same bytes."""
    return page(rules_article(game, words, title), words)
