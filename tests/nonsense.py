"""Addresses with nonsense in every parameter that any page reads."""

PARAMETERS = (
    *("lang", "seed", "case", "step", "rule", "rules", "q", "cards", "study", "delay", "key", "code"),
    *("stage", "guess", "trials", "answer", "projector"),
    *("locked", "dice", "first", "tries", "rolls", "drawn", "rolled", "order", "face", "picked", "made", "tried"),
    *("colours", "flipped", "place", "k", "shown", "size", "game", "players", "aim", "bench-rolls", "bench-card"),
    *("position", "puzzle", "kind", "tool"),
    *("file", "theme", "session_id", "kiosk", "view-as", "access_token", "query_params"),  # marimo's own
)
MARKUP = "<img src=x onerror=alert(1)>"
NONSENSE = ("-1", "9" * 30, "nan", "\x00", f"{MARKUP}{{0}}%s'\"", "٣", "")
QUERIES = [
    {name: NONSENSE[(turn + at) % len(NONSENSE)] for at, name in enumerate(PARAMETERS)} for turn in range(len(NONSENSE))
]
"""Among them, each parameter has each kind of nonsense."""
