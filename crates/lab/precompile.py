"""Runs in Pyodide as the lab is built, and compiles the modules that Pyodide has loaded to start.

Compiling them is three quarters of the time that a browser would take to start Python.
"""

import importlib.util
import io
import marshal
import sys
import zipfile

# A compiled file with these flags is not checked against its source, which is left out.
UNCHECKED = (1).to_bytes(4, "little")


def precompiled_library() -> bytes:
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    packed = io.BytesIO()
    with zipfile.ZipFile(path) as library, zipfile.ZipFile(packed, "w") as compiled:
        for name in library.namelist():
            content = library.read(name)
            if f"{path}/{name}" in loaded:
                code = compile(content, f"{path}/{name}", "exec", dont_inherit=True)
                header = importlib.util.MAGIC_NUMBER + UNCHECKED + importlib.util.source_hash(content)
                content = header + marshal.dumps(code)
                name += "c"
            # With no date, the same packages give the same build.
            compiled.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
