"""Builds a zip that plays without Python, for the system that this runs on."""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from PIL import Image

from wickhollow.cli import prepare_streams
from wickhollow.files.assets import OUR_ASSETS

HERE = Path(__file__).parent
SYSTEMS = {"win32": "windows", "linux": "linux"}
ICON_SIZES = (16, 32, 48, 64, 128, 256)


def main() -> None:
    prepare_streams()
    parser = argparse.ArgumentParser("python start.py download", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where the zip goes")
    out = parser.parse_args().out.expanduser().resolve()
    if sys.platform not in SYSTEMS:
        sys.exit("Downloads are built on Windows and on Linux. Here, play with: python start.py")
    try:
        out.mkdir(parents=True, exist_ok=True)  # now, rather than after a minute's work
        with tempfile.TemporaryDirectory() as work:
            archive = build(Path(work), out)
    except OSError as error:
        sys.exit(f"Could not write {error.filename or out}: {error.strerror}.")
    print(f"Built {archive}, {archive.stat().st_size / 1e6:.1f} MB")


def build(work: Path, out: Path) -> Path:
    draw_icon(work / "icon.ico")
    freeze = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", HERE / "wickhollow.spec"]
    if subprocess.run(
        [*map(str, freeze), f"--workpath={work}", f"--distpath={work}/zip"]
    ).returncode:
        sys.exit("PyInstaller failed, for the reason above.")
    system, folder = SYSTEMS[sys.platform], work / "zip" / "Wickhollow"
    shutil.copyfile(work / "NOTICES.txt", folder / "NOTICES.txt")
    shutil.copyfile(HERE / f"readme-{system}.txt", folder / "README.txt")
    if system == "linux":  # a program cannot hold its icon there, but a shortcut can name one
        enlarged_icon(256).save(folder / "icon.png")
    name = f"wickhollow-{version('wickhollow')}-{system}-{platform.machine().lower()}"
    return Path(shutil.make_archive(str(out / name), "zip", folder.parent, folder.name))


def enlarged_icon(size: int) -> Image.Image:
    """The window's own icon, which art/title/logo.py draws, with its pixels kept square."""
    icon = Image.open(OUR_ASSETS / "sprites" / "common" / "icon.png")
    large = icon.resize((768, 768), Image.Resampling.NEAREST)  # every size divides this one
    return large.resize((size, size), Image.Resampling.BOX)


def draw_icon(file: Path) -> None:
    *smaller, largest = (enlarged_icon(size) for size in ICON_SIZES)
    largest.save(file, sizes=[(size, size) for size in ICON_SIZES], append_images=smaller)


if __name__ == "__main__":
    main()
