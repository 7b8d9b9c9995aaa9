#include "backend_host/patch.h"

#include "ops/transform/convert.h"

enum { SHORT_ROW = 8 };

INLINE void copy_lines(int size, patch to, patch from, int length, int lines) {
    for (int line = 0; line < lines; line++) {
        char *target = (char *)to.first + line * to.down * size;
        const char *source = (const char *)from.first + line * from.down * size;
        int i = 0;
        for (; i + 4 <= length; i += 4) {
            UNROLL
            for (int u = 0; u < 4; u++)
                store_bits(target, size, (i + u) * to.across,
                           load_bits(source, size, (i + u) * from.across));
        }
        for (; i < length; i++)
            store_bits(target, size, i * to.across, load_bits(source, size, i * from.across));
    }
}

INLINE patch turned(patch p) {
    return (patch){p.first, p.down, p.across};
}

#if HAVE_GNU_C

typedef uint32_t quad __attribute__((vector_size(16)));
#if defined(__clang__)
#define MIX(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define MIX(a, b, ...) __builtin_shuffle(a, b, (quad){__VA_ARGS__})
#endif

/* A square of 16 bytes a side, turned in registers. The steps are in bytes. */
INLINE void turn_square(int size, char *to, int64_t to_step, const char *from, int64_t from_step) {
    quad q[4];
    UNROLL
    for (int i = 0; i < 4; i++)
        memcpy(&q[i], from + (size == 4 ? i : i % 2) * from_step, sizeof(quad));
    if (size == 4) {
        const quad pairs[4] = {MIX(q[0], q[1], 0, 4, 1, 5), MIX(q[2], q[3], 0, 4, 1, 5),
                               MIX(q[0], q[1], 2, 6, 3, 7), MIX(q[2], q[3], 2, 6, 3, 7)};
        memcpy(q, pairs, sizeof q);
    }
    UNROLL
    for (int i = 0; i < 4; i++) {
        const quad row = i % 2 ? MIX(q[i - 1], q[i], 2, 3, 6, 7) : MIX(q[i], q[i + 1], 0, 1, 4, 5);
        if (i < 16 / size)
            memcpy(to + i * to_step, &row, sizeof row);
    }
}

/* For lines that are dense in `from` and lie side by side in `to`. Returns how many it did. The
 * lines are too many for the hardware to follow, so each asks for its own next stretch. */
INLINE int turn_lines(int size, patch to, patch from, int length, int lines) {
    const int side = 16 / size;
    const int squared = length / side * side;
    int line = 0;
    for (; line + side <= lines; line += side) {
        char *target = (char *)to.first + (int64_t)line * size;
        char *source = (char *)from.first + line * from.down * size;
        for (int byte = 0; byte < length * size; byte += 64)
            for (int i = 0; i < side; i++)
                __builtin_prefetch(source + (i * from.down + length) * size + byte, 0, 2);
        for (int64_t i = 0; i < squared; i += side)
            turn_square(size, target + i * to.across * size, to.across * size, source + i * size,
                        from.down * size);
        copy_lines(size, (patch){target + squared * to.across * size, to.across, 1},
                   (patch){source + (int64_t)squared * size, 1, from.down}, length - squared, side);
    }
    return line;
}

#else

INLINE int turn_lines(int size, patch to, patch from, int length, int lines) {
    (void)size, (void)to, (void)from, (void)length, (void)lines;
    return 0;
}

#endif

/* The buffer is in cache whichever way it is walked, so the inner loop follows the array's memory,
 * unless that would make it short. */
void blas1_copy_patch(int size, patch to, patch from, const patch *array, int width, int height) {
    const bool down_is_nearer =
        magnitude64(array->down) < magnitude64(array->across) && array->down != 0;
    if (height > 1 && (down_is_nearer ? height >= SHORT_ROW || width < height
                                      : width < SHORT_ROW && width < height)) {
        const int lines = width;
        to = turned(to);
        from = turned(from);
        width = height;
        height = lines;
    }
    if (from.across == 1 && to.down == 1 && to.across != 1 && size >= 4) {
        const int done = size == 4 ? turn_lines(4, to, from, width, height)
                                   : turn_lines(8, to, from, width, height);
        to.first = (char *)to.first + (int64_t)done * size;
        from.first = (char *)from.first + done * from.down * size;
        height -= done;
    }
    if (to.across == 1 && from.across == 1 && width * size >= 32)
        for (int line = 0; line < height; line++)
            memcpy((char *)to.first + line * to.down * size,
                   (char *)from.first + line * from.down * size, (size_t)width * (size_t)size);
    else if (size == 1)
        copy_lines(1, to, from, width, height);
    else if (size == 2)
        copy_lines(2, to, from, width, height);
    else if (size == 4)
        copy_lines(4, to, from, width, height);
    else
        copy_lines(8, to, from, width, height);
}
