#include "hmm/alternatives.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "hmm/error.hpp"
#include "hmm/paths.hpp"
#include "hmm/random.hpp"

namespace hmm {
namespace {

/// Cells fetched from the analysis at a time.
constexpr std::size_t window_cells = 65'536;

void check_request(const Analysis& analysis, std::size_t count) {
  const std::size_t most =
      std::min(most_paths, most_path_cells / (analysis.length() * analysis.model().states()));
  if (count > most) {
    throw Error{.code = ErrorCode::too_many_paths,
                .value = static_cast<double>(count),
                .limit = static_cast<double>(most)};
  }
  if (analysis.totals().impossible_at >= 0) {
    throw Error{.code = ErrorCode::impossible_sequence, .position = analysis.totals().impossible_at};
  }
}

/// Read from the end, every path follows a better one, turns off once, and then follows the backpointers.
/// So the next-best path is the cheapest turn-off from a path already found, earlier than that path's own.
class Ranking {
 public:
  Ranking(const Analysis& analysis, std::size_t count)
      : states_(analysis.model().states()), length_(analysis.length()), wanted_(count) {
    read_trellis(analysis);
    const Model& model = analysis.model();
    log_steps_.resize((states_ + 1) * states_);
    for (std::size_t from = 0; from < states_; ++from) {
      for (std::size_t to = 0; to <= states_; ++to) {
        log_steps_[(to * states_) + from] =
            std::log(to < states_ ? model.transition(from, to) : model.end_factor(from));
      }
    }
    turns_.push_back({.t = length_ - 1, .state = analysis.viterbi_path().back()});
  }

  std::vector<RankedPath> run() && {
    while (found_.size() < wanted_ && !turns_.empty()) {
      const Turn turn = turns_.front();
      turns_.erase(turns_.begin());
      Path path = found_.empty() ? Path(length_) : found_[turn.parent].states;
      path[turn.t] = turn.state;
      for (std::size_t t = turn.t; t > 0; --t) {
        path[t - 1] = pointers_[(t * states_) + path[t]];
      }
      found_.push_back({.states = std::move(path)});
      offer_turns(found_.size() == 1 ? length_ : turn.t, turn.loss);
    }
    return std::move(found_);
  }

 private:
  struct Turn {
    /// ln P* less the log of the path's probability.
    double loss = 0;
    std::size_t parent = 0;
    std::size_t t = 0;
    State state = 0;
  };

  void read_trellis(const Analysis& analysis) {
    log_deltas_.reserve(length_ * states_);
    pointers_.reserve(length_ * states_);
    for (std::size_t first = 0; first < length_; first += window_cells / states_) {
      const Window window = analysis.window(first, window_cells / states_, Layer::delta);
      for (std::size_t t = 0; t < window.count; ++t) {
        const auto column = std::span(window.cells).subspan(t * states_, states_);
        const Wide largest = *std::max_element(column.begin(), column.end());
        for (std::size_t i = 0; i < states_; ++i) {
          log_deltas_.push_back((column[i] / largest).log());
          pointers_.push_back(static_cast<State>(window.pointers[(t * states_) + i]));
        }
      }
    }
  }

  /// Offers each way to leave the newest path before position `end`, keeping no more than can still be used.
  void offer_turns(std::size_t end, double loss_so_far) {
    const Path& path = found_.back().states;
    const std::size_t room = wanted_ - found_.size();
    for (std::size_t t = end; room > 0 && t-- > 0;) {
      const double* deltas = &log_deltas_[t * states_];
      const double* steps = &log_steps_[(t + 1 < length_ ? path[t + 1] : states_) * states_];
      for (std::size_t i = 0; i < states_; ++i) {
        const double loss =
            loss_so_far + std::max(0.0, (deltas[path[t]] + steps[path[t]]) - (deltas[i] + steps[i]));
        const double worst =
            turns_.size() < room ? std::numeric_limits<double>::infinity() : turns_.back().loss;
        if (i != path[t] && loss < worst) {
          turns_.insert(std::ranges::upper_bound(turns_, loss, {}, &Turn::loss),
                        {.loss = loss, .parent = found_.size() - 1, .t = t, .state = static_cast<State>(i)});
          turns_.resize(std::min(turns_.size(), room));
        }
      }
    }
  }

  std::size_t states_;
  std::size_t length_;
  std::size_t wanted_;
  /// T × N: ln δ over its column's largest, which keeps the precision at any position; and ψ.
  std::vector<double> log_deltas_;
  std::vector<State> pointers_;
  /// ln a, by "to" and then "from", with the end as one more "to".
  std::vector<double> log_steps_;
  /// Cheapest first.
  std::vector<Turn> turns_;
  std::vector<RankedPath> found_;
};

/// P(X_t | X_t+1 = next, O) is proportional to α_t(i) a_i,next. `next` is N for the end.
Categorical predecessors(const Model& model, std::span<const Wide> alphas, std::size_t next) {
  const auto weight = [&](std::size_t i) {
    return alphas[i] * (next < alphas.size() ? model.transition(i, next) : model.end_factor(i));
  };
  Wide largest;
  for (std::size_t i = 0; i < alphas.size(); ++i) {
    largest = std::max(largest, weight(i));
  }
  std::vector<double> weights(alphas.size());
  for (std::size_t i = 0; i < alphas.size(); ++i) {
    weights[i] = (weight(i) / largest).to_double();
  }
  return Categorical(weights);
}

}  // namespace

std::vector<RankedPath> best_paths(const Analysis& analysis, std::size_t count) {
  const std::size_t cells = analysis.length() * analysis.model().states();
  if (cells > most_ranked_cells) {
    throw Error{.code = ErrorCode::too_many_ranked_cells,
                .value = static_cast<double>(cells),
                .limit = static_cast<double>(most_ranked_cells)};
  }
  check_request(analysis, count);
  std::vector<RankedPath> paths = Ranking(analysis, count).run();
  for (RankedPath& path : paths) {
    path.probability = joint_probability(analysis.model(), analysis.observations(), {.decoded = path.states});
    path.share = path.probability / analysis.totals().likelihood;
  }
  return paths;
}

std::vector<Path> sample_paths(const Analysis& analysis, std::size_t count, std::uint64_t seed) {
  check_request(analysis, count);
  const std::size_t states = analysis.model().states();
  const std::size_t length = analysis.length();
  std::vector<Path> paths(count, Path(length));
  std::vector<Random> streams;
  for (Random seeds(seed); streams.size() < count;) {
    streams.emplace_back(seeds.word());
  }

  // All paths go back through each window together, and share a distribution where they share a state.
  std::vector<std::optional<Categorical>> given_next(states + 1);
  for (std::size_t end = length; end > 0;) {
    const std::size_t first = end - std::min(end, window_cells / states);
    const Window window = analysis.window(first, end - first, Layer::alpha);
    for (; end > first; --end) {
      const std::size_t t = end - 1;
      std::ranges::fill(given_next, std::nullopt);
      for (std::size_t k = 0; k < count; ++k) {
        const std::size_t next = end < length ? paths[k][end] : states;
        std::optional<Categorical>& draw = given_next[next];
        if (!draw) {
          draw = predecessors(analysis.model(), std::span(window.cells).subspan((t - first) * states, states),
                              next);
        }
        paths[k][t] = static_cast<State>((*draw)(streams[k]));
      }
    }
  }
  return paths;
}

}  // namespace hmm
