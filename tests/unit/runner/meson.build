test(
  'runner',
  executable(
    'runner-test',
    'compiler_crash_test.cpp',
    'gpu_slots_test.cpp',
    'runner_test.cpp',
    'spec_errors_test.cpp',
    'targets_test.cpp',
    'writer_test.cpp',
    dependencies: [runner_dep, doctest_dep],
    override_options: ['optimization=0'],
    build_by_default: false,
  ),
  suite: 'unit',
)
