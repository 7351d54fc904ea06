"""Run `python -m benchmarks [TOPIC …]`. A topic is a file here with a function `rows()`."""

import importlib
import os
import sys
from pathlib import Path

from .timing import Row

# These take effect only before numpy loads.
for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
    os.environ.pop(name, None)
for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ[name] = "1"

TOPICS = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))
TOPICS.remove("timing")

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(TOPICS):
        sys.exit(f"unknown topic {unknown.pop()}: choose from {', '.join(TOPICS)}")
    for topic in sys.argv[1:] or TOPICS:
        module = importlib.import_module(f"benchmarks.{topic}")
        print(f"\n### {topic}\n\n{getattr(module, 'HEAD', Row.HEAD)}")
        for row in module.rows():
            print(row, flush=True)
