cases:
  - name: max stops at the ceiling of a model that lacks it
    message: ultra think
    expect: {effort: max, thinkingLevel: xhigh, runsAt: null}
  - name: a toggle model admits high
    model: ollama:qwen3:8b
    expect: {effort: high, source: inherited}
  - name: a model that does not reason inherits nothing
    model: ollama:llama3.3:70b
    expect: {effort: null, runsAt: "off"}
