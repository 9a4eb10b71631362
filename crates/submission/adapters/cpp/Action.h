// The actions of Holder's simulator. Agents written for it count on the `using`.
#pragma once

#include <iostream>
#include <vector>
using namespace std;

enum Action { GOFORWARD, TURNLEFT, TURNRIGHT, GRAB, SHOOT, CLIMB };
using ActionList = vector<Action>;

inline void PrintAction(Action action) {
    const char* names[] = {"GOFORWARD", "TURNLEFT", "TURNRIGHT", "GRAB", "SHOOT", "CLIMB"};
    cout << (static_cast<unsigned>(action) < 6 ? names[action] : "");
}
