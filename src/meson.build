source_include = [public_include, include_directories('.')]
precisions = ['h', 'b', 's', 'd', 'c', 'z', 'sd']
work_types = ['s', 'd', 'i']
lane_widths = ['32', '64']
config = configuration_data()

has_vectors = get_option('simd') and cc.compiles(
  'typedef float v __attribute__((vector_size(16))); v f(v a) { return a + a; }',
  name: 'GNU C vector extensions',
)
source_args = has_vectors ? [] : ['-DBLAS1_ISO_C']
branch_args = []
# GCC would read neighbouring fields as one vector, and stall on the stores that have just set them.
if cc.get_id() == 'gcc'
  source_args += '-fno-tree-slp-vectorize'
  # A branch that is never taken costs less than the flags that GCC would combine in its place.
  branch_args = cc.get_supported_arguments('--param=logical-op-non-short-circuit=0')
endif
# Unless told, clang may compute a branch that is not taken, and raise its exceptions.
if cc.get_id() == 'clang'
  source_args += cc.get_supported_arguments('-ffp-exception-behavior=maytrap')
endif

subdir('platform')
subdir('program')
subdir('core')
subdir('backend_host')
subdir('gpu')
subdir('backend_cuda')
subdir('backend_hip')
configure_file(output: 'config.h', configuration: config)

library_dependencies = [libm, libmvec, threads, libdl]
backend_sources = cuda_sources + hip_sources
if backend_sources.length() > 0
  backend_sources += gpu_sources
endif

# CUDA's callbacks outlive a dlclose, so the code has to as well.
library_link_args = cc.get_supported_link_arguments('-Wl,-z,nodelete', '-Wl,-Bsymbolic-functions')

host_side = static_library('host_side', platform_sources, program_sources, core_sources, host_sources,
  include_directories: source_include,
  c_args: source_args + thread_args,
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
host_objects += host_side.extract_all_objects(recursive: false)

# Each library looks for this in its own folder.
shim_source = files('backend_host/threads/threadpoolctl_shim.c')
if has_threads
  shared_module('blis_shim_blas1', shim_source, include_directories: source_include, install: true)
endif

export_list = meson.current_source_dir() / 'blas1.map'
libblas1 = both_libraries('blas1', api_sources, backend_sources,
  objects: host_objects,
  include_directories: source_include,
  c_args: source_args + branch_args,
  dependencies: library_dependencies,
  link_args: library_link_args + cc.get_supported_link_arguments('-Wl,--version-script=' + export_list),
  link_depends: export_list,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: soversion,
  install: true,
)

pkgconfig.generate(libblas1,
  name: 'blas1',
  description: 'BLAS Level 1 on the host, CUDA or HIP',
)

# As a subproject, `default_library=static` links it in.
blas1_dep = declare_dependency(
  include_directories: public_include,
  link_with: get_option('default_library') == 'static' ? libblas1.get_static_lib() : libblas1.get_shared_lib(),
)
meson.override_dependency('blas1', blas1_dep)

subdir('cblas')
subdir('mpi')
subdir('sundials')
