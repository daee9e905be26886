"""New visitors for tests. Most get a page in a standing context, which opens for half the work of a new one."""

from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.driver import PROJECTOR

USUAL = {"viewport": PROJECTOR, "locale": "en", "reduced_motion": "reduce"}
CAN_BE_SET_LATER = {"offline", "permissions", "reduced_motion", "color_scheme", "forced_colors"}
"""The options of a browser context that a standing one can be given."""


class StandingContext:
    """A context whose processes live on, with their compiled scripts, since a page of each site stays open."""

    def __init__(self, browser, base_url):
        self.context = browser.new_context(base_url=base_url, **USUAL)
        self.origins, self.idle_pages = set(), [self.context.new_page(), self.context.new_page()]
        self.idle_pages[0].route("**/idle", lambda route: route.fulfill(body=""))
        self.idle_pages[0].goto("/idle")
        self.idle_pages[1].goto(Path(__file__).with_name("idle.html").as_uri())
        self.devtools = self.context.new_cdp_session(self.idle_pages[0])
        self.context.on("request", lambda request: self.origins.add("{}://{}".format(*urlsplit(request.url))))

    def new_page(self, viewport, offline=False, permissions=(), **media):
        """A page that finds nothing stored."""
        while self.origins:
            self.devtools.send("Storage.clearDataForOrigin", {"origin": self.origins.pop(), "storageTypes": "all"})
        self.context.clear_cookies()
        self.context.clear_permissions()
        self.context.set_offline(offline)
        if permissions:
            self.context.grant_permissions(permissions)
        page = self.context.new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(**media)
        return page

    def close(self):
        """Closes the visitor's pages, and stands on."""
        for page in self.context.pages:
            if page not in self.idle_pages:
                page.close()
        self.context.unroute_all()
        assert self.idle_pages[0].evaluate("`${Date.now}`.includes('native')"), "A clock needs `visit(alone=True)`."
