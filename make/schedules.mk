# make test-schedules [SCHEDULE_COUNT=20000] [SCHEDULE_SEED=1] compares `monocfg jobs` with three versions of the
# real cron-parser, on random expressions. It needs npm and Node 22 or later, and downloads into SCHEDULES_FOLDER.

SCHEDULES_FOLDER ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/monocfg/schedules
SCHEDULE_COUNT ?= 20000
SCHEDULE_SEED ?= 1

.PHONY: test-schedules

test-schedules: $(BUILD)/monocfg
	@mkdir -p '$(SCHEDULES_FOLDER)'
	npm install --prefix '$(SCHEDULES_FOLDER)' --ignore-scripts --no-audit --no-fund --save-exact \
		cron-parser-5.5@npm:cron-parser@5.5.0 cron-parser-5.10@npm:cron-parser@5.10.0 \
		cron-parser-5.12@npm:cron-parser@5.12.2
	node tests/schedules/compare.mjs '$(abspath $(BUILD))/monocfg' '$(abspath $(SCHEDULES_FOLDER))' \
		$(SCHEDULE_COUNT) $(SCHEDULE_SEED)
