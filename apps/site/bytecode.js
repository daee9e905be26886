/** For node, in a folder that holds the runtime: compiles each file of sources.zip into compiled.zip. */
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// With a fixed hash seed, and no dates in the files, the same sources give the same bytes.
// The columns that a traceback would underline are left out, for a smaller download.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("sources.zip", readFileSync("sources.zip"));
python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(ZipInfo(name + "c"), MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
writeFileSync("compiled.zip", python.FS.readFile("compiled.zip"));
