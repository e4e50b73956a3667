cases:
  - name: small talk runs at the configured effort
    message: good morning
    expect: {effort: medium, source: config, overridden: false}
  - name: ultrathink reaches max on the primary
    message: "ultrathink: why did the deploy fail?"
    expect: {effort: max, runsAt: max, source: keyword}
  - name: a fallback keeps its own effort
    message: ultrathink
    expect:
      chain:
        - {effort: max}
        - {effort: xhigh, runsAt: high}
        - {effort: low, attempts: 2}
  - name: staging runs cheaply
    env: {MONO_AGENT_EFFORT: low}
    expect: {effort: low}
