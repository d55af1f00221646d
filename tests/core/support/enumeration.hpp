#pragma once

#include <vector>

#include "logs.hpp"

namespace hmm::test {

struct ScoredPath {
  Path path;
  /// ln P(path, O), with the end factor.
  Log log_joint = 0;
};

/// All N^T paths. The first position changes fastest, so among equals the tie rule's choice comes first.
inline std::vector<ScoredPath> every_path(const Model& model, const Observations& observations) {
  std::vector<ScoredPath> paths{{}};
  for (std::size_t t = 0; t < observations.size(); ++t) {
    std::vector<ScoredPath> longer;
    for (std::size_t state = 0; state < model.states(); ++state) {
      const Log own = log_emission(model.emissions, state, observations[t]) +
                      (t + 1 == observations.size() ? ln(model.end_factor(state)) : 0);
      for (ScoredPath scored : paths) {
        scored.log_joint +=
            own + ln(t == 0 ? model.start[state] : model.transition(scored.path.back(), state));
        scored.path.push_back(static_cast<State>(state));
        longer.push_back(std::move(scored));
      }
    }
    paths = std::move(longer);
  }
  return paths;
}

inline Log log_total(const std::vector<ScoredPath>& paths) {
  Log total = log_zero;
  for (const ScoredPath& scored : paths) {
    total = log_add(total, scored.log_joint);
  }
  return total;
}

}  // namespace hmm::test
