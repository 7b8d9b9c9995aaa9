/* What rotg and rotmg should give. Long double has the range to need no scaling. */
#include "harness/oracle.h"

static void give(trial *t, int scalar, int64_t item, int64_t i, value v) {
    settle(&t->scalars[scalar], item, i, (cell){v, rounding(t, 8, size(v)), true});
}

static void give_real(trial *t, int scalar, int64_t item, int64_t i, long double number) {
    give(t, scalar, item, i, (value){number, 0});
}

static value input(const trial *t, int scalar, int64_t item) {
    return cell_at(&t->scalars[scalar], item, 0)->v;
}

static void complex_rotg(trial *t, int64_t item, value a, value b) {
    const long double a_length = hypotl(a.re, a.im);
    const long double length = hypotl(a_length, hypotl(b.re, b.im));
    const value phase = a_length == 0 ? (value){1, 0} : scaled(1 / a_length, a);
    give(t, 0, item, 0, scaled(length, phase));
    give_real(t, 2, item, 0, length == 0 ? 1 : a_length / length);
    give(t, 3, item, 0, length == 0 ? b : scaled(1 / length, product(phase, conjugate(b))));
}

void oracle_rotg(trial *t, int64_t item) {
    const blas1_type type = t->scalars[0].type;
    if (is_complex(type)) {
        complex_rotg(t, item, input(t, 0, item), input(t, 1, item));
        return;
    }
    const long double a = input(t, 0, item).re;
    const long double b = input(t, 1, item).re;
    const bool a_leads = fabsl(a) > fabsl(b);
    const long double r = copysignl(hypotl(a, b), a_leads ? a : b);
    const long double c = r == 0 ? 1 : a / r;
    const long double s = r == 0 ? 0 : b / r;
    double stored = 0;
    put_value(&stored, type, 0, (value){c, 0});
    const long double stored_c = get_value(&stored, type, 0).re;
    give_real(t, 0, item, 0, r);
    give_real(t, 1, item, 0, a_leads || r == 0 ? s : stored_c == 0 ? 1 : 1 / c);
    give_real(t, 2, item, 0, c);
    give_real(t, 3, item, 0, s);
    if (!a_leads &&
        stored_c != 0) /* z comes from the c that is stored, which may have few digits */
        cell_at(&t->scalars[1], item, 0)->slack +=
            (epsilon_of(type) * fabsl(c) + 4 * tiniest_of(type)) / (c * c);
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
void oracle_rotmg(trial *t, int64_t item) {
    const long double d1 = input(t, 0, item).re;
    const long double d2 = input(t, 1, item).re;
    const long double x = input(t, 2, item).re;
    const long double y = input(t, 3, item).re;
    if (d2 * y == 0) {
        give_real(t, 4, item, 0, -2);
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
    give_real(t, 0, item, 0, d[0]);
    give_real(t, 1, item, 0, d[1]);
    give_real(t, 2, item, 0, (h[0] * x + h[2] * y) * row[0]);
    give_real(t, 4, item, 0, is_full ? -1 : swaps);
    for (int i = 0; i < 4; i++)
        if (is_full || swaps == (i == 0 || i == 3))
            give_real(t, 4, item, i + 1, h[i] * row[i % 2]);
}
