/* The order in which a pass walks its axes. It depends on the strides alone, never on addresses or
 * threads, so a sum's bits do not either. */
#include "program/binding.h"

/* In bytes, along an axis of the broadcast shape. */
static int64_t stride_along(const binding *b, const operand_source *source, int axis) {
    if (!has_bit(source->varies, axis))
        return 0;
    if (source->kind == OPERAND_POSITION)
        return count_along(b->extents, source->varies & ~first_axes(axis + 1));
    const bound_argument *a = &b->arguments[source->parameter];
    const uint32_t placed = b->plans->shapes.parameters[source->parameter].placed;
    return a->count == 0 ? 0
                         : a->strides[count_bits(placed & first_axes(axis))] * type_size(a->type);
}

/* How far a step along the axis moves in the pass's largest arrays. Outputs count twice. */
static uint64_t step_cost(const binding *b, const pass_summary *summary, int axis) {
    const plan *p = b->plans;
    uint64_t cost = 0;
    for (int i = 0; i < p->image->strided_operands; i++) {
        const operand_source *source = &p->operands[i];
        if (summary->uses[i] && source->kind == OPERAND_ELEMENTS && source->varies == summary->axes)
            cost += (uint64_t)min64((int64_t)magnitude64(stride_along(b, source, axis)), INT64_C(1)
                                                                                             << 50)
                    << has_bit(summary->writes, source->parameter);
    }
    return cost;
}

/* The cheapest first, and among equals the last. Returns how many there are. */
static int sort_axes(const binding *b, const pass_summary *summary, uint32_t axes, int *sorted) {
    uint64_t costs[BLAS1_MAX_RANK];
    const bool has_choice = count_bits(axes) > 1;
    int count = 0;
    for (int axis = b->plans->shapes.rank - 1; axis >= 0; axis--) {
        if (!has_bit(axes, axis))
            continue;
        const uint64_t cost = has_choice ? step_cost(b, summary, axis) : 0;
        int i = count++;
        for (; i > 0 && costs[i - 1] > cost; i--) {
            costs[i] = costs[i - 1];
            sorted[i] = sorted[i - 1];
        }
        costs[i] = cost;
        sorted[i] = axis;
    }
    return count;
}

/* Whether `axis` goes on where `extent` steps along `first` leave off, in every operand. */
static bool continues(const binding *b, const pass_summary *summary, int first, int64_t extent,
                      int axis) {
    const plan *p = b->plans;
    for (int i = 0; i < p->image->strided_operands; i++)
        if (summary->uses[i] &&
            (uint64_t)stride_along(b, &p->operands[i], first) * (uint64_t)extent !=
                (uint64_t)stride_along(b, &p->operands[i], axis))
            return false;
    return true;
}

/* Appends the merged axes' extents, and for each the first of the axes that it was merged from. */
static int merge_axes(const binding *b, const pass_summary *summary, uint32_t axes,
                      int64_t *extents, int *firsts) {
    int sorted[BLAS1_MAX_RANK];
    const int count = sort_axes(b, summary, axes, sorted);
    int rank = 0;
    for (int i = 0; i < count; i++) {
        if (rank == 0 || !continues(b, summary, firsts[rank - 1], extents[rank - 1], sorted[i])) {
            firsts[rank] = sorted[i];
            extents[rank++] = 1;
        }
        extents[rank - 1] *= b->extents[sorted[i]];
    }
    return rank;
}

void blas1_bind_axes(const binding *b, int number) {
    const plan *p = b->plans;
    const pass_summary *summary = &p->passes[number];
    const uint32_t outer = summary->axes & ~summary->inner;
    program_pass *pass = (program_pass *)&passes_of(p->image)[number];
    int64_t *extents = (int64_t *)extents_of(p->image, pass);
    int firsts[BLAS1_MAX_RANK];
    const int inner_rank = merge_axes(b, summary, summary->inner, extents, firsts);
    const int outer_rank = merge_axes(b, summary, outer, extents + inner_rank, firsts + inner_rank);
    pass->inner = count_along(b->extents, summary->inner);
    pass->rows = count_along(b->extents, outer);
    pass->inner_rank = (uint8_t)inner_rank;
    pass->outer_rank = (uint8_t)outer_rank;
    pass->rows_are_closer =
        inner_rank > 0 && outer_rank > 0 &&
        step_cost(b, summary, firsts[inner_rank]) < step_cost(b, summary, firsts[0]);
    for (int i = 0; i < p->image->strided_operands; i++) {
        int64_t *strides = (int64_t *)strides_of(p->image, pass, i);
        for (int j = 0; j < inner_rank + outer_rank; j++)
            strides[j] = summary->uses[i] ? stride_along(b, &p->operands[i], firsts[j]) : 0;
    }
}
