"""A user's machine, for programs that are tried from outside: Linux, or Windows under Wine."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 120  # seconds; Wine is slow on a busy machine


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE
    while not (answer := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return answer


@contextmanager
def started(*words, **options):
    with subprocess.Popen(words, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def new_desktop():
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset"]
    with started(*screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        with started("openbox", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            wait_for("the desktop", lambda: xdotool("get_num_desktops"))
            yield
        server.terminate()  # gently, so that it tidies up
        server.wait()


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True)
    return done.stdout.strip()


class Desk:
    """Its `saves` are in the system's usual place, and begin empty."""

    def __init__(self, scratch, pictures, is_windows):
        self.scratch, self.pictures, self.is_windows = scratch, pictures, is_windows
        left_out = ("PYTHON", "WICKHOLLOW", "XDG_", "VIRTUAL_ENV")
        self.env = {key: it for key, it in os.environ.items() if not key.startswith(left_out)}
        if is_windows:
            (local,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local")
            self.saves = local / "wickhollow"
            shutil.rmtree(self.saves, ignore_errors=True)
        else:
            self.env["HOME"] = str(scratch)
            self.saves = scratch / ".local/share/wickhollow"
        self.wine = [shutil.which("wine")] if is_windows else []

    def forget_python(self):
        if self.is_windows:
            del self.env["WINEPATH"]  # Wine's programs never see Linux's PATH
            self.env["WINEDLLOVERRIDES"] = self.env["WINEDLLOVERRIDES"].replace("=n,b", "=b")
        else:
            (self.scratch / "bin").mkdir()
            (self.scratch / "bin/xmessage").symlink_to(shutil.which("xmessage"))
            self.env["PATH"] = str(self.scratch / "bin")

    def start(self, folder, *words):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return started(*self.wine, *words, cwd=folder, env=self.env, **pipes)

    def run(self, folder, *words, status=0):
        with self.start(folder, *words) as process:
            said = process.communicate(b"", timeout=10 * PATIENCE)[0].decode("utf-8")
        assert process.returncode == status, f"{words} ended with {process.returncode}:\n{said}"
        return said

    def window(self, process, title):
        def find():
            assert process.poll() is None, process.stdout.read().decode(errors="replace")
            return xdotool("search", "--onlyvisible", "--name", f"^{title}$")

        return Window(wait_for(f"the window {title}", find).split()[0], self.pictures)


class Window:
    def __init__(self, number, pictures):
        self.number, self.pictures = number, pictures

    def size(self):
        return tuple(map(int, xdotool("getwindowgeometry", self.number).split()[-1].split("x")))

    def pixels(self):
        """A coarse sample of what it shows."""
        command = f"import -window {self.number} -filter point -resize 32x18! -depth 8 rgb:-"
        data = subprocess.check_output(command.split(), timeout=PATIENCE)
        return [data[at : at + 3] for at in range(0, len(data), 3)]

    def wait_for_picture(self):
        wait_for("a picture", lambda: len(set(self.pixels())) > 10)

    def click(self, across, down):
        """The place is given as shares of the window's width and height."""
        width, height = self.size()
        xdotool("mousemove", "--window", self.number, int(across * width), int(down * height))
        xdotool("sleep", 0.3, "click", 1)

    @contextmanager
    def changing(self, what):
        """Waits until what is done in the block has put another screen in the window."""
        before = self.pixels()
        yield

        def has_changed():
            changed = sum(old != new for old, new in zip(before, self.pixels(), strict=False))
            return changed > len(before) / 2

        wait_for(what, has_changed)
        time.sleep(1)  # it fades in

    def photograph(self, name):
        self.pictures.mkdir(parents=True, exist_ok=True)
        subprocess.run(
            ["import", "-window", self.number, self.pictures / f"{name}.png"], check=True
        )

    def close(self):
        xdotool("windowactivate", "--sync", self.number, "key", "alt+F4")
