#include "convert_term.hpp"
#include "hmm/explain.hpp"

namespace hmm::wasm {
namespace {

val explain_quantity(const Analysis& analysis, const val& quantity, bool scaled, const val& choice) {
  const PathChoice chosen(analysis, choice);
  return describe(explain(analysis, to_quantity(quantity), scaled, chosen.path()), analysis.observations());
}

}  // namespace

EMSCRIPTEN_BINDINGS(explain) { expose<explain_quantity>("explain"); }

}  // namespace hmm::wasm
