"""Serves a folder to this machine alone, with nothing that a plain web host would not do."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from wickhollow.core.problems import Problem


class Handler(SimpleHTTPRequestHandler):
    # Windows may otherwise call a script plain text, and then the browser will not run it.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, *_words: object) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # the visitor has left in the middle of a file
            super().handle()


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Port 0 is any that is free."""
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise Problem(
            f"cannot serve on port {port} ({error}); choose another with --port"
        ) from None
