/* These tests change their process for good, so each scenario runs in one of its own. The first
 * argument names it. */
#ifndef TESTS_GUEST_SCENARIO_H
#define TESTS_GUEST_SCENARIO_H

#include <dirent.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, #condition))

[[noreturn]] static inline void give_up(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    _exit(1);
}

[[noreturn]] static inline void skip_because(const char *reason) {
    fprintf(stderr, "skipped: %s\n", reason);
    _exit(77);
}

/* Enough doubles for any team. */
constexpr int large = 1 << 20;

static inline double *filled(int n, double value) {
    double *x = malloc(sizeof *x * (size_t)n);
    REQUIRE(x);
    for (int i = 0; i < n; i++)
        x[i] = value;
    return x;
}

static inline int count_entries(const char *path) {
    int count = 0;
    DIR *folder = opendir(path);
    REQUIRE(folder);
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

static inline int count_threads(void) {
    return count_entries("/proc/self/task");
}

/* A thread that has been joined is listed for a moment longer. */
static inline void await_thread_count(int count) {
    for (int tries = 0; count_threads() != count; tries++) {
        REQUIRE(tries < 30000);
        usleep(1000);
    }
}

static inline void require_clean_exit(pid_t child) {
    int outcome = -1;
    REQUIRE(child > 0 && waitpid(child, &outcome, 0) == child && outcome == 0);
}

/* Leaves 1 MiB of address space, which is too little for a thread's stack. */
static inline void limit_address_space(void) {
    char text[64] = "";
    struct rlimit limit;
    FILE *file = fopen("/proc/self/statm", "re");
    REQUIRE(file && fgets(text, sizeof text, file) && getrlimit(RLIMIT_AS, &limit) == 0);
    fclose(file);
    limit.rlim_cur = (rlim_t)(strtol(text, nullptr, 10) * sysconf(_SC_PAGESIZE)) + (1 << 20);
    REQUIRE(setrlimit(RLIMIT_AS, &limit) == 0);
}

typedef double dot_function(int n, const double *x, int incx, const double *y, int incy);

static inline dot_function *find_dot(void *library) {
    dot_function *dot = nullptr;
    REQUIRE(library);
    void *address = dlsym(library, "cblas_ddot");
    REQUIRE(address);
    memcpy((void *)&dot, (void *)&address, sizeof dot);
    return dot;
}

typedef struct scenario {
    const char *name;
    void (*run)(const char *argument);
} scenario;

#define SCENARIO(name) static void name([[maybe_unused]] const char *argument)
#define NAMED(name) {#name, name}
#define RUN_SCENARIO(...)                                                                          \
    int main(int argc, char **argv) {                                                              \
        static const scenario scenarios[] = {__VA_ARGS__, {}};                                     \
        const scenario *s = scenarios;                                                             \
        while (argc > 1 && s->name && strcmp(s->name, argv[1]) != 0)                               \
            s++;                                                                                   \
        REQUIRE(argc > 1 && s->name);                                                              \
        s->run(argv[2]);                                                                           \
    }

#endif
