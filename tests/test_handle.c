/* Creating handles, their settings, the variables that choose them, and the memory helpers. */
#include "blas1/backend.h"
#include "support/support.h"

/* Creates a handle with one variable changed. */
static blas1_status create_with(const char *variable, const char *text, blas1_backend wanted,
                                blas1_handle *created) {
    const char *current = getenv(variable);
    char *before = current ? strdup(current) : nullptr;
    setenv(variable, text, 1);
    const blas1_status status = blas1_create(created, wanted);
    if (before)
        setenv(variable, before, 1);
    else
        unsetenv(variable);
    free(before);
    return status;
}

TEST(every_status_has_a_name) {
    for (int status = 1; status <= BLAS1_ERROR_NUMERICS; status++)
        assert_memory_equal(blas1_status_string((blas1_status)status), "BLAS1_ERROR_", 12);
    assert_string_equal(blas1_status_string(BLAS1_SUCCESS), "BLAS1_SUCCESS");
    assert_string_equal(blas1_status_string(BLAS1_ERROR_UNAVAILABLE), "BLAS1_ERROR_UNAVAILABLE");
    assert_string_equal(blas1_status_string((blas1_status)-1), "an unknown status");
    assert_string_equal(blas1_backend_string(BLAS1_BACKEND_HIP), "hip");
}

TEST(creation_refuses_bad_arguments) {
    blas1_handle other = nullptr;
    int count = 0;
    char name[4];
    REFUSED_WITHOUT_HANDLE(blas1_create(nullptr, backend), INVALID_POINTER,
                           "blas1_create: handle is null");
    REFUSED_WITHOUT_HANDLE(blas1_create(&other, (blas1_backend)14), INVALID_VALUE, "backend is 14");
    REFUSED_WITHOUT_HANDLE(blas1_create_on_device(&other, backend, -1), INVALID_VALUE,
                           "device is -1");
    OK(blas1_get_device_count(backend, &count));
    REFUSED_WITHOUT_HANDLE(blas1_create_on_device(&other, backend, count), UNAVAILABLE,
                           "device is");
    assert_null(other);
    REFUSED_WITHOUT_HANDLE(blas1_get_device_count(BLAS1_BACKEND_AUTO, &count), INVALID_VALUE,
                           "backend");
    REFUSED_WITHOUT_HANDLE(blas1_get_device_count(backend, nullptr), INVALID_POINTER, "count");
    REFUSED_WITHOUT_HANDLE(blas1_get_device_name(backend, 0, nullptr, 4), INVALID_POINTER, "name");
    REFUSED_WITHOUT_HANDLE(blas1_get_device_name(backend, 0, name, 0), INVALID_SIZE, "size");
    REFUSED_WITHOUT_HANDLE(blas1_get_device_name(backend, count, name, 4), UNAVAILABLE, "device");
    OK(blas1_get_device_name(backend, count - 1, name, sizeof name));
    assert_int_equal(strlen(name), 3);
}

TEST(every_device_can_be_chosen) {
    int count = 0;
    OK(blas1_get_device_count(backend, &count));
    for (int i = 0; i < count; i++) {
        blas1_handle other = nullptr;
        int device = -1;
        trial t;
        const problem p = simple_problem(find_routine("ddot", nullptr), 9000, 1);
        OK(blas1_create_on_device(&other, backend, i));
        OK(blas1_get_device(other, &device));
        assert_int_equal(device, i);
        expect_of_trial(&t, open_trial(&t, other, &p));
        finish_trial(&t);
        check_problem(&p);
        OK(blas1_destroy(other));
    }
}

TEST(a_backend_that_is_named_and_missing_is_an_error) {
    for (blas1_backend other = BLAS1_BACKEND_CUDA; other <= BLAS1_BACKEND_HIP; other++) {
        blas1_handle created = nullptr;
        int count = 0;
        if (blas1_get_device_count(other, &count) == BLAS1_SUCCESS && count > 0)
            continue;
        REFUSED_WITHOUT_HANDLE(blas1_create(&created, other), UNAVAILABLE,
                               blas1_backend_string(other));
        REFUSED_WITHOUT_HANDLE(
            create_with("BLAS1_BACKEND", blas1_backend_string(other), BLAS1_BACKEND_AUTO, &created),
            UNAVAILABLE, blas1_backend_string(other));
        assert_null(created);
    }
}

TEST(variables_take_any_case_and_stray_spaces) {
    blas1_handle other = nullptr;
    blas1_backend chosen = BLAS1_BACKEND_AUTO;
    int number = 0;
    OK(create_with("BLAS1_BACKEND", " Host\t", BLAS1_BACKEND_AUTO, &other));
    OK(blas1_get_backend(other, &chosen));
    assert_int_equal(chosen, BLAS1_BACKEND_HOST);
    OK(blas1_destroy(other));
    OK(create_with("BLAS1_NUM_THREADS", " 7 ", backend, &other));
    OK(blas1_get_num_threads(other, &number));
    assert_int_equal(number, 7);
    OK(blas1_destroy(other));
    OK(create_with("BLAS1_LOG", "Trace , PROFILE", backend, &other));
    OK(blas1_get_log(other, &number));
    assert_int_equal(number, BLAS1_LOG_TRACE | BLAS1_LOG_PROFILE);
    OK(blas1_destroy(other));
    OK(create_with("BLAS1_CHECK_NUMERICS", "On", backend, &other));
    OK(blas1_get_check_numerics(other, &number));
    assert_int_equal(number, 1);
    OK(blas1_destroy(other));
}

TEST(bad_variables_are_named) {
    static const char *const bad[][3] = {
        {"BLAS1_BACKEND", "opencl", "auto, host, cuda, hip"},
        {"BLAS1_BACKEND", "host cuda", "choices"},
        {"BLAS1_NUM_THREADS", "0", "from 1 up"},
        {"BLAS1_NUM_THREADS", "four", "\"four\""},
        {"BLAS1_ISA", "sse9", "baseline, neon, avx2, avx512"},
        {"BLAS1_LOG", "trace,loud", "trace, bench, profile"},
        {"BLAS1_CHECK_NUMERICS", "2", "choices"},
        {"BLAS1_LOG_FILE", "/no/such/folder/log", "cannot be opened"},
    };
    for (int i = 0; i < COUNT_OF(bad); i++) {
        blas1_handle other = nullptr;
        REFUSED_WITHOUT_HANDLE(create_with(bad[i][0], bad[i][1],
                                           i < 2 ? BLAS1_BACKEND_AUTO : BLAS1_BACKEND_HOST, &other),
                               INVALID_VALUE, bad[i][2]);
        assert_non_null(strstr(blas1_last_error(nullptr), bad[i][0]));
        assert_null(other);
    }
}

TEST(settings_are_kept_and_bad_ones_change_nothing) {
    blas1_pointer_mode mode = BLAS1_POINTER_MODE_DEVICE;
    int number = 0;
    int64_t stride = -1;
    void *stream = &stride;
    OK(blas1_get_pointer_mode(h, &mode));
    OK(blas1_get_check_pointers(h, &number));
    OK(blas1_get_batch_scalar_stride(h, &stride));
    OK(blas1_get_stream(h, &stream));
    assert_true(mode == BLAS1_POINTER_MODE_HOST && number == 1 && stride == 0 && !stream);

    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    OK(blas1_set_num_threads(h, 3));
    OK(blas1_set_batch_scalar_stride(h, -2));
    REFUSED(blas1_set_pointer_mode(h, (blas1_pointer_mode)2), INVALID_VALUE, "mode is 2");
    REFUSED(blas1_set_num_threads(h, 0), INVALID_VALUE, "threads is 0");
    REFUSED(blas1_set_log(h, 16), INVALID_VALUE, "kinds is 16");
    OK(blas1_get_pointer_mode(h, &mode));
    OK(blas1_get_num_threads(h, &number));
    OK(blas1_get_batch_scalar_stride(h, &stride));
    assert_true(mode == BLAS1_POINTER_MODE_DEVICE && number == 3 && stride == -2);
    REFUSED(blas1_set_error(h, BLAS1_ERROR_NUMERICS, "solve", "it diverged"), NUMERICS,
            "solve: it diverged");
    REFUSED(blas1_set_error(h, BLAS1_ERROR_NUMERICS, "solve", nullptr), INVALID_POINTER,
            "reason is null");
    OK(blas1_synchronize(h));
    if (!on_gpu())
        REFUSED(blas1_set_stream(h, &stride), UNSUPPORTED, "stream must be null");
}

TEST(null_handles_and_outputs_are_refused) {
    union {
        int number;
        int64_t stride;
        void *pointer;
        blas1_backend backend;
        blas1_pointer_mode mode;
    } any;
    const blas1_status without_handle[] = {blas1_destroy(nullptr),
                                           blas1_synchronize(nullptr),
                                           blas1_get_backend(nullptr, &any.backend),
                                           blas1_get_device(nullptr, &any.number),
                                           blas1_set_pointer_mode(nullptr, BLAS1_POINTER_MODE_HOST),
                                           blas1_get_pointer_mode(nullptr, &any.mode),
                                           blas1_set_stream(nullptr, nullptr),
                                           blas1_get_stream(nullptr, &any.pointer),
                                           blas1_set_num_threads(nullptr, 1),
                                           blas1_get_num_threads(nullptr, &any.number),
                                           blas1_set_batch_scalar_stride(nullptr, 1),
                                           blas1_get_batch_scalar_stride(nullptr, &any.stride),
                                           blas1_set_log(nullptr, 0),
                                           blas1_get_log(nullptr, &any.number),
                                           blas1_set_log_file(nullptr, nullptr),
                                           blas1_set_log_callback(nullptr, nullptr, nullptr),
                                           blas1_set_check_numerics(nullptr, 1),
                                           blas1_get_check_numerics(nullptr, &any.number),
                                           blas1_set_check_pointers(nullptr, 1),
                                           blas1_get_check_pointers(nullptr, &any.number),
                                           blas1_malloc(nullptr, &any.pointer, 1),
                                           blas1_free(nullptr, nullptr),
                                           blas1_set_vector(nullptr, 0, 1, nullptr, 1, nullptr, 1),
                                           blas1_get_vector(nullptr, 0, 1, nullptr, 1, nullptr, 1)};
    const blas1_status without_output[] = {blas1_get_backend(h, nullptr),
                                           blas1_get_device(h, nullptr),
                                           blas1_get_pointer_mode(h, nullptr),
                                           blas1_get_stream(h, nullptr),
                                           blas1_get_num_threads(h, nullptr),
                                           blas1_get_batch_scalar_stride(h, nullptr),
                                           blas1_get_log(h, nullptr),
                                           blas1_get_check_numerics(h, nullptr),
                                           blas1_get_check_pointers(h, nullptr),
                                           blas1_malloc(h, nullptr, 1)};
    for (int i = 0; i < COUNT_OF(without_handle); i++)
        assert_int_equal(without_handle[i], BLAS1_ERROR_INVALID_HANDLE);
    for (int i = 0; i < COUNT_OF(without_output); i++)
        assert_int_equal(without_output[i], BLAS1_ERROR_INVALID_POINTER);
}

TEST(memory_is_aligned_and_may_run_out) {
    void *memory = &memory;
    OK(blas1_malloc(h, &memory, 0));
    assert_null(memory);
    OK(blas1_free(h, nullptr));
    REFUSED(blas1_malloc(h, &memory, SIZE_MAX - 7), OUT_OF_MEMORY, "bytes");
    assert_null(memory);
    assert_int_equal((uintptr_t)to_device(nullptr, 3) % 64, 0);
}

TEST(vectors_move_with_increments) {
    constexpr int N = 40001;
    int16_t *source = scratch(sizeof(int16_t) * 2 * N);
    int16_t *back = scratch(sizeof(int16_t) * 3 * N);
    int16_t *y = to_device(nullptr, sizeof(int16_t) * 3 * N);
    for (int i = 0; i < 2 * N; i++)
        source[i] = (int16_t)(i % 9973 + 1);
    OK(blas1_set_vector(h, N, 2, source, 2, y, 3));
    from_device(back, y, sizeof(int16_t) * 3 * N);
    for (int64_t i = 0; i < (int64_t)3 * N; i++)
        assert_int_equal(back[i], i % 3 ? 0 : source[i / 3 * 2]);
    OK(blas1_get_vector(h, N, 2, y, 3, back, 1));
    assert_int_equal(back[N - 1], source[2 * N - 2]);

    OK(blas1_set_vector(h, 0, 2, nullptr, 1, nullptr, 1));
    REFUSED(blas1_set_vector(h, 1, 2, nullptr, 1, y, 1), INVALID_POINTER, "x is null");
    REFUSED(blas1_get_vector(h, 1, 2, y, 1, nullptr, 1), INVALID_POINTER, "y is null");
    REFUSED(blas1_set_vector(h, 2, 0, source, 1, y, 1), INVALID_SIZE, "element_size is 0");
    REFUSED(blas1_set_vector(h, 2, 2, source, 1, y, -1), INVALID_SIZE, "incy is -1");
    REFUSED(blas1_get_vector(h, INT64_MAX, 2, y, 1, back, 1), INVALID_SIZE, "x spans");
}

TEST(item_scalars_may_run_backwards) {
    const double alphas[] = {2, 3, 4};
    double x[] = {1, 1, 1};
    double *on_device = to_device(x, sizeof x);
    OK(blas1_set_batch_scalar_stride(h, -1));
    OK(blas1_dscal_strided_batched(h, 1, &alphas[2], on_device, 1, 1, 3));
    from_device(x, on_device, sizeof x);
    assert_true(x[0] == 4 && x[1] == 3 && x[2] == 2);
}

static blas1_status decline(blas1_context *context, const blas1_call *call) {
    return blas1_fail(context, BLAS1_ERROR_UNSUPPORTED, "x starts at %g",
                      *(double *)blas1_item_address(&call->vectors[0], 0));
}

TEST(a_program_can_register_a_backend) {
    static blas1_backend_vtable vtable = {.version = BLAS1_BACKEND_VERSION + 1, .name = "Idle"};
    blas1_backend idle = BLAS1_BACKEND_AUTO;
    blas1_handle other = nullptr;
    double x[] = {1, 2, 3};
    REFUSED_WITHOUT_HANDLE(blas1_register_backend(nullptr, &idle), INVALID_POINTER,
                           "vtable is null");
    REFUSED_WITHOUT_HANDLE(blas1_register_backend(&vtable, &idle), UNSUPPORTED, "version");
    vtable.version = BLAS1_BACKEND_VERSION;
    REFUSED_WITHOUT_HANDLE(blas1_register_backend(&vtable, &idle), INVALID_POINTER,
                           "vtable->run is null");
    vtable.run = decline;
    REFUSED_WITHOUT_HANDLE(blas1_register_backend(&vtable, &idle), INVALID_VALUE, "lower case");
    vtable.name = "idle";
    OK(blas1_register_backend(&vtable, &idle));
    REFUSED_WITHOUT_HANDLE(blas1_register_backend(&vtable, &idle), INVALID_VALUE, "is taken");
    OK(create_with("BLAS1_BACKEND", "IDLE", BLAS1_BACKEND_AUTO, &other));
    assert_int_equal(blas1_ddot(other, 3, x, -1, x, 1, x), BLAS1_ERROR_UNSUPPORTED);
    assert_string_equal(blas1_last_error(other), "blas1_ddot: x starts at 3");
    OK(blas1_destroy(other));
}

RUN_TESTS(CASE(a_program_can_register_a_backend), CASE(every_status_has_a_name),
          CASE(creation_refuses_bad_arguments), CASE(every_device_can_be_chosen),
          CASE(a_backend_that_is_named_and_missing_is_an_error),
          CASE(variables_take_any_case_and_stray_spaces), CASE(bad_variables_are_named),
          CASE(settings_are_kept_and_bad_ones_change_nothing),
          CASE(null_handles_and_outputs_are_refused), CASE(memory_is_aligned_and_may_run_out),
          CASE(vectors_move_with_increments), CASE(item_scalars_may_run_backwards))
