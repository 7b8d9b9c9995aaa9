#include "abi.h"

#include <stdio.h>
#include <sundials/sundials_version.h>

#include "blas1.h"

static blas1_status refuse(blas1_handle handle, const char *routine, const char *relation,
                           const char *theirs, const char *ours) {
    char reason[320];
    snprintf(reason, sizeof reason,
             "the program %s %s, but libblas1_sundials was built for %s; rebuild it with "
             "-Dsundials_root naming the program's SUNDIALS",
             relation, theirs, ours);
    return blas1_set_error(handle, BLAS1_ERROR_UNSUPPORTED, routine, reason);
}

enum { DESCRIPTION_SIZE = 80 };

static const char *describe(blas1_sundials_abi abi, char *text) {
    snprintf(text, DESCRIPTION_SIZE, "SUNDIALS %d.%d with %d-bit indices and %d-bit reals",
             abi.major, abi.minor, 8 * abi.index_size, 8 * abi.real_size);
    return text;
}

blas1_status blas1_check_sundials_abi(blas1_handle handle, const char *routine,
                                      blas1_sundials_abi program) {
    const blas1_sundials_abi built = blas1_sundials_header_abi();
    char theirs[DESCRIPTION_SIZE];
    char ours[DESCRIPTION_SIZE];
    if (program.major != built.major || program.minor != built.minor ||
        program.index_size != built.index_size || program.real_size != built.real_size)
        return refuse(handle, routine, "was compiled for", describe(program, theirs),
                      describe(built, ours));

    /* Minor versions share a soname, so the one that is loaded need not be the headers'. */
    int major = 0;
    int minor = 0;
    int patch = 0;
    char label[64];
    SUNDIALSGetVersionNumber(&major, &minor, &patch, label, sizeof label);
    if (major == built.major && minor == built.minor)
        return BLAS1_SUCCESS;
    snprintf(theirs, sizeof theirs, "SUNDIALS %d.%d", major, minor);
    return refuse(handle, routine, "runs with", theirs, describe(built, ours));
}
