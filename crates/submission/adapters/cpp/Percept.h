// What Holder's simulator passes to `Agent::Process`. Agents written for it count on the `using`.
#pragma once

#include <iostream>
#include <vector>
using namespace std;

struct Percept {
    bool Stench = false, Breeze = false, Glitter = false, Bump = false, Scream = false;

    Percept() {}
    Percept(bool stench, bool breeze, bool glitter, bool bump, bool scream)
        : Stench(stench), Breeze(breeze), Glitter(glitter), Bump(bump), Scream(scream) {}

    void SetPercept(bool stench, bool breeze, bool glitter, bool bump, bool scream) {
        *this = Percept(stench, breeze, glitter, bump, scream);
    }

    void Print() const {
        cout << "[Stench=" << Stench << ",Breeze=" << Breeze << ",Glitter=" << Glitter << ",Bump=" << Bump
             << ",Scream=" << Scream << "]\n";
    }
};

using PerceptList = vector<Percept>;
