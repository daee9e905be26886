"""What we use of marimo's private modules."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import marimo
from marimo._config import manager, schema_utils
from marimo._runtime.context import get_context
from marimo._types.ids import CellId_t


class _NoUserConfig(manager.UserConfigStore):
    source = "default"

    def read(self) -> Any:
        return {}


@contextmanager
def without_users_settings() -> Iterator[None]:
    """While this lasts, `marimo.create_asgi_app` reads neither the user's settings nor the folder's pyproject.toml.

    Those could turn our pages dark or stop their cells from running, and marimo has no argument to ignore them.
    """
    usual = manager.get_default_config_manager
    settings = manager.MarimoConfigManager(_NoUserConfig(), manager.SecurityConfigReader())
    vars(manager)["get_default_config_manager"] = lambda **_: settings
    try:
        yield
    finally:
        vars(manager)["get_default_config_manager"] = usual


@cache
def cache_config_fields() -> None:
    """marimo works out its settings' types anew at each look, which is most of the time that a page takes to open."""
    fields: Any = cache(vars(schema_utils)["fields"])
    vars(schema_utils)["fields"] = lambda of: fields(of if isinstance(of, type) else type(of))


def cell_code(cell_id: str = "") -> str:
    """The code of the running cell, or of the one with that id. `mo.show_code` would wrap it in a whole editor."""
    running = get_context()
    cell = running.graph.cells.get(CellId_t(cell_id or running.cell_id or ""))
    return cell.code if cell else ""


def wrapped_chart(element: marimo.ui.altair_chart) -> Any:
    """The altair chart that an element was made of, which an exported page draws."""
    return element._chart


def keep_chart_data_inline() -> None:
    """marimo switches altair's data transformer for every chart, which would reach into other visitors' threads.

    It leaves one alone whose name starts with "marimo", so altair's default is given such a name.
    """
    import altair as alt

    alt.data_transformers.register("marimo_as_default", alt.default_data_transformer)
    alt.data_transformers.enable("marimo_as_default")
