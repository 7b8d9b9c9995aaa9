/* Where the vendors' runtimes and their versions differ: memory, errors, chips and resets. */
#include <dlfcn.h>

#include "backend_hip/runtime.h"
#include "support/vendor.h"

static int rocm_version(void) {
    int version = 0;
    if (backend != BLAS1_BACKEND_HIP)
        skip_because("this is about HIP");
    assert_int_equal(VENDOR("", "hipRuntimeGetVersion", (int *))(&version), 0);
    return version;
}

/* The sum of two numbers, by a handle that is then destroyed. */
static void use_and_destroy(blas1_handle handle) {
    void *x = nullptr;
    float sum = 0;
    OK(blas1_malloc(handle, &x, 2 * sizeof(float)));
    OK(blas1_set_vector(handle, 2, sizeof(float), (float[]){3, 4}, 1, x, 1));
    OK(blas1_sasum(handle, 2, x, 1, &sum));
    OK(blas1_free(handle, x));
    OK(blas1_destroy(handle));
    assert_true(sum == 7);
}

static void reset_device(void) {
    if (backend == BLAS1_BACKEND_HIP && !vendor_function("", "hipDeviceReset"))
        skip_because("this stand-in cannot reset the device");
    if (h)
        OK(blas1_destroy(h));
    h = nullptr;
    assert_int_equal(backend == BLAS1_BACKEND_CUDA
                         ? VENDOR("cuDevicePrimaryCtxReset_v2", "", (int))(0)
                         : VENDOR("", "hipDeviceReset", (void))(),
                     0);
}

TEST(registered_memory_is_used_at_the_right_address) {
    constexpr unsigned mapped = 2;
    alignas(4096) static double x[512] = {1, 2};
    double *alias = nullptr;
    double sum = 0;
    use_vendor();
    if (!vendor_function("cuMemHostRegister_v2", "hipHostRegister"))
        skip_because("this stand-in cannot register memory");
    assert_int_equal(VENDOR("cuMemHostRegister_v2", "hipHostRegister",
                            (void *, size_t, unsigned))(x, sizeof x, mapped),
                     0);
    assert_int_equal(VENDOR("cuMemHostGetDevicePointer_v2", "hipHostGetDevicePointer",
                            (double **, void *, unsigned))(&alias, x, 0),
                     0);
    if (alias == x || reaches_pageable_memory()) {
        OK(blas1_dasum(h, 2, x, 1, &sum));
        assert_true(sum == 3);
    } else {
        REFUSED(blas1_dasum(h, 2, x, 1, &sum), INVALID_POINTER, "HostGetDevicePointer");
        REFUSED(blas1_dasum(h, 2, alias, 1, alias + 2), INVALID_POINTER, "is device memory");
    }
    OK(blas1_dasum(h, 2, alias, 1, x + 2));
    from_device(&sum, to_device(x + 2, sizeof sum), sizeof sum);
    assert_true(sum == 3);
    assert_int_equal(VENDOR("cuMemHostUnregister", "hipHostUnregister", (void *))(x), 0);
}

TEST(another_gpus_memory_needs_peer_access) {
    auto connect_peers = (void (*)(bool))standin_hook("standin_connect_peers");
    const double *x = to_device((double[]){1, 2}, 2 * sizeof(double));
    blas1_handle other = nullptr;
    double sum = 0;
    OK(blas1_create_on_device(&other, backend, 1));
    expect_status(other, blas1_dasum(other, 2, x, 1, &sum), BLAS1_ERROR_INVALID_POINTER,
                  "is on another GPU", __FILE__, __LINE__);
    connect_peers(true);
    const blas1_status status = blas1_dasum(other, 2, x, 1, &sum);
    connect_peers(false);
    assert_true(!status && sum == 3);
    OK(blas1_destroy(other));
}

/* A wait that finds work unfinished, a look at pageable memory, and a failed allocation. */
static void make_calls_that_fail_inside(void) {
    double *x = to_device(nullptr, sizeof(double));
    void *huge = nullptr;
    OK(blas1_dscal(h, 1, &(double){2}, x, 1));
    OK(blas1_synchronize(h));
    REFUSED(blas1_malloc(h, &huge, (size_t)1 << 60), OUT_OF_MEMORY, "allocating");
}

TEST(the_callers_last_error_is_neither_set_nor_cleared) {
    const bool errors_stay = rocm_version() >= ROCM_VERSION(7, 0);
    auto take_last_error = VENDOR("", "hipGetLastError", (void));
    take_last_error();
    make_calls_that_fail_inside();
    assert_int_equal(take_last_error(), 0);
    if (!errors_stay)
        return;
    const int callers = VENDOR("", "hipSetDevice", (int))(1000);
    to_device(nullptr, sizeof(double));
    assert_true(callers != 0 && take_last_error() == callers);
    VENDOR("", "hipSetDevice", (int))(1000);
    make_calls_that_fail_inside();
    assert_int_not_equal(take_last_error(), 0);
}

TEST(a_kernel_is_captured_or_refused_but_never_run) {
    void *stream = new_stream();
    double *x = to_device((double[]){1}, sizeof(double));
    double number = 0;
    OK(blas1_set_stream(h, stream));
    begin_capture(stream);
    if (captures_kernels())
        OK(blas1_dscal(h, 1, &(double){2}, x, 1));
    else
        REFUSED(blas1_dscal(h, 1, &(double){2}, x, 1), UNSUPPORTED, "too old to capture");
    destroy_graph(end_capture(stream));
    from_device(&number, x, sizeof number);
    assert_true(number == 1);
    destroy_stream(stream);
}

TEST(a_plugin_that_used_the_gpu_can_be_closed) {
    typedef blas1_status plugin_function(blas1_backend, void *stream, int64_t n, double *x);
    need_graphs();
    const int64_t n = is_emulated() ? 20000 : 1 << 22;
    void *stream = new_stream();
    double *x = to_device(nullptr, sizeof(double) * (size_t)n);
    void *plugin = dlopen(getenv("BLAS1_TEST_GPU_PLUGIN"), RTLD_NOW | RTLD_LOCAL);
    CHECK(plugin, "%s", dlerror());
    plugin_function *reduce = nullptr;
    void *address = dlsym(plugin, "reduce");
    memcpy(&reduce, &address, sizeof reduce);
    begin_capture(stream);
    assert_int_equal(reduce(backend, stream, n, x), BLAS1_SUCCESS);
    void *graph = end_capture(stream);
    assert_int_equal(dlclose(plugin), 0);
    /* CUDA calls into the plug-in when the graph goes, on a thread of its own and at any time. */
    CHECK(dladdr(address, &(Dl_info){}), "the plug-in's code is gone");
    destroy_graph(graph);
    destroy_stream(stream);
}

TEST(a_new_handle_works_after_the_device_is_reset) {
    for (int round = 0; round < 2; round++) {
        blas1_handle handle = nullptr;
        reset_device();
        use_vendor();
        OK(blas1_create(&handle, backend));
        use_and_destroy(handle);
    }
}

static bool is_built(const char *architecture) {
    char word[32];
    snprintf(word, sizeof word, " %s ", architecture);
    return strstr(" " AMD_ARCHITECTURES " ", word) != nullptr;
}

static void check_chip(const char *chip, const char *generic_target) {
    const bool has_generic_code = is_built(generic_target);
    blas1_handle handle = nullptr;
    setenv("STANDIN_CHIP", chip, 1);
    reset_device();
    if (is_built(chip) || (has_generic_code && rocm_version() >= ROCM_VERSION(6, 4))) {
        OK(blas1_create(&handle, BLAS1_BACKEND_AUTO));
        blas1_backend chosen = BLAS1_BACKEND_AUTO;
        OK(blas1_get_backend(handle, &chosen));
        assert_int_equal(chosen, BLAS1_BACKEND_HIP);
        use_and_destroy(handle);
        return;
    }
    REFUSED_WITHOUT_HANDLE(blas1_create(&handle, backend), UNAVAILABLE, chip);
    assert_int_equal(strstr(blas1_last_error(nullptr), "ROCm 6.4") != nullptr, has_generic_code);
    /* AUTO may find an NVIDIA GPU, but must not settle for the host. */
    if (blas1_create(&handle, BLAS1_BACKEND_AUTO) == BLAS1_SUCCESS) {
        blas1_backend chosen = BLAS1_BACKEND_AUTO;
        OK(blas1_get_backend(handle, &chosen));
        assert_int_equal(chosen, BLAS1_BACKEND_CUDA);
        OK(blas1_destroy(handle));
    } else {
        assert_non_null(strstr(blas1_last_error(nullptr), chip));
    }
}

/* This comes last, since it changes the chip. */
TEST(each_chip_gets_its_own_code_or_its_familys_or_an_error) {
    static const struct {
        const char *generic_target, *chips[8];
    } families[] = {
        {"none", {"gfx803", "gfx908", "gfx90a"}},
        {"gfx10-3-generic",
         {"gfx1030", "gfx1031", "gfx1032", "gfx1033", "gfx1034", "gfx1035", "gfx1036"}},
        {"gfx11-generic", {"gfx1100", "gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx1151"}},
        {"gfx12-generic", {"gfx1200", "gfx1201"}},
        {"gfx9-generic", {"gfx906"}},
        {"gfx9-4-generic", {"gfx942", "gfx950"}},
    };
    char version[16];
    if (!is_emulated())
        skip_because("this needs the CPU stand-in for HIP");
    /* The stand-in's default version depends on its chip. */
    snprintf(version, sizeof version, "%d.%d", rocm_version() / ROCM_VERSION(1, 0),
             rocm_version() % ROCM_VERSION(1, 0) / ROCM_VERSION(0, 1));
    setenv("STANDIN_ROCM", version, 1);
    unsetenv("BLAS1_BACKEND");
    for (int i = 0; i < COUNT_OF(families); i++)
        for (const char *const *chip = families[i].chips; *chip; chip++)
            check_chip(*chip, families[i].generic_target);
}

RUN_TESTS(CASE(registered_memory_is_used_at_the_right_address),
          CASE(another_gpus_memory_needs_peer_access),
          CASE(the_callers_last_error_is_neither_set_nor_cleared),
          CASE(a_kernel_is_captured_or_refused_but_never_run),
          CASE(a_plugin_that_used_the_gpu_can_be_closed),
          CASE(a_new_handle_works_after_the_device_is_reset),
          CASE(each_chip_gets_its_own_code_or_its_familys_or_an_error))
