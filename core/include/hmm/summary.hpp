#pragma once

#include <cstdint>
#include <vector>

namespace hmm {

/// A probability for each state, over each bin: bins × N, row-major.
struct Curves {
  std::vector<float> min{};
  std::vector<float> max{};
  std::vector<float> mean{};
};

/// A range of positions at the width of a screen. Bin k covers positions edges[k] to edges[k + 1] − 1.
/// For an impossible sequence `filtered` is NaN from the failure on, and what needs a path or γ is empty.
struct Summary {
  std::vector<std::int32_t> edges{};
  Curves filtered{};
  Curves posterior{};
  /// Bins × N: the share of the bin spent in each state. `decoded` is the posterior decoding.
  std::vector<float> truth{};
  std::vector<float> viterbi{};
  std::vector<float> decoded{};
  /// Shares of the bin. The errors are empty without a truth.
  std::vector<float> viterbi_errors{};
  std::vector<float> decoded_errors{};
  /// Positions that the posterior decoding enters by a transition of probability 0.
  std::vector<float> forbidden{};
  std::vector<float> missing{};
  std::vector<float> marked{};
  /// The observed value or symbol index; NaN where the whole bin is missing.
  std::vector<double> value_min{};
  std::vector<double> value_max{};
  /// ln P(O_1..t) at each bin's last position.
  std::vector<double> log_prefix{};
};

}  // namespace hmm
