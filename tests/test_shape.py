"""The rules of docs/architecture.md that import-linter cannot hold."""

import ast
import graphlib
import subprocess
import sys
from pathlib import Path

import wickhollow

PACKAGE = Path(wickhollow.__file__).parent
TREES = {file: ast.parse(file.read_bytes()) for file in PACKAGE.rglob("*.py")}


def module_name(file):
    return ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)


def test_imports_stand_at_the_top_but_for_a_few_named_places():
    places = {
        f"{module_name(file).removeprefix('wickhollow.')}.{function.name}"
        for file, tree in TREES.items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        and any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(function))
    }
    stages = {place for place in places if place.endswith(".__init__.stage")}
    assert places - stages == {
        "cli.open_window",
        "cli.rules",
        "cli.simulate",
        "files.console.say",
        "files.console.show",
        "workshop.map.save_picture",
        "workshop.simulate.save_report",
    }


def test_no_imports_go_round_in_a_circle():
    imports = {
        module_name(file): {
            name
            for statement in tree.body
            if not isinstance(statement, ast.If)  # `if TYPE_CHECKING:` is for mypy alone
            for node in ast.walk(statement)
            if isinstance(node, ast.ImportFrom)
            for name in (node.module, *(f"{node.module}.{part.name}" for part in node.names))
        }
        for file, tree in TREES.items()
    }
    assert list(graphlib.TopologicalSorter(imports).static_order())  # it raises at a circle


def test_the_command_line_starts_without_the_slow_libraries():
    code = "import sys, wickhollow.cli; print({'raylib', 'rich', 'matplotlib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
