/* On GPUs: streams, graphs, contexts, and kinds of memory. */
#include <time.h>

#include "cg.h"
#include "support/vendor.h"

/* Long enough to need the scratch, and on a real GPU to be in flight for a while. */
static int64_t length(void) {
    return is_emulated() ? 20000 : 1 << 24;
}

static double *filled(double number) {
    void *x = nullptr;
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_HOST));
    x = to_device(nullptr, sizeof(double) * (size_t)length());
    OK(blas1_dfill(h, length(), &number, x, 1));
    OK(blas1_synchronize(h));
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    return x;
}

static double read_double(const double *on_device) {
    double number = 0;
    from_device(&number, on_device, sizeof number);
    return number;
}

TEST(a_new_stream_uses_the_scratch_after_the_old) {
    constexpr int ROUNDS = 6;
    void *streams[] = {new_stream(), new_stream()};
    const double *x[] = {filled(1), filled(2)};
    double *results = allocate_pinned(sizeof(double) * ROUNDS);
    void *current = nullptr;
    memset(results, 0, sizeof(double) * ROUNDS);
    for (int i = 0; i < ROUNDS; i++) {
        OK(blas1_set_stream(h, streams[i % 2]));
        OK(blas1_dasum(h, length(), x[i % 2], 1, &results[i]));
    }
    OK(blas1_get_stream(h, &current));
    assert_ptr_equal(current, streams[1]);
    /* Only the last stream is waited for, and it must have waited for the other. */
    wait_for_stream(streams[1]);
    for (int i = 0; i < ROUNDS; i++)
        assert_true(results[i] == (double)((1 + i % 2) * length()));
    OK(blas1_synchronize(h));
    destroy_stream(streams[0]);
    destroy_stream(streams[1]);
    free_pinned(results);
}

TEST(a_handle_and_its_stream_may_end_with_work_in_flight) {
    void *stream = new_stream();
    const double *x = filled(1);
    double *result = allocate_pinned(sizeof(double));
    blas1_handle other = nullptr;
    *result = 0;
    OK(blas1_create(&other, backend));
    OK(blas1_set_stream(other, stream));
    OK(blas1_set_pointer_mode(other, BLAS1_POINTER_MODE_DEVICE));
    OK(blas1_dasum(other, length(), x, 1, result));
    destroy_stream(stream);
    OK(blas1_destroy(other));
    assert_true(*result == (double)length());
    free_pinned(result);
}

/* Launches may overlap, so each here depends on the one before, ours or the caller's. */
TEST(calls_stay_in_order_with_the_callers_work) {
    const int64_t n = length() / 16;
    const double *ones = filled(1);
    double *y = filled(7);
    double *sums = filled(0);
    void *stream = new_stream();
    const int rounds = is_emulated() ? 3 : 300;
    OK(blas1_set_stream(h, stream));
    for (int i = 0; i < rounds; i++) {
        assert_int_equal(
            VENDOR("cuMemsetD8Async", "hipMemsetD8Async", (void *, unsigned char, size_t, void *))(
                y, 0, sizeof(double) * (size_t)n, stream),
            0);
        OK(blas1_daxpy(h, n, ones, ones, 1, y, 1));
        OK(blas1_dasum(h, n, y, 1, &sums[i]));
        OK(blas1_daxpy(h, n, &sums[i], ones, -1, y, 1));
        OK(blas1_dasum(h, n, y, 1, &sums[i]));
    }
    for (int i = 0; i < rounds; i++)
        assert_true(read_double(&sums[i]) == (double)(n * (n + 1)));
    destroy_stream(stream);
}

/* y += x, then result = the sum of y. */
static void *capture_step(blas1_handle handle, void *stream, const double *ones, double *y,
                          double *result) {
    OK(blas1_set_stream(handle, stream));
    begin_capture(stream);
    OK(blas1_daxpy(handle, length(), ones, ones, 1, y, 1));
    OK(blas1_dasum(handle, length(), y, 1, result));
    return end_capture(stream);
}

TEST(a_graph_replays_after_other_calls_and_beside_them) {
    need_graphs();
    void *streams[] = {new_stream(), new_stream()};
    const double *ones = filled(1);
    double *y = filled(0);
    double *results = filled(0);
    OK(blas1_dasum(h, length(), ones, 1, &results[1]));
    void *graph = capture_step(h, streams[0], ones, y, results);
    assert_true(read_double(y) == 0);
    for (int replay = 1; replay <= 5; replay++) {
        launch_graph(graph, streams[1]);
        OK(blas1_ddot(h, length(), ones, 1, ones, 1, &results[1]));
        wait_for_stream(streams[1]);
        assert_true(read_double(&results[0]) == (double)(replay * length()));
        assert_true(read_double(&results[1]) == (double)length());
    }
    destroy_graph(graph);
    destroy_stream(streams[0]);
    destroy_stream(streams[1]);
}

TEST(conjugate_gradients_replay_as_a_graph) {
    need_graphs();
    void *stream = new_stream();
    const int64_t side = is_emulated() ? 6 : 150;
    OK(blas1_set_stream(h, stream));
    const poisson a = new_poisson(h, side, side);
    const cg s = new_cg(&a);
    begin_capture(stream);
    run_two_iterations(&a, &s);
    void *graph = end_capture(stream);
    for (int64_t replay = 0; replay < 2 * side; replay++)
        launch_graph(graph, stream);
    compute_residual(&a, s.x, s.r);
    OK(blas1_dnrm2(h, a.n, s.r, 1, s.scalars));
    assert_true(read_double(s.scalars) < 1e-9 * (double)side);
    destroy_graph(graph);
    free_cg(&a, &s);
    free_poisson(&a);
    destroy_stream(stream);
}

TEST(graphs_and_the_handle_each_have_their_own_scratch) {
    need_graphs();
    const void *(*last_scratch)(void) = (const void *(*)(void))standin_hook("standin_last_scratch");
    void *stream = new_stream();
    const double *ones = filled(1);
    double *y = filled(0);
    const void *used[3];
    for (int i = 0; i < 2; i++) {
        void *graph = capture_step(h, stream, ones, y, y);
        launch_graph(graph, stream);
        wait_for_stream(stream);
        used[i] = last_scratch();
        destroy_graph(graph);
    }
    OK(blas1_dasum(h, length(), ones, 1, y));
    OK(blas1_synchronize(h));
    used[2] = last_scratch();
    assert_true(used[0] != used[1] && used[0] != used[2] && used[1] != used[2]);
    destroy_stream(stream);
}

TEST(capturing_again_and_again_takes_no_more_memory) {
    size_t available[2] = {0, 0};
    size_t all = 0;
    if (backend != BLAS1_BACKEND_CUDA)
        skip_because("only CUDA says when a graph is gone");
    void *stream = new_stream();
    const double *ones = filled(1);
    double *y = filled(0);
    for (int i = 0; i < 1000; i++) {
        destroy_graph(capture_step(h, stream, ones, y, y));
        if (i == 100 || i == 999)
            VENDOR("cuMemGetInfo_v2", "", (size_t *, size_t *))(&available[i == 999], &all);
    }
    assert_true(available[0] > 0 && available[1] + (32 << 20) > available[0]);
    destroy_stream(stream);
}

TEST(what_has_to_wait_is_refused_during_capture) {
    need_graphs();
    void *stream = new_stream();
    double *x = filled(1);
    const double alphas[] = {2, 3};
    double result = -1;
    OK(blas1_set_stream(h, stream));
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_HOST));
    OK(blas1_set_check_numerics(h, 1));
    begin_capture(stream);
    REFUSED(blas1_dasum(h, length(), x, 1, &result), UNSUPPORTED, "under capture");
    REFUSED(blas1_synchronize(h), UNSUPPORTED, "under capture");
    REFUSED(blas1_get_vector(h, 1, sizeof result, x, 1, &result, 1), UNSUPPORTED, "under capture");
    OK(blas1_set_batch_scalar_stride(h, 1));
    REFUSED(blas1_dscal_strided_batched(h, 4, alphas, x, 1, 4, 2), UNSUPPORTED, "under capture");
    /* A single host scalar is captured by value, and the numerics check is skipped during capture.
     */
    OK(blas1_dscal(h, 4, alphas, x, 1));
    void *graph = end_capture(stream);
    launch_graph(graph, stream);
    assert_true(result == -1 && read_double(x) == 2);
    destroy_graph(graph);
    destroy_stream(stream);
}

TEST(a_capture_elsewhere_is_not_spoilt) {
    void *streams[] = {new_stream(), new_stream()};
    const double *ones = filled(1);
    blas1_handle other = nullptr;
    float result = -1;
    begin_capture(streams[0]);
    OK(blas1_create(&other, backend));
    OK(blas1_set_stream(other, streams[1]));
    OK(blas1_scnrm2(other, 1, (const void *)ones, 1, &result));
    OK(blas1_synchronize(other));
    destroy_graph(end_capture(streams[0]));
    assert_true(result == 1.875F);
    OK(blas1_destroy(other));
    destroy_stream(streams[0]);
    destroy_stream(streams[1]);
}

TEST(wrong_memory_is_refused_and_the_handle_lives_on) {
    use_vendor();
    double *x = filled(1);
    double on_host[2] = {1, 1};
    double result = 0;
    if (!reaches_pageable_memory()) {
        REFUSED(blas1_dasum(h, 2, x, 1, on_host), INVALID_POINTER, "result (");
        REFUSED(blas1_dscal(h, 2, on_host, x, 1), INVALID_POINTER, "alpha (");
        REFUSED(blas1_dasum(h, INT64_C(1) << 36, x, 1, x), INVALID_POINTER,
                "runs off device memory");
        REFUSED(blas1_dasum_strided_batched(h, 2, x, 1, INT64_C(1) << 36, 2, x), INVALID_POINTER,
                "x (");
        REFUSED(blas1_set_vector(h, 2, 8, on_host, 1, on_host, 1), INVALID_POINTER, "y (");
    }
    REFUSED(blas1_dasum(h, 2, (const void *)((char *)x + 4), 1, x), INVALID_POINTER,
            "not aligned to 8 bytes");
    REFUSED(blas1_free(h, on_host), INVALID_POINTER, "pointer (");
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_HOST));
    if (!reaches_pageable_memory()) {
        REFUSED(blas1_dasum(h, 2, x, 1, x), INVALID_POINTER, "is device memory");
        REFUSED(blas1_dscal(h, 2, x, x, 1), INVALID_POINTER, "is device memory");
    }
    OK(blas1_dasum(h, length(), x, 1, &result));
    assert_true(result == (double)length());
}

TEST(pinned_managed_and_scattered_memory_is_accepted) {
    double *pinned = allocate_pinned(2 * sizeof(double));
    double *managed = nullptr;
    const unsigned attach_global = 1;
    double result = 0;
    assert_int_equal(VENDOR("cuMemAllocManaged", "hipMallocManaged", (double **, size_t, unsigned))(
                         &managed, 2 * sizeof(double), attach_global),
                     0);
    pinned[0] = pinned[1] = 2;
    managed[0] = managed[1] = 3;
    OK(blas1_ddot(h, 2, pinned, 1, managed, 1, &result));
    assert_true(result == 12);
    /* Two elements in different mappings, with anything at all between them. */
    const int64_t apart = ((intptr_t)managed - (intptr_t)pinned) / 8;
    OK(blas1_dasum(h, 2, apart > 0 ? pinned : managed, llabs(apart), managed + 1));
    assert_true(managed[1] == 5);
    OK(blas1_synchronize(h));
    assert_int_equal(VENDOR("cuMemFree_v2", "hipFree", (void *))(managed), 0);
    free_pinned(pinned);
}

TEST(the_callers_context_or_device_is_left_as_it_was) {
    int devices = 0;
    void *context = &devices;
    float result = 1;
    only_on_gpu();
    const float *x = to_device(nullptr, sizeof(float));
    OK(blas1_get_device_count(backend, &devices));
    if (backend == BLAS1_BACKEND_CUDA) {
        VENDOR("cuCtxSetCurrent", "", (void *))(nullptr);
        OK(blas1_sasum(h, 1, x, 1, &result));
        VENDOR("cuCtxGetCurrent", "", (void **))(&context);
        assert_null(context);
    } else {
        int device = -1;
        VENDOR("", "hipSetDevice", (int))(devices - 1);
        VENDOR("", "hipGetLastError", (void))();
        OK(blas1_sasum(h, 1, x, 1, &result));
        OK(blas1_synchronize(h));
        VENDOR("", "hipGetDevice", (int *))(&device);
        assert_int_equal(VENDOR("", "hipGetLastError", (void))(), 0);
        VENDOR("", "hipSetDevice", (int))(0);
        assert_int_equal(device, devices - 1);
    }
    assert_true(result == 0);
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* An increment of 0 makes a long kernel out of little memory. */
TEST(a_long_wait_does_not_burn_a_core) {
    only_on_gpu();
    if (is_emulated())
        skip_because("the stand-in's kernels run on the waiting thread");
    double *x = filled(1);
    double result = 0;
    OK(blas1_daxpy(h, 1000000, x, x, 0, x + 1, 0));
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_HOST));
    OK(blas1_dasum(h, 1, x, 1, &result));
    OK(blas1_daxpy(h, 4000000, &result, x, 0, x + 1, 0));
    const double started = seconds_on(CLOCK_MONOTONIC);
    const double used = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    OK(blas1_dasum(h, 1, x + 1, 1, &result));
    assert_true(seconds_on(CLOCK_THREAD_CPUTIME_ID) - used <
                (seconds_on(CLOCK_MONOTONIC) - started) / 2);
    assert_true(result == 5000001);
}

RUN_TESTS(CASE(conjugate_gradients_replay_as_a_graph),
          CASE(a_new_stream_uses_the_scratch_after_the_old),
          CASE(a_handle_and_its_stream_may_end_with_work_in_flight),
          CASE(calls_stay_in_order_with_the_callers_work),
          CASE(a_graph_replays_after_other_calls_and_beside_them),
          CASE(graphs_and_the_handle_each_have_their_own_scratch),
          CASE(capturing_again_and_again_takes_no_more_memory),
          CASE(what_has_to_wait_is_refused_during_capture), CASE(a_capture_elsewhere_is_not_spoilt),
          CASE(wrong_memory_is_refused_and_the_handle_lives_on),
          CASE(pinned_managed_and_scattered_memory_is_accepted),
          CASE(the_callers_context_or_device_is_left_as_it_was),
          CASE(a_long_wait_does_not_burn_a_core))
