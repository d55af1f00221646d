#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hmm/baum_welch.hpp"
#include "hmm/model.hpp"

namespace hmm {

/// The optimum that each restart reached, numbered from 0 for the highest. Restarts share one when their
/// log-likelihoods lie within 0.05 of its best, plus a millionth of their size.
std::vector<std::int32_t> group_optima(std::span<const double> log_likelihoods);

/// A fit's worth against its size; lower is better.
struct Criteria {
  /// Free parameters k, counting every entry of every table, and observations n that are not missing.
  std::size_t parameters = 0;
  std::size_t observations = 0;
  /// 2k − 2 ln L and k ln n − 2 ln L.
  double aic = 0;
  double bic = 0;
  /// Whether a Gaussian state is so narrow that its density says nothing about the fit: at the variance
  /// floor, or, on whole numbers, too narrow to stand for their probabilities.
  bool collapsed = false;
};

Criteria criteria(const Model& model, const Sequences& sequences, double log_likelihood);

}  // namespace hmm
