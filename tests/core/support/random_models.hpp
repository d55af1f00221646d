#pragma once

#include <cmath>
#include <cstdint>
#include <numeric>
#include <random>

#include "models.hpp"

namespace hmm::test {

/// Seeded test inputs. It uses only the engine's raw bits, which the standard fixes.
class Generator {
 public:
  explicit Generator(std::uint32_t seed) : engine_(seed) {}

  double unit() { return (static_cast<double>(engine_()) + 0.5) / 0x1p32; }
  bool chance(double probability) { return unit() < probability; }
  std::size_t between(std::size_t least, std::size_t most) { return least + engine_() % (most - least + 1); }

  struct Style {
    Family family = Family::categorical;
    /// The chance that an entry is 0, and that it lies between 1e-320 and 1.
    double zeros = 0;
    double tiny = 0;
    /// Small whole weights, which make ties common.
    bool round = false;
    bool end = false;
  };

  Row distribution(std::size_t size, const Style& style) {
    Row row(size);
    for (double& entry : row) {
      entry = style.round ? static_cast<double>(between(1, 2)) : unit();
      entry *= chance(style.tiny) ? std::pow(10, -320 * unit()) : 1;
      entry *= chance(style.zeros) ? 0 : 1;
    }
    row[between(0, size - 1)] = 1;
    const double sum = std::accumulate(row.begin(), row.end(), 0.0);
    for (double& entry : row) {
      entry /= sum;
    }
    return row;
  }

  Model model(std::size_t states, const Style& style) {
    Model model{.start = distribution(states, style), .emissions = {.family = style.family}};
    Emissions& emissions = model.emissions;
    emissions.symbols = style.family == Family::categorical ? between(2, 4) : 0;
    for (std::size_t i = 0; i < states; ++i) {
      const Row row = distribution(states + (style.end ? 1 : 0), style);
      model.transitions.insert(model.transitions.end(), row.begin(),
                               row.begin() + static_cast<std::ptrdiff_t>(states));
      if (style.end) {
        model.end.push_back(row.back());
      }
      if (style.family == Family::categorical) {
        emissions.probabilities = flat({emissions.probabilities, distribution(emissions.symbols, style)});
      } else if (style.family == Family::poisson) {
        emissions.rates.push_back(chance(style.zeros) ? 0 : (chance(style.tiny) ? 900 : 30) * unit());
      } else {
        emissions.means.push_back(10 * unit());
        emissions.sds.push_back(chance(style.tiny) ? 0.05 : 0.5 + unit());
      }
    }
    return model;
  }

  /// Zeros, ties, tiny entries, an end state and each family, in any mixture.
  Style any_style() {
    return {.family = chance(0.6) ? Family::categorical : static_cast<Family>(between(1, 2)),
            .zeros = chance(0.5) ? 0.35 : 0,
            .tiny = chance(0.25) ? 0.3 : 0,
            .round = chance(0.4),
            .end = chance(0.3)};
  }

  /// Observations in the model's range but not drawn from it, so that they may be unlikely or impossible.
  Observations observations(const Model& model, std::size_t length, double missing = 0.1) {
    Observations result;
    for (std::size_t t = 0; t < length; ++t) {
      const bool is_missing = chance(missing);
      if (model.emissions.family == Family::categorical) {
        result.symbols.push_back(
            is_missing ? missing_symbol : static_cast<std::int32_t>(between(0, model.emissions.symbols - 1)));
      } else {
        const double value =
            model.emissions.family == Family::poisson ? std::floor(40 * unit() * unit()) : 10 * unit();
        result.values.push_back(is_missing ? missing_value : value);
      }
    }
    return result;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace hmm::test
