/* Many threads, many handles, and fork. */
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/support.h"

constexpr int THREADS = 32;

typedef struct worker {
    pthread_t thread;
    blas1_handle handle; /* or null, to make its own */
    uint64_t seed;
    char complaint[512];
} worker;

static void *run_trials(void *shared) {
    worker *w = shared;
    blas1_handle handle = w->handle;
    if (!handle && blas1_create(&handle, backend)) {
        snprintf(w->complaint, sizeof w->complaint, "%s", blas1_last_error(nullptr));
        return nullptr;
    }
    for (uint64_t i = 0; i < (is_emulated() ? 4 : 40) && !w->complaint[0]; i++) {
        const problem p =
            draw_problem(&routines[(w->seed * 131 + i * 17) % (unsigned)routine_count],
                         w->seed * 100 + i, 20000);
        trial t;
        if (!open_trial(&t, handle, &p) || !run_trial(&t))
            snprintf(w->complaint, sizeof w->complaint, "%s: %s", p.routine->name, t.complaint);
        close_trial(&t);
    }
    if (!w->handle)
        blas1_destroy(handle);
    return nullptr;
}

static void run_workers(worker *workers, int count) {
    for (int i = 0; i < count; i++) {
        workers[i].seed = (uint64_t)i;
        assert_int_equal(pthread_create(&workers[i].thread, nullptr, run_trials, &workers[i]), 0);
    }
    for (int i = 0; i < count; i++)
        pthread_join(workers[i].thread, nullptr);
    for (int i = 0; i < count; i++)
        CHECK(!workers[i].complaint[0], "thread %d: %s", i, workers[i].complaint);
}

TEST(threads_with_a_handle_each) {
    run_workers(scratch(sizeof(worker) * THREADS), THREADS);
}

TEST(a_handle_works_from_another_thread) {
    worker other = {.handle = h};
    run_workers(&other, 1);
}

static void *fail_to_create(void *message) {
    blas1_handle never = nullptr;
    blas1_create(&never, (blas1_backend)13);
    snprintf(message, 128, "%s", blas1_last_error(nullptr));
    return nullptr;
}

TEST(each_thread_has_its_own_creation_error) {
    char message[128] = "";
    pthread_t thread;
    blas1_create(nullptr, backend);
    assert_int_equal(pthread_create(&thread, nullptr, fail_to_create, message), 0);
    pthread_join(thread, nullptr);
    assert_non_null(strstr(message, "backend is 13"));
    assert_non_null(strstr(blas1_last_error(nullptr), "handle is null"));
}

TEST(a_forked_child_goes_on) {
    constexpr int N = 1 << 20;
    blas1_handle fresh = nullptr;
    double before = 0;
    double after = 0;
    int outcome = -1;
    only_on_host();
    double *x = scratch(sizeof(double) * N);
    for (int i = 0; i < N; i++)
        x[i] = 1.0 / (i + 1);
    OK(blas1_create(&fresh, backend));
    OK(blas1_set_num_threads(h, 4));
    OK(blas1_set_num_threads(fresh, 4));
    OK(blas1_ddot(h, N, x, 1, x, 1, &before));
    const pid_t child = fork();
    if (child == 0)
        alarm(60);
    const bool same = blas1_ddot(fresh, N, x, 1, x, 1, &after) == BLAS1_SUCCESS && after == before;
    if (child == 0)
        _exit(!same);
    OK(blas1_destroy(fresh));
    assert_true(same && waitpid(child, &outcome, 0) == child && outcome == 0);
}

static long resident_pages(void) {
    char text[128] = "";
    char *second = nullptr;
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(file && fgets(text, sizeof text, file), "cannot read /proc/self/statm");
    fclose(file);
    strtol(text, &second, 10);
    return strtol(second, nullptr, 10);
}

TEST(handles_come_and_go_in_flat_memory) {
    const int64_t handles = setting("BLAS1_TEST_HANDLES", on_gpu() ? 300 : 100000);
    const float *x = to_device(nullptr, 4 * sizeof(float));
    long pages = 0;
    for (int64_t i = 0; i < handles; i++) {
        blas1_handle other = nullptr;
        float result = 1;
        OK(blas1_create(&other, backend));
        assert_true(blas1_sasum(other, 4, x, 1, &result) == BLAS1_SUCCESS && result == 0);
        OK(blas1_destroy(other));
        pages = i == handles / 10 ? resident_pages() : pages;
    }
    /* A sanitizer holds freed memory back, and finds leaks by itself. */
    if (!setting("BLAS1_TEST_SANITIZED", 0))
        assert_true(resident_pages() - pages < 256);
}

RUN_TESTS(CASE(threads_with_a_handle_each), CASE(a_handle_works_from_another_thread),
          CASE(each_thread_has_its_own_creation_error), CASE(a_forked_child_goes_on),
          CASE(handles_come_and_go_in_flat_memory))
