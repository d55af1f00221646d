#include "hmm/count_ratio.hpp"

namespace hmm {

CountRatio count_ratio(const Model& model, const Counts& counts, double pseudocount, Table table,
                       std::size_t row, std::size_t column) {
  const std::size_t states = model.states();
  if (row >= states) {
    throw Error{.code = ErrorCode::out_of_range,
                .value = static_cast<double>(row),
                .limit = static_cast<double>(states)};
  }
  CountRatio ratio;
  std::size_t next_column = 0;
  const auto add_row = [&](const std::vector<double>& entries, const std::vector<double>& expected,
                           std::size_t first, std::size_t width) {
    for (std::size_t k = first; k < first + width; ++k) {
      const Tally tally{expected[k], entries[k] > 0 ? pseudocount : 0};
      ratio.whole = {ratio.whole.expected + tally.expected, ratio.whole.added + tally.added};
      ratio.part = next_column++ == column ? tally : ratio.part;
    }
  };
  const std::size_t symbols = model.emissions.symbols;
  if (table == Table::start) {
    add_row(model.start, counts.start, 0, states);
  } else if (table == Table::transitions) {
    add_row(model.transitions, counts.transitions, row * states, states);
    add_row(model.end, counts.end, row, model.has_end() ? 1 : 0);
  } else if (model.emissions.family == Family::categorical) {
    add_row(model.emissions.probabilities, counts.symbols, row * symbols, symbols);
  } else {
    const bool is_spread = model.emissions.family == Family::gaussian && column == 1;
    ratio = {{(is_spread ? counts.squares : counts.sums)[row]}, {counts.observed[row]}};
  }
  return ratio;
}

}  // namespace hmm
