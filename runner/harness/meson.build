# Shared, so that linking a test takes no time. It holds doctest and `main`.
harness_include = meson.current_source_dir() / 'include'
harness_headers = include_directories('.', 'include')
mpfr_dep = dependency('mpfr', version: '>=4.1')

harness_lib = shared_library(
  'hipspec-harness',
  'buffer.cpp',
  'channel.cpp',
  'children.cpp',
  'compare.cpp',
  'dump.cpp',
  'edges.cpp',
  'events.cpp',
  'exact_math.cpp',
  'filler.cpp',
  'floats.cpp',
  'format.cpp',
  'handles.cpp',
  'main.cpp',
  'phase.cpp',
  'processes.cpp',
  'program_inputs.cpp',
  'program_steps.cpp',
  'programs.cpp',
  'run_variant.cpp',
  'sabotage.cpp',
  'second_process.cpp',
  'target.cpp',
  'tolerance.cpp',
  'untested.cpp',
  'variant.cpp',
  'verdict.cpp',
  cpp_args: unity_args,
  include_directories: harness_headers,
  dependencies: [doctest_dep, hip_dep, json_dep, mpfr_dep, threads_dep],
  override_options: ['cpp_std=c++17', 'unity=on', 'unity_size=100'],
)

probe_exe = executable(
  'hipspec-probe',
  'probe.cpp',
  include_directories: harness_headers,
  dependencies: [hip_dep, json_dep],
  override_options: ['cpp_std=c++17', 'optimization=0'],
)
