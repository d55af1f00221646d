#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hmm/model.hpp"
#include "kernels/lanes.hpp"

namespace hmm {

/// The most pairs of states that a kernel keeps in registers.
inline constexpr std::size_t register_pairs = 4;

/// The pairs in a column. Beyond what fits in registers, a column is a whole number of register-loads.
constexpr std::size_t pairs_for(std::size_t states) {
  const std::size_t pairs = (states + 1) / 2;
  return pairs <= register_pairs ? pairs : (pairs + register_pairs - 1) / register_pairs * register_pairs;
}

enum class Direction : std::uint8_t { forwards, backwards };

/// The matrix A, or backwards its transpose, laid out in the order that a kernel reads it.
///
/// The target states are cut into tiles. Each tile lists the source states that lead into it, so that a
/// sparse model skips its zeros. Padding targets repeat the last state, which keeps them within the range of
/// the others.
template <class Number>
struct Transitions {
  std::size_t tile_pairs = 0;
  /// Whether there is one tile, which lists every state in order.
  bool whole = false;
  /// Tile after tile: its sources, at least one; and for each tile, how many.
  std::vector<std::uint32_t> sources{};
  std::vector<std::uint32_t> source_counts{};
  /// `tile_pairs` numbers for each entry of `sources`.
  std::vector<Number> weights{};
};

/// The layout that makes a sweep cheapest.
template <class Number>
Transitions<Number> tiled_transitions(const Model& model, Direction direction);

/// One tile of all the states: the weights are a plain matrix, source by target.
template <class Number>
Transitions<Number> whole_transitions(const Model& model, Direction direction);

}  // namespace hmm
