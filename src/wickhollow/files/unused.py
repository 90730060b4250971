"""A pack's maps, pictures and sounds that neither replace one of ours nor are named by any file.

These do not stop the game, because a floor that no stairs lead to yet may be work in progress.
"""

import re
from pathlib import Path

from wickhollow.core.names import find_name, nearest_name, plain
from wickhollow.core.problems import MOST_PROBLEMS, Problem
from wickhollow.files.assets import ENDINGS, Assets
from wickhollow.files.limits import FILE_MEGABYTES
from wickhollow.files.pack_folders import our_content, pack_folder
from wickhollow.files.packs import VERY_ALIKE, asset_folder, asset_name, pack_files
from wickhollow.files.reading import read_bytes

MAP_ENDINGS = (".tmx", ".tmj")
NAMING_ENDINGS = (".toml", ".tsx", ".tsj", ".tx", ".json", *MAP_ENDINGS)
OTHER_FORMATS = (".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".flac", ".m4a", ".opus", ".aiff")
LEAD_TO_IT = "lead stairs to it, or name it in game.toml"


def unused_files(pack: Path, maps_read: set[Path] | None = None) -> list[Problem]:
    """`maps_read` are the maps that the game uses. Without it, any map that a file names is."""
    pack = pack_folder(pack)
    files = pack_files(pack)
    texts = {file: text_of(file) for file in files if file.suffix.lower() in NAMING_ENDINGS}
    our_assets = {folder: Assets().names(folder) for folder in ENDINGS}
    our_maps = [
        f"{adventure}/{file.relative_to(folder).as_posix()}"
        for adventure, folder in our_content().items()
        for file in folder.rglob("*.tmx")
    ]
    problems: list[Problem] = []
    for file in files:
        folder, ending = asset_folder(pack, file), file.suffix.lower()
        others = [text for source, text in texts.items() if source != file]
        if len(problems) == MOST_PROBLEMS or file.resolve() in (maps_read or ()):
            continue
        if ending in MAP_ENDINGS:
            name = file.relative_to(pack).as_posix()
            # Our floors differ only in their numbers, so "floor_b" is no slip for "floor_8".
            alike = [it for it in our_maps if re.findall(r"\d", it) == re.findall(r"\d", name)]
            if maps_read is not None or not (is_named(file.name, others) or find_name(name, alike)):
                problems.append(unused(file, name, alike, LEAD_TO_IT))
        elif is_named(file.name, others):
            continue
        elif folder and ending in ENDINGS[folder]:
            name = asset_name(pack, file)
            if not (is_named(name, others) or find_name(name, our_assets[folder])):
                fix = f'name it as "{name}" in a TOML file'
                problems.append(unused(file, name, our_assets[folder], fix))
        elif folder and ending in OTHER_FORMATS and not was_converted(file, folder):
            cause = f"the game never reads this format; save it as {ENDINGS[folder][0]}"
            problems.append(Problem(cause, file))
    return problems


def was_converted(file: Path, folder: str) -> bool:
    return any(file.with_suffix(ending).exists() for ending in ENDINGS[folder])


def text_of(file: Path) -> str:
    try:
        return plain(read_bytes(file, FILE_MEGABYTES).decode(errors="replace"))
    except Problem:  # the reader that needs this file will report it
        return ""


def is_named(name: str, texts: list[str]) -> bool:
    whole = re.compile(rf"(?<!\w){re.escape(plain(name))}(?!\w)")
    return any(plain(name) in text and whole.search(text) for text in texts)


def unused(file: Path, name: str, ours: list[str], fix: str) -> Problem:
    meant = None if find_name(name, ours) else nearest_name(name, ours, VERY_ALIKE)
    guess = f". To replace one of ours: did you mean {meant!r}?" if meant else ""
    return Problem(f"nothing uses this file; {fix}{guess}", file)
