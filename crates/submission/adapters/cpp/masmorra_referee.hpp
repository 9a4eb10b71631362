// The adapter's side of masmorra's protocol, which both C++ adapters share.
#pragma once

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <string>

#include <fcntl.h>
#include <unistd.h>

namespace masmorra {

// The numbers of the actions in an answer.
enum { forward, turn_left, turn_right, grab, shoot, climb, no_action };
// The bits of a set of percepts.
enum { stench = 1, breeze = 2, glitter = 4, bump = 8, scream = 16 };

static std::FILE* requests;
static int answers;
static bool has_game_ended;
// A digit for each action that the referee has not been told of, with room for a report.
static char chosen[2048];
static int chosen_count;

// Moves the protocol to descriptors of its own, before any of the agent's static objects can print or read.
__attribute__((constructor(101))) static void take_streams() {
    requests = fdopen(dup(0), "r");
    answers = dup(1);
#ifdef _WIN32
    dup2(open("NUL", O_RDONLY), 0);
#else
    dup2(open("/dev/null", O_RDONLY), 0);
#endif
    dup2(2, 1);
}

// Sends the chosen actions, and then a report of what the agent did after them, if there is one.
static void answer(const char* report) {
    if (*report) {
        const int length = std::min<std::size_t>(std::strcspn(report, "\r\n"), 300);
        chosen_count += std::sprintf(chosen + chosen_count, "!%.*s", length, report);
    }
    chosen[chosen_count++] = '\n';
    write(answers, chosen, chosen_count);
    chosen_count = 0;
}

// Reports the agent's error and leaves, in a way that the agent cannot catch.
[[noreturn]] static void fail(const std::string& report) {
    std::cout.flush();
    std::fflush(stdout);
    if (!has_game_ended) {
        answer(report.c_str());
    }
    std::_Exit(has_game_ended ? 0 : 1);
}

// What the agent did and printed last must not be lost when it crashes or exits.
static void tell_the_rest() {
    std::fflush(stdout);
    if (chosen_count) {
        answer("");
    }
}

static void on_signal(int number) {
    std::signal(number, SIG_DFL);
    tell_the_rest();
    // The score is earned, and the next game is not to blame for a destructor. This status has us started again.
    if (has_game_ended) {
        std::_Exit(0);
    }
    std::raise(number);
}

// To read `cin` during a game is an error, since the agent would wait for ever.
class Keyboard : public std::streambuf {
    int_type underflow() override {
        if (!has_game_ended) {
            fail("input");
        }
        return traits_type::eof();
    }
};

// A line from the referee.
struct Message {
    char line[512] = "";

    bool read() { return std::fgets(line, sizeof line, requests); }

    bool has(const char* word) const { return std::strstr(line, word); }

    // The value of a pair such as " try=".
    long long number(const char* key, long long otherwise) const {
        return has(key) ? std::atoll(std::strstr(line, key) + std::strlen(key)) : otherwise;
    }

    int percepts() const {
        return has("stench") * stench + has("breeze") * breeze + has("glitter") * glitter + has("bump") * bump +
               has("scream") * scream;
    }
};

// What the agent has sensed in this game, and so what it will sense again. It has no containers, which are slow
// without optimisation.
class Memory {
public:
    Memory() { ++game; }

    // Takes the percepts that followed the last action, which could not be foreseen.
    void sense(int percepts) {
        if (percepts & bump) {
            cells[ahead()] = {game, bump};
        } else if (last_action == forward) {
            here = ahead();
        }
        cells[here] = {game, percepts & ~(bump | scream)};
    }

    // Takes an action, and returns the percepts that follow it, or -1 if only the referee knows them.
    int act(int action, bool may_foresee) {
        last_action = action;
        heading = (heading + (action == turn_left) + 3 * (action == turn_right)) % 4;
        const int signs = cells[here].signs;
        if (!may_foresee || action > grab || (action == grab && signs & glitter)) {
            return -1;
        }
        if (action != forward) {
            return signs;
        }
        if (cells[ahead()].game != game) {
            return -1;
        }
        if (cells[ahead()].signs == bump) {
            return signs | bump;
        }
        here = ahead();
        return cells[here].signs;
    }

private:
    // The largest mine, with a wall all round.
    static const int side = 1026;

    // A cell is known if it was written in this game. A wall's sign is `bump`.
    struct Cell {
        int game, signs;
    };

    int ahead() const {
        const int steps[] = {1, side, -1, -side};
        return here + steps[heading];
    }

    static int game;
    static Cell cells[side * side];
    int here = side + 1, heading = 0, last_action = grab;
};

int Memory::game;
Memory::Cell Memory::cells[];

// Plays from the first `sense` on, and leaves the line that ends the game in `message`. While nothing new can be
// sensed it plays on by itself, which saves most trips to the referee.
template <typename Shell>
static bool play(Shell& shell, Message& message) {
    using Clock = std::chrono::steady_clock;
    long long actions_ahead = message.number(" ahead=", 0);
    bool has_lost_turn = false;
    Memory memory;
    while (message.read()) {
        if (!message.has("sense")) {
            return true;
        }
        int percepts = message.percepts();
        memory.sense(percepts);
        // The referee's timeout is for one action, so actions are not kept from it for long.
        const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(20);
        const char* report = "";
        while (percepts >= 0) {
            int action = shell.act(percepts);
            if (action == no_action) {
                // Both shells let it cost its point, and do nothing. Gold never lies at the entrance.
                action = percepts & glitter ? climb : grab;
                report = has_lost_turn ? report : "ignored an unknown value";
                has_lost_turn = true;
            }
            chosen[chosen_count++] = '0' + action;
            percepts = memory.act(action, --actions_ahead >= 0 && Clock::now() < deadline);
        }
        answer(report);
    }
    return false;
}

template <typename Shell>
static int serve() {
    std::cin.rdbuf(new Keyboard);
    for (int number : {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTERM}) {
        std::signal(number, on_signal);
    }
    std::atexit(tell_the_rest);
    Shell shell;
    Message message;
    for (bool is_first_game = true; message.read(); is_first_game = false) {
        // Unless somebody is watching, the output is written in blocks.
        if (is_first_game && message.number(" ahead=", 0) == 0) {
            std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
        }
        const long long attempt = message.number(" try=", 1);
        const bool is_last_try = attempt == message.number(" tries=", 1);
        if (attempt == 1) {
            // Seeds 0 and 1 give the same numbers.
            std::srand(static_cast<unsigned>(message.number(" seed=", 0)) + 1);
        }
        try {
            has_game_ended = false;
            shell.start();
            if (!play(shell, message)) {
                break;
            }
            has_game_ended = true;
            shell.end(static_cast<int>(message.number(" score=", 0)), is_last_try);
        } catch (const std::exception& error) {
            fail(std::string("raised an exception: ") + error.what());
        } catch (...) {
            fail("raised an exception");
        }
    }
    return 0;
}

}  // namespace masmorra
