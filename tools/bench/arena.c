/* The memory that timed calls work on. */
#include <stdlib.h>

#include "bench/bench.h"

void require(const session *s, blas1_status status) {
    if (status)
        die("%s (%s)", blas1_last_error(s->handle), blas1_status_string(status));
}

/* Aligned to a page, so that how vectors fall against each other is the same in every run. */
char *reserve(const session *s, arena *a, int64_t bytes) {
    constexpr int page = 4096;
    if (bytes > a->capacity) {
        void *memory = nullptr;
        if (!s->on_gpu)
            require_host_memory(bytes);
        require(s, blas1_free(s->handle, a->memory));
        require(s, blas1_malloc(s->handle, &memory, (size_t)bytes + page));
        *a = (arena){memory, bytes};
    }
    return a->memory + (0 - (uintptr_t)a->memory) % page;
}

int64_t count_sets(const session *s, int64_t set_bytes) {
    constexpr int64_t cold_bytes = 256 << 20; /* several times a GPU's cache */
    constexpr int64_t max_sets = 1 << 16;
    const int64_t sets = !s->on_gpu || s->options.warm ? 1 : (cold_bytes - 1) / set_bytes + 1;
    return sets < max_sets ? sets : max_sets;
}

void upload(const session *s, void *to, const void *from, int64_t bytes) {
    require(s, blas1_set_vector(s->handle, bytes, 1, from, 1, to, 1));
}

/* A block of random numbers, copied until it fills the memory. `bytes` is a multiple of 16. */
void fill_random(const session *s, char *memory, blas1_type type, int64_t bytes) {
    constexpr int BLOCK_BYTES = 16 * 65537;
    static double blocks[4][BLOCK_BYTES / sizeof(double)];
    static bool is_drawn[4];
    const blas1_type part = real_type(type);
    uint64_t random = s->options.pattern.seed;
    for (int64_t i = 0; !is_drawn[part] && i < BLOCK_BYTES / size_of(part); i++)
        put_value(blocks[part], part, i, (value){random_unit(&random), 0});
    is_drawn[part] = true;

    int64_t filled = bytes < BLOCK_BYTES ? bytes : BLOCK_BYTES;
    upload(s, memory, blocks[part], filled);
    while (filled < bytes) {
        const int64_t more = filled < bytes - filled ? filled : bytes - filled;
        require(s, blas1_copy_ex(s->handle, more / 4, memory, BLAS1_TYPE_F32, 1, memory + filled,
                                 BLAS1_TYPE_F32, 1));
        filled += more;
    }
}
