"""`python start.py web` builds the site, and serves it on this machine."""

import argparse
import sys
import webbrowser
from pathlib import Path

from web.builder.server import open_server
from web.builder.site import build
from web.builder.tools import WORKSHOP
from wickhollow.files.console import say
from wickhollow.shell.errors import explaining_errors

USUAL_PORT = 8017  # always the same, since a browser keeps saves by address


def main() -> None:
    parser = argparse.ArgumentParser("python start.py web", description=__doc__, allow_abbrev=False)
    parser.add_argument("--pack", type=Path, metavar="DIR", help="a site that opens on this pack")
    parser.add_argument("--out", type=Path, metavar="DIR", help="only build it, in this folder")
    parser.add_argument("--port", type=int, default=USUAL_PORT, metavar="N", help="to serve on")
    given = parser.parse_args()

    if given.out:
        build(given.out, given.pack)
        say(f"The site is in {given.out}. Copy that folder to any web host.")
        say("A double click will not start it. To try it on this machine, leave out --out.")
        return
    with open_server(WORKSHOP / "site", given.port) as server:
        build(WORKSHOP / "site", given.pack)
        address = f"http://127.0.0.1:{server.server_port}/"
        say(f"The site is at {address} until you press Ctrl-C.")
        if sys.stdout.isatty():
            webbrowser.open(address)
        server.serve_forever()


sys.exit(explaining_errors(main))
