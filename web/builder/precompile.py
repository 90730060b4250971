"""Turns Python into bytecode ahead of time, which would take the page several seconds.

The build runs this in Pyodide, where /stage is its folder of files for the site.
"""

import compileall
import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

# Bytecode of this kind is used without a look at its source's date, which a zip would blur.
UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH
NO_DOCSTRINGS = 2  # a level of optimising
LIBRARY = next(Path(place) for place in sys.path if place.endswith(".zip"))
# The largest parts of the standard library that have no use in a game.
FOR_DEVELOPERS = ("pydoc", "_pyrepl/", "doctest", "pdb", "pickletools", "_pydecimal", "_pydatetime")
FOR_SERVERS = ("xmlrpc/", "wsgiref/", "http/", "mailbox", "imaplib", "smtplib", "ftplib", "dbm/")
OTHERS = ("email/", "multiprocessing/", "urllib/request", "socketserver", "_pyio")

sys.path.append("/python")
# With `legacy`, bytecode lies in its source's place, and the source need not be sent.
if not compileall.compile_dir("/python", quiet=1, legacy=True, invalidation_mode=UNCHECKED):
    sys.exit("Some Python could not be compiled.")
for source in list(Path("/python").rglob("*.py")):
    source.unlink()

# Bytecode is larger than source, so only what is imported at the start becomes bytecode.
for name in ("web.browser.play", "web.browser.learn", "encodings.utf_8_sig", "encodings.cp437"):
    importlib.import_module(name)
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

with zipfile.ZipFile(LIBRARY) as library:
    for name in library.namelist():
        if name.endswith("/") or name.startswith(FOR_DEVELOPERS + FOR_SERVERS + OTHERS):
            continue
        file = Path(library.extract(name, "/stage/library"))
        if f"{LIBRARY}/{name}" in imported:
            shown_as = f"{LIBRARY}/{name}"
            py_compile.compile(str(file), f"{file}c", shown_as, True, NO_DOCSTRINGS, UNCHECKED)
            file.unlink()
