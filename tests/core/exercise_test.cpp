#include "hmm/exercise.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "hmm/baum_welch.hpp"
#include "hmm/validate.hpp"
#include "support/models.hpp"

using namespace hmm;
using test::shared;

namespace {

void check_update(const Model& model, const Observations& observations) {
  const Model next = fit(model, {shared(observations)}, {.iterations = 1, .tolerance = 0}).model;
  const Analysis analysis(model, shared(observations));
  std::size_t asked = 0;
  for (const auto& [ask, quantity, term] : set_exercise(analysis, ExerciseKind::update).questions) {
    const auto [kind, t, i, j] = quantity;
    if (ask == Ask::updated) {
      const double expected = kind == QuantityKind::start        ? next.start[i]
                              : kind == QuantityKind::transition ? next.transition(i, j)
                              : kind == QuantityKind::end        ? next.end[i]
                              : t < 0                            ? next.emissions.rates[i]
                                      : emission(next.emissions, i, observations[t]).to_double();
      CHECK(term.value.to_double() == doctest::Approx(expected));
      ++asked;
    }
  }
  CHECK(asked >= model.states() * (model.states() + 2));
}

}  // namespace

TEST_CASE("made-up models are distributions in tenths, and their Viterbi exercises have no ties") {
  for (std::size_t seed = 0; seed < 200; ++seed) {
    Model model = made_up_model(2 + (seed % 2), seed % 4 >= 2, seed);
    for (const auto* table : {&model.start, &model.transitions, &model.end, &model.emissions.probabilities}) {
      CHECK(std::ranges::all_of(*table, [](double p) { return p > 0 && p == std::round(p * 10) / 10; }));
    }
    CHECK(validate(model, false).empty());
    const Analysis analysis(model, shared(exercise_variant(model, ExerciseKind::viterbi, 4, 1).observations));
    const auto tied = analysis.window(0, 4, Layer::delta).tied;
    CHECK(std::ranges::count(tied, 0) == tied.size());
    CHECK(!analysis.totals().viterbi_tied);
  }
}

TEST_CASE("thirty variants all differ, and repeat only when the model has no more") {
  const Model model = made_up_model(2, true, 1);
  for (const auto& [length, expected] : {std::pair{5, 30}, std::pair{2, 9}}) {
    std::set<std::vector<std::int32_t>> seen;
    for (std::size_t variant = 31; variant <= 60; ++variant) {
      const auto symbols =
          exercise_variant(model, ExerciseKind::forward, length, variant).observations.symbols;
      CHECK(symbols.size() == length);
      seen.insert(symbols);
    }
    CHECK(seen.size() == expected);
  }
}

TEST_CASE("a variant is always possible, or empty") {
  // Three states in a row, of which only the last can end.
  const Model chain{.start = {1, 0, 0},
                    .transitions = {0.9, 0.1, 0, 0, 0, 1, 0, 0, 0.9},
                    .emissions = {.symbols = 2, .probabilities = {0.5, 0.5, 1, 0, 0.2, 0.8}},
                    .end = {0, 0, 0.1}};
  CHECK(exercise_variant(chain, ExerciseKind::forward, 2, 1).states.empty());
  CHECK(exercise_variant(chain, ExerciseKind::forward, 3, 1).states == Path{0, 1, 2});
  CHECK(exercise_variant(chain, ExerciseKind::guess, 60, 1).ended);
}

TEST_CASE("the update that is asked for is Baum-Welch's") {
  for (std::size_t seed = 0; seed < 8; ++seed) {
    check_update(made_up_model(2 + (seed % 2), seed >= 4, seed), {.symbols = {0, 2, missing_symbol, 0}});
  }
  Model counts{.start = {0.6, 0.4},
               .transitions = {0.7, 0.3, 0.4, 0.6},
               .emissions = {.family = Family::poisson, .rates = {2, 6}}};
  check_update(counts, {.values = {1, 0, 7}});
  counts.start = {1, 0};
  counts.transitions = {1, 0, 0.4, 0.6};
  check_update(counts, {.values = {1, 0, 7}});
}
