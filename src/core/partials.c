#include "core/partials.h"

#include "core/handle.h"
#include "core/normalize.h"
#include "core/submit.h"
#include "ops/accumulator.h"

blas1_status blas1_private_sum_to_partials(blas1_handle h, const char *routine, blas1_call *call,
                                           double *words) {
    const accumulator a = accumulator_of(call->kernel, call->precision);
    const int length = words_per_result(a);
    const int64_t count = call->count;
    if (h->backend_is_builtin) {
        call->result =
            (blas1_operand){.data = words, .inc = 1, .stride = length, .type = PARTIAL_WORDS_TYPE};
        return blas1_submit(h, routine, call);
    }
    /* A plug-in gives only finished results. They are no longer
     * than their words, so they can be widened in place from the last. */
    const blas1_type type = natural_result_type(call->kernel, call->precision);
    call->result = (blas1_operand){.data = words, .inc = 1, .stride = 1, .type = type};
    const blas1_status status = blas1_submit(h, routine, call);
    for (int64_t i = count - 1; i >= 0 && !status; i--) {
        scalar_copy result;
        memcpy(&result, (char *)words + i * type_size(type), (size_t)type_size(type));
        reopen_sum(a, read_number(&result, type), words + i * length);
    }
    return status;
}
