/* A libFuzzer target for the parser, the compiler, the binder and the host's machines. An input is
 * a program's text, a zero byte, and then the bytes from which its arguments are drawn. */
#include <blas1.h>
#include <stdlib.h>
#include <string.h>

constexpr int MAX_ARGUMENTS = 32;
constexpr int MAX_RANK = 3;
/* Every view that can be drawn lies within this many bytes of its first element. */
constexpr int REACH = 16 * MAX_RANK * 17 * 20;

typedef struct choices {
    const uint8_t *next, *end;
} choices;

static int choose(choices *c, int count) {
    return c->next < c->end ? *c->next++ % count : 0;
}

static blas1_arg draw_argument(choices *c, const int64_t *extents, char *memory,
                               int64_t layout[2][MAX_RANK]) {
    static const int64_t strides[] = {1, 0, -1, 2, 3, 17, -20};
    const blas1_type type = (blas1_type)((BLAS1_TYPE_F32 + choose(c, 16)) % 16);
    const int kind = choose(c, 4 + MAX_RANK);
    if (kind < 3)
        return kind == 0   ? blas1_vector_arg(type, extents[0], memory, strides[choose(c, 7)])
               : kind == 1 ? blas1_scalar_arg(type, memory)
                           : blas1_host_arg(type, memory);
    const int rank = kind - 3;
    for (int i = 0; i < rank; i++) {
        layout[0][i] = choose(c, 3) == 1 ? 1 : extents[rank - 1 - i];
        layout[1][i] = strides[choose(c, 7)];
    }
    const bool is_dense = choose(c, 2) == 0 && (rank < 3 || layout[0][0] < 4);
    return blas1_tensor_arg(
        &(blas1_tensor){memory, type, rank, layout[0], is_dense ? nullptr : layout[1]});
}

static void run_on_arguments(blas1_handle h, blas1_program program, int count, choices *c) {
    static const int64_t lengths[] = {3, 1, 0, 2, 16, 17};
    alignas(16) static char memory[MAX_ARGUMENTS][2 * REACH + 64];
    int64_t layouts[MAX_ARGUMENTS][2][MAX_RANK];
    int64_t extents[MAX_RANK];
    blas1_arg args[MAX_ARGUMENTS];
    char explanation[200];
    for (int i = 0; i < MAX_RANK; i++)
        extents[i] = lengths[choose(c, 6)];
    for (int i = 0; i < count; i++) {
        char *own = memory[choose(c, 8) == 7 ? 0 : i] + REACH + (choose(c, 8) == 7 ? 8 : 0);
        memset(own, choose(c, 256), 256);
        args[i] = draw_argument(c, extents, own, layouts[i]);
    }
    const blas1_status explained =
        blas1_program_explain(h, program, count, args, explanation, sizeof explanation);
    const blas1_status ran = blas1_program_run(h, program, count, args);
    if (ran != explained && (explained || ran != BLAS1_ERROR_INDEX))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    blas1_handle h = nullptr;
    blas1_program program = nullptr;
    if (!text || blas1_create(&h, BLAS1_BACKEND_HOST))
        abort();
    if (blas1_program_create(h, &program, text) == BLAS1_SUCCESS) {
        choices c = {data + strlen(text) + (strlen(text) < size), data + size};
        int count = 1;
        for (const char *at = text; *at && *at != ')' && count < MAX_ARGUMENTS; at++)
            count += *at == ',';
        do
            run_on_arguments(h, program, count, &c);
        while (c.next < c.end && c.end - c.next < 200);
    } else if (!strstr(blas1_last_error(h), "line ") && !strstr(blas1_last_error(h), "64 KiB")) {
        abort();
    }
    blas1_program_destroy(program);
    blas1_destroy(h);
    free(text);
    return 0;
}
