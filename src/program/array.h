/* Arrays that grow as the compiler appends to them. */
#ifndef BLAS1_PROGRAM_ARRAY_H
#define BLAS1_PROGRAM_ARRAY_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "blas1/backend.h"

/* An index that refers to nothing. */
enum { NONE = -1 };

/* Makes room for one more element after `count`. `array` is the address of a pointer that starts
 * out null. The capacity is not stored: it is the count rounded up to a power of two. */
static inline bool make_room(void *array, int count, size_t element_size) {
    const int least = 32;
    void *elements = NULL;
    if (count != 0 && (count < least || (count & (count - 1)) != 0))
        return true;
    memcpy(&elements, array, sizeof elements);
    void *larger_array = realloc(elements, element_size * (size_t)(count ? 2 * count : least));
    if (larger_array)
        memcpy(array, (void *)&larger_array, sizeof larger_array);
    return larger_array != NULL;
}

#define MAKE_ROOM(array, count) make_room((void *)&(array), count, sizeof *(array))

static inline blas1_status out_of_memory(blas1_context *context) {
    blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY, "no memory to compile the program");
    return BLAS1_ERROR_OUT_OF_MEMORY;
}

#endif
