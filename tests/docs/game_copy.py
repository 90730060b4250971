"""A copy of the game, to which a page's `diff` blocks are applied as a reader would type them."""

import json
import os
import shutil
import subprocess
import sys

from tests.docs.pages import TOP, blocks, read


class GameCopy:
    def __init__(self, folder):
        self.folder, self.originals = folder, {}
        for part in ("src", "examples"):
            shutil.copytree(TOP / part, folder / part)

    def apply(self, block):
        file = self.folder / block.source.relative_to(TOP.resolve())
        text = read(file)
        assert block.side("-") in text, f"{block} no longer fits: see test_excerpts.py"
        self.originals.setdefault(file, text)
        file.write_text(text.replace(block.side("-"), block.side("+")), encoding="utf-8")

    def follow(self, recipe):
        for block in blocks(TOP / "docs" / "recipes" / f"{recipe}.md"):
            if block.language == "diff":
                self.apply(block)

    def undo(self):
        for file, text in self.originals.items():
            file.write_text(text, encoding="utf-8")

    def python(self, *words):
        paths = os.pathsep.join(map(str, [self.folder / "src", self.folder, TOP]))
        environment = os.environ | {"PYTHONPATH": paths}
        command = [sys.executable, *words]
        return subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True
        )

    def measure(self, probe, *arguments):
        """Calls a function of the tests in a process that imports this copy. Returns its answer."""
        module, name = probe.__code__.co_filename, probe.__name__
        call = f"runpy.run_path({module!r})[{name!r}](*{arguments!r})"
        done = self.python("-c", f"import json, runpy; print(json.dumps({call}))")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])
