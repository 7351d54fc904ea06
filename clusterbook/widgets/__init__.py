"""Live figures, one explorer to an idea. Each is in the file or folder of its name."""

from .beat_the_best import beat_the_best
from .best_for_each_k import best_for_each_k
from .browse_partitions import browse_partitions
from .burn import burn
from .center_landscape import center_landscape
from .circumcircles import circumcircles
from .constant_sum import constant_sum
from .contours import contours
from .cut_the_line import cut_the_line
from .depot import depot
from .detour import detour
from .direct_search import direct_search
from .fermat import fermat
from .kmeans import kmeans
from .listing_time import listing_time
from .ls_against_l1 import ls_against_l1
from .median_rectangle import median_rectangle
from .moment_overlap import moment_overlap
from .moment_solutions import moment_solutions
from .objective_slice import objective_slice
from .outliers import outliers
from .own_clusters import own_clusters
from .own_data import own_data
from .own_k import own_k
from .own_scales import own_scales
from .partition_gallery import partition_gallery
from .regroup import regroup
from .residuals import residuals
from .round_data import round_data
from .smooth_absolute import smooth_absolute
from .tangent import tangent
from .three_centers import three_centers
from .three_means import three_means
from .two_calendars import two_calendars
from .two_clocks import two_clocks
from .typical_penguin import typical_penguin
from .unit_ball import unit_ball
from .venn_count import venn_count
from .voronoi import voronoi
from .weighted_median import weighted_median
from .weighted_optimum import weighted_optimum
from .weiszfeld import weiszfeld

__all__ = [
    "beat_the_best",
    "best_for_each_k",
    "browse_partitions",
    "burn",
    "center_landscape",
    "circumcircles",
    "constant_sum",
    "contours",
    "cut_the_line",
    "depot",
    "detour",
    "direct_search",
    "fermat",
    "kmeans",
    "listing_time",
    "ls_against_l1",
    "median_rectangle",
    "moment_overlap",
    "moment_solutions",
    "objective_slice",
    "outliers",
    "own_clusters",
    "own_data",
    "own_k",
    "own_scales",
    "partition_gallery",
    "regroup",
    "residuals",
    "round_data",
    "smooth_absolute",
    "tangent",
    "three_centers",
    "three_means",
    "two_calendars",
    "two_clocks",
    "typical_penguin",
    "unit_ball",
    "venn_count",
    "voronoi",
    "weighted_median",
    "weighted_optimum",
    "weiszfeld",
]
