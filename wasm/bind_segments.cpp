#include "convert.hpp"
#include "hmm/analysis.hpp"
#include "hmm/segments.hpp"

namespace hmm::wasm {
namespace {

/// `request` is `{posterior, groups, position, skip, most, countBefore}`.
val segments(const Analysis& analysis, const val& request) {
  const auto size = [&](const char* key) { return static_cast<std::size_t>(to_number(request, key)); };
  const auto groups = to_vector<State>(request["groups"]);
  const Segmentation cut(size("posterior") != 0 ? analysis.posterior_path() : analysis.viterbi_path(),
                         groups);
  const Segments found = cut.list(size("position"), size("skip"), size("most"));
  return Record()
      .set("edges", found.edges)
      .set("states", found.states)
      .set("count", cut.count_before(size("countBefore")));
}

}  // namespace

EMSCRIPTEN_BINDINGS(segments) { expose<segments>("segments"); }

}  // namespace hmm::wasm
