/* The README's program, under AUTO, on a thread with a 48 KiB stack. The argument is the backend
 * that it should get. For any but the host, its absence is a skip. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "blas1.h"

static blas1_backend chosen = BLAS1_BACKEND_AUTO;
static blas1_status created;
static float norm;

static void *run([[maybe_unused]] void *unused) {
    const float numbers[] = {3, -4, 12};
    blas1_handle h = nullptr;
    void *x = nullptr;
    created = blas1_create(&h, BLAS1_BACKEND_AUTO);
    if (created || blas1_get_backend(h, &chosen) || blas1_malloc(h, &x, sizeof numbers) ||
        blas1_set_vector(h, 3, sizeof(float), numbers, 1, x, 1) || blas1_snrm2(h, 3, x, 1, &norm))
        puts(blas1_last_error(h));
    blas1_free(h, x);
    blas1_destroy(h);
    return nullptr;
}

int main(int argc, char **argv) {
    const size_t wanted = (size_t)48 << 10;
    const size_t least = (size_t)PTHREAD_STACK_MIN;
    pthread_attr_t attributes;
    pthread_t thread;
    if (argc != 2 || pthread_attr_init(&attributes) ||
        pthread_attr_setstacksize(&attributes, wanted > least ? wanted : least) ||
        pthread_create(&thread, &attributes, run, nullptr) || pthread_join(thread, nullptr))
        return 1;
    if (created == BLAS1_ERROR_UNAVAILABLE && strcmp(argv[1], "host") != 0) {
        printf("skipped: there is no %s device\n", argv[1]);
        return 77;
    }
    printf("norm = %g on %s\n", norm, blas1_backend_string(chosen));
    return norm != 13 || strcmp(blas1_backend_string(chosen), argv[1]) != 0;
}
