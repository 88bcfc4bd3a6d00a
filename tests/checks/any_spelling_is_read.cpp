// On seeded random inputs, any ordinary spelling of a legal input gives its answer, and any damage
// ends in an answer or a clean refusal.
// Usage: any_spelling_is_read SOLVER
#include <sstream>

#include "../support/inputs.h"
#include "../support/run_program.h"

constexpr int rounds = 300;
constexpr int numbers_per_curve = 4;
constexpr int max_byte = 0xFF;

using Text = std::u16string;

// Only the last may split a curve unevenly, and so earn a warning.
enum class Layout { whole_curves, one_number_per_line, anyhow };

Text random_blanks(int at_least) {
    Text blanks;
    for (int count = random_between(at_least, 2); count > 0; --count) {
        blanks += one_of(
            {u" ", u"\t", u"\v", u"\f", u",", u";", u"\x1A", u"\u00A0", u"\u200B", u"\u3000"});
    }
    return blanks;
}

Text random_gap(bool ends_line) {
    if (!ends_line) return random_blanks(1);
    Text gap = random_blanks(0);
    // The comment's last three characters hold the bytes of LF and CR in UTF-16.
    if (one_in(4))
        gap += one_of({u"//", u"// 1 2 / 3", u"///\uB4DC\uB798\uACE4 \uAC0A\uAC0D\u0A0D"});
    gap += one_of({u"\n", u"\r\n", u"\r"});
    return gap + (one_in(4) ? random_gap(one_in(2)) : u"");
}

std::string utf8_of(const Text& text) {
    std::string bytes;
    for (const char16_t c : text) {
        const int tail = c < 0x80 ? 0 : c < 0x800 ? 1 : 2;
        bytes += static_cast<char>(tail == 0 ? c : (tail == 1 ? 0xC0 : 0xE0) | c >> 6 * tail);
        for (int i = tail - 1; i >= 0; --i) bytes += static_cast<char>(0x80 | (c >> 6 * i & 0x3F));
    }
    return bytes;
}

std::string utf16_of(const Text& text, bool big_endian) {
    std::string bytes;
    for (const char16_t c : text) {
        bytes += static_cast<char>(big_endian ? c >> 8 : c);
        bytes += static_cast<char>(big_endian ? c : c >> 8);
    }
    return bytes;
}

std::string random_spelling(const reference::Input& input, Layout layout) {
    Text text = one_in(2) ? random_gap(one_in(2)) : u"";
    std::istringstream numbers(text_of(input));
    std::string number;
    for (int i = 0; numbers >> number; ++i) {
        const bool may_break = layout == Layout::anyhow || i % numbers_per_curve == 1;
        if (i > 0)
            text += random_gap(layout == Layout::one_number_per_line || (may_break && one_in(2)));
        text += one_of({u"", u"", u"0", u"000000000000000000000000"});
        text.append(number.begin(), number.end());
    }
    text += one_of<Text>({u"", u"// no line end", random_gap(one_in(2))});
    const Text marked = u'\uFEFF' + text;
    return one_of(
        {utf8_of(text), utf8_of(marked), utf16_of(marked, false), utf16_of(marked, true)});
}

std::string damaged(std::string bytes) {
    for (int hits = random_between(1, 3); hits > 0; --hits) {
        const int at = random_between(0, static_cast<int>(bytes.size()));
        const std::size_t removed = one_of<std::size_t>({0, 1, 1, 8, std::string::npos});
        const int byte = one_of({random_between(0, max_byte), random_between('0', '9')});
        bytes.replace(at, removed, one_of({0, 1, 1, 30}), static_cast<char>(byte));
    }
    return bytes;
}

bool is_line_of(const std::string& text, char low, char high) {
    return text.size() > 1 && text.back() == '\n' &&
           std::all_of(text.begin(), text.end() - 1, [&](char c) { return c >= low && c <= high; });
}

bool is_message(const std::string& text, bool is_warning) {
    return text.rfind("dragon-curve: line ", 0) == 0 && is_line_of(text, ' ', '~') &&
           (text.find(": warning: ") != std::string::npos) == is_warning;
}

// At most one warning, and either the answer or a one-line refusal.
bool is_answer_or_refusal(const Result& result) {
    const std::string first = result.err.substr(0, result.err.find('\n') + 1);
    const std::string rest = result.err.substr(is_message(first, true) ? first.size() : 0);
    if (result.status == 1) return result.out.empty() && is_message(rest, false);
    return result.status == 0 && is_line_of(result.out, '0', '9') && rest.empty();
}

int main(int argc, char** argv) {
    if (argc != 2) return EXIT_FAILURE;
    for (int round = 0; round < rounds; ++round) {
        const reference::Input input = random_input();
        const std::string answer = std::to_string(reference::answer(input)) + "\n";
        const Layout layout =
            one_of({Layout::whole_curves, Layout::one_number_per_line, Layout::anyhow});
        const std::string bytes = random_spelling(input, layout);
        const Result clean = run(argv[1], bytes);
        require(clean.out == answer && is_answer_or_refusal(clean), answer, bytes, clean);
        require(clean.err.empty() || layout == Layout::anyhow, "no warning", bytes, clean);
        for (const std::string& broken : {damaged(bytes), damaged(text_of(input))}) {
            const Result result = run(argv[1], broken);
            require(is_answer_or_refusal(result), "an answer or a refusal", broken, result);
        }
    }
    std::printf("%d spellings and %d damaged inputs behave\n", rounds, 2 * rounds);
}
