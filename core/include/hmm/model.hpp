#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hmm/emissions.hpp"
#include "hmm/observations.hpp"

namespace hmm {

/// λ = (π, A, B). The algorithms take every entry as it stands: finite and at least 0, whatever the rows sum
/// to.
struct Model {
  /// π; its size is the number of states N.
  std::vector<double> start{};
  /// A, N × N, row-major; rows are "from".
  std::vector<double> transitions{};
  Emissions emissions{};
  /// Each state's probability of ending; empty without an end state.
  std::vector<double> end{};

  [[nodiscard]] std::size_t states() const { return start.size(); }
  [[nodiscard]] bool has_end() const { return !end.empty(); }
  [[nodiscard]] double transition(std::size_t from, std::size_t to) const {
    return transitions[from * states() + to];
  }
  /// The last factor of a path that finishes in `state`: 1 without an end state.
  [[nodiscard]] double end_factor(std::size_t state) const { return has_end() ? end[state] : 1; }
};

/// Throws unless the sequence is not empty, within the limits, and of the model's alphabet or range.
/// Every algorithm does this itself. `sequence` goes into the error.
void check_observations(const Model& model, const Observations& observations, int sequence = -1);

/// Throws unless `truth` has `length` entries, each one a state of the model or `unknown_state`.
void check_truth(const Model& model, std::span<const std::int32_t> truth, std::size_t length,
                 int sequence = -1);

}  // namespace hmm
