/* Handles, streams, threads and captures that end or overlap in every order. */
#include <pthread.h>

#include "support/vendor.h"

/* The library tracks a handle's first calls in one way, and the rest in another. */
static const int call_counts[] = {1, 100};
static void *const per_thread_stream = (void *)2;

/* Long enough to need the scratch, and on a real GPU to be in flight for a while. */
static int64_t length(void) {
    return is_emulated() ? 20000 : 1 << 26;
}

typedef struct worker {
    blas1_handle handle;
    double *ones;
    double *sums; /* pinned, so that reading one waits for nothing */
} worker;

static worker new_worker(void *stream) {
    worker w = {.sums = memset(allocate_pinned(4 * sizeof(double)), 0, 4 * sizeof(double))};
    void *x = nullptr;
    OK(blas1_malloc(h, &x, sizeof(double) * (size_t)length()));
    w.ones = freed_after_test(x);
    OK(blas1_dfill(h, length(), &(double){1}, w.ones, 1));
    /* Loading a kernel may wait for the device, so that is done here. */
    OK(blas1_dasum(h, length(), w.ones, 1, &(double){0}));
    OK(blas1_dasum(h, 1, w.ones, 1, &(double){0}));
    OK(blas1_create(&w.handle, backend));
    OK(blas1_set_stream(w.handle, stream));
    OK(blas1_set_pointer_mode(w.handle, BLAS1_POINTER_MODE_DEVICE));
    return w;
}

/* Makes that many calls, of which the last computes sums[which]. */
static blas1_status queue_sum(const worker *w, int which, int calls) {
    blas1_status status = BLAS1_SUCCESS;
    for (int i = 1; i < calls && !status; i++)
        status = blas1_dasum(w->handle, 1, w->ones, 1, &w->sums[3]);
    return status ? status : blas1_dasum(w->handle, length(), w->ones, 1, &w->sums[which]);
}

static bool has_sum(const worker *w, int which) {
    return w->sums[which] == (double)length();
}

static void end_worker(const worker *w) {
    OK(blas1_destroy(w->handle));
    free_pinned(w->sums);
}

typedef struct job {
    const worker *worker;
    int which, calls;
    blas1_status status;
} job;

static void *run_job(void *argument) {
    job *j = argument;
    j->status =
        j->calls ? queue_sum(j->worker, j->which, j->calls) : blas1_synchronize(j->worker->handle);
    return nullptr;
}

/* With no calls, the thread synchronizes. */
static void on_new_thread(const worker *w, int which, int calls) {
    job j = {w, which, calls, BLAS1_SUCCESS};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, nullptr, run_job, &j), 0);
    assert_int_equal(pthread_join(thread, nullptr), 0);
    OK(j.status);
}

TEST(destroying_a_handle_waits_for_its_work_on_streams_that_are_gone) {
    for (int i = 0; i < COUNT_OF(call_counts); i++) {
        void *streams[] = {new_stream(), new_stream()};
        const worker w = new_worker(nullptr);
        /* These use no scratch, which would order them. */
        for (int j = 0; j < 3; j++) {
            OK(blas1_set_stream(w.handle, j ? streams[j - 1] : nullptr));
            for (int call = 0; call < call_counts[i]; call++)
                OK(blas1_dcopy(w.handle, 1, w.ones, 1, &w.sums[3], 1));
            OK(blas1_daxpy(w.handle, length() / 1000, w.ones, w.ones, 1, &w.sums[j], 0));
        }
        destroy_stream(streams[0]);
        destroy_stream(streams[1]);
        OK(blas1_destroy(w.handle));
        const int64_t additions = length() / 1000;
        for (int j = 0; j < 3; j++)
            assert_true(w.sums[j] == (double)additions);
        free_pinned(w.sums);
    }
}

TEST(destroying_a_handle_does_not_wait_for_other_streams) {
    if (backend == BLAS1_BACKEND_HIP && !getenv("STANDIN_CHIP"))
        skip_because("ROCm's streams share hardware queues, so one that is held up holds others");
    void *streams[] = {new_stream(), new_stream()};
    const worker other = new_worker(streams[0]);
    const worker workers[] = {new_worker(nullptr), new_worker(streams[1]),
                              new_worker(per_thread_stream), new_worker(streams[1])};
    OK(queue_sum(&workers[0], 0, 100));
    OK(queue_sum(&workers[1], 0, 3));
    OK(queue_sum(&workers[2], 0, 100));
    OK(queue_sum(&workers[3], 0, 100));
    OK(blas1_synchronize(workers[3].handle));
    close_gate(streams[0]);
    OK(queue_sum(&other, 0, 1));
    bool are_done = true;
    for (int i = 0; i < COUNT_OF(workers); i++) {
        OK(blas1_destroy(workers[i].handle));
        are_done &= has_sum(&workers[i], 0);
    }
    const bool waited_for_other = has_sum(&other, 0);
    open_gate();
    assert_true(are_done && !waited_for_other);
    end_worker(&other);
    for (int i = 0; i < COUNT_OF(workers); i++)
        free_pinned(workers[i].sums);
    destroy_stream(streams[0]);
    destroy_stream(streams[1]);
}

TEST(freeing_and_destroying_leave_a_capture_intact) {
    need_graphs();
    for (int i = 0; i < 2 * COUNT_OF(call_counts); i++) {
        void *streams[] = {new_stream(), new_stream()};
        const worker captured = new_worker(streams[0]);
        /* Its stream is first another one, and then the one that goes under capture. */
        const worker w = new_worker(streams[i < COUNT_OF(call_counts)]);
        void *memory = nullptr;
        OK(queue_sum(&w, 0, call_counts[i % COUNT_OF(call_counts)]));
        begin_capture(streams[0]);
        OK(queue_sum(&captured, 0, 1));
        OK(blas1_destroy(w.handle));
        const bool was_done = has_sum(&w, 0);
        OK(blas1_malloc(h, &memory, 64));
        OK(blas1_free(h, memory));
        void *graph = end_capture(streams[0]);
        assert_true(was_done && !has_sum(&captured, 0));
        launch_graph(graph, streams[0]);
        wait_for_stream(streams[0]);
        assert_true(has_sum(&captured, 0));
        destroy_graph(graph);
        end_worker(&captured);
        free_pinned(w.sums);
        destroy_stream(streams[0]);
        destroy_stream(streams[1]);
    }
}

TEST(memory_can_be_freed_after_the_stream_is_gone) {
    void *stream = new_stream();
    const worker w = new_worker(stream);
    void *memory = nullptr;
    OK(blas1_malloc(w.handle, &memory, 64));
    OK(queue_sum(&w, 0, 1));
    destroy_stream(stream);
    OK(blas1_free(w.handle, memory));
    assert_true(has_sum(&w, 0));
    end_worker(&w);
}

TEST(the_new_stream_follows_an_old_one_that_is_gone) {
    void *streams[] = {new_stream(), new_stream()};
    const worker w = new_worker(streams[0]);
    OK(queue_sum(&w, 0, 1));
    OK(blas1_set_stream(w.handle, streams[1]));
    destroy_stream(streams[0]);
    OK(queue_sum(&w, 1, 1));
    wait_for_stream(streams[1]);
    assert_true(has_sum(&w, 0) && has_sum(&w, 1));
    end_worker(&w);
    destroy_stream(streams[1]);
}

TEST(the_new_stream_follows_an_old_one_that_goes_under_capture) {
    for (int i = 0; i < 2 * COUNT_OF(call_counts); i++) {
        void *streams[] = {new_stream(), new_stream()};
        const worker w = new_worker(streams[0]);
        const bool leaves_first = i < COUNT_OF(call_counts);
        OK(queue_sum(&w, 0, call_counts[i % COUNT_OF(call_counts)]));
        OK(blas1_set_stream(w.handle, streams[leaves_first]));
        begin_capture(streams[0]);
        OK(blas1_set_stream(w.handle, streams[1]));
        OK(queue_sum(&w, 1, 1));
        destroy_graph(end_capture(streams[0]));
        wait_for_stream(streams[1]);
        assert_true(has_sum(&w, 0) && has_sum(&w, 1));
        end_worker(&w);
        destroy_stream(streams[0]);
        destroy_stream(streams[1]);
    }
}

TEST(a_handle_on_the_per_thread_stream_may_move_between_threads) {
    for (int i = 0; i < COUNT_OF(call_counts); i++) {
        const worker w = new_worker(per_thread_stream);
        OK(queue_sum(&w, 0, call_counts[i]));
        on_new_thread(&w, 1, call_counts[i]);
        on_new_thread(&w, 2, call_counts[i]);
        on_new_thread(&w, 0, 0);
        assert_true(has_sum(&w, 0) && has_sum(&w, 1) && has_sum(&w, 2));
        end_worker(&w);
    }
}

TEST(a_later_handle_reuses_the_workspace) {
    auto allocations = (long (*)(void))standin_hook("standin_allocations");
    auto live_objects = (long (*)(void))standin_hook("standin_live_objects");
    blas1_handle handles[100];
    const long objects = live_objects();
    for (int i = 0; i < COUNT_OF(handles); i++)
        OK(blas1_create(&handles[i], backend));
    const long with_all = live_objects();
    for (int i = 0; i < COUNT_OF(handles); i++)
        OK(blas1_destroy(handles[i]));
    assert_true(live_objects() - objects < (with_all - objects) / 2);

    const double *x = to_device((double[]){1, 2, 3}, 3 * sizeof(double));
    const long before = allocations();
    for (int n = 1; n <= 3; n++) {
        double sum = 0;
        OK(blas1_create(&handles[0], backend));
        OK(blas1_dasum(handles[0], n, x, 1, &sum));
        OK(blas1_destroy(handles[0]));
        assert_true(2 * sum == n * (n + 1));
    }
    assert_int_equal(allocations(), before);
}

RUN_TESTS(CASE(destroying_a_handle_waits_for_its_work_on_streams_that_are_gone),
          CASE(destroying_a_handle_does_not_wait_for_other_streams),
          CASE(freeing_and_destroying_leave_a_capture_intact),
          CASE(memory_can_be_freed_after_the_stream_is_gone),
          CASE(the_new_stream_follows_an_old_one_that_is_gone),
          CASE(the_new_stream_follows_an_old_one_that_goes_under_capture),
          CASE(a_handle_on_the_per_thread_stream_may_move_between_threads),
          CASE(a_later_handle_reuses_the_workspace))
