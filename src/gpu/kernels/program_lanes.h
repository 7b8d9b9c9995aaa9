/* A GPU thread's lane registers, and how they are loaded and stored.
 *
 * The running value stays in real registers. All others are in shared memory, since an array of
 * registers that instructions index would be spilled to slower memory still. */
#ifndef BLAS1_GPU_PROGRAM_LANES_H
#define BLAS1_GPU_PROGRAM_LANES_H

#include "gpu/kernels/program_scalars.h"
#include "ops/program/lane.h"

/* Offsets within a block are small, and 32-bit products are quicker.
 * NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result) */

enum { SLOT_LANES = SLOT_BYTES / sizeof(lane), THREAD_LANES = 2 * SLOT_LANES };

#define FOR_LANES(i)                                                                               \
    UNROLL                                                                                         \
    for (int i = 0; i < THREAD_LANES; i++)
#define FOR_SLOTS(i)                                                                               \
    UNROLL                                                                                         \
    for (int i = 0; i < 2; i++)
#define FOR_SLOT_LANES(i)                                                                          \
    UNROLL                                                                                         \
    for (int i = 0; i < SLOT_LANES; i++)

/* An instruction that names its registers by their slots, so that a thread has less to work out. */
typedef struct step {
    uint8_t op, flags;
    uint16_t d, a, z, b, c, fourth, unused;
} step;

enum { FETCHES_B = 64, FETCHES_C = 128 }; /* further flags of a step */

typedef union __attribute__((aligned(SLOT_BYTES))) slot {
    lane lanes[SLOT_LANES];
    uint32_t words[4];
    subtotal accumulated;
} slot;

/* How whole slots of an operand move: in one aligned access, by lanes, or by the general code. */
typedef enum access_kind { ACCESS_PACKED, ACCESS_STRIDED, ACCESS_GENERAL } access_kind;

typedef struct __attribute__((aligned(SLOT_BYTES))) operand_access {
    uintptr_t data;
    int64_t column_stride, row_stride, run_stride;
    uint32_t kind, size, type, unused;
} operand_access;

typedef struct lanes {
    lane v[THREAD_LANES];
} lanes;

/* One thread's view of a sweep. */
typedef struct lane_thread {
    slot *pool;
    const operand_access *accesses;
    const program_image *image;
    const program_pass *pass;
    void *bad_indices;
    int64_t row;
    uint32_t group, threads, registers_at, accumulators_at;
    bool is_flat; /* the pass has one axis */
    /* Each slot has `counts` neighbours along the first inner axis, from its column on. A run is a
     * position among the other inner axes. */
    int64_t columns[2], runs[2];
    int counts[2];
} lane_thread;

INLINE step read_step(const slot *at) {
    const slot s = *at;
    const step unpacked = {
        (uint8_t)s.words[0],          (uint8_t)(s.words[0] >> 8),   (uint16_t)(s.words[0] >> 16),
        (uint16_t)s.words[1],         (uint16_t)(s.words[1] >> 16), (uint16_t)s.words[2],
        (uint16_t)(s.words[2] >> 16), (uint16_t)s.words[3],         0};
    return unpacked;
}

INLINE void write_step(slot *at, step s) {
    const slot packed = {.words = {s.op | (uint32_t)s.flags << 8 | (uint32_t)s.d << 16,
                                   s.a | (uint32_t)s.z << 16, s.b | (uint32_t)s.c << 16, s.fourth}};
    *at = packed;
}

INLINE slot *own_slot(const lane_thread *t, uint32_t first, uint32_t half) {
    return t->pool + first + thread_index() + half * t->threads;
}

/* An import has one slot, which its group shares. */
INLINE lanes fetch(const lane_thread *t, uint32_t first) {
    const bool is_import = first < t->registers_at;
    const slot *at = t->pool + first + (is_import ? t->group : thread_index());
    const slot halves[2] = {*at, at[is_import ? 0 : t->threads]};
    lanes x;
    FOR_LANES(i)
        x.v[i] = halves[i / SLOT_LANES].lanes[i % SLOT_LANES];
    return x;
}

INLINE slot half_of(const lanes *x, int half) {
    slot s;
    FOR_SLOT_LANES(i)
        s.lanes[i] = x->v[half * SLOT_LANES + i];
    return s;
}

INLINE void put(const lane_thread *t, uint32_t first, const lanes *x) {
    FOR_SLOTS(half)
        *own_slot(t, first, half) = half_of(x, half);
}

INLINE bool is_true(const lane_thread *t, uint32_t import) {
    return t->pool[import + t->group].words[0] != 0;
}

INLINE bool has_element(const lane_thread *t, int i) {
    return i % SLOT_LANES < t->counts[i / SLOT_LANES];
}

INLINE bool is_full(const lane_thread *t) {
    return t->counts[0] + t->counts[1] == THREAD_LANES;
}

INLINE operand_access find_access(const program_image *image, const program_pass *pass, int index) {
    const program_operand operand = operands_of(image)[index];
    const int64_t *strides = strides_of(image, pass, index);
    const int size = operand.is_position ? (int)sizeof(lane) : type_size((blas1_type)operand.type);
    operand_access a = {operand.data,
                        strides[0],
                        pass->outer_rank > 0 ? strides[pass->inner_rank] : 0,
                        pass->inner_rank > 1 ? strides[1] : 0,
                        ACCESS_GENERAL,
                        (uint32_t)size,
                        operand.type,
                        0};
    const uintptr_t misalignment =
        (a.data | (uintptr_t)(a.row_stride | a.run_stride)) & (uintptr_t)(size * SLOT_LANES - 1);
    if (operand.is_position || pass->inner_rank > 2 || pass->outer_rank > 1)
        return a;
    if (a.column_stride == size && size * SLOT_LANES >= 4 && misalignment == 0)
        a.kind = ACCESS_PACKED;
    else if (size == sizeof(lane))
        a.kind = ACCESS_STRIDED;
    return a;
}

/* Not for ACCESS_GENERAL. */
INLINE uintptr_t quick_address(const lane_thread *t, const operand_access *a, int half) {
    const uintptr_t along = a->data + (uintptr_t)(t->columns[half] * a->column_stride);
    return t->is_flat ? along
                      : along + (uintptr_t)(t->row * a->row_stride + t->runs[half] * a->run_stride);
}

/* The general code, for one slot of an operand with any axes. A slot holds its elements as they lie
 * in memory, side by side. */
INLINE uintptr_t general_address(const program_image *image, const program_pass *pass, int operand,
                                 int64_t row, int64_t run, int64_t column) {
    const int64_t *strides = strides_of(image, pass, operand);
    return row_address(image, pass, operand, row) +
           (uintptr_t)(column * strides[0] + offset_along(extents_of(image, pass) + 1, strides + 1,
                                                          pass->inner_rank - 1, run));
}

OUT_OF_LINE void start_any_slot(const program_image *image, const program_pass *pass, int index,
                                int64_t row, int64_t run, int64_t column, int count, slot *to) {
    const program_operand operand = operands_of(image)[index];
    const int size = type_size((blas1_type)operand.type);
    const int64_t stride = strides_of(image, pass, index)[0];
    const uintptr_t first = general_address(image, pass, index, row, run, column);
    uint64_t packed = 0;
    to = in_shared_memory(to);
    FOR_SLOT_LANES(i) {
        const uintptr_t from = first + (uintptr_t)(i * stride);
        if (operand.is_position)
            to->lanes[i] = (lane)from;
        else if (i < count && size == sizeof(lane))
            start_copy(to->words + i * sizeof(lane) / 4, from, sizeof(lane));
        else if (i < count)
            packed |= read_global(from, size) << (8 * size * i % 64);
    }
    if (size < (int)sizeof(lane)) {
        to->words[0] = (uint32_t)packed;
        to->words[1] = (uint32_t)(packed >> 32);
    }
}

OUT_OF_LINE void store_any_slot(const program_image *image, const program_pass *pass, int index,
                                int64_t row, int64_t run, int64_t column, int count, uint64_t low,
                                uint64_t high) {
    const int size = type_size((blas1_type)operands_of(image)[index].type);
    const int64_t stride = strides_of(image, pass, index)[0];
    const uintptr_t first = general_address(image, pass, index, row, run, column);
    FOR_SLOT_LANES(i)
        if (i < count)
            write_global(first + (uintptr_t)(i * stride), size,
                         (2 * i < SLOT_LANES ? low : high) >> (BLAS1_LANE_BITS * i % 64));
}

#define BY_SIZE(size, CALL_WITH)                                                                   \
    if ((size) == sizeof(lane)) {                                                                  \
        CALL_WITH((int)sizeof(lane));                                                              \
    } else if (IS_WIDE && (size) == 4) {                                                           \
        CALL_WITH(4);                                                                              \
    } else if ((size) == 2) {                                                                      \
        CALL_WITH(2);                                                                              \
    } else {                                                                                       \
        CALL_WITH(1);                                                                              \
    }

INLINE void start_load(const lane_thread *t, step in) {
    const operand_access a = t->accesses[in.d];
    if (in.a != NO_REGISTER && !is_true(t, in.a))
        return;
    if (LIKELY(a.kind == ACCESS_PACKED && is_full(t))) {
#define START_PACKED(size)                                                                         \
    FOR_SLOTS(half)                                                                                \
    start_copy(own_slot(t, in.z, half)->words, quick_address(t, &a, half), (size) * SLOT_LANES)
        BY_SIZE(a.size, START_PACKED)
    } else if (a.kind == ACCESS_STRIDED && is_full(t)) {
        FOR_SLOTS(half)
            FOR_SLOT_LANES(i)
                start_copy(own_slot(t, in.z, half)->words + i * sizeof(lane) / 4,
                           quick_address(t, &a, half) + (uintptr_t)(i * a.column_stride),
                           sizeof(lane));
    } else {
        FOR_SLOTS(half)
            start_any_slot(t->image, t->pass, in.d, t->row, t->runs[half], t->columns[half],
                           t->counts[half], own_slot(t, in.z, half));
    }
}

#define DECODE_AS(type)                                                                            \
    FOR_LANES(i)                                                                                   \
    x->v[i] = lane_of_element(BLAS1_TYPE_##type, x->v[i])
#define ENCODE_AS(type)                                                                            \
    FOR_LANES(i)                                                                                   \
    x->v[i] = element_of_lane(BLAS1_TYPE_##type, x->v[i])

/* From elements' bits to lanes. */
INLINE void decode(blas1_type type, lanes *x) {
    const int unused = 8 * ((int)sizeof(lane) - type_size(type));
    if (type == BLAS1_TYPE_BF16) {
        DECODE_AS(BF16);
    } else if (type == BLAS1_TYPE_F16) {
        DECODE_AS(F16);
    } else if (type == BLAS1_TYPE_F32) {
        DECODE_AS(F32);
    } else if (type == BLAS1_TYPE_BOOL) {
        DECODE_AS(BOOL);
    } else if (type_is_signed(type)) {
        FOR_LANES(i)
            x->v[i] = (lane)((signed_lane)(x->v[i] << unused) >> unused);
    }
}

INLINE void encode(blas1_type type, lanes *x) {
    if (type == BLAS1_TYPE_BF16) {
        ENCODE_AS(BF16);
    } else if (type == BLAS1_TYPE_F16) {
        ENCODE_AS(F16);
    } else if (type == BLAS1_TYPE_F32) {
        ENCODE_AS(F32);
    }
}

INLINE void unpack(const lane_thread *t, uint32_t index, int size, lanes *x) {
    FOR_SLOTS(half) {
        const slot *s = own_slot(t, index, half);
        const uint32_t words[2] = {s->words[0], s->words[1]};
        FOR_SLOT_LANES(i)
            x->v[half * SLOT_LANES + i] = words[i * size / 4 % 2] >> (8 * size * i % 32) &
                                          (uint32_t)(~UINT64_C(0) >> (64 - 8 * size));
    }
}

/* Once the copies have arrived. */
INLINE void finish_load(const lane_thread *t, step in) {
    const uint32_t size = t->accesses[in.d].size;
    lanes x;
    if (size >= sizeof(lane))
        return;
#define UNPACK_SLOTS(size) unpack(t, in.z, size, &x)
    BY_SIZE(size, UNPACK_SLOTS)
    decode((blas1_type)t->accesses[in.d].type, &x);
    put(t, in.z, &x);
}

INLINE void store_packed(uintptr_t address, int size, const lane *bits) {
    chunk c = {{0, 0, 0, 0}};
    FOR_SLOT_LANES(i) {
        const uint64_t element = bits[i] & ~UINT64_C(0) >> (64 - 8 * size);
        c.word[i * size / 4 % 4] |= (uint32_t)element << (8 * size * i % 32);
        if (size == 8)
            c.word[(2 * i + 1) % 4] = (uint32_t)(element >> 32);
    }
    if (size * SLOT_LANES == SLOT_BYTES)
        store_wide((char *)address, c);
    else
        write_global(address, size * SLOT_LANES, c.word[0] | (uint64_t)c.word[1] << 32);
}

INLINE uint64_t two_words(const lane *v) {
    return IS_WIDE ? v[0] : v[0] | (uint64_t)v[SLOT_LANES / 2 - 1] << 32;
}

INLINE void store(const lane_thread *t, step in, lanes x) {
    const operand_access a = t->accesses[in.d];
    if (a.size < sizeof(lane))
        encode((blas1_type)a.type, &x);
    if (LIKELY(a.kind == ACCESS_PACKED && is_full(t))) {
#define STORE_PACKED(size)                                                                         \
    FOR_SLOTS(half)                                                                                \
    store_packed(quick_address(t, &a, half), size, x.v + half * SLOT_LANES)
        BY_SIZE(a.size, STORE_PACKED)
    } else if (a.kind == ACCESS_STRIDED && is_full(t)) {
        FOR_LANES(i)
            write_global(quick_address(t, &a, i / SLOT_LANES) +
                             (uintptr_t)(i % SLOT_LANES * a.column_stride),
                         sizeof(lane), x.v[i]);
    } else {
        FOR_SLOTS(half)
            store_any_slot(t->image, t->pass, in.d, t->row, t->runs[half], t->columns[half],
                           t->counts[half], two_words(x.v + half * SLOT_LANES),
                           two_words(x.v + half * SLOT_LANES + SLOT_LANES / 2));
    }
}

/* Replaces each index by its element. */
INLINE void gather(const lane_thread *t, step in, lanes *x) {
    const program_operand operand = operands_of(t->image)[in.d];
    const word length = (word)tables_of(t->image)[operand.table].length;
    const word step = (word)tables_of(t->image)[operand.table].step;
#define GATHER_BITS(size)                                                                          \
    FOR_LANES(i) {                                                                                 \
        const word index = word_of_lane(true, x->v[i]);                                            \
        x->v[i] = has_element(t, i) && index < length                                              \
                      ? (lane)read_global(operand.data + index * step, size)                       \
                      : 0;                                                                         \
    }
    BY_SIZE(type_size((blas1_type)operand.type), GATHER_BITS)
    decode((blas1_type)operand.type, x);
}

/* A scatter, or a check of indices. */
INLINE void use_indices(const lane_thread *t, step in, const lanes *x, const lanes *y,
                        const lanes *w) {
    const program_operand operand = operands_of(t->image)[in.d];
    const word length = (word)tables_of(t->image)[operand.table].length;
    const bool checks = in.op == OP_CHECK_INDEX;
    const bool is_integer = checks || type_is_integer((blas1_type)operand.type);
    FOR_LANES(i) {
        const word index = word_of_lane(true, x->v[i]);
        if (has_element(t, i) && (index >= length) == checks)
            access_table_once(t->image, t->bad_indices, in.op, in.d, index,
                              word_of_lane(is_integer, y->v[i]), word_of_lane(false, w->v[i]));
    }
}

/* NOLINTEND(bugprone-implicit-widening-of-multiplication-result) */

#endif
