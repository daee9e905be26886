"""`birdtable`, with one change for the browser tests: a screen's page shows just its board, with no marimo.

Loading marimo is most of what a visit costs. With a slash at its end, the address is the notebook, as it is for users.
With `--class` that of the class is a board too, since the teacher's link leads there.
"""

import sys
from functools import partial

from starlette.routing import Route

from birdtable.apps import cli
from birdtable.apps.server import boards, plain
from birdtable.apps.server.notebooks import SERVED
from birdtable.explorer.ui.pages import PAGES

if __name__ == "__main__":
    routes = [route for route in SERVED if boards.has_screen(PAGES[route])]
    if "--class" in sys.argv:
        del SERVED["/class"]
        routes.append("/class/")
    plain.ROUTES += [Route(route, partial(boards.board_page, PAGES[route.rstrip("/")])) for route in routes]
    sys.exit(cli.main())
