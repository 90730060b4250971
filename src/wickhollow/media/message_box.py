"""The system's own message box, for a download that has no terminal to report its trouble in."""

import ctypes
import shutil
import subprocess
import sys

ERROR_SIGN = 0x10  # Windows's MB_ICONERROR


def show_message_box(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Wickhollow", ERROR_SIGN)
    elif shutil.which("zenity"):  # Linux has no box of its own, but a desktop has one of these
        subprocess.run(["zenity", "--error", "--no-markup", "--title=Wickhollow", "--text", text])
    elif shutil.which("xmessage"):
        subprocess.run(["xmessage", "-center", "-title", "Wickhollow", text])
