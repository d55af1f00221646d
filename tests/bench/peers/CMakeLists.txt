cmake_minimum_required(VERSION 3.25)
project(hmm_trellis_bench LANGUAGES CXX)

add_subdirectory(../../.. hmm)
add_executable(native native.cpp)
target_link_libraries(native PRIVATE hmm::core)
