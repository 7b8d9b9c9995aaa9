/* Which cells can be run, and which can be checked. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/bench.h"

/* What the oracle keeps for each element, gaps included. */
constexpr int ORACLE_ELEMENT_BYTES = sizeof(cell) + 48;

void require_feasible(const char *name, long double memory_bytes, long double bytes_per_call) {
    /* A cell makes about ten calls, so one of this size already takes minutes. */
    constexpr long double max_bytes = 0x1p40L;
    if (memory_bytes > max_bytes || bytes_per_call > max_bytes)
        die("%s: these sizes make %.3Lg bytes, and the limit is %.3Lg", name,
            fmaxl(memory_bytes, bytes_per_call), max_bytes);
}

void require_host_memory(long double bytes) {
    const long double installed = (long double)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    if (bytes > installed)
        die("these sizes need %.3Lg bytes of memory, and the machine has %.3Lg", bytes, installed);
}

/* The elements of all vectors, from each one's lowest address to its highest. */
static long double span_of_vectors(const problem *p) {
    long double span = 0;
    for (int i = 0; i < vector_count(p->routine); i++) {
        const long double extent = fmaxl(p->n - 1, 0) * llabs(p->incs[i]) + 1;
        const long double stride = p->strides[i] == PACKED ? extent : llabs(p->strides[i]);
        span += extent + (is_common_vector(p->routine, i) ? 0 : fmaxl(p->count - 1, 0) * stride);
    }
    return span;
}

static bool is_written(const problem *p, int vector) {
    const int last = vector_count(p->routine) - 1;
    const unsigned writes = p->routine->operation->writes;
    const bool is_also_last = p->in_place && vector == last - 1;
    return (writes >> vector & 1) || (is_also_last && (writes >> last & 1));
}

static int64_t greatest_common_divisor(int64_t a, int64_t b) {
    while (b) {
        const int64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

static bool items_share_elements(const problem *p, int vector) {
    const int64_t stride = llabs(problem_stride(p, vector));
    const int64_t inc = llabs(p->incs[vector]);
    if (p->count < 2 || p->n < 1)
        return false;
    if (stride == 0 || inc == 0)
        return stride == 0;
    const int64_t divisor = greatest_common_divisor(stride, inc);
    return inc / divisor < p->count && stride / divisor < p->n;
}

void require_runnable(const problem *p) {
    const routine *r = p->routine;
    const int size = size_of(routine_vector_type(r));
    const long double items = fmaxl(p->count, 1);
    require_feasible(r->name, span_of_vectors(p) * size + items * ITEM_BYTES,
                     items * fmaxl(p->n, 0) * size * vector_count(r));
    /* The library refuses such strides, but does not compare the entries of a pointer array. */
    for (int i = 0; r->form == BATCHED && i < vector_count(r); i++)
        if (is_written(p, i) && !is_common_vector(r, i) && items_share_elements(p, i))
            die("%s: with this --stride, batch items would write the same part of %s", r->name,
                r->operation->vectors[i]);
}

int64_t largest_increment(const problem *p) {
    int64_t largest = 1;
    for (int i = 0; i < vector_count(p->routine); i++)
        largest = llabs(p->incs[i]) > largest ? llabs(p->incs[i]) : largest;
    return largest;
}

bool is_checkable(const problem *p) {
    if (!p->has_alpha || (!is_operation(p->routine, "rotm") && !is_operation(p->routine, "rotg") &&
                          !is_operation(p->routine, "rotmg")))
        return true;
    const bool is_in_range = fabs(p->alpha) <= largest_of(routine_scalar_type(p->routine, 0));
    return is_in_range && (!is_operation(p->routine, "rotmg") || p->alpha >= 0);
}

problem within_check_limit(int64_t limit, problem p) {
    /* Writing one element again and again soon overflows, or outgrows the oracle's error bound. */
    constexpr int max_rewrites = 5;
    const int vectors = vector_count(p.routine);
    int64_t max_n = (limit / largest_increment(&p)) | 1;
    for (int i = 0; i < vectors; i++)
        if (p.incs[i] == 0 && is_written(&p, i) && max_n > max_rewrites)
            max_n = max_rewrites;
    const bool is_shortened = p.n > max_n;
    p.n = is_shortened ? max_n : p.n;

    int64_t item_span = p.n > 0 ? p.n : 1;
    for (int i = 0; i < vectors; i++) {
        if (p.strides[i] != 0 && (is_shortened || llabs(problem_stride(&p, i)) > limit))
            p.strides[i] = PACKED;
        const int64_t stride = llabs(problem_stride(&p, i));
        item_span = stride > item_span ? stride : item_span;
    }
    const int64_t max_count = limit / item_span + 2;
    p.count = p.count < max_count ? p.count : max_count;
    require_host_memory((span_of_vectors(&p) + fmaxl(p.count, 0) * MAX_SCALARS) *
                        ORACLE_ELEMENT_BYTES);
    return p;
}
