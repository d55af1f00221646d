// Golden rolls come from a separate Python implementation of the specification in docs/model.md.
#include "hmm/simulate.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "refusal.hpp"
#include "support/models.hpp"

using namespace hmm;
using test::casino;

namespace {

Model casino_with(const std::vector<double>& transitions, const std::vector<double>& end = {}) {
  Model model = casino();
  model.transitions = transitions;
  model.end = end;
  return model;
}

std::string digits(const auto& indices) {
  std::string text;
  for (const int index : indices) text += static_cast<char>('0' + index);
  return text;
}

}  // namespace

TEST_CASE("a seed gives the specified rolls") {
  const Simulation rolls = simulate(casino(), 60, 594502383);
  CHECK(digits(rolls.states) == "111111111111111111110000000000000000000111111111111111111111");
  CHECK(digits(rolls.observations.symbols) == "052555442425155541310313425204112331115545541553530055135505");
  CHECK_FALSE(rolls.ended);
}

TEST_CASE("a seed gives the specified counts and measurements") {
  Model model{.start = {0.5, 0.5}, .transitions = {0.6, 0.4, 0.3, 0.7}};
  model.emissions = {.family = Family::poisson, .rates = {10, 30}};
  CHECK(simulate(model, 8, 7).observations.values == std::vector<double>{27, 37, 28, 31, 23, 25, 31, 13});
  model.emissions = {.family = Family::gaussian, .means = {0, 3}, .sds = {1, 2}};
  CHECK(simulate(model, 4, 7).observations.values ==
        std::vector{0x1.44ef9cc37252fp+0, 0x1.5a28b524e1bcdp+1, 0x1.b51f1a56207b0p-3, 0x1.78961ad5a296ep+2});
}

TEST_CASE("a longer length only extends the sequence") {
  const Simulation shorter = simulate(casino(), 123, 5);
  const Simulation longer = simulate(casino(), 5000, 5);
  CHECK(digits(longer.states).starts_with(digits(shorter.states)));
  CHECK(digits(longer.observations.symbols).starts_with(digits(shorter.observations.symbols)));
}

TEST_CASE("a small edit changes few rolls") {
  const auto before = simulate(casino(), 10'000, 5).observations.symbols;
  const auto after = simulate(casino(0.06), 10'000, 5).observations.symbols;
  int changed = 0;
  for (std::size_t t = 0; t < before.size(); ++t) changed += before[t] != after[t] ? 1 : 0;
  CHECK(changed > 0);
  CHECK(changed < 500);
}

TEST_CASE("long runs have the model's frequencies") {
  // The loaded die is in use 1/3 of the time, so 2/3 · 1/6 + 1/3 · 1/2 = 5/18 of the rolls are sixes.
  const Simulation rolls = simulate(casino(), 500'000, 3);
  CHECK(std::abs(std::ranges::count(rolls.states, 1) / 5e5 - 1.0 / 3) < 0.01);
  CHECK(std::abs(std::ranges::count(rolls.observations.symbols, 5) / 5e5 - 5.0 / 18) < 0.005);
}

TEST_CASE("an end state decides the length, up to the cap") {
  const Model model = casino_with({0.8, 0.1, 0.1, 0.8}, {0.1, 0.1});
  double total = 0;
  for (std::uint64_t seed = 0; seed < 5000; ++seed) {
    const Simulation whole = simulate(model, 1000, seed);
    const std::size_t length = whole.states.size();
    REQUIRE((whole.ended && whole.observations.size() == length));
    REQUIRE(simulate(model, length, seed).ended);
    if (length > 1) REQUIRE_FALSE(simulate(model, length - 1, seed).ended);
    total += static_cast<double>(length);
  }
  CHECK(std::abs(total / 5000 - 10) < 0.6);
}

TEST_CASE("rows that are no distribution, and lengths out of range, are refused") {
  const Error error = refusal([] { simulate(casino_with({0.95, 0.05, 0.1, 0.5}), 10, 1); });
  CHECK(error.code == ErrorCode::not_a_distribution);
  CHECK(error.row == 1);
  CHECK(refusal([] { simulate(casino(), 0, 1); }).code == ErrorCode::empty_sequence);
  CHECK(refusal([] { simulate(casino(), 10'000'001, 1); }).code == ErrorCode::too_many_observations);
}
