"""Talks to the host for a Python solution. The protocol: docs/contributing/architecture.md."""

from __future__ import annotations

import ast
import atexit
import gc
import importlib.util
import json
import math
import os
import signal
import sys
import time
import traceback
import warnings
from typing import Any

from calling import Solution
from slate import Slate, can_share, modules_named, renew_streams

RESULT, REQUESTS, REPLIES, CLOCK = 3, 4, 5, 8
NO_ENTRY_POINT = 3
RECURSION_LIMIT = sys.getrecursionlimit()


def free_frames(error: BaseException) -> None:
    """Frees its frames one by one, as a long chain of them overflows a browser's stack."""
    links, link = [], error.__traceback__
    while link:
        links.append(link)
        link.tb_next, link = None, link.tb_next
    while links:
        links.pop()


def run(solution: Solution, draws: Any, is_quiet: bool = False) -> int:
    """Runs one case. A generator has `draws`, the module. Returns the exit status."""
    recorder = draws and draws.Draws(sys.stdin.read(), int(sys.argv[1]))
    if recorder:
        recorder.take_over()
    # Our own frames must not use up the solution's recursion depth.
    sys.setrecursionlimit(RECURSION_LIMIT + sum(1 for _ in traceback.walk_stack(None)) + 2)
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
        free_frames(error)
        status = 1
    if recorder:
        draws.draw_through(*draws.PLAIN)
        result = recorder.to_json()
    if result:
        os.write(RESULT, result.encode(errors="replace"))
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
    top_level = [each for each in tree.body if isinstance(each, (ast.Import, ast.ImportFrom))]
    for name in modules_named(tree if can_share(tree) else ast.Module(top_level, [])):
        try:
            importlib.import_module(name)
        except (ImportError, TypeError):
            continue  # The solution will meet it, on its own line.


def run_request(solution: Solution, draws: Any, request: bytes, is_edited: bool) -> int:
    sys.argv = [solution.path, *request.decode().split()]
    if is_edited:
        # An edited copy gets only some milliseconds, since it may well loop.
        seconds = int(sys.argv.pop()) / 1000
        del sys.argv[1:]
        try:
            with open("edited", encoding="utf-8") as file:
                solution.edit(file.read())
        except (SyntaxError, IndexError):
            return 1
        signal.setitimer(signal.ITIMER_PROF, seconds)
    status = run(solution, draws, is_edited)
    wind_up(solution)
    if is_edited:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return status & 0xFF


def serve(solution: Solution, draws: Any, is_edited: bool) -> None:
    """Forking takes longer than most cases, so a fork goes on for as long as it is like new."""
    import_ahead(solution.tree)
    slate = Slate(solution.tree) if can_share(solution.tree) else None
    spares = [os.dup(descriptor) for descriptor in range(3)]  # A case may close its own.
    if hasattr(gc, "freeze"):  # PyPy has none.
        gc.freeze()  # A collection in a fork would copy every page.

    def next_request(status: int) -> bytes:
        os.write(REPLIES, bytes([status]))
        return os.read(REQUESTS, 4096)

    def serve_in_fork(request: bytes) -> int:
        while True:
            status = run_request(solution, draws, request, is_edited)
            if not (slate and slate.is_clean()):
                return status
            for descriptor, spare in enumerate(spares):
                os.dup2(spare, descriptor)
            renew_streams()
            request = next_request(status) or os._exit(0)

    request = next_request(0)
    while request:
        child = os.fork()
        if child == 0:
            try:
                os._exit(serve_in_fork(request))
            finally:
                os._exit(1)
        ending = os.waitpid(child, 0)[1]
        signalled = os.WIFSIGNALED(ending)
        request = next_request(128 + os.WTERMSIG(ending) if signalled else os.WEXITSTATUS(ending))


def is_module(name: str) -> bool:
    return name.isidentifier() and bool(name in sys.modules or importlib.util.find_spec(name))


def probe(solution: Solution) -> int:
    if solution.is_function and "solution" not in solution.code.co_names:
        return NO_ENTRY_POINT
    print("executable", sys.executable)
    if solution.is_function and solution.skip_test_code():
        print("test-code")
    if can_share(solution.tree):
        print("keeps-a-fork")
    if is_module(os.path.splitext(os.path.basename(solution.path))[0]):
        print("shadows-a-module")
    imported = {name.split(".")[0] for name in modules_named(solution.tree)}
    print(
        "missing",
        json.dumps([name for name in imported if name.isidentifier() and not is_module(name)]),
    )
    print("needs", json.dumps(importlib.import_module("versions").needs_of(solution.tree)))
    print("start-up", time.process_time())
    return 0


def cpu_seconds() -> float:
    """With the processes that the solution has started and waited for."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def main() -> int:
    mode, kind, path, *options = sys.argv[1:]
    sys.argv = [path]
    if mode == "probe":
        with open("/proc/self/statm") as sizes:
            print(
                "megabytes",
                math.ceil(int(sizes.read().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20),
            )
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
        start = cpu_seconds()
        status = run(solution, draws)
        os.write(CLOCK, f"{cpu_seconds() - start}".encode())
        return status
    serve(solution, draws, "--edited" in options)
    return 0


if __name__ == "__main__":
    sys.exit(main())
