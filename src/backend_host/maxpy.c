/* maxpy, blocked for the cache: a piece of y stays in L2 while groups of the other vectors are
 * added to it. */
#include "backend_host/host.h"

enum { MAX_GROUPS = 4 };

typedef struct combine_job {
    const host_job *job;
    int64_t piece;
    int group_count;
    host_combination groups[MAX_GROUPS];
} combine_job;

static void combine_pieces(const void *shared, int64_t first, int64_t end) {
    const combine_job *c = shared;
    for (int64_t start = first * c->piece; start < end * c->piece; start += c->piece)
        for (int g = 0; g < c->group_count; g++)
            c->job->kernels->combine[c->job->call->kernel](
                &c->groups[g], start, min64(start + c->piece, c->job->call->n));
}

/* Fills a group with up to `width` vectors from `item` on, skipping those whose alpha is 0. Returns
 * the next item. */
static int64_t fill_group(const host_job *job, int64_t item, int width, host_combination *group) {
    const blas1_call *call = job->call;
    const blas1_operand *alpha = &call->scalars[0];
    const int size = type_size(alpha->type);
    group->y = call->vectors[1].data;
    group->y_inc = call->vectors[1].inc;
    group->prefetch_bytes = job->access.ahead;
    group->x_inc = call->vectors[0].inc;
    for (group->count = 0; group->count < width && item < call->count; item++) {
        const number k =
            fetch_scalar(item_address(alpha, item, size), alpha->type, call->modifiers, call->n);
        group->x[group->count] = blas1_item_address(&call->vectors[0], item);
        group->alpha[group->count] = k;
        group->count += !number_is_zero(k);
    }
    return item;
}

void blas1_host_multi_axpy(const host_job *job) {
    const blas1_call *call = job->call;
    /* If y has increment 0, the order matters: all of one x is added before any of the next. */
    const bool is_serial = call->vectors[1].inc == 0;
    const int64_t longest =
        (int64_t)RESIDENT_BYTES / type_size(call->vectors[0].type) * job->schedule.team.threads;
    const int64_t pieces = divide_up(call->n, longest) * job->schedule.team.threads;
    combine_job c;
    c.job = job;
    c.piece = is_serial ? call->n : divide_up(call->n, pieces * 256) * 256;
    for (int64_t item = 0; item < call->count;) {
        for (c.group_count = 0; c.group_count < MAX_GROUPS && item < call->count;) {
            item = fill_group(job, item, is_serial ? 1 : MAX_COMBINED_AT_ONCE,
                              &c.groups[c.group_count]);
            c.group_count += c.groups[c.group_count].count > 0;
        }
        blas1_run_job(&job->schedule, combine_pieces, &c, divide_up(call->n, c.piece));
    }
}
