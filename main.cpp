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

using Grid = bool[max_coordinate + 1][max_coordinate + 1];  // grid[y][x]: is the point on a curve?

// One step in each direction: 0 is right, 1 is up, 2 is left, 3 is down.
constexpr int dx[direction_count] = {1, 0, -1, 0};
constexpr int dy[direction_count] = {0, -1, 0, 1};

// Lists the directions of a curve's segments, in walking order, and returns how many there are.
// Each generation appends the list so far, reversed, with every direction plus one.
// Why plus one? A clockwise quarter turn takes direction d to d - 1. The turned copy is walked
// from its far end, which reverses the order and adds 2. Together that is d + 1.
int expand(Curve curve, unsigned list[]) {
    int length = 0;
    list[length++] = curve.direction;
    for (int generation = 1; generation <= curve.generation; ++generation) {
        for (int i = length - 1; i >= 0; --i) list[length++] = (list[i] + 1) % direction_count;
    }
    return length;
}

// Marks the points of a curve. The problem promises that it stays on the grid.
void mark(Curve curve, Grid& grid) {
    unsigned list[max_segments];  // % is quicker on unsigned than on int
    const int length = expand(curve, list);
    int x = curve.x, y = curve.y;
    grid[y][x] = true;
    for (int i = 0; i < length; ++i) {
        x += dx[list[i]];
        y += dy[list[i]];
        grid[y][x] = true;
    }
}

// Counts the squares with all four corners marked.
int count_squares(const Grid& grid) {
    int count = 0;
    for (int y = 0; y < max_coordinate; ++y) {
        for (int x = 0; x < max_coordinate; ++x) {
            if (grid[y][x] && grid[y][x + 1] && grid[y + 1][x] && grid[y + 1][x + 1]) ++count;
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
    const char* failure = nullptr;  // why reading stopped before the real end, if it did
    int current = ' ', line = 1;    // the character being looked at, and its line
    int upcoming = nothing;         // the character after it, once peeked at
    Input input{};                  // N, and the curves so far
    bool has_warned = false;
};

// A failure reads as the end of the input.
int next_byte(Reader& reader) {
    const int byte = std::getchar();
    if (byte != EOF) ++reader.bytes_read;
    if (byte == EOF && std::ferror(stdin)) reader.failure = "cannot read the input";
    if (reader.bytes_read > max_input_bytes) reader.failure = "the input is longer than 1 MiB";
    return reader.failure ? EOF : byte;
}

int peek_byte() { return std::ungetc(std::getchar(), stdin); }  // reads it, and puts it back

// Only bytes of the form 10xxxxxx are joined on, so text in CP949 cannot swallow its line end.
int join_utf8(Reader& reader, int first) {
    int code = first & 0x1F;
    for (int missing = first < 0xE0 ? 1 : 2; missing > 0; --missing) {
        if ((peek_byte() & 0xC0) != 0x80) return first;
        code = code << 6 | (next_byte(reader) & 0x3F);
    }
    return code < 0x80 ? first : code;  // ASCII has no longer spelling
}

// Text is UTF-8, unless it opens with the byte-order mark of UTF-16: FF FE or FE FF.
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

// What separates numbers. Web pages paste the no-break, zero-width and ideographic spaces (U+00A0,
// U+200B and U+3000). U+FEFF is the byte-order mark, and 0x1A is Ctrl-Z.
bool is_blank(int c) {
    if (c >= 0x80) return c == 0xA0 || c == 0x200B || c == 0x3000 || c == 0xFEFF;
    return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == ',' || c == ';' || c == 0x1A;
}

int peek(Reader& reader) {
    if (reader.upcoming == nothing) reader.upcoming = decode(reader);
    return reader.upcoming;
}

// Moves on by one character. A line ends with LF, CR or CRLF.
void step(Reader& reader) {
    const int next = peek(reader);
    const bool is_crlf = reader.current == '\r' && next == '\n';
    if (is_line_end(reader.current) && !is_crlf && next != EOF) ++reader.line;
    reader.current = next;
    reader.upcoming = nothing;
}

// Moves on to the next character that is not part of a // comment.
void advance(Reader& reader) {
    step(reader);
    if (reader.current != '/' || peek(reader) != '/') return;
    while (!is_line_end(reader.current)) step(reader);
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
constexpr int max_value = 999;  // above every field's range, and far below overflow

struct Word {
    int text[max_quoted];  // only its beginning, if it is longer
    int length;            // 0 at the end of the input
    bool is_number;        // it is one or more digits
    int value;             // of a number, cut down to max_value
};

Word next_word(Reader& reader) {
    Word word{};
    word.is_number = more_in_input(reader);
    for (; !is_blank(reader.current) && !is_line_end(reader.current); advance(reader)) {
        const int c = reader.current;
        if (word.length < max_quoted) word.text[word.length] = c;
        ++word.length;
        if (c < '0' || c > '9') word.is_number = false;
        if (word.is_number) word.value = std::min(word.value * 10 + (c - '0'), max_value);
    }
    return word;
}

// Ends a message with the word, in printable ASCII so that invisible characters show.
void quote(const Word& word) {
    std::fputc('"', stderr);
    for (int i = 0; i < std::min(word.length, max_quoted); ++i) {
        const int c = word.text[i];
        const char* escape = c > 0xFF ? "\\u%04X" : "\\x%02X";
        std::fprintf(stderr, c >= ' ' && c <= '~' ? "%c" : escape, c);
    }
    std::fputs(word.length > max_quoted ? "...\"\n" : "\"\n", stderr);
}

// Returns the next number, or says what is wrong with it and exits.
int read_number(Reader& reader, char name, int low, int high) {
    const Word word = next_word(reader);
    if (reader.failure) {
        std::fprintf(stderr, "dragon-curve: line %d: %s\n", reader.line, reader.failure);
        std::exit(EXIT_FAILURE);
    }
    if (word.is_number && word.value >= low && word.value <= high) return word.value;
    std::fprintf(stderr, "dragon-curve: line %d: %c must be a whole number from %d to %d, found ",
                 reader.line, name, low, high);
    if (word.length == 0) {
        std::fputs("end of input\n", stderr);
    } else {
        quote(word);
    }
    std::exit(EXIT_FAILURE);
}

// ---- Numbers to curves that fit ----

struct Box {
    int left, top, right, bottom;
};

// The smallest box round a curve. Each generation adds the box so far, turned about the curve's
// end, and the same turn takes the start to the new end. Measured from the end, a clockwise turn
// takes the offset (right, down) to (-down, right).
Box box_of(Curve curve) {
    int x = curve.x + dx[curve.direction], y = curve.y + dy[curve.direction];  // the end
    Box box{std::min(curve.x, x), std::min(curve.y, y), std::max(curve.x, x), std::max(curve.y, y)};
    for (int generation = 1; generation <= curve.generation; ++generation) {
        box = {std::min(box.left, x - (box.bottom - y)), std::min(box.top, y + (box.left - x)),
               std::max(box.right, x - (box.top - y)), std::max(box.bottom, y + (box.right - x))};
        const int start_right = curve.x - x, start_down = curve.y - y;
        x -= start_down;
        y += start_right;
    }
    return box;
}

bool fits(Box box) {
    return std::min(box.left, box.top) >= 0 && std::max(box.right, box.bottom) <= max_coordinate;
}

// One slip shifts every number after it, so only the first warning is worth printing.
void warn(Reader& reader, int line, const char* slip) {
    if (reader.has_warned || reader.failure) return;
    const int curve_count = reader.input.curve_count;
    std::fprintf(stderr, "dragon-curve: line %d: warning: %s; ", line, slip);
    std::fprintf(stderr, "N is %d, and a curve is four numbers: x y d g\n", curve_count);
    reader.has_warned = true;
}

// The four numbers should share a line, or have a line each. The judge does not care about lines,
// so any other split earns only a warning. A first x alone on its line may really be N.
Curve read_curve(Reader& reader, int curve_number) {
    const char* uneven = "the line ends inside a curve";
    const char* counted = "the first number may be a test count, which this problem does not have";
    const bool starts_mid_line = more_on_line(reader);
    Curve curve{};
    curve.x = read_number(reader, 'x', 0, max_coordinate);
    const int line = reader.line;
    const bool shares_line = starts_mid_line || more_on_line(reader);
    const bool looks_like_n = curve_number == 1 && !shares_line;
    if (more_on_line(reader) != shares_line) warn(reader, line, uneven);
    curve.y = read_number(reader, 'y', 0, max_coordinate);
    if (more_on_line(reader) != shares_line) warn(reader, line, looks_like_n ? counted : uneven);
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

const Input& read_input(Reader& reader) {
    read_input_as_bytes();
    Input& input = reader.input;
    input.curve_count = read_number(reader, 'N', 1, max_curves);
    for (int i = 0; i < input.curve_count; ++i) input.curves[i] = read_curve(reader, i + 1);
    return input;
}

// Reads on past the last curve, to catch a number or a curve too many: at a terminal only to the
// line's end, since more would wait for Ctrl-D. The answer is out, so even a failure only warns.
void warn_about_rest(Reader& reader) {
    const bool more = input_is_terminal() ? more_on_line(reader) : more_in_input(reader);
    if (more) warn(reader, reader.line, "more input follows and is ignored");
    if (!reader.failure) return;
    std::fprintf(stderr, "dragon-curve: line %d: warning: %s\n", reader.line, reader.failure);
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
    std::printf("%d\n", solve(read_input(reader)));
    flush_output();
#ifndef ONLINE_JUDGE  // the judge's files are unseen, so read no more of them than needed
    warn_about_rest(reader);
#endif
    return EXIT_SUCCESS;
}
