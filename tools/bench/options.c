/* The command line. */
#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "bench/bench.h"

static const char usage[] =
    "Usage: blas1-bench [OPTION]...\n"
    "Checks and times libblas1's routines, beside other libraries.\n\n"
    "What to run:\n"
    "  --routine LIST     names without blas1_, or patterns such as '?dot*'; a family such as "
    "axpy;\n"
    "                     or a group: core (the default), reductions, updates, all. Also the "
    "solver\n"
    "                     steps cg, gram-schmidt, mdot-gemv and maxpy-gemv, and scalar_transform\n"
    "  --types LETTERS    one combination of an _ex routine, such as hhs\n"
    "  --n LIST           lengths: 1000, 2^20, 64K; a range 2^10..2^28, in steps of 4x; or with a\n"
    "                     final B, as in 1GB, the bytes of each vector\n"
    "  --odd              replace each length by a seeded odd one up to a quarter larger\n"
    "  --host-grid        six seeded regimes: short, L1, L2, L3, memory, and increment 3\n"
    "  --count N          batch items; with a final B, as many as fill that many bytes in all\n"
    "  --inc LIST         an increment for each vector; the last serves the rest. Likewise:\n"
    "  --stride LIST      batch strides (default: end to end)\n"
    "  --offset LIST      real or imaginary parts past a 256-byte boundary (default: 0 on a GPU,\n"
    "                     and seeded multiples of 16 bytes on the host)\n"
    "  --pointer-mode M   host (the default), device or both\n"
    "  --alpha X          the first scalar, or rotm's flag\n"
    "  --item-scalars     one scalar for each batch item\n"
    "  --in-place         the last vector is the one before it\n"
    "For programs, besides the routines program-cg, program-bicgstab and program-minres:\n"
    "  --program TEXT     time this program in place of any routine\n"
    "  --args LIST        its arguments: F32:n, F32:64xn, with strides F32:4x5:1x4, a scalar F64,\n"
    "                     a host scalar F64=2.5, or @0 for the same array as the first\n\n"
    "For --routine scalar_transform, which without --x-shape runs the usual layouts at each --n:\n"
    "  --op NAME          or its number (default: add)\n"
    "  --x-type T, --s-type T, --z-type T    f32 (the default), f64, f16, bf16, i8 to u64, bool\n"
    "  --x-shape LIST, --x-strides LIST, --z-shape LIST, --z-strides LIST\n"
    "Where:\n"
    "  --backend NAME     auto (the default), host, cuda or hip\n"
    "  --device N\n"
    "  --threads N        for libblas1 and its peers\n"
    "  --peer PATH        a CBLAS library, cuBLAS or rocBLAS; up to 4 times; 'none' for none\n"
    "                     (default: the backend's usual one, if it is installed)\n"
    "  --library PATH     time this CBLAS library in place of the native routines\n"
    "How:\n"
    "  --data KIND        for the check: uniform (the default), integers, special or extreme\n"
    "  --seed N\n"
    "  --check-limit N    check a larger cell at this many elements (default 2^20)\n"
    "  --ceiling GB/S     the memory's rate, which is otherwise measured first\n"
    "  --sample MS        the length of each of the 7 samples (default 2, at most 60000)\n"
    "  --warm             on a GPU, reuse one buffer, so that it may stay in cache\n"
    "  --csv              write CSV, and the summary on stderr\n"
    "  --list             list the routines that --routine selects\n\n"
    "The exit status is 1 if a result is wrong, and 2 if the options cannot be run.\n";

void die(const char *format, ...) {
    va_list list;
    va_start(list, format);
    fputs("blas1-bench: ", stderr);
    vfprintf(stderr, format, list);
    fputs("\n", stderr);
    va_end(list);
    exit(2);
}

/* The option that is being read, for messages. */
static const char *option_name;

[[noreturn]] static void reject(const char *wanted) {
    die("--%s is \"%s\", but takes %s", option_name, optarg, wanted);
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t");
}

/* 12, -3, 2^20, 64K, 1e6; and if is_bytes is not null, with a final B or iB. */
static int64_t read_amount(const char **text, bool *is_bytes) {
    /* More than any memory holds, and small enough to multiply by an element's size. */
    constexpr long double max_amount = 0x1p48L;
    static const char prefixes[] = "KMG";
    char *end = nullptr;
    long double amount = strtold(*text, &end);
    if (end == *text)
        reject("whole numbers such as 1000, 2^20 or 64K");
    if (*end == '.' && end[-1] == '.')
        end--; /* the first dot of a range */
    if (*end == '^' && isdigit((unsigned char)end[1]))
        amount = copysignl(powl(fabsl(amount), (long double)strtol(end + 1, &end, 10)), amount);
    const char *prefix = *end ? strchr(prefixes, toupper((unsigned char)*end)) : nullptr;
    if (prefix) {
        amount = ldexpl(amount, 10 * (int)(prefix - prefixes + 1));
        end += 1 + (end[1] == 'i');
    }
    if (is_bytes) {
        *is_bytes = toupper((unsigned char)*end) == 'B';
        end += *is_bytes;
    }
    if (amount != floorl(amount))
        reject("whole numbers such as 1000, 2^20 or 64K");
    if (fabsl(amount) > max_amount)
        reject("numbers of at most 2^48");
    if (is_bytes && *is_bytes && amount < 1)
        reject("at least one byte");
    *text = skip_spaces(end);
    return (int64_t)amount;
}

static int64_t read_only_amount(int64_t least, bool *is_bytes) {
    const char *text = optarg;
    const int64_t amount = read_amount(&text, is_bytes);
    if (*text)
        reject("one whole number");
    if (amount < least)
        reject(least == 1 ? "a number from 1 up" : "a number from 0 up");
    return amount;
}

static bool read_comma(const char **text) {
    if (**text && **text != ',')
        reject("a list with commas");
    const bool has_comma = **text == ',';
    *text += has_comma;
    return has_comma;
}

static void read_for_each_vector(int64_t *list) {
    const char *text = optarg;
    bool has_more = true;
    for (int i = 0; i < MAX_VECTORS; i++) {
        list[i] = has_more ? read_amount(&text, nullptr) : list[i - 1];
        has_more = has_more && read_comma(&text);
    }
    if (has_more)
        reject("at most four numbers");
}

static void read_sizes(options *o) {
    const char *text = optarg;
    do {
        bool is_bytes = false;
        int64_t size = read_amount(&text, &is_bytes);
        int64_t last = size;
        if (strncmp(text, "..", 2) == 0) {
            const bool starts_in_bytes = is_bytes;
            text += 2;
            last = read_amount(&text, &is_bytes);
            if (starts_in_bytes && !is_bytes)
                reject("ranges in either bytes or elements");
            if (size < 1 || last < size)
                reject("ranges that rise from 1 or more");
        }
        for (;; size *= 4) {
            if (o->size_count == MAX_SIZES)
                reject("at most 64 sizes");
            o->sizes[o->size_count++] = (size_spec){size, size, is_bytes, 0};
            if (size < 1 || size > last / 4)
                break;
        }
    } while (read_comma(&text));
}

/* The index of the word among the choices, which are separated by ", ". */
static int read_choice(const char *choices) {
    const char *word = skip_spaces(optarg);
    const size_t length = strcspn(word, " \t");
    int index = 0;
    for (const char *choice = choices; *choice; choice += strspn(choice, ", "), index++) {
        if (strcspn(choice, ",") == length && strncasecmp(choice, word, length) == 0 &&
            !*skip_spaces(word + length))
            return index;
        choice += strcspn(choice, ",");
    }
    die("--%s is \"%s\"; the choices are %s", option_name, optarg, choices);
}

static double read_real() {
    char *end = nullptr;
    errno = 0;
    const double number = strtod(optarg, &end);
    if (end == optarg || *skip_spaces(end) || (errno == ERANGE && isinf(number)))
        reject("a number that a double can hold");
    return number;
}

static double read_real_between(double least, double most) {
    const double number = read_real();
    if (!(number >= least && number <= most))
        die("--%s is \"%s\", but takes a number from %g to %g", option_name, optarg, least, most);
    return number;
}

/* A failed test prints its seed in full, and that may have all 64 bits. */
static uint64_t read_seed() {
    const char *digits = skip_spaces(optarg);
    char *end = nullptr;
    errno = 0;
    const uint64_t seed = strtoull(digits, &end, 10);
    if (!isdigit((unsigned char)*digits) || *skip_spaces(end))
        return (uint64_t)read_only_amount(0, nullptr);
    if (errno == ERANGE)
        reject("a number below 2^64");
    return seed;
}

/* The argument in lower case, without spaces. */
static const char *read_words() {
    char *to = optarg;
    for (const char *from = optarg; *from; from++)
        if (!isspace((unsigned char)*from))
            *to++ = (char)tolower((unsigned char)*from);
    *to = '\0';
    return optarg;
}

static void read_offsets(options *o) {
    int64_t offsets[MAX_VECTORS];
    read_for_each_vector(offsets);
    for (int i = 0; i < MAX_VECTORS; i++) {
        if (offsets[i] < 0 || offsets[i] > 255)
            reject("numbers from 0 to 255");
        o->pattern.offsets[i] = (int)offsets[i];
    }
    o->has_offsets = true;
}

static void read_count(options *o) {
    bool is_bytes = false;
    o->pattern.count = read_only_amount(INT64_MIN, &is_bytes);
    o->batch_bytes = is_bytes ? o->pattern.count : 0;
}

static void read_peer(options *o) {
    if (strcasecmp(optarg, "none") == 0)
        o->no_peer = true;
    else if (o->peer_count < MAX_PEERS)
        o->peers[o->peer_count++] = optarg;
    else
        reject("at most four libraries");
}

static void read_modes(options *o) {
    const int choice = read_choice("host, device, both");
    o->modes[BLAS1_POINTER_MODE_HOST] = choice != 1;
    o->modes[BLAS1_POINTER_MODE_DEVICE] = choice != 0;
}

static int read_small_amount(int least) {
    const int64_t amount = read_only_amount(least, nullptr);
    if (amount > 65536)
        reject("a number up to 65536");
    return (int)amount;
}

static blas1_type read_type() {
    const int choice =
        read_choice("f16, bf16, f32, f64, i8, i16, i32, i64, u8, u16, u32, u64, bool");
    /* Transforms have no complex types. */
    return (blas1_type)(choice <= BLAS1_TYPE_F64 ? choice
                                                 : choice - (BLAS1_TYPE_F64 + 1) + BLAS1_TYPE_I8);
}

static blas1_op read_op() {
    blas1_op op = BLAS1_OP_ADD;
    if (isdigit((unsigned char)*skip_spaces(optarg)))
        op = (blas1_op)read_small_amount(0);
    else if (blas1_op_from_name(optarg, &op))
        die("--op: %s", blas1_last_error(nullptr));
    if (!blas1_op_name(op))
        reject("an op's name or number");
    return op;
}

static int read_axes(int64_t *list) {
    const char *text = optarg;
    int count = 0;
    do {
        if (count == BLAS1_MAX_RANK)
            reject("at most 32 numbers");
        list[count++] = read_amount(&text, nullptr);
    } while (read_comma(&text));
    return count;
}

static void read_shape(array_layout *layout) {
    layout->rank = read_axes(layout->shape);
    for (int i = 0; i < layout->rank; i++)
        if (layout->shape[i] < 0)
            reject("lengths from 0 up");
}

/* clang-format off */
static void apply_option(options *o, int letter) {
    switch (letter) {
    case 'r': o->routines = read_words(); break;
    case 'X': o->program = optarg; break;
    case 'A': o->program_args = optarg; break;
    case 'y': o->types = read_words(); break;
    case 'n': read_sizes(o); break;
    case 'O': o->odd = true; break;
    case 'H': o->host_grid = true; break;
    case 'c': read_count(o); break;
    case 'i': read_for_each_vector(o->pattern.incs); break;
    case 's': read_for_each_vector(o->pattern.strides); break;
    case 'o': read_offsets(o); break;
    case 'm': read_modes(o); break;
    case 'a': o->pattern.alpha = read_real(); o->pattern.has_alpha = true; break;
    case 'I': o->pattern.item_scalars = true; break;
    case 'P': o->pattern.in_place = true; break;
    case 'b': o->backend = (blas1_backend)read_choice("auto, host, cuda, hip"); break;
    case 'd': o->device = read_small_amount(0); break;
    case 't': o->threads = read_small_amount(1); break;
    case 'p': read_peer(o); break;
    case 'L': o->library = optarg; break;
    case 'D': o->pattern.data = (data_kind)read_choice("uniform, integers, special, extreme"); break;
    case 'S': o->pattern.seed = read_seed(); break;
    case 'C': o->check_limit = read_only_amount(1, nullptr); break;
    case 'T': o->sample_seconds = read_real_between(1e-6, 60e3) / 1000; break;
    case 'G': o->ceiling = read_real_between(1e-3, 1e6) * 1e9; break;
    case '0': o->transform.op = read_op(); break;
    case '1': o->transform.x.type = read_type(); break;
    case '2': o->transform.s_type = read_type(); break;
    case '3': o->transform.z.type = read_type(); break;
    case '4': read_shape(&o->transform.x); break;
    case '5': read_shape(&o->transform.z); break;
    case '6': o->stride_counts[0] = read_axes(o->transform.x.strides); break;
    case '7': o->stride_counts[1] = read_axes(o->transform.z.strides); break;
    case 'w': o->warm = true; break;
    case 'v': o->csv = true; break;
    case 'l': o->list = true; break;
    case 'h':
        fputs(usage, stdout);
        exit(0);
    default:
        die("try --help");
    }
}
/* clang-format on */

/* Each of these would leave an option without effect. */
static void reject_conflicts(const options *o) {
    if (*o->program_args && !o->program)
        die("--args needs --program");
    if (o->host_grid && o->size_count)
        die("--host-grid chooses the lengths, so it cannot go with --n");
    if (o->library && o->backend != BLAS1_BACKEND_AUTO && o->backend != BLAS1_BACKEND_HOST)
        die("--library runs on the host, so it cannot go with this --backend");
    if (o->no_peer && o->peer_count)
        die("--peer none cannot go with another --peer");
    if (o->transform.x.rank < 0 &&
        (o->transform.z.rank >= 0 || o->stride_counts[0] || o->stride_counts[1]))
        die("--x-strides, --z-shape and --z-strides need --x-shape");
}

void parse_options(int argc, char **argv, options *o) {
    static const struct option known[] = {
        {"program", 1, nullptr, 'X'},     {"args", 1, nullptr, 'A'},
        {"routine", 1, nullptr, 'r'},     {"types", 1, nullptr, 'y'},
        {"n", 1, nullptr, 'n'},           {"odd", 0, nullptr, 'O'},
        {"host-grid", 0, nullptr, 'H'},   {"count", 1, nullptr, 'c'},
        {"inc", 1, nullptr, 'i'},         {"stride", 1, nullptr, 's'},
        {"offset", 1, nullptr, 'o'},      {"pointer-mode", 1, nullptr, 'm'},
        {"alpha", 1, nullptr, 'a'},       {"item-scalars", 0, nullptr, 'I'},
        {"in-place", 0, nullptr, 'P'},    {"backend", 1, nullptr, 'b'},
        {"device", 1, nullptr, 'd'},      {"threads", 1, nullptr, 't'},
        {"peer", 1, nullptr, 'p'},        {"library", 1, nullptr, 'L'},
        {"data", 1, nullptr, 'D'},        {"seed", 1, nullptr, 'S'},
        {"check-limit", 1, nullptr, 'C'}, {"sample", 1, nullptr, 'T'},
        {"warm", 0, nullptr, 'w'},        {"csv", 0, nullptr, 'v'},
        {"list", 0, nullptr, 'l'},        {"help", 0, nullptr, 'h'},
        {"op", 1, nullptr, '0'},          {"x-type", 1, nullptr, '1'},
        {"s-type", 1, nullptr, '2'},      {"z-type", 1, nullptr, '3'},
        {"x-shape", 1, nullptr, '4'},     {"z-shape", 1, nullptr, '5'},
        {"x-strides", 1, nullptr, '6'},   {"z-strides", 1, nullptr, '7'},
        {"ceiling", 1, nullptr, 'G'},     {nullptr, 0, nullptr, 0}};
    *o = (options){.device = -1,
                   .routines = "core",
                   .program_args = "",
                   .pattern = simple_problem(&routines[0], 0, 1),
                   .transform = {.x = {.type = BLAS1_TYPE_F32, .rank = -1},
                                 .s_type = BLAS1_TYPE_F32,
                                 .z = {.type = BLAS1_TYPE_F32, .rank = -1}},
                   .modes = {true, false},
                   .check_limit = 1 << 20,
                   .sample_seconds = 2e-3};
    o->pattern.count = 30;
    int index = 0;
    for (int letter; (letter = getopt_long(argc, argv, "", known, &index)) != -1;) {
        option_name = known[index].name;
        if (letter != '?' && known[index].has_arg && !*skip_spaces(optarg))
            reject("a value");
        apply_option(o, letter);
    }
    if (optind < argc)
        die("\"%s\" is not an option; try --help", argv[optind]);
    reject_conflicts(o);
}
