// The agent's side of masmorra's protocol, which both C++ adapters share.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <string>

#include <fcntl.h>
#include <unistd.h>

namespace masmorra {

static std::FILE* requests;
static std::FILE* answers;
static bool is_game_on;

// Moves the protocol to descriptors of its own, before any of the agent's static objects can print or read.
__attribute__((constructor(101))) static void take_streams() {
    requests = fdopen(dup(0), "r");
    answers = fdopen(dup(1), "w");
#ifdef _WIN32
    dup2(open("NUL", O_RDONLY), 0);
#else
    dup2(open("/dev/null", O_RDONLY), 0);
#endif
    dup2(2, 1);
    // What the agent printed last must not be lost in a crash.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

static void answer(const std::string& line) {
    std::fprintf(answers, "%s\n", line.c_str());
    std::fflush(answers);
}

// Reports the agent's error and leaves, in a way that the agent cannot catch.
[[noreturn]] static void fail(const std::string& report) {
    std::cout.flush();
    std::fflush(stdout);
    answer("error " + report.substr(0, report.find('\n')).substr(0, 300));
    std::_Exit(1);
}

// To read `cin` during a game is an error, since the agent would wait for ever.
class Keyboard : public std::streambuf {
    int_type underflow() override {
        if (is_game_on) {
            fail("input");
        }
        return traits_type::eof();
    }
};

// A line from the referee.
struct Message {
    std::string line;

    bool has(const char* word) const { return line.find(word) != std::string::npos; }

    // The value of a pair such as " try=".
    long long number(const char* key, long long otherwise) const {
        return has(key) ? std::atoll(line.c_str() + line.find(key) + std::strlen(key)) : otherwise;
    }

    // Both shells let an unknown action cost its point, and do nothing. Gold never lies at the entrance.
    const char* lost_turn() const { return has("glitter") ? "climb" : "grab"; }
};

template <typename Shell>
static int serve() {
    std::cin.rdbuf(new Keyboard);
    Shell shell;
    bool is_last_try = true;
    char line[512];
    while (std::fgets(line, sizeof line, requests)) {
        const Message message{line};
        try {
            if (message.has("sense")) {
                answer(shell.act(message));
            } else if (message.has("start")) {
                is_game_on = true;
                const long long attempt = message.number(" try=", 1);
                is_last_try = attempt == message.number(" tries=", 1);
                if (attempt == 1) {
                    // Seeds 0 and 1 give the same numbers.
                    std::srand(static_cast<unsigned>(message.number(" seed=", 0)) + 1);
                }
                shell.start();
            } else {
                is_game_on = false;
                shell.end(static_cast<int>(message.number(" score=", 0)), is_last_try);
            }
        } catch (const std::exception& error) {
            fail(std::string("raised an exception: ") + error.what());
        } catch (...) {
            fail("raised an exception");
        }
    }
    return 0;
}

}  // namespace masmorra
