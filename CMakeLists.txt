cmake_minimum_required(VERSION 3.25)
project(hmm_trellis LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(core/dependencies.cmake)

# A fused multiply-add rounds differently, and a seed must give the same rolls on every platform.
add_compile_options(-Wall -Wextra -ffp-contract=off)

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests/core)
endif()
