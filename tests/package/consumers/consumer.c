#include <blas1.h>

int main(void) {
    const blas1_cfloat x[] = {3, 4};
    blas1_handle h = NULL;
    float norm = 0;
    return blas1_create(&h, BLAS1_BACKEND_HOST) || blas1_scnrm2(h, 2, x, 1, &norm) ||
           blas1_destroy(h) || norm != 5;
}
