# What the vendors' runtimes promise: on real GPUs, and on each stand-in as several versions of ROCm.
if cuda_architectures.length() + hip_architectures.length() == 0
  subdir_done()
endif

gpu_programs = {}
foreach name : ['lifetimes', 'runtimes']
  gpu_programs += {name: executable('test_' + name, 'test_@0@.c'.format(name),
    c_args: '-DAMD_ARCHITECTURES="@0@"'.format(' '.join(hip_architectures)),
    include_directories: [source_include, include_directories('..')],
    dependencies: support_dep,
    override_options: c23,
  )}
endforeach

# With -Bsymbolic, it calls its own copy of the library and not the test program's.
gpu_plugin = shared_module('gpu_plugin', 'plugin.c', include_directories: public_include,
  link_with: libblas1.get_static_lib(), link_args: '-Wl,-Bsymbolic', override_options: c23)

first_program_settings = {
  'sources': files('first_program.c'),
  'c_args': test_args,
  'include_directories': public_include,
  'dependencies': threads,
  'override_options': c23,
}
first_program = executable('first_program', link_with: shared_blas1, kwargs: first_program_settings)

gpu_setups = []
if cuda_architectures.length() > 0
  gpu_setups += {'name': 'cuda', 'suite': 'cuda', 'env': {'BLAS1_BACKEND': 'cuda'}}
endif
if hip_architectures.length() > 0 and not is_sanitized
  gpu_setups += {'name': 'hip', 'suite': 'hip', 'env': {'BLAS1_BACKEND': 'hip'}}
endif
standin_libraries = []
foreach standin : standins
  standin_libraries += standin['library']
  variables = {'BLAS1_BACKEND': 'hip', 'LD_LIBRARY_PATH': standin['folder'], 'STANDIN_CHIP': hip_architectures[0]}
  if standin['engine'] == 'cuda'
    name = 'hip-on-cuda-rocm' + standin['major']
    gpu_setups += {'name': name, 'suite': name, 'env': variables}
    continue
  endif
  versions = standin['major'] == '5' ? ['5.2', '5.7'] : ['6.3', '6.4', '7.0']
  foreach version : versions
    if version.version_compare('>=6.4') or not hip_architectures[0].endswith('-generic')
      gpu_setups += {'name': 'ROCm @0@ with the ABI of @1@'.format(version, standin['major']), 'suite': 'standin',
                     'env': variables + {'STANDIN_ROCM': version, 'STANDIN_ORDER': 'forward'}}
    endif
  endforeach
endforeach

foreach setup : gpu_setups
  settings = {
    'env': setup['env'] + {'BLAS1_TEST_GPU_PLUGIN': gpu_plugin.full_path()},
    'depends': standin_libraries + gpu_plugin,
    'suite': setup['suite'],
    'timeout': 600,
  }
  foreach name, program : gpu_programs
    test('@0@ on @1@'.format(name, setup['name']), program, kwargs: settings)
  endforeach
  # Sanitizers make frames several times larger.
  if not is_sanitized
    test('a small stack on ' + setup['name'], first_program, args: setup['env']['BLAS1_BACKEND'], kwargs: settings)
  endif
endforeach

# A static executable cannot load a vendor's runtime, even one that is there.
if is_plain_build and cc.links('int main(void) { return 0; }', args: '-static', name: 'a static executable')
  # glibc has the linker warn of any reference to dlopen, called or not.
  static_program = executable('static_program', link_with: libblas1.get_static_lib(),
                              link_args: ['-static', '-Wl,--no-fatal-warnings'], kwargs: first_program_settings)
  test('a static executable runs on the host', static_program, args: 'host', suite: 'loading', depends: standin_libraries,
       env: {'BLAS1_BACKEND': 'auto'} + (standins.length() > 0 ? {'LD_LIBRARY_PATH': standins[0]['folder']} : {}))
endif
