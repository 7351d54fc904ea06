# An equal route to the one in pyproject.toml, for conda, mamba, micromamba and Binder.
name: clusterbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14 # conda-forge has no numpy for 3.15 yet. Binder reads only this form
  - anywidget>=0.11
  - contourpy>=1.4
  - ipykernel>=7.4
  - ipython>=9.17
  - ipywidgets>=8.1.9
  - jupyter_client>=8.10
  - jupyterlab>=4.6
  - lazy-loader>=0.6
  - matplotlib-base>=3.11
  - numpy>=2.5
  - openpyxl>=3.1.5
  - pandas>=3.0
  - pillow>=12.3
  - pyzmq>=27.2
  - scipy>=1.18
  - tqdm>=4.70
  - traitlets>=5.16
  # For the tests.
  - cloudpickle
  - dask-core>=2026.8
  - distributed
  - hypothesis
  - nbclient
  - nbformat
  - nbval
  - playwright-python
  - pytest
  - pytest-xdist
  - pyyaml
  - scikit-learn
  - selenium
  # The reader of workbooks, and the project itself from this folder.
  - pip
  - pip:
      - python-calamine>=0.12
      - -e .
