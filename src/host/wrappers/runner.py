"""Talks to the host for a user's Python solution. The protocol is in docs/architecture.md."""

from __future__ import annotations

import ast
import atexit
import gc
import importlib.util
import os
import signal
import sys
import traceback
import warnings
from typing import Any

from calling import Solution

RESULT, REQUESTS, REPLIES = 3, 4, 5
NO_ENTRY_POINT = 3


def run(solution: Solution, draws: Any, is_quiet: bool = False) -> int:
    """Runs one case. A generator has `draws`, the module. Returns the exit status."""
    recorder = draws and draws.Draws(sys.stdin.read(), int(sys.argv[1]))
    if recorder:
        recorder.take_over()
    # Our own frames must not use up the solution's recursion depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + sum(1 for _ in traceback.walk_stack(None)) + 2)
    result = ""
    status = 0
    try:
        result = solution.call()
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
    except BaseException as error:
        if not is_quiet:
            solution.print_error(error)
        status = 1
    with open(RESULT, "w", encoding="utf-8", errors="replace", closefd=False) as file:
        file.write(recorder.to_json() if recorder else result)
    return status


def wind_up(solution: Solution) -> None:
    """What the interpreter would do at its exit, without the cost of taking itself apart."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            if stream:
                stream.flush()
        except ValueError:
            continue  # The solution closed or detached it.
    vars(solution.module).clear()  # Flushes the files that it left open.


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


def take_edit(solution: Solution) -> None:
    """An edited copy gets only some milliseconds, since it may well loop."""
    with open("edited", encoding="utf-8") as file:
        solution.edit(file.read())
    signal.setitimer(signal.ITIMER_PROF, int(sys.argv[2]) / 1000)
    del sys.argv[1:]


def serve(solution: Solution, draws: Any, is_edited: bool) -> None:
    import_ahead(solution.tree)
    gc.freeze()  # A collection in a fork would copy every page.
    status = 0
    while os.write(REPLIES, bytes([status])):
        request = os.read(REQUESTS, 4096)
        if not request:
            return
        child = os.fork()
        if child == 0:
            try:
                sys.argv += request.decode().split()
                if is_edited:
                    take_edit(solution)
                status = run(solution, draws, is_edited)
                wind_up(solution)
                os._exit(status)
            finally:
                os._exit(1)
        ending = os.waitpid(child, 0)[1]
        status = 128 + os.WTERMSIG(ending) if os.WIFSIGNALED(ending) else os.WEXITSTATUS(ending)


def probe(solution: Solution) -> int:
    if solution.is_function and "solution" not in solution.code.co_names:
        return NO_ENTRY_POINT
    print("executable", sys.executable)
    if solution.is_function and solution.skip_test_code():
        print("test-code")
    name = os.path.splitext(os.path.basename(solution.path))[0]
    if name.isidentifier() and (name in sys.modules or importlib.util.find_spec(name)):
        print("shadows-a-module")
    return 0


def main() -> int:
    mode, kind, path, *options = sys.argv[1:]
    sys.argv = [path]
    warnings.simplefilter("ignore", SyntaxWarning)
    try:
        with open(path, encoding="utf-8") as file:
            solution = Solution(file.read(), path, is_function=kind == "function")
    except (SyntaxError, ValueError) as error:
        print(f"{path}:", *traceback.format_exception_only(type(error), error), file=sys.stderr)
        return 1
    if "--skip-tests" in options:
        solution.skip_test_code()

    if mode == "probe":
        return probe(solution)
    draws = importlib.import_module("draws") if kind == "generator" else None
    if mode == "once":
        sys.argv += options
        return run(solution, draws)
    serve(solution, draws, "--edited" in options)
    return 0


if __name__ == "__main__":
    sys.exit(main())
