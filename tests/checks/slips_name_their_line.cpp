// When one number is added, dropped or moved to another line, the first message names the first
// line changed, from a file, a pipe or a terminal. The answer still depends on the numbers alone.
// Usage: slips_name_their_line SOLVER
#include <sstream>

#include "../support/inputs.h"
#include "../support/run_program.h"
#include "../support/strict_reader.h"

constexpr int rounds = 300;
constexpr char ctrl_d = '\x04';

using Line = std::vector<int>;

struct Slip {
    std::vector<Line> lines;
    int line_at_fault;  // counted from 1
};

void add(Line& line, int number) {
    line.insert(line.begin() + random_between(0, static_cast<int>(line.size())), number);
}

int drop(Line& line) {
    const auto at = line.begin() + random_between(0, static_cast<int>(line.size()) - 1);
    const int number = *at;
    line.erase(at);
    return number;
}

Slip random_slip(const reference::Input& input) {
    const int count = static_cast<int>(input.size());
    std::vector<Line> lines{{count}};
    for (const auto [x, y, d, g] : input) lines.push_back({x, y, d, g});
    const int from = random_between(0, count), to = random_between(0, count);
    // N moved to the next line is "N beside the first curve", which is no slip.
    const bool moves = from != to && !(from == 0 && to == 1) && one_in(2);
    if (moves) {
        add(lines[to], drop(lines[from]));
    } else if (one_in(2)) {
        drop(lines[from]);
    } else {
        add(lines[from], random_between(0, one_of({reference::max_direction, 999})));
    }
    if (lines.front().empty()) lines.erase(lines.begin());
    return {lines, 1 + (moves ? std::min(from, to) : from)};
}

std::string text_of(const Slip& slip) {
    std::string text;
    for (const Line& line : slip.lines) {
        for (const int number : line) text += std::to_string(number) + " ";
        text.back() = '\n';
    }
    return text;
}

// What the numbers give when lines are ignored; nothing if they do not begin with a legal input.
std::string answer_to(const std::string& text) {
    std::istringstream numbers(text);
    try {
        return std::to_string(reference::answer(read_legal_curves(numbers))) + "\n";
    } catch (const std::runtime_error&) {
        return "";
    }
}

void check(const char* solver, const Slip& slip, Source source) {
    const std::string text = text_of(slip), answer = answer_to(text);
    const Result result = run(solver, source == Source::terminal ? text + ctrl_d : text, source);
    const std::string first = result.err.substr(0, result.err.find('\n'));
    const std::string start = "dragon-curve: line " + std::to_string(slip.line_at_fault) + ": ";
    require(first.rfind(start, 0) == 0, start, text, result);
    const bool warns = first.find("warning") != std::string::npos;
    require(!warns || first.find("a curve is four numbers") != std::string::npos,
            "the warning to explain", text, result);
    require(result.err.find("warning", first.size()) == std::string::npos, "no later warning", text,
            result);
    require(result.out == answer && result.status == (answer.empty() ? 1 : 0),
            answer.empty() ? "a refusal" : answer, text, result);
}

int main(int argc, char** argv) {
    if (argc != 2) return EXIT_FAILURE;
    for (int round = 0; round < rounds; ++round) {
        const Slip slip = random_slip(random_input());
        for (const Source source : {Source::file, Source::pipe, Source::terminal}) {
            check(argv[1], slip, source);
        }
    }
    std::printf("%d slips name their line\n", rounds);
}
