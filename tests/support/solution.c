// A right solution in C, on which .ci/run tries the README's commands for C.
// It builds only as the judge builds it: as C11 with GNU's extensions, and with -lm for pow.
#if __STDC_VERSION__ != 201112L || defined __STRICT_ANSI__
#error "the judge compiles C with -std=gnu11"
#endif

#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum { max_coordinate = 100, max_segments = 1024, direction_count = 4 };

static const int dx[direction_count] = {1, 0, -1, 0};
static const int dy[direction_count] = {0, -1, 0, 1};

int main(void) {
    bool grid[max_coordinate + 1][max_coordinate + 1] = {0};
    int curve_count, x, y, generation, list[max_segments];
    scanf("%d", &curve_count);
    while (curve_count-- > 0) {
        scanf("%d %d %d %d", &x, &y, &list[0], &generation);
        int length = 1;
        while (length < pow(2, generation)) {
            for (int i = length - 1; i >= 0; --i) list[length++] = (list[i] + 1) % direction_count;
        }
        grid[y][x] = true;
        for (int i = 0; i < length; ++i) {
            x += dx[list[i]];
            y += dy[list[i]];
            grid[y][x] = true;
        }
    }

    int count = 0;
    for (y = 0; y < max_coordinate; ++y) {
        for (x = 0; x < max_coordinate; ++x) {
            if (grid[y][x] && grid[y][x + 1] && grid[y + 1][x] && grid[y + 1][x + 1]) ++count;
        }
    }
    printf("%d\n", count);
}
