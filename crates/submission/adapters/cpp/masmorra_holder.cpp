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
        // By number, since the simulator's versions name them differently.
        const char* actions[] = {"forward", "turn-left", "turn-right", "grab", "shoot", "climb"};
        const unsigned number = agent->Process(percept);
        return number < 6 ? actions[number] : sensed.lost_turn();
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
