# Runs each program on every backend that it is for. One that this machine lacks reports a skip.
setups = {}
foreach isa, _ : host_isas
  setups += {isa: {'BLAS1_BACKEND': 'host', 'BLAS1_ISA': isa}}
endforeach
if cuda_architectures.length() > 0
  setups += {'cuda': {'BLAS1_BACKEND': 'cuda'}}
endif
if hip_architectures.length() > 0 and not is_sanitized
  setups += {'hip': {'BLAS1_BACKEND': 'hip'}}
endif

# The stand-in's chip decides the wave's width. The ROCm versions take turns.
chips = {}
foreach architecture : hip_architectures
  chips += {architecture.startswith('gfx9') ? '64' : '32': architecture}
endforeach
cpu_standins = []
libraries = []
foreach standin : standins
  libraries += standin['library']
  if standin['engine'] == 'cpu'
    cpu_standins += standin
  else
    setups += {'hip-on-cuda-rocm' + standin['major']: {
      'BLAS1_BACKEND': 'hip', 'LD_LIBRARY_PATH': standin['folder'], 'STANDIN_CHIP': hip_architectures[0],
    }}
  endif
endforeach
turn = 0
foreach wave, chip : cpu_standins.length() > 0 ? chips : {}
  foreach order : ['forward', 'reverse']
    standin = cpu_standins[(turn + turn / 2) % cpu_standins.length()]
    setups += {'hip-wave@0@-@1@'.format(wave, order): {
      'BLAS1_BACKEND': 'hip', 'LD_LIBRARY_PATH': standin['folder'], 'STANDIN_CHIP': chip,
      'STANDIN_ORDER': order, 'BLAS1_TEST_SEED': turn.to_string(),
    }}
    turn += 1
  endforeach
endforeach

common_variables = {
  'BLAS1_TEST_SANITIZED': is_sanitized ? '1' : '0',
  # Tests ask for more threads than there are cores, and run side by side.
  'OMP_WAIT_POLICY': 'passive',
}
if not meson.is_cross_build()
  common_variables += {'BLAS1_TEST_BENCH': bench.full_path()}
endif

foreach setup, variables : setups
  kind = variables['BLAS1_BACKEND'] == 'host' ? 'host' : 'gpu'
  is_emulated = 'STANDIN_ORDER' in variables
  suite = is_emulated ? 'standin' : setup
  foreach name, backends : programs
    if backends in ['all', kind] and not (name == 'large' and is_emulated)
      test('@0@ on @1@'.format(name, setup), executables[name],
        env: common_variables + variables,
        depends: libraries + [bench],
        suite: name == 'large' ? 'large' : suite,
        is_parallel: name != 'large',
        timeout: 1200,
      )
    endif
  endforeach
  foreach name, example : examples
    test('@0@ example on @1@'.format(name, setup), example, args: is_emulated ? '9' : '70',
         env: common_variables + variables, depends: libraries, suite: suite, timeout: 1200)
  endforeach
endforeach
