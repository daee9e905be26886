"""The page of the kit's pictures."""

from functools import cache

from birdtable.apps.kit.gallery import gallery_script
from birdtable.apps.kit.vega import VEGA_FILE
from birdtable.apps.site.links import VEGA
from birdtable.explorer.lessons.page import Home, page
from birdtable.explorer.ui.html import base_path
from birdtable.explorer.ui.words import Words


@cache
def gallery(words: Words, on_site: bool) -> str:
    vega = VEGA if on_site else f"{base_path()}/static/{VEGA_FILE}"
    return page(gallery_script(words), Home(vega_url=vega, has_header=True, has_article=False), only="gallery")
