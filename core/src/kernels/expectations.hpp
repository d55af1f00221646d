#pragma once

// The sums of Baum-Welch's E step, over one block.

#include <cstddef>
#include <cstdint>
#include <span>

#include "kernels/columns.hpp"
#include "kernels/probabilities.hpp"

namespace hmm {

/// Adds the block's transitions to `sums`, which is laid out like the weights of `forwards`:
///
///   ξ_t(i, j) = α_t(i) a_ij γ_t+1(j) / p_t+1(j),   where p_t+1(j) = Σ_k α_t(k) a_kj.
///
/// Fast arithmetic leaves out the factor a_ij, which is the same at every step. `alphas` holds α and p,
/// and its p are overwritten.
template <class Number>
void add_transitions(Columns& alphas, const Probabilities& gamma, const Transitions<Number>& forwards,
                     Lanes* sums);

/// Adds γ_t to the column of `sums` for symbol t. The column for a missing symbol lies before `sums`.
void add_symbols(std::span<const std::int32_t> symbols, const Probabilities& gamma, std::size_t pairs,
                 Lanes* sums);

/// The weight, mean and summed squared deviation of some values.
struct Moments {
  double weight = 0;
  double mean = 0;
  double squares = 0;

  /// Pools two samples without forming a sum of squares around 0, which would cancel (Chan, Golub and
  /// LeVeque).
  void add(const Moments& other);
};

/// The moments of the values that are not missing.
Moments moments_of(std::span<const double> values);

/// Adds the values that are not missing to each state's moments, weighted by γ.
void add_values(std::span<const double> values, const Probabilities& gamma, std::span<Moments> moments);

}  // namespace hmm
