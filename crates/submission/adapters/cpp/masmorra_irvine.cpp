// Runs a MyAI that was written for UC Irvine's shell. Each game has a new one.
#include "masmorra_referee.hpp"

#include "MyAI.hpp"

namespace masmorra {

struct IrvineShell {
    MyAI* agent = nullptr;

    void start() { agent = new MyAI(); }

    const char* act(const Message& sensed) {
        ::Agent* base = agent;
        switch (base->getAction(sensed.has("stench"), sensed.has("breeze"), sensed.has("glitter"),
                                sensed.has("bump"), sensed.has("scream"))) {
            case ::Agent::TURN_LEFT: return "turn-left";
            case ::Agent::TURN_RIGHT: return "turn-right";
            case ::Agent::FORWARD: return "forward";
            case ::Agent::SHOOT: return "shoot";
            case ::Agent::GRAB: return "grab";
            case ::Agent::CLIMB: return "climb";
            default: return sensed.lost_turn();
        }
    }

    // That shell never runs a MyAI's destructor, so a faulty one has cost nobody a point there.
    void end(int, bool) { ::operator delete(agent); }
};

}  // namespace masmorra

int main() { return masmorra::serve<masmorra::IrvineShell>(); }
