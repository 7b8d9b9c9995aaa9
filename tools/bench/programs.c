/* Timing the program that --program gives, on the arguments that --args describes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "bench/bench.h"

constexpr int MAX_ARGUMENTS = 32;

typedef struct described {
    blas1_type type;
    int rank, same_as;
    bool on_host;
    int64_t shape[BLAS1_MAX_RANK], strides[BLAS1_MAX_RANK];
    int64_t offset, lowest, bytes; /* of its memory in a set; `lowest` is at most 0 */
    alignas(16) char value[16];
} described;

typedef struct program_work {
    blas1_handle handle;
    blas1_program program;
    int count;
    described arguments[MAX_ARGUMENTS];
    blas1_arg args[MAX_ARGUMENTS];
    char *memory;
    int64_t sets, set_bytes, next_set;
} program_work;

[[noreturn]] static void refuse(const char *word) {
    die("--args has \"%s\", but takes such words as F32:n, F32:64xn, F32:4x5:1x4, F64, F64=2.5 or "
        "@0",
        word);
}

/* Numbers with x between them, where n stands for the length. Returns how many. */
static int read_numbers(const char **text, int64_t n, int64_t *numbers, const char *word) {
    int count = 0;
    do {
        char *end = nullptr;
        const char *start = ++*text;
        if (count == BLAS1_MAX_RANK)
            refuse(word);
        const int64_t number = strtoll(start, &end, 10);
        numbers[count++] = *start == 'n' ? n : number;
        *text = *start == 'n' ? start + 1 : end;
        if (*text == start)
            refuse(word);
    } while (**text == 'x');
    return count;
}

static void run_once(const session *s, const char *text, int count, const blas1_arg *args) {
    blas1_program program = nullptr;
    require(s, blas1_program_create(s->handle, &program, text));
    require(s, blas1_program_run(s->handle, program, count, args));
    blas1_program_destroy(program);
}

static void read_layout(const char *word, const char **rest, int64_t n, described *a) {
    long double dense = 1;
    long double span = 0;
    long double below = 0;
    a->rank = **rest == ':' ? read_numbers(rest, n, a->shape, word) : 0;
    const bool has_strides = **rest == ':';
    if (has_strides && read_numbers(rest, n, a->strides, word) != a->rank)
        refuse(word);
    for (int i = a->rank - 1; i >= 0; dense *= a->shape[i--]) {
        if (a->shape[i] < 0)
            refuse(word);
        require_feasible(word, dense * a->shape[i], dense * a->shape[i]);
        a->strides[i] = has_strides ? a->strides[i] : (int64_t)dense;
        const long double reach = (long double)(a->shape[i] ? a->shape[i] - 1 : 0) * a->strides[i];
        span += reach < 0 ? -reach : reach;
        below += reach < 0 ? reach : 0;
    }
    require_feasible(word, (span + 1) * size_of(a->type), 0);
    a->lowest = (int64_t)below * size_of(a->type);
    a->bytes = ((int64_t)(span + 1) * size_of(a->type) + 255) / 256 * 256 + 256;
}

static void describe(const session *s, program_work *w, const char *word, int64_t n) {
    static const char *const types[] = {"f16", "bf16", "f32", "f64", "c32", "c64", "i8",  "i16",
                                        "i32", "i64",  "u8",  "u16", "u32", "u64", "bool"};
    const char *rest = word + strcspn(word, ":=");
    char *end = nullptr;
    if (w->count == MAX_ARGUMENTS)
        die("--args has more than %d words", MAX_ARGUMENTS);
    described *a = &w->arguments[w->count];
    a->same_as = w->count++;
    if (*word == '@') {
        const long other = strtol(word + 1, &end, 10);
        if (*end || end == word + 1 || other < 0 || other >= a->same_as)
            refuse(word);
        a->same_as = w->arguments[other].same_as;
        return;
    }
    while (strlen(types[a->type]) != (size_t)(rest - word) ||
           strncasecmp(word, types[a->type], (size_t)(rest - word)) != 0)
        if ((int)++a->type == COUNT_OF(types))
            refuse(word);
    read_layout(word, &rest, n, a);
    a->offset = w->set_bytes;
    w->set_bytes += a->bytes;
    a->on_host = *rest == '=' && a->rank == 0;
    const double number = a->on_host ? strtod(rest + 1, &end) : 0;
    if (a->on_host ? *end : *rest)
        refuse(word);
    const blas1_arg args[] = {blas1_host_arg(a->type, a->value),
                              blas1_host_arg(BLAS1_TYPE_F64, &number)};
    run_once(s, "set(x, value) { x = value }", 2, args);
}

/* Floating values lie between 0.5 and 1.5, and integers between 0 and 99. */
static void fill(const session *s, const program_work *w, const described *a) {
    const int64_t size = size_of(a->type);
    const int64_t shape[] = {w->sets, a->bytes / size};
    const int64_t strides[] = {w->set_bytes / size, 1};
    const blas1_tensor all = {w->memory + a->offset, a->type, 2, shape, strides};
    const blas1_arg arg = blas1_tensor_arg(&all);
    run_once(s,
             a->type < BLAS1_TYPE_I8 ? "fill(x) { x = 0.5 + (index() * 40503 & 65535) / 65536 }"
                                     : "fill(x) { x = index() * 37 % 100 }",
             1, &arg);
}

static void aim_at_next_set(program_work *w) {
    char *set = w->memory + w->next_set++ % w->sets * w->set_bytes;
    for (int i = 0; i < w->count; i++) {
        const described *a = &w->arguments[w->arguments[i].same_as];
        const blas1_tensor tensor = {set + a->offset - a->lowest, a->type, a->rank, a->shape,
                                     a->strides};
        w->args[i] = a->on_host ? blas1_host_arg(a->type, a->value) : blas1_tensor_arg(&tensor);
    }
}

static int run_program(const contender *c, int64_t repeats) {
    program_work *w = c->work;
    int failed = 0;
    for (; repeats > 0; repeats--) {
        if (w->sets > 1)
            aim_at_next_set(w);
        failed |= (int)blas1_program_run(w->handle, w->program, w->count, w->args);
    }
    return failed;
}

measurement measure_program(session *s, int64_t n) {
    static program_work w;
    char explanation[256];
    char *words = strdup(s->options.program_args);
    w = (program_work){.handle = s->handle};
    if (!words)
        die("out of memory");
    require(s, blas1_program_create(s->handle, &w.program, s->options.program));
    for (const char *word = strtok(words, ", "); word; word = strtok(nullptr, ", "))
        describe(s, &w, word, n);
    free(words);
    w.sets = count_sets(s, w.set_bytes + 1);
    w.memory = reserve(s, &s->vectors, w.sets * w.set_bytes + 1);
    for (int i = 0; i < w.count; i++)
        if (w.arguments[i].same_as == i && !w.arguments[i].on_host)
            fill(s, &w, &w.arguments[i]);
    aim_at_next_set(&w);
    require(s, blas1_program_explain(s->handle, w.program, w.count, w.args, explanation,
                                     sizeof explanation));

    contender ours = {.run = run_program, .work = &w};
    time_side_by_side(s, &ours, 1);
    if (ours.seconds == 0)
        die("%s", blas1_last_error(s->handle));
    blas1_program_destroy(w.program);
    /* The explanation starts with "name: 2 passes, 800 bytes". */
    measurement m = {.n = n,
                     .count = 1,
                     .inc = 1,
                     .mode = BLAS1_POINTER_MODE_DEVICE,
                     .bytes = strtod(strchr(explanation, ',') + 1, nullptr),
                     .seconds = ours.seconds,
                     .error = -1};
    snprintf(m.name, sizeof m.name, "%.*s", (int)strcspn(explanation, ":"), explanation);
    return m;
}
