set(HMM_LINK_OPTIMIZATION -Oz CACHE STRING "-O1 links in a fraction of the time, and gives a larger module")

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(core ${bindings})
# libnostrings.js comes after Embind, to override part of it.
target_link_directories(core PRIVATE .)
target_link_libraries(core PRIVATE hmm::core embind -lnostrings.js)
# V8 unrolls small loops itself, so doing it here only adds to the download.
target_compile_options(hmm_core PRIVATE -flto "SHELL:-mllvm -unroll-runtime=false" "SHELL:-mllvm -unroll-allow-partial=false")
target_compile_options(core PRIVATE -flto)
target_link_options(core PRIVATE
  ${HMM_LINK_OPTIMIZATION}
  --emit-tsd=core.d.ts
  # Binaryen would merge every kernel into one function, whose registers V8 allocates badly.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=150
  # The caller hands over a compiled module, so the glue needs no loader for any environment.
  -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0
  # No eval, which a host's content security policy may forbid.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -sMALLOC=emmalloc)
