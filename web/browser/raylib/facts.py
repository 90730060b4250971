"""raylib's numbers, and the C types of its functions. The build reads them from the real raylib."""

from pathlib import Path
from typing import Any

import msgspec

FACTS = msgspec.json.decode(Path(__file__).with_name("facts.json").read_bytes())

# {"KEY_A": 65, "GOLD": (255, 203, 0, 255), ...}
CONSTANTS: dict[str, Any] = FACTS["numbers"] | {
    name: tuple(color) for name, color in FACTS["colors"].items()
}
# {"KeyboardKey": {"KEY_A": 65, ...}, ...}
ENUMS: dict[str, dict[str, int]] = FACTS["enums"]
# {"DrawCircle": ["void", "int", "int", "float", "struct Color"], ...}: the result comes first.
SIGNATURES: dict[str, list[str]] = FACTS["signatures"]
# {"draw_circle": "DrawCircle", ...}
PYRAY_NAMES: dict[str, str] = FACTS["pyray_names"]
