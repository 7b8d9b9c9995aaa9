/* Takes the environment's locale as it loads, as some libraries do. */
#include <locale.h>
#include <stdio.h>

[[gnu::constructor]] static void take_locale() {
    setlocale(LC_ALL, "");
    fprintf(stderr, "decimal point: %s\n", localeconv()->decimal_point);
}
