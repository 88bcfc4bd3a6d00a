// Mistakes, each with the first case that it fails. flawed.h acts them out. People really make
// many of them, but some are invented, to test the cases and the search.
#pragma once

#include <string>

#include "reference.h"

enum class Flaw {
    none,
    // In what any case may use
    crashes_on_second_curve,
    crashes_from_generation,
    board_51_by_51,
    // In the direction list
    wrong_turn,
    wrong_turn_from_left,
    not_reversed,
    no_mod_4,
    list_not_cleared,
    extra_generation,
    stops_at_generation_3,
    stops_at_generation_9,
    half_the_length,
    one_segment_short,
    one_pair_wrong,
    // In the walk and the count
    generation_0_skipped,
    steps_in_another_order,
    x_and_y_swapped,
    y_grows_upward,
    wrong_pivot,
    start_unmarked,
    end_unmarked,
    overlap_erases,
    later_curve_replaces,
    later_curve_ignored,
    last_of_20_lost,
    edges_required,
    three_corners_count,
    // From here on, only at the border
    first_column_skipped,
    first_row_skipped,
    grid_too_narrow,
    grid_too_short,
    rows_100_long,
    columns_100_long,
    row_wraps,
    column_wraps,
    x_minus_1_wraps,
    y_minus_1_wraps,
    grid_spoils_table,
    table_spoils_grid,
    stale_point,
    square_lost,
    last_square_twice,
};

inline bool needs_border(Flaw flaw) { return flaw >= Flaw::first_column_skipped; }

// A mistake in one pair of d and g is too rare to have a small case of its own.
inline bool needs_many_curves(Flaw flaw) {
    return flaw == Flaw::last_of_20_lost || flaw == Flaw::one_pair_wrong;
}

struct Mistake {
    Flaw flaw;
    std::string name;
    std::string first_fails;
    std::string also_fails{};  // a later case that is kept for it
    int generation = 0;        // for a flaw in one generation
    reference::Point at{};     // for a flaw in one point or square
};

inline std::vector<Mistake> all_mistakes() {
    constexpr int longest = reference::max_generation;
    constexpr int edge = reference::max_coordinate, last = edge - 1;
    std::vector<Mistake> mistakes{
        {Flaw::crashes_on_second_curve, "crashes on a second curve", "generation-0"},
        {Flaw::crashes_from_generation, "crashes on any turn", "generation-1", "", 1},
        {Flaw::crashes_from_generation, "crashes from generation 3 on", "sample-1", "", 3},
        {Flaw::board_51_by_51, "has a board of 51 by 51", "one-square"},
        {Flaw::wrong_turn, "turns anticlockwise", "turn-clockwise"},
        {Flaw::wrong_turn_from_left, "turns only d = 2 anticlockwise", "sample-1"},
        {Flaw::not_reversed, "does not reverse the list", "generation-2", "pivot-on-end-point"},
        {Flaw::no_mod_4, "forgets mod 4", "generation-1", "generation-4"},
        {Flaw::list_not_cleared, "keeps the last curve's list", "fresh-list-per-curve"},
        {Flaw::extra_generation, "draws a generation too many", "generation-0", "generation-1"},
        {Flaw::stops_at_generation_3, "stops at generation 3", "generation-4"},
        {Flaw::stops_at_generation_9, "stops at generation 9", "generation-10"},
        {Flaw::one_pair_wrong, "is wrong only for d = 2, g = 7", "mixed-2", "", 7},
        {Flaw::grid_spoils_table, "reads past its table", "generation-10-table-read", "", longest},
        {Flaw::table_spoils_grid, "writes past its table", "generation-10-table-write", "",
         longest},
        {Flaw::generation_0_skipped, "skips generation 0", "one-square"},
        {Flaw::steps_in_another_order, "steps down, right, up, left", "generation-0"},
        {Flaw::x_and_y_swapped, "swaps x and y", "x-is-the-column"},
        {Flaw::y_grows_upward, "lets y grow upward", "y-grows-downward"},
        {Flaw::wrong_pivot, "turns about the start", "generation-1", "pivot-on-end-point"},
        {Flaw::start_unmarked, "does not mark the start", "one-square", "corners-not-edges"},
        {Flaw::end_unmarked, "does not mark the end", "one-square", "pivot-on-end-point"},
        {Flaw::overlap_erases, "erases a point marked twice", "same-curve-twice"},
        {Flaw::later_curve_replaces, "keeps a start's last curve", "same-start-shorter-curve"},
        {Flaw::later_curve_ignored, "keeps a start's first curve", "same-start-longer-curve"},
        {Flaw::last_of_20_lost, "loses the 20th curve", "twenty-curves"},
        {Flaw::first_column_skipped, "skips column 0", "first-column"},
        {Flaw::first_row_skipped, "skips row 0", "first-row"},
        {Flaw::grid_too_narrow, "skips column 100", "last-column"},
        {Flaw::grid_too_short, "skips row 100", "last-row"},
        {Flaw::rows_100_long, "stores (100, y) at (0, y + 1)", "grid-is-101-by-101"},
        {Flaw::columns_100_long, "stores (x, 100) at (x + 1, 0)", "grid-is-101-by-101"},
        {Flaw::row_wraps, "counts past a row's end", "no-row-wrap"},
        {Flaw::column_wraps, "counts past a column's end", "no-column-wrap"},
        {Flaw::x_minus_1_wraps, "takes x = -1 for 100", "no-negative-index"},
        {Flaw::y_minus_1_wraps, "takes y = -1 for 100", "no-negative-index"},
        {Flaw::edges_required, "wants edges, not corners", "one-square", "corners-not-edges"},
        {Flaw::three_corners_count, "counts three corners", "three-corners-are-too-few"},
        {Flaw::stale_point, "marks (0, 0)", "no-stale-origin", "no-stale-corners", 0, {0, 0}},
        {Flaw::stale_point, "marks (100, 0)", "no-stale-corners", "", 0, {edge, 0}},
        {Flaw::stale_point, "marks (0, 100)", "no-stale-corners", "", 0, {0, edge}},
        {Flaw::stale_point, "marks (100, 100)", "no-stale-corners", "", 0, {edge, edge}},
        {Flaw::square_lost, "loses square (0, 0)", "four-grid-corners", "", 0, {0, 0}},
        {Flaw::square_lost, "loses square (99, 0)", "four-grid-corners", "", 0, {last, 0}},
        {Flaw::square_lost, "loses square (0, 99)", "four-grid-corners", "", 0, {0, last}},
        {Flaw::square_lost, "loses square (99, 99)", "last-square", "", 0, {last, last}},
        {Flaw::last_square_twice, "counts the last square twice", "last-square"},
    };
    for (const int generation : {2, 4, 5, 6, 7, 8, 9, longest}) {
        const std::string name = "generation-" + std::to_string(generation);
        mistakes.push_back({Flaw::half_the_length, "halves " + name, name, "", generation});
        mistakes.push_back({Flaw::one_segment_short, "shortens " + name, name, "", generation});
    }
    return mistakes;
}
