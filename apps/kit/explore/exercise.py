"""A question with a number for its answer. The browser checks it, so what a visitor types never reaches Python."""

from collections.abc import Mapping
from fractions import Fraction

import marimo as mo
import traitlets
from markupsafe import Markup

from birdtable.apps.kit.explore.pieces import ENGLISH
from birdtable.apps.kit.widget import Widget
from birdtable.apps.marimo_internals.markup import with_our_classes
from birdtable.explorer.ui.html import render, scripts, style_sheets, styles
from birdtable.explorer.ui.question import Answer, Question

Number = int | float | Fraction


class Exercise(Widget):
    """`why` is told after the right answer, and each of `slips` after that wrong one. All texts are Markdown.

    An answer may be typed as a fraction, a decimal or a percentage. One that is `within` so much also counts.
    """

    _esm = str(scripts("ui/question", "apps/kit/explore/widget"))
    html = traitlets.Unicode().tag(sync=True)
    look = traitlets.Unicode(str(styles("ui/question", "apps/kit/explore/exercise"))).tag(sync=True)

    def __init__(
        self, question: str, answer: Number, why: str, slips: Mapping[Number, str] | None = None, within: float = 0
    ) -> None:
        wrong = [Answer(str(float(slip)), "", False, _markdown(text)) for slip, text in (slips or {}).items()]
        right = Answer(str(float(answer)), "", True, _markdown(why))
        asked = Question(_markdown(question), [right, *wrong], within=within)
        written = f"{answer:.4g}" if isinstance(answer, float) else str(answer)
        html = render("apps/kit/explore/exercise", ENGLISH, question=asked, written=written)
        super().__init__(html=str(html))

    def __html__(self) -> str:
        """As a piece of a lesson's stage."""
        return str(Markup("<style>{}</style>").format(style_sheets("apps/kit/explore/exercise"))) + self.html


def _markdown(text: str) -> Markup:
    return Markup(with_our_classes(mo.md(text).text))
