#include "platform/variables.h"

#include <stdlib.h>
#include <string.h>

#include "platform/text.h"

variable_value blas1_get_variable(const char *name) {
    const char *text = getenv(name);
    if (!text)
        text = "";
    while (is_ascii_space(*text))
        text++;
    size_t length = strlen(text);
    while (length > 0 && is_ascii_space(text[length - 1]))
        length--;
    return (variable_value){text, (int)length};
}
