#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hmm/observations.hpp"

namespace hmm {

/// How a decoded path compares with the true one, over the positions whose true state is known.
struct Accuracy {
  std::size_t correct = 0;
  std::size_t known = 0;
  /// N × N counts, true state by decoded state; empty without a truth.
  std::vector<std::int32_t> confusion{};

  /// Takes in more positions. `truth` has passed `check_truth`, and is as long as `path`.
  void add(std::size_t states, std::span<const std::int32_t> truth, std::span<const State> path);

  /// NaN when no true state is known.
  [[nodiscard]] double share() const { return static_cast<double>(correct) / static_cast<double>(known); }
};

}  // namespace hmm
