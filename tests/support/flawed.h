// A typical solution that can be told to make one of the mistakes in mistakes.h.
#pragma once

#include "mistakes.h"

inline int flawed_generation(int generation, Flaw flaw) {
    if (flaw == Flaw::extra_generation) return generation + 1;
    if (flaw == Flaw::stops_at_generation_3) return std::min(generation, 3);
    if (flaw == Flaw::stops_at_generation_9) return std::min(generation, 9);
    return generation;
}

inline std::vector<int> flawed_list(std::vector<int> list, reference::Curve curve, Flaw flaw) {
    if (flaw != Flaw::list_not_cleared) list.clear();
    list.push_back(curve.direction);
    for (int generation = 0; generation < flawed_generation(curve.generation, flaw); ++generation) {
        std::vector<int> copy(list.end() - (1 << generation), list.end());
        if (flaw != Flaw::not_reversed) std::reverse(copy.begin(), copy.end());
        for (const int direction : copy) {
            const bool is_wrong =
                flaw == Flaw::wrong_turn || (flaw == Flaw::wrong_turn_from_left && direction == 2);
            const int turned = direction + (is_wrong ? 3 : 1);
            list.push_back(flaw == Flaw::no_mod_4 ? turned : turned % 4);
        }
    }
    if (flaw == Flaw::end_unmarked) list.pop_back();
    return list;
}

struct Drawing {
    std::set<reference::Point> points;
    std::set<reference::Point> edges;  // each as the sum of its two ends
};

// The cell of the solution's grid that holds a point.
inline reference::Point flawed_cell(reference::Point point, Flaw flaw) {
    constexpr int last = reference::max_coordinate;
    if (flaw == Flaw::rows_100_long && point.x == last) return {0, point.y + 1};
    if (flaw == Flaw::columns_100_long && point.y == last) return {point.x + 1, 0};
    if (flaw == Flaw::row_wraps && point.x > last) return {0, point.y + 1};
    if (flaw == Flaw::column_wraps && point.y > last) return {point.x + 1, 0};
    if (flaw == Flaw::x_minus_1_wraps && point.x > last) return {0, point.y};
    if (flaw == Flaw::y_minus_1_wraps && point.y > last) return {point.x, 0};
    return point;
}

inline void flawed_mark(reference::Point point, Flaw flaw, Drawing& drawing) {
    if (!reference::on_grid(point)) return;
    if (flaw == Flaw::board_51_by_51 && std::max(point.x, point.y) > 50) return;
    if (flaw == Flaw::first_column_skipped && point.x == 0) return;
    if (flaw == Flaw::first_row_skipped && point.y == 0) return;
    if (flaw == Flaw::grid_too_narrow && point.x == reference::max_coordinate) return;
    if (flaw == Flaw::grid_too_short && point.y == reference::max_coordinate) return;
    const bool is_new = drawing.points.insert(flawed_cell(point, flaw)).second;
    if (flaw == Flaw::overlap_erases && !is_new) drawing.points.erase(point);
}

inline void flawed_walk(reference::Point at, const std::vector<int>& list, Flaw flaw,
                        Drawing& drawing) {
    if (flaw == Flaw::x_and_y_swapped) std::swap(at.x, at.y);
    if (flaw != Flaw::start_unmarked) flawed_mark(at, flaw, drawing);
    const reference::Point start = at;
    const int down = flaw == Flaw::y_grows_upward ? -1 : 1;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const bool starts_copy = (i & (i - 1)) == 0;
        if (flaw == Flaw::wrong_pivot && starts_copy) at = start;
        const reference::Point from = at;
        const int direction = flaw == Flaw::steps_in_another_order ? (list[i] + 3) % 4 : list[i];
        if (direction == 0) ++at.x;
        if (direction == 1) at.y -= down;
        if (direction == 2) --at.x;
        if (direction == 3) at.y += down;
        if (flaw == Flaw::edges_required) drawing.edges.insert({from.x + at.x, from.y + at.y});
        flawed_mark(at, flaw, drawing);
    }
}

inline int flawed_count(const Drawing& drawing, const Mistake& mistake) {
    constexpr int last = reference::max_coordinate - 1;
    const auto has = [&](int x, int y) {
        return drawing.points.count(flawed_cell({x, y}, mistake.flaw)) > 0;
    };
    int count = 0;
    for (const reference::Point corner : drawing.points) {
        const auto edge = [&](int right, int below) {
            return drawing.edges.count({2 * corner.x + right, 2 * corner.y + below}) > 0;
        };
        const auto [x, y] = corner;
        if (!has(x + 1, y) || !has(x, y + 1)) continue;
        if (!has(x + 1, y + 1) && mistake.flaw != Flaw::three_corners_count) continue;
        const bool is_enclosed = edge(1, 0) && edge(0, 1) && edge(2, 1) && edge(1, 2);
        if (mistake.flaw == Flaw::edges_required && !is_enclosed) continue;
        if (mistake.flaw == Flaw::square_lost && x == mistake.at.x && y == mistake.at.y) continue;
        if (mistake.flaw == Flaw::last_square_twice && x == last && y == last) ++count;
        ++count;
    }
    return count;
}

inline bool is_left_out(const reference::Input& input, std::size_t i, Flaw flaw) {
    const auto same_start = [&](const reference::Curve& other) {
        return other.x == input[i].x && other.y == input[i].y &&
               other.direction == input[i].direction;
    };
    const auto curve = input.begin() + i;
    if (flaw == Flaw::later_curve_replaces) return std::any_of(curve + 1, input.end(), same_start);
    if (flaw == Flaw::later_curve_ignored) return std::any_of(input.begin(), curve, same_start);
    if (flaw == Flaw::generation_0_skipped) return curve->generation == 0;
    return flaw == Flaw::last_of_20_lost && i + 1 == reference::max_curves;
}

inline int flawed_answer(const reference::Input& input, const Mistake& mistake) {
    constexpr int crash = -1;
    const Flaw flaw = mistake.flaw;
    Drawing drawing;
    if (flaw == Flaw::stale_point) drawing.points.insert(mistake.at);
    std::vector<int> list;
    for (std::size_t i = 0; i < input.size(); ++i) {
        if (is_left_out(input, i, flaw)) continue;
        const reference::Curve curve = input[i];
        if (flaw == Flaw::crashes_on_second_curve && i == 1) return crash;
        if (flaw == Flaw::crashes_from_generation && curve.generation >= mistake.generation) {
            return crash;
        }
        list = flawed_list(list, curve, flaw);
        if (curve.generation == mistake.generation) {
            if (flaw == Flaw::half_the_length) list.resize(list.size() / 2);
            if (flaw == Flaw::one_segment_short) list.pop_back();
            if (flaw == Flaw::one_pair_wrong && curve.direction == 2) list.pop_back();
            // The table's last entry and the grid's first cell are the same memory.
            if (flaw == Flaw::grid_spoils_table && drawing.points.count({0, 0}) > 0)
                list.pop_back();
            if (flaw == Flaw::table_spoils_grid) drawing.points.erase({0, 0});
        }
        flawed_walk({curve.x, curve.y}, list, flaw, drawing);
    }
    return flawed_count(drawing, mistake);
}

inline bool fails(const reference::Input& input, const Mistake& mistake) {
    return flawed_answer(input, mistake) != reference::answer(input);
}
