name: monocfg lint
description: Check mono-agent configs, and annotate the lines that are wrong.

inputs:
  paths:
    description: Files or folders to check, one a line. Wildcards are not expanded.
    default: .
  strict:
    description: Fail on warnings too (true or false).
    default: "false"
  settings:
    description: A settings file to read in place of .monocfg.yaml.
    default: ""
  sarif-file:
    description: Also write the findings to this file, as SARIF.
    default: ""

runs:
  using: composite
  steps:
    - name: Build monocfg
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/bootstrap" install build
        "$GITHUB_ACTION_PATH/tools/build-and-run" --version
        echo "$GITHUB_ACTION_PATH/build" >>"$GITHUB_PATH"
    - name: Lint
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_SETTINGS: ${{ inputs.settings }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        "$GITHUB_ACTION_PATH/tools/action-lint"
