#include "convert.hpp"
#include "hmm/densities.hpp"
#include "hmm/model_tools.hpp"
#include "hmm/validate.hpp"

namespace hmm::wasm {
namespace {

val curve_record(const Curve& curve) { return Record().set("x", curve.x).set("y", curve.y); }

val normalise_row(const val& row) { return to_js(normalise(to_vector<double>(row))); }

val rebalance_row(const val& row, double index, double value) {
  return to_js(rebalance(to_vector<double>(row), static_cast<std::size_t>(index), value));
}

val insert_in_row(const val& row, double index, double share) {
  return to_js(insert_share(to_vector<double>(row), static_cast<std::size_t>(index), share));
}

Model sized_model(const val& tables) {
  Model model = to_model(tables);
  check_sizes(model);
  return model;
}

val review_model(const val& tables) {
  const Model model = sized_model(tables);
  const val faults = val::array();
  for (const auto& [table, row, sum] : row_sums(model)) {
    if (row_fit(sum) == RowFit::exact) continue;
    push(faults, Record()
                     .set("grid", table)
                     .set("row", row)
                     .set("sum", sum)
                     .set("rounded", row_fit(sum) == RowFit::rounded));
  }
  const Record columns = Record()
                             .set("transitions", columns_sum_to_one(model, Table::transitions))
                             .set("emissions", columns_sum_to_one(model, Table::emissions));
  return Record()
      .set("faults", faults)
      .set("columnsSumToOne", columns)
      .set("stays", mean_stays(model))
      .set("stationary", stationary(model));
}

val density_curves(const val& tables) {
  const Model model = sized_model(tables);
  const val curves = val::array();
  for (std::size_t state = 0; state < model.states(); ++state) {
    push(curves, curve_record(density_curve(model.emissions, state)));
  }
  return curves;
}

val histogram_of(const val& observations) {
  return curve_record(histogram(to_observations(observations)->values));
}

val add_emitting_state(const val& tables) {
  Model model = sized_model(tables);
  model.emissions = with_added_state(model.emissions);
  return to_js(model);
}

val change_family(const val& tables, const val& symbol_values, double family) {
  Model model = sized_model(tables);
  model.emissions =
      match_moments(model.emissions, to_vector<double>(symbol_values), static_cast<Family>(family));
  return to_js(model);
}

}  // namespace

EMSCRIPTEN_BINDINGS(model_tools) {
  expose<normalise_row>("normalise");
  expose<rebalance_row>("rebalance");
  expose<insert_in_row>("insertShare");
  expose<review_model>("reviewModel");
  expose<density_curves>("densityCurves");
  expose<histogram_of>("histogram");
  expose<add_emitting_state>("withAddedState");
  expose<change_family>("matchMoments");
}

}  // namespace hmm::wasm
