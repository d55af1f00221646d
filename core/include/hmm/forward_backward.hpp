#pragma once

#include <cstddef>
#include <span>

#include "hmm/model.hpp"
#include "hmm/observations.hpp"
#include "hmm/wide.hpp"

namespace hmm {

/// The caller's T × N row-major table, reached a block at a time, so that it can lie outside the
/// WebAssembly memory and is never held twice. Offsets count numbers, not rows.
class ResultTable {
 public:
  virtual void write(std::size_t offset, std::span<const double> numbers) = 0;

 protected:
  ~ResultTable() = default;
};

/// P(O | λ): zero for an impossible sequence.
Wide likelihood(const Model& model, const Observations& observations);

/// ln P(O | λ): −∞ for an impossible sequence.
inline double log_likelihood(const Model& model, const Observations& observations) {
  return likelihood(model, observations).log();
}

/// Writes P(X_t = i | O_1..t) and returns ln P(O | λ). Throws `impossible_sequence`.
double forward(const Model& model, const Observations& observations, ResultTable& filtered);
double forward(const Model& model, const Observations& observations, std::span<double> filtered);

/// Writes γ_t(i) = P(X_t = i | O) and the posterior decoding (T states), and returns ln P(O | λ).
/// Throws `impossible_sequence`.
double posterior(const Model& model, const Observations& observations, ResultTable& gamma,
                 std::span<State> path);
double posterior(const Model& model, const Observations& observations, std::span<double> gamma,
                 std::span<State> path);

}  // namespace hmm
