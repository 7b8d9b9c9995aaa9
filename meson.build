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
openmp = dependency('openmp', required: false) # for tools and tests; the library has its own threads

has_c23 = cc.compiles('constexpr bool yes = true; typeof(nullptr) none = {};', args: '-std=c2x', name: 'C23')
has_tools = get_option('tools') and has_c23
tests_option = get_option('tests').require(has_tools, error_message: 'the tests need -Dtools=true and a C23 compiler')

subdir('include')
subdir('src')
subdir('cmake')
if has_tools
  subdir('tools')
  subdir('examples')
endif
subdir('tests')

# Each part that this build lacks, and how to get it.
left_out = {}
if not has_threads
  left_out += {'threads': '-Dopenmp=enabled, with GCC or Clang'}
endif
is_x86 = host_machine.cpu_family() == 'x86_64'
if not has_vectors
  left_out += {'SIMD': '-Dsimd=true, with GCC or Clang'}
elif is_x86
  foreach isa : ['avx2', 'avx512']
    left_out += isa in host_isas ? {} : {isa: '-Davx=true, with a compiler that knows it'}
  endforeach
endif
if is_x86 and not libmvec.found()
  left_out += {'libmvec': '-Dlibmvec=enabled, with GCC and glibc 2.35 or later, for faster transforms'}
endif
if cuda_architectures.length() == 0
  left_out += {'CUDA': '-Dcuda=enabled, with nvcc on the PATH'}
else
  foreach given : get_option('nvidia_architectures')
    architecture = given.strip().to_lower().replace('sm_', '').replace('.', '')
    left_out += architecture in cuda_architectures ? {} : {'sm_' + architecture: 'an nvcc that knows it'}
  endforeach
endif
if hip_architectures.length() == 0
  left_out += {'HIP': '-Dhip=enabled, with clang-22, lld-22 and rocm-device-libs, or with ROCm'}
else
  foreach given : get_option('amd_architectures')
    architecture = given.strip().to_lower()
    left_out += architecture in hip_architectures ? {} : {architecture: 'a clang that knows it, such as clang-22'}
  endforeach
endif
if not mpi.found()
  left_out += {'MPI': '-Dmpi=enabled, with Open MPI (libopenmpi-dev) or MPICH'}
endif
if not sundials.found()
  left_out += {'SUNDIALS': '-Dsundials=enabled, with SUNDIALS 6 or 7 installed, or under -Dsundials_root'}
endif
if not has_tools
  left_out += {'blas1-bench': '-Dtools=true, with a C23 compiler: GCC 13, Clang 19 or later'}
endif

summary({
  'host instruction sets': host_isas.keys(),
  'threads': 'threads' not in left_out,
  'libmvec': libmvec.found(),
  'CUDA': cuda_architectures.length() > 0 ? cuda_architectures : false,
  'HIP': hip_architectures.length() > 0 ? hip_architectures : false,
  'MPI': mpi.found(),
  'SUNDIALS': sundials.found(),
  'blas1-bench': has_tools,
}, section: 'Built', bool_yn: true, list_sep: ' ')
summary(left_out, section: 'Left out, and how to get it')

# The summary has scrolled away when a build ends, so `meson install` and the scripts repeat this part.
report = [left_out.keys().length() > 0 ? 'Left out of this build, and how to get it:' : 'This build leaves nothing out.']
foreach part, remedy : left_out
  report += '  @0@: @1@'.format(part, remedy)
endforeach
report_file = configure_file(output: 'left-out.txt', command: ['echo', '\n'.join(report)], capture: true)
if not meson.is_subproject()
  meson.add_install_script('cat', report_file)
endif
