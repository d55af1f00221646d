#include "hmm/starts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "hmm/error.hpp"
#include "hmm/limits.hpp"
#include "hmm/model_tools.hpp"
#include "hmm/random.hpp"
#include "kernels/expectations.hpp"
#include "learning/expectation.hpp"

namespace hmm {
namespace {

constexpr std::size_t sample_size = 4096;

/// The share of each transition row that is set aside for staying, by `StartKind`.
constexpr std::array<double, start_kinds> stays{0.8, 0, 0.98, 0};

/// Evenly spaced observations, without the missing ones.
std::vector<double> sample_of(const Sequences& sequences, std::size_t length) {
  const std::size_t stride = (length / sample_size) + 1;
  std::vector<double> sample;
  std::size_t t = 0;
  for (const auto& sequence : sequences) {
    for (; t < sequence->size(); t += stride) {
      if (!std::isnan((*sequence)[t])) {
        sample.push_back((*sequence)[t]);
      }
    }
    t -= sequence->size();
  }
  return sample;
}

void draw_transitions(Model& model, StartKind kind, double ending, Random& random) {
  const std::size_t states = model.states();
  const double stay = stays[static_cast<std::size_t>(kind)];
  Row row(states);
  for (std::size_t i = 0; i < states; ++i) {
    random.dirichlet(row, kind == StartKind::flat ? 1 : 8);
    row[i] *= kind == StartKind::restless ? 0.5 : 1;
    row = normalise(row, 1 - stay);
    row[i] += stay;
    for (const double share : row) {
      model.transitions.push_back(share * (1 - ending));
    }
  }
}

/// Each row is the data's own frequencies, shaken; a flat start ignores them.
void draw_symbols(Model& model, StartKind kind, std::span<const double> sample, Random& random) {
  Emissions& emissions = model.emissions;
  Row frequencies(emissions.symbols, 1);
  for (const double symbol : sample) {
    frequencies[static_cast<std::size_t>(symbol)] += kind == StartKind::flat ? 0 : 1;
  }
  Row row(emissions.symbols);
  for (std::size_t i = 0; i < model.states(); ++i) {
    random.dirichlet(row, kind == StartKind::flat ? 1 : 4);
    for (std::size_t k = 0; k < row.size(); ++k) {
      row[k] *= frequencies[k];
    }
    for (const double share : normalise(row)) {
      emissions.probabilities.push_back(share);
    }
  }
}

/// Each state sits in its own band of the sorted values; a flat start puts it at any of them.
void draw_levels(Model& model, StartKind kind, std::vector<double> sample, Random& random) {
  if (sample.empty()) {
    sample.push_back(1);
  }
  std::ranges::make_heap(sample);
  std::ranges::sort_heap(sample);
  const Moments moments = moments_of(sample);
  const double spread = sample.front() < sample.back() ? std::sqrt(moments.squares / moments.weight) : 1;
  const auto states = static_cast<double>(model.states());
  Emissions& emissions = model.emissions;
  for (std::size_t i = 0; i < model.states(); ++i) {
    const double within = random.uniform();
    const double quantile = kind == StartKind::flat ? within : (static_cast<double>(i) + within) / states;
    const auto rank = static_cast<std::size_t>(quantile * static_cast<double>(sample.size()));
    // The nudge parts states that land on equal values, and keeps a rate above 0.
    const double level = sample[std::min(rank, sample.size() - 1)] + (0.1 * spread * (1 - random.uniform()));
    if (emissions.family == Family::poisson) {
      emissions.rates.push_back(level);
    } else {
      emissions.means.push_back(level);
      emissions.sds.push_back(spread * (0.4 + (0.8 * random.uniform())));
    }
  }
}

}  // namespace

Model starting_model(const Model& like, const Sequences& sequences, const StartOptions& options) {
  check_sequences(like, sequences);
  std::size_t length = 0;
  for (const auto& sequence : sequences) {
    length += sequence->size();
  }
  const std::size_t states = options.states;
  const std::size_t entries = states * like.emissions.symbols;
  limits::check_length(states, length);
  if (entries > limits::emission_entries) {
    throw Error{.code = ErrorCode::too_many_emission_entries,
                .value = static_cast<double>(entries),
                .limit = limits::emission_entries};
  }

  Random random((std::uint64_t{options.restart} << 32U) | options.seed);
  const StartKind kind = kind_of(options.restart);
  Model model{.start = Row(states, 1 / static_cast<double>(states)),
              .emissions = {.family = like.emissions.family, .symbols = like.emissions.symbols}};
  if (like.has_end()) {
    model.end.assign(states,
                     std::min(0.5, static_cast<double>(sequences.size()) / static_cast<double>(length)));
  }
  draw_transitions(model, kind, like.has_end() ? model.end[0] : 0, random);
  if (like.emissions.family == Family::categorical) {
    draw_symbols(model, kind, sample_of(sequences, length), random);
  } else {
    draw_levels(model, kind, sample_of(sequences, length), random);
  }

  if (options.kept.start) {
    model.start = like.start;
  }
  if (options.kept.transitions) {
    model.transitions = like.transitions;
    model.end = like.end;
  }
  if (options.kept.emissions) {
    model.emissions = like.emissions;
  }
  return model;
}

}  // namespace hmm
