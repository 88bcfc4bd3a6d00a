// The search finds every mistake in mistakes.h, and shrinks it to a legal input that has no curve
// to drop and no generation to lower.
#include <cstdio>

#include "../support/flawed.h"
#include "../support/search.h"

constexpr int default_count = 200;  // of stress.sh

bool is_smallest(const reference::Input& input, const Mistake& mistake) {
    for (std::size_t i = 0; i < input.size(); ++i) {
        reference::Input smaller = input;
        while (--smaller[i].generation >= 0) {
            if (fails(smaller, mistake)) return false;
        }
        smaller.erase(smaller.begin() + i);
        if (fails(smaller, mistake)) return false;
    }
    return true;
}

// The first input that fails, shrunk as stress.sh shrinks it. Empty if none fails.
reference::Input search(const std::vector<reference::Input>& inputs, const Mistake& mistake) {
    for (const reference::Input& input : inputs) {
        if (!fails(input, mistake)) continue;
        const reference::Input smaller = search(smaller_versions(input), mistake);
        return smaller.empty() ? input : smaller;
    }
    return {};
}

int main() {
    const std::vector<reference::Input> inputs = random_inputs(default_count);
    for (const Mistake& mistake : all_mistakes()) {
        const reference::Input found = search(inputs, mistake);
        const bool is_legal = std::all_of(found.begin(), found.end(), reference::fits);
        if (!found.empty() && is_legal && is_smallest(found, mistake)) continue;
        std::printf("for a solution that %s, the search gives:\n%s", mistake.name.c_str(),
                    text_of(found).c_str());
        return EXIT_FAILURE;
    }
}
