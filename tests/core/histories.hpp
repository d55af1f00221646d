#pragma once

// Small random problems, and the answer to any question about them from trying every history.

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "hmm/analysis.hpp"
#include "hmm/random.hpp"

namespace histories {

inline hmm::Model casino() {
  const double sixth = 1.0 / 6;
  return {.start = {0.5, 0.5},
          .transitions = {0.95, 0.05, 0.1, 0.9},
          .emissions = {
              .symbols = 6,
              .probabilities = {sixth, sixth, sixth, sixth, sixth, sixth, 0.1, 0.1, 0.1, 0.1, 0.1, 0.5}}};
}

inline hmm::Analysis analyse(const hmm::Model& model, std::vector<std::int32_t> symbols) {
  return {model, std::make_shared<const hmm::Observations>(hmm::Observations{.symbols = std::move(symbols)})};
}

struct Problem {
  hmm::Model model;
  std::vector<std::int32_t> symbols;
};

/// Up to 3 states and 5 positions, with some zeros, missing observations and end states. Rows need not sum
/// to 1.
inline Problem random_problem(std::uint64_t seed) {
  hmm::Random random(seed);
  const auto numbers = [&](std::size_t count) {
    std::vector<double> values(count);
    for (double& value : values) {
      value = random.uniform() < 0.1 ? 0 : random.uniform();
    }
    return values;
  };
  const std::size_t states = 1 + (random.word() % 3);
  Problem problem{{numbers(states),
                   numbers(states * states),
                   {.symbols = 3, .probabilities = numbers(states * 3)},
                   numbers(seed % 2 * states)},
                  std::vector<std::int32_t>(1 + (random.word() % 5))};
  for (std::int32_t& symbol : problem.symbols) {
    symbol = static_cast<std::int32_t>(random.word() % 4) - 1;
  }
  return problem;
}

/// The factors of positions first..last of one history, without the end.
inline double product(const Problem& problem, const hmm::Path& path, int first, int last) {
  const hmm::Model& model = problem.model;
  double value = 1;
  for (int t = first; t <= last; ++t) {
    value *= t == 0 ? model.start[path[0]] : model.transition(path[t - 1], path[t]);
    if (problem.symbols[t] >= 0) {
      value *= model.emissions.probabilities[(path[t] * model.emissions.symbols) + problem.symbols[t]];
    }
  }
  return value;
}

inline double joint(const Problem& problem, const hmm::Path& path) {
  return product(problem, path, 0, static_cast<int>(path.size()) - 1) * problem.model.end_factor(path.back());
}

/// In dictionary order.
inline std::vector<hmm::Path> all(std::size_t states, std::size_t length) {
  std::vector<hmm::Path> paths(1);
  for (std::size_t t = 0; t < length; ++t) {
    std::vector<hmm::Path> longer;
    for (const hmm::Path& path : paths) {
      for (std::size_t state = 0; state < states; ++state) {
        longer.push_back(path);
        longer.back().push_back(static_cast<hmm::State>(state));
      }
    }
    paths = longer;
  }
  return paths;
}

inline doctest::Approx near(double value) { return doctest::Approx(value).epsilon(1e-10).scale(1e-300); }

}  // namespace histories
