/* Log files, and text under the caller's locale. The argument is a folder to work in. */
#include <ctype.h>
#include <fcntl.h>
#include <fenv.h>
#include <locale.h>

#include "logged_handle.h"
#include "platform/text.h"

static int count_lines(const char *path) {
    int lines = 0;
    FILE *file = fopen(path, "re");
    REQUIRE(file);
    for (int c = fgetc(file); c != EOF; c = fgetc(file))
        lines += c == '\n';
    fclose(file);
    return lines;
}

SCENARIO(handles_share_one_descriptor) {
    constexpr int count = 1020;
    static blas1_handle handles[count];
    double x = 1;
    REQUIRE(chdir(argument) == 0 && setrlimit(RLIMIT_NOFILE, &(struct rlimit){64, 64}) == 0);
    unlink("shared.log");
    const int descriptors = count_entries("/proc/self/fd");
    const int next_descriptor = dup(STDERR_FILENO);
    close(next_descriptor);
    setenv("BLAS1_LOG", "trace", 1);
    for (int i = 0; i < count; i++) {
        setenv("BLAS1_LOG_FILE", i % 2 ? "./shared.log" : " \tshared.log \r\n", 1);
        REQUIRE(!blas1_create(&handles[i], BLAS1_BACKEND_HOST));
    }
    REQUIRE(count_entries("/proc/self/fd") == descriptors + 1);
    REQUIRE(fcntl(next_descriptor, F_GETFD) == FD_CLOEXEC);
    for (int i = 0; i < count; i++)
        REQUIRE(!blas1_dscal(handles[i], 1, &x, &x, 1) && !blas1_destroy(handles[i]));
    REQUIRE(count_entries("/proc/self/fd") == descriptors && count_lines("shared.log") == count);
}

/* Turkish has both a decimal comma and a dotless i. */
static void use_turkish(const char *folder) {
    REQUIRE(chdir(folder) == 0 && setenv("LOCPATH", folder, 1) == 0);
    /* NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor): a fixed command */
    if (access("tr_test", F_OK) != 0 && system("localedef -i tr_TR -f ISO-8859-9 ./tr_test") != 0)
        skip_because("localedef cannot make a locale; its sources are in Debian's locales");
    REQUIRE(setlocale(LC_ALL, "tr_test") && tolower('I') != 'i');
}

SCENARIO(no_text_depends_on_the_locale) {
    blas1_op op = BLAS1_OP_ADD;
    double x[] = {1, 2};
    const blas1_tensor t = {x, BLAS1_TYPE_F64, 1, (int64_t[]){2}, nullptr};
    use_turkish(argument);
    setenv("BLAS1_ISA", "BASELINE", 1);
    setenv("BLAS1_LOG", "BENCH,PROFILE", 1);
    blas1_handle h = logged_handle(1);
    REQUIRE(!blas1_op_from_name("divide", &op) && op == BLAS1_OP_DIVIDE);
    REQUIRE(!blas1_dscal(h, 2, &(double){2.5}, x, 1) && strstr(last_line, "--alpha 2.5"));
    REQUIRE(!blas1_scalar_transform(h, op, &t, &(double){0.5}, t.type, nullptr, &t));
    REQUIRE(strstr(last_line, "--alpha 0.5") && !blas1_set_log(h, BLAS1_LOG_TRACE));
    REQUIRE(!blas1_dscal(h, 2, &(double){2.5}, x, 1) && strstr(last_line, "alpha=2.5"));
    REQUIRE(blas1_set_log_file(h, "no/such/folder") && strstr(blas1_last_error(h), "No such file"));
    REQUIRE(!blas1_destroy(h) && strstr(last_line, "total_us=") && !strchr(last_line, ','));

    const char *end = nullptr;
    fesetround(FE_DOWNWARD);
    feclearexcept(FE_ALL_EXCEPT);
    REQUIRE(blas1_parse_double("0.1,5", &end) == 0x1.999999999999ap-4 && *end == ',');
    REQUIRE(blas1_parse_float("0.1", &end) == 0x1.99999ap-4F && !fetestexcept(FE_ALL_EXCEPT));
    REQUIRE(fegetround() == FE_DOWNWARD && *localeconv()->decimal_point == ',');
}

RUN_SCENARIO(NAMED(handles_share_one_descriptor), NAMED(no_text_depends_on_the_locale))
