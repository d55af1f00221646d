# What runs the exported Python in the tests.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - hmmlearn=0.3.3
