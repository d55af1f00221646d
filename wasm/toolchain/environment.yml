channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - xsimd=14.2
  - doctest=2.5
  - clang-tools=21
  - cmake=4
  - ninja=1
