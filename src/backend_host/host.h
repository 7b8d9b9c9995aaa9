/* The host backend's state, and a call as its threads see it. */
#ifndef BLAS1_HOST_HOST_H
#define BLAS1_HOST_HOST_H

#include "backend_host/cpu.h"
#include "backend_host/cpu_tuning.h"
#include "backend_host/program/run.h"
#include "backend_host/schedule.h"

typedef struct host_state {
    const host_isa *isa;
    cpu_tuning tuning;
    scheduler scheduler;
    program_host programs;
} host_state;

/* Sets up a context whose state the caller owns. The context is usable even if this reports a bad
 * BLAS1_ISA. The caller sets the thread count. */
blas1_status blas1_host_start(blas1_context *context, host_state *state);
blas1_status blas1_host_run(blas1_context *context, const blas1_call *call);
blas1_status blas1_host_transform(blas1_context *context, const blas1_transform *transform);

enum { FINE_GRAIN = GRAIN / 8 };

typedef struct host_job {
    const blas1_call *call;
    const kernel_table *kernels;
    span_kernel sweep;
    schedule schedule;
    coefficients k; /* item 0's */
    bool dense;
    access_plan access;
    int64_t chunk;     /* the elements in each chunk, when items are split among threads */
    uint64_t *records; /* the chunks' partials, packed tightly since they pass between cores */
} host_job;

void blas1_plan_job(host_state *state, int threads, const blas1_call *call, host_job *job);
/* Whether an item's elements may be taken in any order. */
bool blas1_items_can_split(const blas1_call *call);

/* The smallest power-of-two multiple of `grain` that cuts n elements into at most `pieces`
 * chunks. */
INLINE int64_t chunk_length(int64_t n, int64_t grain, int64_t pieces) {
    int64_t chunk = grain;
    while ((n - 1) / chunk >= pieces)
        chunk *= 2;
    return chunk;
}

/* Points operand i of a span at element `start` of a batch item. */
INLINE void set_span_operand(host_span *span, int i, const blas1_operand *operand, int64_t item,
                             int64_t start) {
    const int size = type_size(operand->type);
    span->at[i] = item_address(operand, item, size) + start * operand->inc * size;
    span->inc[i] = operand->inc;
}

/* Stores result `index` of a partial as the call's result number `place`. */
INLINE void store_result(const host_job *job, const partial *p, int index, int64_t place) {
    const blas1_call *call = job->call;
    if (LIKELY(call->result.type != PARTIAL_WORDS_TYPE)) {
        job->kernels->store(call, p, index, place);
        return;
    }
    const int64_t words = words_per_result(accumulator_of(call->kernel, call->precision));
    memcpy((double *)call->result.data + place * words, p->sums + index * words,
           sizeof(double) * (size_t)words);
}

/* mdot and maxpy. */
void blas1_host_multi_dot(const host_job *job);
void blas1_host_multi_axpy(const host_job *job);

#endif
