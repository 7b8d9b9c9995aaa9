# `standins` gets a folder for each ROCm version whose header is at hand, for LD_LIBRARY_PATH.
standins = []
standin_args = ['-D__HIP_PLATFORM_AMD__', '-D_GNU_SOURCE']

emulated_kernels = []
foreach module, source : hip_headers.length() > 0 ? gpu_modules : {}
  emulated_kernels += static_library('emulated_' + module, source[0],
    # Without forced inlining and unrolling they compile in a tenth of the time.
    c_args: source[1] + ['-DBLAS1_ISO_C', '-fno-strict-aliasing', '-fno-semantic-interposition'],
    include_directories: [source_include, include_directories('.')],
    pic: true,
  )
endforeach

cuda_driver = dependency('', required: false)
if cuda_architectures.length() > 0 and cuda_include_args.length() > 0
  cuda_driver = cc.find_library('cuda', dirs: cuda_root / 'lib64/stubs', required: false)
endif

# Each is built under a name of its own, and found through a link with the real library's name.
foreach header : hip_headers
  soname = 'libamdhip64.so.' + header['major']
  engines = {'cpu': shared_library('standin_cpu_' + header['major'],
    'common.c', 'cpu_device.c', 'cpu_memory.c', 'cpu_streams.c', 'fibers.c',
    c_args: standin_args + header['args'],
    link_whole: emulated_kernels,
    link_args: '-Wl,-Bsymbolic',
    dependencies: [libdl, libm, threads],
    override_options: c23 + {'b_lundef': false},
  )}
  if cuda_driver.found()
    engines += {'cuda': shared_library('standin_cuda_' + header['major'],
      'common.c', 'cuda_engine.c', cuda_image_table,
      c_args: standin_args + header['args'] + cuda_include_args,
      include_directories: source_include,
      dependencies: [cuda_driver, libdl, threads],
      override_options: c23 + {'b_lundef': false},
    )}
  endif
  foreach engine, library : engines
    folder = meson.current_build_dir() / '@0@-rocm@1@'.format(engine, header['major'])
    run_command('mkdir', '-p', folder, check: true)
    run_command('ln', '-sf', '../lib@0@.so'.format(library.name()), folder / soname, check: true)
    standins += {'engine': engine, 'major': header['major'], 'folder': folder, 'library': library}
  endforeach
endforeach
