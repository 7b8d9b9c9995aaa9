hip_option = get_option('hip').require(can_launch, error_message: cannot_launch)

# Bare code objects of version 4, which ROCm 5, 6 and 7 all load. They need no part of ROCm to build.
hip_args = ['-x', 'hip', '--cuda-device-only', '--no-gpu-bundle-output', '-nogpulib', '-nogpuinc',
            '-mcode-object-version=4', '-O2', '-ffp-contract=off', '-Wall', '-Wextra']
hip_args += get_option('werror') ? ['-Werror'] : []

candidates = get_option('amd_compiler') != '' ? [get_option('amd_compiler')] : [
  'clang-19', '/opt/rocm/llvm/bin/clang', 'amdclang', 'clang-21', 'clang-20', 'clang-18', 'clang-17', 'clang',
]
wanted = []
foreach given : get_option('amd_architectures')
  wanted += given.strip().to_lower()
endforeach

# The compiler that reaches the most chips.
hip_architectures = []
foreach candidate : hip_option.allowed() ? candidates : []
  compiler = find_program(candidate, native: true, required: false)
  reached = []
  foreach architecture : compiler.found() ? wanted : []
    if run_command(compiler, hip_args, '--offload-arch=' + architecture, files('probe.c'),
                   '-o', meson.project_build_root() / 'probe.hsaco', check: false).returncode() == 0
      reached += architecture
    endif
  endforeach
  if reached.length() > hip_architectures.length()
    hip_compiler = compiler
    hip_architectures = reached
  endif
  if reached == wanted
    break
  endif
endforeach
if hip_option.enabled() and hip_architectures != wanted
  error('No clang with lld was found that builds for all of amd_architectures; it reached', hip_architectures)
endif
config.set10('BLAS1_HAVE_HIP', hip_architectures.length() > 0)

hip_sources = []
hip_images = []
foreach architecture : hip_architectures
  foreach module, source : gpu_modules
    hip_images += custom_target(
      input: source[0],
      output: '@0@.@1@.hsaco'.format(architecture, module),
      depfile: '@0@.@1@.d'.format(architecture, module),
      command: [hip_compiler, hip_args, '--offload-arch=' + architecture, gpu_kernel_args, source[1],
                '-MD', '-MF', '@DEPFILE@', '-o', '@OUTPUT@', '@INPUT@'],
    )
  endforeach
endforeach
if hip_images.length() > 0
  hip_sources = [files('hip.c'), custom_target(
    input: hip_images,
    output: 'hip_images.c',
    command: [embed, 'blas1_hip_images', '@OUTPUT@', '@INPUT@'],
  )]
endif
