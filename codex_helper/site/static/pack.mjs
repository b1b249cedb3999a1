// Runs site/packing.py in Pyodide, on the folder that this file has been copied to.
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ indexURL: process.cwd() }); // it cannot find a folder with brackets in its name
pyodide.mountNodeFS("/work", process.cwd());
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/work/source")
from codex_helper.site.packing import pack
pack("/work")
`);
