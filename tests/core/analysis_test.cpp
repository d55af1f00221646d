#include "hmm/analysis.hpp"

#include "hmm/forward_backward.hpp"
#include "hmm/viterbi.hpp"
#include "support/long_inputs.hpp"
#include "support/reference.hpp"

using namespace hmm;
using namespace hmm::test;

namespace {

Row logs(std::span<const Wide> numbers) {
  Row result;
  for (const Wide number : numbers) {
    result.push_back(number.log());
  }
  return result;
}

Log expected_cell(const Reference& reference, Layer layer, bool scaled, std::size_t t, std::size_t i) {
  const std::size_t at = reference.at(t, i);
  const Log prefix = scaled ? reference.prefix[t] : 0;
  switch (layer) {
    case Layer::alpha:
      return reference.alpha[at] - prefix;
    case Layer::delta:
      return reference.delta[at] - prefix;
    case Layer::beta:
      if (scaled && reference.prefix.back() == log_zero) {
        return NAN;
      }
      return reference.beta[at] - (scaled ? reference.prefix.back() - prefix : 0);
    default:
      return reference.alpha[at] + reference.beta[at] - reference.likelihood;
  }
}

/// Comparing logs holds even a value of 1e-100000 to its digits.
void check_window(const Analysis& analysis, const Reference& reference, std::size_t first, Layer layer,
                  bool scaled) {
  const Window window = analysis.window(first, 9, layer, scaled);
  REQUIRE(window.count == std::min<std::size_t>(9, reference.length - first));
  Row cells;
  Row shares;
  Row scale;
  Row prefix;
  for (std::size_t t = first; t < first + window.count; ++t) {
    Log sum = log_zero;
    for (std::size_t i = 0; i < reference.states; ++i) {
      cells.push_back(static_cast<double>(expected_cell(reference, layer, scaled, t, i)));
      sum = log_add(sum, expected_cell(reference, layer, false, t, i));
    }
    for (std::size_t i = 0; i < reference.states; ++i) {
      shares.push_back(std::exp(static_cast<double>(expected_cell(reference, layer, false, t, i) - sum)));
    }
    prefix.push_back(static_cast<double>(reference.prefix[t]));
    scale.push_back(static_cast<double>(reference.prefix[t] - (t == 0 ? 0 : reference.prefix[t - 1])));
  }
  const double size = std::abs(static_cast<double>(
      *std::ranges::min_element(reference.b, {}, [](Log b) { return b == log_zero ? 0 : b; })));
  const double tolerance = 1e-9 + 1e-15 * size * static_cast<double>(size < 1e6 ? reference.length : 10);
  CHECK(distance(logs(window.cells), cells) < tolerance);
  CHECK(distance(window.shares, shares) < 1e-9);
  CHECK(distance(logs(window.prefix), prefix) < tolerance);
  CHECK(distance(logs(window.scale), scale) < tolerance);
}

void check_xi(const Analysis& analysis, const Reference& reference, std::size_t first) {
  Row expected;
  for (std::size_t t = first; t < std::min(first + 4, reference.length - 1); ++t) {
    for (std::size_t k = 0; k < reference.states * reference.states; ++k) {
      expected.push_back(reference.xi(t, k / reference.states, k % reference.states));
    }
  }
  CHECK(distance(analysis.xi(first, 4), expected) < 1e-9);
}

/// Returns whether the path took a tied pointer.
bool check_pointers(const Analysis& analysis) {
  const std::span<const State> path = analysis.viterbi_path();
  const std::size_t states = analysis.model().states();
  const Window window = analysis.window(0, path.size(), Layer::delta);
  std::size_t wrong = 0;
  bool tied = false;
  for (std::size_t t = 0; t < path.size(); ++t) {
    wrong += window.pointers[t * states + path[t]] == (t == 0 ? -1 : path[t - 1]) ? 0 : 1;
    tied |= window.tied[t * states + path[t]] != 0;
  }
  CHECK(wrong == 0);
  std::vector<Wide> ends(states);
  for (std::size_t i = 0; i < states; ++i) {
    ends[i] = window.cells[(path.size() - 1) * states + i] * analysis.model().end_factor(i);
  }
  return tied || std::ranges::count_if(ends, [&](Wide end) { return ties_with(end, ends[path.back()]); }) > 1;
}

int first_underflow(const Reference& reference) {
  for (std::size_t t = 0; t < reference.length; ++t) {
    const Log largest =
        *std::ranges::max_element(std::span(reference.alpha).subspan(t * reference.states, reference.states));
    if (largest > log_zero && largest < -1075 * std::log(2.0L) + 1e-12) {
      return static_cast<int>(t);
    }
  }
  return -1;
}

}  // namespace

TEST_CASE("windows and totals agree with the plain recurrences") {
  for (std::uint32_t seed = 1000; seed < 1160; ++seed) {
    CAPTURE(seed);
    const auto [model, observations] = long_input(seed);
    const Reference reference(model, observations);
    const Analysis analysis(model, shared(observations));
    const std::size_t length = observations.size();
    for (const std::size_t first :
         {std::size_t{0}, std::min<std::size_t>(508, length / 2 * 2 - 9), length - 3}) {
      CAPTURE(first);
      for (const Layer layer : {Layer::alpha, Layer::beta, Layer::delta, Layer::gamma}) {
        CAPTURE(layer);
        check_window(analysis, reference, first, layer, false);
        check_window(analysis, reference, first, layer, true);
      }
      check_xi(analysis, reference, first);
    }

    const Totals& totals = analysis.totals();
    CHECK(totals.underflow_at == first_underflow(reference));
    if (!reference.possible()) {
      CHECK(totals.impossible_at == std::ranges::find(reference.prefix, log_zero) - reference.prefix.begin());
      CHECK(analysis.viterbi_path().empty());
      continue;
    }
    CHECK(totals.impossible_at == -1);
    CHECK(totals.likelihood.log() == near(reference.likelihood));
    CHECK(totals.best.log() == near(reference.best));
    CHECK(static_cast<double>(reference.score(analysis.viterbi_path())) == near(reference.best));
    CHECK(totals.viterbi_tied == check_pointers(analysis));

    Path path(length);
    Row gamma(length * model.states());
    viterbi(model, observations, path);
    CHECK(std::ranges::equal(path, analysis.viterbi_path()));
    posterior(model, observations, gamma, path);
    CHECK(std::ranges::equal(path, analysis.posterior_path()));
  }
}

TEST_CASE("an analysis advances in slices, with rising progress, to the same result") {
  const auto rolls = shared(Generator(1).observations(casino(), 20'000));
  Analysis analysis(casino(), rolls);
  int slices = 0;
  for (double progress = 0; !analysis.advance(20'000); progress = analysis.progress()) {
    CHECK(analysis.progress() > progress);
    ++slices;
  }
  CHECK(slices > 10);
  CHECK(analysis.progress() == 1);
  CHECK(analysis.totals().likelihood == Analysis(casino(), rolls).totals().likelihood);
}

TEST_CASE("ranges are cut to the sequence") {
  const Analysis analysis(ordinary(), shared(spelled("aba")));
  CHECK(analysis.window(2, 10, Layer::alpha).cells.size() == 2);
  CHECK(analysis.window(7, 10, Layer::delta).count == 0);
  CHECK(analysis.xi(0, 10).size() == 8);
  CHECK(analysis.xi(2, 1).empty());
  CHECK(analysis.summary(1, 99, 50).edges == std::vector{1, 2, 3});
  CHECK(analysis.summary(5, 2, 50).filtered.mean.empty());
}
