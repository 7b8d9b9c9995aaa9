gpu_sources = files(
  'capture.c',
  'device.c',
  'lifetime.c',
  'memory.c',
  'plan.c',
  'pointers.c',
  'run.c',
  'streams.c',
  'symbols.c',
  'transform.c',
  'wait.c',
  'workspace.c',
)

# Each module's source, and what selects it from that.
gpu_modules = {}
foreach precision : precisions
  gpu_modules += {precision: [files('kernels/instantiate.c'), ['-DBLAS1_PRECISION_LETTER=' + precision]]}
endforeach
foreach work : work_types
  gpu_modules += {'t' + work: [files('kernels/transform_unit.c'), ['-DBLAS1_WORK=' + work]]}
endforeach
gpu_modules += {'tw': [files('kernels/transform_unit.c'), ['-DBLAS1_WORK=i', '-DBLAS1_IN_WORDS']]}

gpu_kernel_args = [
  '-DBLAS1_NO_COMPLEX',
  '-I' + meson.project_source_root() / 'include',
  '-I' + meson.project_source_root() / 'src',
]
embed = find_program('embed.py')

# The launch layer needs dlopen, threads and the assembler's .incbin.
can_launch = has_vectors and libdl.found() and host_machine.system() == 'linux' and cc.sizeof('void *') == 8
cannot_launch = 'the GPU backends need 64-bit Linux, and GCC or Clang with -Dsimd=true'
