/* Choosing the cells, and running them. */
#include <fnmatch.h>
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/bench.h"

/* The classic routines that every peer has, under one name for each type. */
static bool is_core(const routine *r) {
    const blas1_type type = routine_vector_type(r);
    const bool in_four_types = is_operation(r, "asum") || is_operation(r, "nrm2") ||
                               is_operation(r, "iamax") || is_operation(r, "axpy") ||
                               is_operation(r, "scal") ||
                               is_operation(r, is_complex(type) ? "dotc" : "dot");
    const bool in_two = (is_operation(r, "copy") || is_operation(r, "swap") ||
                         is_operation(r, "rot") || is_operation(r, "rotm")) &&
                        !is_complex(type);
    const bool is_uniform = is_operation(r, "asum") || is_operation(r, "nrm2") || !r->types[1];
    return (in_four_types || in_two) && is_uniform && r->form == PLAIN && !is_mixed(r) &&
           !takes_ratio(r);
}

static bool word_selects(const char *word, const routine *r) {
    const bool is_typed_plain = r->form == PLAIN && !is_mixed(r) && !takes_ratio(r);
    return fnmatch(word, r->name, 0) == 0 || strcmp(word, "all") == 0 ||
           (is_typed_plain && strcmp(word, r->operation->name) == 0) ||
           (is_core(r) && (strcmp(word, "core") == 0 ||
                           strcmp(word, r->operation->results ? "reductions" : "updates") == 0));
}

static const char transform_name[] = "scalar_transform";
static const char program_name[] = "program";

/* A routine or, without one, a solver step, the transform or the given program. */
typedef struct subject {
    const routine *routine;
    const char *step;
} subject;

static int select_subjects(const options *o, subject **subjects) {
    int count = 0;
    char *words = strdup(o->routines);
    *subjects = calloc((size_t)routine_count * (strlen(o->routines) + 1), sizeof **subjects);
    if (!words || !*subjects)
        die("out of memory");
    if (o->program)
        (*subjects)[count++].step = program_name;
    for (const char *word = o->program ? nullptr : strtok(words, ","); word;
         word = strtok(nullptr, ",")) {
        const int before = count;
        word += strncmp(word, "blas1_", 6) == 0 ? 6 : 0;
        for (int i = 0; i < routine_count; i++)
            if (word_selects(word, &routines[i]) &&
                (!o->types || strcmp(o->types, routines[i].types) == 0))
                (*subjects)[count++].routine = &routines[i];
        for (int i = 0; solver_steps[i]; i++)
            if (strcmp(word, solver_steps[i]) == 0)
                (*subjects)[count++].step = solver_steps[i];
        for (int i = 0; program_solvers[i]; i++)
            if (strcmp(word, program_solvers[i]) == 0)
                (*subjects)[count++].step = program_solvers[i];
        if (fnmatch(word, transform_name, 0) == 0 || (strcmp(word, "all") == 0 && !o->types))
            (*subjects)[count++].step = transform_name;
        if (count == before)
            die("no routine matches \"%s\"%s%s; --routine all --list shows them", word,
                o->types ? " with types " : "", o->types ? o->types : "");
    }
    free(words);
    if (count == 0)
        die("--routine names no routine; --routine all --list shows them");
    return count;
}

static void add_peer(session *s, const char *path) {
    const char *problem_text = open_peer(&s->peers[s->peer_count], path);
    if (problem_text)
        die("cannot use the peer %s: %s", path, problem_text);
    if ((s->peers[s->peer_count].kind != PEER_CBLAS) != s->on_gpu)
        die("the peer %s does not work on this backend's memory", path);
    s->peer_count++;
}

static void add_usual_peer(session *s, blas1_backend backend) {
    static const char *const usual[][6] = {
        [BLAS1_BACKEND_HOST] = {"libopenblas.so.0", "libmkl_rt.so", "libblis.so.4", "libcblas.so.3",
                                "libblas.so.3"},
        [BLAS1_BACKEND_CUDA] = {"libcublas.so.13", "libcublas.so.12",
                                "/usr/local/cuda/lib64/libcublas.so"},
        [BLAS1_BACKEND_HIP] = {"librocblas.so.5", "librocblas.so.4", "librocblas.so.3",
                               "librocblas.so.0", "/opt/rocm/lib/librocblas.so"},
    };
    for (int i = 0; usual[backend][i] && s->peer_count == 0; i++)
        s->peer_count = !open_peer(&s->peers[0], usual[backend][i]);
    if (s->peer_count == 0)
        fprintf(stderr,
                "blas1-bench: %s was not found, so there is no peer; name one with --peer\n",
                usual[backend][0]);
}

static void open_session(session *s) {
    options *o = &s->options;
    blas1_backend backend = o->library ? BLAS1_BACKEND_HOST : o->backend;
    require(s, o->device < 0 ? blas1_create(&s->handle, backend)
                             : blas1_create_on_device(&s->handle, backend, o->device));
    require(s, blas1_get_backend(s->handle, &backend));
    require(s, o->threads ? blas1_set_num_threads(s->handle, o->threads)
                          : blas1_get_num_threads(s->handle, &o->threads));
    s->on_gpu = backend != BLAS1_BACKEND_HOST;
    for (int i = 0; i < o->peer_count; i++)
        add_peer(s, o->peers[i]);
    if (o->peer_count == 0 && !o->no_peer)
        add_usual_peer(s, backend);
    for (int i = 0; i < s->peer_count; i++)
        set_peer_threads(&s->peers[i], o->threads);
    if (o->library) {
        char threads[16];
        snprintf(threads, sizeof threads, "%d", o->threads);
        setenv("BLAS1_NUM_THREADS", threads, 1);
        const char *problem_text = open_peer(&s->library, o->library);
        if (problem_text || s->library.kind != PEER_CBLAS)
            die("cannot use the library %s: %s", o->library,
                problem_text ? problem_text : "it is not a CBLAS");
        set_peer_threads(&s->library, o->threads);
    }
}

static void choose_sizes(const session *s, options *o) {
    static const size_spec host_grid[] = {
        {5, 44, false, 0},
        {7 << 10, 9 << 10, true, 0},
        {112 << 10, 144 << 10, true, 0},
        {2688 << 10, 3456 << 10, true, 0},
        {56 << 20, 72 << 20, true, 0},
        {3000, 5000, false, 3},
    };
    if (o->host_grid) {
        memcpy(o->sizes, host_grid, sizeof host_grid);
        o->size_count = COUNT_OF(host_grid);
    } else if (o->size_count == 0 &&
               (o->transform.x.rank >= 0 || (o->program && !strchr(o->program_args, 'n')))) {
        o->size_count = 1;
    } else if (o->size_count == 0) {
        for (int64_t n = s->on_gpu ? 1 << 10 : 8; n <= (s->on_gpu ? 1 << 26 : 1 << 23); n *= 16)
            o->sizes[o->size_count++] = (size_spec){n, n, false, 0};
    }
}

static int64_t choose_length(const options *o, const size_spec *size, int element_size,
                             uint64_t *random) {
    const int64_t low = size->is_bytes ? size->low / element_size : size->low;
    const int64_t high = size->is_bytes ? size->high / element_size : size->high;
    if (low != high)
        return random_between(random, low, high - 1) | 1;
    return o->odd && low > 0 ? random_between(random, low, low + low / 4) | 1 : low;
}

/* Solver steps and the transform take only the length, which is drawn as for ddot. */
static problem choose_problem(const session *s, const subject *what, const size_spec *size,
                              uint64_t *random) {
    const options *o = &s->options;
    const routine *r = what->routine ? what->routine : find_routine("ddot", nullptr);
    const int element_size =
        size_of(what->step == transform_name ? o->transform.x.type : routine_vector_type(r));
    problem p = o->pattern;
    p.routine = r;
    p.n = vector_count(r) ? choose_length(o, size, element_size, random) : 1;
    for (int i = 0; i < MAX_VECTORS; i++) {
        p.incs[i] = size->inc ? size->inc : p.incs[i];
        if (!o->has_offsets && !s->on_gpu)
            p.offsets[i] =
                (int)random_between(random, 0, 3) * 16 / size_of(real_type(routine_vector_type(r)));
    }
    if (o->batch_bytes)
        p.count = o->batch_bytes / (element_size * item_extent(p.n, 1) *
                                    (vector_count(r) ? vector_count(r) : 16)) +
                  1;
    p.count = r->form == PLAIN ? 1 : p.count;
    return p;
}

/* The best rate that libblas1 or a peer reaches on vectors far larger than any cache. */
static void measure_ceiling(session *s) {
    static const char *const names[] = {"ddot", "daxpy", "dcopy"};
    int64_t n = s->on_gpu ? 1 << 27 : 1 << 24;
    /* A small card gets less. */
    for (void *memory = nullptr; n > 1 << 10; n /= 2)
        if (!blas1_malloc(s->handle, &memory, (size_t)n * 20)) {
            blas1_free(s->handle, memory);
            break;
        }
    for (int i = 0; i < COUNT_OF(names); i++) {
        problem p = simple_problem(find_routine(names[i], nullptr), n, 1);
        p.mode = BLAS1_POINTER_MODE_DEVICE;
        const measurement m = measure_cell(s, &p, false);
        for (int j = -1; j < s->peer_count; j++) {
            const double seconds = j < 0 ? m.seconds : m.peer_seconds[j];
            s->ceiling =
                seconds > 0 && m.bytes / seconds > s->ceiling ? m.bytes / seconds : s->ceiling;
        }
    }
}

/* A table shows its own progress, unless it goes to a file. */
static void show_progress(int done, int total) {
    if (isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO))
        fprintf(stderr, done < total ? "cell %d of %d\r" : "%d of %d cells done\n", done, total);
}

/* Returns how many rows that made. */
static int measure(session *s, const subject *what, const problem *p, measurement *rows) {
    if (what->step && s->options.library)
        die("%s has no routine like %s", s->options.library, what->step);
    if (what->step && p->n < 0)
        die("--n is %" PRId64 ", but %s takes lengths from 0 up", p->n, what->step);
    if (what->step == transform_name)
        return measure_transforms(s, p->n, p->mode, rows);
    if (what->step == program_name)
        *rows = measure_program(s, p->n);
    else if (what->step && strncmp(what->step, program_name, strlen(program_name)) == 0)
        *rows = measure_program_solver(s, what->step, p->n);
    else
        *rows = what->routine ? measure_cell(s, p, true) : measure_solver_step(s, what->step, p->n);
    return 1;
}

static int run_cells(session *s, const subject *subjects, int subject_count) {
    const options *o = &s->options;
    const int total = subject_count * o->size_count * (o->modes[0] + o->modes[1]);
    measurement *rows = calloc((size_t)total * TRANSFORM_LAYOUTS + 1, sizeof *rows);
    uint64_t random = o->pattern.seed;
    int count = 0;
    int done = 0;
    int failures = 0;
    if (!rows)
        die("out of memory");
    for (int i = 0; i < subject_count * o->size_count; i++) {
        const subject *what = &subjects[i / o->size_count];
        const size_spec *size = &o->sizes[i % o->size_count];
        problem p = choose_problem(s, what, size, &random);
        for (int mode = 0; mode < 2; mode++) {
            if (!o->modes[mode])
                continue;
            p.mode = (blas1_pointer_mode)mode;
            const int end = count + measure(s, what, &p, &rows[count]);
            for (; count < end; count++) {
                failures += rows[count].failed;
                report_row(s, &rows[count]);
            }
            show_progress(++done, total);
        }
    }
    report_summary(s, rows, count);
    free(rows);
    return failures;
}

int main(int argc, char **argv) {
    static session s;
    subject *subjects = nullptr;
    int failures = 0;
    /* A peer may set the process's locale as it loads. The thread's own locale takes precedence. */
    const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    if (!plain || !uselocale(plain))
        die("out of memory");
    parse_options(argc, argv, &s.options);
    const int count = select_subjects(&s.options, &subjects);
    for (int i = 0; s.options.list && i < count; i++)
        printf("%s %s\n", subjects[i].routine ? subjects[i].routine->name : subjects[i].step,
               subjects[i].routine ? subjects[i].routine->types : "d");
    if (!s.options.list) {
        open_session(&s);
        choose_sizes(&s, &s.options);
        if (s.options.ceiling > 0)
            s.ceiling = s.options.ceiling;
        else
            measure_ceiling(&s);
        report_heading(&s);
        failures = run_cells(&s, subjects, count);
        for (int i = 0; i < s.peer_count; i++)
            close_peer(&s.peers[i]);
        blas1_free(s.handle, s.vectors.memory);
        blas1_free(s.handle, s.small.memory);
        blas1_destroy(s.handle);
    }
    free(subjects);
    if (fflush(stdout) || ferror(stdout))
        die("the results could not be written");
    if (failures)
        fprintf(stderr, "blas1-bench: %d cells failed their check\n", failures);
    return failures != 0;
}
