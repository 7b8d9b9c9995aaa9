#include "core/mixed.h"

#include "core/arguments.h"

blas1_status blas1_refuse_types(blas1_handle h, const char *routine, mixed_family family,
                                mixed_types types) {
    static const char *const names[][4] = {
        [MIXED_AXPY] = {"x_type", "y_type", "alpha_type", "execution_type"},
        [MIXED_SCAL] = {"x_type", NULL, "alpha_type", "execution_type"},
        [MIXED_ROT] = {"x_type", "y_type", "cs_type", "execution_type"},
        [MIXED_DOT] = {"x_type", "y_type", "result_type", "execution_type"},
        [MIXED_NORM] = {"x_type", NULL, "result_type", "execution_type"},
        [MIXED_SEARCH] = {"x_type"},
        [MIXED_MOVE] = {"x_type", "y_type"},
    };
    const blas1_type given[4] = {types.x, types.y, types.other, types.execution};
    log_line list = {""};
    if (!h)
        return BLAS1_ERROR_INVALID_HANDLE;
    for (int i = 0; i < 4; i++) {
        const char *name = names[family][i];
        if (name && !blas1_type_name(given[i]))
            return blas1_report(h, routine,
                                blas1_fail(&h->context, BLAS1_ERROR_INVALID_VALUE,
                                           "%s is %d, which is not a blas1_type", name,
                                           (int)given[i]));
        if (name)
            blas1_append(&list, "%s%s %s", i ? ", " : "", name, blas1_type_name(given[i]));
    }
    return blas1_report(h, routine,
                        blas1_fail(&h->context, BLAS1_ERROR_UNSUPPORTED,
                                   "these types are not supported: %.200s", list.text));
}
