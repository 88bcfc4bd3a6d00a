// The cases teach: up the ladder, each mistake first fails the case that mistakes.h gives. That
// case has at most five curves and keeps off the border, unless the mistake needs otherwise.
#include <iostream>

#include "../support/cases.h"
#include "../support/flawed.h"

constexpr std::size_t few_curves = 5;

bool touches_border(const reference::Input& input) {
    const std::set<reference::Point> covered = reference::covered_by(input);
    const auto [low, high] = reference::span_of({covered.begin(), covered.end()});
    return std::min(low.x, low.y) == 0 || std::max(high.x, high.y) == reference::max_coordinate;
}

// Empty if all is well.
std::string complaint_about(const Mistake& mistake, const std::vector<std::string>& order) {
    for (const std::string& name : order) {
        if (name == mistake.first_fails) break;
        if (fails(read_case(name), mistake)) return "first fails " + name;
    }
    for (const std::string& name : {mistake.first_fails, mistake.also_fails}) {
        if (name.empty()) continue;
        const reference::Input input = read_case(name);
        if (!fails(input, mistake)) return "passes " + name;
        if (input.size() > few_curves && !needs_many_curves(mistake.flaw)) {
            return "needs a smaller case than " + name;
        }
        if (touches_border(input) && !needs_border(mistake.flaw)) return "needs inland " + name;
    }
    return "";
}

int main() try {
    const std::vector<std::string> order = read_ladder();
    std::vector<Mistake> mistakes = all_mistakes();
    std::cout << mistakes.size() << " mistakes, " << order.size() << " cases\n";
    mistakes.push_back({Flaw::none, "makes no mistake", ""});
    int status = order.empty() ? EXIT_FAILURE : EXIT_SUCCESS;
    for (const Mistake& mistake : mistakes) {
        const std::string complaint = complaint_about(mistake, order);
        if (complaint.empty()) continue;
        std::cout << "a solution that " << mistake.name << " " << complaint << '\n';
        status = EXIT_FAILURE;
    }
    return status;
} catch (const std::exception& cause) {
    std::cout << "cannot read a case: " << cause.what() << '\n';
    return EXIT_FAILURE;
}
