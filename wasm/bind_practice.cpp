#include "convert_term.hpp"
#include "hmm/exercise.hpp"
#include "hmm/marking.hpp"

namespace hmm::wasm {
namespace {

std::size_t to_size(const val& record, const char* key) {
  return static_cast<std::size_t>(to_number(record, key));
}

ExerciseKind kind_of(const val& options) { return static_cast<ExerciseKind>(to_size(options, "kind")); }

val make_up_model(const val& options) {
  return to_js(
      made_up_model(to_size(options, "states"), to_size(options, "end") != 0, to_size(options, "seed")));
}

val draw_variant(const val& tables, const val& options) {
  const Simulation drawn = exercise_variant(to_model(tables), kind_of(options), to_size(options, "length"),
                                            to_size(options, "variant"));
  return Record().set("observations", drawn.observations).set("truth", drawn.states);
}

/// `options.answers` are bytes, with a line feed after each answer.
val mark_exercise(const Analysis& analysis, const val& options) {
  const auto bytes = to_vector<std::uint8_t>(options["answers"]);
  std::string_view rest(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  std::vector<std::string_view> answers;
  for (; !rest.empty(); rest.remove_prefix(answers.back().size() + 1)) {
    answers.emplace_back(rest.data(), rest.find('\n'));
  }
  const Exercise exercise = set_exercise(analysis, kind_of(options));
  const auto marks = mark_answers(analysis, exercise, answers, to_number(options, "logUnit"));

  const val givens = val::array();
  for (const Term& given : exercise.givens) {
    push(givens, describe(given, analysis.observations()));
  }
  const val questions = val::array();
  for (std::size_t k = 0; k < marks.size(); ++k) {
    const auto& [ask, quantity, term] = exercise.questions[k];
    push(questions, Record()
                        .set("ask", static_cast<int>(ask))
                        .set("subject", describe(operand(quantity, 0), analysis.observations()))
                        .set("term", describe(term, analysis.observations()))
                        .set("verdict", static_cast<int>(marks[k].verdict))
                        .set("slips", marks[k].slips)
                        .set("value", marks[k].value));
  }
  return Record().set("givens", givens).set("questions", questions).set("path", exercise.path);
}

val score_path(const Analysis& analysis, const val& states) {
  const Path path = to_vector<State>(states);
  Accuracy accuracy;
  accuracy.add(analysis.model().states(), analysis.truth(), path);
  return Record()
      .set("correct", accuracy.correct)
      .set("joint", joint_probability(analysis.model(), analysis.observations(), {.decoded = path}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(practice) {
  expose<make_up_model>("madeUpModel");
  expose<draw_variant>("exerciseVariant");
  expose<mark_exercise>("markExercise");
  expose<score_path>("scorePath");
}

}  // namespace hmm::wasm
