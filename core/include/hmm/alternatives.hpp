#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hmm/analysis.hpp"

namespace hmm {

/// Ranking keeps a number for every cell of the trellis, so it takes fewer than `limits::cells`.
inline constexpr std::size_t most_ranked_cells = 8'000'000;
inline constexpr std::size_t most_paths = 100'000;
/// Paths × states × observations, which bounds both time and memory.
inline constexpr std::size_t most_path_cells = 200'000'000;

struct RankedPath {
  Path states{};
  /// P(X, O), and that over P(O).
  Wide probability{};
  Wide share{};
};

/// The `count` most probable paths, best first, or all that are possible if they are fewer. The first is
/// Viterbi's. Throws `impossible_sequence`, `too_many_paths` and `too_many_ranked_cells`.
std::vector<RankedPath> best_paths(const Analysis& analysis, std::size_t count);

/// `count` independent draws from P(X | O). A larger count with the same seed only adds paths.
/// Throws `impossible_sequence` and `too_many_paths`.
std::vector<Path> sample_paths(const Analysis& analysis, std::size_t count, std::uint64_t seed);

}  // namespace hmm
