"""Live figures, one explorer to an idea. Each is in the file or folder of its name."""

from .beat_the_best import beat_the_best as beat_the_best
from .best_for_each_k import best_for_each_k as best_for_each_k
from .browse_partitions import browse_partitions as browse_partitions
from .burn import burn as burn
from .center_landscape import center_landscape as center_landscape
from .circumcircles import circumcircles as circumcircles
from .constant_sum import constant_sum as constant_sum
from .contours import contours as contours
from .cut_the_line import cut_the_line as cut_the_line
from .depot import depot as depot
from .detour import detour as detour
from .direct_search import direct_search as direct_search
from .fermat import fermat as fermat
from .kmeans import kmeans as kmeans
from .listing_time import listing_time as listing_time
from .ls_against_l1 import ls_against_l1 as ls_against_l1
from .median_rectangle import median_rectangle as median_rectangle
from .moment_overlap import moment_overlap as moment_overlap
from .moment_solutions import moment_solutions as moment_solutions
from .objective_slice import objective_slice as objective_slice
from .outliers import outliers as outliers
from .own_clusters import own_clusters as own_clusters
from .own_data import own_data as own_data
from .own_k import own_k as own_k
from .own_scales import own_scales as own_scales
from .partition_gallery import partition_gallery as partition_gallery
from .regroup import regroup as regroup
from .residuals import residuals as residuals
from .round_data import round_data as round_data
from .smooth_absolute import smooth_absolute as smooth_absolute
from .tangent import tangent as tangent
from .three_centers import three_centers as three_centers
from .three_means import three_means as three_means
from .two_calendars import two_calendars as two_calendars
from .two_clocks import two_clocks as two_clocks
from .typical_penguin import typical_penguin as typical_penguin
from .unit_ball import unit_ball as unit_ball
from .venn_count import venn_count as venn_count
from .voronoi import voronoi as voronoi
from .weighted_median import weighted_median as weighted_median
from .weighted_optimum import weighted_optimum as weighted_optimum
from .weiszfeld import weiszfeld as weiszfeld

__all__ = [name for name, value in dict(vars()).items() if callable(value)]
