/** For node, in a folder with the runtime and the engine's zip files: prints the value of the Python in code.py. */
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide({ stdLibURL: "stdlib.zip" });
for (const name of ["libraries.zip", "birdtable.zip"]) python.unpackArchive(new Uint8Array(readFileSync(name)), "zip");
console.log(python.runPython(readFileSync("code.py", "utf8")));
