#include "hmm/analysis.hpp"
#include "support/long_inputs.hpp"
#include "support/reference.hpp"

using namespace hmm;
using namespace hmm::test;

namespace {

/// Applies `reduce` to the values of each bin, for each of `width` columns.
Row by_bin(const Summary& summary, std::size_t width, auto reduce, auto value) {
  Row result;
  for (std::size_t bin = 0; bin + 1 < summary.edges.size(); ++bin) {
    for (std::size_t i = 0; i < width; ++i) {
      Row values;
      for (std::int32_t t = summary.edges[bin]; t < summary.edges[bin + 1]; ++t) {
        values.push_back(value(static_cast<std::size_t>(t), i));
      }
      result.push_back(reduce(values));
    }
  }
  return result;
}

double mean(const Row& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}
double least(const Row& values) { return std::accumulate(values.begin(), values.end(), missing_value, fmin); }
double most(const Row& values) { return std::accumulate(values.begin(), values.end(), missing_value, fmax); }
double final(const Row& values) { return values.back(); }

void check_curves(const Summary& summary, const Curves& curves, std::size_t states, const Row& table) {
  const auto value = [&](std::size_t t, std::size_t i) { return table[t * states + i]; };
  CHECK(distance(curves.min, by_bin(summary, states, least, value)) < 1e-7);
  CHECK(distance(curves.max, by_bin(summary, states, most, value)) < 1e-7);
  CHECK(distance(curves.mean, by_bin(summary, states, mean, value)) < 1e-6);
}

void check_summary(const Analysis& analysis, const Reference& reference, std::size_t first, std::size_t last,
                   std::size_t bins) {
  CAPTURE(first);
  CAPTURE(bins);
  const int marked = static_cast<int>(bins % 2);
  const Summary summary = analysis.summary(first, last, bins, marked);
  REQUIRE(summary.edges.size() == std::min(bins, last - first) + 1);
  CHECK(std::ranges::adjacent_find(summary.edges, std::greater_equal()) == summary.edges.end());
  CHECK(first - summary.edges.front() <= (last - first) / bins);
  CHECK(summary.edges.back() - last <= (last - first) / bins);

  const std::size_t states = reference.states;
  check_curves(summary, summary.filtered, states, reference.table(&Reference::filtered));
  check_curves(summary, summary.posterior, states, reference.table(&Reference::gamma));

  const Observations& observed = analysis.observations();
  const auto truth = analysis.truth();
  const auto viterbi = analysis.viterbi_path();
  const auto decoded = analysis.posterior_path();
  const auto check_share = [&](const std::vector<float>& shares, std::size_t width, auto test) {
    CHECK(distance(shares, by_bin(summary, width, mean, test)) < 1e-7);
  };
  check_share(summary.truth, states, [&](auto t, auto i) { return truth[t] == static_cast<int>(i); });
  check_share(summary.viterbi, states, [&](auto t, auto i) { return viterbi[t] == i; });
  check_share(summary.decoded, states, [&](auto t, auto i) { return decoded[t] == i; });
  check_share(summary.viterbi_errors, 1,
              [&](auto t, auto) { return truth[t] >= 0 && truth[t] != viterbi[t]; });
  check_share(summary.decoded_errors, 1,
              [&](auto t, auto) { return truth[t] >= 0 && truth[t] != decoded[t]; });
  check_share(summary.forbidden, 1, [&](auto t, auto) {
    return t > 0 && reference.model.transition(decoded[t - 1], decoded[t]) == 0;
  });
  check_share(summary.missing, 1, [&](auto t, auto) { return std::isnan(observed[t]); });
  check_share(summary.marked, 1,
              [&](auto t, auto) { return observed.values.empty() && observed[t] == marked; });

  const auto value = [&](auto t, auto) { return observed[t]; };
  CHECK(distance(summary.value_min, by_bin(summary, 1, least, value)) == 0);
  CHECK(distance(summary.value_max, by_bin(summary, 1, most, value)) == 0);
  CHECK(distance(summary.log_prefix, by_bin(summary, 1, final, [&](auto t, auto) {
                   return static_cast<double>(reference.prefix[t]);
                 })) < 1e-9 + 1e-13 * std::abs(summary.log_prefix.back()));
}

void check_accuracy(const Accuracy& accuracy, std::size_t states, const Truth& truth,
                    std::span<const State> path) {
  std::vector<std::int32_t> confusion(states * states);
  std::size_t correct = 0;
  for (std::size_t t = 0; t < truth.size(); ++t) {
    if (truth[t] != unknown_state) {
      ++confusion[truth[t] * states + path[t]];
      correct += truth[t] == path[t] ? 1 : 0;
    }
  }
  CHECK(accuracy.confusion == confusion);
  CHECK(accuracy.correct == correct);
  CHECK(accuracy.known == truth.size() - std::ranges::count(truth, unknown_state));
}

void check_summaries(const Input& input, Generator& generator) {
  const Reference reference(input.model, input.observations);
  if (!reference.possible()) {
    return;
  }
  const std::size_t length = reference.length;
  Truth truth(length);
  std::ranges::generate(
      truth, [&] { return static_cast<std::int32_t>(generator.between(0, reference.states)) - 1; });
  const Analysis analysis(input.model, shared(input.observations), shared(truth));
  for (const std::size_t bins : {1, 7, 200}) {
    check_summary(analysis, reference, 0, length, bins);
    const std::size_t first = generator.between(0, length - 1);
    check_summary(analysis, reference, first, generator.between(first + 1, length), bins);
  }
  check_accuracy(analysis.totals().viterbi_accuracy, reference.states, truth, analysis.viterbi_path());
  check_accuracy(analysis.totals().posterior_accuracy, reference.states, truth, analysis.posterior_path());
  const Summary each = analysis.summary(0, length, length);
  CHECK(analysis.totals().forbidden_steps == std::ranges::count(each.forbidden, 1));
  CHECK(analysis.totals().disagreements ==
        std::inner_product(analysis.viterbi_path().begin(), analysis.viterbi_path().end(),
                           analysis.posterior_path().begin(), 0, std::plus(), std::not_equal_to()));
}

}  // namespace

TEST_CASE("summaries agree with going through every position") {
  for (std::uint32_t seed = 2000; seed < 2060; ++seed) {
    CAPTURE(seed);
    Generator generator(seed);
    check_summaries(long_input(seed), generator);
  }
}

TEST_CASE("so do those of a sequence with many levels") {
  Generator generator(1);
  check_summaries({casino(), generator.observations(casino(), 40'003)}, generator);
}

TEST_CASE("a one-step spike survives any zoom") {
  const Analysis analysis(revealing(),
                          shared(spelled(std::string(700'001, 'a') + "b" + std::string(300'000, 'a'))));
  for (const std::size_t bins : {1, 13, 1000}) {
    const Summary summary = analysis.summary(0, analysis.length(), bins);
    const auto bin = std::ranges::upper_bound(summary.edges, 700'001) - summary.edges.begin() - 1;
    CHECK(summary.posterior.max[2 * bin + 1] == 1);
    CHECK(summary.posterior.min[2 * bin] == 0);
    CHECK(summary.viterbi[2 * bin + 1] > 0);
    CHECK(std::ranges::count(summary.value_max, 1) == 1);
  }
}
