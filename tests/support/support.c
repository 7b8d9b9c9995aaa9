#include "support/support.h"

#include <dlfcn.h>

#include "harness/peer.h"

constexpr int SKIPPED = 77;

blas1_handle h;
blas1_backend backend;

typedef struct block {
    struct block *next;
    void *memory;
    bool on_device;
} block;

static block *blocks;
static bool has_plugin;
static int64_t calls_served;

static void release_everything(void) {
    if (h)
        blas1_set_stream(h, nullptr);
    while (blocks) {
        block *first = blocks;
        blocks = first->next;
        if (first->on_device)
            blas1_free(h, first->memory);
        else
            free(first->memory);
        free(first);
    }
    if (h)
        blas1_destroy(h);
    h = nullptr;
}

int renew_handle(void **) {
    release_everything();
    return blas1_create(&h, backend) != BLAS1_SUCCESS;
}

static void register_plugin(const char *path) {
    const peer plugin = {.library = dlopen(path, RTLD_NOW)};
    const any_function register_backend =
        plugin.library ? peer_function(&plugin, "register_backend") : nullptr;
    has_plugin = register_backend &&
                 ((blas1_status (*)(blas1_backend *))register_backend)(&backend) == BLAS1_SUCCESS;
    if (!has_plugin) {
        printf("failed: %s\n", register_backend ? blas1_last_error(nullptr) : dlerror());
        exit(1);
    }
    setenv("BLAS1_BACKEND", blas1_backend_string(backend), 1);
}

void require_backend(void) {
    if (getenv("BLAS1_TEST_PLUGIN"))
        register_plugin(getenv("BLAS1_TEST_PLUGIN"));
    const char *isa = getenv("BLAS1_ISA");
    char name[128] = "";
    const blas1_status status = blas1_create(&h, BLAS1_BACKEND_AUTO);
    if (status) {
        /* The CPU stand-in is always there, so its absence would be a fault. */
        printf("%s: %s\n", is_emulated() ? "failed" : "skipped", blas1_last_error(nullptr));
        exit(status == BLAS1_ERROR_UNAVAILABLE && !is_emulated() ? SKIPPED : 1);
    }
    blas1_get_backend(h, &backend);
    blas1_get_device_name(backend, 0, name, sizeof name);
    if (!on_gpu() && isa && !strstr(name, isa)) {
        printf("skipped: this processor lacks %s\n", isa);
        release_everything();
        exit(SKIPPED);
    }
    printf("%s backend on %s\n", blas1_backend_string(backend), name);
}

int finish_tests(int failures) {
    release_everything();
    if (has_plugin)
        printf("the backend served %lld calls\n", (long long)calls_served);
    return failures != 0 || (has_plugin && calls_served == 0);
}

void stop_test(const char *file, int line, const char *format, ...) {
    char message[2048];
    va_list list;
    va_start(list, format);
    vsnprintf(message, sizeof message, format, list);
    va_end(list);
    print_error("%s\n", message);
    _fail(file, line);
    abort();
}

void skip_because(const char *reason) {
    print_message("skipped: %s\n", reason);
    skip();
    abort();
}

void expect_status(blas1_handle handle, blas1_status got, blas1_status wanted, const char *words,
                   const char *file, int line) {
    if (got != wanted || (words && !strstr(blas1_last_error(handle), words)))
        stop_test(file, line, "expected %s with \"%s\", but got %s with \"%s\"",
                  blas1_status_string(wanted), words ? words : "", blas1_status_string(got),
                  blas1_last_error(handle));
}

bool on_gpu(void) {
    return backend == BLAS1_BACKEND_CUDA || backend == BLAS1_BACKEND_HIP;
}

void only_on_host(void) {
    if (on_gpu())
        skip_because("this is about the host backend");
}

void only_on_gpu(void) {
    if (!on_gpu())
        skip_because("this is about GPU backends");
}

bool is_emulated(void) {
    return getenv("STANDIN_ORDER") != nullptr;
}

int64_t setting(const char *variable, int64_t otherwise) {
    const char *text = getenv(variable);
    return text ? strtoll(text, nullptr, 10) : otherwise;
}

static void *keep(void *memory, bool on_device) {
    block *added = malloc(sizeof *added);
    CHECK(added && memory, "out of memory");
    *added = (block){blocks, memory, on_device};
    blocks = added;
    return memory;
}

void *scratch(size_t bytes) {
    return keep(calloc(1, bytes), false);
}

void *freed_after_test(void *memory) {
    return keep(memory, true);
}

void *to_device(const void *data, size_t bytes) {
    void *memory = nullptr;
    OK(blas1_malloc(h, &memory, bytes));
    OK(blas1_set_vector(h, (int64_t)bytes, 1, data ? data : scratch(bytes), 1, keep(memory, true),
                        1));
    return memory;
}

void from_device(void *to, const void *from, size_t bytes) {
    OK(blas1_get_vector(h, (int64_t)bytes, 1, from, 1, to, 1));
}

void expect_of_trial(trial *t, bool holds) {
    char options[512];
    int threads = 1;
    if (holds)
        return;
    describe_problem(&t->problem, options, sizeof options);
    blas1_get_num_threads(t->handle, &threads);
    close_trial(t);
    stop_test(__FILE__, __LINE__, "%s\nreplay: blas1-bench --backend %s --threads %d %s",
              t->complaint, blas1_backend_string(backend), threads, options);
}

void start_trial(trial *t, const problem *p) {
    expect_of_trial(t, open_trial(t, h, p));
}

void finish_trial(trial *t) {
    const bool passed = run_trial(t);
    /* A backend from outside may decline a call, if it leaves the outputs alone. */
    const bool declined = !passed && has_plugin && strstr(t->complaint, "BLAS1_ERROR_UNSUPPORTED");
    expect_of_trial(t, passed || (declined && fetch_trial(t) && trial_is_untouched(t)));
    calls_served += passed && t->problem.n > 0;
    close_trial(t);
}

void check_problem(const problem *p) {
    trial t;
    start_trial(&t, p);
    finish_trial(&t);
}

void set_input(const operand *o, int64_t item, int64_t i, long double re, long double im) {
    put_value(o->before, o->type, position_of(o, item, i), (value){re, im});
}

value output_of(const operand *o, int64_t item, int64_t i) {
    return get_value(o->after, o->type, position_of(o, item, i));
}

bool same_outputs(trial *a, trial *b) {
    operand *first[MAX_TRIAL_OPERANDS];
    operand *second[MAX_TRIAL_OPERANDS];
    const int count = list_operands(a, first);
    list_operands(b, second);
    for (int i = 0; i < count; i++)
        if (memcmp(first[i]->after, second[i]->after,
                   (size_t)(first[i]->elements * size_of(first[i]->type))) != 0) {
            snprintf(a->complaint, sizeof a->complaint, "the two runs differ in %s",
                     first[i]->name);
            return false;
        }
    return true;
}
