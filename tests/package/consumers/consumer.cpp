#include <array>
#include <blas1.h>
#include <blas1/backend.h>
#include <blas1/cblas.h>

int main() {
    using namespace std::complex_literals;
    constexpr std::array x{1.0 + 2i, 3.0 + 4i};
    std::complex<double> product;
    blas1_handle h = nullptr;
    return blas1_create(&h, BLAS1_BACKEND_HOST) ||
           blas1_zdotu(h, std::ssize(x), x.data(), 1, x.data(), 1, &product) || blas1_destroy(h) ||
           product != -10.0 + 28i || cblas_dzasum(std::ssize(x), x.data(), 1) != 10;
}
