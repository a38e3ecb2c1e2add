// Serves powermaze's line protocol for a contest solution.
//
// All of this is compiled before the solution, so the solution's macros cannot change it. The call
// to the solution is in a template, which the compiler completes at the end of the file.
//
// cpp.rs fills in the type of the grid and the size of the stack.

// Debug mode would also check a whole heap at each push, which makes a sound search far too slow.
#if defined(_GLIBCXX_DEBUG) && __has_include(<debug/debug.h>)
#include <bits/c++config.h>
#include <debug/debug.h>
#undef __glibcxx_requires_heap_pred
#define __glibcxx_requires_heap_pred(first, last, order)
#endif

// The judges include every header. That doubles the time to compile, so it is the second try.
#if defined(POWERMAZE_ALL_HEADERS) && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

namespace powermaze {

// Defined after the solution, and calls it.
struct Solver;

using Lines = std::vector<std::string>;
using Numbers = std::vector<std::vector<int>>;

// The solver's stack grows down from its start.
const size_t stack_bytes = size_t{STACK_MIB} << 20;
char* stack_start;

// The streams are copies, since solutions redirect the standard ones to be faster on the judge.
struct Connection {
    FILE* requests = fdopen(dup(0), "r");
    FILE* answers = fdopen(dup(1), "w");
    // Starts each answer, so that the checker can tell it from what the solver prints.
    std::string mark = getenv("POWERMAZE_MARK");

    Connection() {
        // The solver gets an empty input. What it prints goes out line by line, in case it crashes.
        freopen("/dev/null", "r", stdin);
        setvbuf(stdout, nullptr, _IOLBF, 0);

        // The mark alone tells the checker that we have started.
        fprintf(answers, "%s\n", mark.c_str());
        fflush(answers);
    }

    // The next word of the requests. It is empty at the end of the input.
    std::string read_word() {
        char word[256];
        return fscanf(requests, "%255s", word) == 1 ? word : "";
    }

    // Sends one answer, as one line, after all that the solver has printed.
    void answer(std::string text) {
        std::replace(text.begin(), text.end(), '\n', ' ');
        std::cout.flush();
        fflush(stdout);

        // The first newline ends any line that the solver left unfinished.
        fprintf(answers, "\n%s %s\n", mark.c_str(), text.c_str());
        fflush(answers);
    }
} connection;

void add_row(Lines& grid, const std::string& line) { grid.push_back(line); }

void add_row(Numbers& grid, const std::string& line) {
    grid.emplace_back();
    for (char digit : line) grid.back().push_back(digit - '0');
}

// Tells a stack overflow from other bad addresses. The program then dies of the signal.
void on_bad_address(int, siginfo_t* info, void*) {
    size_t depth = stack_start - static_cast<char*>(info->si_addr);
    const char words[] = "the solver overflowed its stack\n";

    // An overflow touches an address near the far end of the stack.
    if (depth > stack_bytes / 2 && depth < 2 * stack_bytes) write(2, words, sizeof words - 1);
}

// Has on_bad_address called, once, when this thread uses a bad address.
void watch_stack() {
    // The handler needs a stack of its own, since the usual one may be full.
    static char spare[1 << 17];
    stack_t spare_stack = {};
    spare_stack.ss_sp = spare;
    spare_stack.ss_size = sizeof spare;
    sigaltstack(&spare_stack, nullptr);

    struct sigaction action = {};
    action.sa_sigaction = on_bad_address;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
    sigaction(SIGBUS, &action, nullptr);  // macOS sends this one.

    stack_start = static_cast<char*>(__builtin_frame_address(0));
}

// Answers `new` and `solve ROWS COLUMNS BUDGET`, until the input ends.
template <class Solver>
void* answer_requests(void*) {
    watch_stack();
    std::unique_ptr<Solver> solver;

    for (std::string verb; !(verb = connection.read_word()).empty();) {
        try {
            if (verb == "new") {
                solver.reset();  // The old solver must be gone before the new one is made.
                solver.reset(new Solver());
                connection.answer("ok");
                continue;
            }

            int rows = std::stoi(connection.read_word());
            connection.read_word();  // Each row shows the number of columns.
            int budget = std::stoi(connection.read_word());
            GRID_TYPE grid;
            while (rows-- > 0) add_row(grid, connection.read_word());

            if (!solver) solver.reset(new Solver());
            long long length = solver->shortestPath(grid, budget);
            connection.answer(std::to_string(length));
        } catch (const std::exception& thrown) {
            connection.answer(std::string("error shortestPath threw ") + thrown.what());
        } catch (...) {
            connection.answer("error shortestPath threw something that is not a std::exception");
        }
    }
    return nullptr;
}

}  // namespace powermaze

// The solver gets a thread of its own, since only then can we choose the size of its stack.
int main() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, powermaze::stack_bytes);

    pthread_t thread;
    if (int error = pthread_create(&thread, &attributes, powermaze::answer_requests<powermaze::Solver>, nullptr)) {
        fprintf(stderr, "cannot start new thread: %s\n", strerror(error));
        return 1;
    }
    return pthread_join(thread, nullptr);
}

// As on the judges. A `main` that the solution has for its own tests is never called.
using namespace std;
#define main powermaze_unused_main
