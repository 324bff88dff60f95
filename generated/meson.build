# The catalogue: its generated tests and pages, and their targets and suites. See docs/meson.md.

top = meson.project_source_root()
# MALLOC_PERTURB_ is off, or `meson test` would choose a value at random and change verdicts by it.
env = environment({'PYTHONSAFEPATH': '1', 'MALLOC_PERTURB_': '0'})
env.prepend('PYTHONPATH', top / 'generator', top / 'cli')

python = find_program(get_option('python') != '' ? get_option('python') : 'python3').full_path()
# TypeAlias came with Python 3.10, and ModelWrapValidatorHandler with pydantic 2.10.
imports = 'import jinja2, rich, shtab, yaml; from typing import TypeAlias; from pydantic import ModelWrapValidatorHandler'
if run_command(python, '-c', imports, check: get_option('python') != '').returncode() == 0
  installed_python = python
else
  message(python, 'lacks what the generator needs; installing the locked packages in the build folder')
  made = run_command(top / 'setup/python-env', 'run', meson.project_build_root() / 'python', check: false)
  assert(made.returncode() == 0, made.stderr())
  python = made.stdout().strip()
endif

generator = [python, '-m', 'hipspec_generator']
suites = [python, files('../setup/meson_suites.py')]
generate = generator + ['tests', '--out', meson.current_build_dir(), '--level', get_option('level')]
generate += get_option('queries')

# Always stale, so that a new spec file is noticed. The generator rewrites only what changed.
plan = custom_target(
  'plan',
  output: 'plan.json',
  command: generate,
  env: env,
  # Tests reach the tools through this. Meson puts the libraries that a test itself depends on in
  # its LD_LIBRARY_PATH, where the virtual GPU would replace a real one and pass for hardware.
  depends: tools,
  build_always_stale: true,
  build_by_default: true,
)
first = run_command(generate, env: env, check: false)
assert(first.returncode() == 0, first.stderr())
areas = run_command(suites, 'areas', '--plan', plan.full_path(), env: env, check: true).stdout().strip().split('\n')

architectures = get_option('arch')
if architectures == [] and hip_platform == 'amd'
  architectures = run_command(suites, 'gpus', env: env, check: true).stdout().split()
endif
if architectures == [] and has_vgpu
  architectures = default_architectures
elif architectures == []
  architectures = ['default']  # Whatever the runner finds.
endif

results = meson.project_build_root() / 'results'
inputs = [
  '--plan', plan.full_path(),
  '--toolchain', meson.project_build_root() / 'toolchain.json',
  '--store', meson.project_build_root() / 'store',
]
run = [runner_exe.full_path(), 'run', inputs, '--stack', 'system']
# Every test removes the summary first, so that an earlier success cannot outlive a later failure.
shell = find_program('sh')
without_summary = ['-c', 'rm -f "$0/matrix.txt" "$0/junit.xml" && exec "$@"', results]
finish = ['finish', '--plan', plan.full_path(), '--results', results]

foreach arch : architectures
  chosen = arch == 'default' ? [] : ['--arch', arch]
  finish += ['--arch', arch]
  folder = arch
  arch = arch.split(':')[0]  # Meson's names have no room for features.
  if arch != 'default'
    run_target('tests-' + arch, command: [runner_exe, 'build', inputs, chosen], depends: plan)
  endif
  foreach area : areas
    name = area.replace('/', '-')
    if arch != 'default'
      run_target(
        'tests-@0@-@1@'.format(name, arch),
        command: [runner_exe, 'build', inputs, chosen, '--area', area],
        depends: plan,
      )
    endif
    top_area = area.split('/')[0]
    # The runner uses every core, and times each variant itself.
    test(
      '@0@ on @1@'.format(area, arch),
      shell,
      args: [without_summary, run, chosen, '--area', area, '--out', results / area / folder],
      env: env,
      suite: [name, arch] + (top_area == name ? [] : [top_area]),
      depends: plan,
      is_parallel: false,
      timeout: 0,
    )
  endforeach
endforeach

foreach area : areas
  finish += ['--known-area', area]
endforeach
test(
  'matrix',
  shell,
  args: [without_summary, suites, finish, '--run', run],
  env: env,
  suite: 'matrix',
  depends: plan,
  priority: -1,
  is_parallel: false,
  timeout: 0,
  verbose: true,
)

doxygen = find_program('doxygen', required: false, disabler: true)
pages = custom_target(
  'doxyfile',
  output: 'pages',
  command: [generator, 'pages', '--out', '@OUTPUT@'],
  env: env,
  build_always_stale: true,
)
run_target('docs', command: ['env', '-C', pages.full_path(), doxygen], depends: pages)
summary({'platform': hip_platform, 'architectures': architectures, 'areas': areas.length()}, list_sep: ', ')
