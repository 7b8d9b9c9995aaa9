gpu_sources = files(
  'capture.c',
  'device.c',
  'lifetime.c',
  'memory.c',
  'plan.c',
  'pointers.c',
  'program.c',
  'program_plan.c',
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
foreach bits : lane_widths
  gpu_modules += {'p' + bits: [files('kernels/program_kernels.c'), ['-DBLAS1_LANE_BITS=' + bits]]}
endforeach

# An interpreter needs its switches as jump tables, which nvcc leaves out unless it is asked.
nvcc_module_args = {'p32': ['--jump-table-density=0'], 'p64': ['--jump-table-density=0']}

gpu_kernel_args = [
  '-DBLAS1_NO_COMPLEX',
  '-I' + meson.project_source_root() / 'include',
  '-I' + meson.project_source_root() / 'src',
]
embed = find_program('embed.py')

# The launch layer needs dlopen, threads and the assembler's .incbin.
can_launch = has_vectors and libdl.found() and host_machine.system() == 'linux' and cc.sizeof('void *') == 8
cannot_launch = 'the GPU backends need 64-bit Linux, and GCC or Clang with -Dsimd=true'
