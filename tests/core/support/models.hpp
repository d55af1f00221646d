#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hmm/model.hpp"

namespace hmm::test {

using Row = std::vector<double>;
using Rows = std::vector<Row>;

inline Row flat(const Rows& rows) {
  Row result;
  for (const Row& row : rows) {
    result.insert(result.end(), row.begin(), row.end());
  }
  return result;
}

inline Model categorical(const Row& start, const Rows& transitions, const Rows& emissions,
                         const Row& end = {}) {
  return {start, flat(transitions), {.symbols = emissions[0].size(), .probabilities = flat(emissions)}, end};
}

inline Model poisson(const Row& start, const Rows& transitions, const Row& rates) {
  return {start, flat(transitions), {.family = Family::poisson, .rates = rates}};
}

inline Model gaussian(const Row& start, const Rows& transitions, const Row& means, const Row& sds) {
  return {start, flat(transitions), {.family = Family::gaussian, .means = means, .sds = sds}};
}

inline Model casino(double to_loaded = 0.05, double to_fair = 0.1) {
  return categorical({0.5, 0.5}, {{1 - to_loaded, to_loaded}, {to_fair, 1 - to_fair}},
                     {Row(6, 1.0 / 6), {0.1, 0.1, 0.1, 0.1, 0.1, 0.5}});
}

/// Two states and the symbols a and b, with nothing special about them.
inline Model ordinary() {
  return categorical({0.6, 0.4}, {{0.7, 0.3}, {0.4, 0.6}}, {{0.9, 0.1}, {0.2, 0.8}});
}

/// As `ordinary`, but each symbol gives its state away.
inline Model revealing() { return categorical({0.6, 0.4}, {{0.7, 0.3}, {0.4, 0.6}}, {{1, 0}, {0, 1}}); }

/// Every probability is a half.
inline Model uniform() { return categorical({0.5, 0.5}, {{0.5, 0.5}, {0.5, 0.5}}, {{0.5, 0.5}, {0.5, 0.5}}); }

/// One symbol for each letter. A letter outside the alphabet is missing.
inline Observations spelled(std::string_view letters, std::string_view alphabet = "ab") {
  Observations observations;
  for (const char letter : letters) {
    observations.symbols.push_back(static_cast<std::int32_t>(alphabet.find(letter)));
  }
  return observations;
}

inline std::string spelling(std::span<const State> path, std::string_view names) {
  std::string letters;
  for (const State state : path) {
    letters += names[state];
  }
  return letters;
}

template <class T>
std::shared_ptr<const T> shared(T value) {
  return std::make_shared<const T>(std::move(value));
}

/// The largest absolute difference; infinite if the sizes differ or only one side is NaN.
template <class Actual>
double distance(const Actual& actual, const Row& expected) {
  double largest = actual.size() == expected.size() ? 0 : INFINITY;
  for (std::size_t k = 0; k < expected.size() && k < actual.size(); ++k) {
    const double value = actual[k];
    if (value != expected[k] && !(std::isnan(value) && std::isnan(expected[k]))) {
      largest = std::isnan(value - expected[k]) ? INFINITY : std::max(largest, std::abs(value - expected[k]));
    }
  }
  return largest;
}

/// Matches within a relative tolerance, or an absolute one for values below 1.
inline doctest::Approx near(double expected, double tolerance = 1e-12) {
  return doctest::Approx(expected).epsilon(tolerance);
}

}  // namespace hmm::test
