#include "convert.hpp"

#include <array>

namespace hmm::wasm {
namespace {

/// A model's arrays, in the order of web/src/library/tables.ts.
auto arrays_of(auto& model) {
  auto& emissions = model.emissions;
  return std::array{&model.start,     &model.transitions, &model.end,    &emissions.probabilities,
                    &emissions.rates, &emissions.means,   &emissions.sds};
}

}  // namespace

double to_number(const val& record, const char* key) { return record[key].as<double>(); }

Model to_model(const val& tables) {
  const std::vector<double> packed = to_vector<double>(tables["packed"]);
  Model model{.emissions = {.family = static_cast<Family>(packed[0]),
                            .symbols = static_cast<std::size_t>(packed[1])}};
  auto next = packed.begin() + 2;
  for (std::vector<double>* array : arrays_of(model)) {
    const auto size = static_cast<std::ptrdiff_t>(*next++);
    array->assign(next, next + size);
    next += size;
  }
  return model;
}

std::shared_ptr<const Observations> to_observations(const val& observations) {
  const val width = observations["BYTES_PER_ELEMENT"];
  if (width.isUndefined()) return observations.as<const Sequence&>().observations;
  auto copy = std::make_shared<Observations>();
  if (width.as<double>() == sizeof(double)) {
    copy->values = to_vector<double>(observations);
  } else {
    copy->symbols = to_vector<std::int32_t>(observations);
  }
  return copy;
}

Sequences to_sequences(const val& list) {
  Sequences sequences(static_cast<std::size_t>(to_number(list, "length")));
  for (std::size_t k = 0; k < sequences.size(); ++k) sequences[k] = to_observations(list[k]);
  return sequences;
}

FitOptions to_fit_options(const val& options) {
  const val names = options["fixed"];
  const bool any = to_number(names, "length") > 0;
  const auto fixed = [&](Table table) { return any && names.call<val>("includes", to_js(table)).isTrue(); };
  return {.iterations = static_cast<std::size_t>(to_number(options, "iterations")),
          .tolerance = to_number(options, "tolerance"),
          .pseudocount = to_number(options, "pseudocount"),
          .fixed = {.start = fixed(Table::start),
                    .transitions = fixed(Table::transitions),
                    .emissions = fixed(Table::emissions),
                    .end = fixed(Table::end)}};
}

val to_js(double number) { return val(number); }

val to_js(bool flag) { return val(flag); }

val to_js(const char* text) { return val::u8string(text); }

val to_js(Table table) {
  switch (table) {
    case Table::start:
      return to_js("start");
    case Table::transitions:
      return to_js("transitions");
    case Table::emissions:
      return to_js("emissions");
    case Table::end:
      return to_js("end");
    case Table::rates:
      return to_js("rates");
    case Table::means:
      return to_js("means");
    case Table::sds:
      return to_js("sds");
    case Table::none:
      break;
  }
  return val::undefined();
}

val to_js(Wide number) {
  const Decimal decimal = number.decimal();
  return Record().set("mantissa", decimal.mantissa).set("exponent", decimal.exponent);
}

val to_js(std::span<const Wide> numbers) {
  std::vector<double> mantissas(numbers.size());
  std::vector<double> exponents(numbers.size());
  for (std::size_t k = 0; k < numbers.size(); ++k) {
    const Decimal decimal = numbers[k].decimal();
    mantissas[k] = decimal.mantissa;
    exponents[k] = decimal.exponent;
  }
  return Record().set("mantissas", mantissas).set("exponents", exponents);
}

val to_js(const Model& model) {
  std::vector<double> packed{static_cast<double>(model.emissions.family),
                             static_cast<double>(model.emissions.symbols)};
  for (const std::vector<double>* array : arrays_of(model)) {
    packed.push_back(static_cast<double>(array->size()));
    packed.insert(packed.end(), array->begin(), array->end());
  }
  return Record().set("packed", packed);
}

val to_js(const Observations& observations) {
  return observations.values.empty() ? to_js(observations.symbols) : to_js(observations.values);
}

Record::Record() : object_(val::object()) {}

Record& Record::put(const char* key, const val& value) {
  object_.set(key, value);
  return *this;
}

void push(const val& array, const val& item) { array.call<void>("push", item); }

}  // namespace hmm::wasm
