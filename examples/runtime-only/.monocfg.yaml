rules:
  identity-missing: off
  turns-unlimited: error
