/* What the operating system says of the machine. */
#ifndef BLAS1_PLATFORM_MACHINE_H
#define BLAS1_PLATFORM_MACHINE_H

#include <stdint.h>

/* 0 if it is not known. */
int64_t blas1_last_cache_bytes(void);

#endif
