host_sources = files('backend.c', 'cpu.c', 'cpu_tuning.c', 'maxpy.c', 'mdot.c', 'plan.c', 'run.c',
                     'program/run.c', 'program/scalars.c', 'program/worker.c',
                     'schedule.c', 'transform.c')

has_threads = get_option('openmp').require(cc.get_define('__GNUC__') != '',
  error_message: 'threads on the host need GNU C\'s atomics').allowed()
thread_args = has_threads ? ['-DBLAS1_HAVE_THREADS'] : []
if has_threads
  host_sources += files('threads/openmp_team.c', 'threads/pool.c', 'threads/team.c', 'threads/thread_limits.c')
endif

host_isas = {'baseline': []}
if has_vectors and get_option('avx') and host_machine.cpu_family() == 'x86_64'
  avx2_args = ['-mavx2', '-mfma', '-mf16c', '-mbmi', '-mbmi2']
  avx512_args = avx2_args + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl']
  foreach isa, args : {'avx2': avx2_args, 'avx512': avx512_args}
    if cc.has_multi_arguments(args)
      host_isas += {isa: args}
    endif
  endforeach
elif has_vectors and host_machine.cpu_family() == 'aarch64' and host_machine.endian() == 'little'
  host_isas += {'neon': []}
endif
foreach isa : ['neon', 'avx2', 'avx512']
  config.set10('BLAS1_HAVE_' + isa.to_upper(), isa in host_isas)
endforeach

# A short call is a few dozen instructions, so where they fall among cache lines shows.
kernel_args = source_args + cc.get_supported_arguments('-falign-functions=64', '-falign-loops=32', '-fno-partial-inlining')

# Clang 14 sizes a loop up before it knows the kernel, declines to unroll it, and so leaves the sums'
# accumulators in memory.
if cc.get_id() == 'clang'
  kernel_args += ['-mllvm', '-pragma-unroll-threshold=1000000']
endif

# The transforms are plain loops for the compiler to vectorise. Their formulas compute nothing that
# is then thrown away and could raise an exception, which is what lets it turn choices into masks.
transform_args = cc.get_supported_arguments('-O3', '-fno-trapping-math')
if cc.get_id() == 'clang'
  transform_args += cc.get_supported_arguments('-Wno-overriding-t-option', '-Wno-overriding-option')
endif
libmvec = cc.find_library('mvec', required: get_option('libmvec').require(
  has_vectors and cc.get_id() == 'gcc' and host_machine.cpu_family() == 'x86_64',
  error_message: 'libmvec is used only with GCC on x86-64'))
if libmvec.found() and not cc.has_function('_ZGVdN8vv_atan2f', dependencies: libmvec)
  assert(not get_option('libmvec').enabled(), 'libmvec must be from glibc 2.35 or later')
  libmvec = dependency('', required: false)
endif
transform_args += libmvec.found() ? ['-DBLAS1_HAVE_LIBMVEC'] : []

host_templates = {'patch': ['kernels/patch_unit.c', []]}
foreach precision : precisions
  host_templates += {precision: ['kernels/instantiate.c', ['-DBLAS1_PRECISION_LETTER=' + precision]]}
endforeach
foreach work : work_types
  host_templates += {'t' + work: ['kernels/transform_unit.c', transform_args + ['-DBLAS1_WORK=' + work]]}
endforeach
foreach bits : lane_widths
  host_templates += {'p' + bits: ['kernels/program_kernels.c', transform_args + ['-O2', '-ftree-vectorize', '-DBLAS1_LANE_BITS=' + bits]]}
endforeach

host_objects = []
foreach isa, args : host_isas
  foreach variant, source : host_templates
    name = 'blas1_@0@_@1@'.format(isa, variant)
    host_objects += static_library(name, source[0],
      c_args: kernel_args + args + source[1] + ['-DBLAS1_ISA_' + isa.to_upper(), '-DBLAS1_SYMBOL=' + name],
      include_directories: source_include,
      gnu_symbol_visibility: 'hidden',
      pic: true,
    ).extract_all_objects(recursive: false)
  endforeach
endforeach
