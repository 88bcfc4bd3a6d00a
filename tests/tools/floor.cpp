// The benchmark's floor: a program that only reads the input and prints a number.
#include <cstdio>

int main() {
    int bytes = 0;
    while (std::getchar() != EOF) ++bytes;
    std::printf("%d\n", bytes);
}
