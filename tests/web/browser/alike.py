"""What the desktop and the page are both asked to do. This file runs on both."""

import json
import tempfile
import zlib
from pathlib import Path

import msgspec

from tests.pictures.album import SCENES
from tests.pictures.sitter import sitting
from tests.recorded.games import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.media.binding import ffi, rl


def pictures(window, scene):
    """Each picture's name, size and pixels, with its rows from the bottom."""
    with tempfile.TemporaryDirectory() as folder, sitting(window, Path(folder, "home")) as sitter:
        for name in SCENES[scene](sitter):
            sitter.app.draw()
            image = rl.LoadImageFromTexture(window.canvas.texture)
            pixels = bytes(ffi.buffer(image.data, image.width * image.height * 4))
            rl.UnloadImage(image)
            yield name, (image.width, image.height), pixels


def states(name, bot_name, seed, most_steps):
    """A checksum of the whole state, every so often in a bot's game, and at its end."""
    adventure = ADVENTURES[name]
    content = adventure.load_content(None)
    state, bot = adventure.new_game(content, Setup(seed)), adventure.bots[bot_name](content, seed)
    checksums = []
    for step in range(most_steps):
        if adventure.ending(state, content):
            break
        commands = bot.commands(state)
        for batch in [commands] if adventure.real_time else [[each] for each in commands]:
            adventure.step(state, content, batch)
        if step % 100 == 0 or not adventure.real_time:
            checksums.append(checksum(state))
    return [*checksums, checksum(state)]


def checksum(state):
    return zlib.crc32(json.dumps(msgspec.to_builtins(state, order="deterministic")).encode())
