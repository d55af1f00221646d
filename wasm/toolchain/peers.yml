# What the benchmark compares with.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - hmmlearn=0.3.3
  - jax=0.10
  - jaxlib=0.10.*=cpu*
