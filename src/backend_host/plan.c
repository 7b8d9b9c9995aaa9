/* Choosing how a call runs: its threads, their order, and the route of its data. */
#include "backend_host/host.h"

bool blas1_items_can_split(const blas1_call *call) {
    const kernel_shape shape = shape_of(call->kernel);
    for (int i = 0; i < shape.vectors; i++)
        if (has_bit(shape.writes, i) && call->vectors[i].inc == 0)
            return false;
    return true;
}

typedef struct workload {
    double bytes;  /* of cache that a call touches */
    double effort; /* the bytes that it would take as long to read */
} workload;

/* A large increment costs a line for each element. */
static workload measure_call(const blas1_call *call, kernel_shape shape) {
    const double elements = (double)call->n * (double)call->count;
    uint64_t touched = shape.vectors ? 0 : 4 * CACHE_LINE; /* a rotation takes about as long */
    uint64_t written = 0;
    for (int i = 0; i < shape.vectors; i++) {
        const uint64_t inc = magnitude64(call->vectors[i].inc);
        const uint64_t size = (unsigned)type_size(call->vectors[i].type);
        const uint64_t bytes = inc >= CACHE_LINE || inc * size >= CACHE_LINE ? CACHE_LINE
                               : inc                                         ? inc * size
                                                                             : size;
        /* mdot's x and maxpy's y are touched once for all the others. */
        if (is_common_vector(shape, i))
            continue;
        touched += bytes;
        written += has_bit(shape.writes, i) ? bytes : 0;
    }
    return (workload){(double)(int64_t)touched * elements,
                      (double)(int64_t)(touched + 2 * written) * elements};
}

static route choose_route(const cpu_tuning *tuning, const host_job *job, double bytes) {
    const blas1_call *call = job->call;
    const kernel_shape shape = shape_of(call->kernel);
    const double near = (double)tuning->near_bytes;
    route r = direct_route();
    r.far = bytes > (double)tuning->cache_bytes;
    if (!has_bandwidth_to_spare(&job->schedule) ||
        bytes <= (double)job->schedule.team.threads * near || !job->dense || !shape.vectors)
        return r;
    if (!comes_from_memory(tuning, bytes)) {
        r.ahead = shape.vectors == 1 && !shape.writes ? tuning->lone_ahead : tuning->cache_ahead;
        return r;
    }
    r.ahead = tuning->memory_ahead;
    const int streams = r.far && written_only(shape) ? tuning->uncached_streams : tuning->streams;
    if (streams > shape.vectors && has_ways(call->kernel) && bytes > near * (double)call->count &&
        blas1_items_can_split(call))
        r.ways = streams / shape.vectors;
    return r;
}

void blas1_plan_job(host_state *state, int threads, const blas1_call *call, host_job *job) {
    const kernel_shape shape = shape_of(call->kernel);
    const workload load = measure_call(call, shape);
    const bool keeps_order = call->in_order;
    job->call = call;
    job->schedule =
        blas1_choose_schedule(&state->scheduler, keeps_order ? 1 : threads, load.effort);
    if (shape.scalars && shape.vectors)
        job->k = fetch_call_coefficients(call, 0);
    job->chunk = 0;
    job->records = NULL;
    job->dense = true;
    for (int i = 0; i < shape.vectors; i++)
        job->dense &= call->vectors[i].inc == 1;
    job->unit = state->isa->units[call->precision];
    job->sweep = (job->dense ? job->unit->dense_span : job->unit->strided_span)[call->kernel];
    job->route = choose_route(&state->tuning, job, load.bytes);
    /* Interleaving needs long spans, and going backward gains little at their sizes. */
    if (!keeps_order && job->route.ways == 1)
        blas1_alternate_direction(&state->tuning, &job->schedule, load.bytes);
}
