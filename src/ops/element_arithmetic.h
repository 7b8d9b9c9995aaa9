/* The arithmetic that formulas are written in, on one real or complex number. This is a template:
 * it defines PAIR_TYPE as PAIR_LANES numbers of type PAIR_PART, and its functions PAIR(add) and so
 * on. */

#if PAIR_IS_DOUBLE
#define PAIR_ABS MATH(fabs)
#define PAIR_INVERSE_BINADE(x) bits_double(~double_bits(x) & UINT64_C(0x7ff) << 52)
#else
#define PAIR_ABS MATH(fabsf)
#define PAIR_INVERSE_BINADE(x) bits_float(~float_bits(x) & UINT32_C(0xff) << 23)
#endif

typedef struct PAIR_TYPE {
    PAIR_PART lane[PAIR_LANES];
} PAIR_TYPE;

/* Real parts `re` and imaginary parts `im`. With one lane there is only `re`. */
INLINE PAIR_TYPE PAIR(pair)(PAIR_PART re, PAIR_PART im) {
    PAIR_TYPE v;
    v.lane[PAIR_LANES - 1] = im;
    v.lane[0] = re;
    return v;
}

/* The parts of the first element. */
INLINE PAIR_PART PAIR(re)(PAIR_TYPE v) {
    return v.lane[0];
}

INLINE PAIR_PART PAIR(im)(PAIR_TYPE v) {
    return v.lane[PAIR_LANES - 1];
}

INLINE PAIR_TYPE PAIR(splat)(PAIR_PART value) {
    return PAIR(pair)(value, value);
}

INLINE PAIR_TYPE PAIR(swap_parts)(PAIR_TYPE v) {
    return PAIR(pair)(PAIR(im)(v), PAIR(re)(v));
}

INLINE PAIR_TYPE PAIR(real_parts)(PAIR_TYPE v) {
    return PAIR(splat)(PAIR(re)(v));
}

INLINE PAIR_TYPE PAIR(imaginary_parts)(PAIR_TYPE v) {
    return PAIR(splat)(PAIR(im)(v));
}

INLINE PAIR_TYPE PAIR(add)(PAIR_TYPE a, PAIR_TYPE b) {
    return PAIR(pair)(PAIR(re)(a) + PAIR(re)(b), PAIR(im)(a) + PAIR(im)(b));
}

INLINE PAIR_TYPE PAIR(mul)(PAIR_TYPE a, PAIR_TYPE b) {
    return PAIR(pair)(PAIR(re)(a) * PAIR(re)(b), PAIR(im)(a) * PAIR(im)(b));
}

INLINE PAIR_TYPE PAIR(div)(PAIR_TYPE a, PAIR_TYPE b) {
    return PAIR(pair)(PAIR(re)(a) / PAIR(re)(b), PAIR(im)(a) / PAIR(im)(b));
}

INLINE PAIR_TYPE PAIR(abs)(PAIR_TYPE v) {
    return PAIR(pair)(PAIR_ABS(PAIR(re)(v)), PAIR_ABS(PAIR(im)(v)));
}

/* Lane by lane, `yes` where the comparison holds and `no` elsewhere. */
INLINE PAIR_TYPE PAIR(if_less)(PAIR_TYPE a, PAIR_TYPE b, PAIR_TYPE yes, PAIR_TYPE no) {
    return PAIR(pair)(PAIR(re)(PAIR(re)(a) < PAIR(re)(b) ? yes : no),
                      PAIR(im)(PAIR(im)(a) < PAIR(im)(b) ? yes : no));
}

INLINE PAIR_TYPE PAIR(if_equal)(PAIR_TYPE a, PAIR_TYPE b, PAIR_TYPE yes, PAIR_TYPE no) {
    return PAIR(pair)(PAIR(re)(PAIR(re)(a) == PAIR(re)(b) ? yes : no),
                      PAIR(im)(PAIR(im)(a) == PAIR(im)(b) ? yes : no));
}

/* The minimum and the maximum. Both return a NaN in v unchanged. */
INLINE PAIR_TYPE PAIR(at_most)(PAIR_TYPE v, PAIR_TYPE limit) {
    return PAIR(pair)(PAIR(re)(limit) < PAIR(re)(v) ? PAIR(re)(limit) : PAIR(re)(v),
                      PAIR(im)(limit) < PAIR(im)(v) ? PAIR(im)(limit) : PAIR(im)(v));
}

INLINE PAIR_TYPE PAIR(at_least)(PAIR_TYPE v, PAIR_TYPE limit) {
    return PAIR(pair)(PAIR(re)(limit) > PAIR(re)(v) ? PAIR(re)(limit) : PAIR(re)(v),
                      PAIR(im)(limit) > PAIR(im)(v) ? PAIR(im)(limit) : PAIR(im)(v));
}

/* The power of two that brings a normal number within 2 to 4. */
INLINE PAIR_TYPE PAIR(inverse_binade)(PAIR_TYPE v) {
    return PAIR(pair)(PAIR_INVERSE_BINADE(PAIR(re)(v)), PAIR_INVERSE_BINADE(PAIR(im)(v)));
}

/* Not 0 if a part is infinite, NaN, or below `tiny` without being 0. */
INLINE unsigned PAIR(extreme_lanes)(PAIR_TYPE v, PAIR_PART tiny) {
    const PAIR_PART re = PAIR_ABS(PAIR(re)(v));
    const PAIR_PART im = PAIR_ABS(PAIR(im)(v));
    return !((re >= tiny || re == 0) && re < MATH_INFINITY && (im >= tiny || im == 0) &&
             im < MATH_INFINITY);
}

#undef PAIR_ABS
#undef PAIR_INVERSE_BINADE
