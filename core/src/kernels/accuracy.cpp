#include "hmm/accuracy.hpp"

#include "kernels/positions.hpp"

namespace hmm {

void Accuracy::add(std::size_t states, std::span<const std::int32_t> truth, std::span<const State> path) {
  std::int32_t* const counts = at_least(confusion, states * states);
  for (std::size_t from = 0; from < truth.size(); from += stretch_length) {
    const Stretch actual(truth, from, truth.size());
    const Stretch decoded(path, from, truth.size());
    actual.for_each_value(actual.all(), [&](std::int32_t true_state, Positions in_true_state) {
      if (true_state == unknown_state) {
        return;
      }
      decoded.for_each_value(in_true_state, [&](State state, Positions both) {
        const auto count = static_cast<std::size_t>(std::popcount(both));
        counts[static_cast<std::size_t>(true_state) * states + state] += static_cast<std::int32_t>(count);
        known += count;
        correct += state == true_state ? count : 0;
      });
    });
  }
}

}  // namespace hmm
