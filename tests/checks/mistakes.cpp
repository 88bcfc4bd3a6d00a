// The cases teach: each modelled mistake fails the case named for it, that case has at most five
// curves, and it keeps off the border unless the mistake is about the border.
// Usage: check_mistakes, run in tests/cases.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>

#include "../support/flawed.h"
#include "../support/strict_reader.h"

constexpr std::size_t few_curves = 5;

using Cases = std::map<std::string, reference::Input>;

bool touches_border(const reference::Input& input) {
    const std::set<reference::Point> covered = reference::covered_by(input);
    const auto [low, high] = reference::span_of({covered.begin(), covered.end()});
    return std::min(low.x, low.y) == 0 || std::max(high.x, high.y) == reference::max_coordinate;
}

// Empty if all is well.
std::string complaint_about(const Mistake& mistake, const Cases& cases) {
    if (mistake.shown_by.empty()) {
        for (const auto& [name, input] : cases) {
            if (fails(input, mistake)) return "should pass every case, but fails " + name;
        }
        return "";
    }
    const auto found = cases.find(mistake.shown_by);
    if (found == cases.end()) return "has no case " + mistake.shown_by;
    const auto& [name, input] = *found;
    if (!fails(input, mistake)) return "passes " + name;
    if (input.size() > few_curves && mistake.flaw != Flaw::last_of_20_lost) {
        return "needs a smaller case than " + name;
    }
    if (touches_border(input) && !needs_border(mistake.flaw)) return "needs " + name + " inland";
    return "";
}

int main() try {
    Cases cases;
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
        if (entry.path().extension() != ".in") continue;
        std::ifstream file(entry.path());
        cases[entry.path().stem().string()] = read_legal_input(file);
    }
    std::vector<Mistake> mistakes = all_mistakes();
    std::cout << mistakes.size() << " mistakes, " << cases.size() << " cases\n";
    mistakes.push_back({Flaw::none, "makes no mistake", ""});
    int status = EXIT_SUCCESS;
    for (const Mistake& mistake : mistakes) {
        const std::string complaint = complaint_about(mistake, cases);
        if (complaint.empty()) continue;
        std::cout << "a solution that " << mistake.name << " " << complaint << '\n';
        status = EXIT_FAILURE;
    }
    return status;
} catch (const std::exception& cause) {
    std::cout << "cannot read the cases: " << cause.what() << '\n';
    return EXIT_FAILURE;
}
