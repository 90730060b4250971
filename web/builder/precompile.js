// Runs precompile.py in Pyodide, since only that Python can write bytecode for itself.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node would otherwise print the line that failed, and all of Pyodide is one line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const python = await loadPyodide();
python.mountNodeFS("/stage", process.argv[2]);
python.FS.symlink("/stage/python", "/python");
python.registerJsModule("page", { names: [], run: () => "null" });
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
