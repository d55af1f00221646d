#include "hmm/analysis.hpp"
#include "hmm/baum_welch.hpp"
#include "hmm/forward_backward.hpp"
#include "hmm/viterbi.hpp"
#include "refusal.hpp"
#include "support/enumeration.hpp"
#include "support/models.hpp"

using namespace hmm;
using namespace hmm::test;

namespace {

struct Decoded {
  double log_likelihood = 0;
  double log_best = 0;
  Row gamma;
  Path posterior_path;
  Path viterbi_path;

  Decoded(const Model& model, const Observations& observations)
      : gamma(observations.size() * model.states()),
        posterior_path(observations.size()),
        viterbi_path(observations.size()) {
    log_likelihood = posterior(model, observations, gamma, posterior_path);
    log_best = viterbi(model, observations, viterbi_path);
  }
};

Error refusal_of(const Model& model, const Observations& observations) {
  return refusal([&] { Decoded(model, observations); });
}

const Rows identity{{1, 0}, {0, 1}};
const Rows sticky{{0.9, 0.1}, {0.1, 0.9}};

}  // namespace

TEST_CASE("a likelihood far below a double") {
  const Decoded decoded(ordinary(), spelled(std::string(2000, 'b')));
  CHECK(decoded.log_likelihood == near(-1377.781699, 1e-9));
  CHECK(decoded.log_best == near(-1468.343815, 1e-9));
  CHECK(decoded.viterbi_path == Path(2000, 1));
}

TEST_CASE("a state that falls hopelessly behind comes back") {
  const Observations rolls = spelled(std::string(2000, '1') + std::string(2000, '6'), "123456");
  const Decoded decoded(casino(0, 0), rolls);
  CHECK(decoded.log_likelihood == near(-5992.157694, 1e-9));
  CHECK(distance(decoded.gamma, flat(Rows(4000, {0, 1}))) < 1e-12);
  CHECK(decoded.viterbi_path == Path(4000, 1));
  const Decimal filtered =
      Analysis(casino(0, 0), shared(rolls)).window(1999, 1, Layer::alpha, true).cells[1].decimal();
  CHECK(filtered.mantissa == near(2.0, 0.02));
  CHECK(filtered.exponent == -444);
}

TEST_CASE("paths that were hopelessly apart can still tie") {
  const Model mirror = categorical({0.5, 0.5}, identity, {{0.9, 0.1}, {0.1, 0.9}});
  for (const char* order : {"ab", "ba"}) {
    const Analysis analysis(mirror,
                            shared(spelled(std::string(3000, order[0]) + std::string(3000, order[1]))));
    CHECK(analysis.totals().viterbi_tied);
    CHECK(std::ranges::equal(analysis.viterbi_path(), Path(6000, 0)));
    CHECK(std::ranges::equal(analysis.posterior_path(), Path(6000, 0)));
  }
}

TEST_CASE("an impossible sequence names its position, and keeps its trellis up to there") {
  const Model stuck = categorical({0.6, 0.4}, identity, identity);
  CHECK(log_likelihood(stuck, spelled("ab")) == -INFINITY);
  CHECK(refusal_of(stuck, spelled("ab")).code == ErrorCode::impossible_sequence);
  for (const int position : {1, 511, 512, 513, 1024, 1500}) {
    CHECK(refusal_of(stuck, spelled(std::string(position, 'a') + "b")).position == position);
    CHECK(refusal_of(stuck, spelled(std::string(position, 'a') + std::string(900, 'b'))).position ==
          position);
  }
  const Analysis analysis(stuck, shared(spelled("ab")));
  CHECK(analysis.totals().impossible_at == 1);
  CHECK(analysis.totals().best_share.is_undefined());
  CHECK(analysis.window(0, 2, Layer::alpha).cells == std::vector<Wide>{0.6, 0, 0, 0});
  CHECK(analysis.window(0, 2, Layer::delta).pointers == std::vector{-1, -1, 0, -1});
  CHECK(distance(analysis.summary(0, 2, 2).filtered.max, {1, 0, NAN, NAN}) == 0);
  CHECK(analysis.summary(0, 2, 2).posterior.mean.empty());
}

TEST_CASE("a sequence that cannot end fails at its length") {
  const Model model = categorical({1, 0}, {{0.5, 0.5}, {0, 0.5}}, identity, {0, 0.5});
  CHECK(refusal_of(model, spelled("aaa")).position == 3);
}

TEST_CASE("a zero stays a zero") {
  Model model = ordinary();
  model.start = {1, 0};
  const Decoded decoded(model, spelled("b"));
  CHECK(std::exp(decoded.log_likelihood) == near(0.1));
  CHECK(decoded.gamma == Row{1, 0});
  CHECK(decoded.viterbi_path == Path{0});
}

TEST_CASE("posterior decoding can take a forbidden step") {
  const Model model = categorical({0.4, 0.3, 0.3}, {{1, 0, 0}, {0, 0, 1}, {0, 0, 1}}, {{1}, {1}, {1}});
  const Analysis analysis(model, shared(spelled("aa")));
  CHECK(spelling(analysis.viterbi_path(), "PQR") == "PP");
  CHECK(spelling(analysis.posterior_path(), "PQR") == "PR");
  CHECK(analysis.totals().best.to_double() == near(0.4));
  CHECK(analysis.totals().disagreements == 1);
  CHECK(analysis.totals().forbidden_steps == 1);
  CHECK(analysis.totals().first_forbidden == 1);
  CHECK(distance(analysis.summary(0, 2, 2).forbidden, {0, 1}) == 0);
}

TEST_CASE("one observation, and one state") {
  const Decoded single(ordinary(), spelled("a"));
  CHECK(std::exp(single.log_likelihood) == near(0.62));
  CHECK(single.gamma[0] == near(0.870968, 1e-6));
  const Decoded lone(categorical({1}, {{1}}, {{0.3, 0.7}}), spelled("abb"));
  CHECK(std::exp(lone.log_best) == near(0.3 * 0.7 * 0.7));
  CHECK(lone.gamma == Row{1, 1, 1});
}

TEST_CASE("the lowest state wins every tie") {
  const Analysis analysis(uniform(), shared(spelled("aba")));
  CHECK(analysis.totals().best == 1.0 / 64);
  CHECK(analysis.totals().viterbi_tied);
  CHECK(spelling(analysis.viterbi_path(), "XY") == "XXX");
  CHECK(spelling(analysis.posterior_path(), "XY") == "XXX");
  CHECK(analysis.window(1, 2, Layer::delta).tied == std::vector<std::uint8_t>(4, 1));
}

TEST_CASE("a missing observation contributes 1") {
  CHECK(likelihood(ordinary(), spelled("a?b")).to_double() == near(0.2363));
}

TEST_CASE("separate sequences are not joined") {
  CHECK(
      std::exp(expected_counts(ordinary(), {shared(spelled("aa")), shared(spelled("bb"))}).log_likelihood) ==
      near(0.076035));
}

TEST_CASE("a Gaussian outlier whose densities all underflow") {
  const Decoded decoded(gaussian({0.5, 0.5}, sticky, {0, 1}, {1, 1}), {.values = {0.1, 60, 0.9}});
  CHECK(decoded.log_likelihood == near(-1744.3454752, 1e-10));
  CHECK(distance(decoded.gamma, {0.142189, 0.857811, 0, 1, 0.069317, 0.930683}) < 1e-6);
}

TEST_CASE("an enormous outlier leaves its neighbours exact") {
  const auto check_outlier = [](const Model& model, double outlier) {
    CAPTURE(outlier);
    const Observations values{.values = {0.1, outlier, 0.9, -0.4, 0.2}};
    const Decoded decoded(model, values);
    const Decoded moderate(model, {.values = {0.1, 60, 0.9, -0.4, 0.2}});
    CHECK(distance(decoded.gamma, moderate.gamma) < 1e-12);
    CHECK(Analysis(model, shared(values)).totals().best_share.log() ==
          near(moderate.log_best - moderate.log_likelihood));
    CHECK(decoded.log_likelihood == near(-(outlier - 1) * (outlier - 1) / 8, 1e-7));
    const double next = 0.1 * std::exp(log_emission(model.emissions, 0, 0.9)) +
                        0.9 * std::exp(log_emission(model.emissions, 1, 0.9));
    CHECK(Analysis(model, shared(values)).window(2, 1, Layer::alpha).scale[0].to_double() == near(next));
  };
  for (const double outlier : {1e5, 1e12, 1e37, 1e100}) {
    check_outlier(gaussian({0.5, 0.5}, sticky, {0, 1}, {1, 2}), outlier);
  }
  // Here the state that would explain it best cannot be reached.
  check_outlier(gaussian({0.5, 0.5, 0}, {{0.9, 0.1, 0}, {0.1, 0.9, 0}, {0, 0, 1}}, {0, 1, 0}, {1, 2, 3}),
                1e8);
}

TEST_CASE("an emission too small for a double still counts when the alternative is smaller") {
  const Model model =
      categorical({0.5, 0.5}, {{1e-315, 1e-315}, {0.25, 0.25}}, {{1, 0}, {1e-310, 1}}, {1, 0.5});
  CHECK(log_likelihood(model, spelled("ab")) == near(log_total(every_path(model, spelled("ab")))));
}

TEST_CASE("an outlier is left to the only state that can start, or end") {
  Model model = gaussian({1, 0}, sticky, {0, 60}, {1, 1});
  CHECK(Decoded(model, {.values = {60}}).gamma == Row{1, 0});
  model = {{0.5, 0.5}, {0.45, 0.45, 0.5, 0.5}, model.emissions, {0.1, 0}};
  CHECK(Decoded(model, {.values = {60}}).gamma == Row{1, 0});
}

TEST_CASE("a density may exceed 1") {
  CHECK(log_likelihood(gaussian({1}, {{1}}, {0}, {0.01}), {.values = {0}}) == near(3.686232, 1e-7));
}

TEST_CASE("Poisson probabilities hold from tiny rates to huge counts") {
  for (const double rate : {1e-300, 0.3, 19.5, 25.0, 1e4, 1e6}) {
    for (const double count : {0.0, 1.0, 19.0, 20.0, 21.0, 300.0, 1e4, 1'000'100.0}) {
      const Model model = poisson({1}, {{1}}, {rate});
      CHECK(log_likelihood(model, {.values = {count}}) == near(log_emission(model.emissions, 0, count)));
    }
  }
}

TEST_CASE("an alphabet larger than the sequence") {
  Row rising(5000);
  std::ranges::generate(rising, [k = 0]() mutable { return ++k / 12'502'500.0; });
  CHECK(likelihood(categorical({1}, {{1}}, {rising}), {.symbols = {4999, missing_symbol, 9}}).log() ==
        near(std::log(rising[4999] * rising[9])));
}

TEST_CASE("bad observations are refused by place") {
  const Model counts = poisson({1}, {{1}}, {3});
  CHECK(refusal_of(ordinary(), {}).code == ErrorCode::empty_sequence);
  CHECK(refusal_of(ordinary(), {.values = {1}}).code == ErrorCode::wrong_observations);
  CHECK(refusal_of(counts, spelled("a")).code == ErrorCode::wrong_observations);
  for (const std::int32_t symbol : {2, -2}) {
    CHECK(refusal_of(ordinary(), {.symbols = {0, symbol}}).code == ErrorCode::invalid_symbol);
    CHECK(refusal_of(ordinary(), {.symbols = {0, symbol}}).position == 1);
  }
  for (const double count : {-1.0, 2.5}) {
    CHECK(refusal_of(counts, {.values = {1, NAN, count}}).code == ErrorCode::invalid_count);
    CHECK(refusal_of(counts, {.values = {1, NAN, count}}).position == 2);
  }
  CHECK(refusal_of(counts, {.values = {INFINITY}}).code == ErrorCode::invalid_value);
  CHECK(refusal_of(gaussian({1}, {{1}}, {0}, {1}), {.values = {0, -1e200}}).code == ErrorCode::invalid_value);
  CHECK(refusal([] { Analysis(ordinary(), shared(spelled("ab")), shared(Truth{0})); }).code ==
        ErrorCode::path_length);
  CHECK(refusal([] { Analysis(ordinary(), shared(spelled("ab")), shared(Truth{0, 2})); }).code ==
        ErrorCode::invalid_state);
}
