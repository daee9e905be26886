"""A page as a SCORM 1.2 package, which Moodle, Canvas and most school platforms take.

The package puts scorm.js before the page's own scripts. A page that finds `window.scorm` keeps its reader's place
there and nowhere else, and reports their score to it.
"""

import re
from hashlib import sha256
from html import unescape
from textwrap import shorten
from zipfile import ZIP_DEFLATED

from markupsafe import Markup

from birdtable.apps.site.archives import zipped
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words

LONGEST_TITLE = 200
"""SCORM's limit."""
_MANIFEST = Markup("""<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="birdtable-{name}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>{title}</title>
      <item identifier="item" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
""")


def package(page: str, words: Words) -> bytes:
    """The zip file of a page that needs no other file. The same page gives the same bytes."""
    title = unescape(re.findall("<title>(.*?)</title>", page, re.DOTALL)[0]).removesuffix(" · Birdtable")
    title = shorten(without_controls(title, " "), LONGEST_TITLE, placeholder="…") or "Birdtable"
    manifest = _MANIFEST.format(name=sha256(title.encode(errors="replace")).hexdigest()[:12], title=title)
    page = page.replace("<main", f"{render('apps/scorm/scorm', words)}\n<main", 1)
    files = {"imsmanifest.xml": manifest, "index.html": page}
    return zipped({name: text.encode(errors="replace") for name, text in files.items()}, ZIP_DEFLATED)
