// Runs a MyAI that was written for UC Irvine's shell. Each game has a new one.
#include "masmorra_referee.hpp"

#include "MyAI.hpp"

namespace masmorra {

struct IrvineShell {
    MyAI* agent = nullptr;

    void start() { agent = new MyAI(); }

    int act(int sensed) {
        ::Agent* base = agent;
        switch (base->getAction(sensed & stench, sensed & breeze, sensed & glitter, sensed & bump, sensed & scream)) {
            case ::Agent::TURN_LEFT: return turn_left;
            case ::Agent::TURN_RIGHT: return turn_right;
            case ::Agent::FORWARD: return forward;
            case ::Agent::SHOOT: return shoot;
            case ::Agent::GRAB: return grab;
            case ::Agent::CLIMB: return climb;
            default: return no_action;
        }
    }

    // That shell never runs a MyAI's destructor, so a faulty one has cost nobody a point there.
    void end(int, bool) { ::operator delete(agent); }
};

}  // namespace masmorra

int main() { return masmorra::serve<masmorra::IrvineShell>(); }
