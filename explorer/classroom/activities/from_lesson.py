"""An activity whose question comes from a lesson. Its round holds the whole question, so it outlives the notebook."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self
from urllib.parse import quote

from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.ui.words import Words


def stored_name(option: str) -> str:
    """An option's name with its spaces and signs percent-encoded, since entries are stored with spaces between."""
    return quote(option, safe="")


class Wording(NamedTuple):
    """A question in one language."""

    title: str  # its lesson's
    context: str  # what someone who cannot see the lesson must be told first
    text: str
    labels: Mapping[str, str]  # by option
    answer: str = ""  # the exact one, such as "55.6"

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        title, context, text, answer = (str(stored[part]) for part in ("title", "context", "text", "answer"))
        return cls(title, context, text, {option: str(label) for option, label in stored["labels"].items()}, answer)


@dataclass(frozen=True)
class FromLesson(Activity):
    lesson: str  # its number, or the title of one that has none
    stage: str  # its key among the lesson's activities
    options: tuple[str, ...]
    wordings: Mapping[str, Wording] = field(default_factory=dict, kw_only=True)  # by language

    @staticmethod
    def read_question(stored: Mapping[str, Any]) -> dict[str, Any]:
        """The fields of this class, for a subclass's `read`."""
        try:
            wordings = {lang: Wording.read(one) for lang, one in stored["wordings"].items()}
        except (KeyError, TypeError, ValueError, AttributeError):
            wordings = {}
        options = tuple(map(str, stored["options"])) if isinstance(stored.get("options"), list) else ()
        names = {name: str(stored.get(name, "")) for name in ("lesson", "stage")}
        return {**names, "options": options, "wordings": wordings}

    def stored(self) -> dict[str, Any]:
        wordings = {lang: wording._asdict() for lang, wording in self.wordings.items()}
        own = {one.name: getattr(self, one.name) for one in fields(self)}
        return own | {"options": list(self.options), "wordings": wordings}

    def continues(self, other: Activity) -> bool:
        """Whether the other is the same question, perhaps in other languages."""
        return (
            isinstance(other, FromLesson)
            and (self.lesson, self.stage, self.options) == (other.lesson, other.stage, other.options)
            and all(other.wordings.get(lang, wording) == wording for lang, wording in self.wordings.items())
        )

    def language(self, words: Words) -> str:
        """The reader's language if the question is written in it, or else one in which it is."""
        return words.lang if words.lang in self.wordings else next(iter(self.wordings), words.lang)

    def wording(self, words: Words) -> Wording:
        """In that language. A question with no words at all is named by its lesson."""
        title = words("class.lesson", number=self.lesson)
        return self.wordings.get(self.language(words), Wording(title, "", title, {}))

    def labels(self, words: Words) -> Mapping[str, str]:
        """Each option's label, or else its name, which may be that of a range."""
        labels = self.wording(words).labels
        return {option: labels.get(option, option.replace("-", "–")) for option in self.options}

    def asked(self, words: Words) -> str:
        return self.wording(words).text
