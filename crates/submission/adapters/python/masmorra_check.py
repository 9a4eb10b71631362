"""Compiles an agent's file, and those beside it that it always imports. It runs on Python 2 and 3.

It exits with status 1 if one does not compile, and with `PYTHON_2` if one is plainly written for Python 2.
"""

import ast
import os
import re
import sys
import traceback

PYTHON_2 = 3
NAMES_OF_2 = {"xrange", "raw_input", "unicode", "basestring"}
METHODS_OF_2 = {"has_key", "iteritems", "iterkeys", "itervalues", "maxint"}
MODULES_OF_2 = {"Queue", "sets", "cPickle", "StringIO"}
IS_3 = sys.version_info[0] > 2


def imports(tree):
    # type: (ast.Module) -> list[str]
    names = []  # type: list[str]
    for node in tree.body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    return names


def uses_python_2(tree, source):
    # type: (ast.Module, str) -> bool
    """Whether it needs something that only Python 2 has, and does not define that itself."""
    used = {name for name in imports(tree) if name in MODULES_OF_2 and not os.path.exists(name + ".py")}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in NAMES_OF_2:
            used.add(node.id)
        elif isinstance(node, ast.Attribute) and node.attr in METHODS_OF_2:
            used.add(node.attr)
    return any(not re.search(r"def {0}\b|\b{0} *=[^=]|import .*\b{0}\b.* as ".format(name), source) for name in used)


def check(files):
    # type: (list[str]) -> int
    status = 0
    for file in files:
        with open(file, "rb") as opened:
            source = opened.read()
        try:
            tree = ast.parse(source, file)
            compile(tree, file, "exec")
        except (SyntaxError, ValueError) as error:
            sys.stderr.write("".join(traceback.format_exception_only(type(error), error)))
            return PYTHON_2 if "Missing parentheses in call to" in str(error) else 1
        if IS_3 and uses_python_2(tree, source.decode("utf-8", "replace")):
            status = PYTHON_2
        beside = {name.replace(".", os.sep) + ".py" for name in imports(tree)}
        files += sorted(name for name in beside if os.path.isfile(name) and name not in files)
    return status


sys.exit(check(sys.argv[1:]))
