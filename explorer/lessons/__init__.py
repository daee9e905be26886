"""The classroom lessons. Lesson N is the module `lesson_N`, whose `LESSON` is a subclass of `frame.Lesson`."""

NUMBERS = tuple(range(1, 9))
STAGES = ("question", "predict", "experiment", "exact", "why", "exit")
SEEDS = range(10**9)


def route(number: int) -> str:
    return f"/{'memory' if number == 7 else 'probability'}/{number}"
