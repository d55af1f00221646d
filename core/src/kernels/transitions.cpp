#include "kernels/transitions.hpp"

#include <algorithm>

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

bool leads_into(const Matrix& matrix, std::size_t source, std::size_t first_pair, std::size_t tile_pairs) {
  for (std::size_t pair = first_pair; pair < first_pair + tile_pairs; ++pair) {
    if (xsimd::any(matrix.pair(source, pair) > 0)) {
      return true;
    }
  }
  return false;
}

/// Lists each tile's sources, leaving the weights empty.
template <class Number>
[[gnu::noinline]] Transitions<Number> outline(const Matrix& matrix, std::size_t tile_pairs) {
  const std::size_t pairs = pairs_for(matrix.states());
  Transitions<Number> result{.tile_pairs = tile_pairs, .whole = tile_pairs == pairs};
  result.sources.resize(matrix.states() * (pairs / tile_pairs));
  result.source_counts.resize(pairs / tile_pairs);
  std::size_t listed = 0;
  for (std::size_t tile = 0; tile < result.source_counts.size(); ++tile) {
    std::uint32_t& count = result.source_counts[tile];
    for (std::uint32_t source = 0; source < matrix.states(); ++source) {
      const bool needs_one = count == 0 && source + 1 == matrix.states();
      if (result.whole || needs_one || leads_into(matrix, source, tile * tile_pairs, tile_pairs)) {
        result.sources[listed++] = source;
        ++count;
      }
    }
  }
  result.sources.resize(listed);
  return result;
}

template <class Number>
[[gnu::noinline]] void fill_weights(const Matrix& matrix, Transitions<Number>& transitions) {
  const std::size_t tile_pairs = transitions.tile_pairs;
  // A backtrace may read the row of a padding state, and ignore it.
  Number* weight = at_least(transitions.weights, (transitions.sources.size() + 1) * tile_pairs);
  const std::uint32_t* source = transitions.sources.data();
  for (std::size_t tile = 0; tile < transitions.source_counts.size(); ++tile) {
    for (const std::uint32_t* end = source + transitions.source_counts[tile]; source != end; ++source) {
      for (std::size_t k = 0; k < tile_pairs; ++k) {
        store(*weight++, matrix.pair(*source, tile * tile_pairs + k));
      }
    }
  }
}

}  // namespace

template <class Number>
Transitions<Number> tiled_transitions(const Model& model, Direction direction) {
  const Matrix matrix(model, direction);
  const std::size_t pairs = pairs_for(model.states());
  // A wide term costs so much that skipping zeros always pays.
  auto result = outline<Number>(matrix, is_wide<Number> ? 1 : std::min(pairs, register_pairs));
  if (!is_wide<Number> && !result.whole) {
    // In a tile of one pair, a term costs about twice as much.
    auto sparse = outline<Number>(matrix, 1);
    if (2 * sparse.sources.size() < register_pairs * result.sources.size()) {
      result = std::move(sparse);
    }
  }
  fill_weights(matrix, result);
  return result;
}

template <class Number>
Transitions<Number> whole_transitions(const Model& model, Direction direction) {
  const Matrix matrix(model, direction);
  auto result = outline<Number>(matrix, pairs_for(model.states()));
  fill_weights(matrix, result);
  return result;
}

template Transitions<Lanes> tiled_transitions(const Model&, Direction);
template Transitions<WideLanes> tiled_transitions(const Model&, Direction);
template Transitions<Lanes> whole_transitions(const Model&, Direction);
template Transitions<WideLanes> whole_transitions(const Model&, Direction);

}  // namespace hmm
