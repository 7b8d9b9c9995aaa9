/* Copying a patch of an array to or from a packed buffer. The build compiles this once for each
 * instruction set, and gives the function's name in BLAS1_SYMBOL. */
#include "backend_host/kernels/lanes.h"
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
    return (patch){p.first, p.down, p.across, p.next};
}

#if LANE_COUNT > 0

/* Turns a square of 16 bytes a side in each lane, and stores its first `rows`. Steps are in bytes.
 */
INLINE void turn_squares(int size, int rows, char *to, int64_t to_step, const char *from,
                         int64_t from_step) {
    const int side = 16 / size;
    lanes v[16];
    UNROLL
    for (int i = 0; i < 16; i++)
        v[i] = load_each_lane(from + i % side * from_step, side * from_step);
    UNROLL
    for (int round = 1; round < 16; round *= 2) {
        lanes mixed[16];
        UNROLL
        for (int i = 0; i < 16; i++)
            mixed[i] = round < side
                           ? interleave(size, v[i % side / 2], v[(i % side + side) / 2], i % 2)
                           : v[i];
        UNROLL
        for (int i = 0; i < 16; i++)
            v[i] = mixed[i];
    }
    UNROLL
    for (int i = 0; i < 16; i++)
        if (i < side && i < rows)
            memcpy(to + i * to_step, &v[i], sizeof(lanes));
}

/* Lines that are dense in `from` and lie side by side in `to`. The last squares overlap the ones
 * before them. The lines are too many for the hardware to follow, so each asks for its like in the
 * next patch.
 */
INLINE void turn_lines(int size, patch to, patch from, int length, int lines) {
    const int side = 16 / size;
    const int group = LANE_COUNT * side;
    const int64_t to_step = to.across * size;
    const int64_t from_step = from.down * size;
    for (int next = 0; next < lines; next += group) {
        const int64_t line = min64(next, lines - group);
        char *target = (char *)to.first + line * size;
        const char *source = (const char *)from.first + line * from_step;
        for (int64_t i = 0; from.next && from_step > 64 && i < group; i++)
            for (int byte = 0; byte < length * size + 63; byte += 64)
                PREFETCH(source + from.next + i * from_step + byte);
        if (length < side) {
            turn_squares(size, length, target, to_step, source, from_step);
            continue;
        }
        NO_UNROLL
        for (int start = 0; start < length; start += side) {
            const int64_t i = min64(start, length - side);
            turn_squares(size, side, target + i * to_step, to_step, source + i * size, from_step);
        }
    }
}

/* Returns how many lines it turned. Squares over short lines reach into the lines after them. */
static int turn_some_lines(int size, patch to, patch from, int length, int lines) {
    const int side = 16 / size;
    const bool is_short = length < side;
    if (is_short && (from.down < 1 || from.down > side))
        return 0;
    lines -= is_short ? (int)divide_up(side - length, from.down) : 0;
    if (lines < LANE_COUNT * side)
        return 0;
    if (size == 1)
        turn_lines(1, to, from, length, lines);
    else if (size == 2)
        turn_lines(2, to, from, length, lines);
    else if (size == 4)
        turn_lines(4, to, from, length, lines);
    else
        turn_lines(8, to, from, length, lines);
    return lines;
}

#else

static int turn_some_lines(int size, patch to, patch from, int length, int lines) {
    (void)size, (void)to, (void)from, (void)length, (void)lines;
    return 0;
}

#endif

patch_copier BLAS1_SYMBOL;

void BLAS1_SYMBOL(int size, patch to, patch from, const patch *array, int width, int height) {
    if (from.down == 1 && to.across == 1 && from.across != 1 && height > 1) {
        const int done = turn_some_lines(size, turned(to), turned(from), height, width);
        to.first = (char *)to.first + (int64_t)done * size;
        from.first = (char *)from.first + done * from.across * size;
        width -= done;
    }
    /* The buffer is in cache whichever way it is walked, so the inner loop follows the array's
     * memory, unless that would make it short. */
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
