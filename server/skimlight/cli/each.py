"""`skimlight summarize --each`: a summary of every document, on all cores, as JSON lines."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

from skimlight.cli import terminal
from skimlight.cli.progress import Progress
from skimlight.errors import SkimlightError
from skimlight.reply import Json
from skimlight.request import Source

Summarize = Callable[[list[Source]], Json]

_AHEAD = 16  # documents a worker may run ahead of a slow one; their replies wait in memory
_MOST_WORKERS = 61  # Windows' limit


def print_each(sources: list[Source], summarize: Summarize, jobs: int | None) -> int:
    """Prints one line a source, in their order, and returns the exit status."""
    workers = min(jobs or os.cpu_count() or 1, len(sources), _MOST_WORKERS)
    progress = Progress(len(sources))
    with closing(_outcomes(sources, summarize, workers)) as outcomes:
        for source, outcome in zip(sources, outcomes, strict=True):
            progress.erase()
            print(terminal.json_line({"source": source.name, **outcome}), flush=True)
            if "error" in outcome:
                terminal.complain(f"Skipped {source.name}. {outcome['error']['message']}")
            progress.advance(failed="error" in outcome)
    return int(progress.failed > 0)


def _outcomes(
    sources: list[Source], summarize: Summarize, workers: int
) -> Generator[Json, None, None]:
    """A worker that dies takes its pool down. Running alone then shows which document did it."""
    waiting = deque(sources)
    while waiting:
        try:
            yield from _drain(waiting, summarize, workers)
        except BrokenProcessPool:
            try:
                yield from _drain(deque([waiting.popleft()]), summarize, 1)
            except BrokenProcessPool:
                yield _failure("crashed", "Reading it crashed the process, or ran out of memory.")


def _drain(
    waiting: deque[Source], summarize: Summarize, workers: int
) -> Generator[Json, None, None]:
    """Takes each source off `waiting` as its outcome is yielded."""
    running: deque[Future[Json]] = deque()
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, initializer=_prepare_worker) as pool:
        try:
            while waiting:
                while len(running) < min(len(waiting), workers * _AHEAD):
                    running.append(pool.submit(_outcome, summarize, waiting[len(running)]))
                outcome = running.popleft().result()
                waiting.popleft()
                yield outcome
        except (KeyboardInterrupt, GeneratorExit):  # nobody wants the work in hand any more
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _prepare_worker() -> None:
    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=follow_parent, daemon=True).start()


def _outcome(summarize: Summarize, source: Source) -> Json:
    try:
        return summarize([source])
    except SkimlightError as error:
        return _failure(error.code, str(error))
    except Exception as error:
        return _failure("internal", f"Skimlight met a bug ({error!r}). Please report it.")


def _failure(code: str, message: str) -> Json:
    return {"error": {"code": code, "message": message}}
