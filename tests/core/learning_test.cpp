#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "hmm/count_ratio.hpp"
#include "hmm/matching.hpp"
#include "hmm/model_choice.hpp"
#include "hmm/random.hpp"
#include "hmm/simulate.hpp"
#include "hmm/starts.hpp"
#include "hmm/validate.hpp"
#include "support/models.hpp"

using namespace hmm;
using namespace hmm::test;

namespace {

Sequences values(Row numbers) { return {shared(Observations{.values = std::move(numbers)})}; }
Sequences letters(std::string_view text) { return {shared(spelled(text))}; }

Model with_end() {
  return categorical({0.6, 0.4}, {{0.6, 0.3}, {0, 0.8}}, {{0.9, 0.1}, {0.2, 0.8}}, {0.1, 0.2});
}
Model counting() { return poisson({0.5, 0.5}, {{0.9, 0.1}, {0.2, 0.8}}, {1, 5}); }
Model measuring() { return gaussian({0.5, 0.5}, {{0.9, 0.1}, {0.2, 0.8}}, {-3, 2}, {1, 2}); }

/// A model of Poisson states that never stay, so that only the rates can tell them apart.
Model rates_only(const Row& rates) {
  return poisson(Row(rates.size()), Rows(rates.size(), Row(rates.size())), rates);
}

}  // namespace

TEST_CASE("every start is a model that can produce the data, with no two states identical") {
  const std::vector<std::pair<Model, Sequences>> problems{
      {revealing(), letters("aaa?a")},       {with_end(), letters("b")},
      {counting(), values({0, 0, 0})},       {counting(), values({3, missing_value, 900})},
      {measuring(), values({5, 5, 5})},      {measuring(), values({-1e9, 2e9, 0})},
      {measuring(), values({missing_value})}};
  for (const auto& [like, data] : problems) {
    for (const std::size_t states : {1U, 2U, 7U}) {
      for (std::uint32_t restart = 0; restart < 8; ++restart) {
        Model start = starting_model(like, data, {.states = states, .restart = restart});
        CHECK(validate(start, false).empty());
        CHECK(start.states() == states);
        CHECK(start.has_end() == like.has_end());
        CHECK(std::isfinite(expected_counts(start, data).log_likelihood));
        CHECK(identical_states(start).empty());
      }
    }
  }
}

TEST_CASE("the seed and the restart decide a start, and its kind how long states last") {
  const auto start = [](std::uint32_t seed, std::uint32_t restart) {
    return starting_model(ordinary(), letters("abba"), {.seed = seed, .restart = restart});
  };
  CHECK(start(5, 1).transitions == start(5, 1).transitions);
  CHECK(start(5, 1).transitions != start(6, 1).transitions);
  CHECK(start(5, 1).transitions != start(5, 5).transitions);
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    CHECK(start(seed, 0).transition(0, 0) > 0.8);
    CHECK(start(seed, 1).transition(0, 0) < 0.7);
    CHECK(start(seed, 2).transition(0, 0) > 0.98);
  }
}

TEST_CASE("kept tables are the model's own, and a start past a limit is refused") {
  const Model start = starting_model(with_end(), letters("ab"), {.kept = {.transitions = true}});
  CHECK(start.transitions == with_end().transitions);
  CHECK(start.end == with_end().end);
  CHECK(start.emissions.probabilities != with_end().emissions.probabilities);
  CHECK_THROWS_AS(starting_model(counting(), values(Row(200'000, 1)), {.states = 256}), Error);
}

TEST_CASE("two starts that swap the states give one fit once they are matched") {
  const Sequences rolls{shared(simulate(casino(), 2000, 3).observations)};
  const Model start = starting_model(casino(), rolls, {});
  const Model one = fit(start, rolls).model;
  const Model other = fit(reordered(start, StateOrder{1, 0}), rolls).model;
  const auto matched = [](const Model& model) { return reordered(model, matched_order(model, casino())); };
  CHECK(largest_gap(one, other).size > 0.2);
  CHECK(largest_gap(matched(one), matched(other)).size < 1e-9);
  CHECK(matched(one).emissions.probabilities[11] > 0.4);
}

TEST_CASE("matching undoes any shuffle of 40 states, in each family") {
  Random random(1);
  StateOrder shuffle(40);
  std::iota(shuffle.begin(), shuffle.end(), State{0});
  for (std::size_t k = 1; k < shuffle.size(); ++k) {
    std::swap(shuffle[k], shuffle[random.word() % (k + 1)]);
  }
  for (const Model& like : {casino(), counting(), measuring()}) {
    const Model model = starting_model(like, {shared(simulate(like, 200, 1).observations)}, {.states = 40});
    const Model shuffled = reordered(model, shuffle);
    CHECK(shuffled.transition(3, 7) == model.transition(shuffle[3], shuffle[7]));
    CHECK(reordered(shuffled, matched_order(shuffled, model)).transitions == model.transitions);
  }
}

TEST_CASE("matching finds the cheapest whole assignment, not the nearest pair first") {
  // 4 and 4.1 are nearest, but pairing them would leave 5 with 3.
  CHECK(matched_order(rates_only({5, 4}), rates_only({3, 4.1})) == StateOrder{1, 0});
  CHECK(rising_order(rates_only({7, 1, 4})) == StateOrder{1, 2, 0});
  CHECK(rising_order(reordered(casino(), StateOrder{1, 0})) == StateOrder{1, 0});
}

TEST_CASE("states are identical when they emit alike and lead alike to the others") {
  CHECK(identical_states(fit(uniform(), letters("aaab")).model) == StateOrder{0, 1});
  CHECK(identical_states(ordinary()).empty());
  const auto three = [](double to_first) {
    return poisson({1, 0, 0}, {{0.5, 0.5, 0}, {0.2, 0.8, 0}, {to_first, 0, 1 - to_first}}, {1, 4, 4});
  };
  CHECK(identical_states(three(0.2)) == StateOrder{1, 2});
  CHECK(identical_states(three(0.3)).empty());
}

TEST_CASE("restarts are grouped by where they end, highest first") {
  CHECK(group_optima(Row{-528.8, -521.57, -526.7, -521.58, -528.81}) ==
        std::vector<std::int32_t>{2, 0, 1, 0, 2});
  CHECK(group_optima(Row{-1e6, -1e6 - 0.5, -1e6 - 5}) == std::vector<std::int32_t>{0, 0, 1});
}

TEST_CASE("AIC and BIC count free parameters and the observations that are present") {
  const Criteria dice = criteria(casino(), letters("ab?ab"), -10);
  CHECK(dice.parameters == 1 + 2 + 10);
  CHECK(dice.aic == 46);
  CHECK(dice.bic == near((13 * std::log(4)) + 20));
  CHECK(criteria(with_end(), letters("a"), 0).parameters == 1 + 4 + 2);
  CHECK(criteria(counting(), values({1}), 0).parameters == 5);
  CHECK(criteria(measuring(), values({1}), 0).parameters == 7);
}

TEST_CASE("a Gaussian state at the floor, or too narrow for whole numbers, has collapsed") {
  const Model narrow = gaussian({0.5, 0.5}, {{0.5, 0.5}, {0.5, 0.5}}, {5, 1}, {0.3, 1});
  const Sequences repeats = values({5, 5, 5, 5, 1.2, 2.9, 0.4});
  CHECK_FALSE(criteria(narrow, repeats, 0).collapsed);
  CHECK(criteria(fit(narrow, repeats).model, repeats, 0).collapsed);
  CHECK(criteria(narrow, values({5, 5, 1, 3}), 0).collapsed);
}

TEST_CASE("each ratio of counts is what the update makes of its parameter") {
  const auto value = [](const CountRatio& ratio) { return ratio.part.sum() / ratio.whole.sum(); };
  const Model model = with_end();
  const Counts counts = expected_counts(model, {shared(spelled("aab?b")), shared(spelled("ba"))});
  for (const double added : {0.0, 0.5}) {
    const Model next = reestimate(model, counts, {.pseudocount = added}).model;
    const auto ratio = [&](Table table, std::size_t row, std::size_t column) {
      return near(value(count_ratio(model, counts, added, table, row, column)));
    };
    for (std::size_t i = 0; i < 2; ++i) {
      CHECK(next.start[i] == ratio(Table::start, 0, i));
      CHECK(next.end[i] == ratio(Table::transitions, i, 2));
      for (std::size_t j = 0; j < 2; ++j) {
        CHECK(next.transition(i, j) == ratio(Table::transitions, i, j));
        CHECK(next.emissions.probabilities[(2 * i) + j] == ratio(Table::emissions, i, j));
      }
    }
  }
  const Counts moments = expected_counts(measuring(), values({-2.5, -4, 1, 3}));
  const Emissions next = reestimate(measuring(), moments).model.emissions;
  CHECK(next.means[0] == near(value(count_ratio(measuring(), moments, 0, Table::emissions, 0, 0))));
  CHECK(next.sds[1] == near(std::sqrt(value(count_ratio(measuring(), moments, 0, Table::emissions, 1, 1)))));
}
