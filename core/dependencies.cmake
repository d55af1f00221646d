include(FetchContent)

# Where wasm/toolchain/conda.js puts the pinned environment.
if(DEFINED ENV{HMM_TRELLIS_CACHE})
  set(cache "$ENV{HMM_TRELLIS_CACHE}")
else()
  set(cache "$ENV{HOME}/.cache/hmm-trellis")
endif()
file(SHA256 ${PROJECT_SOURCE_DIR}/wasm/toolchain/environment.yml pins)
string(SUBSTRING ${pins} 0 12 pins)
set(HMM_ENVIRONMENT "${cache}/environment-${pins}")

# Defines the header-only target hmm_<name> from the pinned environment, else the system, else a download.
function(hmm_header_library name version repository tag include_directory)
  add_library(hmm_${name} INTERFACE)
  if(EXISTS "${HMM_ENVIRONMENT}/include/${name}")
    target_include_directories(hmm_${name} SYSTEM INTERFACE "${HMM_ENVIRONMENT}/include")
    return()
  endif()
  find_package(${name} ${version} CONFIG QUIET)
  if(${name}_FOUND)
    target_link_libraries(hmm_${name} INTERFACE $<IF:$<TARGET_EXISTS:${name}>,${name},${name}::${name}>)
    return()
  endif()
  message(NOTICE "Downloading ${name} ${tag}. If that fails, install ${name} ${version} "
                 "(`conda install -c conda-forge ${name}=${version}`) and name its prefix in CMAKE_PREFIX_PATH.")
  # SOURCE_SUBDIR names no folder, so only the headers are taken and not the library's own build.
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  target_include_directories(hmm_${name} SYSTEM INTERFACE "${${name}_SOURCE_DIR}/${include_directory}")
endfunction()
