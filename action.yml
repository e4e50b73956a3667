name: monocfg lint
description: Check mono-agent agents, annotate the lines that are wrong, and say how a change alters them.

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
  baseline:
    description: A file of accepted findings, which are left out.
    default: ""
  diff-base:
    description: A git revision. The job summary then says how the agents differ from it.
    default: ""
  fail-on:
    description: With diff-base, fail on any change or on a wider one (any or wider).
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
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_DIFF_BASE: ${{ inputs.diff-base }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
      run: |
        "$GITHUB_ACTION_PATH/tools/action-lint"
