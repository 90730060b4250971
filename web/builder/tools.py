"""The programs and libraries that the build fetches. All stay inside the clone."""

import importlib.util
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from wickhollow.core.problems import Problem

WEB = Path(__file__).resolve().parents[1]
REPOSITORY = WEB.parent
NODE_MODULES = WEB / "node_modules"
WORKSHOP = REPOSITORY / "build" / "web"
LIBRARIES = WORKSHOP / "libraries"

# These must suit the version of Pyodide in package.json.
PYTHON_VERSION, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
WANTED = ["msgspec==0.23.0", "platformdirs==4.16.0"]

NO_NODE = (
    "building the site needs Node.js 20 or later, with npm. Install it from nodejs.org, or on "
    "Debian or Ubuntu: sudo apt install npm. Playing on the desktop does not need it"
)


def run(*words: object) -> None:
    done = subprocess.run(
        [str(word) for word in words], cwd=WEB, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        step = " ".join(map(str, words[:4]))
        raise Problem(f"this step of the build failed: {step}\n{done.stdout}{done.stderr}")


def find(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise Problem(NO_NODE)
    return path


def node(script: str, *words: object) -> None:
    run(find("node"), Path(__file__).with_name(script), *words)


def fetch_what_is_missing() -> None:
    """Each folder keeps a note of what it was fetched for, so this is needed only once."""
    find("node")
    note, wish = NODE_MODULES / "fetched-for", (WEB / "package.json").read_text()
    if not note.exists() or note.read_text() != wish:
        run(find("npm"), "install", "--ignore-scripts")
        note.write_text(wish)

    note, wish = WORKSHOP / "fetched-for", " ".join([*WANTED, PLATFORM])
    if not note.exists() or note.read_text() != wish:
        shutil.rmtree(LIBRARIES, ignore_errors=True)
        for_pyodide = ["--platform", PLATFORM, "--python-version", PYTHON_VERSION]
        options = ["--target", LIBRARIES, "--only-binary", ":all:", "--no-deps", "--no-compile"]
        run(python_with_pip(), "-m", "pip", "install", *for_pyodide, *options, *WANTED)
        note.write_text(wish)


def python_with_pip() -> Path:
    """Debian makes environments with no pip of their own. The Python that made one has it."""
    if importlib.util.find_spec("pip"):
        return Path(sys.executable)
    return Path(sysconfig.get_config_var("BINDIR"), "python3")
