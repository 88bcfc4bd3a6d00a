// The problem solved as the statement words it: by turning points, with no direction list.
// It shares nothing with main.cpp, not even the limits, so that each can check the other.
#pragma once

#include <algorithm>
#include <set>
#include <vector>

namespace reference {

constexpr int max_curves = 20;
constexpr int max_coordinate = 100;
constexpr int max_direction = 3;
constexpr int max_generation = 10;

struct Point {
    int x, y;
    bool operator<(const Point& other) const { return x != other.x ? x < other.x : y < other.y; }
};

struct Curve {
    int x, y, direction, generation;
};

using Input = std::vector<Curve>;

// The curve's points, in order from its start.
inline std::vector<Point> points_of(const Curve& curve) {
    std::vector<Point> points{{curve.x, curve.y}, {curve.x, curve.y}};
    if (curve.direction == 0) ++points[1].x;
    if (curve.direction == 1) --points[1].y;
    if (curve.direction == 2) --points[1].x;
    if (curve.direction == 3) ++points[1].y;
    for (int generation = 1; generation <= curve.generation; ++generation) {
        // With y downward, a clockwise turn takes right of the pivot to below, and below to left.
        const Point pivot = points.back();
        for (std::size_t i = points.size() - 1; i-- > 0;) {
            const int right = points[i].x - pivot.x;
            const int below = points[i].y - pivot.y;
            points.push_back({pivot.x - below, pivot.y + right});
        }
    }
    return points;
}

// The least and the greatest x and y among some points.
struct Span {
    Point low, high;
};

inline Span span_of(const std::vector<Point>& points) {
    Span span{points.front(), points.front()};
    for (const auto [x, y] : points) {
        span.low = {std::min(span.low.x, x), std::min(span.low.y, y)};
        span.high = {std::max(span.high.x, x), std::max(span.high.y, y)};
    }
    return span;
}

inline bool on_grid(Point point) {
    return std::min(point.x, point.y) >= 0 && std::max(point.x, point.y) <= max_coordinate;
}

inline bool fits(const Curve& curve) {
    const std::vector<Point> points = points_of(curve);
    return std::all_of(points.begin(), points.end(), on_grid);
}

inline std::set<Point> covered_by(const Input& input) {
    std::set<Point> covered;
    for (const Curve& curve : input) {
        for (const Point point : points_of(curve)) covered.insert(point);
    }
    return covered;
}

// The top left corner of each unit square whose four corners are all covered.
inline std::vector<Point> squares_in(const std::set<Point>& covered) {
    const auto has = [&](int x, int y) { return covered.count({x, y}) > 0; };
    std::vector<Point> squares;
    for (const auto [x, y] : covered) {
        if (has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1)) squares.push_back({x, y});
    }
    return squares;
}

inline int answer(const Input& input) {
    return static_cast<int>(squares_in(covered_by(input)).size());
}

}  // namespace reference
