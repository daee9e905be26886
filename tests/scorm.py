"""A school platform for the tests: the real `scorm-again` runtime, fetched once from npm, around a package."""

import json
import tarfile
from io import BytesIO
from xml.etree import ElementTree

from birdtable.apps.cli import main
from birdtable.apps.site.archives import unzipped
from birdtable.apps.site.pinned import Pinned

SCORM_AGAIN = Pinned(
    "scorm-again-3.4.3.tgz",
    "f182724b4614c34a616a92d7e4d8967392013c5fae74116db98a5c5a11db5edb",
    "npm pack scorm-again@3.4.3",
)
ADDRESS = "http://localhost:1"
"""Nothing listens there: Playwright answers for it."""
PLAYER = """<!doctype html><body style="margin: 0"><script src="scorm12.js"></script><script>
window.API = new Scorm12API({ lmsCommitUrl: "/commit", dataCommitFormat: "flattened", logLevel: 5 });
API.loadFromFlattenedJSON(%s);
</script><iframe src="%s" style="display: block; width: 100vw; height: 100vh; border: 0"></iframe>"""


def runtime():
    with tarfile.open(fileobj=BytesIO(SCORM_AGAIN.get())) as package:
        return package.extractfile("package/dist/scorm12.min.js").read()


def exported(folder, *arguments):
    """The files of a package, by name."""
    assert main(["export", *map(str, arguments), "-o", str(folder / "package.zip")]) == 0
    return unzipped((folder / "package.zip").read_bytes())


class Platform:
    """Plays a package on a Playwright page. `records` has what was committed, by student. It may be `is_down`."""

    def __init__(self, page, files):
        self.page, self.files, self.records, self.is_down = page, files | {"scorm12.js": runtime()}, {}, False
        self.start = ElementTree.fromstring(files["imsmanifest.xml"]).find(".//{*}resource").get("href")
        page.route(f"{ADDRESS}/**", self._answer)

    def _answer(self, route):
        name = route.request.url.removeprefix(f"{ADDRESS}/")
        if name == "commit":
            if not self.is_down:
                self.records[self.student] = route.request.post_data_json
            route.fulfill(json={"result": not self.is_down, "errorCode": 101 * self.is_down})
        elif name == "player.html":
            record = {key: value for key, value in self.records.get(self.student, {}).items() if value}
            route.fulfill(body=PLAYER % (json.dumps(record), self.start), content_type="text/html")
        else:
            route.fulfill(body=self.files[name], content_type="text/html" if ".html" in name else "text/javascript")

    def open(self, student):
        """The package's frame."""
        self.student = student
        self.page.goto(f"{ADDRESS}/player.html")
        return self.page.frames[1]

    def leave(self):
        """Closes the package, and gives the student's record."""
        self.page.evaluate("document.querySelector('iframe').remove()")
        self.page.wait_for_function("API.isTerminated()")
        return self.records[self.student]
