/* Loading the library at run time: what it brings in, what it chooses, and unloading it again. This
 * program does not link against it. The arguments are the library's path and what to check. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "blas1.h"

static void *library;

static void (*function(const char *name))(void) {
    void *address = dlsym(library, name);
    void (*found)(void);
    memcpy(&found, &address, sizeof found);
    return found;
}

#define CALL(name) ((__typeof__(&(name)))function(#name))
#define REQUIRE(condition) ((condition) ? (void)0 : give_up(#condition))

static void give_up(const char *condition) {
    printf("failed: %s (%s)\n", condition, library ? CALL(blas1_last_error)(nullptr) : dlerror());
    exit(1);
}

static int is_mapped(const char *name) {
    char line[1024];
    int found = 0;
    FILE *maps = fopen("/proc/self/maps", "r");
    REQUIRE(maps);
    while (fgets(line, sizeof line, maps))
        found |= strstr(line, name) != nullptr;
    fclose(maps);
    return found;
}

/* A threaded call leaves threads behind, which must survive the dlclose. */
static void use_and_unload(const char *path) {
    constexpr int N = 1 << 18;
    static const double x[N] = {3, 4};
    for (int round = 0; round < 200; round++) {
        blas1_handle h = nullptr;
        double norm = 0;
        REQUIRE((library = dlopen(path, RTLD_NOW)));
        REQUIRE(!CALL(blas1_create)(&h, BLAS1_BACKEND_HOST) && !CALL(blas1_set_num_threads)(h, 2));
        REQUIRE(!CALL(blas1_dnrm2)(h, N, x, 1, &norm) && norm == 5 && !CALL(blas1_destroy)(h));
        REQUIRE(dlclose(library) == 0);
    }
    REQUIRE(!is_mapped("libcuda.so") && !is_mapped("libamdhip64") && !is_mapped("standin"));
}

/* HIP is refused with these words, and AUTO moves on. */
static int refuses_hip(const char *words) {
    blas1_handle h = nullptr;
    blas1_backend chosen = BLAS1_BACKEND_HIP;
    const blas1_status status = CALL(blas1_create)(&h, BLAS1_BACKEND_HIP);
    printf("%s\n", CALL(blas1_last_error)(nullptr));
    if (!status || strstr(CALL(blas1_last_error)(nullptr), "cannot be loaded")) {
        puts("skipped: this needs libamdhip64, and no GPU that it can use");
        return 77;
    }
    REQUIRE(status == BLAS1_ERROR_UNAVAILABLE && strstr(CALL(blas1_last_error)(nullptr), words));
    REQUIRE(!CALL(blas1_create)(&h, BLAS1_BACKEND_AUTO) && !CALL(blas1_get_backend)(h, &chosen));
    REQUIRE(chosen != BLAS1_BACKEND_HIP && !CALL(blas1_destroy)(h));
    return 0;
}

static void chooses_hip(void) {
    blas1_handle h = nullptr;
    blas1_backend chosen = BLAS1_BACKEND_AUTO;
    REQUIRE(!CALL(blas1_create)(&h, BLAS1_BACKEND_AUTO) && !CALL(blas1_get_backend)(h, &chosen));
    REQUIRE(chosen == BLAS1_BACKEND_HIP && !CALL(blas1_destroy)(h));
}

int main(int argc, char **argv) {
    unsetenv("BLAS1_BACKEND");
    if (argc == 2) {
        use_and_unload(argv[1]);
        return 0;
    }
    REQUIRE(argc == 3 && (library = dlopen(argv[1], RTLD_NOW)));
    if (strcmp(argv[2], "chooses-hip") != 0)
        return refuses_hip(argv[2]);
    chooses_hip();
    return 0;
}
