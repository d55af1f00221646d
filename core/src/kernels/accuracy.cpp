#include "hmm/accuracy.hpp"

#include "kernels/lanes.hpp"

namespace hmm {

void Accuracy::add(std::size_t states, std::span<const std::int32_t> truth, std::span<const State> path) {
  std::int32_t* const counts = at_least(confusion, states * states);
  std::size_t right = 0;
  std::size_t seen = 0;
  for (std::size_t t = 0; t < truth.size(); ++t) {
    if (truth[t] != unknown_state) {
      ++counts[static_cast<std::size_t>(truth[t]) * states + path[t]];
      right += static_cast<std::size_t>(truth[t] == path[t]);
      ++seen;
    }
  }
  correct += right;
  known += seen;
}

}  // namespace hmm
