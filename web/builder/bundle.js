// Joins the TypeScript in web/scripts/, and the libraries that it uses, into a script for each page.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const [stage, ...pages] = process.argv.slice(2);
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
const { metafile } = await build({
  entryPoints: pages.map((page) => `scripts/${page}.ts`),
  outdir: `${stage}/scripts`,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  define: {
    SIZES: readFileSync(`${stage}/sizes.json`, "utf8"),
    LIMITS: readFileSync(`${stage}/limits.json`, "utf8"),
    LOCK_FILE: JSON.stringify(JSON.stringify({ info, packages: {} })),
  },
});
writeFileSync(`${stage}/inputs.json`, JSON.stringify(Object.keys(metafile.inputs)));
