#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "enumeration.hpp"
#include "hmm/analysis.hpp"
#include "random_models.hpp"

namespace hmm::test {

inline Analysis analyse(const Model& model, std::vector<std::int32_t> symbols) {
  return {model, shared(Observations{.symbols = std::move(symbols)})};
}

/// Few enough histories to try them all, with products that a double holds.
struct SmallProblem {
  Model model;
  std::vector<std::int32_t> symbols;

  explicit SmallProblem(std::uint32_t seed) {
    Generator generator(seed);
    Generator::Style style = generator.any_style();
    style.family = Family::categorical;
    style.tiny = 0;
    model = generator.model(generator.between(1, 3), style);
    symbols = generator.observations(model, generator.between(1, 5)).symbols;
  }

  /// Every history of the first `length` positions, in dictionary order.
  [[nodiscard]] std::vector<Path> histories(int length) const {
    std::vector<Path> paths;
    for (const ScoredPath& scored :
         every_path(model, {.symbols = {symbols.begin(), symbols.begin() + length}})) {
      paths.emplace_back(scored.path.rbegin(), scored.path.rend());
    }
    return paths;
  }

  [[nodiscard]] int length() const { return static_cast<int>(symbols.size()); }

  /// The factors of positions first..last of one history, without the end.
  [[nodiscard]] double product(const Path& path, int first, int last) const {
    double value = 1;
    for (int t = first; t <= last; ++t) {
      value *= t == 0 ? model.start[path[0]] : model.transition(path[t - 1], path[t]);
      if (symbols[t] != missing_symbol) {
        value *= model.emissions.probabilities[(path[t] * model.emissions.symbols) + symbols[t]];
      }
    }
    return value;
  }

  [[nodiscard]] double joint(const Path& path) const {
    return product(path, 0, length() - 1) * model.end_factor(path.back());
  }
};

/// Matches to ten digits, however small the value.
inline doctest::Approx to_ten_digits(double value) { return near(value, 1e-10).scale(1e-300); }

}  // namespace hmm::test
