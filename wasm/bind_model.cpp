#include "convert.hpp"
#include "hmm/simulate.hpp"
#include "hmm/validate.hpp"

namespace hmm::wasm {
namespace {

val validate_model(const val& tables, bool as_typed) {
  Model model = to_model(tables);
  const val rescaled = val::array();
  for (const RowSum& row : validate(model, as_typed)) {
    push(rescaled, Record().set("table", row.table).set("row", row.row).set("sum", row.sum));
  }
  return Record().set("tables", model).set("rescaled", rescaled);
}

val simulate_model(const val& tables, double length, double seed) {
  const Simulation simulation =
      simulate(to_model(tables), static_cast<std::size_t>(length), static_cast<std::uint64_t>(seed));
  return Record()
      .set("states", simulation.states)
      .set("observations", simulation.observations)
      .set("ended", simulation.ended);
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  expose<validate_model>("validate");
  expose<simulate_model>("simulate");
}

}  // namespace hmm::wasm
