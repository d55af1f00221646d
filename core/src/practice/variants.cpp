// Links name a model or a variant by its seed, so the draws in this file may not change.

#include <algorithm>
#include <memory>
#include <span>

#include "hmm/exercise.hpp"
#include "hmm/paths.hpp"
#include "hmm/random.hpp"

namespace hmm {
namespace {

constexpr std::size_t made_up_symbols = 3;
constexpr std::size_t most_attempts = 2000;
/// A max whose runner-up comes closer than this could be turned round by rounding.
constexpr double close_call = 0.97;

/// Appends a distribution of `size` entries, each at least one tenth.
void add_tenths(std::vector<double>& table, std::size_t size, Random& random) {
  std::uint64_t left = 10;
  for (std::size_t later = size; later-- > 0;) {
    const std::uint64_t tenths = later == 0 ? left : 1 + (random.word() % (left - later));
    table.push_back(static_cast<double>(static_cast<int>(tenths)) / 10);
    left -= tenths;
  }
}

bool shows_slips(const Model& model) {
  const std::vector<double>& b = model.emissions.probabilities;
  bool differ = true;
  for (std::size_t i = 0; i < model.states(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      differ &= model.start[i] != model.start[j] && model.transition(i, j) != model.transition(j, i);
    }
  }
  for (std::size_t k = 0; k < b.size(); ++k) {
    for (std::size_t l = 0; l < k; ++l) {
      const bool in_line =
          k / made_up_symbols == l / made_up_symbols || k % made_up_symbols == l % made_up_symbols;
      differ &= !in_line || b[k] != b[l];
    }
  }
  return differ && (!model.has_end() || model.end[0] != model.end[1]);
}

/// Makes each row sum to 1, together with its entry of `end` if there is one. A row of zeros becomes even.
void normalise(std::vector<double>& table, std::size_t rows, std::span<double> end = {}) {
  const std::size_t width = table.size() / rows;
  for (std::size_t i = 0; i < rows; ++i) {
    const std::span row(table.data() + (i * width), width);
    double total = end.empty() ? 0 : end[i];
    for (const double entry : row) {
      total += entry;
    }
    for (double& entry : row) {
      entry = total > 0 ? entry / total : 1 / static_cast<double>(width);
    }
    if (!end.empty() && total > 0) {
      end[i] /= total;
    }
  }
}

/// A model that can be simulated, even from a textbook's excerpt, and that ends only if it `may_end`.
Model roller_of(Model model, bool may_end) {
  if (!may_end) {
    model.end.clear();
  }
  normalise(model.start, 1);
  normalise(model.transitions, model.states(), model.end);
  normalise(model.emissions.probabilities, model.states());
  return model;
}

/// One symbol throughout exercises little, so such sequences come last.
bool is_monotonous(const Observations& observations) {
  const auto& symbols = observations.symbols;
  return symbols.size() > 1 && std::ranges::count(symbols, symbols[0]) == std::ssize(symbols);
}

bool has_close_call(const Model& model, const Observations& observations) {
  const Analysis analysis(model, std::make_shared<const Observations>(observations));
  for (const Question& question : set_exercise(analysis, ExerciseKind::viterbi).questions) {
    const Term& max = question.term;
    const auto is_close = [&](const Term& way) { return way.value > max.value * close_call; };
    if (question.ask != Ask::value && std::ranges::count_if(max.terms, is_close) > 1) {
      return true;
    }
  }
  return false;
}

}  // namespace

Model made_up_model(std::size_t states, bool has_end, std::uint64_t seed) {
  Random random(seed);
  for (;;) {
    Model model{.emissions = {.symbols = made_up_symbols}};
    add_tenths(model.start, states, random);
    for (std::size_t i = 0; i < states; ++i) {
      add_tenths(model.transitions, has_end ? states + 1 : states, random);
      add_tenths(model.emissions.probabilities, made_up_symbols, random);
      if (has_end) {
        model.end.push_back(model.transitions.back());
        model.transitions.pop_back();
      }
    }
    if (shows_slips(model)) {
      return model;
    }
  }
}

Simulation exercise_variant(const Model& model, ExerciseKind kind, std::size_t length, std::size_t variant) {
  const bool runs_to_end = kind == ExerciseKind::guess && model.has_end();
  const Model roller = roller_of(model, runs_to_end);
  const std::size_t place = (variant - 1) % variants_in_set;
  Random seeds((variant - 1) / variants_in_set);
  std::vector<Simulation> good;
  std::vector<Simulation> dull;
  std::vector<Simulation> close;
  for (std::size_t attempt = 0; attempt < most_attempts && good.size() <= place; ++attempt) {
    const Simulation drawn = simulate(roller, length, seeds.word());
    const Observations& observations = drawn.observations;
    const auto is_same = [&](const Simulation& other) {
      return other.observations.symbols == observations.symbols &&
             other.observations.values == observations.values;
    };
    if (drawn.ended != runs_to_end || std::ranges::any_of(good, is_same) ||
        std::ranges::any_of(dull, is_same) || std::ranges::any_of(close, is_same) ||
        joint_probability(model, observations, {.decoded = drawn.states}).is_zero()) {
      continue;
    }
    const bool is_close = kind == ExerciseKind::viterbi && has_close_call(model, observations);
    (is_close ? close : is_monotonous(observations) ? dull : good).push_back(drawn);
    // A model such as two identical states ties on everything, and a longer search would not help.
    if (good.empty() && close.size() > 2 * variants_in_set) {
      break;
    }
  }
  for (const Simulation& spare : dull) {
    good.push_back(spare);
  }
  const std::vector<Simulation>& found = good.empty() ? close : good;
  return found.empty() ? Simulation{} : found[place % found.size()];
}

}  // namespace hmm
