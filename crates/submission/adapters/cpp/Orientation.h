// The ways to face in Holder's simulator.
#pragma once

#include <iostream>

enum Orientation { RIGHT, UP, LEFT, DOWN };

inline void PrintOrientation(Orientation orientation) {
    const char* names[] = {"RIGHT", "UP", "LEFT", "DOWN"};
    std::cout << (static_cast<unsigned>(orientation) < 4 ? names[orientation] : "");
}
