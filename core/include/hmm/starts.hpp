#pragma once

#include <cstddef>
#include <cstdint>

#include "hmm/baum_welch.hpp"
#include "hmm/model.hpp"

namespace hmm {

/// No one kind of start serves all data: genomes need long stays, and the letters of a text short ones.
enum class StartKind : std::uint8_t { steady, restless, lasting, flat };
inline constexpr std::size_t start_kinds = 4;

/// Restarts take the kinds in turn.
constexpr StartKind kind_of(std::size_t restart) { return static_cast<StartKind>(restart % start_kinds); }

struct StartOptions {
  std::size_t states = 2;
  std::uint32_t seed = 1;
  std::uint32_t restart = 0;
  /// Tables to copy from `like`, which must then have as many states. The end column goes with the
  /// transitions.
  FixedTables kept{};
};

/// A random model on the scale of the data, with the family, symbols and end state of `like`. No probability
/// that it draws is 0. Saved links depend on every draw. Throws for bad observations or past a limit.
Model starting_model(const Model& like, const Sequences& sequences, const StartOptions& options);

}  // namespace hmm
