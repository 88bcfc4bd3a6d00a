// Random bytes for the reader: ordinary spellings of an input, and damage to them.
#pragma once

#include <sstream>

#include "../support/inputs.h"

constexpr int max_byte = 0xFF;

using Text = std::u16string;

template <typename Item>
Item one_of(std::initializer_list<Item> items) {
    return items.begin()[random_between(0, static_cast<int>(items.size()) - 1)];
}

inline Text random_gap() {
    Text gap;
    for (int parts = random_between(1, 3); parts > 0; --parts) {
        // The comment's last three characters hold the bytes of LF and CR in UTF-16.
        if (random_between(0, 7) == 0) {
            gap += one_of({u"//", u"// 1 2 / 3", u"///\uB4DC\uB798\uACE4 \uAC0A\uAC0D\u0A0D"});
            gap += one_of({u"\n", u"\r\n", u"\r"});
        } else {
            gap += one_of({u" ", u"\t", u"\n", u"\r\n", u"\r", u"\v", u"\f", u",", u"\u00A0",
                           u"\u200B", u"\u3000"});
        }
    }
    return gap;
}

inline std::string utf8_of(const Text& text) {
    std::string bytes;
    for (const char16_t c : text) {
        const int tail = c < 0x80 ? 0 : c < 0x800 ? 1 : 2;
        bytes += static_cast<char>(tail == 0 ? c : (tail == 1 ? 0xC0 : 0xE0) | c >> 6 * tail);
        for (int i = tail - 1; i >= 0; --i) bytes += static_cast<char>(0x80 | (c >> 6 * i & 0x3F));
    }
    return bytes;
}

inline std::string utf16_of(const Text& text, bool big_endian) {
    std::string bytes;
    for (const char16_t c : text) {
        bytes += static_cast<char>(big_endian ? c >> 8 : c);
        bytes += static_cast<char>(big_endian ? c : c >> 8);
    }
    return bytes;
}

inline std::string random_spelling(const reference::Input& input) {
    Text text;
    std::istringstream numbers(text_of(input));
    for (std::string number; numbers >> number;) {
        if (!text.empty() || one_of({false, true})) text += random_gap();
        text += one_of({u"", u"", u"0", u"000000000000000000000000"});
        text.append(number.begin(), number.end());
    }
    text += one_of<Text>({u"", u"// no line end", random_gap()});
    const Text marked = u'\uFEFF' + text;
    return one_of(
        {utf8_of(text), utf8_of(marked), utf16_of(marked, false), utf16_of(marked, true)});
}

inline std::string damaged(std::string bytes) {
    for (int hits = random_between(1, 3); hits > 0; --hits) {
        const int at = random_between(0, static_cast<int>(bytes.size()));
        const std::size_t removed = one_of<std::size_t>({0, 1, 1, 8, std::string::npos});
        const int byte = one_of({random_between(0, max_byte), random_between('0', '9')});
        bytes.replace(at, removed, one_of({0, 1, 1, 30}), static_cast<char>(byte));
    }
    return bytes;
}
