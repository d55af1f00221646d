#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hmm/model.hpp"
#include "kernels/lanes.hpp"

namespace hmm {

/// The most pairs of states that a kernel keeps in registers.
inline constexpr std::size_t register_pairs = 4;
inline constexpr std::size_t wide_register_pairs = 2;

/// The pairs in a column. Beyond what fits in registers, a column is a whole number of register-loads.
constexpr std::size_t pairs_for(std::size_t states) {
  const std::size_t pairs = (states + 1) / 2;
  return pairs <= register_pairs ? pairs : (pairs + register_pairs - 1) / register_pairs * register_pairs;
}

enum class Direction : std::uint8_t { forwards, backwards };

/// The matrix A, or backwards its transpose, laid out in the order that a kernel reads it.
///
/// The target states are cut into tiles of `tile_pairs` pairs. A tile is a stack of rows, each with a weight
/// for every pair. In a dense layout, row i holds the weights from state i. In a sparse one, each pair's rows
/// are those of just the states that lead into it, filled up with zeros. Padding targets repeat the last
/// state, which keeps their values within the range of the others.
template <class Number>
struct Transitions {
  std::size_t tile_pairs = 0;
  /// The rows of each tile, at least one.
  std::vector<std::uint32_t> depths{};
  /// Tile after tile, row after row.
  std::vector<Number> weights{};
  /// The source state of each weight; empty in a dense layout.
  std::vector<std::uint32_t> sources{};
};

/// The layout that makes a sweep cheapest.
template <class Number>
Transitions<Number> tiled_transitions(const Model& model, Direction direction);

/// One tile of all the states: the weights are a plain matrix, source by target.
template <class Number>
Transitions<Number> whole_transitions(const Model& model, Direction direction);

}  // namespace hmm
