#include "trellis/decoder.hpp"

#include <algorithm>

namespace hmm {
namespace {

Choice best_of(std::span<const Wide> column) {
  const Wide best = *std::ranges::max_element(column);
  const auto ties = [best](Wide cell) { return ties_with(cell, best); };
  return {static_cast<std::uint32_t>(std::ranges::find_if(column, ties) - column.begin()),
          std::ranges::count_if(column, ties) > 1};
}

State likeliest(const Columns& deltas, std::size_t t) {
  std::size_t best = 0;
  for (std::size_t i = 1; i < deltas.states; ++i) {
    best = deltas.value(t, i) > deltas.value(t, best) ? i : best;
  }
  return static_cast<State>(best);
}

}  // namespace

Decoder::Decoder(Trellis& trellis, Blocks blocks, std::span<State> path)
    : backpointers_(trellis.model()),
      pass_(trellis, blocks, Recurrence::viterbi),
      path_(path),
      traces_(blocks.size()),
      unsettled_(blocks.size()) {}

State Decoder::required(std::size_t index) const {
  const Block block = pass_.blocks()[index];
  return path_[block.first + block.count - 1];
}

void Decoder::sweep_and_guess() {
  const std::size_t index = pass_.next();
  Columns& deltas = deltas_[index % 2];
  pass_.step(deltas, {.after = true});

  State* const path = &path_[pass_.blocks()[index].first];
  const std::size_t last = deltas.count - 1;
  if (pass_.done()) {
    const Choice choice = best_of(pass_.last_column(true).cells);
    path[last] = static_cast<State>(choice.state);
    last_tied_ = choice.tied;
  } else {
    path[last] = likeliest(deltas, last);
  }
  traces_[index] = {path[last], backpointers_.trace(deltas, path)};
  if (index > 0 && traces_[index - 1].from != required(index - 1)) {
    mend(index - 1, deltas_[(index - 1) % 2]);
  }
}

void Decoder::mend(std::size_t index, const Columns& deltas) {
  State* const path = &path_[pass_.blocks()[index].first];
  Trace& trace = traces_[index];
  trace.from = required(index);
  std::size_t first_tie = no_tie;
  std::size_t t = deltas.count - 1;
  for (bool met = false; t > 0 && !met;) {
    --t;
    const Choice choice = backpointers_.at(deltas, t, path[t + 1]);
    first_tie = choice.tied ? t : first_tie;
    met = path[t] == choice.state;
    path[t] = static_cast<State>(choice.state);
  }
  if (trace.first_tie >= t) {
    trace.first_tie = first_tie;
  }
}

void Decoder::step() {
  if (!pass_.done()) {
    sweep_and_guess();
    return;
  }
  const std::size_t index = --unsettled_;
  if (traces_[index].from != required(index)) {
    pass_.replay(index, deltas_[0], {.after = true});
    mend(index, deltas_[0]);
  }
}

bool Decoder::tied() const {
  return last_tied_ ||
         std::ranges::any_of(traces_, [](const Trace& trace) { return trace.first_tie != no_tie; });
}

}  // namespace hmm
