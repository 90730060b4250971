"""Traces every file of a download to the package that it came from, and gathers their licences."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import wickhollow

HERE = Path(__file__).parent
PYTHON = Path(sys.base_prefix).resolve()
LICENCE_NAME = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
UNKNOWN = "No licence was found for these files"


@dataclass
class Package:
    title: str
    files: set[Path]
    licences: list[Path]


def notices(bundled: list[Path]) -> str:
    ours = [HERE.resolve(), Path(wickhollow.__file__).resolve().parent]
    left = {it for it in map(Path.resolve, bundled) if not any(map(it.is_relative_to, ours))}
    parts = [(HERE / "notices.txt").read_text(encoding="utf-8"), notice(python(left))]
    for package in packages(left):
        if package.files & left and package.licences:
            left -= package.files
            parts.append(notice(package))
    left -= python(left).files
    if left:
        parts.append("\n".join([f"{UNKNOWN}:", *sorted(file.name for file in left)]))
        print(
            parts[-1], "Add theirs to NOTICES.txt before you share it.", sep="\n", file=sys.stderr
        )
    return "\n\n".join(parts)


def notice(package: Package) -> str:
    texts = [file.read_text(encoding="utf-8", errors="replace") for file in package.licences]
    return "\n".join(["=" * 80, package.title, "=" * 80, *texts])


def python(bundled: set[Path]) -> Package:
    """Its licence is beside the program on Windows, and in the standard library on Linux."""
    library = Path(sysconfig.get_path("stdlib")).resolve()
    homes = [library, PYTHON] if sys.platform == "win32" else [library]
    files = {
        file
        for file in bundled
        if file.name.startswith("libpython") or any(map(file.is_relative_to, homes))
        if not {"site-packages", "Library"} & set(file.parts)  # pip's, and conda's
    }
    licences = [file for home in homes for file in home.glob("LICENSE*.txt")]
    return Package(f"Python {sys.version.split()[0]}", files, licences)


def packages(bundled: set[Path]) -> Iterator[Package]:
    yield from pips_packages()
    yield from condas_packages()
    if shutil.which("dpkg-query"):
        yield from debians_packages(bundled)


def pips_packages() -> Iterator[Package]:
    for package in metadata.distributions():
        files = {Path(file.locate()).resolve() for file in package.files or []}
        about = [file for file in files if ".dist-info" in str(file)]
        licences = sorted(file for file in about if LICENCE_NAME.search(file.name))
        links = package.metadata.get_all("Project-URL", []) + package.metadata.get_all(
            "Home-page", []
        )
        sources = [link for link in links if "github.com" in link][:1]
        yield Package("\n".join([f"{package.name} {package.version}", *sources]), files, licences)


def condas_packages() -> Iterator[Package]:
    """A Python from conda has its C libraries in packages of their own."""
    for record in sorted(PYTHON.glob("conda-meta/*.json")):
        facts = json.loads(record.read_bytes())
        if facts["name"] != "python":
            files = {PYTHON / name for name in facts["files"]}
            folder = Path(facts["extracted_package_dir"], "info", "licenses")
            texts = [
                file for file in folder.rglob("*") if file.suffix.lower() not in (".rtf", ".docx")
            ]
            yield Package(
                f"{facts['name']} {facts['version']}", files, sorted(filter(Path.is_file, texts))
            )


def debians_packages(bundled: set[Path]) -> Iterator[Package]:
    """Any other Python on Linux uses the system's C libraries."""
    for file in sorted(bundled):
        if file.name.startswith("lib") and ".so" in file.name:
            search = ["dpkg-query", "--search", f"*/{file.name}"]
            name = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
            yield Package(name, {file}, list(Path("/usr/share/doc", name).glob("copyright")))
