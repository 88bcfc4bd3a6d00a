// BOJ 15685, Dragon Curve: https://www.acmicpc.net/problem/15685
// Draw N dragon curves on a grid, then count the unit squares whose four corners are all on some
// curve. x grows rightward and y grows downward.
// Cost: 2^g steps for a curve of generation g, then one pass over the 100 x 100 squares.

constexpr int max_curves = 20;
constexpr int max_coordinate = 100;
constexpr int max_generation = 10;
constexpr int max_segments = 1 << max_generation;  // each generation doubles the curve
constexpr int direction_count = 4;

struct Curve {
    int x, y, direction, generation;
};

struct Input {
    int curve_count;
    Curve curves[max_curves];
};

// A function cannot return a bare array, so a struct wraps it.
struct Directions {
    int of_segment[max_segments];  // in walking order
};

// The grid is stored row by row: the point (x, y) is at y * row_length + x.
constexpr int row_length = max_coordinate + 1;
using Grid = bool[row_length * row_length];

// One step in each direction: 0 is right, 1 is up, 2 is left, 3 is down.
constexpr long step[direction_count] = {+1, -row_length, -1, +row_length};

// Each generation appends the list so far, reversed, with every direction plus one.
// Why plus one? A clockwise quarter turn takes direction d to d - 1. The turned copy is walked
// from its far end, which reverses the order and adds 2. Together that is d + 1.
constexpr Directions expand(int first_direction) {
    Directions list{{first_direction}};
    for (int length = 1; length < max_segments; length *= 2) {
        for (int i = 0; i < length; ++i) {
            list.of_segment[length + i] = (list.of_segment[length - 1 - i] + 1) % direction_count;
        }
    }
    return list;
}

// Every generation is a prefix of the next, so these four compile-time lists hold all curves.
constexpr Directions direction_lists[] = {expand(0), expand(1), expand(2), expand(3)};

// Marks the points of a curve. The problem promises that it stays on the grid.
void mark(Curve curve, Grid& grid) {
    const Directions& list = direction_lists[curve.direction];
    long point = curve.y * row_length + curve.x;  // an int would be widened at every step
    grid[point] = true;
    for (int i = 0; i < (1 << curve.generation); ++i) {
        point += step[list.of_segment[i]];
        grid[point] = true;
    }
}

// Counts the squares with all four corners marked. Unlike &&, & needs no branch.
int count_squares(const Grid& grid) {
    int count = 0;
    for (int y = 0; y < max_coordinate; ++y) {
        for (int x = 0; x < max_coordinate; ++x) {
            const int top = y * row_length + x, bottom = top + row_length;  // the left corners
            count += grid[top] & grid[top + 1] & grid[bottom] & grid[bottom + 1];
        }
    }
    return count;
}

int solve(const Input& input) {
    Grid grid{};
    for (int i = 0; i < input.curve_count; ++i) mark(input.curves[i], grid);
    return count_squares(grid);
}

// ==== The solution ends here. The rest only reads and checks the input, and prints. ====

#include <algorithm>
#include <cstdio>  // <iostream> would nearly double the program's memory
#include <cstdlib>
#include <cstring>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
void read_input_as_bytes() { _setmode(0, _O_BINARY); }  // as text, it would end at a byte 0x1A
bool input_is_terminal() { return _isatty(0) != 0; }
#else
#include <unistd.h>
void read_input_as_bytes() {}
bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }
#endif

// ---- Bytes to characters ----

constexpr int max_input_bytes = 1 << 20;  // ends an endless stream
constexpr int nothing = EOF - 1;          // neither a character nor the end of the input

struct Reader {
    enum Encoding { utf8, utf16_le, utf16_be } encoding = utf8;
    int bytes_read = 0;
    int current = ' ', line = 1;  // the character being looked at, and its line
    int after_slash = nothing;    // read early, to tell a comment from a lone '/'
    int curve_count = 0;          // N, for warnings
    bool has_warned = false, has_answered = false;
};

// Refuses the input, or only warns if the answer is already out.
[[noreturn]] void stop(const Reader& reader, const char* reason) {
    const char* label = reader.has_answered ? "warning: " : "";
    std::fprintf(stderr, "dragon-curve: line %d: %s%s\n", reader.line, label, reason);
    std::exit(reader.has_answered ? EXIT_SUCCESS : EXIT_FAILURE);
}

int next_byte(Reader& reader) {
    const int byte = std::getchar();
    if (byte == EOF && std::ferror(stdin)) stop(reader, "cannot read the input");
    if (byte != EOF) ++reader.bytes_read;
    if (reader.bytes_read > max_input_bytes) stop(reader, "the input is longer than 1 MiB");
    return byte;
}

// Only bytes of the form 10xxxxxx are joined on, so text in CP949 cannot swallow its line end.
int join_utf8(Reader& reader, int first) {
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
    if (reader.encoding == Reader::utf8 || first == EOF) {
        return first >= 0xC2 && first <= 0xEF ? join_utf8(reader, first) : first;  // 2 or 3 bytes
    }
    const int second = next_byte(reader);
    if (second == EOF) return 0xFFFD;  // Unicode's sign for a broken character
    return reader.encoding == Reader::utf16_be ? first << 8 | second : second << 8 | first;
}

bool is_line_end(int c) { return c == '\n' || c == '\r' || c == EOF; }

// Beyond ASCII, three blanks that web pages paste and the byte-order mark. 0x1A is Ctrl-Z.
bool is_blank(int c) {
    if (c >= 0x80) return c == 0xA0 || c == 0x200B || c == 0x3000 || c == 0xFEFF;
    return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == ',' || c == ';' || c == 0x1A;
}

// Moves on by one character or one comment, and counts lines.
void advance(Reader& reader) {
    int c = reader.after_slash == nothing ? decode(reader) : reader.after_slash;
    const bool is_crlf = reader.current == '\r' && c == '\n';
    if (is_line_end(reader.current) && !is_crlf && c != EOF) ++reader.line;
    reader.after_slash = c == '/' ? decode(reader) : nothing;
    if (reader.after_slash == '/') {
        reader.after_slash = nothing;
        while (!is_line_end(c)) c = decode(reader);
    }
    reader.current = c;
}

// Skips blanks, but never a line end, so it does not wait at a terminal.
bool more_on_line(Reader& reader) {
    while (is_blank(reader.current)) advance(reader);
    return !is_line_end(reader.current);
}

bool more_in_input(Reader& reader) {
    while (!more_on_line(reader) && reader.current != EOF) advance(reader);
    return reader.current != EOF;
}

// ---- Characters to numbers ----

constexpr int max_quoted = 20;  // characters of a bad word that a message shows
constexpr int invalid = 1000;   // a value outside the range of every field

struct Word {
    int text[max_quoted];  // only its beginning, if it is longer
    int length = 0;        // 0 at the end of the input
    int value = 0;         // `invalid` unless the word is a small whole number
};

Word next_word(Reader& reader) {
    Word word;
    if (!more_in_input(reader)) word.value = invalid;
    for (; !is_blank(reader.current) && !is_line_end(reader.current); advance(reader)) {
        const int c = reader.current;
        if (word.length < max_quoted) word.text[word.length] = c;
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
    if (word.value >= low && word.value <= high) return word.value;
    std::fprintf(stderr, "dragon-curve: line %d: %c must be a whole number from %d to %d, found ",
                 reader.line, name, low, high);
    if (word.length == 0) std::fputs("end of input", stderr);
    if (word.length > 0) quote(word);
    std::fputc('\n', stderr);
    std::exit(EXIT_FAILURE);
}

// ---- Numbers to curves that fit ----

struct Box {
    int left, top, right, bottom;
};

struct Boxes {
    Box of_generation[max_generation + 1];
};

// The bounding boxes of the curves that start at (0, 0) in the given direction.
constexpr Boxes measure(int first_direction) {
    const Directions& list = direction_lists[first_direction];
    Boxes boxes{};
    Box box{};
    for (int generation = 0, i = 0, x = 0, y = 0; generation <= max_generation; ++generation) {
        for (; i < (1 << generation); ++i) {
            if (list.of_segment[i] == 0) box.right = std::max(box.right, ++x);
            if (list.of_segment[i] == 1) box.top = std::min(box.top, --y);
            if (list.of_segment[i] == 2) box.left = std::min(box.left, --x);
            if (list.of_segment[i] == 3) box.bottom = std::max(box.bottom, ++y);
        }
        boxes.of_generation[generation] = box;
    }
    return boxes;
}

constexpr Boxes boxes[] = {measure(0), measure(1), measure(2), measure(3)};

Box box_of(Curve curve) {
    const Box& box = boxes[curve.direction].of_generation[curve.generation];
    return {curve.x + box.left, curve.y + box.top, curve.x + box.right, curve.y + box.bottom};
}

bool fits(Box box) {
    return std::min(box.left, box.top) >= 0 && std::max(box.right, box.bottom) <= max_coordinate;
}

// One slip shifts every number after it, so only the first warning is worth printing.
void warn(Reader& reader, int line, const char* slip) {
    if (reader.has_warned) return;
    std::fprintf(stderr, "dragon-curve: line %d: warning: %s; ", line, slip);
    std::fprintf(stderr, "N is %d, and a curve is four numbers: x y d g\n", reader.curve_count);
    reader.has_warned = true;
}

// The four numbers should share a line, or have a line each. The judge does not care about lines,
// so any other split earns only a warning.
Curve read_curve(Reader& reader, int curve_number) {
    const char* const uneven = "the line ends inside a curve";
    const bool starts_mid_line = more_on_line(reader);
    Curve curve{};
    curve.x = read_number(reader, 'x', 0, max_coordinate);
    const int line = reader.line;
    const bool shares_line = starts_mid_line || more_on_line(reader);
    if (more_on_line(reader) != shares_line) warn(reader, line, uneven);
    curve.y = read_number(reader, 'y', 0, max_coordinate);
    if (more_on_line(reader) != shares_line) warn(reader, line, uneven);
    curve.direction = read_number(reader, 'd', 0, direction_count - 1);
    if (more_on_line(reader) != shares_line) warn(reader, line, uneven);
    curve.generation = read_number(reader, 'g', 0, max_generation);
    const Box box = box_of(curve);
    if (fits(box)) return curve;
    std::fprintf(stderr, "dragon-curve: line %d: curve %d leaves the grid: ", line, curve_number);
    std::fprintf(stderr, "%d %d %d %d spans x %d to %d and y %d to %d\n", curve.x, curve.y,
                 curve.direction, curve.generation, box.left, box.right, box.top, box.bottom);
    std::exit(EXIT_FAILURE);
}

Input read_input(Reader& reader) {
    read_input_as_bytes();
    Input input{};
    input.curve_count = reader.curve_count = read_number(reader, 'N', 1, max_curves);
    for (int i = 0; i < input.curve_count; ++i) input.curves[i] = read_curve(reader, i + 1);
    return input;
}

// Catches a number or a curve too many. At a terminal, looking past the line would wait for Ctrl-D.
void warn_about_rest(Reader& reader) {
    reader.has_answered = true;
    const bool more = input_is_terminal() ? more_on_line(reader) : more_in_input(reader);
    if (more) warn(reader, reader.line, "more input follows and is ignored");
}

// ---- main: read, solve, print ----

constexpr int exit_usage = 2;
constexpr const char* usage =
    "usage: dragon-curve < input.txt\n"
    "Counts the unit squares whose four corners lie on dragon curves (BOJ 15685).\n"
    "Input: N (1 to 20), then N lines \"x y d g\": the start x and y (0 to 100),\n"
    "the direction d (0 right, 1 up, 2 left, 3 down) and the generation g (0 to 10).\n";

void flush_output() {
    if (std::fflush(stdout) == 0 && !std::ferror(stdout)) return;
    std::perror("dragon-curve: cannot write the output");
    std::exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
    if (argc > 1) {
        const bool wants_help =
            argc == 2 && (std::strcmp(argv[1], "-h") == 0 || std::strcmp(argv[1], "--help") == 0);
        std::fputs(usage, wants_help ? stdout : stderr);
        flush_output();
        return wants_help ? EXIT_SUCCESS : exit_usage;
    }
    Reader reader;
    const Input input = read_input(reader);
    std::printf("%d\n", solve(input));
    flush_output();
#ifndef ONLINE_JUDGE  // the judge's files are unseen, so read no more of them than needed
    warn_about_rest(reader);
#endif
    return EXIT_SUCCESS;
}
