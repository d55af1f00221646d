#include "trellis/pass.hpp"

#include <algorithm>

#include "hmm/error.hpp"

namespace hmm {

Pass::Pass(Trellis& trellis, Blocks blocks, Recurrence recurrence)
    : trellis_(trellis),
      blocks_(blocks),
      recurrence_(recurrence),
      edge_(trellis.origin(recurrence)),
      replayed_(edge_),
      entries_(blocks.size()),
      entry_cells_(blocks.size() * edge_.cells.size()) {}

std::size_t Pass::next() const {
  return recurrence_ == Recurrence::backward ? blocks_.size() - 1 - swept_ : swept_;
}

void Pass::step(Columns& columns, Keep keep, Precision precision) {
  const std::size_t index = next();
  const Block block = blocks_[index];
  std::ranges::copy(edge_.cells, &entry_cells_[index * edge_.cells.size()]);
  const double exponent = edge_.exponent;
  trellis_.sweep(recurrence_, block, edge_, columns, keep, precision);
  entries_[index] = {exponent, offset_, columns.wide};
  ++swept_;
  if (recurrence_ != Recurrence::backward) {
    offset_ += trellis_.emitter().offset(0, block.own());
    last_offset_ = trellis_.emitter().offset(block.count - 1, block.count);
  }
}

void Pass::replay(std::size_t index, Columns& columns, Keep keep, Precision precision) {
  std::copy_n(&entry_cells_[index * edge_.cells.size()], edge_.cells.size(), replayed_.cells.begin());
  replayed_.exponent = entries_[index].exponent;
  trellis_.sweep(recurrence_, blocks_[index], replayed_, columns, keep,
                 entries_[index].wide ? Precision::wide : precision);
}

Checkpoint Pass::last_column(bool ended) const {
  const Model& model = trellis_.model();
  const double observation = (*blocks_.observations)[blocks_.observations->size() - 1];
  Checkpoint last = edge_;
  for (std::size_t i = 0; i < model.states(); ++i) {
    const Wide b = emission(model.emissions, i, observation);
    last.cells[i] *= b.shifted(-last_offset_) * (ended ? model.end_factor(i) : 1);
  }
  return last;
}

Wide Pass::relative_result() const {
  const Checkpoint last = last_column(true);
  Wide total;
  for (const Wide cell : last.cells) {
    total = recurrence_ == Recurrence::viterbi ? std::max(total, cell) : total + cell;
  }
  return total.shifted(last.exponent);
}

std::size_t Pass::failure() {
  const std::size_t states = edge_.cells.size();
  const auto is_entered = [&](std::size_t index) {
    return !std::ranges::all_of(std::span(entry_cells_).subspan(index * states, states), &Wide::is_zero);
  };
  std::size_t index = 0;
  while (index + 1 < blocks_.size() && is_entered(index + 1)) {
    ++index;
  }
  Columns columns;
  replay(index, columns, {.after = true}, Precision::cells);
  std::size_t t = 0;
  while (t < columns.count && !columns.total(t).is_zero()) {
    ++t;
  }
  return blocks_[index].first + t;
}

Wide Pass::possible_result(int sequence) {
  const Wide total = result();
  if (total.is_zero()) {
    throw Error{.code = ErrorCode::impossible_sequence,
                .sequence = sequence,
                .position = static_cast<int>(failure())};
  }
  return total;
}

}  // namespace hmm
