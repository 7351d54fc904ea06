"""One look for every figure: readable from the back of a room, and by colour-blind eyes."""

from typing import Any

# Okabe and Ito's colour-blind-safe palette, with a wine red and an indigo for its yellow and black.
BLUE, ORANGE, GREEN, PINK = "#0072B2", "#E69F00", "#009E73", "#CC79A7"
RED, SKY, WINE, INDIGO = "#D55E00", "#56B4E9", "#882255", "#332288"
INK, GREY, FAINT, WHITE = "#1a1a1a", "#737373", "#d9d9d9", "#ffffff"

COLORS = (BLUE, ORANGE, GREEN, PINK, RED, SKY, WINE, INDIGO)
MARKERS = "os^DvP<X>"  # one more than the colours, so that 72 clusters all differ

Look = dict[str, Any]  # options for a mark, and for its entry in the legend

# Each kind of centre looks the same in every notebook.
MEAN: Look = {"color": BLUE, "marker": "D"}
MEDIAN: Look = {"color": ORANGE, "marker": "s"}
GEOMETRIC: Look = {"color": GREEN, "marker": "*"}
TRIAL: Look = {"color": RED, "marker": "X"}  # a centre that the reader moves
REPRESENTATIVES = {
    "ls": ("centroid", MEAN),
    "l1": ("median", MEDIAN),
    "l2": ("geometric median", GEOMETRIC),
}
WITHIN, BETWEEN = WINE, INDIGO  # the colours of ℱ and 𝒢

RC: dict[str, Any] = {
    "font.family": ["DejaVu Sans", "STIXGeneral"],  # the second has the script letters
    "font.size": 13,
    "text.color": INK,
    "axes.titlesize": 14,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.labelsize": 12,
    "ytick.labelsize": 12,
    "lines.linewidth": 2,
    "legend.frameon": False,
    "legend.fontsize": 12,
    "svg.hashsalt": "clusterbook",  # the same figure gives the same file
}
# Those of Linux, macOS and Windows that write Chinese, Japanese and Korean.
WIDE_FONTS = (
    "Noto Sans CJK JP", "Noto Sans CJK SC", "WenQuanYi Zen Hei", "Droid Sans Fallback",
    "Arial Unicode MS", "Hiragino Sans GB", "Microsoft YaHei", "Malgun Gothic",
)  # fmt: skip


def cluster_style(j: int) -> Look:
    """The colour and marker of cluster j."""
    return {"color": COLORS[j % len(COLORS)], "marker": MARKERS[j % len(MARKERS)]}
