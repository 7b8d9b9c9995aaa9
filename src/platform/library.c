#define _GNU_SOURCE /* dladdr, dl_iterate_phdr */
#include "platform/library.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "platform/text.h"

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

#if defined(__linux__) && defined(__GNUC__) /* <link.h> is GNU C */
#include <link.h>

/* The executable comes first, so this stops after one object. */
static int note_interpreter(struct dl_phdr_info *object, size_t size, void *found) {
    (void)size;
    for (int i = 0; i < object->dlpi_phnum; i++)
        *(bool *)found |= object->dlpi_phdr[i].p_type == PT_INTERP;
    return 1;
}

/* glibc's dlopen does run in a static executable, but loads a second C library, which crashes. */
bool blas1_can_load_libraries(void) {
    bool has_dynamic_linker = false;
    dl_iterate_phdr(note_interpreter, &has_dynamic_linker);
    return has_dynamic_linker;
}

typedef struct library_search {
    const char *const *prefixes;
    char *path;
} library_search;

static int note_match(struct dl_phdr_info *object, size_t size, void *data) {
    library_search *search = data;
    (void)size;
    for (const char *const *prefix = search->prefixes; *prefix && !search->path; prefix++)
        if (strncmp(file_name(object->dlpi_name), *prefix, strlen(*prefix)) == 0)
            search->path = strdup(object->dlpi_name);
    return search->path != NULL;
}

void *blas1_open_loaded_library_like(const char *const *prefixes) {
    library_search search = {prefixes, NULL};
    dl_iterate_phdr(note_match, &search);
    void *library = search.path ? blas1_open_loaded_library(search.path) : NULL;
    free(search.path);
    return library;
}
#else
bool blas1_can_load_libraries(void) {
    return true;
}

void *blas1_open_loaded_library_like(const char *const *prefixes) {
    (void)prefixes;
    return NULL;
}
#endif

/* Reading the loader's error also clears it, so that the caller's dlerror does not find ours. */
static void take_error(char *problem, size_t size) {
    const locale_t before = blas1_enter_c_locale();
    const char *error = dlerror();
    blas1_format(problem, size, "%s", error ? error : "");
    blas1_leave_c_locale(before);
}

static void *open_with(const char *name, int flags, char *problem, size_t size) {
    if (!blas1_can_load_libraries()) {
        blas1_format(problem, size, "%s cannot be loaded into a static executable", name);
        return NULL;
    }
    void *library = dlopen(name, RTLD_LOCAL | flags);
    if (!library)
        take_error(problem, size);
    return library;
}

void *blas1_open_library(const char *name, char *problem, size_t size) {
    return open_with(name, RTLD_NOW, problem, size);
}

void *blas1_open_loaded_library(const char *name) {
    return open_with(name, RTLD_LAZY | RTLD_NOLOAD, NULL, 0);
}

bool blas1_is_library_loaded(const char *name) {
    void *library = blas1_open_loaded_library(name);
    if (library)
        blas1_close_library(library);
    return library != NULL;
}

void blas1_close_library(void *library) {
    dlclose(library);
}

void *blas1_find_symbol(void *library, const char *name) {
    void *address = dlsym(library, name);
    if (!address)
        take_error(NULL, 0);
    return address;
}

bool blas1_program_has_symbol(const char *name) {
    return blas1_can_load_libraries() && blas1_find_symbol(RTLD_DEFAULT, name);
}

/* The file that this code was loaded from, or null. */
static const char *own_path(void) {
    static const char inside_this_library = 0;
    Dl_info info;
    return dladdr(&inside_this_library, &info) ? info.dli_fname : NULL;
}

void *blas1_open_library_beside_this(const char *name) {
    const char *own = own_path();
    const size_t size = own ? strlen(own) + strlen(name) + 1 : 0;
    char *path = own ? malloc(size) : NULL;
    if (!path)
        return NULL;
    blas1_format(path, size, "%.*s%s", (int)(file_name(own) - own), own, name);
    void *library = blas1_open_library(path, NULL, 0);
    free(path);
    return library;
}

void blas1_stay_loaded(void) {
    if (own_path())
        open_with(own_path(), RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE, NULL, 0);
}
