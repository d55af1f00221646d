# Apart from Emscripten, which holds LLVM at 21. Release 22 skips system headers, and is three times as fast.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  # For the compiler's own headers, such as stddef.h.
  - clang-22=22
