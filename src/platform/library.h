/* Loading shared libraries at run time. */
#ifndef BLAS1_PLATFORM_LIBRARY_H
#define BLAS1_PLATFORM_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

/* False in a static executable, where the functions below find nothing. */
bool blas1_can_load_libraries(void);

/* Returns null on failure, and then says why in `problem`, unless `size` is 0. */
void *blas1_open_library(const char *name, char *problem, size_t size);
/* Opens a library only if the process already has it. */
void *blas1_open_loaded_library(const char *name);
/* The same for the first whose file name starts with one of these prefixes. A null ends the list.
 */
void *blas1_open_loaded_library_like(const char *const *prefixes);
/* Opens a file in the folder that this code was loaded from. */
void *blas1_open_library_beside_this(const char *name);
bool blas1_is_library_loaded(const char *name);
void blas1_close_library(void *library);

/* Null if the library lacks it. */
void *blas1_find_symbol(void *library, const char *name);

/* Whether the executable, or a library that all can see, has it. */
bool blas1_program_has_symbol(const char *name);

/* Makes dlclose leave this code in memory, whether it is libblas1.so or a plug-in that was linked
 * with libblas1.a. For when another library has been given a callback. */
void blas1_stay_loaded(void);

#endif
