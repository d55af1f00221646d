#include "hmm/model_tools.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "hmm/densities.hpp"
#include "hmm/random.hpp"

using namespace hmm;

namespace {

Model chain(const Row& transitions, const Row& end = {}) {
  const auto n = static_cast<std::size_t>(std::sqrt(transitions.size()));
  return {.start = Row(n), .transitions = transitions, .emissions = {.family = Family::poisson}, .end = end};
}

double sum_of(const Row& row) { return std::accumulate(row.begin(), row.end(), 0.0); }

void check_close(const Row& actual, const Row& expected) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t k = 0; k < actual.size(); ++k)
    CHECK(actual[k] == doctest::Approx(expected[k]).epsilon(1e-12));
}

/// A distribution with about a third of its entries zero, but never the one at `kept`.
Row sparse_row(Random& random, std::size_t size, std::size_t kept) {
  Row row(size);
  random.dirichlet(row);
  for (std::size_t k = 0; k < size; ++k) row[k] *= k == kept || random.uniform() > 0.33 ? 1 : 0;
  return normalise(row);
}

}  // namespace

TEST_CASE("rebalancing gives short decimals") {
  CHECK(rebalance(Row{0.95, 0.05}, 1, 0.07) == Row{0.93, 0.07});
  CHECK(rebalance(Row(6, 1.0 / 6), 5, 0.33) == Row{0.134, 0.134, 0.134, 0.134, 0.134, 0.33});
  CHECK(rebalance(Row{0.6, 0, 0.3, 0.1}, 0, 0.2) == Row{0.2, 0, 0.6, 0.2});
  CHECK(rebalance(Row{0.6, 0.3, 0.1}, 0, 1) == Row{1, 0, 0});
  CHECK(rebalance(Row{1, 0, 0}, 0, 0.5) == Row{0.5, 0.25, 0.25});
  CHECK(rebalance(Row{0.3}, 0, 0.5) == Row{1});
  CHECK(rebalance(Row{0.5, -1, 0.2}, 0, 0.4) == Row{0.4, 0, 0.6});
  CHECK(rebalance(Row{0.5, 0.5, 1e-30}, 0, 0.4)[2] > 0);
}

TEST_CASE("rebalancing keeps the sum, the zeros and the proportions") {
  Random random(1);
  for (std::size_t round = 0; round < 300; ++round) {
    const Row row = sparse_row(random, round == 0 ? 65'000 : 2 + round % 30, 1);
    const double value = std::floor(random.uniform() * 1000) / 1000;
    const Row result = rebalance(row, 0, value);
    CHECK(result[0] == value);
    CHECK(std::abs(sum_of(result) - 1) < 1e-11);
    for (std::size_t k = 1; k < row.size(); ++k) {
      const double exact = row[k] / (1 - row[0]) * (1 - value);
      REQUIRE(std::abs(result[k] - exact) <= 0.0101 * exact);
    }
  }
}

TEST_CASE("normalising and inserting a share") {
  check_close(normalise(Row{0.5, 0.3, 0.1}), {5.0 / 9, 3.0 / 9, 1.0 / 9});
  CHECK(normalise(Row{0, 0}) == Row{0.5, 0.5});
  check_close(insert_share(Row{0.95, 0.05}, 1, 0.1), {0.855, 0.1, 0.045});
}

TEST_CASE("mean stays") {
  check_close(mean_stays(chain({0.95, 0.05, 0.1, 0.9})), {20, 10});
  check_close(mean_stays(chain({0.8, 0.1, 0.5, 0}, {0.1, 0.5})), {5, 1});
  const Row stays = mean_stays(chain({1, 0, 0.5, 0.1}));
  CHECK(std::isinf(stays[0]));
  CHECK(std::isnan(stays[1]));
}

TEST_CASE("the stationary distribution is given only where it is unique") {
  check_close(stationary(chain({0.95, 0.05, 0.1, 0.9})), {2.0 / 3, 1.0 / 3});
  check_close(stationary(chain({0, 1, 1, 0})), {0.5, 0.5});
  CHECK(stationary(chain({1})) == Row{1});
  CHECK(stationary(chain({0.5, 0.5, 0, 0, 1, 0, 0.2, 0, 0.8})) == Row{0, 1, 0});
  CHECK(stationary(chain({1, 0, 0, 1})).empty());
  CHECK(stationary(chain({0.9, 0.05, 0.1, 0.9})).empty());
  CHECK(stationary(chain({0.8, 0.1, 0.1, 0.8}, {0.1, 0.1})).empty());
}

TEST_CASE("the transitions leave the stationary distribution unchanged") {
  Random random(2);
  for (std::size_t round = 0; round < 300; ++round) {
    // Every state can reach `hub`, so there is one closed class.
    const std::size_t n = 2 + round % 7;
    const std::size_t hub = random.word() % n;
    Row transitions;
    for (std::size_t i = 0; i < n; ++i)
      std::ranges::copy(sparse_row(random, n, hub), std::back_inserter(transitions));
    const Row shares = stationary(chain(transitions));
    REQUIRE(shares.size() == n);
    Row next(n);
    for (std::size_t k = 0; k < n * n; ++k) next[k % n] += shares[k / n] * transitions[k];
    check_close(next, shares);
    CHECK(sum_of(shares) == doctest::Approx(1));
  }
}

TEST_CASE("an added state, and a change of family") {
  CHECK(with_added_state({.symbols = 2, .probabilities = {0.9, 0.1}}).probabilities ==
        Row{0.9, 0.1, 0.5, 0.5});
  CHECK(with_added_state({.family = Family::poisson, .rates = {25, 4}}).rates == Row{25, 4, 41});
  CHECK(with_added_state({.family = Family::gaussian, .means = {3, 0}, .sds = {2, 1}}).means == Row{3, 0, 9});

  const Emissions die{.symbols = 6, .probabilities = Row(6, 1.0 / 6)};
  const Emissions normal = match_moments(die, Row{1, 2, 3, 4, 5, 6}, Family::gaussian);
  check_close(normal.means, {3.5});
  check_close(normal.sds, {std::sqrt(35.0 / 12)});
  check_close(match_moments(normal, {}, Family::poisson).rates, {3.5});
  check_close(match_moments({.family = Family::poisson, .rates = {9}}, {}, Family::gaussian).sds, {3});
}

TEST_CASE("density curves cover their distribution") {
  const Curve normal = density_curve({.family = Family::gaussian, .means = {5}, .sds = {0.01}}, 0);
  REQUIRE(normal.x.size() == 81);
  CHECK(normal.y[40] == doctest::Approx(100 / std::sqrt(2 * std::numbers::pi)));
  CHECK(sum_of(normal.y) * (normal.x[1] - normal.x[0]) > 0.999);

  const Curve counts = density_curve({.family = Family::poisson, .rates = {2}}, 0);
  CHECK(counts.x[3] == 3);
  CHECK(counts.y[3] == doctest::Approx(std::exp(-2) * 8 / 6));
  CHECK(sum_of(counts.y) > 0.999);
  CHECK(density_curve({.family = Family::poisson, .rates = {-1}}, 0).x.empty());
  CHECK(density_curve({.family = Family::gaussian, .means = {0}, .sds = {0}}, 0).x.empty());
}

TEST_CASE("a histogram is a density of the values that are present") {
  const Curve counts = histogram(Row{1, 2, missing_value, 2, 3});
  CHECK(counts.x == Row{0.5, 1.5, 2.5, 3.5});
  CHECK(counts.y == Row{0.25, 0.5, 0.25});
  check_close(histogram(Row{0, 0.1, 0.7, 1.5}).y, {1, 0.5, 0.5});
  CHECK(histogram(Row{0.25, 0.25}).y == Row{1});
  CHECK(histogram(Row{missing_value}).y.empty());
}
