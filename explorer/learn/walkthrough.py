"""A game's rules, step by step: each task of its course put as a question and then solved, and all its edge cases."""

from collections.abc import Iterator

from birdtable.explorer.games import rulebook
from birdtable.explorer.learn.worked import board_styles, worked_steps
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.article import Article, Step, page


def _steps(game: str, words: Words) -> Iterator[Step]:
    tasks = list(worked_steps(game, words))
    last = {task.step.id: task.id for task in tasks}
    for task in tasks:
        heading, (text, rule, case, _) = f"{list(last).index(task.step.id) + 1}. {task.title}", task.reply
        kind = "question posed" if task.id == task.step.id else "question posed further"
        is_news = not task.is_question and rulebook.CASES.get(case or "") in task.step.rules
        before, after = task.before.still(), task.after.still()
        yield Step(task.id, heading, task.text, scene=before, kind=kind)
        yield Step(
            f"{task.id}-answer",
            heading,
            text,
            [rule] if rule else [],
            [case] if case and is_news else [],
            render("learn/solved", words, before="" if task.is_question else before, after=after),
            task.idea if task.id == last[task.step.id] else "",
            kind="solved",
        )
    cases = [rulebook.case(id, words) for id, rule in rulebook.CASES.items() if rulebook.game_of(rule) == game]
    scene = render("learn/cases", words, cases=cases)
    yield Step("edge-cases", words("export.cases"), words("export.cases.more"), scene=scene, kind="ending")


def rules_article(game: str, words: Words, title: str = "") -> Article:
    rules = rulebook.rules_of(game)
    title = title.strip() or words(f"game.{game}")
    steps = list(_steps(game, words))
    return Article(game, title, words("export.rules-byline"), steps, board_styles(game), more_rules=rules)


def rules_walkthrough(game: str, words: Words, title: str = "") -> str:
    """One HTML file that needs no other. The same arguments give the same bytes."""
    return page(rules_article(game, words, title), words)
