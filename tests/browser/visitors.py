"""New visitors for tests. Most get a page in one standing context, which opens for half the work of a new one."""

from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.driver import PROJECTOR

USUAL = {"viewport": PROJECTOR, "locale": "en", "reduced_motion": "reduce"}
OF_A_PAGE = {"viewport", "reduced_motion", "color_scheme"}
"""The options that a page can have apart from its context."""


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

    def new_page(self, viewport, **media):
        """A page that finds nothing stored."""
        while self.origins:
            self.devtools.send("Storage.clearDataForOrigin", {"origin": self.origins.pop(), "storageTypes": "all"})
        self.context.clear_cookies()
        page = self.context.new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(**media)
        return page

    def close_pages(self):
        for page in self.context.pages:
            if page not in self.idle_pages:
                page.close()
        self.context.set_offline(False)
        self.context.unroute_all()
        assert self.idle_pages[0].evaluate("`${Date.now}`.includes('native')"), "A clock needs `visit(alone=True)`."
