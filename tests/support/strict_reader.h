// Reads input as plain as the judge's, independently of main.cpp. A refusal throws its cause.
#pragma once

#include <istream>
#include <stdexcept>
#include <string>

#include "reference.h"

// Names the text at which reading stopped.
inline std::string obstacle_in(std::istream& stream) {
    stream.clear();
    const int byte = (stream >> std::ws).peek();
    if (byte == EOF) return "the end of the input";
    if (byte == 0xEF || byte == 0xFE || byte == 0xFF) return "a byte-order mark";
    if (byte == ',') return "a comma";
    if (byte == ';') return "a semicolon";
    if (byte == '/') return "a comment or a slash";
    if (byte < ' ' || byte > '~') return "a character outside printable ASCII";
    return std::string("\"") + static_cast<char>(byte) + '"';
}

inline int read_field(std::istream& stream, const std::string& name, int low, int high) {
    int value = 0;  // stays 0 if there is no number, but not if the number overflows
    if (stream >> value && value >= low && value <= high) return value;
    const std::string found = stream       ? std::to_string(value)
                              : value != 0 ? "a huge number"
                                           : obstacle_in(stream);
    throw std::runtime_error(name + " must be from " + std::to_string(low) + " to " +
                             std::to_string(high) + ", found " + found);
}

// N, then N curves.
inline reference::Input read_legal_curves(std::istream& stream) {
    reference::Input input(read_field(stream, "N", 1, reference::max_curves));
    for (std::size_t i = 0; i < input.size(); ++i) {
        const std::string curve = "curve " + std::to_string(i + 1);
        input[i] = {read_field(stream, "x of " + curve, 0, reference::max_coordinate),
                    read_field(stream, "y of " + curve, 0, reference::max_coordinate),
                    read_field(stream, "d of " + curve, 0, reference::max_direction),
                    read_field(stream, "g of " + curve, 0, reference::max_generation)};
        if (!reference::fits(input[i])) throw std::runtime_error(curve + " leaves the grid");
    }
    return input;
}

// The same, and nothing may follow.
inline reference::Input read_legal_input(std::istream& stream) {
    reference::Input input = read_legal_curves(stream);
    if ((stream >> std::ws).eof()) return input;
    throw std::runtime_error("the last curve is followed by " + obstacle_in(stream));
}
