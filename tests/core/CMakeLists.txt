hmm_header_library(doctest 2.4 https://github.com/doctest/doctest.git v2.5.2 .)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC hmm_doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(test_main PRIVATE -O0)

# One program per file, so that one can be built and run alone.
file(GLOB tests CONFIGURE_DEPENDS *.cpp)
list(FILTER tests EXCLUDE REGEX "/main\\.cpp$")
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  add_executable(${name} ${test})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
  target_link_libraries(${name} PRIVATE hmm::core test_main)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
