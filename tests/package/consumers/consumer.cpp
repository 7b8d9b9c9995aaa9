#include <blas1.h>
#include <blas1/backend.h>
#include <blas1/cblas.h>

int main() {
    const std::complex<double> x[] = {{1, 2}, {3, 4}};
    std::complex<double> product;
    blas1_handle h = nullptr;
    return blas1_create(&h, BLAS1_BACKEND_HOST) || blas1_zdotu(h, 2, x, 1, x, 1, &product) ||
           blas1_destroy(h) || product != std::complex<double>(-10, 28) ||
           cblas_dzasum(2, x, 1) != 10;
}
