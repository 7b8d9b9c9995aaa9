/* Scalar transforms: seeded random problems against the oracle, and then particular cases. */
#include <inttypes.h>
#include <pthread.h>

#include "harness/transform_oracle.h"
#include "harness/transform_trial.h"
#include "support/support.h"

#ifdef HAVE_DLPACK
#include "blas1/dlpack.h"
#endif

constexpr int LAST_OP = 206;
#define F32 BLAS1_TYPE_F32

static blas1_type draw_type(uint64_t *random, bool integer) {
    const int64_t drawn = random_between(random, integer ? 4 : 0, 12);
    return (blas1_type)(drawn < 4 ? drawn : drawn + 2);
}

static void shuffle(uint64_t *random, int *list, int count) {
    for (int i = 0; i < count; i++) {
        const int other = (int)random_between(random, 0, i);
        list[i] = i == other ? i : list[other];
        list[other] = i;
    }
}

/* Shares the factors of an element count among the axes. */
static void draw_shape(uint64_t *random, array_layout *layout, const int *factors, int count) {
    layout->rank =
        (int)random_between(random, count > 0, random_between(random, 0, 7) ? 4 : BLAS1_MAX_RANK);
    for (int i = 0; i < layout->rank; i++)
        layout->shape[i] = 1;
    for (int i = 0; i < count; i++)
        layout->shape[random_between(random, 0, layout->rank - 1)] *= factors[i];
}

/* A view into a packed array: permuted, sliced, stepped, reversed, or for an input broadcast. */
static void draw_strides(uint64_t *random, array_layout *layout, bool is_input) {
    int order[BLAS1_MAX_RANK];
    int64_t stride = random_between(random, 0, 5) ? 1 : 2;
    const bool permutes = random_between(random, 0, 1);
    const bool is_plain = random_between(random, 0, 1);
    shuffle(random, order, layout->rank);
    for (int i = 0; i < layout->rank; i++) {
        const int axis = permutes ? order[i] : layout->rank - 1 - i;
        const int64_t twist = is_plain ? 9 : random_between(random, 0, 6);
        layout->strides[axis] = twist == 0 && is_input ? 0 : twist == 1 ? -stride : stride;
        if (layout->shape[axis] > 1)
            stride *= layout->shape[axis] + (twist == 2 ? 1 : twist == 3 && i == 0 ? 4 : 0);
    }
    layout->offset = random_between(random, 0, 1) ? 0 : (int)random_between(random, 0, 9);
}

static transform_problem draw_transform(blas1_op op, uint64_t seed, int64_t max_elements) {
    static const int primes[] = {2, 2, 2, 2, 3, 3, 5, 7, 37, 67, 4099};
    uint64_t random = seed;
    transform_problem p = {
        .op = op, .mode = (blas1_pointer_mode)random_between(&random, 0, 1), .seed = seed};
    const bool integer = op >= 200 || random_between(&random, 0, 3) == 0;
    int factors[20];
    int count = 0;
    do
        p.x.type = draw_type(&random, integer);
    while (op >= 200 && p.x.type == BLAS1_TYPE_BOOL);
    p.x.type = !integer && random_between(&random, 0, 1) ? (blas1_type)random_between(&random, 2, 3)
                                                         : p.x.type;
    p.s_type = random_between(&random, 0, 1) ? p.x.type : draw_type(&random, integer);
    p.z.type = random_between(&random, 0, 2) == 0 ? draw_type(&random, integer)
               : op / 100 == 1                    ? BLAS1_TYPE_BOOL
                                                  : p.x.type;
    for (int64_t total = 1, tries = random_between(&random, 0, COUNT_OF(factors)); tries > 0;
         tries--) {
        const int factor = primes[random_between(&random, 0, COUNT_OF(primes) - 1)];
        if (total * factor <= max_elements)
            total *= factors[count++] = factor;
    }
    const blas1_type z_type = p.z.type;
    draw_shape(&random, &p.x, factors, count);
    p.z = p.x;
    p.in_place = size_of(z_type) == size_of(p.x.type) && random_between(&random, 0, 5) == 0;
    if (!p.in_place && random_between(&random, 0, 2) == 0)
        draw_shape(&random, &p.z, factors, count);
    draw_strides(&random, &p.x, !p.in_place);
    if (p.in_place)
        p.z = p.x;
    else
        draw_strides(&random, &p.z, false);
    p.z.type = z_type;
    return p;
}

static void print_layout(const char *name, const array_layout *layout) {
    static const char *const types[] = {"f16", "bf16", "f32", "f64", "",    "",    "i8",  "i16",
                                        "i32", "i64",  "u8",  "u16", "u32", "u64", "bool"};
    print_error(" --%s-type %s", name, types[layout->type]);
    for (int list = 0; list < 2; list++)
        for (int i = 0; i < layout->rank; i++) {
            if (i == 0)
                print_error(" --%s-%s=", name, list ? "strides" : "shape");
            print_error("%s%" PRId64, i ? "," : "", list ? layout->strides[i] : layout->shape[i]);
        }
}

static void check_transform(const transform_problem *p) {
    char complaint[COMPLAINT_SIZE];
    if (run_transform_trial(h, p, complaint))
        return;
    print_error(
        "replay: blas1-bench --backend %s --routine scalar_transform --op %s --seed %" PRIu64
        " --offset %d,%d --pointer-mode %s%s",
        blas1_backend_string(backend), blas1_op_name(p->op), p->seed, p->x.offset, p->z.offset,
        p->mode ? "device" : "host", p->in_place ? " --in-place" : "");
    print_layout("x", &p->x);
    print_layout("s", &(array_layout){.type = p->s_type});
    print_layout("z", &p->z);
    CHECK(false, "\n%s", complaint);
}

static uint64_t first_seed(void) {
    return (uint64_t)setting("BLAS1_TEST_SEED", 0) * 1000000000;
}

TEST(every_op_in_random_types) {
    const int64_t rounds = setting("BLAS1_TEST_CASES", is_emulated() ? 3000 : 20000) / 68;
    int ops = 0;
    for (int op = 0; op <= LAST_OP; op++) {
        ops += blas1_op_name((blas1_op)op) != nullptr;
        for (int64_t i = 0; blas1_op_name((blas1_op)op) && i < rounds; i++) {
            const transform_problem p =
                draw_transform((blas1_op)op, first_seed() + (uint64_t)(i * 256 + op), 150);
            check_transform(&p);
        }
    }
    assert_int_equal(ops, 49 + 12 + 7);
}

TEST(random_layouts) {
    static const blas1_op ops[] = {BLAS1_OP_ADD, BLAS1_OP_REVERSE_SUBTRACT, BLAS1_OP_GREATER,
                                   BLAS1_OP_FMOD};
    OK(blas1_set_num_threads(h, 7));
    for (int64_t i = 0; i < setting("BLAS1_TEST_CASES", is_emulated() ? 3000 : 12000) / 20; i++) {
        const transform_problem p = draw_transform(
            ops[i % COUNT_OF(ops)], first_seed() + (uint64_t)i, i % 16 ? 9000 : 70000);
        check_transform(&p);
    }
}

TEST(transposes_and_long_runs) {
    static const int64_t shapes[][2] = {{3, 4001},  {4001, 3}, {65, 33},
                                        {128, 64},  {2, 1025}, {1500, 17},
                                        {131, 197}, {2, 4099}, {(1 << 20) + 3, 1}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        transform_problem p = {
            .op = BLAS1_OP_MULTIPLY,
            .x = {F32, 3, {shapes[i][1] > 1 ? 2 : 1, shapes[i][0], shapes[i][1]}, {0}, 0},
            .s_type = F32,
            .has_s = true,
            .s = 3};
        p.z = p.x;
        pack_layout(&p.x, (const int[]){1, 2, 0});
        pack_layout(&p.z, nullptr);
        check_transform(&p);
    }
}

/* Long rows of z that start at every place in a sector, and end at every place in a tile. */
TEST(transposes_with_unaligned_rows) {
    static const blas1_type types[] = {F32, BLAS1_TYPE_F64, BLAS1_TYPE_I32, BLAS1_TYPE_F16,
                                       BLAS1_TYPE_U8};
    for (int columns = 256; columns < 390; columns += is_emulated() ? 3 : 1) {
        const blas1_type type = types[columns % COUNT_OF(types)];
        transform_problem p = {
            .op = BLAS1_OP_SUBTRACT,
            .x = {type,
                  3,
                  {1 + columns % 2, 17 + columns % 29 + (columns % 7 ? 0 : 50), columns},
                  {0},
                  columns % 3},
            .s_type = type,
            .seed = (uint64_t)columns};
        p.z = p.x;
        p.z.offset = columns % 8;
        pack_layout(&p.x, (const int[]){1, 2, 0});
        pack_layout(&p.z, nullptr);
        check_transform(&p);
    }
}

/* One type has kernels of its own for the commonest ops, on rows that are aligned or not. */
TEST(every_op_on_rows_of_one_type) {
    for (int op = 0; op <= LAST_OP; op++)
        for (blas1_type type = BLAS1_TYPE_F16;
             blas1_op_name((blas1_op)op) && type < BLAS1_TYPE_BOOL; type++) {
            if (is_complex(type) || (op >= 200 && type < BLAS1_TYPE_I8))
                continue;
            const int64_t rows = op == BLAS1_OP_ADD ? 270 : 3;
            transform_problem p = {
                .op = (blas1_op)op,
                .x = {type, 2, {rows, 32}, {48, 1}, 0},
                .s_type = type,
                .z = {op / 100 == 1 ? BLAS1_TYPE_BOOL : type, 2, {rows, 32}, {32, 1}, 0},
                .mode = (blas1_pointer_mode)(op % 2),
                .seed = first_seed() + (uint64_t)op * 16 + type};
            for (; p.x.offset < 5; p.x.offset += p.x.offset ? 3 : 1)
                check_transform(&p);
        }
}

/* One element, through the library. */
static long double transform_one(blas1_op op, blas1_type x_type, long double x, blas1_type s_type,
                                 long double s, blas1_type z_type) {
    uint64_t words[2] = {0, 0};
    uint64_t s_word = 0;
    put_number(words, x_type, x);
    put_number(&s_word, s_type, s);
    uint64_t *memory = to_device(words, sizeof words);
    OK(blas1_scalar_transform(h, op, &(blas1_tensor){memory, x_type, 0, nullptr, nullptr}, &s_word,
                              s_type, nullptr,
                              &(blas1_tensor){memory + 1, z_type, 0, nullptr, nullptr}));
    from_device(words, memory, sizeof words);
    return get_number(&words[1], z_type);
}

#define GIVES(op, x_type, x, s_type, s, z_type, z)                                                 \
    assert_true(transform_one(BLAS1_OP_##op, BLAS1_TYPE_##x_type, x, BLAS1_TYPE_##s_type, s,       \
                              BLAS1_TYPE_##z_type) == (z))

TEST(nothing_is_undefined_and_no_precision_is_lost) {
    GIVES(DIVIDE, I32, 7, I32, 0, I32, 0);
    GIVES(DIVIDE, I64, -0x1p63L, I64, -1, I64, -0x1p63L);
    GIVES(FMOD, I64, -0x1p63L, I64, -1, I64, 0);
    GIVES(FLOOR_DIVIDE, I8, -7, I8, 2, I8, -4);
    GIVES(DIVIDE, I8, 7, I8, 2, F32, 3.5);
    GIVES(ADD, I8, 127, I8, 1, I8, -128);
    GIVES(ADD, I64, 0x1p62L + 1, I8, 1, I64, 0x1p62L + 2);
    GIVES(ADD, I32, 0x1p24L + 1, F32, 0, I32, 0x1p24L + 1);
    GIVES(GREATER, U64, 0x1p63L, I64, -1, BOOL, 1);
    GIVES(POW, I64, 3, I8, 39, I64, 4052555153018976267.0L);
    GIVES(SHIFT_LEFT, U8, 255, I32, 8, U8, 0);
    GIVES(SHIFT_RIGHT, I16, -5, I32, 99, I16, -1);
    GIVES(ROTATE_LEFT, U8, 0x81, I8, 1, U8, 3);
    GIVES(MULTIPLY, F32, 1e30L, F32, 2, I16, 32767);
    GIVES(MULTIPLY, F64, -3, F64, 2, U32, 0);
    GIVES(ADD, F32, NAN, F32, 1, I64, 0);
    GIVES(LOGICAL_OR, F64, 0x1p40L + 0.5L, F64, 1.5L, F64, 0x1p40L + 1);
    GIVES(ADD, F64, 1 + 0x1p-11L, F64, 0x1p-40L, F16, 1 + 0x1p-10L);
    assert_true(fabsl(transform_one(BLAS1_OP_IGAMMAC, BLAS1_TYPE_F64, 1, BLAS1_TYPE_F64, 2,
                                    BLAS1_TYPE_F64) -
                      expl(-2)) < 1e-14L);
    /* P(a, a) = 1/2 + 1 / (3 sqrt(2 pi a)) + ... */
    assert_true(fabsl(transform_one(BLAS1_OP_IGAMMA, BLAS1_TYPE_F64, 1e8L, BLAS1_TYPE_F64, 1e8L,
                                    BLAS1_TYPE_F64) -
                      0.5000132981L) < 1e-9L);
}

TEST(incomplete_gamma_is_accurate_where_it_is_steep) {
    for (int i = 0; i < 300; i++) {
        const double a = pow(1000, i / 149.5 - 1);
        const double t = fabs(a + (i % 13 - 6) * sqrt(a) / 2);
        const transform_problem p = {.op = (blas1_op)(47 + i % 2),
                                     .x = {.type = BLAS1_TYPE_F64},
                                     .s_type = BLAS1_TYPE_F64,
                                     .z = {.type = BLAS1_TYPE_F64}};
        CHECK(transform_is_right(&p, a, t, nullptr,
                                 transform_one(p.op, p.s_type, a, p.s_type, t, p.s_type)),
              "a = %g, t = %g", a, t);
    }
}

#define LIST(...)                                                                                  \
    (const int64_t[]) {                                                                            \
        __VA_ARGS__                                                                                \
    }
#define TENSOR(...) (&(blas1_tensor){__VA_ARGS__})

TEST(bad_arguments_are_refused_with_z_untouched) {
    float zeros[64] = {};
    float after[64];
    const float s = 1;
    float *data = to_device(zeros, sizeof zeros);
    const blas1_tensor *x = TENSOR(data, F32, 2, LIST(3, 4), nullptr);
    const blas1_tensor *z = TENSOR(data + 32, F32, 1, LIST(12), nullptr);
    const int64_t huge = INT64_C(1) << 32;
#define ADDING(x, z) blas1_scalar_transform(h, BLAS1_OP_ADD, x, &s, F32, nullptr, z)
    assert_int_equal(blas1_scalar_transform(nullptr, BLAS1_OP_ADD, x, &s, F32, nullptr, z),
                     BLAS1_ERROR_INVALID_HANDLE);
    REFUSED(blas1_scalar_transform(h, (blas1_op)9, x, &s, F32, nullptr, z), INVALID_VALUE,
            "op is 9");
    REFUSED(blas1_scalar_transform(h, (blas1_op)-1, x, &s, F32, nullptr, z), INVALID_VALUE,
            "op is -1");
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_SHIFT_LEFT, x, &s, F32, nullptr, z), UNSUPPORTED,
            "SHIFT_LEFT does not take x->type F32");
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_ADD, x, &s, BLAS1_TYPE_C32, nullptr, z), UNSUPPORTED,
            "s_type C32");
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_ADD, x, &s, (blas1_type)15, nullptr, z),
            INVALID_VALUE, "s_type is 15");
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_ADD, x, nullptr, F32, nullptr, z), INVALID_POINTER,
            ": s is null");
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_COMPARE_AND_SET, x, &s, F32, nullptr, z),
            INVALID_POINTER, "params is null");
    REFUSED(ADDING(nullptr, z), INVALID_POINTER, "x is null");
    REFUSED(ADDING(x, nullptr), INVALID_POINTER, "z is null");
    REFUSED(ADDING(TENSOR(nullptr, F32, 1, LIST(12), nullptr), z), INVALID_POINTER,
            "x->data is null");
    REFUSED(ADDING(TENSOR((char *)data + 1, F32, 1, LIST(12), nullptr), z), INVALID_POINTER,
            "not aligned");
    REFUSED(ADDING(TENSOR(data, F32, 1, nullptr, nullptr), z), INVALID_POINTER, "x->shape is null");
    REFUSED(ADDING(TENSOR(data, F32, 33, LIST(12), nullptr), z), INVALID_SIZE, "x->rank is 33");
    REFUSED(ADDING(x, TENSOR(data, F32, -1, LIST(12), nullptr)), INVALID_SIZE, "z->rank is -1");
    REFUSED(ADDING(TENSOR(data, F32, 2, LIST(-3, -4), nullptr), z), INVALID_SIZE,
            "x->shape[0] is -3");
    REFUSED(ADDING(TENSOR(data, F32, 1, LIST(11), nullptr), z), INVALID_SIZE,
            "x has 11 elements, but z has 12");
    REFUSED(ADDING(TENSOR(data, F32, 2, LIST(huge, huge), LIST(0, 0)), z), INVALID_SIZE,
            "x has 2^63 elements");
    REFUSED(ADDING(TENSOR(data, F32, 1, LIST(12), LIST(INT64_MIN)), z), INVALID_SIZE, "x spans");
    REFUSED(ADDING(x, TENSOR(data + 32, F32, 2, LIST(3, 4), LIST(0, 1))), INVALID_VALUE,
            "z has stride 0");
    REFUSED(ADDING(x, TENSOR(data + 32, F32, 2, LIST(3, 4), LIST(2, 1))), INVALID_VALUE,
            "coincide");
    REFUSED(ADDING(x, TENSOR(data + 1, F32, 1, LIST(12), nullptr)), INVALID_VALUE, "z overlaps x");
    REFUSED(ADDING(x, TENSOR(data, F32, 2, LIST(3, 4), LIST(1, 3))), INVALID_VALUE, "z overlaps x");
    REFUSED(ADDING(x, TENSOR(data + 11, F32, 1, LIST(12), LIST(-1))), INVALID_VALUE,
            "z overlaps x");
    REFUSED(ADDING(x, TENSOR(data, BLAS1_TYPE_F64, 1, LIST(12), nullptr)), INVALID_VALUE,
            "z overlaps x");
    REFUSED(ADDING(TENSOR(data + 1, F32, 2, LIST(4, 4), LIST(5, 1)),
                   TENSOR(data + 5, F32, 2, LIST(4, 4), LIST(5, 1))),
            INVALID_VALUE, "z overlaps x");
    OK(blas1_scalar_transform(h, BLAS1_OP_ADD,
                              TENSOR(nullptr, F32, 3, LIST(huge, 0, huge), nullptr), nullptr, F32,
                              nullptr, TENSOR(nullptr, F32, 1, LIST(0), nullptr)));
    from_device(after, data, sizeof after);
    assert_memory_equal(after, zeros, sizeof after);

    /* Views that interleave do not overlap, and x under another shape is still exactly x. */
    OK(ADDING(TENSOR(data, F32, 1, LIST(12), LIST(2)),
              TENSOR(data + 1, F32, 1, LIST(12), LIST(2))));
    OK(ADDING(x, TENSOR(data, F32, 3, LIST(2, 1, 6), nullptr)));
    from_device(after, data, sizeof after);
    assert_true(after[0] == 1 && after[1] == 2 && after[12] == 0 && after[23] == 1);
}

/* Neither view has the other's first, middle or last element. */
TEST(overlaps_deep_inside_are_refused) {
    const float s = 1;
    float *data = to_device(nullptr, 128 * sizeof(float));
    REFUSED(
        ADDING(TENSOR(data, F32, 1, LIST(8), LIST(7)), TENSOR(data + 2, F32, 1, LIST(8), LIST(5))),
        INVALID_VALUE, "z overlaps x");
    REFUSED(ADDING(TENSOR(data + 64, F32, 1, LIST(9), nullptr),
                   TENSOR(data, F32, 2, LIST(3, 3), LIST(10, 5))),
            INVALID_VALUE, "z overlaps itself");
}

TEST(scalars_in_z_are_read_first_or_refused) {
    const double before[] = {1, 2, 3, 4};
    double after[4];
    double *data = to_device(before, sizeof before);
    const blas1_tensor *all = TENSOR(data, BLAS1_TYPE_F64, 1, LIST(4), nullptr);
    const blas1_tensor *even = TENSOR(data, BLAS1_TYPE_F64, 1, LIST(2), LIST(2));
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    OK(blas1_scalar_transform(h, BLAS1_OP_ADD, even, data + 1, BLAS1_TYPE_F64, nullptr, even));
    if (backend == BLAS1_BACKEND_HOST) {
        OK(blas1_scalar_transform(h, BLAS1_OP_ADD, all, data, BLAS1_TYPE_F64, nullptr, all));
        assert_memory_equal(data, ((double[]){6, 5, 8, 7}), sizeof after);
        return;
    }
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_ADD, all, data, BLAS1_TYPE_F64, nullptr, all),
            INVALID_VALUE, "z overlaps s");
    REFUSED(
        blas1_scalar_transform(h, BLAS1_OP_NEAR, even, data + 1, BLAS1_TYPE_F64, data + 2, even),
        INVALID_VALUE, "z overlaps params");
    from_device(after, data, sizeof after);
    assert_memory_equal(after, ((double[]){3, 2, 5, 4}), sizeof after);
}

/* Both arrays go through the buffer, in the formulas that need the most stack. */
static void *transform_strided_arrays(void *complaint) {
    static const blas1_op ops[] = {BLAS1_OP_LOG_BASE, BLAS1_OP_IGAMMA, BLAS1_OP_MAX};
    bool passed = true;
    for (int i = 0; passed && i < 2 * COUNT_OF(ops); i++) {
        transform_problem p = {
            .op = ops[i / 2],
            .x = {BLAS1_TYPE_I64, 2, {50, 63}, {2, 101}, 0},
            .s_type = BLAS1_TYPE_F64,
            .z = {BLAS1_TYPE_F64, 2, {i % 2 ? 50 : 63, i % 2 ? 63 : 50}, {131, 2}, 0}};
        passed = run_transform_trial(h, &p, complaint);
    }
    return passed ? nullptr : complaint;
}

TEST(a_thread_with_48_kib_of_stack_can_call_it) {
    char complaint[COMPLAINT_SIZE];
    void *failure = nullptr;
    pthread_attr_t attributes;
    pthread_t thread;
    if (backend != BLAS1_BACKEND_HOST || setting("BLAS1_TEST_SANITIZED", 0))
        skip_because("a GPU's runtime or a sanitizer needs a stack of its own size");
    assert_int_equal(pthread_attr_init(&attributes), 0);
    if (pthread_attr_setstacksize(&attributes, 48 << 10) != 0)
        skip_because("this system has no stacks so small");
    assert_int_equal(pthread_create(&thread, &attributes, transform_strided_arrays, complaint), 0);
    assert_int_equal(pthread_join(thread, &failure), 0);
    pthread_attr_destroy(&attributes);
    CHECK(!failure, "%s", complaint);
}

TEST(ops_have_names) {
    blas1_op op = BLAS1_OP_ADD;
    for (int number = 0; number <= LAST_OP; number++)
        if (blas1_op_name((blas1_op)number)) {
            OK(blas1_op_from_name(blas1_op_name((blas1_op)number), &op));
            assert_int_equal(op, number);
        }
    OK(blas1_op_from_name(" Leaky_ReLU ", &op));
    assert_int_equal(op, 35);
    REFUSED_WITHOUT_HANDLE(blas1_op_from_name("plus", &op), INVALID_VALUE, "\"plus\"");
    REFUSED_WITHOUT_HANDLE(blas1_op_from_name(nullptr, &op), INVALID_POINTER, "name is null");
}

TEST(a_shape_info_describes_a_tensor) {
    const int64_t fortran[] = {2, 3, 4, 1, 3, 1 << 16 | 1 << 23, 1, 'f'};
    blas1_tensor t;
    OK(blas1_tensor_from_shape_info(fortran, &t, &t));
    assert_true(t.data == &t && t.type == BLAS1_TYPE_U16 && t.rank == 2 && t.shape == fortran + 1 &&
                t.strides == fortran + 3);
    for (int bit = 11; bit <= 19; bit++) {
        static const blas1_type types[] = {BLAS1_TYPE_BF16, BLAS1_TYPE_F16, F32,
                                           BLAS1_TYPE_F64,  BLAS1_TYPE_I8,  BLAS1_TYPE_I16,
                                           BLAS1_TYPE_I32,  BLAS1_TYPE_I64, BLAS1_TYPE_BOOL};
        OK(blas1_tensor_from_shape_info(LIST(0, 1 << bit, 1, 'c'), nullptr, &t));
        assert_true(t.type == types[bit - 11] && t.rank == 0);
    }
    OK(blas1_tensor_from_shape_info(LIST(0, 1 << 13 | 1 << 3, 1, 'c'), nullptr, &t));
    OK(blas1_scalar_transform(h, BLAS1_OP_ADD, &t, nullptr, F32, nullptr, &t));
    REFUSED_WITHOUT_HANDLE(blas1_tensor_from_shape_info(LIST(33, 0, 0, 0), nullptr, &t),
                           INVALID_SIZE, "rank 33");
    REFUSED_WITHOUT_HANDLE(blas1_tensor_from_shape_info(LIST(0, 1 << 20, 1, 'c'), nullptr, &t),
                           UNSUPPORTED, "0x100000");
    REFUSED_WITHOUT_HANDLE(blas1_tensor_from_shape_info(nullptr, nullptr, &t), INVALID_POINTER,
                           "shape_info is null");
}

TEST(a_dlpack_tensor_describes_a_tensor) {
#ifdef HAVE_DLPACK
    int64_t shape[] = {2, 3};
    DLTensor source = {
        .data = shape, .ndim = 2, .dtype = {kDLBfloat, 16, 1}, .shape = shape, .byte_offset = 8};
    blas1_tensor t = {};
    OK(blas1_tensor_from_dlpack(&source, &t));
    assert_true(t.data == &shape[1] && t.type == BLAS1_TYPE_BF16 && t.rank == 2 &&
                t.shape == shape && !t.strides);
    source.dtype.lanes = 4;
    assert_int_equal(blas1_tensor_from_dlpack(&source, &t), BLAS1_ERROR_UNSUPPORTED);
    assert_int_equal(blas1_tensor_from_dlpack(nullptr, &t), BLAS1_ERROR_INVALID_POINTER);
#else
    skip_because("dlpack/dlpack.h is not installed");
#endif
}

TEST(a_read_only_dlpack_tensor_is_no_output) {
#ifdef DLPACK_MAJOR_VERSION
    float number = 0;
    DLManagedTensorVersioned source = {.version = {DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION},
                                       .flags = DLPACK_FLAG_BITMASK_READ_ONLY,
                                       .dl_tensor = {.data = &number, .dtype = {kDLFloat, 32, 1}}};
    blas1_tensor t = {};
    assert_int_equal(blas1_tensor_from_dlpack_versioned(&source, true, &t),
                     BLAS1_ERROR_INVALID_VALUE);
    assert_null(t.data);
    OK(blas1_tensor_from_dlpack_versioned(&source, false, &t));
    assert_ptr_equal(t.data, &number);
    source.flags = 0;
    OK(blas1_tensor_from_dlpack_versioned(&source, true, &t));
    source.version.major++;
    assert_int_equal(blas1_tensor_from_dlpack_versioned(&source, false, &t),
                     BLAS1_ERROR_UNSUPPORTED);
#else
    skip_because("DLPack 1's header is not installed");
#endif
}

static void keep_line(void *user, const char *line) {
    snprintf((char *)user + strlen(user), 512, "%s\n", line);
}

TEST(logging_and_the_numerics_check_cover_it) {
    float numbers[24] = {[13] = NAN};
    char lines[1536] = "";
    const float zero = 0;
    float *data = to_device(numbers, sizeof numbers);
    const blas1_tensor *x = TENSOR(data, F32, 3, LIST(2, 3, 4), LIST(1, 2, 6));
    const blas1_tensor *z = TENSOR(to_device(nullptr, sizeof numbers), F32, 1, LIST(24), nullptr);
    OK(blas1_set_log_callback(h, keep_line, lines));
    OK(blas1_set_log(h, BLAS1_LOG_TRACE | BLAS1_LOG_BENCH));
    OK(blas1_scalar_transform(h, BLAS1_OP_REPLACE_NAN, x, &zero, F32, nullptr, z));
    assert_non_null(strstr(lines, "blas1_scalar_transform op=REPLACE_NAN x=0x"));
    assert_non_null(
        strstr(lines, "--x-type=F32 --x-shape=2,3,4 --x-strides=1,2,6 --z-type=F32 --z-shape=24"));
    OK(blas1_set_log(h, 0));
    OK(blas1_set_check_numerics(h, 1));
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_ADD, x, &zero, F32, nullptr, z), NUMERICS,
            "input x has NaN at index 15");
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_ADD, z, &numbers[13], F32, nullptr, z), NUMERICS,
            "input s has NaN");
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_DIVIDE, z, &zero, F32, nullptr, z), NUMERICS,
            "output z has NaN at index 1");
}

TEST(the_numerics_check_passes_values_that_play_no_part) {
    const float numbers[] = {1, NAN, INFINITY, 0, 2};
    const double infinite = INFINITY;
    float *data = to_device(numbers, sizeof numbers);
    const blas1_tensor *x = TENSOR(data, F32, 1, LIST(2), nullptr);
    const blas1_tensor *z =
        TENSOR(to_device(numbers + 1, 2 * sizeof(float)), F32, 1, LIST(2), nullptr);
    const blas1_tensor *clean = TENSOR(data + 3, F32, 1, LIST(2), nullptr);
    OK(blas1_set_check_numerics(h, 1));
    OK(blas1_scalar_transform(h, BLAS1_OP_REPLACE_NAN, clean, numbers + 1, F32, nullptr, z));
    OK(blas1_scalar_transform(h, BLAS1_OP_COMPARE_AND_SET,
                              TENSOR(data + 2, F32, 1, LIST(2), nullptr), numbers, F32,
                              (const double[]){100, 0, 0, 12}, z));
    REFUSED(blas1_scalar_transform(h, BLAS1_OP_NEAR, clean, numbers, F32, &infinite, z), NUMERICS,
            "input params has Inf");
    for (int on_device = 0; on_device < 2; on_device++) {
        const float *zero = (on_device ? data : numbers) + 3;
        OK(blas1_set_pointer_mode(h, (blas1_pointer_mode)on_device));
        OK(blas1_scalar_transform(h, BLAS1_OP_SET, x, zero + 1, F32, nullptr, z));
        OK(blas1_scalar_transform(h, BLAS1_OP_REPLACE_NAN, x, zero, F32, nullptr, z));
        OK(blas1_scalar_transform(h, BLAS1_OP_SAFE_DIVIDE, x, zero, F32, nullptr, z));
        OK(blas1_scalar_transform(h, BLAS1_OP_POW, x, zero, F32, nullptr, z));
        REFUSED(blas1_scalar_transform(h, BLAS1_OP_SAFE_DIVIDE, x, zero + 1, F32, nullptr, z),
                NUMERICS, "input x has NaN at index 2");
        REFUSED(blas1_scalar_transform(h, BLAS1_OP_REPLACE_NAN,
                                       TENSOR(data + 1, F32, 1, LIST(2), nullptr), zero, F32,
                                       nullptr, z),
                NUMERICS, "output z has Inf at index 2");
    }
}

RUN_TESTS(CASE(every_op_in_random_types), CASE(random_layouts), CASE(transposes_and_long_runs),
          CASE(transposes_with_unaligned_rows), CASE(every_op_on_rows_of_one_type),
          CASE(nothing_is_undefined_and_no_precision_is_lost),
          CASE(incomplete_gamma_is_accurate_where_it_is_steep),
          CASE(bad_arguments_are_refused_with_z_untouched), CASE(overlaps_deep_inside_are_refused),
          CASE(scalars_in_z_are_read_first_or_refused),
          CASE(a_thread_with_48_kib_of_stack_can_call_it), CASE(ops_have_names),
          CASE(a_shape_info_describes_a_tensor), CASE(a_dlpack_tensor_describes_a_tensor),
          CASE(a_read_only_dlpack_tensor_is_no_output),
          CASE(logging_and_the_numerics_check_cover_it),
          CASE(the_numerics_check_passes_values_that_play_no_part))
