# make test-old-hosts holds the library to the ABI of release 0.1.0. It needs the git history, Python and Node.

.PHONY: test-old-hosts

test-old-hosts: all
	CC='$(CC)' tests/old_hosts $(BUILD)
