#include "convert_term.hpp"
#include "hmm/evidence.hpp"

namespace hmm::wasm {
namespace {

val weigh(double log_likelihood, double rival_log_likelihood, double prior_odds) {
  const Evidence evidence =
      weigh_evidence(Wide::from_log(log_likelihood), Wide::from_log(rival_log_likelihood), prior_odds);
  return Record()
      .set("factor", evidence.factor)
      .set("log10Factor", evidence.log10_factor)
      .set("strength", static_cast<int>(evidence.strength))
      .set("leadingOdds", evidence.leading_odds)
      .set("probability", evidence.probability);
}

val running(const Analysis& analysis, const Analysis& rival, const val& range) {
  const auto size = [&](const char* key) { return static_cast<std::size_t>(to_number(range, key)); };
  const RunningEvidence curve =
      running_evidence(analysis, rival, size("first"), size("last"), size("points"));
  return Record().set("positions", curve.positions).set("log10Factors", curve.log10_factors);
}

val explain_quantity(const Analysis& analysis, const Analysis& rival, const val& request) {
  return describe(explain_evidence(analysis, rival, to_quantity(request), to_number(request, "priorOdds")),
                  analysis.observations());
}

}  // namespace

EMSCRIPTEN_BINDINGS(evidence) {
  expose<weigh>("weighEvidence");
  expose<running>("runningEvidence");
  expose<explain_quantity>("explainEvidence");
}

}  // namespace hmm::wasm
