// All of main.cpp, with its main() renamed, so that a program here can call its functions.
#pragma once

#define main solver_main
#include "../../main.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main
