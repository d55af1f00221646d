#include "hmm/marking.hpp"

#include <algorithm>
#include <numbers>

#include "rounding.hpp"

namespace hmm {
namespace {

using Kind = QuantityKind;
using enum Verdict;

/// Whose values of the earlier cells a working is done with.
enum class Cells : std::uint8_t { correct, students };

constexpr std::uint32_t bit(Slip slip) { return 1U << static_cast<unsigned>(slip); }

/// Marks the questions in order, remembering what each leaves for the later ones to work from.
class Marker {
 public:
  Marker(const Analysis& analysis, const Exercise& exercise, double log_unit)
      : analysis_(analysis), questions_(exercise.questions), writing_{log_unit} {}

  Mark mark_next(std::string_view text) {
    const Question& question = questions_[earlier_.size()];
    const Interval correct = writing_.rounded(worked(question.term, Cells::correct));
    Earlier entry{.correct = correct, .students = correct};
    Mark mark;
    if (question.ask == Ask::value || question.ask == Ask::updated) {
      mark = text.empty() ? mark : mark_number(question, text, entry);
    } else if (question.ask == Ask::pointer && earlier_.back().correct.high.is_zero() &&
               (!text.empty() || earlier_.back().verdict == right)) {
      // No path passes through a cell of probability 0, so it needs no pointer, and any will do.
      mark.verdict = right;
    } else if (text.size() == (question.ask == Ask::pointer ? 1 : analysis_.length()) &&
               std::ranges::all_of(text, [&](char digit) { return state_of(digit) < states(); })) {
      entry.pointer = static_cast<int>(state_of(text[0]));
      mark = question.ask == Ask::pointer ? mark_pointer(question, entry.pointer) : mark_path(question, text);
    }
    entry.verdict = mark.verdict;
    earlier_.push_back(entry);
    return mark;
  }

 private:
  struct Earlier {
    Interval correct{};
    Interval students{};
    int pointer = -1;
    Verdict verdict = blank;
  };

  [[nodiscard]] std::size_t states() const { return analysis_.model().states(); }
  static std::size_t state_of(char digit) { return static_cast<std::size_t>(digit - '1'); }

  /// The place of a question that has been marked, or the number of those if there is none.
  [[nodiscard]] std::size_t place_of(Ask ask, Quantity quantity) const {
    std::size_t place = 0;
    while (place < earlier_.size() &&
           (questions_[place].ask != ask || questions_[place].quantity != quantity)) {
      ++place;
    }
    return place;
  }

  /// Interval arithmetic: every operation here rises with its operands, but for a divisor.
  [[nodiscard]] Interval worked(const Term& term, Cells cells) const {
    if (term.operation == Operation::leaf) {
      const std::size_t place = place_of(Ask::value, term.quantity);
      if (place == earlier_.size()) {
        return writing_.rounded({term.value, term.value});
      }
      return cells == Cells::correct ? earlier_[place].correct : earlier_[place].students;
    }
    Term low = begin(term.operation);
    Term high = begin(term.operation);
    for (const Term& inner : term.terms) {
      Interval range = worked(inner, cells);
      // Sums of logarithms are exact, so nobody rounds them halfway through a cell.
      if (inner.operation != Operation::leaf && writing_.log_unit == 0) {
        range = writing_.rounded(range);
      }
      const bool divides = term.operation == Operation::ratio && !low.terms.empty();
      low.add(operand({}, divides ? range.high : range.low));
      high.add(operand({}, divides ? range.low : range.high));
    }
    return {low.value, high.value};
  }

  [[nodiscard]] bool gives(const Term& term, Cells cells, const Typed& typed) const {
    const Interval range = worked(term, cells);
    return writing_.rounded(range).meets({typed.value, typed.value}) ||
           (!typed.coarse && range.meets(typed.unrounded));
  }

  [[nodiscard]] bool uses_wrong_answer(const Term& term) const {
    const std::size_t place = place_of(Ask::value, term.quantity);
    return (place < earlier_.size() && earlier_[place].verdict >= carried) ||
           std::ranges::any_of(term.terms, [&](const Term& inner) { return uses_wrong_answer(inner); });
  }

  Mark mark_number(const Question& question, std::string_view text, Earlier& entry) const {
    const Answer answer = read_answer(text, writing_.log_unit == 0 ? std::numbers::ln10 : writing_.log_unit);
    const Typed typed = writing_.read(answer);
    if (typed.value.is_undefined()) {
      return {answer.size.is_undefined() ? unreadable : wrong};
    }
    const Term& term = question.term;
    Mark mark{.verdict = wrong, .value = typed.value};
    if (gives(term, Cells::correct, typed)) {
      mark.verdict = right;
    } else if (gives(term, Cells::students, typed)) {
      mark.verdict = uses_wrong_answer(term) ? carried : right;
    } else {
      for (const auto& [slip, slipped] : slipped_workings(analysis_, question)) {
        if (gives(slipped, Cells::correct, typed) || gives(slipped, Cells::students, typed)) {
          mark.slips |= bit(slip);
        }
      }
      if (mark.slips == 0 && entry.correct.meets(typed.unrounded) && typed.coarse) {
        mark.verdict = coarse;
      }
    }
    if (mark.verdict == right) {
      entry.students = entry.correct = entry.correct.with(typed.value);
    } else {
      // The student may have gone on with more digits than were written down, or with fewer.
      entry.students = writing_.rounded(typed.coarse ? Interval{typed.value, typed.value} : typed.unrounded);
    }
    return mark;
  }

  /// Whether term `state` of a max may be its largest. With `bare`, only the cells count, not their factors.
  [[nodiscard]] bool wins(const Term& max, std::size_t state, Cells cells, bool bare = false) const {
    const auto range = [&](const Term& way) {
      return writing_.rounded(worked(bare && !way.terms.empty() ? way.terms[0] : way, cells));
    };
    const Wide best_case = range(max.terms[state]).high;
    return std::ranges::all_of(max.terms,
                               [&](const Term& way) { return ties_with(best_case, range(way).low); });
  }

  [[nodiscard]] Mark mark_pointer(const Question& question, int state) const {
    if (wins(question.term, state, Cells::correct)) {
      return {right};
    }
    return {wins(question.term, state, Cells::students) ? carried : wrong};
  }

  /// The place of the pointer question for the path's state at t.
  [[nodiscard]] std::size_t pointer_on(std::string_view path, std::size_t t) const {
    return place_of(Ask::pointer, {Kind::delta, static_cast<int>(t), static_cast<int>(state_of(path[t]))});
  }

  [[nodiscard]] bool follows_pointers(std::string_view path, Cells cells) const {
    bool follows = true;
    for (std::size_t t = 1; t < path.size(); ++t) {
      const std::size_t place = pointer_on(path, t);
      const int own = cells == Cells::students ? earlier_[place].pointer : -1;
      const std::size_t before = state_of(path[t - 1]);
      follows &= own < 0 ? wins(questions_[place].term, before, cells) : own == static_cast<int>(before);
    }
    return follows;
  }

  [[nodiscard]] Mark mark_path(const Question& question, std::string_view path) const {
    const std::size_t last = state_of(path.back());
    Mark mark{wrong};
    for (const Cells cells : {Cells::correct, Cells::students}) {
      const bool ends_best = wins(question.term, last, cells);
      const bool ends_on_top = wins(question.term, last, cells, true);
      const bool follows = follows_pointers(path, cells);
      if (ends_best && follows) {
        return {cells == Cells::correct ? right : carried};
      }
      bool stays_on_top = ends_best || ends_on_top;
      for (std::size_t t = 1; t < path.size(); ++t) {
        stays_on_top &= wins(questions_[pointer_on(path, t)].term, state_of(path[t - 1]), cells, true);
      }
      mark.slips |= stays_on_top ? bit(Slip::column_best) : 0;
      mark.slips |= ends_on_top && follows ? bit(Slip::end_left_out) : 0;
    }
    return mark;
  }

  const Analysis& analysis_;
  const std::vector<Question>& questions_;
  Writing writing_;
  std::vector<Earlier> earlier_;
};

}  // namespace

std::vector<Mark> mark_answers(const Analysis& analysis, const Exercise& exercise,
                               std::span<const std::string_view> answers, double log_unit) {
  Marker marker(analysis, exercise, log_unit);
  std::vector<Mark> marks(exercise.questions.size());
  for (std::size_t k = 0; k < marks.size(); ++k) {
    marks[k] = marker.mark_next(k < answers.size() ? answers[k] : "");
  }
  return marks;
}

}  // namespace hmm
