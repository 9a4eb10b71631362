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

    int act(int sensed) {
        ::Percept percept(sensed & stench, sensed & breeze, sensed & glitter, sensed & bump, sensed & scream);
        // By number, since the simulator's versions name them differently.
        const unsigned number = agent->Process(percept);
        return number < no_action ? number : no_action;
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
