#pragma once

#include "convert.hpp"
#include "hmm/analysis.hpp"
#include "hmm/paths.hpp"
#include "hmm/term.hpp"

namespace hmm::wasm {

/// From `{kind, t, i, j}`, all numbers, with −1 for an index that does not apply.
Quantity to_quantity(const val& quantity);

/// The `CoreTerm` of web/src/engine/explanation.ts.
val describe(const Term& term, const Observations& observations);

/// Holds what a `ChosenPath` borrows from JavaScript.
class PathChoice {
 public:
  /// From `{base, positions, states, milestones?}`:
  /// base 0 is the truth, 1 Viterbi's path and 2 the posterior decoding.
  PathChoice(const Analysis& analysis, const val& choice);
  PathChoice(const PathChoice&) = delete;
  PathChoice& operator=(const PathChoice&) = delete;
  ~PathChoice() = default;

  [[nodiscard]] const ChosenPath& path() const { return path_; }

 private:
  std::vector<std::int32_t> positions_;
  std::vector<std::int32_t> states_;
  std::vector<Wide> milestones_;
  ChosenPath path_;
};

}  // namespace hmm::wasm
