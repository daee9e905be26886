"""Write the static site: the courses, the referee, the walkthroughs and the worksheets, for a disk or any file host."""

import argparse
from pathlib import Path

from birdtable.apps.console import plain
from birdtable.apps.site.folder import write_site
from birdtable.explorer.ui.words import Words


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder to write in; it is made if need be")
    parser.add_argument("--overwrite", action="store_true", help="replace files that Birdtable did not write, too")


def run(args: argparse.Namespace) -> int:
    from birdtable.apps.site.pages import site

    files = site()
    if replaced := write_site(args.folder, files, args.overwrite):
        print(plain(Words()("site.replaced", files=", ".join(replaced))))
    print(plain(Words()("site.written", n=len(files), start=args.folder / "index.html")))
    return 0
