- id: monocfg-lint
  name: monocfg lint
  description: Check mono-agent configs. The first run builds monocfg.
  language: script
  entry: tools/build-and-run lint
  files: (^|/)mono-agent\.config\.(json|ya?ml)$
  require_serial: true

- id: monocfg-fix
  name: monocfg lint --fix
  description: Make the edits that have one meaning in mono-agent configs, and report what is left.
  language: script
  entry: tools/build-and-run lint --fix
  files: (^|/)mono-agent\.config\.(json|ya?ml)$
  require_serial: true
