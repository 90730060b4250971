"""Looks over a pack's files, before any adventure reads them: are they in place, and whole?

A pack may hold anything else that its maker likes, such as notes or the sources of its art. Only
what looks meant for the game, and would never reach it, is a problem.
"""

import os
from pathlib import Path

from wickhollow.core.names import find_name, nearest_name, no_such
from wickhollow.core.problems import Problem, Problems
from wickhollow.files.assets import ENDINGS, OUR_ASSETS, Assets, Size
from wickhollow.files.images import check_image
from wickhollow.files.limits import FILE_MEGABYTES, MOST_FILES, Budget
from wickhollow.files.pack_folders import ABOUT_FILE, SET_ASIDE, our_content
from wickhollow.files.reading import read_bytes
from wickhollow.files.sounds import check_sound

BACKUP_ENDINGS = ("~", ".bak", ".orig", ".tmp")
VERY_ALIKE = 0.75  # a likeness, for `nearest_name`
NEVER_READ = "the game never reads this"


def pack_files(pack: Path) -> list[Path]:
    if not pack.is_dir():
        raise Problem("there is no such folder or zip; a pack is a folder of content files", pack)
    files: list[Path] = []
    count = 0
    for parent, folders, names in os.walk(pack):
        count += len(folders) + len(names)
        if count > MOST_FILES:
            cause = f"holds more than the limit of {MOST_FILES:,} files"
            raise Problem(f"{cause}; give the pack a folder of its own", pack)
        folders[:] = sorted(name for name in folders if not name.startswith(SET_ASIDE))
        kept = (name for name in sorted(names) if not name.startswith(SET_ASIDE))
        files += [Path(parent, name) for name in kept if not name.endswith(BACKUP_ENDINGS)]
    return files


def inspect_pack(pack: Path, problems: Problems) -> None:
    files = pack_files(pack)
    homes = {  # where each of our TOML files would lie in a pack
        f"{adventure}/{file.name}": adventure
        for adventure, folder in our_content().items()
        for file in sorted(folder.glob("*.toml"))
    } | {ABOUT_FILE: ""}
    for file in files:
        with problems.catching():
            if asset_folder(pack, file):
                check_asset(pack, file, problems)
            else:
                check_place(pack, file, homes)


# Is each file where the game will look for it?


def check_place(pack: Path, file: Path, homes: dict[str, str]) -> None:
    path = file.relative_to(pack)
    if find_name(path.as_posix(), homes):
        return
    top, folders = path.parts[0], [*our_content(), *ENDINGS]
    adventure = find_name(top, folders)
    if len(path.parts) > 1 and not adventure and nearest_name(top, folders, VERY_ALIKE):
        raise Problem(f"{NEVER_READ}: {no_such('folder', top, folders)}", pack / top)
    if adventure and len(path.parts) > 2 and find_name(path.parts[1], ENDINGS):
        fix = f"move it up, so that it lies beside {top}/"
        raise Problem(f"{NEVER_READ}; {fix}", pack / top / path.parts[1])

    # Editors add endings of their own: "monsters.toml.txt".
    is_toml = ".toml" in file.name.lower() or (adventure and file.suffix.lower() == ".tml")
    namesakes = [home for home in homes if find_name(file.name, [Path(home).name])]
    if is_toml and (adventure or namesakes or len(path.parts) == 1):
        choices = namesakes or [home for home in homes if adventure in (None, homes[home])]
        meant = nearest_name(path.as_posix(), choices)
        fix = f"did you mean {meant!r}?" if meant else f"choose from: {', '.join(choices)}"
        raise Problem(f"{NEVER_READ} file; {fix}", file)


def asset_folder(pack: Path, file: Path) -> str | None:
    top, *rest = file.relative_to(pack).parts
    return find_name(top, ENDINGS) if rest else None


def asset_name(pack: Path, file: Path) -> str:
    """As content names it: "crawl/monsters/rat"."""
    return "/".join(file.relative_to(pack).with_suffix("").parts[1:])


# Are its pictures and sounds whole?


def check_asset(pack: Path, file: Path, problems: Problems) -> None:
    folder, ending = asset_folder(pack, file), file.suffix.lower()
    if folder == "sprites" and ending in (".png", ".toml"):
        check_sheet(Assets(pack), asset_name(pack, file), file, problems)
    elif folder and ending in ENDINGS[folder]:
        check_sound(file)


def check_sheet(assets: Assets, name: str, file: Path, problems: Problems) -> None:
    try:
        assets.check_name("sprites", name)
    except ValueError as error:
        raise Problem(f"describes a picture, but {error}", file) from None
    picture, layout = assets.picture(name), assets.read_layout(name, problems)
    width, height = check_image(read_bytes(picture, FILE_MEGABYTES), picture, Budget())
    frame = layout.frame or Size(width, height)
    have = (width // frame.width) * (height // frame.height)
    need = max((it.first + it.frames for it in layout.animations.values()), default=1)
    toml = assets.find(f"sprites/{name}", (".toml",)) or picture
    if have < need:
        cause = f"at {width}x{height} pixels it holds {have} frames of {frame.width}x{frame.height}"
        if toml.is_relative_to(OUR_ASSETS):
            fix = f"draw it like {Assets().picture(name)}, or put a {toml.name} beside it"
            fix += " (an empty one makes it a single frame)"
        else:
            fix = f"enlarge it, or mend {toml.name}"
        problems.add(Problem(f"{cause}, and needs {need}; {fix}", picture))

    # A missing animation is drawn as "idle". If our sheet of this name has no "idle", as with
    # a sheet of icons, the pack's sheet must have every animation that ours has.
    ours = Assets().layout(name).animations
    lost = [label for label in ours if label not in layout.animations]
    if lost and "idle" not in ours:
        cause = f"the game needs these too; add them: {', '.join(lost)}"
        problems.add(Problem(cause, toml, "animations"))
