"""marimo's front end and Vega, at one address for all pages, compressed once and cached for good."""

import gzip
import mimetypes
from functools import cache
from pathlib import Path

import marimo
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from birdtable.apps.kit.vega import VEGA_FILE, vega_bundle
from birdtable.apps.marimo_internals.page import FRONT_END

MARIMO_URL = f"/static/marimo-{marimo.__version__}"
VEGA_URL = f"/static/{VEGA_FILE}"
_TYPES = {".js": "text/javascript", ".css": "text/css"}  # Windows' registry can have these wrong


@cache
def _marimo_files() -> dict[str, Path]:
    return {f"{MARIMO_URL}/{path.relative_to(FRONT_END).as_posix()}": path for path in FRONT_END.rglob("*.*")}


@cache
def packed(url: str) -> bytes:
    """A file, compressed."""
    return gzip.compress(vega_bundle().encode() if url == VEGA_URL else _marimo_files()[url].read_bytes(), 6)


def _asset(request: Request) -> Response:
    url = request.url.path
    if url != VEGA_URL and url not in _marimo_files():
        raise HTTPException(404)
    headers = {"cache-control": "public, max-age=31536000, immutable", "vary": "accept-encoding"}
    kind = _TYPES.get(Path(url).suffix) or mimetypes.guess_type(url)[0]
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed(url), media_type=kind, headers=headers | {"content-encoding": "gzip"})
    return Response(gzip.decompress(packed(url)), media_type=kind, headers=headers)


ROUTE = Route("/static/{path:path}", _asset)
