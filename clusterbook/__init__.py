"""Centre-based clustering, small enough to read: the helper package of the notebooks.

The public names are listed in ``__init__.pyi``. Each loads when it is first used, so the
mathematics never waits for matplotlib, pandas or ipywidgets.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
