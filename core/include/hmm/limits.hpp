#pragma once

#include <cstddef>

namespace hmm::limits {

inline constexpr std::size_t states = 256;
inline constexpr std::size_t symbols = 65'000;
inline constexpr std::size_t emission_entries = 1'000'000;
inline constexpr std::size_t observations = 10'000'000;
/// States × observations.
inline constexpr std::size_t cells = 40'000'000;

/// Throws `too_many_observations` or `too_many_cells`. Call it before allocating.
void check_length(std::size_t state_count, std::size_t length);

}  // namespace hmm::limits
