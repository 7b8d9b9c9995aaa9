project('blas1', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.12',
  default_options: ['c_std=c99', 'warning_level=3', 'optimization=2', 'debug=false'],
)

cc = meson.get_compiler('c')
fs = import('fs')
pkgconfig = import('pkgconfig')
soversion = '0'

# The formulas say where they fuse. Without errno, sqrt is one instruction.
add_project_arguments(
  cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno'),
  # An unroll pragma is a hint, which clang reports wherever a loop's length is not constant.
  cc.get_id() == 'clang' ? ['-Wno-pass-failed'] : [],
  '-D_POSIX_C_SOURCE=200809L',
  language: 'c',
)

# The library is C99. Tools, examples and tests take `override_options: c23`; GCC 13 calls it c2x.
c23 = {'c_std': 'c23,c2x'}

public_include = include_directories('include')
libm = cc.find_library('m', required: false)
libdl = dependency('dl', required: false)
threads = dependency('threads', required: false)
openmp = dependency('openmp', required: get_option('openmp'))

subdir('include')
subdir('src')
subdir('cmake')
if get_option('tools')
  subdir('tools')
  subdir('examples')
endif
subdir('tests')

summary({
  'host instruction sets': host_isas.keys(),
  'OpenMP': openmp.found(),
  'libmvec': libmvec.found(),
  'MPI': mpi.found(),
  'SUNDIALS': sundials.found(),
  'CUDA': cuda_architectures.length() > 0 ? cuda_architectures : false,
  'HIP': hip_architectures.length() > 0 ? hip_architectures : false,
}, bool_yn: true, list_sep: ' ')
