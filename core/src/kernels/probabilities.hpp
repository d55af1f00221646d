#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hmm/observations.hpp"
#include "kernels/columns.hpp"

namespace hmm {

/// A distribution over the states for each step of a block: count × N, row-major.
/// It is NaN where the sequence is impossible.
class Probabilities {
 public:
  /// P(X_t = i | O_1..t) = α_t(i) / Σ_j α_t(j).
  void filter(const Columns& alphas);
  /// γ_t(i) = α_t(i) β_t(i) / Σ_j α_t(j) β_t(j), from columns in the same arithmetic.
  void smooth(const Columns& alphas, const Columns& betas);

  [[nodiscard]] std::size_t states() const { return states_; }
  /// Reading whole pairs may run past the end of a row, and of the last one; what lies there means nothing.
  [[nodiscard]] const double* row(std::size_t t) const { return &rows_[t * states_]; }
  [[nodiscard]] std::span<const double> first_rows(std::size_t count) const {
    return {rows_.data(), count * states_};
  }
  /// After `smooth`: the likeliest state at each of the first `count` steps.
  [[nodiscard]] std::span<const State> decoded(std::size_t count) const { return {decoded_.data(), count}; }

 private:
  double* prepare(const Columns& columns);

  std::size_t states_ = 0;
  std::vector<double> rows_;
  std::vector<State> decoded_;
};

}  // namespace hmm
