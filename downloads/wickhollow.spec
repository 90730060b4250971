# PyInstaller's recipe. build.py runs it, with the icon already drawn in the work folder.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, str(Path(SPECPATH).parent))
from downloads.contents import LEFT_OUT, is_the_systems
from downloads.notices import notices

work = Path(workpath).parent

found = Analysis(
    ["launcher.py"],
    datas=collect_data_files("wickhollow"),
    hiddenimports=["_cffi_backend"],  # raylib imports it from C, where PyInstaller cannot see
    excludes=LEFT_OUT,
    module_collection_mode={"wickhollow": "pyz+py"},  # so that a crash report can quote the code
)
binaries = [entry for entry in found.binaries if not is_the_systems(entry[0])]
sources = [Path(source) for _, source, _ in found.pure + found.scripts + binaries if source not in (None, "-")]
(work / "NOTICES.txt").write_text(notices(sources), encoding="utf-8")

code = PYZ(found.pure)
if sys.platform == "win32":
    common = {"exclude_binaries": True, "icon": str(work / "icon.ico"), "upx": False}
    programs = [
        EXE(code, found.scripts, name="Wickhollow", console=False, **common),
        EXE(code, found.scripts, name="wickhollow-console", **common),
    ]
else:
    programs = [EXE(code, found.scripts, name="wickhollow", exclude_binaries=True)]
# A Python built from source is mostly notes for a debugger, which stripping takes out.
COLLECT(*programs, binaries, found.datas, name="Wickhollow", strip=sys.platform == "linux")
