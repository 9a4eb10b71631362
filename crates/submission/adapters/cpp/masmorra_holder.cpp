// Runs an Agent that was written for Holder's simulator. One agent has all the tries at a world.
#include "masmorra_referee.hpp"

#include "Action.h"
#include "Percept.h"
#include "Agent.h"

namespace masmorra {

struct HolderShell {
    ::Agent* agent = nullptr;

    void start() {
        if (!agent) {
            agent = new ::Agent();
        }
        agent->Initialize();
    }

    const char* act(const Message& sensed) {
        ::Percept percept(sensed.has("stench"), sensed.has("breeze"), sensed.has("glitter"), sensed.has("bump"),
                          sensed.has("scream"));
        switch (agent->Process(percept)) {
            case ::GOFORWARD: return "forward";
            case ::TURNLEFT: return "turn-left";
            case ::TURNRIGHT: return "turn-right";
            case ::GRAB: return "grab";
            case ::SHOOT: return "shoot";
            case ::CLIMB: return "climb";
            default: return sensed.lost_turn();
        }
    }

    void end(int score, bool is_last_try) {
        agent->GameOver(score);
        if (is_last_try) {
            delete agent;
            agent = nullptr;
        }
    }
};

}  // namespace masmorra

int main() { return masmorra::serve<masmorra::HolderShell>(); }
