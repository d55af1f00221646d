#include "kernels/transitions.hpp"

#include <algorithm>
#include <numeric>

namespace hmm {
namespace {

/// Reads a_ij by source and target.
class Matrix {
 public:
  Matrix(const Model& model, Direction direction)
      : entries_(model.transitions.data()),
        states_(model.states()),
        source_stride_(direction == Direction::forwards ? states_ : 1),
        target_stride_(direction == Direction::forwards ? 1 : states_) {}

  [[nodiscard]] std::size_t states() const { return states_; }

  [[nodiscard]] Lanes pair(std::size_t source, std::size_t pair) const {
    return {at(source, 2 * pair), at(source, 2 * pair + 1)};
  }

 private:
  [[nodiscard]] double at(std::size_t source, std::size_t target) const {
    return entries_[source * source_stride_ + std::min(target, states_ - 1) * target_stride_];
  }

  const double* entries_;
  std::size_t states_;
  std::size_t source_stride_;
  std::size_t target_stride_;
};

void store(Lanes& weight, Lanes pair) { weight = pair; }

void store(WideLanes& weight, Lanes pair) {
  set_cell(&weight, 0, lane(pair, 0));
  set_cell(&weight, 1, lane(pair, 1));
}

/// Calls `visit(row, source, weights)` for the states that lead into a pair, or for all of them, and counts
/// the calls.
template <class Visit>
std::uint32_t for_each_source(const Matrix& matrix, std::size_t pair, bool skip_zeros, Visit visit) {
  std::uint32_t count = 0;
  for (std::uint32_t source = 0; source < matrix.states(); ++source) {
    const Lanes weights = matrix.pair(source, pair);
    if (!skip_zeros || xsimd::any(weights > 0)) {
      visit(count++, source, weights);
    }
  }
  return count;
}

std::vector<std::uint32_t> depths_of(const Matrix& matrix, std::size_t tile_pairs, bool skip_zeros) {
  const std::size_t pairs = pairs_for(matrix.states());
  std::vector<std::uint32_t> depths(pairs / tile_pairs, 1);
  for (std::size_t pair = 0; pair < pairs; ++pair) {
    std::uint32_t& depth = depths[pair / tile_pairs];
    depth = std::max(depth, for_each_source(matrix, pair, skip_zeros, [](auto...) {}));
  }
  return depths;
}

std::size_t total_of(const std::vector<std::uint32_t>& depths) {
  return std::accumulate(depths.begin(), depths.end(), std::size_t{0});
}

template <class Number>
[[gnu::noinline]] Transitions<Number> lay_out(const Matrix& matrix, std::size_t tile_pairs, bool sparse) {
  // A kernel that holds its column in registers expects every source.
  const bool skip_zeros = sparse && pairs_for(matrix.states()) > wide_register_pairs;
  Transitions<Number> result{.tile_pairs = tile_pairs, .depths = depths_of(matrix, tile_pairs, skip_zeros)};
  Number zero;
  store(zero, Lanes(0));
  // A backtrace may read the row of a padding state, and ignore it.
  result.weights.assign((total_of(result.depths) + 1) * tile_pairs, zero);
  result.sources.resize(sparse ? result.weights.size() : 0);
  std::size_t tile_start = 0;
  for (std::size_t tile = 0; tile < result.depths.size(); ++tile) {
    for (std::size_t k = 0; k < tile_pairs; ++k) {
      for_each_source(matrix, tile * tile_pairs + k, skip_zeros,
                      [&](std::size_t row, std::uint32_t source, Lanes weights) {
                        const std::size_t place = tile_start + row * tile_pairs + k;
                        store(result.weights[place], weights);
                        if (sparse) {
                          result.sources[place] = source;
                        }
                      });
    }
    tile_start += result.depths[tile] * tile_pairs;
  }
  return result;
}

}  // namespace

template <class Number>
Transitions<Number> tiled_transitions(const Model& model, Direction direction) {
  const Matrix matrix(model, direction);
  const std::size_t pairs = pairs_for(model.states());
  if constexpr (is_wide<Number>) {
    // A wide term costs so much that skipping every zero pays.
    return lay_out<Number>(matrix, 1, true);
  } else {
    // Looking up its source about doubles the cost of a term.
    const bool sparse =
        pairs > register_pairs &&
        2 * total_of(depths_of(matrix, register_pairs, true)) * register_pairs < model.states() * pairs;
    return lay_out<Number>(matrix, std::min(pairs, register_pairs), sparse);
  }
}

template <class Number>
Transitions<Number> whole_transitions(const Model& model, Direction direction) {
  return lay_out<Number>(Matrix(model, direction), pairs_for(model.states()), false);
}

template Transitions<Lanes> tiled_transitions(const Model&, Direction);
template Transitions<WideLanes> tiled_transitions(const Model&, Direction);
template Transitions<Lanes> whole_transitions(const Model&, Direction);
template Transitions<WideLanes> whole_transitions(const Model&, Direction);

}  // namespace hmm
