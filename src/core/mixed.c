#include "core/mixed.h"

#include "core/arguments.h"
#include "core/log.h"

blas1_status blas1_refuse_types(blas1_handle h, const char *routine, mixed_family family,
                                mixed_types types) {
    static const char *const names[][6] = {
        [MIXED_AXPY] = {"x_type", "y_type", NULL, NULL, "alpha_type", "execution_type"},
        [MIXED_SCAL] = {"x_type", NULL, NULL, NULL, "alpha_type", "execution_type"},
        [MIXED_ROT] = {"x_type", "y_type", NULL, NULL, "cs_type", "execution_type"},
        [MIXED_ROTM] = {"x_type", "y_type", NULL, NULL, "param_type", "execution_type"},
        [MIXED_ROTG] = {"ab_type", NULL, NULL, NULL, "cs_type", "execution_type"},
        [MIXED_ROTMG] = {"d1_type", "d2_type", "x1_type", "y1_type", "param_type",
                         "execution_type"},
        [MIXED_DOT] = {"x_type", "y_type", NULL, NULL, "result_type", "execution_type"},
        [MIXED_NORM] = {"x_type", NULL, NULL, NULL, "result_type", "execution_type"},
        [MIXED_SEARCH] = {"x_type"},
        [MIXED_MOVE] = {"x_type", "y_type"},
    };
    const blas1_type given[] = {types.x, types.y, types.u, types.v, types.other, types.execution};
    log_line list = {""};
    if (!h)
        return BLAS1_ERROR_INVALID_HANDLE;
    for (int i = 0; i < LENGTH(given); i++) {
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
