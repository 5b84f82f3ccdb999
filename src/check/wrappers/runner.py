"""Runs a user's Python solution. The protocol is in docs/architecture.md."""

import ast
import atexit
import gc
import importlib
import json
import os
import sys
import traceback
import types
import warnings

RESULT, REQUESTS, REPLIES = 3, 4, 5
NO_ENTRY_POINT = 3


def without_test_code(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Drops top-level code that calls solution(), which would leave its traces in globals.

    In a file with such code, the other top-level statements may be reading its input or checking
    its results, so they are allowed to fail.
    """
    definitions = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
    callers = {"solution"}
    kept = []
    for statement in statements:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        calls = any(name.id in callers and isinstance(name.ctx, ast.Load) for name in names)
        defines = any(name.id == "solution" and isinstance(name.ctx, ast.Store) for name in names)
        if calls and isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            callers.add(statement.name)
        elif calls and not defines:
            continue
        kept.append(statement)
    if len(kept) == len(statements) and len(callers) == 1:
        return kept

    def forgiven(statement: ast.stmt) -> ast.stmt:
        ignore = ast.ExceptHandler(None, None, [ast.Pass()])
        wrapped = ast.copy_location(ast.Try([statement], [ignore], [], []), statement)
        return ast.fix_missing_locations(wrapped)

    return [each if isinstance(each, definitions) else forgiven(each) for each in kept]


def describe(value: object) -> str:
    if hasattr(value, "tolist"):  # A NumPy number.
        value = value.tolist()
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value)) if isinstance(value, float) and value.is_integer() else repr(value)


def execute(code: types.CodeType, is_function: bool) -> None:
    module = types.ModuleType("solution" if is_function else "__main__")
    module.__file__ = os.path.abspath(os.path.basename(code.co_filename))  # Beside input.txt.
    sys.modules[module.__name__] = module
    arguments = [json.loads(line) for line in sys.stdin] if is_function else []
    exec(code, module.__dict__)
    if is_function:
        os.write(RESULT, describe(module.solution(*arguments)).encode())


def run(code: types.CodeType, is_function: bool) -> int:
    """Runs one case and winds up as the interpreter would. Returns the exit status."""
    status = 0
    try:
        execute(code, is_function)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != code.co_filename:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        status = 1
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    return status


def import_ahead(tree: ast.Module) -> None:
    """Loads the solution's imports once, in place of once in every fork."""
    for statement in tree.body:
        names = (
            [alias.name for alias in statement.names] if isinstance(statement, ast.Import) else []
        )
        if isinstance(statement, ast.ImportFrom) and statement.module:
            names = [statement.module]
        for name in names:
            try:
                importlib.import_module(name)
            except ImportError:
                continue  # The solution will meet it, on its own line.


def serve(code: types.CodeType, is_function: bool) -> None:
    gc.freeze()  # A collection in a fork would copy every page.
    status = 0
    while os.write(REPLIES, bytes([status != 0])) and os.read(REQUESTS, 1):
        if (child := os.fork()) == 0:
            try:
                os._exit(run(code, is_function))
            finally:
                os._exit(1)
        status = os.waitpid(child, 0)[1]


def main() -> int:
    mode, kind, path = sys.argv[1:]
    is_function = kind == "function"
    sys.argv = [path]
    warnings.simplefilter("ignore", SyntaxWarning)
    try:
        with open(path, encoding="utf-8") as file:
            tree = ast.parse(file.read(), path)
        if is_function:
            tree.body = without_test_code(tree.body)
        code = compile(tree, path, "exec")
    except (SyntaxError, ValueError) as error:
        print(f"{path}:", *traceback.format_exception_only(type(error), error), file=sys.stderr)
        return 1
    if mode == "probe":
        return NO_ENTRY_POINT if is_function and "solution" not in code.co_names else 0

    # The frames of this file must not use up the solution's recursion depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + (6 if mode == "serve" else 5))
    if mode == "once":
        os._exit(run(code, is_function))
    import_ahead(tree)
    serve(code, is_function)
    return 0


if __name__ == "__main__":
    sys.exit(main())
