// The fields in which agents for Holder's simulator often keep what they believe.
#pragma once

#include <vector>

#include "Location.h"
#include "Orientation.h"

struct WorldState {
    int worldSize;
    Location agentLocation, wumpusLocation, goldLocation;
    Orientation agentOrientation;
    std::vector<Location> pitLocations;
    bool agentAlive, agentHasArrow, agentHasGold, agentInCave, wumpusAlive;
};
