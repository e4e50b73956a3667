/* The rules on cron jobs, webhooks and subagents. */

