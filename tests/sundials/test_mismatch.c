/* A program for one SUNDIALS version, which the build links with a library made for another. */
#include "context.h"

static void expect_refusal(N_Vector v, const char *relation) {
    char words[64];
    snprintf(words, sizeof words, "%s SUNDIALS %d.%d", relation, SUNDIALS_VERSION_MAJOR,
             SUNDIALS_VERSION_MINOR);
    CHECK(!v && strstr(blas1_last_error(h), words), "no \"%s\" in \"%s\"", words,
          blas1_last_error(h));
}

TEST(other_headers_are_refused) {
    double data[3];
    expect_refusal(blas1_nvector_new(h, 3, context()), "compiled for");
    expect_refusal(blas1_nvector_wrap(h, 3, data, context()), "compiled for");
}

/* A binding from another language calls the functions, without the macros. */
#undef blas1_nvector_new
#undef blas1_nvector_wrap

TEST(another_library_at_run_time_is_refused) {
    double data[3];
    expect_refusal(blas1_nvector_new(h, 3, context()), "runs with");
    expect_refusal(blas1_nvector_wrap(h, 3, data, context()), "runs with");
}

RUN_TESTS(CASE(other_headers_are_refused), CASE(another_library_at_run_time_is_refused))
