/* The backend gets the call in blocks, each as long as it can be while the order within it does not
 * matter. */
#include "core/sequential.h"

#include "core/fast_path.h"
#include "core/normalize.h"
#include "core/overlap.h"

enum { BUFFER_BYTES = 8192, MAX_BUFFERS = 2 };

static const void *lowest_address(const blas1_operand *vector, int64_t n) {
    return (char *)vector->data + min64(0, (n - 1) * vector->inc) * type_size(vector->type);
}

static bool are_independent(const blas1_operand *a, const blas1_operand *b, int64_t n) {
    return are_plainly_independent(n, type_size(a->type), lowest_address(a, n), a->inc,
                                   lowest_address(b, n), b->inc);
}

/* Whether the loop reads each element of `input` before it overwrites it through `output`. */
static bool reads_ahead(const blas1_operand *input, const blas1_operand *output) {
    return input->inc == output->inc && input->inc != 0 &&
           (input->inc > 0) == ((uintptr_t)input->data > (uintptr_t)output->data);
}

/* Whether the first n elements can go in any order, once the inputs in *buffered are copied. */
static bool is_safe_block(const blas1_call *call, int64_t n, unsigned *buffered) {
    const op_info op = info_of(call->kernel);
    int buffers = 0;
    *buffered = 0;
    for (int i = 0; i < op.vectors && n > 1; i++) {
        const blas1_operand *vector = &call->vectors[i];
        for (int j = 0; j < op.vectors; j++) {
            if (i == j || !has_bit(op.writes, j) || are_independent(vector, &call->vectors[j], n))
                continue;
            if (has_bit(op.writes, i) || !reads_ahead(vector, &call->vectors[j]) ||
                n * type_size(vector->type) > BUFFER_BYTES || ++buffers > MAX_BUFFERS)
                return false;
            *buffered |= 1U << i;
        }
    }
    return true;
}

/* Blocks may be single elements, so the fast path matters. */
static blas1_status run_block(blas1_handle h, const blas1_call *block) {
    const blas1_kernel kernel = block->kernel;
    const bool is_fast = !info_of(kernel).results && is_short_plain_call(h, kernel, block) &&
                         has_fast_increments(h, kernel, block) && has_fast_kernel(h, kernel, block);
    return is_fast ? run_fast_kernel(h, kernel, block) : h->backend->run(&h->context, block);
}

static blas1_span span_of_vector(const blas1_operand *vector, int64_t n) {
    const int size = type_size(vector->type);
    return (blas1_span){vector->data, n, size, vector->inc * size, true};
}

NOINLINE blas1_status run_buffered_block(blas1_handle h, blas1_call block, unsigned buffered) {
    double buffers[MAX_BUFFERS][BUFFER_BYTES / sizeof(double)];
    int used = 0;
    for (int i = 0; i < info_of(block.kernel).vectors; i++) {
        blas1_operand *vector = &block.vectors[i];
        if (!has_bit(buffered, i))
            continue;
        const blas1_span from = span_of_vector(vector, block.n);
        vector->data = buffers[used++];
        vector->inc = 1;
        const blas1_span to = span_of_vector(vector, block.n);
        blas1_transfer(h, &to, &from);
    }
    return run_block(h, &block);
}

static blas1_status run_elements(blas1_handle h, blas1_call *call) {
    blas1_status status = BLAS1_SUCCESS;
    int64_t length = call->n;
    for (int64_t left = call->n; !status; length = length > left / 2 ? left : 2 * length) {
        unsigned buffered = 0;
        while (!is_safe_block(call, length, &buffered))
            length /= 2;
        call->n = length;
        status = buffered ? run_buffered_block(h, *call, buffered) : run_block(h, call);
        left -= length;
        if (left == 0)
            break;
        EACH_VECTOR_OF(call->kernel, i) {
            blas1_operand *vector = &call->vectors[i];
            vector->data = (char *)vector->data + length * vector->inc * type_size(vector->type);
        }
    }
    return status;
}

static blas1_operand item_of(const blas1_operand *operand, int64_t item) {
    return (blas1_operand){
        .data = blas1_item_address(operand, item), .inc = operand->inc, .type = operand->type};
}

/* Whether a copy takes each of `count` places to the same or a lower address. The places
 * start at the pointers, and are `x_step` and `y_step` elements apart. */
static bool shifts_down(const blas1_call *call, int64_t count, int64_t x_step, int64_t y_step) {
    const intptr_t gap =
        (intptr_t)((uintptr_t)call->vectors[0].data - (uintptr_t)call->vectors[1].data);
    const intptr_t growth =
        (intptr_t)((count - 1) * (x_step - y_step) * type_size(call->vectors[0].type));
    return gap >= 0 && gap + growth >= 0;
}

static blas1_status run_item(blas1_handle h, const blas1_call *whole, int64_t item) {
    const blas1_kernel kernel = whole->kernel;
    blas1_call call = *whole;
    const blas1_operand *x = &call.vectors[0];
    const blas1_operand *y = &call.vectors[1];
    scalar_copies copies;
    call.count = 1;
    EACH_SCALAR_OF(kernel, i) {
        call.scalars[i] = item_of(&whole->scalars[i], item);
    }
    resolve_scalars(kernel, &call, COPY_ALL, &copies);
    if (has_flag(kernel, MAY_BE_IDENTITY) && fetch_call_coefficients(&call, 0).is_identity)
        return BLAS1_SUCCESS;
    EACH_VECTOR_OF(kernel, i) {
        call.vectors[i] = item_of(&whole->vectors[i], item);
    }
    if (info_of(kernel).results)
        call.result = skip_items(whole->result, item);
    if (!has_flag(kernel, CAN_SHIFT_DOWN) ||
        !shifts_down(&call, call.n, (int64_t)magnitude64(x->inc), (int64_t)magnitude64(y->inc))) {
        point_at_first_elements(kernel, &call);
        return run_elements(h, &call);
    }
    resolve_increments(kernel, &call); /* which turns round a loop that runs backwards */
    if (!is_dense(kernel, &call))
        return run_elements(h, &call);
    memmove(y->data, x->data, (size_t)(call.n * type_size(x->type)));
    return BLAS1_SUCCESS;
}

blas1_status blas1_run_sequentially(blas1_handle h, blas1_call *call) {
    blas1_status status = BLAS1_SUCCESS;
    scalar_copies copies;
    const blas1_operand *x = &call->vectors[0];
    const blas1_operand *y = &call->vectors[1];
    /* Only if x and y have one layout is the reverse order sure to read every element first. */
    const bool turns_round = has_flag(call->kernel, CAN_SHIFT_DOWN) && x->stride < 0 &&
                             x->stride == y->stride && x->inc == y->inc &&
                             shifts_down(call, call->count, x->stride, y->stride);
    resolve_scalars(call->kernel, call, COPY_ALL, &copies);
    for (int64_t nth = 0; nth < call->count && !status; nth++)
        status = run_item(h, call, turns_round ? call->count - 1 - nth : nth);
    return status;
}
