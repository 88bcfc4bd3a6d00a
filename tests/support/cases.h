// Reads the cases, for a check that runs in tests/cases.
#pragma once

#include <fstream>

#include "strict_reader.h"

// The cases' names, in the order in which run.sh tries them.
inline std::vector<std::string> read_ladder() {
    std::ifstream file("ladder.txt");
    std::vector<std::string> names;
    for (std::string line; std::getline(file, line);) {
        if (!line.empty() && line.front() != '#') names.push_back(line);
    }
    return names;
}

inline reference::Input read_case(const std::string& name) {
    std::ifstream file(name + ".in");
    return read_legal_input(file);
}
