# The library as a guest in someone else's process.
guest_variables = {'BLAS1_LOG': 'schedule', 'OMP_NUM_THREADS': '3'}
here = meson.current_build_dir()
static_blas1 = libblas1.get_static_lib()
guest_program = {
  'c_args': test_args + thread_args,
  'include_directories': source_include,
  'override_options': c23,
}
guest_libraries = [libm, libdl, threads]

test_stack = executable('test_stack', 'test_stack.c', include_directories: '..',
                        dependencies: [support_dep, blas1_cblas_dep], override_options: c23)
foreach setup, variables : setups
  # The stand-in runs kernels on the caller's stack.
  if 'STANDIN_ORDER' not in variables
    test('a small stack on ' + setup, test_stack, env: common_variables + variables, suite: setup, timeout: 600)
  endif
endforeach

# Each entry is a program's name, a scenario, and its arguments.
scenarios = []
guests = {}
foreach name : ['text'] + (has_threads ? ['fp_state', 'limits', 'pool'] : [])
  guests += {name: executable('test_' + name, 'test_@0@.c'.format(name), link_with: [static_cblas, static_blas1],
                              dependencies: guest_libraries, kwargs: guest_program)}
endforeach
guests += {'load': executable('test_load', 'test_load.c', dependencies: guest_libraries, kwargs: guest_program)}

team_scenarios = ['workers_take_the_modes', 'workers_hand_back_their_flags', 'a_trap_fires_on_the_callers_thread']
if has_threads
  foreach name : team_scenarios + ['routines_round_upward', 'flushing_does_not_outlast_the_first_call',
                                   'scheduling_raises_nothing']
    scenarios += [['fp_state', name, []]]
  endforeach
  scenarios += [
    ['pool', 'each_piece_is_done_once', []],
    ['pool', 'concurrent_callers_share_a_budget', []],
    ['pool', 'short_lived_callers_share_the_workers', []],
    ['pool', 'a_team_is_as_large_as_the_job_needs', []],
    ['limits', 'quotas_are_read', here],
  ]
endif

# Sanitizers and emulators bring threads, signals and mappings of their own.
if is_plain_build
  scenarios += [
    ['text', 'handles_share_one_descriptor', here],
    ['text', 'no_text_depends_on_the_locale', here],
    ['load', 'loading_changes_nothing', shared_blas1],
  ]
  test('loading the drop-in changes nothing', guests['load'], args: ['loading_changes_nothing', shared_cblas],
       env: guest_variables, suite: 'guest')
endif
if is_plain_build and has_threads
  plugin = shared_module('plugin', 'plugin.c', link_with: static_blas1, kwargs: guest_program)
  scenarios += [['load', 'a_plugin_unloads', plugin], ['limits', 'affinity_and_variables_set_the_default', []]]
  foreach name : ['a_call_survives_when_no_thread_can_start', 'a_call_uses_the_threads_that_it_has',
                  'any_child_goes_on', 'a_process_may_exit_during_a_call', 'a_process_ends_with_its_last_thread',
                  'idle_workers_exit_and_come_back', 'workers_take_no_signals']
    scenarios += [['pool', name, []]]
  endforeach
  foreach variable : ['OMPI_COMM_WORLD_LOCAL_SIZE', 'MPI_LOCALNRANKS', 'SLURM_STEP_TASKS_PER_NODE']
    test('ranks divide the CPUs, by ' + variable, guests['limits'], args: ['ranks_divide_the_cpus', variable],
         env: guest_variables, suite: 'guest')
  endforeach
  test('threadpoolctl', find_program('check_threadpoolctl.py'), args: shared_cblas, depends: cblas_shim,
       suite: 'guest')
endif

if is_plain_build and has_threads and openmp.found()
  foreach name, source : {'openmp': 'test_openmp.c', 'fp_state_in_openmp': 'test_fp_state.c'}
    guests += {name: executable('test_' + name, source, link_with: name == 'openmp' ? shared_blas1 : static_blas1,
                                dependencies: guest_libraries + [openmp], kwargs: guest_program)}
  endforeach
  foreach name : team_scenarios
    scenarios += [['fp_state_in_openmp', name, []]]
  endforeach
  foreach name : ['the_programs_team_is_borrowed', 'a_call_inside_a_region_takes_one_thread',
                  'omp_set_num_threads_sets_the_default', 'no_team_is_left_where_there_was_none',
                  'a_team_that_has_shrunk_is_not_grown']
    scenarios += [['openmp', name, []]]
  endforeach
  scenarios += [['openmp', 'a_child_may_load_the_library', shared_cblas]]
  test('openmp, bound threads are used', guests['openmp'], args: 'bound_threads_are_used',
       env: guest_variables + {'OMP_PROC_BIND': 'true'}, suite: 'guest', timeout: 120)
endif

foreach s : scenarios
  test('@0@, @1@'.format(s[0], s[1].replace('_', ' ')), guests[s[0]], args: [s[1], s[2]], env: guest_variables,
       suite: 'guest', timeout: 120)
endforeach
