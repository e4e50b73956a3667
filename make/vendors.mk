# make test-vendors runs what `launch` builds on the real CLIs, against a mock model. It needs Linux with npm,
# unshare, setpriv, ip, curl, bubblewrap and socat, and downloads the two packages into VENDORS_FOLDER. The CLIs
# themselves get no network and no account.

CLAUDE_VERSION ?= 2.1.358
CODEX_VERSION ?= 0.177.4
VENDORS_FOLDER ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/monocfg/vendors

.PHONY: test-vendors

test-vendors: $(BUILD)/monocfg
	@mkdir -p '$(VENDORS_FOLDER)'
	npm install --prefix '$(VENDORS_FOLDER)' --ignore-scripts --no-audit --no-fund --save-exact \
		@anthropic-ai/claude-code@$(CLAUDE_VERSION) @openai/codex@$(CODEX_VERSION)
	tests/vendors/run '$(abspath $(BUILD))/monocfg' '$(abspath $(VENDORS_FOLDER))'
