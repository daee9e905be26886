"""What lets a phone install the site and use it with no network: a manifest, icons and a service worker."""

import json
from collections.abc import Mapping
from functools import cache

import vl_convert

from birdtable.apps.site.archives import parcel, zipped
from birdtable.apps.site.engine import Engine
from birdtable.apps.site.links import VEGA, file_name
from birdtable.explorer.ui.drawings import data_uri
from birdtable.explorer.ui.html import render, scripts
from birdtable.explorer.ui.pages import ENGINE, pages_on_site
from birdtable.explorer.ui.theme import PAPER
from birdtable.explorer.ui.words import Words

ICON_SIZES = (192, 512)


@cache
def _icon(size: int) -> bytes:
    """The red bird on our paper, with the margin that a phone may cut off."""
    return vl_convert.svg_to_png(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{PAPER}"/>'
        f'<image x="19" y="18" width="62" height="62" href="{data_uri("red")}"/></svg>'
    )


def install_files(words: Words) -> dict[str, bytes]:
    """The manifest and icons for one language's folder."""
    icons = {f"icon-{size}.png": size for size in ICON_SIZES}
    manifest = {
        "name": "Birdtable",
        "description": words("home.tagline"),
        "lang": words.lang,
        "start_url": "index.html",
        "scope": "../",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for name, size in icons.items()
        ],
    }
    return {"manifest.json": json.dumps(manifest).encode()} | {name: _icon(size) for name, size in icons.items()}


def offline_files(languages: Mapping[str, Mapping[str, bytes]], engine: Engine | None) -> dict[str, bytes]:
    """The service worker, and for it to keep, each language's files in two parcels: those for playing, and the rest."""
    for_playing = {"index.html", *(file_name(page.route) for page in pages_on_site(ENGINE))}
    pages = {}
    for lang, files in languages.items():
        playing = {
            name: data for name, data in files.items() if name in for_playing or not name.endswith((".html", VEGA))
        }
        rest = {name: data for name, data in files.items() if name not in playing}
        pages[lang] = [parcel(f"pages-{lang}-play", zipped(playing)), parcel(f"pages-{lang}-rest", zipped(rest))]
    page_paths = {lang: [path for path, _ in parcels] for lang, parcels in pages.items()}
    not_kept = {lang: render("apps/site/not_kept", Words(lang), route="") for lang in languages}
    site = {
        "engine": [path for path, _ in engine.parcels.values()] if engine else [],
        "snapshot": engine.snapshot_path if engine else "",
        "pages": page_paths,
        "notKept": not_kept,
    }
    script = scripts("apps/site/parcels", "apps/site/unzip", "apps/site/service")
    return {
        **{path: data for parcels in pages.values() for path, data in parcels},
        "service.js": f"const SITE = {json.dumps(site)};\n{script}".encode(),
    }
