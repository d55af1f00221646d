#include "hmm/baum_welch.hpp"

#include "hmm/forward_backward.hpp"
#include "hmm/simulate.hpp"
#include "refusal.hpp"
#include "support/long_inputs.hpp"
#include "support/reference.hpp"

using namespace hmm;
using namespace hmm::test;

namespace {

Fit train(const Model& model, std::string_view letters, const FitOptions& options = {}) {
  return fit(model, {shared(spelled(letters))}, options);
}

Counts plain_counts(const Reference& reference, const Observations& observations) {
  const std::size_t states = reference.states;
  const Emissions& emissions = reference.model.emissions;
  Counts counts{.transitions = Row(states * states),
                .observed = Row(states),
                .symbols = Row(states * emissions.symbols),
                .sums = Row(emissions.family == Family::categorical ? 0 : states)};
  for (std::size_t i = 0; i < states; ++i) {
    counts.start.push_back(reference.gamma(0, i));
    counts.end.push_back(reference.gamma(reference.length - 1, i));
    for (std::size_t t = 0; t < reference.length; ++t) {
      for (std::size_t j = 0; j < states && t + 1 < reference.length; ++j) {
        counts.transitions[i * states + j] += reference.xi(t, i, j);
      }
      if (std::isnan(observations[t])) {
        continue;
      }
      counts.observed[i] += reference.gamma(t, i);
      if (counts.sums.empty()) {
        counts.symbols[i * emissions.symbols + observations.symbols[t]] += reference.gamma(t, i);
      } else {
        counts.sums[i] += reference.gamma(t, i) * observations[t];
      }
    }
  }
  return counts;
}

}  // namespace

TEST_CASE("expected counts are the plain sums of γ and ξ") {
  for (std::uint32_t seed = 3000; seed < 3160; ++seed) {
    CAPTURE(seed);
    const auto [model, observations] = long_input(seed);
    const Reference reference(model, observations);
    if (!reference.possible()) {
      continue;
    }
    const Counts counts = expected_counts(model, {shared(observations)});
    const Counts expected = plain_counts(reference, observations);
    for (const auto table :
         {&Counts::start, &Counts::transitions, &Counts::end, &Counts::observed, &Counts::symbols}) {
      CHECK(distance(counts.*table, expected.*table) < 1e-7);
    }
    CHECK(distance(counts.sums, expected.sums) < 1e-6);
    for (std::size_t i = 0; i < counts.squares.size(); ++i) {
      double squares = 0;
      for (std::size_t t = 0; t < reference.length && expected.observed[i] > 0; ++t) {
        const double deviation = observations[t] - expected.sums[i] / expected.observed[i];
        squares += std::isnan(deviation) ? 0 : reference.gamma(t, i) * deviation * deviation;
      }
      CHECK(counts.squares[i] == near(squares, 1e-9));
    }
  }
}

TEST_CASE("the likelihood with its prior never falls, and fixed tables never change") {
  int runs = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Generator generator(seed);
    const Generator::Style style = generator.any_style();
    const Model start = generator.model(generator.between(1, 5), style);
    Sequences sequences(generator.between(1, 3));
    std::ranges::generate(sequences,
                          [&] { return shared(generator.observations(start, generator.between(1, 40))); });
    if (std::ranges::any_of(sequences,
                            [&](const auto& sequence) { return likelihood(start, *sequence).is_zero(); })) {
      continue;
    }
    ++runs;
    const FixedTables fixed{generator.chance(0.2), generator.chance(0.2), generator.chance(0.2),
                            generator.chance(0.2)};
    Trainer trainer(
        start, sequences,
        {.iterations = 40, .tolerance = 0, .pseudocount = generator.chance(0.3) ? 0.5 : 0, .fixed = fixed});
    double worst_fall = 0;
    for (double previous = -INFINITY; trainer.advance(INFINITY); previous = trainer.latest().objective) {
      REQUIRE(std::isfinite(trainer.latest().objective));
      worst_fall = std::max(worst_fall, previous - trainer.latest().objective);
    }
    CHECK(worst_fall < 1e-10);
    CHECK(trainer.log_likelihoods().size() == 41);
    const Model& end = trainer.latest().model;
    CHECK((!fixed.start || end.start == start.start));
    CHECK((!fixed.transitions || end.transitions == start.transitions));
    CHECK((!fixed.end || end.end == start.end));
    CHECK((!fixed.emissions || (end.emissions.probabilities == start.emissions.probabilities &&
                                end.emissions.means == start.emissions.means)));
    for (std::size_t i = 0; i < end.states(); ++i) {
      const auto row = std::span(end.transitions).subspan(i * end.states(), end.states());
      CHECK(std::accumulate(row.begin(), row.end(), style.end ? end.end[i] : 0) == near(1));
    }
  }
  CHECK(runs > 250);
}

TEST_CASE("100,000 rolls recover the dice") {
  const Model guess = categorical({0.5, 0.5}, {{0.9, 0.1}, {0.1, 0.9}},
                                  {{0.2, 0.15, 0.2, 0.15, 0.2, 0.1}, {0.15, 0.2, 0.15, 0.15, 0.1, 0.25}});
  const Fit result = fit(guess, {shared(simulate(casino(), 100'000, 1).observations)},
                         {.iterations = 300, .tolerance = 1e-2});
  CHECK(result.converged);
  CHECK(distance(result.model.transitions, casino().transitions) < 0.025);
  CHECK(distance(result.model.emissions.probabilities, casino().emissions.probabilities) < 0.025);
}

TEST_CASE("one iteration is exactly one update") {
  const Fit result = train(ordinary(), "aabab", {.iterations = 1});
  CHECK(distance(result.log_likelihoods, {-3.682965, -3.059038}) < 1e-6);
  CHECK(log_likelihood(result.model, spelled("aabab")) == near(result.log_likelihoods[1]));
  CHECK_FALSE(result.converged);
}

TEST_CASE("a state that is never left keeps its row") {
  CHECK(distance(train(revealing(), "aaab").model.transitions, {2.0 / 3, 1.0 / 3, 0.4, 0.6}) < 1e-15);
}

TEST_CASE("a state that is never visited keeps its rows and is reported") {
  const Fit result = train(revealing(), "aaa");
  CHECK(result.unused_states == Path{1});
  CHECK(result.model.transitions == Row{1, 0, 0.4, 0.6});
  CHECK(result.model.emissions.probabilities == Row{1, 0, 0, 1});
}

TEST_CASE("identical states stay identical") {
  CHECK(distance(train(uniform(), "aaab").model.emissions.probabilities, {0.75, 0.25, 0.75, 0.25}) < 1e-15);
}

TEST_CASE("a zero stays a zero in training, even with pseudocounts") {
  Model model = ordinary();
  model.transitions = {0.7, 0.3, 0, 1};
  CHECK(train(model, "aabab").log_likelihoods[0] == near(log_likelihood(model, spelled("aabab"))));
  CHECK(train(model, "aabab").model.transition(1, 0) == 0);
  CHECK(train(model, "aabab", {.pseudocount = 1}).model.transition(1, 0) == 0);
}

TEST_CASE("an impossible training sequence is named, with its position") {
  const Model stuck = categorical({0.6, 0.4}, {{1, 0}, {0, 1}}, {{1, 0}, {0, 1}});
  const Error error = refusal([&] { fit(stuck, {shared(spelled("aa")), shared(spelled("bba"))}); });
  CHECK(error.code == ErrorCode::impossible_sequence);
  CHECK(error.sequence == 1);
  CHECK(error.position == 2);
}

TEST_CASE("with pseudocounts, a falling likelihood does not end the run") {
  const Fit best = train(ordinary(), "aaaabbbbaaaabbbb", {.iterations = 5});
  const Fit smoothed = train(best.model, "aaaabbbbaaaabbbb", {.iterations = 500, .pseudocount = 2});
  CHECK(smoothed.log_likelihoods[2] < smoothed.log_likelihoods[1]);
  CHECK(smoothed.log_likelihoods.size() > 4);
  CHECK(smoothed.converged);
  CHECK(distance(train(revealing(), "aaab", {.iterations = 1, .pseudocount = 1}).model.transitions,
                 {0.6, 0.4, 0.5, 0.5}) < 1e-15);
}

TEST_CASE("bad options are refused") {
  CHECK(refusal([] { train(ordinary(), "ab", {.pseudocount = -1}); }).code == ErrorCode::invalid_pseudocount);
  CHECK(refusal([] { train(ordinary(), "ab", {.tolerance = NAN}); }).code == ErrorCode::invalid_tolerance);
  CHECK(refusal([] { fit(ordinary(), {}); }).code == ErrorCode::empty_sequence);
}

TEST_CASE("the update that normalises typed tables does not end the run") {
  Model model = ordinary();
  model.transitions = {7, 3, 4, 6};
  const Fit result = train(model, "aabab");
  CHECK(result.log_likelihoods[1] < result.log_likelihoods[0]);
  CHECK(result.log_likelihoods.size() > 2);
}

TEST_CASE("a collapsing variance stops at a floor in the data's own scale") {
  for (const double unit : {1e-9, 1.0, 1e9}) {
    const Model model = gaussian({0.5, 0.5}, {{0.9, 0.1}, {0.1, 0.9}}, {4 * unit, 2 * unit}, {unit, unit});
    Row values{5, 5, 5, 5, 1.2, 2.9, 0.4};
    std::ranges::transform(values, values.begin(), [=](double value) { return value * unit; });
    const Fit result = fit(model, {shared(Observations{.values = values})});
    CHECK(result.variance_floored);
    CHECK(result.converged);
    CHECK(result.model.emissions.sds[0] / unit * 1000 == near(std::sqrt(24.26 / 7)));
  }
}

TEST_CASE("a small spread around a huge mean keeps its digits") {
  const Fit result = fit(gaussian({1}, {{1}}, {0}, {1}),
                         {shared(Observations{.values = {1e9 - 1, 1e9, 1e9 + 1}})}, {.iterations = 1});
  CHECK(result.model.emissions.sds[0] == near(std::sqrt(2.0 / 3)));
  CHECK_FALSE(result.variance_floored);
}

TEST_CASE("known states are counted, around gaps") {
  const std::vector<Truth> truths{{0, 0, 1, unknown_state, 1}, {1, 0}};
  const Counts counts =
      observed_counts(ordinary(), {shared(spelled("a?bab")), shared(spelled("ab"))}, truths);
  CHECK(counts.start == Row{1, 1});
  CHECK(counts.transitions == Row{1, 1, 1, 0});
  CHECK(counts.end == Row{1, 1});
  CHECK(counts.symbols == Row{1, 1, 1, 2});
  const Model bells = gaussian({1}, {{1}}, {0}, {1});
  const std::vector<Truth> one_state{{0, 0, 0}};
  const Model fitted =
      reestimate(bells, observed_counts(bells, {shared(Observations{.values = {1, NAN, 5}})}, one_state))
          .model;
  CHECK(fitted.emissions.means == Row{3});
  CHECK(fitted.emissions.sds == Row{2});
}

TEST_CASE("training in slices gives the same result") {
  const Sequences sequences{shared(Generator(1).observations(casino(), 5000))};
  Trainer trainer(casino(), sequences, {.iterations = 3});
  int slices = 0;
  for (; !trainer.done(); ++slices) {
    const bool is_complete = trainer.advance(1);
    CHECK(is_complete == (trainer.progress() == 0));
  }
  CHECK(slices > 40);
  CHECK(trainer.log_likelihoods() == fit(casino(), sequences, {.iterations = 3}).log_likelihoods);
}
