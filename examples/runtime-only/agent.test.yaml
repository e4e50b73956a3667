config: mono-agent.config.yaml
cases:
  - name: a keyword does not override an equal effort
    message: what do you think?
    expect: {effort: high, keyword: think, overridden: false}
  - name: a scheduled job can turn keywords off
    message: ultrathink
    effort: low
    keywords: false
    expect: {effort: low, source: explicit}
