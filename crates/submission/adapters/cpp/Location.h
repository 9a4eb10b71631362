// A cell in Holder's simulator, counted from 1.
#pragma once

#include <cstdlib>

struct Location {
    int X = 0, Y = 0;

    Location() {}
    Location(int x, int y) : X(x), Y(y) {}
    bool operator==(const Location& other) const { return X == other.X && Y == other.Y; }
};

inline bool Adjacent(const Location& one, const Location& other) {
    return std::abs(one.X - other.X) + std::abs(one.Y - other.Y) == 1;
}
