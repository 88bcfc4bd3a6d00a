// A typical solution that can be told to make one of the mistakes that people really make.
#pragma once

#include "reference.h"

enum class Mistake {
    none,
    grid_too_narrow,
    grid_too_short,
    row_wraps,
    column_wraps,
    last_square_twice,
    x_and_y_swapped,
    y_grows_upward,
    wrong_turn,
    not_reversed,
    no_mod_4,
    edges_required,
    start_unmarked,
    end_unmarked,
    wrong_pivot,
    extra_generation,
    stops_at_generation_3,
    stops_at_generation_9,
    list_not_cleared,
    overlap_erases,
    last_of_20_lost,
    count
};

inline std::vector<int> flawed_list(std::vector<int> list, reference::Curve curve,
                                    Mistake mistake) {
    if (mistake != Mistake::list_not_cleared) list.clear();
    if (mistake == Mistake::extra_generation) ++curve.generation;
    if (mistake == Mistake::stops_at_generation_3) curve.generation = std::min(curve.generation, 3);
    if (mistake == Mistake::stops_at_generation_9) curve.generation = std::min(curve.generation, 9);
    list.push_back(curve.direction);
    for (int generation = 0; generation < curve.generation; ++generation) {
        std::vector<int> copy(list.end() - (1 << generation), list.end());
        if (mistake != Mistake::not_reversed) std::reverse(copy.begin(), copy.end());
        for (const int direction : copy) {
            const int turned = direction + (mistake == Mistake::wrong_turn ? 3 : 1);
            list.push_back(mistake == Mistake::no_mod_4 ? turned : turned % 4);
        }
    }
    return list;
}

struct Drawing {
    std::set<reference::Point> points;
    std::set<reference::Point> edges;  // each as the sum of its two ends
};

inline void flawed_walk(reference::Point at, const std::vector<int>& list, Mistake mistake,
                        Drawing& drawing) {
    const auto mark = [&](reference::Point point) {
        if (mistake == Mistake::grid_too_narrow && point.x == reference::max_coordinate) return;
        if (mistake == Mistake::grid_too_short && point.y == reference::max_coordinate) return;
        const bool is_new = drawing.points.insert(point).second;
        if (mistake == Mistake::overlap_erases && !is_new) drawing.points.erase(point);
    };
    if (mistake == Mistake::x_and_y_swapped) std::swap(at.x, at.y);
    if (mistake != Mistake::start_unmarked) mark(at);
    const reference::Point start = at;
    const int down = mistake == Mistake::y_grows_upward ? -1 : 1;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const bool starts_copy = (i & (i - 1)) == 0;
        if (mistake == Mistake::wrong_pivot && starts_copy) at = start;
        const reference::Point from = at;
        if (list[i] == 0) ++at.x;
        if (list[i] == 1) at.y -= down;
        if (list[i] == 2) --at.x;
        if (list[i] == 3) at.y += down;
        drawing.edges.insert({from.x + at.x, from.y + at.y});
        if (mistake != Mistake::end_unmarked || i + 1 < list.size()) mark(at);
    }
}

inline int flawed_count(const Drawing& drawing, Mistake mistake) {
    constexpr int last = reference::max_coordinate;
    const auto has = [&](int x, int y) {
        if (mistake == Mistake::row_wraps && x > last) return drawing.points.count({0, y + 1});
        if (mistake == Mistake::column_wraps && y > last) return drawing.points.count({x + 1, 0});
        return reference::on_grid({x, y}) ? drawing.points.count({x, y}) : 0;
    };
    int count = 0;
    for (const auto& corner : drawing.points) {
        const auto edge = [&](int right, int below) {
            return drawing.edges.count({2 * corner.x + right, 2 * corner.y + below});
        };
        const auto [x, y] = corner;
        if (!(has(x, y) && has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1))) continue;
        const bool is_enclosed = edge(1, 0) && edge(0, 1) && edge(2, 1) && edge(1, 2);
        if (mistake == Mistake::edges_required && !is_enclosed) continue;
        if (mistake == Mistake::last_square_twice && x == last - 1 && y == last - 1) ++count;
        ++count;
    }
    return count;
}

inline int flawed_answer(reference::Input input, Mistake mistake) {
    if (mistake == Mistake::last_of_20_lost && input.size() == reference::max_curves) {
        input.pop_back();
    }
    Drawing drawing;
    std::vector<int> list;
    for (const reference::Curve& curve : input) {
        list = flawed_list(list, curve, mistake);
        flawed_walk({curve.x, curve.y}, list, mistake, drawing);
    }
    return flawed_count(drawing, mistake);
}
