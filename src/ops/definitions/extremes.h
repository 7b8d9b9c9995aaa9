/* Searches. A result of type I64 is the index, and any other the value. They have no formulas:
 * ops/ranks.h has the order of each accumulator. */
#ifndef BLAS1_OPS_DEFINITIONS_EXTREMES_H
#define BLAS1_OPS_DEFINITIONS_EXTREMES_H

/* clang-format off */
#define EXTREME_OPERATIONS(X)                                                                      \
    X(amax, BLAS1_KERNEL_AMAX, extreme, (h, b, s, d, c, z), batched,                               \
      ("x", READ), (NO_OPERANDS), as_given, (1, ACCUMULATE_MAX_MAGNITUDE), 0)                      \
    X(amin, BLAS1_KERNEL_AMIN, extreme, (h, b, s, d, c, z), batched,                               \
      ("x", READ), (NO_OPERANDS), as_given, (1, ACCUMULATE_MIN_MAGNITUDE), 0)                      \
    X(max, BLAS1_KERNEL_MAX, extreme, (s, d), plain,                                               \
      ("x", READ), (NO_OPERANDS), as_given, (1, ACCUMULATE_MAX), 0)                                \
    X(min, BLAS1_KERNEL_MIN, extreme, (s, d), plain,                                               \
      ("x", READ), (NO_OPERANDS), as_given, (1, ACCUMULATE_MIN), 0)
/* clang-format on */

#endif
