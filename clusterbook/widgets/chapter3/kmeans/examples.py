"""Ready-made data and starts for the k-means explorer."""

import numpy as np

import clusterbook as cb

SIXTEEN = [
    (1, 2), (2, 1), (2, 3), (3, 2), (4, 6), (5, 7), (6, 6), (5, 5), (7, 2),
    (9, 2), (10, 1), (11, 3), (10, 4), (12, 2), (8, 6), (13, 4),
]  # fmt: skip
AXES = {"flipper length (mm)": "flipper_length_mm", "bill length (mm)": "bill_length_mm"}
PENGUINS = np.transpose([cb.data.columns("penguins")[name] for name in AXES.values()])

BLOBS, EIGHT, THREE = cb.data.blobs(), cb.book.example("3.11"), cb.book.example("3.14")
SIX = [(0, 0), (0, 2), (3, 1), (4, 0), (4, 2), (7, 1)]

IN_THE_PLANE: dict[str, dict] = {
    "sixteen points": {"data": SIXTEEN, "centers": [(1, 5), (3, 0.5), (5, 3)]},
    "five groups": {"data": BLOBS, "centers": [(1, 6), (7, 1), (9, 10), (14, 1), (13, 8)]},
    "penguins": {"data": PENGUINS, "centers": [(174, 44), (180, 34), (190, 52)], "names": AXES},
    "a tie": {"data": SIX, "centers": [(1, 1), (5, 1)]},
    "a poor start": {"data": BLOBS, "centers": [(-1, 1), (5, 0), (1, 10), (10, 9), (22, 9)]},
    "a lost centre": {"data": SIXTEEN, "centers": [(3, 3), (10, 3), (12.5, 8)]},
}
ON_A_LINE: dict[str, dict] = {
    "Example 3.11": {"data": EIGHT.data, "labels": EIGHT.labels[0]},
    "Example 3.14": {"data": THREE.data, "labels": THREE.labels[0]},
    "a cluster empties": {"data": [0, 2, 10, 12], "centers": [1, 11, 22]},
}
EXAMPLES = IN_THE_PLANE | ON_A_LINE
