/* blas1-bench: checks and times routines, beside other libraries. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "harness/peer.h"
#include "harness/routines.h"
#include "harness/transform_trial.h"
#include "harness/trial.h"

constexpr int MAX_PEERS = 4;
constexpr int MAX_SIZES = 64;

/* Room for one batch item's scalars, results and pointers. */
constexpr int ITEM_BYTES = 128;

/* How a cell's size is given: in elements, or in bytes for each vector. */
typedef struct size_spec {
    int64_t low, high; /* a seeded odd length between these, if they differ */
    bool is_bytes;
    int64_t inc; /* if not 0, replaces the increments */
} size_spec;

typedef struct options {
    blas1_backend backend;
    int device, threads;
    const char *routines, *types;
    const char *program, *program_args; /* the text is null unless --program gave it */
    const char *peers[MAX_PEERS];
    int peer_count;
    bool no_peer;
    const char *library; /* a CBLAS to time in place of the native routines */
    size_spec sizes[MAX_SIZES];
    int size_count;
    bool host_grid, odd;
    int64_t batch_bytes;         /* if not 0, decides the count */
    problem pattern;             /* what the options say of every cell */
    transform_problem transform; /* likewise; a rank of -1 was not given */
    int stride_counts[2];        /* how many strides were given, for x and z */
    bool has_offsets, modes[2];
    int64_t check_limit;
    double sample_seconds;
    double ceiling; /* bytes a second; measured unless positive */
    bool warm, csv, list;
} options;

/* options.c. Both leave the process on a bad option, after saying why. */
void parse_options(int argc, char **argv, options *o);
[[noreturn, gnu::format(printf, 1, 2)]] void die(const char *format, ...);

/* Memory of the backend's that holds random numbers. */
typedef struct arena {
    char *memory;
    int64_t capacity;
} arena;

typedef struct session {
    options options;
    blas1_handle handle;
    bool on_gpu;
    peer peers[MAX_PEERS];
    int peer_count;
    peer library;
    arena vectors, small;
    double ceiling; /* bytes a second; 0 until measured */
} session;

/* limits.c. Those that `require` leave the process, after saying why. */
/* Sizes come as long doubles, so that a product of options cannot overflow on the way here. */
void require_feasible(const char *name, long double memory_bytes, long double bytes_per_call);
void require_host_memory(long double bytes);
void require_runnable(const problem *p);
int64_t largest_increment(const problem *p);
/* Whether the oracle knows the right answer. */
bool is_checkable(const problem *p);
/* The same problem, made small enough for the oracle. */
problem within_check_limit(int64_t limit, problem p);

/* arena.c */
void require(const session *s, blas1_status status);
char *reserve(const session *s, arena *a, int64_t bytes);
/* How many sets of operands to take in turn, so that on a GPU none is in cache. */
int64_t count_sets(const session *s, int64_t set_bytes);
void fill_random(const session *s, char *memory, blas1_type type, int64_t bytes);
void upload(const session *s, void *to, const void *from, int64_t bytes);

/* timing.c */
typedef struct contender {
    /* Makes `repeats` calls, without waiting for the device. Returns 0 on success. */
    int (*run)(const struct contender *c, int64_t repeats);
    void *work;
    peer_call call;
    double seconds; /* for one call; 0 if it could not run */
} contender;
/* Takes samples of each in turn, and gives each its median. Those without `run` are left out. */
void time_side_by_side(const session *s, contender *contenders, int count);

typedef struct measurement {
    char name[48], types[8];
    int64_t n, count, inc;
    blas1_pointer_mode mode;
    double bytes, seconds, peer_seconds[MAX_PEERS];
    double error; /* as a share of what is allowed; negative if there was no check */
    bool is_partly_checked, failed;
} measurement;

/* cell.c */
measurement measure_cell(session *s, const problem *p, bool checks);

/* solvers.c */
extern const char *const solver_steps[];
measurement measure_solver_step(session *s, const char *name, int64_t n);

/* program_solvers.c */
extern const char *const program_solvers[];
measurement measure_program_solver(session *s, const char *name, int64_t n);

/* programs.c */
measurement measure_program(session *s, int64_t n);

/* transforms.c: the shape in the options, or else each usual layout. Returns how many rows. */
constexpr int TRANSFORM_LAYOUTS = 7;
int measure_transforms(session *s, int64_t n, blas1_pointer_mode mode, measurement *rows);

/* report.c */
void report_heading(const session *s);
void report_row(const session *s, const measurement *m);
void report_summary(const session *s, measurement *rows, int count);

#endif
