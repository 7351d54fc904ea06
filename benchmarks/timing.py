"""Time a job of ours beside a peer's: interleaved, on one thread, with the answers compared."""

import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Job = Callable[[], Any]


@dataclass(frozen=True)
class Row:
    """One line of the report. Times are in seconds; `memory` is our peak, in bytes."""

    job: str
    peer: str
    ours: float
    theirs: float
    note: str = ""
    memory: int | None = None

    HEAD = "| Job | Peer | Ours | Theirs | Ratio | Peak | Answers |\n|---|---|--:|--:|--:|--:|---|"

    def __str__(self) -> str:
        memory = "" if self.memory is None else f"{self.memory / 1e6:.0f} MB"
        times = f"{self.ours * 1e3:,.2f} ms | {self.theirs * 1e3:,.2f} ms"
        ratio = self.ours / self.theirs
        return f"| {self.job} | {self.peer} | {times} | {ratio:.2g} | {memory} | {self.note} |"


def compare(job: str, ours: Job, peers: dict[str, Job], judge: Callable[[Any, Any], str]) -> Row:
    """Our best time against the fastest peer's. `judge(ours, theirs)` says how answers compare."""
    jobs = {"": ours, **peers}
    best, answers = dict.fromkeys(jobs, float("inf")), {}
    started, rounds = time.process_time(), 0
    while rounds < 2 or (rounds < 30 and time.process_time() - started < 0.5):
        for name, run in jobs.items():
            before = time.process_time()  # processor time: other programs disturb it least
            answers[name] = run()
            best[name] = min(best[name], time.process_time() - before)
        rounds += 1
    peer = min(peers, key=best.__getitem__)
    return Row(job, peer, best[""], best[peer], judge(answers[""], answers[peer]), peak(ours))


def peak(job: Job) -> int:
    """The most memory that a job holds at once."""
    tracemalloc.start()
    job()
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most
