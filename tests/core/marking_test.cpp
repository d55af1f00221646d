#include "hmm/marking.hpp"

#include <doctest/doctest.h>

#include <numbers>

#include "hmm/random.hpp"
#include "support/models.hpp"
#include "support/student.hpp"

using namespace hmm;
using test::Habits;
using test::Student;
using enum ExerciseKind;
using enum Verdict;

namespace {

constexpr int seeds = 120;

struct Sheet {
  Sheet(const Model& model, const Observations& observations, ExerciseKind of_kind, const Path& truth = {})
      : kind(of_kind),
        analysis(model, test::shared(observations), test::shared(Truth(truth.begin(), truth.end()))),
        exercise(set_exercise(analysis, kind)) {}

  [[nodiscard]] Student solved(Habits habits) const {
    Student student(analysis.model(), analysis.observations(), habits);
    student.solve(kind, exercise.path);
    REQUIRE(student.answers.size() == exercise.questions.size());
    return student;
  }

  [[nodiscard]] std::vector<Mark> mark(const std::vector<std::string>& answers, double log_unit = 0) const {
    return mark_answers(analysis, exercise, std::vector<std::string_view>(answers.begin(), answers.end()),
                        log_unit);
  }

  /// One answer on an otherwise empty sheet.
  [[nodiscard]] Mark mark_alone(std::size_t place, const std::string& answer, double log_unit = 0) const {
    std::vector<std::string> answers(place);
    answers.push_back(answer);
    return mark(answers, log_unit)[place];
  }

  ExerciseKind kind;
  Analysis analysis;
  Exercise exercise;
};

/// In turn the casino and made-up models of two and three states, with and without an end state.
Sheet seeded(ExerciseKind kind, int seed) {
  const Model model = seed % 5 == 4 ? test::casino() : made_up_model(2 + (seed % 5 % 2), seed % 5 >= 2, seed);
  const Simulation drawn = exercise_variant(model, kind, 3 + (seed % 3), 1 + (30 * seed));
  return {model, drawn.observations, kind, drawn.states};
}

Sheet casino_163(ExerciseKind kind) { return {test::casino(), {.symbols = {0, 5, 2}}, kind}; }

/// Makes a slip throughout many sheets. Wherever it first shows clearly, it must be named.
void check_diagnosis(Slip slip, std::initializer_list<ExerciseKind> kinds, double log_unit = 0) {
  for (const ExerciseKind kind : kinds) {
    int diagnosed = 0;
    for (int seed = 0; seed < seeds; ++seed) {
      CAPTURE(static_cast<int>(kind));
      CAPTURE(seed);
      const Sheet sheet = seeded(kind, seed);
      const Student careful = sheet.solved({.reuses_rounded = false});
      const Student slipping = sheet.solved({.slip = slip, .reuses_rounded = false, .log_unit = log_unit});
      const std::vector<Mark> marks = sheet.mark(slipping.answers, log_unit);
      for (std::size_t k = 0; k < marks.size(); ++k) {
        const double error = std::abs(std::log(slipping.values[k] / careful.values[k]));
        const bool is_path = sheet.exercise.questions[k].ask == Ask::best_path;
        if (error > (is_path ? 0 : log_unit == 0 ? 0.04 : 0.2)) {
          CAPTURE(k);
          CHECK(marks[k].verdict == wrong);
          CHECK(marks[k].fits(slip));
          ++diagnosed;
        }
        if (error > 1e-9) {
          break;
        }
      }
    }
    CAPTURE(static_cast<int>(kind));
    CHECK(diagnosed >= 15);
  }
}

}  // namespace

TEST_CASE("each usual slip is named") {
  check_diagnosis(Slip::sum_for_max, {viterbi});
  check_diagnosis(Slip::max_for_sum, {forward, backward, posterior});
  check_diagnosis(Slip::emission_left_out, {path, forward, backward, viterbi, update});
  check_diagnosis(Slip::emission_of_other_state, {path, forward, backward, viterbi, update});
  check_diagnosis(Slip::emission_of_other_position, {path, forward, backward, viterbi, update});
  check_diagnosis(Slip::transposed, {path, forward, backward, viterbi, update});
  check_diagnosis(Slip::start_left_out, {path, forward, backward, viterbi});
  check_diagnosis(Slip::end_left_out, {path, forward, backward, viterbi, posterior});
  check_diagnosis(Slip::scaled, {forward, backward, viterbi});
  check_diagnosis(Slip::not_divided, {posterior, update});
  check_diagnosis(Slip::column_best, {viterbi});
}

TEST_CASE("slips are named in logarithms too") {
  for (const Slip slip : {Slip::sum_for_max, Slip::emission_left_out, Slip::transposed, Slip::end_left_out}) {
    check_diagnosis(slip, {viterbi}, 1);
  }
}

TEST_CASE("right answers at three significant digits are right, however they were rounded on the way") {
  for (const ExerciseKind kind : {path, forward, backward, viterbi, posterior, update}) {
    for (int seed = 0; seed < seeds; ++seed) {
      const Sheet sheet = seeded(kind, seed);
      std::vector<Habits> ways{{}, {.reuses_rounded = false}, {.digits = 5}};
      if (kind == viterbi || kind == path) {
        ways.push_back({.log_unit = 1});
        ways.push_back({.log_unit = std::numbers::ln2});
        ways.push_back({.reuses_rounded = false, .log_unit = std::numbers::ln10});
      }
      for (const Habits& habits : ways) {
        const Student student = sheet.solved(habits);
        const std::vector<Mark> marks = sheet.mark(student.answers, habits.log_unit);
        CAPTURE(static_cast<int>(kind));
        CAPTURE(seed);
        CHECK(std::ranges::all_of(marks, [](const Mark& mark) { return mark.verdict == right; }));
        const std::size_t alone = seed % marks.size();
        CHECK(sheet.mark_alone(alone, student.answers[alone], habits.log_unit).verdict == right);
      }
    }
  }
}

TEST_CASE("random wrong answers are rarely given a diagnosis, and never accepted") {
  Random random(1);
  int tried = 0;
  int diagnosed = 0;
  for (const ExerciseKind kind : {path, forward, backward, viterbi, posterior, update}) {
    for (int seed = 0; seed < seeds; ++seed) {
      const Sheet sheet = seeded(kind, seed);
      const Student careful = sheet.solved({.reuses_rounded = false});
      for (std::size_t k = seed % 3; k < careful.values.size(); k += 3) {
        const Ask ask = sheet.exercise.questions[k].ask;
        // From a tenth to ten times the right answer, and at least 5% from it.
        const double factor = std::pow(10, (0.022 + (0.978 * random.uniform())) * (k % 2 == 0 ? 1 : -1));
        char text[20];
        std::snprintf(text, sizeof text, "%#.3g", careful.values[k] * factor);
        if (ask == Ask::value || ask == Ask::updated) {
          const Mark mark = sheet.mark_alone(k, text);
          CHECK(mark.verdict == wrong);
          ++tried;
          diagnosed += mark.slips != 0 ? 1 : 0;
        }
      }
    }
  }
  MESSAGE(diagnosed, " of ", tried, " diagnosed");
  CHECK(diagnosed < tried * 0.02);
}

TEST_CASE("an early error that is carried forward correctly is marked as such") {
  const auto marks = casino_163(forward).mark({"0.09", "0.05", "(0.09*0.95 + 0.05*0.1)/6", "0.0248"});
  CHECK(marks[0].verdict == wrong);
  CHECK(marks[1].verdict == right);
  CHECK(marks[2].verdict == carried);
  CHECK(marks[2].slips == 0);
  CHECK(marks[3].verdict != wrong);
  CHECK(marks[4].verdict == blank);

  for (const ExerciseKind kind : {path, forward, viterbi}) {
    for (int seed = 0; seed < seeds; ++seed) {
      const Sheet sheet = seeded(kind, seed);
      const auto all = sheet.mark(sheet.solved({.slip = Slip::start_left_out}).answers);
      const std::size_t first_column = kind == path ? 1 : sheet.analysis.model().states();
      for (std::size_t k = first_column; k < all.size(); ++k) {
        CHECK((all[k].verdict == carried || all[k].verdict == right));
      }
      CHECK(all[all.size() - (kind == viterbi ? 2 : 1)].verdict == carried);
    }
  }
}

TEST_CASE("two digits are honest rounding, and one is too few to tell") {
  const Sheet sheet = casino_163(forward);
  CHECK(sheet.mark_alone(0, "0.083").verdict == right);
  CHECK(sheet.mark_alone(0, "0.5*0.167").verdict == right);
  CHECK(sheet.mark_alone(0, "0.08").verdict == coarse);
  CHECK(sheet.mark_alone(0, "0.085").verdict == wrong);
  CHECK(sheet.mark_alone(0, "0.0840").verdict == wrong);
  CHECK(sheet.mark_alone(0, "-0.0833").verdict == wrong);
  CHECK(sheet.mark_alone(0, "0").verdict == wrong);
  CHECK(sheet.mark_alone(0, "a twelfth").verdict == unreadable);
  CHECK(sheet.mark({"0.08", "0.05", "(0.08*0.95 + 0.05*0.1)/6"})[2].verdict == right);
}

TEST_CASE("any side of a tie is right") {
  const Sheet sheet(test::uniform(), {.symbols = {0, 1, 0}}, viterbi);
  for (const char* pointer : {"1", "2"}) {
    CHECK(sheet.mark_alone(3, pointer).verdict == right);
  }
  for (const char* states : {"111", "112", "121", "122", "211", "212", "221", "222"}) {
    CHECK(sheet.mark_alone(11, states).verdict == right);
  }
  for (const char* unfinished : {"11", "101", "113", "1111"}) {
    CHECK(sheet.mark_alone(11, unfinished).verdict == blank);
  }
}

TEST_CASE("a zero is 0, or minus infinity in logarithms, and its pointer does not matter") {
  const Sheet sheet(test::revealing(), {.symbols = {0, 0}}, viterbi);
  CHECK(sheet.mark_alone(1, "0").verdict == right);
  CHECK(sheet.mark_alone(1, "1e-9").verdict == wrong);
  CHECK(sheet.mark_alone(1, "-inf", 1).verdict == right);
  CHECK(sheet.mark_alone(1, "ln(0.4) + ln(0)", 1).verdict == right);
  CHECK(sheet.mark_alone(1, "0", 1).verdict == wrong);
  CHECK(sheet.mark_alone(3, "2").verdict == wrong);
  CHECK(sheet.mark_alone(5, "2").verdict == right);
  CHECK(sheet.mark({"", "", "", "", "0"})[5].verdict == right);
  CHECK(sheet.mark({})[5].verdict == blank);
}
