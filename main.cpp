// BOJ 15685, Dragon Curve: https://www.acmicpc.net/problem/15685
// Draw N dragon curves on a grid, then count the unit squares whose four corners are all on some
// curve. x grows rightward and y grows downward.
// Cost: 2^g steps for a curve of generation g, then one pass over the 100 x 100 squares.

#include <algorithm>
#include <array>
#include <cstdio>  // <iostream> would nearly double the program's memory
#include <cstdlib>
#include <optional>
#include <string_view>

// ---- Vocabulary ----

constexpr int max_curves = 20;
constexpr int max_coordinate = 100;
constexpr int max_generation = 10;
constexpr int max_segments = 1 << max_generation;  // each generation doubles the curve
constexpr int direction_count = 4;

struct Point {
    long x, y;  // long indexes the grid without a conversion at every step
};

struct Curve {
    Point start;
    int direction, generation;
};

using Directions = std::array<int, max_segments>;  // of a curve's segments, in walking order
using Grid = std::array<std::array<bool, max_coordinate + 1>, max_coordinate + 1>;  // [y][x]

// One step in each direction: 0 is right, 1 is up, 2 is left, 3 is down.
constexpr std::array<long, direction_count> step_x{1, 0, -1, 0};
constexpr std::array<long, direction_count> step_y{0, -1, 0, 1};

// ---- The algorithm: expand, mark, count ----

// Each generation appends the list so far, reversed, with every direction plus one.
// Why plus one? A clockwise quarter turn takes direction d to d - 1. The turned copy is walked
// from its far end, which reverses the order and adds 2. Together that is d + 1.
constexpr Directions expand(int first_direction) {
    Directions list{first_direction};
    for (int length = 1; length < max_segments; length *= 2) {
        for (int i = 0; i < length; ++i) {
            list[length + i] = (list[length - 1 - i] + 1) % direction_count;
        }
    }
    return list;
}

// Every generation is a prefix of the next, so these four compile-time lists hold all curves.
constexpr std::array direction_lists{expand(0), expand(1), expand(2), expand(3)};

// Marks the points of a curve that starts on the grid. Returns its first point outside, if any.
std::optional<Point> mark(const Curve& curve, Grid& grid) {
    const Directions& list = direction_lists[curve.direction];
    const int segment_count = 1 << curve.generation;
    auto [x, y] = curve.start;
    grid[y][x] = true;
    for (int i = 0; i < segment_count; ++i) {
        x += step_x[list[i]];
        y += step_y[list[i]];
        if (x < 0 || x > max_coordinate || y < 0 || y > max_coordinate) return Point{x, y};
        grid[y][x] = true;
    }
    return std::nullopt;
}

// Counts the squares with all four corners marked; (x, y) is a square's top left corner.
int count_squares(const Grid& grid) {
    int count = 0;
    for (int y = 0; y < max_coordinate; ++y) {
        for (int x = 0; x < max_coordinate; ++x) {
            if (grid[y][x] && grid[y][x + 1] && grid[y + 1][x] && grid[y + 1][x + 1]) ++count;
        }
    }
    return count;
}

// ---- Reading: bytes to characters, characters to numbers, numbers to a curve ----

constexpr int max_input_bytes = 1 << 20;  // ends an endless stream
constexpr int max_quoted = 20;            // characters of a bad word that a message shows
constexpr int invalid = 1000;             // a value outside the range of every field

struct Reader {
    enum Encoding { utf8, utf16_le, utf16_be } encoding = utf8;
    int bytes_read = 0;
    int last = 0, line = 1;         // the character handed out last, and its line
    std::optional<int> ahead;       // the character after a '/', not yet handed out
    const char* failure = nullptr;  // why the input was cut short, if it was
};

struct Word {
    std::array<char16_t, max_quoted> text{};  // only its beginning, if it is longer
    int length = 0;                           // 0 at the end of the input
    int value = 0;                            // `invalid` unless the word is a small whole number
};

int next_byte(Reader& reader) {
    const int byte = std::getchar();
    if (byte != EOF) ++reader.bytes_read;
    if (reader.bytes_read > max_input_bytes) reader.failure = "the input is longer than 1 MiB";
    if (byte == EOF && std::ferror(stdin)) reader.failure = "cannot read the input";
    return reader.failure ? EOF : byte;
}

// Joins a UTF-8 sequence of two or three bytes; any other byte stands for itself. Only bytes of
// the form 10xxxxxx are joined on, so a comment in CP949 cannot swallow its line end.
int decode_utf8(Reader& reader, int first) {
    if (first < 0xC2 || first > 0xEF) return first;
    int code = first & 0x1F;
    for (int missing = first < 0xE0 ? 1 : 2; missing > 0; --missing) {
        const int upcoming = std::ungetc(std::getchar(), stdin);
        if ((upcoming & 0xC0) != 0x80) return first;
        code = code << 6 | (next_byte(reader) & 0x3F);
    }
    return code < 0x80 ? first : code;  // ASCII has no longer spelling
}

// UTF-16 is known by its byte-order mark, FF FE or FE FF. Neither byte occurs in UTF-8.
int decode(Reader& reader) {
    const int first = next_byte(reader);
    if (reader.bytes_read == 1 && first == 0xFF) reader.encoding = Reader::utf16_le;
    if (reader.bytes_read == 1 && first == 0xFE) reader.encoding = Reader::utf16_be;
    if (first == EOF || reader.encoding == Reader::utf8) return decode_utf8(reader, first);
    const int second = next_byte(reader);
    if (second == EOF) return 0xFFFD;  // Unicode's sign for a broken character
    return reader.encoding == Reader::utf16_be ? first << 8 | second : second << 8 | first;
}

// Drops comments and counts lines. Never looks past a line end, which would stall at a terminal.
int next_character(Reader& reader) {
    int c = reader.ahead ? *reader.ahead : decode(reader);
    reader.ahead = c == '/' ? std::optional(decode(reader)) : std::nullopt;
    if (reader.ahead == '/') {
        reader.ahead.reset();
        while (c != '\n' && c != '\r' && c != EOF) c = decode(reader);
    }
    if (reader.last == '\n' || (reader.last == '\r' && c != '\n')) ++reader.line;
    return reader.last = c;
}

// White space, the comma, the three blanks that web pages paste, and the byte-order mark.
bool is_blank(int c) {
    if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r') || c == ',';
    return c == 0xA0 || c == 0x200B || c == 0x3000 || c == 0xFEFF;
}

Word next_word(Reader& reader) {
    Word word;
    int c = next_character(reader);
    while (is_blank(c)) c = next_character(reader);
    for (; c != EOF && !is_blank(c); c = next_character(reader)) {
        if (word.length < max_quoted) word.text[word.length] = static_cast<char16_t>(c);
        ++word.length;
        const bool is_digit = c >= '0' && c <= '9';
        word.value = is_digit ? std::min(word.value * 10 + (c - '0'), invalid) : invalid;
    }
    return word;
}

// Quotes a word on stderr in printable ASCII, so that invisible characters show.
void quote(const Word& word) {
    std::fputc('"', stderr);
    for (int i = 0; i < std::min(word.length, max_quoted); ++i) {
        const int c = word.text[i];
        const char* escape = c > 0xFF ? "\\u%04X" : "\\x%02X";
        std::fprintf(stderr, c >= ' ' && c <= '~' ? "%c" : escape, c);
    }
    std::fputs(word.length > max_quoted ? "...\"" : "\"", stderr);
}

// Returns the next number, or says what is wrong with it and exits.
int read_number(Reader& reader, char name, int low, int high) {
    const Word word = next_word(reader);
    const bool in_range = word.length > 0 && word.value >= low && word.value <= high;
    if (in_range && !reader.failure) return word.value;
    std::fprintf(stderr, "dragon-curve: line %d: ", reader.line);
    if (reader.failure) {
        std::fputs(reader.failure, stderr);
    } else {
        std::fprintf(stderr, "%c must be a whole number from %d to %d, found ", name, low, high);
        if (word.length == 0) std::fputs("end of input", stderr);
        if (word.length > 0) quote(word);
    }
    std::fputc('\n', stderr);
    std::exit(EXIT_FAILURE);
}

// Reads a curve and marks it, or says where it leaves the grid and exits.
Curve read_and_mark(Reader& reader, int curve_number, Grid& grid) {
    const Curve curve{{read_number(reader, 'x', 0, max_coordinate),  // braces run left to right
                       read_number(reader, 'y', 0, max_coordinate)},
                      read_number(reader, 'd', 0, direction_count - 1),
                      read_number(reader, 'g', 0, max_generation)};
    if (const std::optional<Point> outside = mark(curve, grid)) {
        std::fprintf(stderr, "dragon-curve: line %d: curve %d leaves the grid at (%ld, %ld)\n",
                     reader.line, curve_number, outside->x, outside->y);
        std::exit(EXIT_FAILURE);
    }
    return curve;
}

#ifdef _WIN32
#include <io.h>
bool input_is_terminal() { return _isatty(0) != 0; }
#else
#include <unistd.h>
bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }
#endif

// Catches a curve added without raising N. At a terminal, looking would wait for Ctrl-D.
void warn_about_rest(Reader& reader, int curve_count) {
    if (input_is_terminal() || (next_word(reader).length == 0 && !reader.failure)) return;
    std::fprintf(stderr, "dragon-curve: line %d: warning: %s; N is %d, so the rest is ignored\n",
                 reader.line, reader.failure ? reader.failure : "more input follows", curve_count);
}

// ---- main: read, mark, print ----

constexpr int exit_usage = 2;
constexpr const char* usage =
    "usage: dragon-curve < input.txt\n"
    "Counts the unit squares whose four corners lie on dragon curves (BOJ 15685).\n"
    "Input: N (1 to 20), then N lines \"x y d g\": the start x and y (0 to 100),\n"
    "the direction d (0 right, 1 up, 2 left, 3 down) and the generation g (0 to 10).\n";

int main(int argc, char** argv) {
    if (argc > 1) {
        const std::string_view argument = argv[1];
        const bool wants_help = argc == 2 && (argument == "-h" || argument == "--help");
        std::fputs(usage, wants_help ? stdout : stderr);
        return wants_help ? EXIT_SUCCESS : exit_usage;
    }
    Reader reader;
    static Grid grid;  // static, so it starts out cleared at no cost
    const int curve_count = read_number(reader, 'N', 1, max_curves);
    for (int number = 1; number <= curve_count; ++number) read_and_mark(reader, number, grid);
    if (std::printf("%d\n", count_squares(grid)) < 0 || std::fflush(stdout) != 0) {
        std::perror("dragon-curve: cannot write the answer");
        return EXIT_FAILURE;
    }
#ifndef ONLINE_JUDGE  // the judge's files are unseen, so read no more of them than needed
    warn_about_rest(reader, curve_count);
#endif
    return EXIT_SUCCESS;
}
