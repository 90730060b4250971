"""Every kind of sound and picture plays or is explained, and a damaged one never ends the game.

`media_forms` holds one tone at half of full loudness, as libsndfile writes it in many ways.
"""

import io
import os
import random
import subprocess
import sys
import wave
from array import array
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from wickhollow.core.problems import Problem
from wickhollow.files.images import check_image
from wickhollow.files.limits import Budget
from wickhollow.files.settings import Settings
from wickhollow.files.sounds import check_sound
from wickhollow.media.audio import Audio, music_from
from wickhollow.media.binding import rl
from wickhollow.media.images import load_image

FORMS = Path(__file__).parent / "media_forms"
SOUNDS = sorted(file for file in FORMS.iterdir() if not file.name.startswith("refused"))


@pytest.mark.parametrize("file", [it for it in SOUNDS if it.suffix == ".wav"], ids=lambda f: f.stem)
def test_any_kind_of_wav_is_streamed_as_the_same_tone(file):
    with wave.open(io.BytesIO(music_from(file))) as music:
        assert (music.getsampwidth(), music.getframerate()) == (2, 8000)
        assert max(array("h", music.readframes(600))) == pytest.approx(2**14, rel=0.1)


@pytest.mark.parametrize("name", ["refused_gsm.wav", "refused_opus.ogg"])
def test_a_kind_that_cannot_be_played_is_named_with_the_fix(name):
    with pytest.raises(Problem, match=f"{name}.*16-bit WAV"):
        check_sound(FORMS / name)


def test_one_wrong_bit_in_an_ogg_is_noticed(tmp_path):
    data = bytearray((FORMS / "tone.ogg").read_bytes())
    data[len(data) // 2] ^= 1
    (tmp_path / "tone.ogg").write_bytes(data)
    with pytest.raises(Problem, match="damaged"):
        check_sound(tmp_path / "tone.ogg")


def test_a_run_length_bmp_is_named_before_the_game_needs_it():
    file = FORMS / "refused_run_length.bmp"
    with pytest.raises(Problem, match="compressed BMP; save it again as a PNG"):
        check_image(file.read_bytes(), file, Budget())


def damaged(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 3)):
        spot = dice.randrange(dice.choice([64, len(data)]))  # most that matters is in the header
        data[spot] = dice.choice([0, 1, 128, 255, dice.randrange(256)])
    return data[: dice.choice([len(data)] * 9 + [dice.randrange(len(data))])]


def try_damaged_files(folder):
    """Prints the name of each file that is used to the end."""
    audio = Audio(SimpleNamespace(sound=Path, tune=Path), Settings())
    originals = {file.name: file.read_bytes() for file in SOUNDS}
    for ending in ("png", "jpg", "gif", "bmp"):
        Image.linear_gradient("L").resize((24, 24)).save(file := folder / f"picture.{ending}")
        originals[file.name] = file.read_bytes()
    dice = random.Random(1)
    for name, data in originals.items():
        for number in range(30):
            (file := folder / f"{number}-{name}").write_bytes(
                damaged(data, dice) if number else data
            )
            with suppress(Problem):
                if name.startswith("picture"):
                    rl.UnloadImage(load_image(file)[0])
                else:
                    audio.play(str(file))
                    audio.play_tune(str(file))
                    audio.update()
                print(file.name)
            audio.unload_effects()
    audio.close()


def test_no_damaged_sound_or_picture_ends_the_game(tmp_path):
    """In a process of its own, since a decoder that fails takes the process with it."""
    (tmp_path / "alsa.conf").write_text("pcm.!default { type null }")
    surroundings = os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    done = subprocess.run(
        [sys.executable, __file__, tmp_path], env=surroundings, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert {f"0-{file.name}" for file in SOUNDS} <= set(done.stdout.split())


if __name__ == "__main__":
    try_damaged_files(Path(sys.argv[1]))
