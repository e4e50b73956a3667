cases:
  - name: the daily digest stays cheap
    job: digest
    expect: {runsAt: low, schedule: 0 9 * * MON-FRI}
  - name: the agent has no shell
    permit: {tool: Bash}
    expect: {decision: deny}
