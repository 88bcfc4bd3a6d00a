// dragon-draw: reads an input as the solver does, and writes its picture as SVG.
#include <array>
#include <map>
#include <utility>

#include "../support/reference.h"
#include "../support/solver.h"

constexpr int margin = 44;  // lengths are in pixels
constexpr int plot_size = 420, min_cell = 10, max_cell = 80, min_label_gap = 28;
constexpr int min_dotted_cell = 16, number_width = 22, min_number_gap = 6;
constexpr double dot_radius = 3;
constexpr double max_extra_width = 0.12;  // of a curve, in cells
constexpr std::array<const char*, max_curves> colours{
    "#1560bd", "#d62828", "#1b8a3a", "#8e2fc4", "#e06c00", "#0097a7", "#d6238f",
    "#6d4220", "#14206b", "#7f8c00", "#7a0c2e", "#00574b", "#5c6bff", "#ff6b6b",
    "#4fbf26", "#c07be8", "#a87b00", "#3fb6f2", "#66737d", "#111111"};

// The part of the grid that is drawn, and the size of one cell.
struct View {
    int left = max_coordinate, top = max_coordinate, right = 0, bottom = 0, cell = 0;
    int pixel_x(int x) const { return margin + (x - left) * cell; }
    int pixel_y(int y) const { return margin + (y - top) * cell; }
};

// Crops to the points, with one spare cell on each side where the grid has one.
View view_of(const std::set<reference::Point>& points) {
    View view;
    for (const auto [x, y] : points) {
        view.left = std::clamp(x - 1, 0, view.left);
        view.top = std::clamp(y - 1, 0, view.top);
        view.right = std::clamp(x + 1, view.right, max_coordinate);
        view.bottom = std::clamp(y + 1, view.bottom, max_coordinate);
    }
    const int span = std::max(view.right - view.left, view.bottom - view.top);
    view.cell = std::clamp(plot_size / span, min_cell, max_cell);
    return view;
}

struct Pixel {
    int x, y;
};

// Each curve's number stands above its start, after those of earlier curves that start there.
std::vector<Pixel> number_places(const View& view, const reference::Input& input) {
    const int gap = std::max(view.cell / 5, min_number_gap);
    std::map<reference::Point, int> earlier;
    std::vector<Pixel> places;
    for (const reference::Curve& curve : input) {
        const int shift = number_width * earlier[{curve.x, curve.y}]++;
        places.push_back({view.pixel_x(curve.x) + gap + shift, view.pixel_y(curve.y) - gap});
    }
    return places;
}

void open_picture(const View& view, const std::vector<Pixel>& numbers, std::size_t count) {
    int width = view.pixel_x(view.right) + margin;
    for (const Pixel number : numbers) width = std::max(width, number.x + number_width);
    const int height = view.pixel_y(view.bottom) + margin;
    std::printf(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d"
 font-family="sans-serif" font-size="12" text-anchor="middle" fill="#333">
<rect width="100%%" height="100%%" fill="#fff"/>
<text class="caption" x="%d" y="%d" font-size="16">%zu square%s</text>
)",
        width, height, width, height, width / 2, height - margin / 3, count, count == 1 ? "" : "s");
}

void draw_grid(const View& view) {
    const int label_every = view.cell >= min_label_gap ? 1 : 5;
    const char* line = "<path d=\"M%d %d%c%d\" stroke=\"#ddd\"/>\n";
    const char* label = "<text x=\"%d\" y=\"%d\" dy=\"4\">%d</text>\n";
    for (int x = view.left; x <= view.right; ++x) {
        std::printf(line, view.pixel_x(x), margin, 'V', view.pixel_y(view.bottom));
        if (x % label_every == 0) std::printf(label, view.pixel_x(x), margin / 2, x);
    }
    for (int y = view.top; y <= view.bottom; ++y) {
        std::printf(line, margin, view.pixel_y(y), 'H', view.pixel_x(view.right));
        if (y % label_every == 0) std::printf(label, margin / 2, view.pixel_y(y), y);
    }
}

// In grid units. Each curve is thinner than the one before, so that overlapping ones all show.
void draw_curves(const View& view, const reference::Input& input) {
    const int count = static_cast<int>(input.size());
    const double pixel = 1.0 / view.cell;
    for (int i = 0; i < count; ++i) {
        const double width = 2 * pixel + max_extra_width * (count - 1 - i) / count;
        std::printf(R"(<g stroke="%s" stroke-width="%.3f">)", colours[i], width);
        const char* before = R"(<polyline fill="none" points=")";
        for (const auto [x, y] : reference::points_of(input[i])) {
            std::printf("%s%d,%d", std::exchange(before, " "), x, y);
        }
        std::printf("\"/>\n<circle cx=\"%d\" cy=\"%d\" r=\"%.3f\" fill=\"#fff\"/></g>\n",
                    input[i].x, input[i].y, (dot_radius + 2) * pixel + width / 2);
    }
}

// In grid units. Where the cells are small, dots would only blur the curves.
void draw_points(const View& view, const std::set<reference::Point>& covered) {
    if (view.cell < min_dotted_cell) return;
    const double radius = dot_radius / view.cell;
    for (const auto [x, y] : covered) {
        std::printf("<circle class=\"point\" cx=\"%d\" cy=\"%d\" r=\"%.3f\"/>\n", x, y, radius);
    }
}

void draw_numbers(const std::vector<Pixel>& places) {
    std::puts(R"(<g font-size="14" font-weight="bold" text-anchor="start" stroke="#fff")"
              R"( stroke-width="5" stroke-linejoin="round" paint-order="stroke">)");
    for (std::size_t i = 0; i < places.size(); ++i) {
        std::printf("<text class=\"number\" x=\"%d\" y=\"%d\" fill=\"%s\">%zu</text>\n",
                    places[i].x, places[i].y, colours[i], i + 1);
    }
    std::puts("</g>");
}

int main(int argc, char**) {
    if (argc > 1) {
        std::fputs("usage: dragon-draw < input.txt > picture.svg\n", stderr);
        return exit_usage;
    }
    Reader reader;
    const Input read = read_input(reader);
    reference::Input input;
    for (int i = 0; i < read.curve_count; ++i) {
        const auto [x, y, direction, generation] = read.curves[i];
        input.push_back({x, y, direction, generation});
    }
    const std::set<reference::Point> covered = reference::covered_by(input);
    const std::vector<reference::Point> squares = reference::squares_in(covered);
    const View view = view_of(covered);
    const std::vector<Pixel> numbers = number_places(view, input);
    open_picture(view, numbers, squares.size());
    draw_grid(view);
    std::printf("<g transform=\"translate(%d %d) scale(%d)\" stroke-linejoin=\"round\">\n",
                view.pixel_x(0), view.pixel_y(0), view.cell);
    for (const auto [x, y] : squares) {
        std::printf(R"(<rect class="square" x="%d" y="%d" width="1" height="1")", x, y);
        std::puts(R"( fill="#fc3" opacity=".4"/>)");
    }
    draw_curves(view, input);
    draw_points(view, covered);
    std::puts("</g>");
    draw_numbers(numbers);
    std::puts("</svg>");
    if (std::fflush(stdout) != 0 || std::ferror(stdout)) {
        std::perror("dragon-draw: cannot write the picture");
        return EXIT_FAILURE;
    }
    warn_about_rest(reader);
}
