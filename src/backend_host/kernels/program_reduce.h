/* The host lane machine's reductions: of a whole block into one subtotal, or of each lane into its
 * own. */
#ifndef BLAS1_HOST_PROGRAM_REDUCE_H
#define BLAS1_HOST_PROGRAM_REDUCE_H

#include "backend_host/kernels/program_chunks.h"

/* A norm's elements are capped so that their squares raise no overflow. The cap shows in the sum.
 */
INLINE lane_real term_of(int op, lane a, lane b, lane_real factor) {
    const lane_real x = real_of_lane(a);
    if (op != OP_NORM)
        return op == OP_DOT ? x * real_of_lane(b) : x;
    const lane cap = lane_of_real(IS_WIDE ? (lane_real)LARGEST_PLAIN_ELEMENT : 0x1p50F);
    const signed_lane size = (signed_lane)lane_result(OP_ABS, a, 0, 0);
    const lane_real scaled =
        factor == 1 ? real_of_lane(size < (signed_lane)cap ? (lane)size : cap) : x * factor;
    return scaled * scaled;
}

INLINE void add_chunk(int op, lane_real *sums, lane_register *a, lane_register *b, lane_real factor,
                      int count) {
    const any_lane *x = take_chunk(a);
    const any_lane *y = take_chunk(b);
    FOR_LANES(i) {
        const lane_real term = term_of(op, x[i], y[i], factor);
        sums[i] +=
            count >= CHUNK ? term : real_of_lane(lane_of_real(term) & (0 - (lane)(i < count)));
    }
}

INLINE lane_real sum_block(int op, lane_register a, lane_register b, lane_real factor, int count) {
    lane_real even[CHUNK] = {0};
    lane_real odd[CHUNK] = {0};
    NO_UNROLL
    for (; count >= 2 * CHUNK; count -= 2 * CHUNK) {
        add_chunk(op, even, &a, &b, factor, CHUNK);
        add_chunk(op, odd, &a, &b, factor, CHUNK);
    }
    if (count >= CHUNK)
        add_chunk(op, odd, &a, &b, factor, CHUNK);
    if (count % CHUNK != 0)
        add_chunk(op, even, &a, &b, factor, count % CHUNK);
    FOR_LANES(i)
        even[i] += odd[i];
    lane_real quarters[4];
    AS_ONE_VECTOR
    for (int i = 0; i < 4; i++)
        quarters[i] = (even[i] + even[i + 8]) + (even[i + 4] + even[i + 12]);
    return (quarters[0] + quarters[2]) + (quarters[1] + quarters[3]);
}

/* For a block whose sum left the range of the lanes' type. */
NOINLINE subtotal sum_with_care(int op, lane_register a, lane_register b, int count,
                                lane_real quick) {
    if (IS_WIDE) {
        const int scale = scale_for_squares(quick);
        const lane_real factor = (lane_real)squares_factor(scale);
        const double sum = scale == SQUARES_AS_IS ? quick : sum_block(OP_NORM, a, a, factor, count);
        return make_subtotal(double_bits(sum), (word)scale);
    }
    double sums[CHUNK] = {0};
    double sum = 0;
    NO_UNROLL
    for (; count > 0; count -= CHUNK) {
        const any_lane *x = take_chunk(&a);
        const any_lane *y = take_chunk(&b);
        FOR_LANES(i) {
            const double first = real_of_lane(x[i]);
            const double term = first * (op == OP_SUM ? 1 : real_of_lane(y[i]));
            sums[i] += i < count ? term : 0;
        }
    }
    for (int i = 0; i < CHUNK; i++)
        sum += sums[i];
    return make_subtotal(double_bits(sum), 0);
}

INLINE subtotal fold_sum(int op, lane_register a, lane_register b, int count) {
    const lane_real sum = sum_block(op, a, b, 1, count);
    const bool stands = op == OP_NORM ? squares_are_plain(sum) : IS_WIDE || is_finite(sum);
    return stands ? make_subtotal(double_bits(sum), 0) : sum_with_care(op, a, b, count, sum);
}

INLINE subtotal fold_integers(lane_register a, int count) {
    word sums[CHUNK] = {0};
    word sum = 0;
    NO_UNROLL
    for (; count > 0; count -= CHUNK) {
        const any_lane *x = take_chunk(&a);
        FOR_LANES(i)
            sums[i] += word_of_lane(true, i < count ? x[i] : 0);
    }
    FOR_LANES(i)
        sum += sums[i];
    return make_subtotal(sum, 0);
}

/* The lanes after the last element repeat the first, and so change nothing here. */
INLINE subtotal fold_extreme(int op, lane_register a, lane_register positions, int count,
                             word to_beat) {
    signed_lane keys[CHUNK];
    lane_register values = a;
    FOR_LANES(i)
        keys[i] = extreme_key(op, lanes_of(a)[i]);
    NO_UNROLL
    for (int chunk = chunks_for(count); chunk > 0; chunk--) {
        const any_lane *x = take_chunk(&values);
        FOR_LANES(i) {
            const signed_lane key = extreme_key(op, x[i]);
            keys[i] = key > keys[i] ? key : keys[i];
        }
    }
    signed_lane best = keys[0];
    FOR_LANES(i)
        best = keys[i] > best ? keys[i] : best;
    lane first = ~(lane)0 >> 1;
    const bool needs_position = op >= OP_ARGMAX && subtotal_of_key(op, best, 0).high >= to_beat;
    NO_UNROLL
    for (int chunk = needs_position ? chunks_for(count) : 0; chunk > 0; chunk--) {
        const any_lane *x = take_chunk(&a);
        const any_lane *at = take_chunk(&positions);
        FOR_LANES(i) {
            const lane candidate = at[i] | (0 - (lane)(extreme_key(op, x[i]) != best));
            first = candidate < first ? candidate : first;
        }
    }
    return subtotal_of_key(op, best, first);
}

INLINE void fold_block(int op, word *into, lane_register a, lane_register b, int count) {
    const subtotal block = op <= OP_NORM   ? fold_sum(op, a, b, count)
                           : op == OP_ISUM ? fold_integers(a, count)
                                           : fold_extreme(op, a, b, count, into[0]);
    const subtotal merged = merge_subtotals(op, make_subtotal(into[0], into[1]), block);
    into[0] = merged.high;
    into[1] = merged.low;
}

/* Whether every lane's square, and its subtotal so far, needs no scale. */
INLINE bool all_squares_are_plain(const word *lows, lane_register a, int count) {
    word needs_scale = 0;
    NO_UNROLL
    for (int chunk = chunks_for(count); chunk > 0; chunk--, lows += CHUNK) {
        const any_lane *x = take_chunk(&a);
        FOR_LANES(i) {
            const double size = MATH(fabs)(bits_double(word_of_lane(false, x[i])));
            const bool is_plain =
                (size < LARGEST_PLAIN_ELEMENT) & ((size >= SMALLEST_PLAIN_ELEMENT) | (size == 0));
            needs_scale |= (lows[i] & SQUARES_SCALE_BITS) | !is_plain;
        }
    }
    return !needs_scale;
}

/* A double takes any sum of floats or of their products without scale or compensation. */
INLINE subtotal add_to_lane(int op, subtotal p, lane a, lane b) {
    const word x = word_of_lane(reduces_integers(op), a);
    const subtotal element = op == OP_NORM
                                 ? start_subtotal(OP_DOT, x, x)
                                 : start_subtotal(op, x, word_of_lane(op >= OP_ARGMAX, b));
    if (op > OP_NORM)
        return merge_subtotals(op, p, element);
    if (!IS_WIDE)
        return make_subtotal(wide_result(OP_ADD, p.high, element.high, 0), 0);
    return op == OP_NORM ? with_scale(merge_sums(p, element), SQUARES_AS_IS)
                         : merge_sums(p, element);
}

NOINLINE void add_scaled_squares(word *highs, word *lows, lane_register a, int count) {
    for (int i = 0; i < count; i++) {
        const subtotal p = merge_squares(make_subtotal(highs[i], lows[i]),
                                         start_subtotal(OP_NORM, lane_at(a, i), 0));
        highs[i] = p.high;
        lows[i] = p.low;
    }
}

INLINE void add_to_lanes(int op, word *highs, word *lows, lane_register a, lane_register b,
                         int count) {
    if (op == OP_NORM && IS_WIDE && !all_squares_are_plain(lows, a, count)) {
        add_scaled_squares(highs, lows, a, CHUNK * chunks_for(count));
        return;
    }
    NO_UNROLL
    for (int chunk = chunks_for(count); chunk > 0; chunk--, highs += CHUNK, lows += CHUNK) {
        const any_lane *x = take_chunk(&a);
        const any_lane *y = take_chunk(&b);
        FOR_LANES(i) {
            const subtotal p = add_to_lane(op, make_subtotal(highs[i], lows[i]), x[i], y[i]);
            highs[i] = p.high;
            if (op > OP_ISUM || (IS_WIDE && op < OP_ISUM))
                lows[i] = p.low;
        }
    }
}

#define REDUCTION_CASE(name)                                                                       \
    case OP_##name:                                                                                \
        if (lanes == 1)                                                                            \
            fold_block(OP_##name, highs, a, b, count);                                             \
        else                                                                                       \
            add_to_lanes(OP_##name, highs, highs + lanes, a, b, count);                            \
        break;

NOINLINE void reduce_lanes(const lane_block *block, instruction in) {
    const lane_register a = block->registers[in.a];
    const lane_register b = input_of(block, in, in.b);
    const int count = element_count(block);
    const int lanes = block->subtotal_lanes;
    word *highs = block->subtotals + (ptrdiff_t)2 * in.d * lanes;
    switch (in.op) {
        REDUCTION_OPCODES(REDUCTION_CASE)
    default:
        break;
    }
}

#endif
