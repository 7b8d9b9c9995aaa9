# Finds the vendors' headers, and checks the backends and the compiled kernels against them.
cxx = find_program('c++', native: true, required: false)
abi_args = ['-std=c++23', '-fsyntax-only', files('vendor_abi.cpp'), gpu_kernel_args]

hip_headers = []
majors = []
foreach folder : hip_architectures.length() > 0 ? get_option('hip_headers') + ['/opt/rocm/include', ''] : []
  args = folder == '' ? [] : ['-isystem', folder]
  if cc.has_header('hip/hip_runtime_api.h', args: args)
    major = cc.get_define('HIP_VERSION_MAJOR', prefix: '#include <hip/hip_version.h>', args: args)
    if major not in majors
      majors += major
      hip_headers += {'major': major, 'args': args}
    endif
  endif
endforeach

cuda_include_args = []
if cuda_architectures.length() > 0
  cuda_root = fs.parent(fs.parent(nvcc.full_path()))
  if fs.is_file(cuda_root / 'include/cuda.h')
    cuda_include_args = ['-isystem', cuda_root / 'include']
  endif
endif

if cxx.found()
  foreach header : hip_headers
    test('ROCm @0@ header'.format(header['major']), cxx, suite: 'vendors',
         args: [abi_args, '-D__HIP_PLATFORM_AMD__', header['args']])
  endforeach
  if cuda_include_args.length() > 0
    test('CUDA header', cxx, args: [abi_args, '-DCHECK_CUDA', cuda_include_args], suite: 'vendors')
  endif
endif

if hip_images.length() > 0
  test('AMD code objects', find_program('check_code_objects.sh'),
       args: [hip_compiler.full_path(), hip_images], suite: 'vendors', timeout: 300)
endif
