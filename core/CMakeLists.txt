hmm_header_library(xsimd 14 https://github.com/xtensor-stack/xsimd.git 14.2.0 include)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(hmm_core STATIC ${sources})
add_library(hmm::core ALIAS hmm_core)
target_include_directories(hmm_core PUBLIC include PRIVATE src)
target_compile_features(hmm_core PUBLIC cxx_std_20)
target_link_libraries(hmm_core PUBLIC hmm_xsimd)

# Most of a file's compile time goes on the standard headers, so all but the kernels are compiled as one.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS src/kernels/*.cpp)
set_target_properties(hmm_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The page's download size matters everywhere but in the loops that run once per observation.
if(NOT HMM_SANITIZE)
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto")
endif()
