"""The licences of all that the site carries. Most of them ask to be passed on with the code."""

import html
import json
import re
import sys
import sysconfig
from pathlib import Path

from web.builder.tools import LIBRARIES, NODE_MODULES, PYTHON_VERSION


def notices(bundled_files: list[str]) -> str:
    """As HTML. `bundled_files` are the files that went into the scripts."""
    texts = {"Python": pythons_licence()}
    for folder in sorted(LIBRARIES.glob("*.dist-info")):
        texts[folder.stem] = licence_in(folder / "licenses")
    packages = re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", " ".join(bundled_files))
    for name in sorted(set(packages)):
        facts = json.loads((NODE_MODULES / name / "package.json").read_bytes())
        stated = f"Its package states the licence {facts['license']}, and has no text of it."
        texts[f"{name} {facts['version']}"] = licence_in(NODE_MODULES / name) or stated
    return "\n".join(
        f"<details><summary>{html.escape(name)}</summary><pre>{html.escape(text)}</pre></details>"
        for name, text in texts.items()
    )


def licence_in(folder: Path) -> str:
    """Some libraries have no file for it, and put it at the top of their code."""
    texts = [file.read_text("utf-8") for file in sorted(folder.glob("[Ll][Ii][Cc][Ee][Nn]*"))]
    for script in sorted([*folder.glob("*.js"), *folder.glob("lib/*.js")]):
        top = re.match(r"(?s)\s*(/\*.*?\*/\s*|//[^\n]*\n\s*)*", script.read_text("utf-8"))
        if top and re.search(r"Copyright|\(c\)", top[0]):
            texts.append(top[0])
    return "\n\n".join(texts)


def pythons_licence() -> str:
    text = licence_in(Path(sysconfig.get_path("stdlib"))) or licence_in(Path(sys.base_prefix))
    whole = f"https://docs.python.org/{PYTHON_VERSION}/license.html"
    return f"The licences of Python, and of the software inside it, are at {whole}\n\n{text}"
