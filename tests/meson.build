cmocka = dependency('cmocka', required: tests_option, allow_fallback: tests_option.enabled(), include_type: 'system',
                    default_options: ['c_std=gnu99', 'default_library=static', 'warning_level=0', 'werror=false'])
if not cmocka.found()
  subdir_done()
endif

is_sanitized = get_option('b_sanitize') != 'none'
# Other programs can load the libraries as they are.
is_plain_build = not is_sanitized and not meson.is_cross_build()
shared_blas1 = libblas1.get_shared_lib()
test_args = ['-D_GNU_SOURCE']
dlpack_args = get_option('dlpack_headers') == '' ? [] : ['-isystem', get_option('dlpack_headers')]
if cc.has_header('dlpack/dlpack.h', args: dlpack_args, required: dlpack_args.length() > 0)
  test_args += dlpack_args + ['-DHAVE_DLPACK']
endif
support_dep = declare_dependency(
  compile_args: test_args,
  dependencies: [harness_dep, cmocka, threads],
  link_with: static_library('support', 'support/support.c', 'support/vendor.c',
    c_args: test_args,
    include_directories: source_include,
    dependencies: [harness_dep, cmocka],
    override_options: c23,
  ),
)

# Which backends each program is for.
programs = {
  'agreement': 'all',
  'arguments': 'all',
  'copies': 'all',
  'diagnostics': 'all',
  'differential': 'all',
  'edges': 'all',
  'faults': 'gpu',
  'handle': 'all',
  'host_safety': 'host',
  'large': 'all',
  'numerics': 'all',
  'overlap': 'all',
  'plugins': 'host',
  'process': 'all',
  'quotients': 'all',
  'access_plans': 'host',
  'shapes': 'all',
  'streams': 'gpu',
  'transform': 'all',
}
executables = {}
foreach name, _ : programs
  executables += {name: executable('test_' + name, 'test_@0@.c'.format(name),
                                   include_directories: [examples_include, source_include], dependencies: support_dep,
                                   override_options: c23)}
endforeach

subdir('vendors')
subdir('hip_standin')
subdir('backends')
subdir('bench')
subdir('transforms')
subdir('programs')
subdir('gpu')
subdir('cblas')
subdir('guest')
subdir('mpi')
subdir('sundials')
subdir('package')

loading = executable('test_loading', 'test_loading.c',
  include_directories: public_include, dependencies: libdl, c_args: test_args, override_options: c23)
test('dlopen and dlclose', loading, args: shared_blas1, suite: 'loading', timeout: 300,
     env: standins.length() > 0 ? {'LD_LIBRARY_PATH': standins[0]['folder']} : {})
if hip_architectures.length() > 0 and not is_sanitized
  test('real HIP without a device', loading, args: [shared_blas1, 'hip backend'], suite: 'loading')
endif
foreach standin : standins
  if standin['engine'] == 'cpu'
    test('ROCm @0@ with @1@'.format(standin['major'], hip_architectures[0]), loading, args: [shared_blas1, 'chooses-hip'],
         env: {'LD_LIBRARY_PATH': standin['folder'], 'STANDIN_CHIP': hip_architectures[0]},
         depends: standin['library'], suite: 'loading')
  endif
endforeach

foreach name : ['differential', 'shapes']
  test(name + ' on the example backend', executables[name], suite: 'plugin', timeout: 1200,
       env: {'BLAS1_TEST_PLUGIN': custom_backend.full_path(), 'BLAS1_TEST_CASES': '12000'}, depends: custom_backend)
endforeach

add_test_setup('default', exclude_suites: ['large', 'lapack'], is_default: true)
add_test_setup('all')
