// Two properties of the solver as a whole program, on seeded random inputs: any ordinary spelling
// of a legal input gives its answer silently, and any damage ends in an answer or a clean refusal.
// Usage: check_reader SOLVER. It works in the current folder, where a failure leaves property.in.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "spellings.h"

constexpr int rounds = 200;

struct Result {
    std::string out, err, status;
};

std::string contents_of(const char* path) {
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    return contents.str();
}

Result run(const std::string& solver, const std::string& bytes) {
    std::ofstream("property.in", std::ios::binary) << bytes;
    const std::string command =
        '"' + solver + "\" <property.in >property.out 2>property.err; echo $? >property.status";
    if (std::system(command.c_str()) != 0) return {};
    return {contents_of("property.out"), contents_of("property.err"),
            contents_of("property.status")};
}

bool is_line_of(const std::string& text, char low, char high) {
    return text.size() > 1 && text.back() == '\n' &&
           std::all_of(text.begin(), text.end() - 1, [&](char c) { return c >= low && c <= high; });
}

bool is_answer_or_refusal(const Result& result) {
    const bool has_message =
        result.err.rfind("dragon-curve: line ", 0) == 0 && is_line_of(result.err, ' ', '~');
    const bool has_warning = has_message && result.err.find(": warning: ") != std::string::npos;
    if (result.status == "1\n") return result.out.empty() && has_message && !has_warning;
    return result.status == "0\n" && is_line_of(result.out, '0', '9') &&
           (result.err.empty() || has_warning);
}

void require(bool holds, const std::string& expected, const Result& result) {
    if (holds) return;
    std::cout << "for property.in, expected " << expected << "\nstdout: " << result.out
              << "\nstderr: " << result.err << "\nexit status: " << result.status;
    std::exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
    if (argc != 2) return EXIT_FAILURE;
    for (int round = 0; round < rounds; ++round) {
        const reference::Input input = random_input();
        const std::string answer = std::to_string(reference::answer(input));
        const std::string bytes = random_spelling(input);
        const Result clean = run(argv[1], bytes);
        require(clean.out == answer + "\n" && clean.err.empty() && clean.status == "0\n", answer,
                clean);
        for (const std::string& original : {bytes, text_of(input)}) {
            const Result result = run(argv[1], damaged(original));
            require(is_answer_or_refusal(result), "an answer or a one-line refusal", result);
        }
    }
    std::cout << rounds << " spellings and " << 2 * rounds << " damaged inputs behave\n";
}
