"""Compiles and zips the Python code while the site is built, which spares a phone the compiling.

It runs in Pyodide, since bytecode is for one Python only.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..web import page

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: this bytecode has no source to be compared with
_NEVER_NEEDED = (
    "_pyrepl", "multiprocessing", "unittest", "xmlrpc", "wsgiref", "pdb", "doctest", "pydoc", "pickletools", "imaplib",
    "tarfile", "encodings/mac_", "encodings/iso", "encodings/cp8",
)  # fmt: skip


def _pack(path: Path, files: dict[str, bytes], compiled: set[str]) -> None:
    """Write a zip of the files, with those in `compiled` as bytecode.

    It has no dates, so that the same files give the same archive and no phone fetches it again.
    """
    with ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            if name in compiled:
                # Docstrings are a tenth of the download. Pyodide reads its own, and our assertions stay.
                level = 0 if name.startswith(("codex_helper", "pyodide", "_pyodide")) else 2
                code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                name, data = f"{name}c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


def pack(folder: str) -> None:
    """Turn `source` and Pyodide's standard library into app.zip and stdlib.zip."""
    work, source = Path(folder), Path(folder) / "source"
    page.compile_templates(str(source / "templates"))
    for name in ("codex_helper.site.carrier", "pysat.solvers", "segno"):
        import_module(name)
    used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    ours = {path.relative_to(source).as_posix(): path.read_bytes() for path in source.rglob("*.py")}
    ours = {name: data for name, data in ours.items() if not name.startswith("pysat/") or str(source / name) in used}
    catalogues = {f"catalogues/{path.name}": path.read_bytes() for path in source.glob("codex_helper/languages/*.json")}
    _pack(work / "app.zip", ours | catalogues, set(ours))
    with ZipFile(work / "python_stdlib.zip") as archive:
        library = {name: archive.read(name) for name in archive.namelist() if not name.startswith(_NEVER_NEEDED)}
    _pack(work / "stdlib.zip", library, {name.partition(".zip/")[2] for name in used})
