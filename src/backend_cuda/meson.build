cuda_option = get_option('cuda').require(can_launch, error_message: cannot_launch)
nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', native: true, required: cuda_option)

cuda_architectures = []
if nvcc.found()
  known = run_command(nvcc, '--list-gpu-code', check: false).stdout().split()
  foreach given : get_option('nvidia_architectures')
    architecture = given.strip().to_lower().replace('sm_', '').replace('.', '')
    if 'sm_' + architecture in known
      cuda_architectures += architecture
    elif cuda_option.enabled()
      error('This nvcc does not know sm_@0@, which is in nvidia_architectures'.format(architecture))
    else
      message('This nvcc does not know sm_@0@, which is left out'.format(architecture))
    endif
  endforeach
  if cuda_architectures.length() == 0 and cuda_option.enabled()
    error('nvidia_architectures is empty')
  endif
endif
config.set10('BLAS1_HAVE_CUDA', cuda_architectures.length() > 0)

cuda_sources = []
cuda_images = []
if cuda_architectures.length() > 0
  oldest = cuda_architectures[0].to_int()
  foreach architecture : cuda_architectures
    oldest = architecture.to_int() < oldest ? architecture.to_int() : oldest
  endforeach
  config.set('BLAS1_OLDEST_CUDA_ARCHITECTURE', oldest)

  targets = ['-gencode=arch=compute_@0@,code=compute_@0@'.format(oldest)]
  foreach architecture : cuda_architectures
    targets += '-gencode=arch=compute_@0@,code=sm_@0@'.format(architecture)
  endforeach
  foreach module, source : gpu_modules
    cuda_images += custom_target(
      input: source[0],
      output: 'fat.@0@.fatbin'.format(module),
      depfile: module + '.d',
      command: [nvcc, '-x', 'cu', '--fatbin', '-Xfatbin=-compress-all', '-fmad=false', targets,
                gpu_kernel_args, source[1], nvcc_module_args.get(module, []), get_option('werror') ? ['-Werror=all-warnings'] : [],
                '-MD', '-MF', '@DEPFILE@', '-o', '@OUTPUT@', '@INPUT@'],
    )
  endforeach
  cuda_image_table = custom_target(
    input: cuda_images,
    output: 'cuda_images.c',
    command: [embed, 'blas1_cuda_images', '@OUTPUT@', '@INPUT@'],
  )
  cuda_sources = [files('cuda.c'), cuda_image_table]
endif
