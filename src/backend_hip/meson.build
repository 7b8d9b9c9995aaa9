hip_option = get_option('hip').require(can_launch, error_message: cannot_launch)

# Bare code objects, since old runtimes abort on a bundle that has nothing for the chip.
hip_args = ['-x', 'hip', '--cuda-device-only', '--no-gpu-bundle-output', '-nogpulib', '-nogpuinc',
            '-O2', '-ffp-contract=off', '-Wall', '-Wextra']
hip_args += get_option('werror') ? ['-Werror'] : []

candidates = get_option('amd_compiler') != '' ? [get_option('amd_compiler')] : [
  'clang-22', '/opt/rocm/llvm/bin/clang', 'amdclang', 'clang-21', 'clang-20', 'clang-19', 'clang',
]
wanted = []
foreach given : get_option('amd_architectures')
  wanted += given.strip().to_lower()
endforeach

# Of ROCm, the build needs only the maths library's bitcode and the switches that it reads. Each has
# to suit the compiler, so the two are tried together.
bitcode_folders = get_option('amd_bitcode') != '' ? [get_option('amd_bitcode')] : [
  '/usr/lib/@0@-linux-gnu/amdgcn/bitcode'.format(build_machine.cpu_family()), '/opt/rocm/amdgcn/bitcode',
]
# Each version of ROCm ships only the switches that its library still reads.
bitcode_files = ['ocml', 'oclc_daz_opt_off', 'oclc_finite_only_off', 'oclc_unsafe_math_off',
                 'oclc_correctly_rounded_sqrt_on']

# The compiler that reaches the most chips, and its arguments for each.
hip_targets = {}
foreach candidate : hip_option.allowed() ? candidates : []
  compiler = find_program(candidate, native: true, required: false)
  if not compiler.found()
    continue
  endif
  resources = run_command(compiler, '-print-resource-dir', check: false).stdout().strip()
  foreach folder : bitcode_folders + [resources / 'amdgcn/bitcode', resources / 'lib/amdgcn/bitcode',
                                      resources / '../../../amdgcn/bitcode']
    reached = {}
    foreach architecture : fs.is_file(folder / 'ocml.bc') ? wanted : []
      # The maths library asks the version only for features that every chip since gfx906 has.
      version = 'oclc_isa_version_' + architecture.substring(3)
      # ROCm 5, 6 and 7 all load version 4. Generic targets need version 6, and with it ROCm 6.4.
      object_version = architecture.endswith('-generic') ? '6' : '4'
      args = hip_args + ['--offload-arch=' + architecture, '-mcode-object-version=' + object_version]
      foreach file : bitcode_files + [fs.is_file(folder / version + '.bc') ? version : 'oclc_isa_version_906']
        if fs.is_file(folder / file + '.bc')
          args += ['-Xclang', '-mlink-builtin-bitcode', '-Xclang', folder / file + '.bc']
        endif
      endforeach
      if run_command(compiler, args, files('probe.hip'), '-o', meson.project_build_root() / 'probe.hsaco',
                     check: false).returncode() == 0
        reached += {architecture: args}
      endif
    endforeach
    if reached.keys().length() > hip_targets.keys().length()
      hip_compiler = compiler
      hip_targets = reached
    endif
  endforeach
  if hip_targets.keys().length() == wanted.length()
    break
  endif
endforeach
hip_architectures = []
foreach architecture, _ : hip_targets
  hip_architectures += architecture
endforeach
if hip_option.enabled() and hip_architectures.length() < wanted.length()
  error('No clang with lld and ocml.bc builds for all of amd_architectures; the best reached', hip_architectures)
endif
config.set10('BLAS1_HAVE_HIP', hip_architectures.length() > 0)

hip_sources = []
hip_images = []
foreach architecture, args : hip_targets
  foreach module, source : gpu_modules
    hip_images += custom_target(
      input: source[0],
      output: '@0@.@1@.hsaco'.format(architecture, module),
      depfile: '@0@.@1@.d'.format(architecture, module),
      # The driver of clang 22 ignores -MD when it compiles only for the device.
      command: [hip_compiler, args, gpu_kernel_args, source[1],
                '-Xclang', '-dependency-file', '-Xclang', '@DEPFILE@', '-Xclang', '-MT', '-Xclang', '@OUTPUT@',
                '-o', '@OUTPUT@', '@INPUT@'],
    )
  endforeach
endforeach
if hip_images.length() > 0
  hip_sources = [files('code_objects.c', 'hip.c'), custom_target(
    input: hip_images,
    output: 'hip_images.c',
    command: [embed, '--compress', 'blas1_hip_images', '@OUTPUT@', '@INPUT@'],
  )]
endif
