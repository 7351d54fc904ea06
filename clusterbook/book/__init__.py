"""The book's inputs, and its tables: computed, set beside the print, and exported.

Numbers refer to the draft of 23 May 2020 of *Cluster Analysis and Applications*.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
