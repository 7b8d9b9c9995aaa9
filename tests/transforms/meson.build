if not is_plain_build
  subdir_done()
endif

foreach setup, variables : setups
  is_emulated = 'STANDIN_ORDER' in variables
  # The order in which the stand-in runs its threads has no bearing on an element's value.
  foreach name : variables.get('STANDIN_ORDER', '') == 'reverse' ? [] : ['values', 'overlaps']
    test('transform @0@ on @1@'.format(name, setup), find_program('check_@0@.py'.format(name)),
      args: shared_blas1,
      env: common_variables + variables,
      depends: libraries,
      suite: is_emulated ? 'standin' : setup,
      timeout: 1200,
    )
  endforeach
endforeach
