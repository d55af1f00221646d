#pragma once

// What every binding file shares. Arrays cross as copies, so JavaScript never holds a view of the heap.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "hmm/baum_welch.hpp"
#include "hmm/error.hpp"
#include "hmm/model.hpp"
#include "hmm/observations.hpp"
#include "hmm/wide.hpp"

namespace hmm::wasm {

using emscripten::val;

/// One sequence kept in the module, which analyses and trainers share instead of copying.
struct Sequence {
  std::shared_ptr<const Observations> observations;
  std::shared_ptr<const Truth> truth;
};

/// A typed array over these numbers; it dies with the next allocation.
template <typename T>
val view_of(std::span<const T> numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

// From JavaScript.

double to_number(const val& record, const char* key);

/// From a typed or plain array of numbers; `undefined` gives an empty vector.
template <typename T>
std::vector<T> to_vector(const val& array) {
  std::vector<T> numbers(array.isUndefined() ? 0 : static_cast<std::size_t>(to_number(array, "length")));
  if (!numbers.empty()) view_of<T>(numbers).template call<void>("set", array);
  return numbers;
}

/// From the `Tables` of web/src/library/tables.ts.
Model to_model(const val& tables);
/// From an Int32Array of symbols, a Float64Array of values, or the handle of a `Sequence`.
std::shared_ptr<const Observations> to_observations(const val& observations);
/// From an array of those.
Sequences to_sequences(const val& list);
/// From `{iterations, tolerance, pseudocount, fixed: string[]}`.
FitOptions to_fit_options(const val& options);

// To JavaScript. Overload `to_js` in this namespace, and `Record::set` takes the new type too.

inline val to_js(val value) { return value; }
val to_js(double number);
val to_js(bool flag);
val to_js(const char* text);
/// Its name: "start", "transitions"…; undefined for none.
val to_js(Table table);
/// `{mantissa, exponent}`, decimal.
val to_js(Wide number);
/// `{mantissas, exponents}`, decimal.
val to_js(std::span<const Wide> numbers);
/// `Tables`.
val to_js(const Model& model);
/// An Int32Array of symbols or a Float64Array of values.
val to_js(const Observations& observations);

template <typename T>
  requires std::is_integral_v<T>
val to_js(T number) {
  return to_js(static_cast<double>(number));
}

template <typename T>
  requires std::is_arithmetic_v<T>
val to_js(std::span<const T> numbers) {
  return view_of(numbers).template call<val>("slice");
}

template <typename T>
val to_js(const std::vector<T>& numbers) {
  return to_js(std::span<const T>(numbers));
}

/// A plain object, built by chaining: `return Record().set("path", path).set("score", score);`
class Record {
 public:
  Record();

  template <typename T>
  Record& set(const char* key, const T& value) {
    return put(key, to_js(value));
  }

  [[nodiscard]] const val& object() const { return object_; }
  operator val() const { return object_; }  // NOLINT(google-explicit-constructor)

 private:
  Record& put(const char* key, const val& value);

  val object_;
};

inline val to_js(const Record& record) { return record.object(); }

/// Appends to a `val::array()`.
void push(const val& array, const val& item);

/// Hands the exception being handled to JavaScript, which throws it as an `HmmError` once the call is back.
void report_failure();

// An exception that unwound into JavaScript would leave the module's stack pointer behind.
template <auto function>
struct Guarded;

template <typename Result, typename... Arguments, Result (*function)(Arguments...)>
struct Guarded<function> {
  static Result call(Arguments... arguments) {
    try {
      return function(std::forward<Arguments>(arguments)...);
    } catch (...) {
      report_failure();
      return Result();
    }
  }
};

/// Registers a free function that may throw. Each distinct signature costs download size, so keep to
/// `const val&`, `double`, `bool` and references to handles. A new handle is returned as a `std::unique_ptr`.
template <auto function>
void expose(const char* name) {
  emscripten::function(name, &Guarded<function>::call);
}

}  // namespace hmm::wasm
