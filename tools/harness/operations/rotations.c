/* Plane rotations: applying them, and generating them. Long double has the range to generate them
 * without scaling. */
#include "harness/data.h"
#include "harness/operations/define.h"

/* Multiplies each (x, y) by the matrix h, which is in column-major order. Which vector is stored
 * last matters when x is y: Netlib's rot stores x last, and its rotm stores y last. */
static void rotate(const oracle *o, const coefficient h[4], int stored_last) {
    for (int64_t i = 0; i < o->n; i++) {
        const cell x = load(o, 0, i);
        const cell y = load(o, 1, i);
        for (int j = 1; j <= 2; j++) {
            const int to = (stored_last + j) % 2;
            store(o, to, i, add_term(o, add_term(o, exactly(0), h[to], x), h[to + 2], y));
        }
    }
}

static void rot_oracle(const oracle *o) {
    const coefficient c = real_coefficient(o->alpha.c.v.re);
    const coefficient s = o->beta;
    coefficient h[4] = {c, s, s, c};
    h[1].c.v = scaled(-1, conjugate(s.c.v));
    rotate(o, h, 0);
}

/* clang-format off */
#define AS_ROT(f) a->n, XY(f), ALPHA, BETA COUNT_##f
#define AS_ROT_EX(f) a->n, TYPED_XY(f), ALPHA, BETA, a->other_type COUNT_##f, a->execution_type
#define ROT_ROUTINES(X) \
    SDCZ(X, THREE, rot, AS_ROT) THREE(X, csrot, AS_ROT, csc) THREE(X, zdrot, AS_ROT, zdz) \
    EX4(X, rot, AS_ROT_EX, sss, ddd, ccc, zzz) EX4(X, rot, AS_ROT_EX, hhs, bbs, csc, zdz)
/* clang-format on */
OPERATION(rot, ROT_ROUTINES, .vectors = {"x", "y"}, .scalars = {"c", "s"}, .reads = FIRST | SECOND,
          .writes = FIRST | SECOND, .scalar_layout = SCALARS_BY_SETTING, .real_scalars = FIRST,
          .in_place_odds = 8);

/* Entries that the flag implies stay NaN, since they must not be read. */
static void fill_param(const trial *t, uint64_t *random, int index, int64_t item) {
    const operand *o = &t->scalars[index];
    const problem *p = &t->problem;
    const double flag = p->has_alpha ? p->alpha : (double)random_between(random, -2, 1);
    put_value(o->before, o->type, position_of(o, item, 0), (value){flag, 0});
    for (int i = 1; i < 5; i++)
        if (flag < 0 ? flag != -2 : flag == 0 ? i == 2 || i == 3 : i == 1 || i == 4)
            put_value(o->before, o->type, position_of(o, item, i), draw_value(random, p->data));
}

static void rotm_oracle(const oracle *o) {
    const operand *param = &o->trial->scalars[0];
    const long double flag = cell_at(param, o->item, 0)->v.re;
    coefficient h[4];
    for (int j = 0; j < 4; j++)
        h[j] = real_coefficient(cell_at(param, o->item, j + 1)->v.re);
    if (flag == 0)
        h[0] = h[3] = real_coefficient(1);
    if (flag > 0) {
        h[1] = real_coefficient(-1);
        h[2] = real_coefficient(1);
    }
    if (flag != -2)
        rotate(o, h, 1);
}

/* clang-format off */
#define AS_ROTM(f) a->n, XY(f), EACH_##f(0) COUNT_##f
#define AS_ROTM_EX(f) a->n, TYPED_XY(f), TYPED_EACH_##f(0, other_type) COUNT_##f, a->execution_type
#define ROTM_ROUTINES(X) \
    SD(X, THREE, rotm, AS_ROTM) \
    EX4(X, rotm, AS_ROTM_EX, sss, ddd, hhs, bbs) EX2(X, rotm, AS_ROTM_EX, hss, bss)
/* clang-format on */
OPERATION(rotm, ROTM_ROUTINES, .vectors = {"x", "y"}, .scalars = {"param"}, .reads = FIRST | SECOND,
          .writes = FIRST | SECOND, .param_scalars = FIRST, .scalar_layout = SCALARS_LIKE_VECTORS,
          .in_place_odds = 8, .fill_scalar = fill_param);

static void store_output(const oracle *o, int scalar, int64_t i, value v) {
    store_scalar(o, scalar, i, (cell){.v = v, .slack = rounding(o, 8, size(v))});
}

static void store_real_output(const oracle *o, int scalar, int64_t i, long double number) {
    store_output(o, scalar, i, (value){number, 0});
}

static value input(const oracle *o, int scalar) {
    return cell_at(&o->trial->scalars[scalar], o->item, 0)->v;
}

static void complex_rotg(const oracle *o, value a, value b) {
    const long double a_length = hypotl(a.re, a.im);
    const long double length = hypotl(a_length, hypotl(b.re, b.im));
    const value phase = a_length == 0 ? (value){1, 0} : scaled(1 / a_length, a);
    store_output(o, 0, 0, scaled(length, phase));
    store_real_output(o, 2, 0, length == 0 ? 1 : a_length / length);
    store_output(o, 3, 0, length == 0 ? b : scaled(1 / length, product(phase, conjugate(b))));
}

static void rotg_oracle(const oracle *o) {
    const blas1_type type = o->trial->scalars[0].type;
    if (is_complex(type)) {
        complex_rotg(o, input(o, 0), input(o, 1));
        return;
    }
    const long double a = input(o, 0).re;
    const long double b = input(o, 1).re;
    const bool a_leads = fabsl(a) > fabsl(b);
    const long double r = copysignl(hypotl(a, b), a_leads ? a : b);
    const long double c = r == 0 ? 1 : a / r;
    const long double s = r == 0 ? 0 : b / r;
    double stored = 0;
    put_value(&stored, type, 0, (value){c, 0});
    const long double stored_c = get_value(&stored, type, 0).re;
    store_real_output(o, 0, 0, r);
    store_real_output(o, 1, 0, a_leads || r == 0 ? s : stored_c == 0 ? 1 : 1 / c);
    store_real_output(o, 2, 0, c);
    store_real_output(o, 3, 0, s);
    /* z comes from the c that is stored, which may have few digits. */
    if (!a_leads && stored_c != 0)
        cell_at(&o->trial->scalars[1], o->item, 0)->slack +=
            (epsilon_of(type) * fabsl(c) + 4 * tiniest_of(type)) / (c * c);
}

/* clang-format off */
#define AS_ROTG(f) EACH_##f(0), EACH_##f(1), EACH_##f(2), EACH_##f(3) COUNT_##f
#define AS_ROTG_EX(f) EACH_##f(0), EACH_##f(1), a->x_type, EACH_##f(2), EACH_##f(3), a->other_type COUNT_##f, a->execution_type
#define ROTG_ROUTINES(X) \
    SDCZ(X, THREE, rotg, AS_ROTG) \
    EX4(X, rotg, AS_ROTG_EX, sss, ddd, ccc, zzz) EX2(X, rotg, AS_ROTG_EX, hhs, bbs)
/* clang-format on */
OPERATION(rotg, ROTG_ROUTINES, .scalars = {"a", "b", "c", "s"}, .unread_scalars = THIRD | FOURTH,
          .scalar_layout = SCALARS_LIKE_VECTORS, .real_scalars = THIRD, .real_scalars_ex = THIRD,
          .copes_with_extremes = true);

/* The weights d1 and d2 are not negative. Extreme ones are far enough from 1 to be rescaled twice,
 * except in half precision, which lacks the range. */
static void fill_rotmg_scalar(const trial *t, uint64_t *random, int index, int64_t item) {
    const problem *p = &t->problem;
    const operand *o = &t->scalars[index];
    if (index >= 2 || (index == 0 && p->has_alpha)) {
        fill_scalar(t, random, index, item);
        return;
    }
    const long double weight = fabsl(draw_value(random, p->data).re);
    const bool is_extreme = p->data == DATA_EXTREME && o->type != BLAS1_TYPE_F16;
    const int exponent = is_extreme ? (int)random_between(random, -60, 60) : 0;
    put_value(o->before, o->type, position_of(o, item, 0), (value){ldexpl(weight, exponent), 0});
}

/* Keeps a weight within 2^-24 to 2^24, and returns what its row of H is multiplied by. */
static long double rescale(long double *d) {
    int steps = 0;
    for (; *d != 0 && fabsl(*d) <= 0x1p-24L; steps--)
        *d *= 0x1p24L;
    for (; fabsl(*d) >= 0x1p24L; steps++)
        *d *= 0x1p-24L;
    return ldexpl(1, 12 * steps);
}

/* For weights that are finite and not negative. */
static void rotmg_oracle(const oracle *o) {
    const long double d1 = input(o, 0).re;
    const long double d2 = input(o, 1).re;
    const long double x = input(o, 2).re;
    const long double y = input(o, 3).re;
    if (d2 * y == 0) {
        store_real_output(o, 4, 0, -2);
        return;
    }
    const bool swaps = d1 * x * x <= d2 * y * y;
    const long double kept[4] = {1, swaps ? 0 : -y / x, swaps ? 0 : d2 * y / (d1 * x), 1};
    const long double swapped[4] = {d1 * x / (d2 * y), -1, 1, x / y};
    const long double *h = swaps ? swapped : kept;
    const long double determinant = h[0] * h[3] - h[1] * h[2];
    long double d[2] = {(swaps ? d2 : d1) / determinant, (swaps ? d1 : d2) / determinant};
    const long double row[2] = {rescale(&d[0]), rescale(&d[1])};
    const bool is_full = row[0] != 1 || row[1] != 1;
    store_real_output(o, 0, 0, d[0]);
    store_real_output(o, 1, 0, d[1]);
    store_real_output(o, 2, 0, (h[0] * x + h[2] * y) * row[0]);
    store_real_output(o, 4, 0, is_full ? -1 : swaps);
    for (int i = 0; i < 4; i++)
        if (is_full || swaps == (i == 0 || i == 3))
            store_real_output(o, 4, i + 1, h[i] * row[i % 2]);
}

/* clang-format off */
#define AS_ROTMG(f) EACH_##f(0), EACH_##f(1), EACH_##f(2), EACH_##f(3), EACH_##f(4) COUNT_##f
#define AS_ROTMG_EX(f) TYPED_EACH_##f(0, x_type), TYPED_EACH_##f(1, y_type), TYPED_EACH_##f(2, x_type), \
    TYPED_EACH_##f(3, x_type), TYPED_EACH_##f(4, other_type) COUNT_##f, a->execution_type
#define ROTMG_ROUTINES(X) \
    SD(X, THREE, rotmg, AS_ROTMG) EX4(X, rotmg, AS_ROTMG_EX, sss, ddd, hhs, bbs)
/* clang-format on */
OPERATION(rotmg, ROTMG_ROUTINES, .scalars = {"d1", "d2", "x1", "y1", "param"},
          .unread_scalars = FIFTH, .param_scalars = FIFTH, .scalar_layout = SCALARS_LIKE_VECTORS,
          .fill_scalar = fill_rotmg_scalar);

const operation *const rotation_operations[] = {&rot_operation, &rotm_operation, &rotg_operation,
                                                &rotmg_operation, nullptr};
