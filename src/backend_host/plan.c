/* Planning a call on the host: its threads, its direction, its kernel and how that fetches data. */
#include "backend_host/host.h"

bool blas1_items_can_split(const blas1_call *call) {
    const op_info op = info_of(call->kernel);
    for (int i = 0; i < op.vectors; i++)
        if (has_bit(op.writes, i) && call->vectors[i].inc == 0)
            return false;
    return true;
}

typedef struct workload {
    double bytes;  /* of cache that a call touches */
    double effort; /* the call's cost, as the number of bytes that would take as long to read */
} workload;

/* With a large increment, each element costs a whole cache line. */
static workload measure_call(const blas1_call *call, op_info op) {
    const double elements = (double)call->n * (double)call->count;
    uint64_t touched = op.vectors ? 0 : 4 * CACHE_LINE; /* rotg takes about this long */
    uint64_t written = 0;
    for (int i = 0; i < op.vectors; i++) {
        const uint64_t inc = magnitude64(call->vectors[i].inc);
        const uint64_t size = (unsigned)type_size(call->vectors[i].type);
        const uint64_t bytes = inc >= CACHE_LINE || inc * size >= CACHE_LINE ? CACHE_LINE
                               : inc                                         ? inc * size
                                                                             : size;
        /* mdot's x and maxpy's y are touched once for all the others. */
        if (serves_all_items(op, i))
            continue;
        touched += bytes;
        written += has_bit(op.writes, i) ? bytes : 0;
    }
    return (workload){(double)(int64_t)touched * elements,
                      (double)(int64_t)(touched + 2 * written) * elements};
}

static access_plan choose_access_plan(const cpu_tuning *tuning, const host_job *job, double bytes) {
    const blas1_call *call = job->call;
    const op_info op = info_of(call->kernel);
    const double near = (double)tuning->near_bytes;
    access_plan plan = direct_access();
    plan.exceeds_cache = bytes > (double)tuning->cache_bytes;
    if (!has_bandwidth_to_spare(&job->schedule) ||
        bytes <= (double)job->schedule.team.threads * near || !job->dense || !op.vectors)
        return plan;
    if (!comes_from_memory(tuning, bytes)) {
        plan.ahead = op.vectors == 1 && !op.writes ? tuning->lone_ahead : tuning->cache_ahead;
        return plan;
    }
    plan.ahead = tuning->memory_ahead;
    const int sections =
        plan.exceeds_cache && written_only(op) ? tuning->uncached_streams : tuning->streams;
    if (sections > op.vectors && can_interleave(call->kernel) &&
        bytes > near * (double)call->count && blas1_items_can_split(call))
        plan.interleave = sections / op.vectors;
    return plan;
}

void blas1_plan_job(host_state *state, int threads, const blas1_call *call, host_job *job) {
    const op_info op = info_of(call->kernel);
    workload load = measure_call(call, op);
    const bool keeps_order = call->in_order;
    job->call = call;
    job->dense = true;
    for (int i = 0; i < op.vectors; i++)
        job->dense &= call->vectors[i].inc == 1;
    /* A solver's calls go over the same vectors. If each chose a team by its own traffic, the data
     * would move between cores on every call, which costs more than the threads gain. */
    const bool is_solver_step = job->dense && call->count == 1 && op.vectors;
    if (is_solver_step)
        load.effort = 2.0 * (double)call->n * type_size(call->vectors[0].type);
    job->schedule =
        blas1_choose_schedule(&state->scheduler, keeps_order ? 1 : threads, load.effort);
    if (op.scalars && op.vectors)
        job->k = fetch_call_coefficients(call, 0);
    /* For the same reason, updates whose data stays in the cores' own caches are cut as sums are.
     */
    const int team = job->schedule.team.threads;
    job->chunk =
        is_solver_step && team > 2 && load.bytes <= (double)(team * state->tuning.near_bytes)
            ? GRAIN
            : FINE_GRAIN;
    job->records = NULL;
    job->kernels = state->isa->kernels[call->precision];
    job->sweep = (job->dense ? job->kernels->dense_span : job->kernels->strided_span)[call->kernel];
    job->access = choose_access_plan(&state->tuning, job, load.bytes);
    /* Alternating the direction cuts a call into short spans. Interleaving needs long ones, and at
     * the sizes where it is used, alternating gains little. */
    if (!keeps_order && job->access.interleave == 1)
        blas1_alternate_direction(&state->tuning, &job->schedule, load.bytes);
}
