"""`birdtable`, with one change for the browser tests' shared server: the play pages show just their boards.

Loading marimo is most of what a visit costs. With a slash at its end, the address is the notebook, as it is for users.
"""

import sys
from functools import partial

from starlette.routing import Route

from birdtable.apps import cli
from birdtable.apps.server import boards, plain
from birdtable.explorer.ui.pages import PAGES

if __name__ == "__main__":
    plain.ROUTES += [Route(route, partial(boards.board_page, PAGES[route])) for route in PAGES if "/play" in route]
    sys.exit(cli.main())
