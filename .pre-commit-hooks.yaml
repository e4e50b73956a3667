# An agent can name a file of any kind, and a deleted file breaks it too. So the hooks run on every commit, and
# search the repository themselves, which also makes `exclude` in .monocfg.yaml apply.
- id: monocfg-lint
  name: monocfg lint
  description: Check mono-agent agents. The first run builds monocfg.
  language: script
  entry: tools/build-and-run lint
  pass_filenames: false
  always_run: true

- id: monocfg-fix
  name: monocfg lint --fix
  description: Apply safe fixes to mono-agent configs, and report what is left.
  language: script
  entry: tools/build-and-run lint --fix
  pass_filenames: false
  always_run: true
