// Golden values come from a separate Python implementation of the specification in docs/model.md, whose
// Poisson draws invert the textbook distribution function rather than a table.
#include "hmm/random.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace hmm;

namespace {

constexpr int draws = 200'000;

/// Checks the first two moments within five standard errors (the variance's as for an exponential's tails).
void check_moments(const auto& draw, double mean, double variance) {
  Random random(1);
  double sum = 0;
  double squares = 0;
  for (int k = 0; k < draws; ++k) {
    const double deviation = draw(random) - mean;
    sum += deviation;
    squares += deviation * deviation;
  }
  CHECK(std::abs(sum / draws) < 5 * std::sqrt(variance / draws));
  CHECK(std::abs(squares / draws / variance - 1) < 5 * std::sqrt(8.0 / draws));
}

std::vector<double> first_draws(const auto& draw, std::size_t count) {
  Random random(7);
  std::vector<double> drawn(count);
  for (double& value : drawn) value = draw(random);
  return drawn;
}

using Values = std::vector<double>;

}  // namespace

TEST_CASE("seed 0 gives the words of the reference SplitMix64") {
  Random random(0);
  CHECK(random.word() == 0xE220A8397B1DCDAFU);
  CHECK(random.word() == 0x6E789E6AA1B965F4U);
  CHECK(random.word() == 0x06C45D188009454FU);
}

TEST_CASE("samplers give the specified bits") {
  CHECK(first_draws([](Random& random) { return random.uniform(); }, 3) ==
        Values{0x1.0c77123e98157p-1, 0x1.3563ef4a0babcp-2, 0x1.e1ca420e19806p-1});
  CHECK(first_draws([](Random& random) { return random.gaussian(); }, 3) ==
        Values{0x1.6359862b8ce7ep-1, -0x1.bb10633c8dad1p-1, -0x1.1e632ee6629aep-1});
  CHECK(first_draws(Poisson(0), 3) == Values{0, 0, 0});
  CHECK(first_draws(Poisson(0.5), 6) == Values{0, 0, 2, 1, 1, 0});
  CHECK(first_draws(Poisson(15.4), 6) == Values{15, 13, 22, 20, 17, 14});
  CHECK(first_draws(Poisson(1000), 6) == Values{1002, 983, 1050, 1038, 1013, 987});
  CHECK(first_draws(Poisson(4e6), 4) == Values{4001388, 3998269, 3998881, 3999704});

  Values row(3);
  Random(7).dirichlet(row);
  CHECK(row == Values{0x1.5b5867437196bp-2, 0x1.41f7a0b6b006ep-1, 0x1.05c2ba7972dbep-5});
}

TEST_CASE("samplers have their distributions' moments") {
  check_moments([](Random& random) { return random.uniform(); }, 0.5, 1.0 / 12);
  check_moments([](Random& random) { return random.gaussian(); }, 0, 1);
  for (const double rate : {0.3, 26.0, 1e6, 1e12}) check_moments(Poisson(rate), rate, rate);
  for (const int concentration : {1, 5}) {
    const auto first_entry = [&](Random& random) {
      Values row(4);
      random.dirichlet(row, concentration);
      return row[0];
    };
    check_moments(first_entry, 0.25, 0.25 * 0.75 / (4 * concentration + 1));
  }
}

TEST_CASE("a categorical draw follows its weights and never takes a zero") {
  const Values weights{0, 2, 0, 0, 5, 3, 0};
  const Categorical categorical(weights);
  Values counts(weights.size());
  Random random(2);
  for (int k = 0; k < draws; ++k) ++counts[categorical(random)];
  for (std::size_t k = 0; k < weights.size(); ++k) {
    const double expected = draws * weights[k] / 10;
    CHECK(std::abs(counts[k] - expected) <= 5 * std::sqrt(expected));
  }
}
