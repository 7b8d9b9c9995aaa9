/* Finding a batch item in an operand. */
#ifndef BLAS1_OPS_OPERAND_H
#define BLAS1_OPS_OPERAND_H

#include "blas1/backend.h"
#include "ops/numbers.h"

/* Element 0 of a batch item, for elements of `size` bytes. */
INLINE char *item_address(const blas1_operand *operand, int64_t item, int size) {
    if (operand->indirect)
        return ((char *const *)operand->data)[item] + operand->offset * size;
    return (char *)operand->data + item * operand->stride * size;
}

/* Where a batch holds an item: the item itself if strided, or its entry in the array of
 * pointers. */
INLINE char *item_entry(const blas1_operand *operand, int64_t item, int size) {
    return (char *)operand->data +
           item * (operand->indirect ? (int64_t)sizeof(void *) : operand->stride * size);
}

/* The operand without its first `items` batch items. */
INLINE blas1_operand skip_items(blas1_operand operand, int64_t items) {
    operand.data = item_entry(&operand, items, type_size(operand.type));
    return operand;
}

INLINE bool varies_by_item(const blas1_operand *operand) {
    return operand->indirect || operand->stride != 0;
}

#endif
