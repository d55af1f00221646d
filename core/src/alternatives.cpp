#include "hmm/alternatives.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "hmm/error.hpp"
#include "hmm/random.hpp"

namespace hmm {
namespace {

/// About two milliseconds' worth.
constexpr std::size_t cells_at_a_time = 32'768;

void check_possible(const Analysis& analysis) {
  if (analysis.totals().impossible_at >= 0) {
    throw Error{.code = ErrorCode::impossible_sequence, .position = analysis.totals().impossible_at};
  }
}

/// Sets each weight to a cell of the column times a_i,next, where `next` is N for the end. Gives the largest.
Wide weigh(const Model& model, std::span<const Wide> column, std::size_t next, std::vector<Wide>& weights) {
  Wide largest;
  for (std::size_t i = 0; i < column.size(); ++i) {
    const double step = next < column.size() ? model.transition(i, next) : model.end_factor(i);
    weights[i] = column[i] * step;
    largest = std::max(largest, weights[i]);
  }
  return largest;
}

}  // namespace

Ranking::Ranking(const Analysis& analysis, std::size_t most)
    : analysis_(analysis),
      viterbi_(analysis.viterbi_path()),
      most_(most),
      at_(analysis.length()),
      state_(analysis.model().states()),
      weights_(state_) {
  check_possible(analysis);
}

bool Ranking::advance(std::size_t count) {
  for (std::size_t cells = 0; found_.size() < count; cells += weights_.size()) {
    if (changes_ > most_ranked_changes) {
      throw Error{.code = ErrorCode::too_many_paths,
                  .value = static_cast<double>(count),
                  .limit = static_cast<double>(found_.size())};
    }
    if (cells > cells_at_a_time) {
      return false;
    }
    if (at_ > 0) {
      step_back();
    } else if (!turns_.empty()) {
      take_cheapest_turn();
    } else {
      break;
    }
  }
  return true;
}

void Ranking::take_cheapest_turn() {
  const Turn turn = turns_.front();
  turns_.erase(turns_.begin());
  tracing_ = {.ratio = turn.ratio};
  const RankedPath& parent = found_[turn.parent];
  for (std::size_t k = 0; k < parent.states.size() && std::cmp_greater(parent.positions[k], turn.t); ++k) {
    tracing_.positions.push_back(parent.positions[k]);
    tracing_.states.push_back(parent.states[k]);
    ++changes_;
  }
  at_ = turn.t;
  enter(turn.state);
}

void Ranking::step_back() {
  --at_;
  const Wide best = weigh(analysis_.model(), analysis_.column(at_, Layer::delta), state_, weights_);
  std::size_t pointer = found_.empty() ? viterbi_[at_] : 0;
  while (!found_.empty() && weights_[pointer] < best && !ties_with(weights_[pointer], best)) {
    ++pointer;
  }
  for (std::size_t i = 0; i < weights_.size(); ++i) {
    if (i != pointer && !weights_[i].is_zero()) {
      offer({weights_[i] / best * tracing_.ratio, found_.size(), at_, i});
    }
  }
  enter(pointer);
}

void Ranking::enter(std::size_t state) {
  state_ = state;
  if (state != viterbi_[at_]) {
    tracing_.positions.push_back(static_cast<std::int32_t>(at_));
    tracing_.states.push_back(static_cast<State>(state));
    ++changes_;
  } else if (!found_.empty()) {
    for (const Turn& turn : viterbi_turns_) {
      if (turn.t < at_ && !offer({turn.ratio * tracing_.ratio, found_.size(), turn.t, turn.state})) {
        break;
      }
    }
    at_ = 0;
  }
  if (at_ == 0) {
    if (found_.empty()) {
      viterbi_turns_ = turns_;
    }
    found_.push_back(std::move(tracing_));
  }
}

/// Keeps no more turns than can still be taken. False if this one is not among them.
bool Ranking::offer(const Turn& turn) {
  if (turns_.size() + found_.size() + 1 >= most_) {
    if (turns_.empty() || turn.ratio <= turns_.back().ratio) {
      return false;
    }
    turns_.pop_back();
  }
  turns_.insert(std::ranges::upper_bound(turns_, turn.ratio, std::greater(), &Turn::ratio), turn);
  return true;
}

std::vector<State> sample_back(const Analysis& analysis, std::uint64_t seed, std::size_t count,
                               std::size_t first, std::size_t end, std::span<const State> after) {
  check_possible(analysis);
  const std::size_t states = analysis.model().states();
  const std::size_t length = analysis.length();
  const std::size_t width = after.size();
  std::vector<Random> streams;
  for (Random seeds(seed); streams.size() < count;) {
    streams.emplace_back(seeds.word()).skip(length - end);
  }
  std::vector<State> rows((end - first) * width);
  std::vector<Wide> weights(states);
  std::vector<double> shares(states);
  // P(X_t | X_t+1, O) is proportional to α_t(i) a_i,next. Draws in the same state share it.
  std::vector<std::optional<Categorical>> given_next(states);
  for (std::size_t t = end; t-- > first;) {
    const std::span<State> row(&rows[(t - first) * width], width);
    for (std::size_t k = 0; k < count; ++k) {
      for (std::size_t c = k; c < width; c += count) {
        std::optional<Categorical>& draw = given_next[after[c]];
        if (!draw) {
          const std::size_t next = t + 1 < length ? after[c] : states;
          const Wide largest = weigh(analysis.model(), analysis.column(t, Layer::alpha), next, weights);
          for (std::size_t i = 0; i < states; ++i) {
            shares[i] = (weights[i] / largest).to_double();
          }
          draw.emplace(shares);
        }
        Random stream = streams[k];
        row[c] = static_cast<State>((*draw)(stream));
      }
      streams[k].skip(1);
    }
    std::ranges::fill(given_next, std::nullopt);
    after = row;
  }
  return rows;
}

}  // namespace hmm
