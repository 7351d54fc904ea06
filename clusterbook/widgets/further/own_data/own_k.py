"""The best partition of the reader's table for each number of clusters."""

import numpy as np

from clusterbook.numerics import as_count

from ...live import Explorer
from ...shared.elbow import best_for_each, elbow
from .form import Given, as_study


def own_k(study: Given = None, k: int = 2, up_to: int = 8) -> Explorer:
    """Find the best partition for each k from 1 to `up_to`, at most 30, and slide through them."""
    study, up_to = as_study(study), as_count(up_to, "up_to", 1, 30)
    k, found = as_count(k, "k", 1, up_to), best_for_each(study.best, up_to)
    view = study.view(np.vstack([best.centers for best in found]))
    return elbow(own_k, found, view, min(k, len(found)), study=study, up_to=up_to)
